"""The vocabulary of Snakes and Ladders (rules, board, square, jump) and its one move function."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, Self

MIN_SIZE, MAX_SIZE = 4, 2500
MIN_DIE, MAX_DIE = 2, 20
SIX = 6


class Overshoot(StrEnum):
    """What a roll past the last square does."""

    STAY = "stay"
    WIN = "win"
    BOUNCE = "bounce"
    RESTART = "restart"


class Dice(StrEnum):
    """What a player throws."""

    ONE = "one"
    TWO = "two"
    """Two dice, added."""
    CHOOSE = "choose"
    """Two dice, of which the player picks one."""


@dataclass(frozen=True)
class Rules:
    """The house rules. The last three matter only where there are rivals."""

    start: int = 1
    die: int = 6
    overshoot: Overshoot = Overshoot.STAY
    dice: Dice = Dice.ONE
    entry: tuple[int, ...] = ()
    """If any, the only rolls that move a token off square 0: (6,) or (1, 6)."""
    chain: bool = False
    """Whether a jump that ends where another begins goes on. `jump_cycle` must find none."""
    three_sixes: bool = False
    """A six rolls again, and the third in a turn sends the token back to where the turn began."""
    six_again: bool = False
    bump: bool = False
    """Whether landing on a rival sends them back to the start."""
    clock: bool | None = None
    """Whether a player who is away is nudged and rolled for. None is unsaid, which means on."""

    @property
    def six_rolls_again(self) -> bool:
        return (self.six_again or self.three_sixes) and self.dice is Dice.ONE and self.die >= SIX

    @property
    def has_clock(self) -> bool:
        return self.clock is not False


@dataclass(frozen=True)
class Board:
    """Squares 1 to `size`, their jumps, and the rules of play. 0 is off the board."""

    jumps: tuple[tuple[int, int], ...] = ()
    """(from, to) pairs, sorted. A jump up is a ladder, and a jump down a snake."""
    size: int = 100
    rules: Rules = Rules()

    def with_rules(self, **changes: Any) -> Self:
        """This board with those of its rules changed."""
        return replace(self, rules=replace(self.rules, **changes))

    @cached_property
    def jump_from(self) -> dict[int, int]:
        return dict(self.jumps)

    @cached_property
    def jump_end(self) -> dict[int, int]:
        """Where a token comes to rest after landing on the start of each jump."""
        if not self.rules.chain:
            return self.jump_from
        if jump_cycle(self.jumps):
            raise ValueError("the jumps chain in a cycle")
        ends: dict[int, int] = {}
        for source, _target in self.jumps:
            passed, square = [], source
            while square in self.jump_from and square not in ends:
                passed.append(square)
                square = self.jump_from[square]
            ends |= dict.fromkeys(passed, ends.get(square, square))
        return ends


class Void(StrEnum):
    """Why a roll was not counted out on the board."""

    NOT_ENTERED = "not_entered"
    THIRD_SIX = "third_six"


class _Squares(NamedTuple):
    source: int
    roll: int
    landing: int
    target: int


class Move(_Squares):
    """One roll: the token leaves `source`, counts its way to `landing`, and rests on `target`.

    It unpacks and compares as those four numbers. The attributes below are for telling of it.
    """

    dice: tuple[int, ...]
    """The faces thrown. They add up to `roll`, or with `Dice.CHOOSE` one of them is `roll`."""
    void: Void | None

    def __new__(
        cls,
        source: int,
        roll: int,
        landing: int,
        target: int,
        *,
        dice: tuple[int, ...] = (),
        void: Void | None = None,
    ) -> Self:
        made = super().__new__(cls, source, roll, landing, target)
        made.dice, made.void = dice or (roll,), void
        return made


def move(board: Board, square: int, roll: int, dice: tuple[int, ...] = ()) -> Move:
    """Play `roll` from `square`. With two dice, `roll` is their total or the one chosen."""
    void = Void.NOT_ENTERED if _is_shut_out(board, square, roll) else None
    return Move(square, roll, *landing_and_target(board, square, roll), dice=dice, void=void)


def landing_and_target(board: Board, square: int, roll: int) -> tuple[int, int]:
    """The heart of `move`, for searches that try too many to make a `Move` of each."""
    if board.rules.entry and _is_shut_out(board, square, roll):
        return 0, 0
    landing = square + roll
    if landing > board.size:
        match board.rules.overshoot:
            case Overshoot.STAY:
                return square, square
            case Overshoot.RESTART:
                return board.rules.start, board.rules.start
            case Overshoot.WIN:
                landing = board.size
            case Overshoot.BOUNCE:
                landing = max(1, 2 * board.size - landing)
    return landing, board.jump_end.get(landing, landing)


def _is_shut_out(board: Board, square: int, roll: int) -> bool:
    return square == 0 and bool(board.rules.entry) and roll not in board.rules.entry


def jumps_taken(board: Board, made: Move) -> list[tuple[int, int]]:
    """The snakes and ladders that `made` rode, in order. Only a chain has more than one."""
    squares = [made.landing]
    while squares[-1] != made.target:
        squares.append(board.jump_from[squares[-1]] if board.rules.chain else made.target)
    return list(pairwise(squares))


def jump_cycle(jumps: Iterable[tuple[int, int]]) -> tuple[int, ...]:
    """The squares of a ring of jumps, each leading to the next, or () if there is none."""
    unvisited = dict(jumps)
    for first in list(unvisited):
        passed, square = [], first
        while square in unvisited:
            passed.append(square)
            square = unvisited.pop(square)
        if square in passed:
            return tuple(passed[passed.index(square) :])
    return ()
