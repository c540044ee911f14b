"""Read a typed grid: normalise it, find its cells, settle what they mean, then correct it."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from readers.corrections import Corrections, apply_corrections, read_corrections
from readers.corrections.tokens import has_keyword
from readers.errors import InputError, NotAPuzzleError, Phrase, phrase
from readers.grid.answers import spell_out_answers
from readers.grid.choosing import choose_legend, choose_table
from readers.grid.legends import possible_legends
from readers.grid.markup import strip_markup, unpack_list
from readers.grid.prose import Message, split_message
from readers.grid.smalltalk import is_attempt
from readers.grid.symbols import Table
from readers.grid.table import check_shape, read_tables
from readers.grid.translating import describe, translate
from readers.text import normalise
from solvers.fill.grid import END, HOLE, OPEN, START, Grid

_WRITTEN_FORM = {OPEN, HOLE, START, END, "\n"}
_SIZE = re.compile(r"\d ?[x×*] ?\d", re.IGNORECASE)


@dataclass(frozen=True)
class TypedGrid:
    grid: Grid
    legend: Phrase | None = None
    """What the symbols were taken to mean, if they could have meant something else."""


def read_grid(text: str) -> Grid:
    """The grid that `text` draws or describes, however it was typed."""
    return read_typed_grid(text).grid


def read_typed_grid(text: str) -> TypedGrid:
    """Like `read_grid`, with the legend that it inferred."""
    plain = spell_out_answers(strip_markup(normalise(text)))
    message = split_message(unpack_list(plain))
    tables = read_tables(message.lines)
    # Whatever `write_grid` can write is a grid, even "...".
    if tables and (set(text) <= _WRITTEN_FORM or is_attempt(tables[0], message.lines)):
        return _read_drawn(tables, message)
    return TypedGrid(_read_described(plain))


def _read_drawn(tables: list[Table], message: Message) -> TypedGrid:
    corrections = read_corrections(message.prose)
    line = message.lines[0].strip()
    table = choose_table(tables, corrections.size, spaced=" " in line and "[" not in line)
    check_shape(table)
    if corrections.size == (len(table[0]), len(table)):
        # Beside a drawing, a size only confirms it, and may as well be width by height.
        corrections = replace(corrections, size=None)
    counts = Counter(cell.lower() for row in table for cell in row)
    legends = possible_legends(counts, message.legend, start_named=bool(corrections.start))
    legend = choose_legend(table, legends, corrections)
    return TypedGrid(translate(table, legend, corrections), describe(legend))


def _read_described(text: str) -> Grid:
    """A grid given only in words: its size, and where its start, end and holes are."""
    try:
        corrections = read_corrections(text)
    except InputError:
        if _SIZE.search(text) or (has_keyword(text) and any(map(str.isdigit, text))):
            raise
        corrections = Corrections()
    if corrections.size:
        height, width = corrections.size
        return apply_corrections(Grid((OPEN * width,) * height), corrections)
    if corrections:
        raise InputError(
            phrase("I need the size too, as rows × columns. For example: 3x4 start 1,1 holes 2,2")
        )
    raise NotAPuzzleError(
        phrase(
            "I can't find a grid in that. Type one row a line, with . for an open cell, "
            "# for a hole and S for the start."
        )
    )
