"""Where things lie in the picture of a board, and how large they are."""

import math
from dataclasses import dataclass
from functools import lru_cache

from render.pen import Point
from solvers.snakes.board import Board, Move, Overshoot
from solvers.snakes.random_board import is_tidy
from solvers.snakes.winding import Winding, winding_of

USUAL_WIDTH = 800
"""The width in pixels of a board of up to ten columns, without its margins."""
GROWTH = 0.4
"""A wider board's picture grows as this power of its columns: to 1,500 pixels for 50."""
WIDEST_ASPECT = 2
"""To end on a full row, a board may have this many times as many columns as rows."""
MAX_FULLY_NUMBERED = 400
ANCHOR = 0.6 + 0.64j
"""Where in its square a token stands: clear of the number in the top left corner."""


@dataclass(frozen=True)
class Geometry:
    size: int
    winding: Winding
    cell: int
    """The side of a square, in pixels."""
    margin: int

    @property
    def width(self) -> int:
        return self.winding.columns * self.cell + 2 * self.margin

    @property
    def height(self) -> int:
        """The board's own height. Square 0 and the dice are in a tray below it."""
        return self.winding.rows * self.cell + 2 * self.edge

    @property
    def edge(self) -> int:
        """The space above and below the squares."""
        return self.width // 60

    @property
    def unit(self) -> float:
        """The scale of tokens and marks: a square, unless that would be too small or too large."""
        return min(max(self.cell, self.width / 26), self.width / 5)

    @property
    def tray(self) -> int:
        """The height of one row of the tray."""
        return self.width // 7

    @property
    def is_fully_numbered(self) -> bool:
        return self.size <= MAX_FULLY_NUMBERED

    def corner(self, square: int) -> Point:
        """The top left corner of a square from 1."""
        column, row = self.winding.place(square)
        rows_above = self.winding.rows - 1 - row
        return complex(self.margin + column * self.cell, self.edge + rows_above * self.cell)

    def centre(self, square: int) -> Point:
        if square == 0:
            return complex(self.tray + self.edge, 2 * self.height + self.tray - self.edge) / 2
        return self.corner(square) + self.cell * (0.5 + 0.5j)

    def anchor(self, square: int) -> Point:
        if square == 0:
            below_one = self.anchor(1).real - self.centre(0).real
            sideways = below_one if abs(below_one) < 0.1 * self.tray else 0
            return self.centre(0) + sideways + 0.08j * self.tray
        if self.is_fully_numbered:
            return self.corner(square) + self.cell * ANCHOR
        return self.centre(square)


@lru_cache(maxsize=64)
def geometry_of(board: Board, usual_width: int = USUAL_WIDTH) -> Geometry:
    size, winding = board.size, _best_winding(board)
    width = usual_width * max(1, winding.columns / 10) ** GROWTH
    # A large board has the numbers of its row ends in the margins.
    margin = width / (58 if size <= MAX_FULLY_NUMBERED else 24)
    return Geometry(size, winding, int(width / winding.columns), round(margin))


def _best_winding(board: Board) -> Winding:
    """Full rows if the size allows, unless that would tangle a tidy board, such as a random one."""
    squarest = winding_of(board.size)
    widths = range(squarest.columns, math.isqrt(WIDEST_ASPECT * board.size) + 1)
    columns = next((width for width in widths if board.size % width == 0), None)
    if columns is None or columns == squarest.columns:
        return squarest
    full = Winding(columns, board.size // columns)
    return squarest if is_tidy(board, squarest) and not is_tidy(board, full) else full


def counted_squares(board: Board, move: Move) -> list[int]:
    """The squares that a token steps on, from where it stood to where it lands."""
    if move.void:
        return [move.source] if move.target == move.source else [move.source, move.target]
    ahead = list(range(move.source, min(move.source + move.roll, board.size) + 1))
    if move.source + move.roll <= board.size or board.rules.overshoot is Overshoot.WIN:
        return ahead
    if board.rules.overshoot is Overshoot.BOUNCE:
        return ahead + list(range(board.size - 1, move.landing - 1, -1))
    return [*ahead, move.landing] if board.rules.overshoot is Overshoot.RESTART else [move.source]
