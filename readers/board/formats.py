"""Boards as programs have them: a judge's input, LeetCode's matrix, CSV, JSON and code.

A format matches a whole block or not at all. What no format takes goes on to the grammar as words.
"""

import re
from collections.abc import Sequence
from operator import eq
from typing import NamedTuple

from readers.board.judges import counted_boards
from readers.board.listing import LADDER, SNAKE, Jump, Listing, in_pairs
from readers.errors import InputError, phrase
from readers.literals import Field, Record, Value, in_words, split_code, table_in
from readers.words.tokens import FENCE, kinds_in
from solvers.snakes.board import MIN_SIZE
from solvers.snakes.winding import Winding

NO_JUMP = -1
_SHORTEST_FLAT = 9
"""Without -1 for its plain squares, a shorter list is likelier pairs."""
_LONGEST_BLOCK = 60_000
_NUMBER_LINES = re.compile(r"(?m)(?:^[ \t]*+(?:-?\d{1,9}+(?:[ \t,;]++|$))++(?:\s*\n|\s*\Z))++")
_COMMENTED_OUT = re.compile(
    r"(?:(?<![\w\"'])#(?!\d)|//|/\*)[^\n\d]{0,80}+\d++[^\w\n]{1,4}+\d[^\n]*+"
)
_ASSIGNMENT = re.compile(
    r"(?:\[ ?(\d{1,9}) ?\] ?= ?|case (\d{1,9}): ?return )(?!-1\b)([-+]?)(\d{1,9})\b"
)
_FENCED_PAIRS = re.compile(rf"{FENCE}\d++:\d++(?:[;\s]*+{FENCE}++\d++:\d++)++")
_ENDS = "HEAD", "TAIL", "TOP", "BOTTOM", "START", "END", "FROM", "TO"


class Formatted(NamedTuple):
    words: str
    boards: list[list[Listing]]
    """For each board that a format took, its readings."""
    commented_out: list[str]
    may_count_from_0: bool


def formats_in(text: str) -> Formatted:
    code = split_code(text)
    boards: list[list[Listing]] = []
    fields = [part for part in code.parts if isinstance(part, Field)]
    side_by_side = _side_by_side(fields)
    pieces = []
    for part in code.parts:
        if isinstance(part, str):
            pieces.append(part)
        elif readings := _per_square(part.value):
            boards.append(readings)
        elif not side_by_side:
            pieces.append(_said(part))
    words = "\n".join(("".join(pieces), *code.comments))
    commented_out = [it.replace(FENCE, " ") for it in _COMMENTED_OUT.findall(words)]
    words, assignments = _ASSIGNMENT.subn(_assigned, _COMMENTED_OUT.sub("", words))
    if table := table_in(words):
        before, records, after = table
        if any(map(_as_jump, records)):
            words = FENCE.join((before, *(_said(Field("", record)) for record in records), after))
    # Thousands of pairs are read in time only as one run.
    words = _FENCED_PAIRS.sub(lambda run: FENCE + re.sub(f"[{FENCE};]", " ", run[0]), words)
    words, more = _lines_of_numbers(words)
    return Formatted(words, boards + side_by_side + more, commented_out, assignments > 0)


def _lines_of_numbers(text: str) -> tuple[str, list[list[Listing]]]:
    """The boards in the longest block of lines that have only numbers, and the rest of `text`."""
    block = max(_NUMBER_LINES.finditer(text), key=lambda found: len(found[0]), default=None)
    if block is None or len(block[0]) > _LONGEST_BLOCK:
        return text, []
    lines = [list(map(int, re.findall(r"-?\d+", line))) for line in block[0].split("\n")]
    lines = list(filter(None, lines))
    has_side = lines[0] in ([len(lines) - 1], [len(lines) - 1] * 2) and len(lines[-1]) > 2
    matrix = _matrix(lines[has_side:])
    boards, spare = (
        ([matrix], "") if matrix else counted_boards(lines, is_spaced="," not in block[0])
    )
    return (
        f"{text[: block.start()]}{FENCE}{spare}{text[block.end() :]}" if boards else text
    ), boards


def _assigned(found: re.Match[str]) -> str:
    """With a sign, the number is how far the jump goes."""
    source, sign, number = int(found[1] or found[2]), found[3], found[4]
    return f"{FENCE}{source}:{source + int(sign + number) if sign else int(number)}"


def _said(field: Field, label: str = "") -> str:
    """A field in words. The `label` is that of the list that it is in."""
    name, value = field
    label = name if field.is_a(SNAKE, LADDER) else label
    heading = in_words(Field(name, None)).rstrip(FENCE) if name != label else ""
    if field.is_detail:
        return ""
    if value in ([], Record([])):
        return f"{FENCE}no jumps{FENCE}" * field.is_a(SNAKE, LADDER, "JUMP")
    if isinstance(value, Record) and (jump := _as_jump(value, label)):
        return f"{heading}{FENCE}{jump}{FENCE}"
    if isinstance(value, Record):
        is_board = any(each.is_a(SNAKE, LADDER, "JUMP") for each in value.fields)
        is_board &= not isinstance(value.fields[0].value, list) or bool(name)
        inner = (_from_square(each, label) or _said(each, label) for each in value.fields)
        return f"{heading}{FENCE}{'input' * is_board}{''.join(inner)}"
    if isinstance(value, list) and all(len(_flat(item)) == 2 for item in value):
        return heading + in_words(Field(label, value))
    if isinstance(value, list) and any(isinstance(item, list | Record) for item in value):
        return heading + "".join(_said(Field("", item), label) for item in value)
    return in_words(Field(name or label, value))


def _from_square(field: Field, label: str) -> str:
    """An entry such as `16: 6` or `"3": {"to": 40}`."""
    if not field.name.isdigit():
        return ""
    if isinstance(field.value, Record):
        jump = _as_jump(Record([Field("from", int(field.name[:9])), *field.value.fields]), label)
        return jump and f"{FENCE}{jump}{FENCE}"
    return f"{FENCE}{label} {field.name}:{field.value}" if isinstance(field.value, int) else ""


def _as_jump(record: Record, label: str = "") -> str:
    """A record with two ends in words, with whatever else it has but details. Or nothing."""
    fields = [field for field in record.fields if not field.is_detail]
    ends = [it for it in fields if isinstance(it.value, int) and it.is_a(*_ENDS)]
    if len(ends) not in (2, 4) or any(isinstance(it.value, list | Record) for it in fields):
        return ""
    kinds = [it for it in fields if isinstance(it.value, str) and _is_a_kind(it.value)]
    label = str(kinds[0].value) if kinds else label
    # The name of the field that gives the kind must be accounted for, unless it is the usual one.
    usual = [it for it in kinds if it.is_a("CODE") and len(kinds_in(it.name)) == 1]
    rest = (it for it in fields if it not in ends + usual)
    others = "".join(in_words(it._replace(value=None) if it in kinds else it) for it in rest)
    if pair := _plain_pair(ends, label):
        return f"{pair[0]}:{pair[1]}{others}"
    ordered = sorted(ends, key=lambda it: it.name.lower() == "to")
    return f"{label} {' '.join(f'{it.name} {it.value}' for it in ordered)}{others}"


def _plain_pair(ends: list[Field], label: str) -> tuple[int, int] | None:
    """Where a jump starts and ends, if the names say so and its `label` adds nothing."""
    if len(ends) != 2 or any(len(kinds_in(it.name)) != 1 for it in ends):
        return None
    near, far = ["START", "FROM", "HEAD"], ["END", "TO", "TAIL"]
    if Field(label, None).is_a(LADDER):
        near, far = [*near, "BOTTOM"], [*far, "TOP"]
    first, second = ends if ends[0].is_a(*near) else ends[::-1]
    if not (first.is_a(*near) and second.is_a(*far)):
        return None
    source, target = _flat([first.value, second.value])
    agrees = not label or Field(label, None).is_a(LADDER if source < target else SNAKE)
    return (source, target) if agrees else None


def _is_a_kind(text: str) -> bool:
    return len(kinds := kinds_in(text)) == 1 and not kinds[0].isdisjoint((SNAKE, LADDER))


def _side_by_side(fields: list[Field]) -> list[list[Listing]]:
    """Lists of one length, whose names do not say whether they hold pairs or the two ends."""
    lists = [numbers for field in fields if (numbers := _flat(field.value))]
    pairs = list(zip(lists[::2], lists[1::2], strict=False))
    is_named = any(field.is_a(SNAKE, LADDER, *_ENDS) or not field.name for field in fields)
    if is_named or not pairs or 2 * len(pairs) != len(fields):
        return []
    if any(len(one) != len(other) for one, other in pairs):
        return []
    ends = tuple(Jump(*jump) for pair in pairs for jump in zip(*pair, strict=True))
    readings = [Listing(ends, label=phrase("The lists are starts and ends"))]
    if not any(len(numbers) % 2 for numbers in lists):
        in_turn = tuple(jump for numbers in lists for jump in in_pairs(numbers))
        readings.append(Listing(in_turn, label=phrase("Each list holds pairs")))
    return [readings[::-1] if all(len(numbers) == 2 for numbers in lists) else readings]


def _flat(value: Value) -> list[int]:
    numbers = [item for item in value if isinstance(item, int)] if isinstance(value, list) else []
    return numbers if numbers == value else []


def _per_square(value: Value) -> list[Listing]:
    """The readings of a matrix or a list with an entry for every square."""
    if entries := _flat(value):
        return _array(entries)
    rows = list(map(_flat, value)) if isinstance(value, list) else []
    return _matrix(rows) if rows and all(rows) else []


def _matrix(rows: list[list[int]]) -> list[Listing]:
    """LeetCode's, which winds from the bottom left. A plain square is -1, or else 0."""
    entries, side = [entry for row in rows for entry in row], len(rows)
    blank = NO_JUMP if NO_JUMP in entries else 0
    is_pairs = max(map(len, rows)) <= 2 and not (len(entries) == 4 >= max(entries) and blank)
    if side < 2 or is_pairs or entries.count(blank) < (1 if blank else 2):
        return []
    for number, row in enumerate(rows, 1):
        if len(row) != side:
            raise InputError(
                phrase(
                    "A matrix must be square. This one has {rows} rows, but row {row} has {count} "
                    "numbers.",
                    rows=side,
                    row=number,
                    count=len(row),
                )
            )
    places = ((square, Winding(side, side).place(square)) for square in range(1, side * side + 1))
    jumps = (Jump(square, rows[side - 1 - row][column]) for square, (column, row) in places)
    return [Listing(tuple(it for it in jumps if it.target != blank), side * side, is_matrix=True)]


def _array(entries: list[int]) -> list[Listing]:
    """A plain square is -1, 0 or its own number. The squares may count from 0 or from 1."""
    count = len(entries)
    plain: list[Sequence[int]] = [range(count), range(1, count + 1), [0] * count]
    ways = [[NO_JUMP] * count, *(plain if count >= _SHORTEST_FLAT else ())]
    blanks = next((way for way in ways if 2 * sum(map(eq, way, entries)) > count), None)
    if blanks is None or count < MIN_SIZE:
        return []
    jumps = tuple(Jump(at, entry) for at, entry in enumerate(entries) if entry != blanks[at])
    from_one = tuple(Jump(jump.source + 1, jump.target) for jump in jumps)
    readings = [
        counted_from_0(Listing(jumps, count)),
        Listing(from_one, count, phrase("Squares count from 1")),
        Listing(jumps, count - 1, phrase("The first entry is unused")),
    ]
    # An array of 101 has a spare entry, so that square 100 can have index 100.
    return readings[1:2] if blanks[0] == 1 else readings[2:] if count % 10 == 1 else readings


def counted_from_0(listing: Listing) -> Listing:
    jumps = (Jump(source + 1, target + 1, kind) for source, target, kind in listing.jumps)
    return listing._replace(jumps=tuple(jumps), label=phrase("Squares count from 0"))
