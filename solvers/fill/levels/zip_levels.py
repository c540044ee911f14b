"""Zip levels: symmetric walls, a random path between them, and symmetric numbers along it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from solvers.fill.graph import Adjacency, Vertex
from solvers.fill.grid import OPEN, Cell, Grid, Wall, wall_between
from solvers.fill.levels.grading import Grade, by_step, is_typical, solves
from solvers.fill.levels.random_paths import random_paths
from solvers.fill.levels.rivals import Rivals
from solvers.fill.levels.seeds import Chance
from solvers.fill.levels.symmetry import Symmetry

# For boards with an odd and an even side. Those that most often yield a level are repeated.
ODD_SYMMETRIES = *Symmetry, Symmetry.LEFT_RIGHT, *[Symmetry.HALF_TURN] * 4
EVEN_SYMMETRIES = *Symmetry, *[Symmetry.LEFT_RIGHT] * 6, *[Symmetry.TOP_BOTTOM] * 3
RUN_LENGTHS = 2, 2, 3, 3, 4
FEWEST_NUMBERS = 4
PATHS_PER_BOARD = 6
FEWEST_MOVES, MOST_MOVES = 15, 100
"""Between one path that is tried and the next."""
NUMBERINGS_PER_PATH = 10

Run = frozenset[Wall]
"""Walls that continue one another, straight on or round one corner."""


class ZipPlan(NamedTuple):
    side: int
    runs: int
    """How many runs of wall to draw before they are mirrored."""

    def draft(self, grade: Grade, chance: Chance) -> Grid | None:
        """One try at a level, on one pattern of walls."""
        symmetry = chance.pick(ODD_SYMMETRIES if self.side % 2 else EVEN_SYMMETRIES)
        runs = [run for _ in range(self.runs) for run in self._mirrored_run(symmetry, chance)]
        board = self._board(runs)
        adjacency, cells = board.adjacency(), board.open_cells
        runs_overlap = len(board.walls) < sum(map(len, runs))
        if runs_overlap or min(map(len, adjacency)) < 2:
            return None
        images = [{cells.index(c) for c in self._images(symmetry, cell)} for cell in cells]
        for path in _paths(adjacency, images, chance):
            steps = by_step(path, adjacency)
            for numbered in _numberings(steps, by_step(path, images), chance):
                if is_typical(grade, steps, numbered) and not any(
                    solves(grade, by_step(path, opened), numbered)
                    for opened in self._without_each(runs)
                ):
                    return Grid(board.rows, tuple(cells[path[s]] for s in numbered), board.walls)
        return None

    def _board(self, runs: Iterable[Run]) -> Grid:
        return Grid((OPEN * self.side,) * self.side, walls=Run().union(*runs))

    def _without_each(self, runs: Sequence[Run]) -> Iterator[Adjacency]:
        return (self._board(set(runs) - {run}).adjacency() for run in runs)

    def _images(self, symmetry: Symmetry, cell: Cell) -> tuple[Cell, ...]:
        return symmetry.images(cell, self.side, self.side)

    def _mirrored_run(self, symmetry: Symmetry, chance: Chance) -> set[Run]:
        images_of_each_wall = (
            map(wall_between, self._images(symmetry, one), self._images(symmetry, other))
            for one, other in self._run(chance)
        )
        return set(map(Run, zip(*images_of_each_wall, strict=True)))

    def _run(self, chance: Chance) -> list[Wall]:
        """Walks along the lines between cells. A corner is named by the cell to its lower right."""
        inner = range(1, self.side)
        while True:
            row, column = chance.pick(inner), chance.pick(inner)
            down, right = chance.pick(((0, 1), (1, 0), (0, -1), (-1, 0)))
            length = chance.pick(RUN_LENGTHS)
            turn_after = chance.below(length + 1)
            walls: list[Wall] = []
            while len(walls) < length and row in inner and column in inner:
                if len(walls) == turn_after:
                    down, right = chance.pick(((right, down), (-right, -down)))
                top, left = min(row, row + down), min(column, column + right)
                walls.append(((top - abs(right), left - abs(down)), (top, left)))
                row, column = row + down, column + right
            if len(walls) == length:
                return walls


def _paths(adjacency: Adjacency, images: Adjacency, chance: Chance) -> Iterator[list[Vertex]]:
    """Paths whose ends mirror each other, if such turn up soon: they take fewer numbers."""
    paths = random_paths(adjacency, chance)
    for _ in range(PATHS_PER_BOARD):
        path = None
        for path in islice(paths, FEWEST_MOVES, MOST_MOVES):
            if path[-1] in images[path[0]]:
                break
        if path:
            yield path


def _numberings(steps: Adjacency, images: Adjacency, chance: Chance) -> Iterator[list[Vertex]]:
    """Symmetric choices of steps to number, in which every number keeps out a second solution."""
    rivals = Rivals(steps)
    ends = sorted(images[0] | images[-1])
    groups = [sorted(group) for step, group in enumerate(images) if step == min(group)]
    groups = [group for group in groups if group[0] not in ends]
    seen: list[list[Vertex]] = []
    for numbered in islice(rivals.numberings(ends, groups, chance), NUMBERINGS_PER_PATH):
        if numbered not in seen and len(numbered) >= FEWEST_NUMBERS and rivals.needs_each(numbered):
            yield numbered
        seen.append(numbered)
