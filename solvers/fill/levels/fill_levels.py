"""Fill levels: a symmetric figure with one extra cell, the tail, in which the line must end.

Every Fill level with one solution has such a dead end. If the last cell had a second neighbour,
the line could step from that neighbour to the last cell, and do the rest backwards.
"""

from collections.abc import Iterator, Set
from itertools import islice, product
from typing import NamedTuple

from solvers.fill.graph import Adjacency, Vertex
from solvers.fill.grid import HOLE, OPEN, START, Cell, Grid, beside
from solvers.fill.levels.grading import Grade, by_step, is_typical, solves_within
from solvers.fill.levels.random_paths import random_paths
from solvers.fill.levels.rivals import rival_cuts
from solvers.fill.levels.seeds import Chance
from solvers.fill.levels.symmetry import Symmetry

HOLE_SHARES = 0.1, 0.2
MOST_CORRIDOR = 0.45
"""The share of cells with two neighbours. With more, there is little to decide."""
MOST_INLAND = 0.33
"""The share of cells with four neighbours. With more, there are nearly always several solutions."""
MEDIUM_SIGHT = 4
"""The most steps from the line that a medium level makes the player look."""
MOVES_PER_FIGURE = 60


class FillPlan(NamedTuple):
    """The figure, without its tail."""

    height: int
    width: int
    symmetry: Symmetry

    def draft(self, grade: Grade, chance: Chance) -> Grid | None:
        """One try at a level, on one figure."""
        figure = self._figure(chance)
        while not _is_promising(figure):
            figure = self._figure(chance)
        cells, adjacency = sorted(figure), _grid(figure).adjacency()
        for path in _paths_with_new_ends(adjacency, chance):
            if tails := _tails(figure, cells[path[-1]]):
                steps = by_step(path, adjacency)
                if not any(rival_cuts(steps)) and _suits(grade, _with_tail(steps)):
                    return _grid(figure | {chance.pick(tails)}, start=cells[path[0]])
        return None

    def _figure(self, chance: Chance) -> set[Cell]:
        height, width, symmetry = self
        figure = set(product(range(height), range(width)))
        fewest, most = (round(share * len(figure)) for share in HOLE_SHARES)
        size = len(figure) - chance.pick(range(fewest, most + 1))
        while len(figure) > size:
            hole = chance.below(height), chance.below(width)
            figure.difference_update(symmetry.images(hole, height, width))
        return figure


def _is_promising(figure: Set[Cell]) -> bool:
    dark = sum([(row + column) % 2 for row, column in figure])
    if abs(2 * dark - len(figure)) > 1:
        return False  # A path alternates chessboard colours.
    ways = [len(figure & beside(cell)) for cell in figure]
    return (
        min(ways) >= 2
        and ways.count(2) <= MOST_CORRIDOR * len(figure)
        and ways.count(4) <= MOST_INLAND * len(figure)
    )


def _paths_with_new_ends(adjacency: Adjacency, chance: Chance) -> Iterator[list[Vertex]]:
    """A second path between the same two cells could not be the only one."""
    tried: set[frozenset[Vertex]] = set()
    for path in islice(random_paths(adjacency, chance), MOVES_PER_FIGURE):
        if (ends := frozenset((path[0], path[-1]))) not in tried:
            tried.add(ends)
            # The end with fewer neighbours is likelier to have room for a tail.
            yield path if len(adjacency[path[-1]]) <= len(adjacency[path[0]]) else path[::-1]


def _suits(grade: Grade, steps: Adjacency) -> bool:
    """An easy level must not draw itself, and a medium one must not feel like a hard one."""
    return (
        is_typical(grade, steps)
        and (grade is not Grade.EASY or not solves_within(1, steps))
        and (grade is not Grade.MEDIUM or solves_within(MEDIUM_SIGHT, steps))
    )


def _with_tail(steps: Adjacency) -> Adjacency:
    end = len(steps) - 1
    return [*steps[:end], steps[end] | {end + 1}, {end}]


def _tails(figure: Set[Cell], end: Cell) -> list[Cell]:
    """The places beside `end` that touch no other cell of the figure."""
    return [cell for cell in sorted(beside(end) - figure) if len(figure & beside(cell)) == 1]


def _grid(cells: Set[Cell], start: Cell | None = None) -> Grid:
    """The smallest grid that holds `cells`."""
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    symbols = {cell: START if cell == start else OPEN for cell in cells}
    return Grid(tuple("".join([symbols.get((r, c), HOLE) for c in columns]) for r in rows))
