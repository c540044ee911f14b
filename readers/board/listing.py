"""Jumps as they were listed, and the checks that make a board of them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from readers.errors import InputError, Phrase, phrase
from readers.text import shorten
from solvers.snakes.board import MAX_DIE, MAX_SIZE, MIN_DIE, MIN_SIZE, SIX, Board, Dice, jump_cycle

SNAKE, LADDER = "SNAKE", "LADDER"


class Jump(NamedTuple):
    source: int
    target: int
    kind: str = ""
    """What it was called: `SNAKE`, `LADDER` or neither."""

    @property
    def direction(self) -> str:
        return LADDER if self.target > self.source else SNAKE

    def __str__(self) -> str:
        return f"{self.source}→{self.target}"


class Listing(NamedTuple):
    """One reading of one board's jumps."""

    jumps: tuple[Jump, ...] = ()
    size: int | None = None
    label: Phrase | None = None
    """What tells it from another reading of the same numbers."""
    is_matrix: bool = False


def in_pairs(numbers: Sequence[int]) -> list[Jump]:
    return [Jump(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=False)]


def check_size(size: int) -> None:
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise InputError(
            phrase(
                "A board has from {least} to {most} squares, not {size}.",
                least=MIN_SIZE,
                most=MAX_SIZE,
                size=size,
            )
        )


def checked_jumps(
    listed: Iterable[Jump], size: int, *, can_grow: bool
) -> tuple[tuple[int, int], ...]:
    jumps: dict[int, Jump] = {}
    for jump in listed:
        first = jumps.setdefault(jump.source, jump)
        if fault := _fault_of(jump, size, can_grow=can_grow):
            raise InputError(fault)
        if first.target != jump.target:
            raise InputError(
                phrase(
                    "{first} and {second} both leave square {square}. Keep one of them.",
                    first=str(first),
                    second=str(jump),
                    square=jump.source,
                )
            )
    return tuple(sorted((jump.source, jump.target) for jump in jumps.values()))


def check_rules(board: Board) -> None:
    if fault := _fault_of_numbers(board) or _fault_of_sixes(board):
        raise InputError(fault)


def _fault_of(jump: Jump, size: int, *, can_grow: bool) -> Phrase | None:
    lowest, highest = sorted((jump.source, jump.target))
    if can_grow and lowest >= 1 and size < highest <= MAX_SIZE:
        return phrase(
            "{jump} is off the board, which ends at {size}. For a bigger board, add: size {needed}",
            jump=str(jump),
            size=size,
            needed=min(MAX_SIZE, highest + (jump.direction == SNAKE)),
        )
    if lowest < 1 or highest > size:
        return phrase(
            "{jump} is off the board, whose squares are 1 to {size}.", jump=str(jump), size=size
        )
    if jump.source == size != jump.target:
        return phrase(
            "{jump} leaves the last square, where the game ends. Remove it, or give a bigger size.",
            jump=str(jump),
        )
    if jump.kind == SNAKE and jump.target > jump.source:
        return phrase(
            "The snake {jump} goes up. Write its head first, or list it as a ladder.",
            jump=str(jump),
        )
    if jump.kind == LADDER and jump.target < jump.source:
        return phrase(
            "The ladder {jump} goes down. Write its foot first, or list it as a snake.",
            jump=str(jump),
        )
    return None


def _fault_of_numbers(board: Board) -> Phrase | None:
    rules = board.rules
    if not 0 <= rules.start < board.size:
        return phrase(
            "The start must be from 0 (off the board) to {most}, not {start}.",
            most=board.size - 1,
            start=rules.start,
        )
    if not MIN_DIE <= rules.die <= MAX_DIE:
        return phrase(
            "A die has from {least} to {most} sides, not {die}.",
            least=MIN_DIE,
            most=MAX_DIE,
            die=rules.die,
        )
    if not isinstance(rules.dice, Dice):
        return phrase("I play with one die or two, not {count}.", count=rules.dice)
    if ring := jump_cycle(board.jumps if rules.chain else ()):
        return phrase(
            "If jumps chain, {ring} goes round for ever. Remove one of those jumps, or write: "
            "no chain",
            ring=shorten("→".join(map(str, (*ring, ring[0]))), limit=60),
        )
    return None


def _fault_of_sixes(board: Board) -> Phrase | None:
    rules = board.rules
    if (rules.six_again or rules.three_sixes or rules.entry) and rules.dice is not Dice.ONE:
        return phrase(
            "Rules about sixes need one die: with two, it is not clear what counts as a six. "
            "Keep either those rules or the two dice."
        )
    if (rules.three_sixes or rules.entry) and rules.die < SIX:
        return phrase(
            "A die with {die} sides has no six. Drop that rule, or write: die 6", die=rules.die
        )
    if rules.entry and rules.start:
        return phrase(
            "A roll to start brings a token on from off the board, so it can't begin on square "
            "{start}. Keep one of the two.",
            start=rules.start,
        )
    return None
