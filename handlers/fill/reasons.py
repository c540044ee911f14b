"""Why a grid, or a player's line, cannot be finished: the sentence, and the cells to mark."""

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
from solvers.fill.grid import Cell, Grid


class Explanation(NamedTuple):
    sentence: str
    marked: tuple[Cell, ...] = ()
    noted: tuple[Cell, ...] = ()
    chessboard: bool = False


def name_cell(cell: Cell) -> str:
    return _("row {row}, column {column}").format(row=cell[0] + 1, column=cell[1] + 1)


def explain(reason: Reason, grid: Grid) -> Explanation:
    match reason:
        case CutOff(cells):
            sentence = ngettext(
                "The cell marked ✕ is cut off from the rest.",
                "The cells marked ✕ are cut off from the rest.",
                len(cells),
            )
            return Explanation(sentence, cells)
        case DeadEnds(cells, free_ends):
            return Explanation(_dead_ends(len(cells), free_ends), cells)
        case ColourCount():
            return Explanation(_colour_count(reason, grid), chessboard=True)
        case Bottleneck():
            return _explain_bottleneck(reason)
        case TooFewNeighbours((_cell,) as cells):
            sentence = _(
                "The dead end marked ✕ would have to come last. But every move changes colour, as "
                "on a chessboard, so the last cell is always of the other colour."
            )
            return Explanation(sentence, cells, chessboard=True)
        case TooFewNeighbours(cells, neighbours):
            sentence = _(
                "The cells marked ✕ can be reached only through those marked ○, "
                "and there are too few of those to go round."
            )
            return Explanation(sentence, cells, neighbours)
        case CannotJoin() | OutOfOrder() | Crossing():
            return _explain_order(reason)
        case EndedEarly():
            return explain_mistake(reason)
        case Exhausted():
            return Explanation(_("I tried every way, and each one leaves some cells out."))
        case _:
            assert_never(reason)


def explain_mistake(reason: Reason) -> Explanation:
    """Why a player's line cannot be finished, or nothing if it would take long to say."""
    match reason:
        case CutOff(cells):
            sentence = ngettext(
                "Your line cuts off the cell marked ✕.",
                "Your line cuts off the cells marked ✕.",
                len(cells),
            )
            return Explanation(sentence, cells)
        case DeadEnds((_cell,) as cells) | TooFewNeighbours((_cell,) as cells):
            return Explanation(_("Your line leaves a dead end, marked ✕."), cells)
        case DeadEnds(cells):
            return Explanation(_("Your line leaves too many dead ends, marked ✕."), cells)
        case Bottleneck():
            sentence = _("Your line leaves a way into the cells marked ○ (at ✕), but no way out.")
            return _explain_bottleneck(reason)._replace(sentence=sentence)
        case CannotJoin(second=number, cells=cells):
            sentence = _("Your line blocks the way to {number}.")
            return Explanation(sentence.format(number=number), cells[1:])
        case OutOfOrder(first, second, cells):
            sentence = _("Your line leads to {number} too soon: {missed} has to come first.")
            (low, _cell), (high, cell) = sorted(((first, cells[0]), (second, cells[-1])))
            return Explanation(sentence.format(number=high, missed=low + 1), (cell,))
        case Crossing(first, second, cells):
            sentence = _("After your line, the ways to {one} and to {other} would have to cross.")
            return Explanation(sentence.format(one=first + 1, other=second + 1), cells[1::2])
        case EndedEarly(cell):
            return Explanation(_("Your line reaches the end (✕) with cells left over."), (cell,))
    return Explanation("")


def _explain_bottleneck(reason: Bottleneck) -> Explanation:
    pockets = (reason, *reason.others)
    if reason.others:
        sentence = _(
            "Each of {count} areas (○) has only one way in (✕). The line cannot come back out, "
            "and it cannot finish in all of them."
        )
    else:
        sentence = _(
            "The cell marked ✕ is the only way to the cells marked ○, "
            "so the line would have to pass it twice."
        )
    return Explanation(
        sentence.format(count=len(pockets)),
        tuple(pocket.cell for pocket in pockets),
        tuple(cell for pocket in pockets for cell in pocket.beyond),
    )


def _explain_order(reason: CannotJoin | OutOfOrder | Crossing) -> Explanation:
    first, second = reason.first, reason.second
    if isinstance(reason, CannotJoin):
        sentence = _("There is no way from {first} to {second} (✕) without passing another number.")
        return Explanation(
            sentence.format(first=first, second=second), reason.cells, reason.blockers
        )
    if isinstance(reason, OutOfOrder):
        sentence = _(
            "The line has to run straight between {first} and {second} (✕), skipping a number."
        )
        start, *between, end = reason.cells
        return Explanation(
            sentence.format(first=first, second=second), (start, end), tuple(between)
        )
    sentence = _("The line from {a} to {b} (✕) would have to cross the line from {c} to {d} (○).")
    sentence = sentence.format(a=first, b=first + 1, c=second, d=second + 1)
    return Explanation(sentence, reason.cells[:2], reason.cells[2:])


def _dead_ends(count: int, free_ends: int) -> str:
    if free_ends == 0:
        return ngettext(
            "The line could get into the dead end marked ✕, but not out again to reach the end.",
            "The line could get into the dead ends marked ✕, but not out again to reach the end.",
            count,
        )
    if free_ends == 1:
        sentence = _("There are {count} dead ends, marked ✕, and the line can finish in only one.")
    else:
        sentence = _("There are {count} dead ends, marked ✕, and a line has only two ends.")
    return sentence.format(count=count)


def _colour_count(reason: ColourCount, grid: Grid) -> str:
    light, dark = reason.light, reason.dark
    counts = _(
        "Picture a chessboard: every move changes colour, and there are {light} light and {dark} "
        "dark cells."
    ).format(light=light, dark=dark)
    commoner = _("light") if light > dark else _("dark")
    if abs(light - dark) > 1:
        clash = _("So some {colour} cells are always left over.")
    elif light == dark:
        clash = _("So the start and the end need different colours, but they have the same.")
    elif grid.start and (sum(grid.start) % 2 == 0) != (light > dark):
        clash = _("So only a start on a {colour} cell can work.")
    else:
        clash = _("So only an end on a {colour} cell can work.")
    return _("{first} {second}").format(first=counts, second=clash.format(colour=commoner))
