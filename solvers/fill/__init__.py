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
from solvers.fill.grid import Cell, Grid, Path, is_solution
from solvers.fill.solve import SEARCH_SECONDS, solve_grid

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
    "is_solution",
    "solve_grid",
]
