"""Turn cells into a grid by a legend, and the legend into words."""

from collections import Counter

from readers.corrections import Corrections
from readers.corrections.applying import apply_with_numbers
from readers.corrections.numbering import Numbering
from readers.corrections.refusals import end_on_hole, second_end
from readers.corrections.value import Corner
from readers.errors import InputError, Phrase, phrase
from readers.grid.symbols import BLANK, CERTAIN, Drawing, Legend
from readers.text import shorten
from solvers.fill.grid import END, HOLE, OPEN, START, Grid

_SHOWN_BLANK = "␣"


def translate(
    drawing: Drawing, legend: Legend, corrections: Corrections, numbering: Numbering | None = None
) -> Grid:
    """The grid that `drawing` shows, according to `legend` and with `corrections` made."""
    numbering = numbering or {}
    legend = legend | {drawing[row][column]: OPEN for row, column in numbering.values()}
    _check_symbols(drawing, legend)
    rows = tuple("".join(legend[cell.lower()] for cell in row) for row in drawing)
    for symbol in START, END:
        cells = [(r, c) for r, row in enumerate(rows) for c, it in enumerate(row) if it == symbol]
        if len(cells) > 1:
            raise second_end(symbol, *cells[:2])
    grid = Grid(rows)
    for cell in corrections.start, corrections.end:
        if (
            cell
            and not isinstance(cell, Corner)
            and grid.contains(cell)
            and not grid.is_open(cell)
            and cell not in corrections.opens
        ):
            raise end_on_hole(cell)
    return apply_with_numbers(grid, numbering, corrections)


def describe(legend: Legend) -> Phrase | None:
    """What was taken for what, unless there was never any doubt."""
    meanings = set(legend.values())
    if legend.items() <= CERTAIN.items() and len(meanings) == len(legend):
        return None
    entries = {
        OPEN: phrase("{symbol} = open", symbol=symbols_for(OPEN, legend)),
        HOLE: phrase("{symbol} = hole", symbol=symbols_for(HOLE, legend)),
        START: phrase("{symbol} = start", symbol=symbols_for(START, legend)),
        END: phrase("{symbol} = end", symbol=symbols_for(END, legend)),
    }
    *earlier, listed = (entry for meaning, entry in entries.items() if meaning in meanings)
    for entry in reversed(earlier):
        listed = phrase("{first}, {rest}", first=entry, rest=listed)
    return phrase("I read your grid with this legend: {legend}.", legend=listed)


def symbols_for(meaning: str, legend: Legend) -> str:
    symbols = (symbol.upper() or _SHOWN_BLANK for symbol in legend if legend[symbol] == meaning)
    return shorten(" ".join(symbols))


def _check_symbols(drawing: Drawing, legend: Legend) -> None:
    unknown = Counter(cell for row in drawing for cell in row if cell.lower() not in legend)
    if not unknown:
        return
    # The rarest is the likeliest slip.
    symbol = min(unknown, key=unknown.__getitem__)
    row = next(index for index, cells in enumerate(drawing) if symbol in cells)
    place = {"row": row + 1, "column": drawing[row].index(symbol) + 1}
    if symbol == BLANK:
        raise InputError(
            phrase(
                "The cell at row {row}, column {column} is empty. "
                "Put . there for an open cell or # for a hole.",
                **place,
            )
        )
    raise InputError(
        phrase(
            "I don't know what “{symbol}” at row {row}, column {column} means. "
            "Use . for an open cell, # for a hole, S for the start and E for the end.",
            symbol=shorten(symbol),
            **place,
        )
    )
