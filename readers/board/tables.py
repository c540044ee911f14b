"""Rewrites a table as a plain list, so that its column order and extra columns do not matter."""

import csv
import re
from itertools import pairwise

from readers.board.tidy import END_OF_LABEL
from readers.board.words import LABEL, OPPOSITE, JumpEnd, ends_named_in

LONGEST_ROW = 1000
_DELIMITERS = "\t|;, "
_NUMBER = re.compile(r"-?\d++(?:\.\d++)?")
_TOTAL = re.compile(r"\W*+(?:total|sum|合计|总计)")
_SERIAL = re.compile(r"^([^\d\n]*+)(\d{1,4})(?![\d.])(?=(?:[^\d\n]++\d++){2}[^\d\n]*+$)", re.M)


def without_tables(text: str) -> str:
    """`text`, with each row under a header such as "type,to,from" as "ladder from 2 to 38"."""
    lines = []
    delimiter, columns = "", dict[JumpEnd, int]()
    for line in text.split("\n"):
        if header := _header(line):
            delimiter, columns = header
            kinds = {str(found.lastgroup) for found in LABEL.finditer(line)}
            lines.append(f"{kinds.pop()}:" if len(kinds) == 1 else ";")
        elif not columns:
            lines.append(line)
        elif not _TOTAL.match(line):
            lines.append(_row(line, delimiter, columns))
    return _without_serial_numbers("\n".join(lines))


def _cells(line: str, delimiter: str) -> list[str]:
    if len(line) > LONGEST_ROW:
        return []
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=delimiter != " "), [])
    return [cell.strip(" \t'") for cell in cells]


def _header(line: str) -> tuple[str, dict[JumpEnd, int]] | None:
    """The delimiter, and the columns of a jump's two ends, if `line` names just those."""
    if re.search(r"\d|[=:{\[]", line) or len(ends_named_in(line)) < 2:
        return None
    delimiter = next((mark for mark in _DELIMITERS if mark in line), ",")
    named = [
        (ends_named[0], column)
        for column, cell in enumerate(_cells(line, delimiter))
        if (ends_named := ends_named_in(cell))
    ]
    is_header = len(named) == 2 and named[0][0] is OPPOSITE[named[1][0]]
    return (delimiter, dict(named)) if is_header else None


def _row(line: str, delimiter: str, columns: dict[JumpEnd, int]) -> str:
    cells = _cells(line, delimiter)
    ends = {
        end_named: cells[column] for end_named, column in columns.items() if column < len(cells)
    }
    if len(ends) < 2 or not all(map(_NUMBER.fullmatch, ends.values())):
        return line
    label = next((cell for cell in cells if len(cell) > 1 and LABEL.fullmatch(cell)), "")
    jump = " ".join(f"{end_named.name.lower()} {square}" for end_named, square in ends.items())
    return f"{label}: {jump}\n{END_OF_LABEL}" if label else jump


def _without_serial_numbers(text: str) -> str:
    """Drop the first of three numbers on each line, if those count 1, 2, 3 or 0, 1, 2."""
    serials = [int(found[2]) for found in _SERIAL.finditer(text)]
    counts_up = all(serial in (previous + 1, serials[0]) for previous, serial in pairwise(serials))
    if serials[:2] not in ([0, 1], [1, 2]) or not counts_up or "-1" in re.findall(r"\B-\d+", text):
        return text
    return _SERIAL.sub(r"\1;", text)
