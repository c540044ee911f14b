"""The one-line fill puzzle: from the start, draw one line through every open cell."""

from solvers.fill.answer import (
    Answer,
    Bottleneck,
    ColourCount,
    CutOff,
    DeadEnds,
    Exhausted,
    Reason,
    Status,
    TooFewNeighbours,
)
from solvers.fill.grid import Cell, Grid, Path, Wall, is_solution, wall_between
from solvers.fill.solve import SEARCH_SECONDS, solve_grid
from solvers.fill.stored import dump_grid, load_grid

__all__ = [
    "SEARCH_SECONDS",
    "Answer",
    "Bottleneck",
    "Cell",
    "ColourCount",
    "CutOff",
    "DeadEnds",
    "Exhausted",
    "Grid",
    "Path",
    "Reason",
    "Status",
    "TooFewNeighbours",
    "Wall",
    "dump_grid",
    "is_solution",
    "load_grid",
    "solve_grid",
    "wall_between",
]
