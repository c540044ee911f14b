"""Cut lines into rows, and rows into cells."""

import math
import re
from collections.abc import Iterable

from readers.grid.symbols import BLANK, Drawing, is_cell

_SEPARATOR = re.compile(r"[,;|\t]")
_WRAPPING = re.compile(r"""=?["']|[\[\](){}]""")
_BOXED_CELLS = re.compile(r"\s*+(?:\[[^\[\]]{1,3}\] ?){2,}+\s*+")
# A whole number as NumPy or a spreadsheet may write it: 1, +1, 1.0 or 1.00e+00.
_NUMBER = re.compile(r"\+?(-?\d++)(?:\.0*+)?(?:e[-+]?0++)?", re.IGNORECASE)
_SCIENTIFIC = re.compile(r"\d(?:\.\d++)?e\+0*+[1-4]", re.IGNORECASE)
_ACCOUNTANTS_MINUS_ONE = re.compile(r"(?<![^,;\t])(?:\(1\)|1-)(?![^,;\t])")
_STRANGE_WORD = re.compile(r"(?![soxe])[a-z]", re.IGNORECASE)
_GLUED_CELL = re.compile(r"-1|\S")
_ROW_END = re.compile(r"(?<=[\])}])[ ,;]*+(?=[\[({])|[/\\]")
_NOT_ALIGNED = re.compile(r"[,;|\t]|-1|\] ?\[")
_DOUBLED = {"..", "--", "__", "##"}
_ROW_SEPARATORS = ";", "|", ",", "\t", "  ", " "


def split_rows(lines: list[str]) -> list[str]:
    """The rows in `lines`, of which one line may hold several."""
    rows = [row for line in lines for row in _split_at_row_ends(line)]
    if len(rows) != 1 or _BOXED_CELLS.fullmatch(rows[0]):
        return rows
    # All on one line. Any separator may be the one between rows, if it gives even rows.
    splits = [
        [row.strip() for row in rows[0].split(separator) if _unwrap(row).strip()]
        for separator in _ROW_SEPARATORS
        if separator in rows[0].strip()
    ]
    widths = [{sum(map(bool, split_row(row))) for row in split} for split in splits]
    for split, width in zip(splits, widths, strict=True):
        if len(split) > 1 and len(width) == 1 and width != {1}:
            return split
    # Failing that it is one row, or else uneven rows, which will be reported.
    return splits[0] if splits and splits[0] and widths[0] != {1} else rows


def split_cells(rows: list[str]) -> Drawing:
    """Beside a row such as "1,,2", the "10" of ",10," is one cell rather than two."""
    if padded := _split_padded(rows):
        return padded
    is_table = any(len(split_fields(row)) > 1 for row in rows)
    return [split_row(row, in_table=is_table and len(_SEPARATOR.findall(row)) > 1) for row in rows]


def split_row(row: str, *, in_table: bool = False) -> list[str]:
    """The cells of `row`. Nothing between two separators is a blank cell."""
    if _BOXED_CELLS.fullmatch(row):
        return [cell.strip() for cell in re.findall(r"\[([^\]]*)\]", row)]
    if _SEPARATOR.search(row):
        row = _ACCOUNTANTS_MINUS_ONE.sub("-1", row)
    fields = _SEPARATOR.split(_unwrap(row))
    separated = in_table or sum(len(field.split()) for field in fields) > 1
    return [cell for field in fields for cell in list(_cells(field, separated)) or [BLANK]]


def split_fields(row: str) -> list[str]:
    """What lies between the commas, semicolons, bars or tabs of `row`, if it is not blank."""
    return list(filter(None, map(str.strip, _SEPARATOR.split(_unwrap(row)))))


def split_aligned(rows: list[str]) -> Drawing | None:
    """The cells of rows in which a space seems to stand for a cell, as in a drawn maze."""
    if any(_NOT_ALIGNED.search(row) for row in rows):
        return None
    rows = [_unwrap(row) for row in rows]
    if len(set(map(len, rows))) > 1:
        rows = [row.rstrip() for row in rows]
    if len(set(map(len, rows))) > 1:
        return None
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    used = [index for index, column in enumerate(columns) if column.strip()]
    if not any(" " in columns[index] for index in used):
        return None
    # Cells that are spaced out lie in every second or third column.
    stride = math.gcd(*(index - used[0] for index in used)) or 1
    return [[cell.strip() for cell in row[used[0] : used[-1] + 1 : stride]] for row in rows]


def _split_padded(rows: list[str]) -> Drawing | None:
    """The cells of rows such as "01 .. .. 12", where a symbol is doubled to line up."""
    drawing = [row.split() for row in rows]
    cells = {cell for row in drawing for cell in row}
    numbers = {cell for cell in cells if cell.isdigit() and cell.strip("0")}
    doubled = cells - numbers
    if len(numbers) < 2 or doubled <= {"##"} or not doubled <= _DOUBLED:
        return None
    if all(len(row) == 2 and row[0].isdigit() and row[1] in doubled for row in drawing):
        return None  # A label, then two cells.
    if len(set(map(len, drawing))) > 1 or len(drawing[0]) < 2:
        return None
    return [[cell[0] if cell in doubled else cell for cell in row] for row in drawing]


def _split_at_row_ends(line: str) -> list[str]:
    if _BOXED_CELLS.fullmatch(line) or not _ROW_END.search(line):
        return [line]
    return [row.strip(" ") for row in _ROW_END.split(line) if row.strip(" ")]


def _unwrap(row: str) -> str:
    return _WRAPPING.sub("", row)


def _cells(field: str, separated: bool) -> Iterable[str]:
    for token in field.split():
        if separated and (number := _NUMBER.fullmatch(token)):
            yield number[1]
        elif separated and _SCIENTIFIC.fullmatch(token):
            yield f"{float(token):g}"
        elif is_cell(token) or (separated and _STRANGE_WORD.search(token)):
            yield token
        else:
            yield from _GLUED_CELL.findall(token)
