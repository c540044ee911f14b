"""Cut lines into rows, and rows into cells."""

import re
from collections.abc import Iterable

from readers.grid.symbols import BLANK, is_cell

Table = list[list[str]]
"""Rows of cells, each the symbol as it was typed."""

_SEPARATOR = re.compile(r"[,;|\t]")
_WRAPPING = re.compile(r"""=?["']|[\[\](){}]""")
_BOXED_CELLS = re.compile(r"\s*+(?:\[[^\[\]]{1,3}\] ?){2,}+\s*+")
_NUMBER = re.compile(r"\+?(-?\d++)(?:\.0*+)?")
_GLUED_CELL = re.compile(r"-1|\S")
_ROW_END = re.compile(r"(?<=[\])}])[ ,;]*+(?=[\[({])|[/\\]")
_ROW_SEPARATORS = ";", "|", ",", "\t", "  ", " "


def split_rows(lines: list[str]) -> list[str]:
    """The rows in `lines`, of which one line may hold several."""
    rows = [
        row
        for line in lines
        for row in ([line] if _BOXED_CELLS.fullmatch(line) else _ROW_END.split(line))
        if row.strip(" ")
    ]
    if len(rows) != 1 or _BOXED_CELLS.fullmatch(rows[0]):
        return rows
    line = rows[0].strip()
    splits = [
        [row for row in line.split(separator) if any(split_row(row))]
        for separator in _ROW_SEPARATORS
        if separator in line
    ]
    widths = [{len(list(filter(None, split_row(row)))) for row in split} for split in splits]
    for split, width in zip(splits, widths, strict=True):
        if len(split) > 1 and len(width) == 1 and width != {1}:
            return split
    if not splits or (widths[0] == {1}):
        return rows
    return splits[0]  # Uneven, and so to be reported by row.


def split_row(row: str) -> list[str]:
    """The cells of `row`. Nothing between two separators is a blank cell."""
    if _BOXED_CELLS.fullmatch(row):
        return [cell.strip() for cell in re.findall(r"\[([^\]]*)\]", row)]
    row = unwrap(row)
    fields = _SEPARATOR.split(row)
    separated = sum(len(field.split()) for field in fields) > 1
    return [cell for field in fields for cell in list(_cells(field, separated)) or [BLANK]]


def split_aligned(rows: list[str]) -> Table | None:
    """The cells of rows in which a space seems to stand for a cell, as in a drawn maze."""
    rows = [unwrap(row) for row in rows]
    if len(set(map(len, rows))) > 1:
        rows = [row.rstrip() for row in rows]
    if len(set(map(len, rows))) > 1 or any(re.search(r"[,;|\t]|-1", row) for row in rows):
        return None
    # A column of nothing but spaces only parts the cells.
    columns = [column for column in zip(*rows, strict=True) if set(column) != {" "}]
    table = [[cell.strip() for cell in row] for row in zip(*columns, strict=True)]
    gapped = any(BLANK in row for row in table) and any(" " in row.strip() for row in rows)
    return table if gapped else None


def unwrap(row: str) -> str:
    """`row` without its quotes and brackets."""
    return _WRAPPING.sub("", row)


def _cells(field: str, separated: bool) -> Iterable[str]:
    for token in field.split():
        if separated and (number := _NUMBER.fullmatch(token)):
            yield number[1]
        elif is_cell(token):
            yield token
        else:
            yield from _GLUED_CELL.findall(token)
