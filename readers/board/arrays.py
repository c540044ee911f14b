"""Boards with an entry for every square: LeetCode's matrix, and a program's flat array."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from readers.board.listing import Jump, Listing, first_of, ignored, whole_number
from readers.board.words import ARROW, LABEL
from readers.errors import InputError, phrase
from solvers.snakes.winding import Winding

NO_JUMP = -1

_ENTRY = re.compile(r"-?\d++(?:\.\d++)?")
_NO_JUMP_ENTRY = re.compile(r"(?<![\w-])-1(?!\d)")
_LINKED = re.compile(rf"\d ?(?::|{ARROW}|to\b) ?-?\d|\d-\d")
_INNERMOST_LIST = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
_END_OF_MATRIX = re.compile(r"[\]})][\s,]{0,4}[\]})]")
_ASSIGNMENT = re.compile(r"\[ ?(\d{1,9}) ?\] ?= ?(\d{1,9})(?!\d)")
_LENGTH = re.compile(r"(?<![a-z])n ?= ?(\d{1,9})|\] ?\* ?(\d{1,9})")


def array_listings(text: str) -> tuple[Listing, ...]:
    """The ways to read `text` as an entry for every square: none, if it is something else."""
    has_blanks = bool(_NO_JUMP_ENTRY.search(text))
    if has_blanks and (assignments := _ASSIGNMENT.findall(text)):
        return _assigned(assignments, text)
    if _LINKED.search(text):
        return ()
    matrices = [part for part in _END_OF_MATRIX.split(text) if _ENTRY.search(part)]
    if not matrices:
        return ()
    rows, stray = _rows(matrices[0] + "]")
    if len(rows) == 1 and rows[0].count(NO_JUMP) > 1:
        return _flat(rows[0])
    if not _is_matrix(rows, is_labelled=bool(LABEL.search(text))):
        return ()
    boards = 1 + sum(bool(_NO_JUMP_ENTRY.search(matrix)) for matrix in matrices[1:])
    stray += _ENTRY.findall("".join(matrices[1:])) if boards == 1 else []
    return (replace(_matrix(rows), notes=first_of(boards) + ignored(stray)),)


def _rows(text: str) -> tuple[list[list[int]], list[str]]:
    """The rows, by brackets or else by lines, and any numbers outside them."""
    lists = [row for row in _INNERMOST_LIST.findall(text) if _ENTRY.search(row)]
    stray = _ENTRY.findall(_INNERMOST_LIST.sub("", text))
    if len(lists) == 1 and not stray and lists[0].count(";") > 1:  # As MATLAB writes it.
        lists = lists[0].split(";")
    elif len(lists) < 2:
        lists, stray = text.split("\n"), []
    rows = [row for line in lists if (row := list(map(whole_number, _ENTRY.findall(line))))]
    if len(rows) > 2 and rows[0] in ([len(rows) - 1], [len(rows) - 1] * 2) and len(rows[1]) > 2:
        del rows[0]  # A judge's line that gives the side.
    return rows, stray


def _is_matrix(rows: Sequence[Sequence[int]], *, is_labelled: bool) -> bool:
    entries = [entry for row in rows for entry in row]
    if len(rows) < 2:
        return False
    if max(map(len, rows)) <= 2:  # Pairs, unless it is the smallest matrix.
        return len(entries) == 4 and NO_JUMP in entries and max(entries) <= 4
    is_square = all(len(row) == len(rows) for row in rows)
    return entries.count(NO_JUMP) > (0 if is_square else 1) or (
        is_square and not is_labelled and entries.count(0) > 1
    )


def _matrix(rows: Sequence[Sequence[int]]) -> Listing:
    side = len(rows)
    _check_square(rows)
    blank = NO_JUMP if any(NO_JUMP in row for row in rows) else 0
    jumps = []
    for square in range(1, side * side + 1):
        column, row = Winding(side, side).place(square)
        if (entry := rows[side - 1 - row][column]) != blank:
            jumps.append(Jump(square, entry))
    return Listing(tuple(jumps), size=side * side, start=1)


def _check_square(rows: Sequence[Sequence[int]]) -> None:
    widths = [len(row) for row in rows]
    if set(widths) == {len(rows)}:
        return
    if len(set(widths)) == 1:
        raise InputError(
            phrase(
                "A matrix must be square, but this one has {rows} rows of {columns} numbers.",
                rows=len(rows),
                columns=widths[0],
            )
        )
    usual = len(rows) if len(rows) in widths else sorted(widths)[len(widths) // 2]
    row, width = next((row, width) for row, width in enumerate(widths, 1) if width != usual)
    raise InputError(
        phrase(
            "Row {row} of the matrix has {count} numbers, but it needs {expected}.",
            row=row,
            count=width,
            expected=usual,
        )
    )


def _flat(entries: Sequence[int]) -> tuple[Listing, ...]:
    """A flat list may count squares from 0 or from 1, or be a matrix with its rows run together."""
    jumps = [(index, entry) for index, entry in enumerate(entries) if entry != NO_JUMP]
    listings = [
        _counted_from_zero(jumps, len(entries)),
        Listing(
            tuple(Jump(index + 1, entry) for index, entry in jumps),
            size=len(entries),
            label=phrase("Squares count from 1"),
        ),
    ]
    side = math.isqrt(len(entries))
    if side * side == len(entries):
        rows = [entries[first : first + side] for first in range(0, len(entries), side)]
        listings.insert(0, replace(_matrix(rows), label=phrase("A matrix, top row first")))
    else:
        as_written = tuple(Jump(*jump) for jump in jumps)
        listings.append(
            Listing(as_written, size=len(entries) - 1, label=phrase("The first entry is unused"))
        )
    return tuple(listings)


def _assigned(assignments: Sequence[tuple[str, str]], text: str) -> tuple[Listing, ...]:
    """An array filled with -1, and then lines such as `moves[2] = 21`."""
    jumps = [(int(source), int(target)) for source, target in assignments]
    length = _LENGTH.search(text)
    size = int(length[1] or length[2]) if length else None
    as_written = Listing(
        tuple(Jump(*jump) for jump in jumps),
        # An array of 101 has a spare entry, so that square 100 can have index 100.
        size=size - 1 if size and size % 10 == 1 else size,
        label=phrase("Squares count from 1"),
    )
    return _counted_from_zero(jumps, size), as_written


def _counted_from_zero(jumps: Sequence[tuple[int, int]], size: int | None) -> Listing:
    return Listing(
        tuple(Jump(source + 1, target + 1) for source, target in jumps),
        size=size,
        notes=(phrase("Your squares count from 0, so I added 1 to each."),),
        label=phrase("Squares count from 0"),
    )
