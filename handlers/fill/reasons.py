"""Why a grid has no solution: the sentence, and the cells to mark beside it."""

from typing import NamedTuple, assert_never

from chat.translation import _, ngettext
from solvers.fill.answer import (
    Bottleneck,
    CannotJoin,
    ColourCount,
    Crossing,
    CutOff,
    DeadEnds,
    EndedEarly,
    Exhausted,
    OutOfOrder,
    Reason,
    TooFewNeighbours,
)
from solvers.fill.grid import Cell


class Explanation(NamedTuple):
    sentence: str
    marked: tuple[Cell, ...] = ()
    noted: tuple[Cell, ...] = ()
    chessboard: bool = False


def name_cell(cell: Cell) -> str:
    return _("row {row}, column {column}").format(row=cell[0] + 1, column=cell[1] + 1)


def explain(reason: Reason) -> Explanation:
    match reason:
        case CutOff(cells):
            sentence = ngettext(
                "{count} cell, marked ✕, is cut off from the rest.",
                "{count} cells, marked ✕, are cut off from the rest.",
                len(cells),
            )
            return Explanation(sentence.format(count=len(cells)), cells)
        case DeadEnds(cells, free_ends):
            return Explanation(_dead_ends(len(cells), free_ends), cells)
        case ColourCount(light, dark):
            return Explanation(_colour_count(light, dark), chessboard=True)
        case Bottleneck(others=others) if others:
            pockets = (reason, *others)
            sentence = _(
                "Each of {count} pockets (○) has a single way in (✕). The line cannot pass a "
                "bottleneck twice, so it would have to end in every one, and it has too few ends."
            )
            return Explanation(
                sentence.format(count=len(pockets)),
                tuple(pocket.cell for pocket in pockets),
                tuple(cell for pocket in pockets for cell in pocket.beyond),
            )
        case Bottleneck(cell, beyond):
            sentence = _(
                "The cell marked ✕ ({cell}) is a bottleneck: to cover the cells marked ○ "
                "as well as the rest, the line would have to pass it twice."
            )
            return Explanation(sentence.format(cell=name_cell(cell)), (cell,), beyond)
        case TooFewNeighbours((_cell,) as cells):
            sentence = _(
                "The cell marked ✕ is a dead end, so the line would have to end there. But it "
                "changes chessboard colour at every step, and so must end on the other colour."
            )
            return Explanation(sentence, cells, chessboard=True)
        case TooFewNeighbours(cells, neighbours, needed, available):
            sentence = _(
                "The cells marked ✕ have too few neighbours: the line has to enter or leave them "
                "{needed} times, but their neighbours (○) allow only {available}."
            )
            return Explanation(
                sentence.format(needed=needed, available=available), cells, neighbours
            )
        case CannotJoin() | OutOfOrder() | Crossing():
            return _explain_order(reason)
        case EndedEarly(cell):
            return Explanation(
                _("The line reaches the end (✕) with cells still to cover."), (cell,)
            )
        case Exhausted():
            return Explanation(_("I tried every possibility, and none covers all the cells."))
        case _:
            assert_never(reason)


def _explain_order(reason: CannotJoin | OutOfOrder | Crossing) -> Explanation:
    first, second = reason.first, reason.second
    if isinstance(reason, CannotJoin):
        sentence = _("There is no way from {first} to {second} (✕) without passing another number.")
        return Explanation(
            sentence.format(first=first, second=second), reason.cells, reason.blockers
        )
    if isinstance(reason, OutOfOrder):
        sentence = _("The line runs straight between {first} and {second} (✕), out of order.")
        start, *between, end = reason.cells
        return Explanation(
            sentence.format(first=first, second=second), (start, end), tuple(between)
        )
    sentence = _("The line from {a} to {b} (✕) would have to cross the line from {c} to {d} (○).")
    sentence = sentence.format(a=first, b=first + 1, c=second, d=second + 1)
    return Explanation(sentence, reason.cells[:2], reason.cells[2:])


def _dead_ends(count: int, free_ends: int) -> str:
    if free_ends == 0:
        sentence = ngettext(
            "{count} cell, marked ✕, is a dead end, but the line has to finish at the given end.",
            "{count} cells, marked ✕, are dead ends, but the line has to finish at the given end.",
            count,
        )
    elif free_ends == 1:
        sentence = _("{count} cells, marked ✕, are dead ends, and the line can take in only one.")
    else:
        sentence = _("{count} cells, marked ✕, are dead ends, and a line has only two ends.")
    return sentence.format(count=count)


def _colour_count(light: int, dark: int) -> str:
    counts = _(
        "Coloured like a chessboard, it has {light} light and {dark} dark cells, "
        "and the line changes colour at every step."
    ).format(light=light, dark=dark)
    if abs(light - dark) > 1:
        clash = _("So the two counts could differ by one at most.")
    elif light == dark:
        clash = _("So its start and end would have to be on different colours, and they are not.")
    elif light > dark:
        clash = _("So it would have to start and end on light cells, which this level forbids.")
    else:
        clash = _("So it would have to start and end on dark cells, which this level forbids.")
    return _("{first} {second}").format(first=counts, second=clash)
