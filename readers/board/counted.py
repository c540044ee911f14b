"""The input of programming judges, where counts say how many pairs follow."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from readers.board.gaps import Direction, Number, Spacing
from readers.board.listing import Jump, JumpKind, Listing, first_of
from readers.errors import Phrase, phrase

MAX_ANNOUNCED_BOARDS = 10
"""A first number up to this may count the boards, even if fewer were pasted."""
SMALL_COUNT = 10

_Sections = list[list[Jump]]


class _MisfitError(Exception):
    """The numbers are not in the format being tried."""


class _Cursor:
    """Reads counts and pairs one after another, and fails where the line breaks do not fit."""

    def __init__(self, numbers: Sequence[Number]) -> None:
        self.numbers = numbers
        self.place = 0
        breaks = [_starts_line(number) for number in numbers[1:]]
        # Some chat clients turn every line break into a space.
        self.has_lines = any(breaks) and not all(breaks)

    def is_done(self) -> bool:
        return self.place == len(self.numbers)

    def counts(self, how_many: int) -> list[int]:
        """The next numbers, which have a line to themselves."""
        taken = self._take(how_many)
        is_own_line = _starts_line(taken[0]) and not any(map(_starts_line, taken[1:]))
        is_own_line &= self.is_done() or _starts_line(self.numbers[self.place])
        if any(number.gap.direction for number in taken[1:]) or (
            self.has_lines and not is_own_line
        ):
            raise _MisfitError
        return [number.value for number in taken]

    def pairs(self, count: int) -> list[Jump]:
        jumps = []
        for _ in range(count):
            source, target = self._take(2)
            if target.gap.direction is Direction.BACKWARD or (
                self.has_lines and _starts_line(target)
            ):
                raise _MisfitError
            jumps.append(Jump(source.value, target.value))
        return jumps

    def _take(self, count: int) -> Sequence[Number]:
        taken = self.numbers[self.place : self.place + count]
        if len(taken) < count or (self.place and taken[0].gap.direction) or taken[0].value < 0:
            raise _MisfitError
        self.place += count
        return taken


def _starts_line(number: Number) -> bool:
    return "\n" in number.gap.text


def _count_before_each_kind(cursor: _Cursor) -> _Sections:
    """HackerRank's format."""
    return [cursor.pairs(*cursor.counts(1)) for _ in JumpKind]


def _both_counts_first(cursor: _Cursor) -> _Sections:
    """Baekjoon's."""
    return [cursor.pairs(count) for count in cursor.counts(2)]


def _both_counts_on_two_lines(cursor: _Cursor) -> _Sections:
    return [cursor.pairs(count) for count in cursor.counts(1) + cursor.counts(1)]


def _one_count(cursor: _Cursor) -> _Sections:
    """That of LightOJ and GeeksforGeeks."""
    return [cursor.pairs(*cursor.counts(1))]


def _players_pairs_and_rolls(cursor: _Cursor) -> _Sections:
    """UVa's, which goes on to list the rolls of a game."""
    _, pairs, rolls = cursor.counts(3)
    jumps = cursor.pairs(pairs)
    for _ in range(rolls):
        cursor.counts(1)
    return [jumps]


_Format = Callable[[_Cursor], _Sections]
_TWO_KINDS = (_count_before_each_kind, _both_counts_first, _both_counts_on_two_lines)
_MIXED = (_one_count, _players_pairs_and_rolls)


class _Fit(NamedTuple):
    input_format: _Format
    sections: _Sections
    """Of the first board."""
    boards: int
    is_announced: bool


def counted_listings(numbers: Sequence[Number]) -> tuple[Listing, ...]:
    """The ways to read `numbers` as counts and pairs: none, if they are plain pairs."""
    if len(numbers) < 3 or any(_is_walled(number) for number in numbers[1:]):
        return ()
    has_lines = _Cursor(numbers).has_lines
    # On one line a single count cannot be told from a number left over.
    input_formats = _TWO_KINDS + _MIXED if has_lines else _TWO_KINDS
    fits = [
        fit
        for input_format in input_formats
        for is_announced in (False, True)
        if (fit := _fit(numbers, input_format, is_announced))
    ]
    for fit in fits:
        if _is_orderly(fit.sections) and (has_lines or all(fit.sections)):
            return (_listing(fit, has_lines),)
    if (
        fits
        and has_lines
        and (fits[0].is_announced or fits[0].input_format is not _both_counts_first)
    ):
        return (_listing(fits[0], has_lines),)
    return _doubtful_first_line(numbers) if has_lines else ()


def _is_walled(number: Number) -> bool:
    return number.gap.spacing is Spacing.WALL and not number.gap.direction


def _fit(numbers: Sequence[Number], input_format: _Format, is_announced: bool) -> _Fit | None:
    cursor = _Cursor(numbers)
    try:
        announced = cursor.counts(1)[0] if is_announced else None
        boards = [input_format(cursor)]
        while not cursor.is_done():
            boards.append(input_format(cursor))
    except _MisfitError:
        return None
    if announced is None:
        fits = len(boards) == 1 or (input_format in _TWO_KINDS and all(map(_is_orderly, boards)))
    else:
        is_cut_short = (
            input_format in _TWO_KINDS and len(boards) < announced <= MAX_ANNOUNCED_BOARDS
        )
        fits = len(boards) == announced or (is_cut_short and cursor.has_lines)
    return _Fit(input_format, boards[0], len(boards), is_announced) if fits else None


def _with_kinds(sections: _Sections) -> list[Jump]:
    """Of two sections, the one that mostly climbs holds the ladders."""
    if len(sections) == 1:
        return sections[0]
    first, second = (sum(1 if j.target > j.source else -1 for j in jumps) for jumps in sections)
    kinds = (
        (JumpKind.LADDER, JumpKind.SNAKE) if first >= second else (JumpKind.SNAKE, JumpKind.LADDER)
    )
    return [
        jump._replace(kind=kind)
        for jumps, kind in zip(sections, kinds, strict=True)
        for jump in jumps
    ]


def _is_orderly(sections: _Sections) -> bool:
    return all(
        jump.kind in (None, JumpKind.LADDER if jump.target > jump.source else JumpKind.SNAKE)
        for jump in _with_kinds(sections)
    )


def _listing(fit: _Fit, has_lines: bool) -> Listing:
    notes = first_of(fit.boards)
    if fit.input_format is _players_pairs_and_rolls:
        notes += (phrase("I read the board, and skipped the players and their rolls."),)
    elif not has_lines or (fit.input_format is _both_counts_first and not fit.is_announced):
        notes += (_counts_note(*map(len, fit.sections)),)
    return Listing(tuple(_with_kinds(fit.sections)), notes=notes)


def _counts_note(first: int, second: int) -> Phrase:
    return phrase(
        "I took {first} and {second} as counts of the ladders and snakes, not as squares.",
        first=first,
        second=second,
    )


def _doubtful_first_line(numbers: Sequence[Number]) -> tuple[Listing, ...]:
    """Both readings of a first line that nearly, but not quite, counts the pairs below it."""
    cursor = _Cursor(numbers)
    try:
        first, second = cursor.counts(2)
        jumps = tuple(cursor.pairs((len(numbers) - 1) // 2))
    except _MisfitError:
        return ()
    climbs = [jump.target > jump.source for jump in jumps]
    miscount = abs(climbs.count(True) - first) + abs(climbs.count(False) - second)
    is_sorted = climbs == sorted(climbs, reverse=True)
    is_cut_short = 1 < first == climbs.count(True) < len(jumps) and second <= SMALL_COUNT
    is_near = is_sorted and (miscount <= 1 + len(jumps) // 6 or is_cut_short)
    if first + second != len(jumps) and not is_near:
        return ()
    leading = Jump(first, second)
    return (
        Listing(
            jumps,
            notes=(_counts_note(first, second),),
            label=phrase("{first} and {second} are counts", first=first, second=second),
        ),
        Listing((leading, *jumps), label=phrase("{jump} is a jump", jump=str(leading))),
    )
