"""Read a typed grid: normalise it, find its cells, settle what they mean, then correct it."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from readers.corrections import Corrections, apply_corrections, names_cells, read_corrections
from readers.errors import InputError, NotAPuzzleError, Phrase, phrase
from readers.grid.answers import spell_out_answers
from readers.grid.cells import Table
from readers.grid.choosing import choose_legend, choose_table, describe, translate
from readers.grid.legends import possible_legends
from readers.grid.markup import strip_markup, unpack_list
from readers.grid.prose import Message, split_message
from readers.grid.symbols import CERTAIN, LIKELY, is_familiar, is_usable
from readers.grid.table import check_shape, read_tables
from readers.text import normalise
from solvers.fill.grid import END, HOLE, OPEN, START, Grid

_MOST_KINDS = 4
_SHORTEST_ROW = 3
_FEWEST_LETTERS_ON_A_LINE = 6


@dataclass(frozen=True)
class TypedGrid:
    grid: Grid
    legend: Phrase | None = None
    """What the symbols were taken to mean, if they could have meant something else."""


def read_grid(text: str) -> Grid:
    """The grid that `text` draws or describes, however it was typed."""
    return read_typed_grid(text).grid


def read_typed_grid(text: str) -> TypedGrid:
    plain = spell_out_answers(strip_markup(normalise(text)))
    message = split_message(unpack_list(plain))
    tables = read_tables(message.lines) if message.lines else []
    if not tables or not (_is_our_own_form(text) or _is_attempt(tables[0], message)):
        return TypedGrid(_read_described(plain))
    corrections = _fitted(read_corrections(message.prose), tables[0])
    table = choose_table(tables, corrections.size, spaced=" " in message.lines[0].strip())
    check_shape(table)
    table = [[cell.lower() for cell in row] for row in table]
    counts = Counter(cell for row in table for cell in row)
    legends = possible_legends(counts, message.legend, start_named=bool(corrections.start))
    legend = choose_legend(table, legends, corrections)
    return TypedGrid(translate(table, legend, corrections), describe(legend))


def _read_described(text: str) -> Grid:
    """A grid given only in words: its size, and where its start, end and holes are."""
    try:
        corrections = read_corrections(text)
    except InputError:
        if re.search(r"\d ?[x×*] ?\d", text, re.I) or (
            names_cells(text) and re.search(r"\d", text)
        ):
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


def _fitted(corrections: Corrections, table: Table) -> Corrections:
    """Beside a drawing, a size only confirms it, and may as well be width by height."""
    if corrections.size == (len(table[0]), len(table)):
        return replace(corrections, size=None)
    return corrections


def _is_our_own_form(text: str) -> bool:
    return bool(text.strip()) and set(text.strip()) <= {OPEN, HOLE, START, END, "\n"}


def _is_attempt(table: Table, message: Message) -> bool:
    """Whether these cells are meant as a grid, rather than being "so", "123" or "👍"."""
    cells = [cell.lower() for row in table for cell in row if cell]
    kinds = set(cells)
    familiar = sum(map(is_familiar, cells))
    patterned = 1 < len(kinds) <= min(_MOST_KINDS, len(cells) - 2) and all(map(is_usable, kinds))
    if not cells or not (2 * familiar >= len(cells) or (patterned and len(table) > 1)):
        return False
    line = message.lines[0]
    if len(message.lines) > 1 or "[" in line:
        return True
    if len(table) > 1:
        return len(cells) >= _FEWEST_LETTERS_ON_A_LINE or not all(map(str.isalnum, cells))
    if all(map(str.isdigit, cells)):
        return familiar >= _SHORTEST_ROW and "0" in kinds and line.strip() != "".join(cells)
    started = any((CERTAIN | LIKELY).get(cell) == START for cell in kinds) or "-1" in kinds
    if all(map(str.isalpha, cells)):
        return started and len(cells) > _SHORTEST_ROW
    if {".", "o"} <= kinds or {".", "e", "s"} == kinds and "ee" in line:
        return False
    return started or (len(cells) > _SHORTEST_ROW and len(kinds) > 1 and familiar == len(cells))
