"""A level in JSON or code, rewritten as the drawing and the words that a person would type."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from readers.grid.drawing import cells_of
from readers.grid.legend import BLANK, Rows
from readers.literals import Field, Record, Value, in_words, split_code
from readers.words.tokens import FENCE, kinds_in

_LISTS_OF_CELLS = {
    "START": "start",
    "END": "end",
    "HOLE": "holes",
    "WALL": "walls",
    "NUMBERS": "numbers",
    "LINE": "line",
}
_AXES = ("ROW", "Y"), ("COLUMN", "X")
_COORDINATE = re.compile(
    r"\b([a-z]+_?(?:row|col|column|x|y)) *[=:] *(\d{1,3})\b[,;]?", re.IGNORECASE
)


class Rewritten(NamedTuple):
    rows: Rows | None
    texts: list[str]
    """One; or if the code names cells, as they are if counted from 1, and if counted from 0."""


def rewritten(text: str) -> Rewritten:
    code = split_code(text)
    parts: list[str | Field] = []
    for part in code.parts:
        if isinstance(part, str):
            parts += _with_coordinates(part)
        elif heading := _heading(part, parts[-1]):
            parts[-1:] = str(parts[-1]).rstrip().removesuffix(heading), Field(heading, part.value)
        else:
            parts += _flattened([part])
    fields = _with_axes_joined([part for part in parts if isinstance(part, Field)])
    drawn = max(fields, key=lambda field: sum(map(len, _rows(field))), default=None)
    rows = _rows(drawn) if drawn else []
    fields = [field for field in fields if not (rows and field is drawn)]
    prose = "".join(part if isinstance(part, str) else FENCE for part in parts)
    texts = (
        FENCE.join((prose, *code.comments, *(_said(field, shift) for field in fields)))
        for shift in (0, 1)
    )
    return Rewritten(rows or None, list(dict.fromkeys(texts)) if len(parts) > 1 else [text])


def _heading(field: Field, before: str | Field) -> str:
    """The word that names a list with no sign between them, as in `walls [...]`."""
    word = "".join(before.split()[-1:]) if isinstance(before, str) and not field.name else ""
    return word if Field(word, None).is_a(*_LISTS_OF_CELLS) else ""


def _with_coordinates(text: str) -> Iterator[str | Field]:
    """Such as `startRow = 2`, which has no bracket to show that it is code."""
    done = 0
    for found in _COORDINATE.finditer(text):
        if (field := Field(found[1], int(found[2]))).is_a("START", "END"):
            yield from (text[done : found.start()], field)
            done = found.end()
    yield text[done:]


def _flattened(fields: Iterable[Field]) -> Iterator[Field]:
    """A record that is no cell and no list of cells only wraps its fields."""
    for field in fields:
        if field.is_detail or field.value in (None, []):
            continue
        if isinstance(field.value, Record) and not field.is_a(*_LISTS_OF_CELLS):
            yield from (Field(field.name, None), *_flattened(field.value.fields))
        else:
            yield field


def _with_axes_joined(fields: list[Field]) -> list[Field]:
    for kind in "START", "END":
        halves = [it for it in fields if it.is_a(kind) and it.is_a(*_AXES[0], *_AXES[1])]
        if cell := _cell(Record(halves)):
            fields = [*(it for it in fields if it not in halves), Field(kind.lower(), [*cell])]
    return fields


def _rows(field: Field) -> Rows:
    """The cells of a list of lists or of strings, or of one run that a size will fold."""
    value = field.value
    if isinstance(value, str) and field.is_a("GRID", "LEVEL"):
        value = [*filter(None, re.split("[\n/]", value))]
    if not isinstance(value, list) or not value:
        return []
    if all(isinstance(row, str | int) and len(str(row).lstrip("-")) > 1 for row in value):
        rows = [list(cells_of(str(row))) for row in value]
        return rows if all(rows) else []
    if field.is_a("GRID") and not any(isinstance(item, list | Record) for item in value):
        value = [value]
    if not all(isinstance(row, list) and row for row in value):
        return []
    lists = [row for row in value if isinstance(row, list)]
    if any(isinstance(cell, list | Record) for row in lists for cell in row):
        return []
    is_cell_list = field.is_a(*_LISTS_OF_CELLS) and (len(lists[0]) == 2 or field.is_a("WALL"))
    return [] if is_cell_list else [[BLANK if c is None else str(c) for c in row] for row in lists]


def _said(field: Field, shift: int) -> str:
    kind = next((kind for kind in _LISTS_OF_CELLS if field.is_a(kind)), None)
    cells = _cells(field.value)
    is_plain = all(word & {kind, "SQUARE", "CODE"} for word in kinds_in(field.name))
    if not (kind and cells and is_plain):
        return in_words(field)
    said = [f"{row + shift},{column + shift}" for row, column in cells]
    is_paired = len(cells) == 2 * len(field.value) if isinstance(field.value, list) else False
    if kind in ("WALL", "HOLE") and (is_paired or isinstance(field.value, Record)) and cells[1:]:
        return "walls " + " ".join(map("-".join, zip(said[::2], said[1::2], strict=False)))
    return f"{_LISTS_OF_CELLS[kind]} {' '.join(said)}"


def _cells(value: Value) -> list[tuple[int, int]] | None:
    """All the cells in `value`, in order. None if it has anything else."""
    if cell := _cell(value):
        return [cell]
    if isinstance(value, list) and len(value) == 4 and _cell(value[:2]):
        value = [value[:2], value[2:]]
    if isinstance(value, Record):
        names = [field.name for field in value.fields]
        if names != [str(number + 1) for number in range(len(names))] and any(
            map(str.isdigit, "".join(names))
        ):
            return None
        value = [field.value for field in value.fields]
    parts = [_cells(item) for item in value] if isinstance(value, list) else [None]
    return [cell for part in parts for cell in part or ()] if all(parts) else None


def _cell(value: Value) -> tuple[int, int] | None:
    if isinstance(value, Record) and len(value.fields) == 2:
        value = [field.value for axis in _AXES for field in value.fields if field.is_a(*axis)]
    match value:
        case [int(row), int(column)] if isinstance(value, list):
            return row, column
    return None
