"""Where cells can be read in more than one way, choose on good evidence or ask."""

import re
from contextlib import suppress
from itertools import pairwise

from readers.corrections import Corrections
from readers.errors import AmbiguousInputError, Choice, InputError, phrase
from readers.grid.prose import Message
from readers.grid.symbols import USUAL, Drawing, Legend
from readers.grid.translating import symbols_for, translate
from readers.grid.writing import write_grid
from solvers.fill.grid import HOLE, OPEN, Grid

_PREVIEW_SIDE = 12


def choose_drawing(
    drawings: list[Drawing], size: tuple[int, int] | None, message: Message
) -> Drawing:
    """The one of `drawings` that was meant, folded to `size` if its rows were run together."""
    for drawing in drawings:
        if size == (len(drawing), len(drawing[0])):
            return drawing
    if len(drawings) > 1:
        raise AmbiguousInputError(
            phrase(
                "I can't tell whether the spaces in that grid are cells. Send it again without "
                "spaces, with . for an open cell and # for a hole."
            )
        )
    if len(drawings[0]) > 1:
        return drawings[0]
    row = drawings[0][0]
    if size and size[0] * size[1] == len(row):
        return [row[first : first + size[1]] for first in range(0, len(row), size[1])]
    if _has_lost_line_ends(row, message):
        raise AmbiguousInputError(
            phrase(
                "That came as one line of {count} cells, and I can't tell where its rows end. "
                "Put a / between the rows, or the size in front, like 3x4.",
                count=len(row),
            )
        )
    return [row]


def _has_lost_line_ends(row: list[str], message: Message) -> bool:
    """A hole would cut a single row in two. Or two numbers beside it may be its size."""
    line = message.lines[0].strip()
    if " " in line and "[" not in line and any(USUAL.get(c.lower()) == HOLE for c in row[1:-1]):
        return True
    sides = [int(digits) for digits in re.findall(r"\b\d{1,3}\b", message.prose)]
    return any(1 < side < len(row) == side * other for side, other in pairwise(sides))


def choose_legend(drawing: Drawing, legends: list[Legend], corrections: Corrections) -> Legend:
    """The usual legend, or with none such, the only one that leaves the grid in one piece."""
    if len(legends) == 1:
        return legends[0]
    readings = []
    for legend in legends:
        with suppress(InputError):
            readings.append((legend, translate(drawing, legend, corrections)))
    if len(readings) < 2:
        return readings[0][0] if readings else legends[0]
    connected = [legend for legend, grid in readings if _is_connected(grid)]
    usual = [legend for legend in legends if _is_usual(legend)]
    # Against the usual meaning of both symbols, being in one piece only earns a question.
    if usual and (usual[0] in connected or not connected):
        return usual[0]
    if not usual and len(connected) == 1:
        return connected[0]
    raise _question({symbols_for(OPEN, legend): grid for legend, grid in readings})


def _is_usual(legend: Legend) -> bool:
    return all(
        USUAL.get(symbol) == legend[symbol] for symbol in legend if legend[symbol] in (OPEN, HOLE)
    )


def _is_connected(grid: Grid) -> bool:
    unseen = set(grid.open_cells)
    frontier = [unseen.pop()]
    while frontier:
        reached = unseen.intersection(grid.neighbours(frontier.pop()))
        unseen -= reached
        frontier += reached
    return not unseen


def _question(grids: dict[str, Grid]) -> AmbiguousInputError:
    """Ask which of two symbols is open, given the grid that each would make."""
    first, second = grids
    return AmbiguousInputError(
        phrase(
            "Which are the open cells, {first} or {second}?\n\n"
            "If {first} is open:\n{first_grid}\n\nIf {second} is open:\n{second_grid}\n\n"
            "Choose one, or send your grid again with “{first} = open” or “{second} = open” "
            "on a line under it.",
            first=first,
            second=second,
            first_grid=_preview(grids[first]),
            second_grid=_preview(grids[second]),
        ),
        tuple(
            Choice(phrase("{symbol} is open", symbol=symbol), write_grid(grid))
            for symbol, grid in grids.items()
        ),
    )


def _preview(grid: Grid) -> str:
    rows = [row[:_PREVIEW_SIDE] + "…" * (grid.width > _PREVIEW_SIDE) for row in grid.rows]
    return "\n".join(rows[:_PREVIEW_SIDE] + ["…"] * (grid.height > _PREVIEW_SIDE))
