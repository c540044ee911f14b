"""The vocabulary of Snakes and Ladders (square, jump, roll, board) and its one move function."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

MIN_SIZE, MAX_SIZE = 4, 2500
MIN_DIE, MAX_DIE = 2, 20


class Overshoot(StrEnum):
    """What a roll past the last square does."""

    STAY = "stay"
    WIN = "win"
    BOUNCE = "bounce"
    RESTART = "restart"


@dataclass(frozen=True)
class Board:
    """Squares 1 to `size`, the jumps between them, and the rules. Square 0 is off the board."""

    jumps: tuple[tuple[int, int], ...] = ()
    """(from, to) pairs, sorted. A jump up is a ladder, and a jump down a snake."""
    size: int = 100
    start: int = 1
    die: int = 6
    overshoot: Overshoot = Overshoot.STAY

    @cached_property
    def jump_from(self) -> dict[int, int]:
        return dict(self.jumps)


class Move(NamedTuple):
    """One roll: the token leaves `source`, counts its way to `landing`, and rests on `target`."""

    source: int
    roll: int
    landing: int
    target: int


def move(board: Board, square: int, roll: int) -> Move:
    """Play `roll` from `square`. One jump a roll: jumps do not chain."""
    landing = square + roll
    if landing > board.size:
        match board.overshoot:
            case Overshoot.STAY:
                return Move(square, roll, square, square)
            case Overshoot.RESTART:
                return Move(square, roll, board.start, board.start)
            case Overshoot.WIN:
                landing = board.size
            case Overshoot.BOUNCE:
                landing = max(1, 2 * board.size - landing)
    return Move(square, roll, landing, board.jump_from.get(landing, landing))
