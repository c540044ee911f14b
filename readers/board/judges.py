"""The input of programming judges, where counts say how many pairs follow."""

from collections.abc import Callable
from contextlib import suppress
from itertools import product

from readers.board.listing import LADDER, SNAKE, Jump, Listing, in_pairs
from readers.errors import phrase

Sections = list[list[Jump]]
"""One board's jumps: all together, or its ladders and its snakes."""
_MOST_OF_A_KIND = 15


class _MisfitError(Exception):
    """The numbers are not in the format being tried."""


class _Cursor:
    """Takes counts and pairs from lines of numbers, and fails where the lines do not fit them."""

    def __init__(self, lines: list[list[int]]) -> None:
        # Some chat clients turn every line break into a space, and then any number may end a line.
        self.has_lines = len(lines) > 1
        self.lines = lines if self.has_lines else [[number] for number in lines[0]]
        self.place = 0

    @property
    def is_done(self) -> bool:
        return self.place == len(self.lines)

    def counts(self, how_many: int) -> list[int]:
        return self._take(how_many, lambda line: len(line) == how_many)

    def pairs(self, how_many: int) -> list[Jump]:
        return in_pairs(self._take(2 * how_many, lambda line: len(line) % 2 == 0))

    def _take(self, count: int, fits: Callable[[list[int]], bool]) -> list[int]:
        taken: list[int] = []
        while len(taken) < count and not self.is_done:
            if self.has_lines and not fits(self.lines[self.place]):
                raise _MisfitError
            taken += self.lines[self.place]
            self.place += 1
        if len(taken) != count or min(taken, default=0) < 0:
            raise _MisfitError
        return taken


def _lightoj(cursor: _Cursor) -> Sections:
    return [cursor.pairs(*cursor.counts(1))]


def _hackerrank(cursor: _Cursor) -> Sections:
    return _lightoj(cursor) + _lightoj(cursor)


def _baekjoon(cursor: _Cursor) -> Sections:
    return [cursor.pairs(count) for count in cursor.counts(2)]


def _uva(cursor: _Cursor) -> Sections:
    _players, jumps, rolls = cursor.counts(3)
    section = cursor.pairs(jumps)
    for _roll in range(rolls):
        cursor.counts(1)
    return [section]


def counted_boards(lines: list[list[int]], *, is_spaced: bool) -> tuple[list[list[Listing]], str]:
    """The readings of each board, or none if these are plain pairs; and any number left over."""
    numbers = [number for line in lines for number in line]
    as_pairs = Listing(tuple(in_pairs(numbers)), label=phrase("They are all jumps"))
    if boards := _exactly(lines):
        listings = [
            Listing(_labelled(sections), label=phrase("They begin with counts"))
            for sections in boards
        ]
        if len(lines) > 1:
            return [[listing] for listing in listings], ""
        if is_spaced and len(boards) == 1:
            return [[*listings, *[as_pairs][len(numbers) % 2 :]]], ""
    if len(lines[-1]) == 1 < len(lines[:-1]) and (boards := _exactly(lines[:-1])):
        return [[Listing(_labelled(sections))] for sections in boards], f"{numbers[-1]} "
    if is_spaced and _nearly_counts(lines):
        return [[Listing(as_pairs.jumps[1:], label=phrase("They begin with counts")), as_pairs]], ""
    return [], ""


def _exactly(lines: list[list[int]]) -> list[Sections]:
    """A first line may announce how many boards follow."""
    forms = (_hackerrank, _baekjoon, *((_lightoj, _uva) if lines[1:] else ()))
    misordered: list[Sections] = []
    for form, is_announced in product(forms, (False, True)):
        with suppress(_MisfitError):
            cursor = _Cursor(lines)
            announced = cursor.counts(1)[0] if is_announced else None
            boards = [form(cursor)]
            while not cursor.is_done:
                boards.append(form(cursor))
            # Boards of two sections can be told apart with no count before them.
            usual = len(boards) if len(boards[0]) > 1 else 1
            if len(boards) != (usual if announced is None else announced) or not any(boards[0]):
                continue
            if all(map(_is_orderly, boards)):
                return boards
            # Two counts and then pairs look just like pairs, but a lone count does not.
            if cursor.has_lines and (is_announced or form is not _baekjoon):
                misordered = misordered or boards
    return misordered


def _labelled(sections: Sections) -> tuple[Jump, ...]:
    """Of two sections, the one that mostly climbs holds the ladders."""
    if len(sections) == 1:
        return tuple(sections[0])
    first, second = (sum(1 if j.target > j.source else -1 for j in jumps) for jumps in sections)
    kinds = (LADDER, SNAKE) if first >= second else (SNAKE, LADDER)
    pairs = zip(sections, kinds, strict=True)
    return tuple(jump._replace(kind=kind) for jumps, kind in pairs for jump in jumps)


def _is_orderly(sections: Sections) -> bool:
    return all(jump.kind in ("", jump.direction) for jump in _labelled(sections))


def _nearly_counts(lines: list[list[int]]) -> bool:
    """Whether the first line would count the ladders and snakes below it, but for a slip."""
    if len(lines) < 4 or any(len(line) != 2 for line in lines) or max(lines[0]) > _MOST_OF_A_KIND:
        return False
    (ladders, snakes), *jumps = lines
    climbs = sum(target > source for source, target in jumps)
    return abs(ladders + snakes - len(jumps)) <= 1 or (
        climbs == ladders > 1 and jumps[0][0] < jumps[0][1]
    )
