"""Turn cells into a grid. Where there is more than one way, choose on good evidence or ask."""

from contextlib import suppress

from readers.corrections import Corrections, apply_corrections, cell_name
from readers.errors import AmbiguousInputError, Choice, InputError, Phrase, phrase
from readers.grid.cells import Table
from readers.grid.symbols import BLANK, CERTAIN, Legend
from readers.grid.writing import write_grid
from readers.text import shorten
from solvers.fill.grid import END, HOLE, OPEN, START, Grid

_PREVIEW_SIDE = 12
_SHOWN_BLANK = "␣"
_HOLE_SYMBOLS = {"-1", "⬛"} | {symbol for symbol in CERTAIN if CERTAIN[symbol] == HOLE}


def choose_table(tables: list[Table], size: tuple[int, int] | None, *, spaced: bool) -> Table:
    """The one of `tables` that was meant, folded to `size` if its rows were run together."""
    if size:
        height, width = size
        for table in tables:
            if len(table) == 1 and len(table[0]) == height * width:
                return [
                    table[0][first : first + width] for first in range(0, height * width, width)
                ]
            if (len(table), len(table[0])) == size:
                return table
    if len(tables) > 1:
        raise AmbiguousInputError(
            phrase(
                "I can't tell whether the spaces in that grid are cells. Send it again without "
                "spaces, with . for an open cell and # for a hole."
            )
        )
    table = tables[0]
    # A hole would cut a single row in two, so these are surely rows that lost their line ends.
    if len(table) == 1 and spaced and _HOLE_SYMBOLS.intersection(table[0][1:-1]):
        raise AmbiguousInputError(
            phrase(
                "That came as one line of {count} cells, and I can't tell where its rows end. "
                "Put a / between the rows, or the size in front, like 3x4.",
                count=len(table[0]),
            )
        )
    return table


def choose_legend(table: Table, legends: list[Legend], corrections: Corrections) -> Legend:
    """The only legend, or the only one that leaves the open cells in one piece."""
    readings = []
    for legend in legends if len(legends) > 1 else ():
        with suppress(InputError):
            readings.append((legend, translate(table, legend, corrections)))
    if len(readings) < 2:
        return readings[0][0] if readings else legends[0]
    connected = [legend for legend, grid in readings if _is_connected(grid)]
    if len(connected) == 1:
        return connected[0]
    (first, first_grid), (second, second_grid) = (
        (_symbols_for(OPEN, legend), grid) for legend, grid in readings
    )
    raise AmbiguousInputError(
        phrase(
            "Which are the open cells, {first} or {second}?\n\n"
            "If {first} is open:\n{first_grid}\n\nIf {second} is open:\n{second_grid}\n\n"
            "Choose one, or send your grid again with “{first} = open” or “{second} = open” "
            "on a line under it.",
            first=first,
            second=second,
            first_grid=_preview(first_grid),
            second_grid=_preview(second_grid),
        ),
        (
            Choice(phrase("{symbol} is open", symbol=first), write_grid(first_grid)),
            Choice(phrase("{symbol} is open", symbol=second), write_grid(second_grid)),
        ),
    )


def translate(table: Table, legend: Legend, corrections: Corrections) -> Grid:
    """The grid that `table` draws according to `legend`, with `corrections` made."""
    _check_symbols(table, legend)
    grid = Grid(tuple("".join(legend[cell] for cell in row) for row in table))
    _check_ends(grid)
    for cell in corrections.start, corrections.end:
        if cell and grid.contains(cell) and not grid.is_open(cell):
            # A drawn hole conflicts with a start or an end just as a listed one does.
            if cell not in corrections.opens:
                return apply_corrections(grid, Corrections(start=cell, holes=(cell,)))
    return apply_corrections(grid, corrections)


def describe(legend: Legend) -> Phrase | None:
    """What was taken for what, unless there was never any doubt."""
    if all(CERTAIN.get(symbol) == meaning for symbol, meaning in legend.items()):
        return None
    parts = [
        part
        for meaning, part in (
            (OPEN, phrase("{symbol} = open", symbol=_symbols_for(OPEN, legend))),
            (HOLE, phrase("{symbol} = hole", symbol=_symbols_for(HOLE, legend))),
            (START, phrase("{symbol} = start", symbol=_symbols_for(START, legend))),
            (END, phrase("{symbol} = end", symbol=_symbols_for(END, legend))),
        )
        if meaning in legend.values()
    ]
    listed = parts.pop()
    while parts:
        listed = phrase("{first}, {rest}", first=parts.pop(), rest=listed)
    return phrase("I read your grid with this legend: {legend}.", legend=listed)


def _symbols_for(meaning: str, legend: Legend) -> str:
    symbols = (symbol.upper() or _SHOWN_BLANK for symbol in legend if legend[symbol] == meaning)
    return shorten(" ".join(symbols))


def _check_symbols(table: Table, legend: Legend) -> None:
    for row, cells in enumerate(table, 1):
        for column, cell in enumerate(cells, 1):
            if cell in legend:
                continue
            if cell == BLANK:
                raise InputError(
                    phrase(
                        "The cell at row {row}, column {column} is empty. "
                        "Put . there for an open cell or # for a hole.",
                        row=row,
                        column=column,
                    )
                )
            raise InputError(
                phrase(
                    "I don't know what “{symbol}” at row {row}, column {column} means. "
                    "Use . for an open cell, # for a hole, S for the start and E for the end.",
                    symbol=shorten(cell),
                    row=row,
                    column=column,
                )
            )


def _check_ends(grid: Grid) -> None:
    starts, ends = (
        [cell for cell in grid.open_cells if grid.rows[cell[0]][cell[1]] == symbol]
        for symbol in (START, END)
    )
    if len(starts) > 1:
        raise InputError(
            phrase(
                "There is a start at {first} and another at {second} (row, column). Keep just one.",
                first=cell_name(starts[0]),
                second=cell_name(starts[1]),
            )
        )
    if len(ends) > 1:
        raise InputError(
            phrase(
                "There is an end at {first} and another at {second} (row, column). Keep just one.",
                first=cell_name(ends[0]),
                second=cell_name(ends[1]),
            )
        )


def _is_connected(grid: Grid) -> bool:
    unseen = set(grid.open_cells)
    frontier = [unseen.pop()]
    while frontier:
        reached = unseen.intersection(grid.neighbours(frontier.pop()))
        unseen -= reached
        frontier += reached
    return not unseen


def _preview(grid: Grid) -> str:
    rows = [row[:_PREVIEW_SIDE] + "…" * (grid.width > _PREVIEW_SIDE) for row in grid.rows]
    return "\n".join(rows[:_PREVIEW_SIDE] + ["…"] * (grid.height > _PREVIEW_SIDE))
