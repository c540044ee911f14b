"""The vocabulary of the fill puzzle: cell, hole, start, end, grid and path."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist
from typing import Self

Cell = tuple[int, int]
"""(row, column), counted from 0."""
Path = tuple[Cell, ...]

OPEN, HOLE, START, END = ".#SE"
MAX_SIDE = 100


@dataclass(frozen=True)
class Grid:
    """A level: equally long rows of `.` open, `#` hole, `S` start and `E` end.

    The readers see to it that there is an open cell, and at most one start and one end.
    """

    rows: tuple[str, ...]

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def start(self) -> Cell | None:
        return self._find(START)

    @property
    def end(self) -> Cell | None:
        return self._find(END)

    @property
    def open_cells(self) -> list[Cell]:
        """Every cell that the path must visit, the start and end included, in reading order."""
        return [
            (row, column)
            for row, symbols in enumerate(self.rows)
            for column, symbol in enumerate(symbols)
            if symbol != HOLE
        ]

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def is_open(self, cell: Cell) -> bool:
        return self.contains(cell) and self.rows[cell[0]][cell[1]] != HOLE

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The open cells that share a side with `cell`."""
        row, column = cell
        beside = (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)
        return [other for other in beside if self.is_open(other)]

    def with_symbol(self, cell: Cell, symbol: str) -> Self:
        """This grid with `symbol` at `cell`. A start or an end moves there from where it was."""
        rows = [row.replace(symbol, OPEN) if symbol in (START, END) else row for row in self.rows]
        row, column = cell
        rows[row] = rows[row][:column] + symbol + rows[row][column + 1 :]
        return type(self)(tuple(rows))

    def _find(self, symbol: str) -> Cell | None:
        for row, symbols in enumerate(self.rows):
            if symbol in symbols:
                return row, symbols.index(symbol)
        return None


def is_solution(grid: Grid, path: Sequence[Cell]) -> bool:
    """Whether `path` solves `grid`. It shares nothing with the search, so it can vouch for it."""
    return (
        bool(path)
        and sorted(path) == grid.open_cells
        and grid.start in (None, path[0])
        and grid.end in (None, path[-1])
        and set(map(dist, path, path[1:])) <= {1}
    )
