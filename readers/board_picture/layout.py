"""How a board's squares are numbered. It loads no NumPy, so that any handler may use it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from solvers.snakes.board import Board

Jump = tuple[int, int]
"""Its first square and its last."""

MARGIN = 0.3
"""Around the squares in a reading's picture, in squares."""


@dataclass(frozen=True)
class Layout:
    rows: int
    columns: int
    winds: bool = True
    """Whether each row runs back the way that the one before it came."""
    from_right: bool = False
    from_top: bool = False

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @cached_property
    def squares(self) -> list[list[int]]:
        """The number of each square, in rows from the top."""
        squares = [[0] * self.columns for _ in range(self.rows)]
        for square in range(1, self.size + 1):
            place = self.place_of(square)
            squares[int(place.imag)][int(place.real)] = square
        return squares

    @property
    def rivals(self) -> list["Layout"]:
        """Every way to number these squares, the commonest first."""
        ways = product((False, True), (False, True), (True, False))
        return [Layout(self.rows, self.columns, winds, right, top) for top, right, winds in ways]

    def place_of(self, square: int) -> complex:
        """Its middle. A place is column + row × 1j, and the top left square's middle is 0."""
        row, column = divmod(square - 1, self.columns)
        if self.from_right != (self.winds and row % 2 == 1):
            column = self.columns - 1 - column
        return complex(column, row if self.from_top else self.rows - 1 - row)

    def square_at(self, place: complex) -> int:
        """The nearest square."""
        row = min(max(round(place.imag), 0), self.rows - 1)
        return self.squares[row][min(max(round(place.real), 0), self.columns - 1)]

    def renumbered(self, jumps: Iterable[Jump], layout: "Layout") -> tuple[Jump, ...]:
        """The same ladders and snakes in `layout`'s numbers, but for any from its last square."""
        moved = []
        for jump in jumps:
            low, high = sorted(layout.square_at(self.place_of(square)) for square in jump)
            moved.append((low, high) if jump[0] < jump[1] else (high, low))
        return tuple(jump for jump in moved if jump[0] != layout.size)


def with_jumps(board: Board, jumps: Mapping[int, int]) -> Board:
    """A token that began on square 1 could never take a ladder from it, so then it begins on 0."""
    if (1 in jumps) != (1 in board.jump_from) and board.rules.start <= 1 and not board.rules.entry:
        board = board.with_rules(start=0 if 1 in jumps else 1)
    return replace(board, jumps=tuple(sorted(jumps.items())))
