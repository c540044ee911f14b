"""From the lines of a drawing to a rectangle of cells."""

from collections import Counter

from readers.corrections.applying import check_size, size_mismatch
from readers.errors import InputError, phrase
from readers.grid.cells import split_aligned, split_row, split_rows
from readers.grid.margins import strip_borders, strip_heading, strip_labels
from readers.grid.symbols import BLANK, USUAL, Table, ground_symbols
from solvers.fill.grid import HOLE


def read_tables(lines: list[str]) -> list[Table]:
    """The cells that `lines` draw: two tables, if spaces may or may not be cells."""
    rows, size = strip_heading(split_rows(strip_borders(lines)))
    if not rows:
        return []
    rows = strip_labels(rows)
    tables = [_trim([split_row(row) for row in rows])]
    aligned = split_aligned(rows)
    if aligned and _lacks_a_symbol(aligned):
        tables = [*filter(_is_rectangle, tables), aligned]
    shape = len(tables[0]), len(tables[0][0])
    if size and _is_rectangle(tables[0]) and sorted(size) != sorted(shape):
        raise size_mismatch(size, shape)
    return tables


def check_shape(table: Table) -> None:
    widths = [len(row) for row in table]
    check_size(len(table), max(widths))
    usual = Counter(widths).most_common(1)[0][0]
    for number, width in enumerate(widths, 1):
        if width != usual:
            raise InputError(
                phrase(
                    "Row {row} has a length of {length}, but row {other} has {usual}. Every row "
                    "needs the same number of cells. If the chat swallowed some, send the grid "
                    "as a code block, with ``` before and after it.",
                    row=number,
                    length=width,
                    other=widths.index(usual) + 1,
                    usual=usual,
                )
            )


def _is_rectangle(table: Table) -> bool:
    return len(set(map(len, table))) == 1


def _lacks_a_symbol(table: Table) -> bool:
    """Whether blanks are needed to stand for either the open cells or the holes."""
    return len(ground_symbols(table)) < 2


def _trim(table: Table) -> Table:
    """Drop the blank rows and columns that a spreadsheet leaves, unless blanks are open cells."""
    if all(USUAL.get(symbol) == HOLE for symbol in ground_symbols(table)):
        return table
    rows = [row for row in table if any(row)]
    filled = [[index for index, cell in enumerate(row) if cell != BLANK] for row in rows]
    first = min(indices[0] for indices in filled)
    if _lacks_a_symbol(rows):
        last = max(indices[-1] for indices in filled)
        return [row[first : last + 1] for row in rows]
    return [row[first : indices[-1] + 1] for row, indices in zip(rows, filled, strict=True)]
