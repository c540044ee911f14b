"""Correcting a reading by buttons alone: a row, then a column, then what that cell really is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Button, Prompt, Reply
from chat.saved import in_place, is_senders, recall, save
from chat.translation import _
from handlers.fill.correct import answer_instead, count_correction, recall_position
from handlers.fill.moves import pack_cell, unpack_cell
from handlers.fill.position import Position, position_of, with_position
from handlers.fill.reasons import name_cell
from handlers.fill.show import draw_for_editing
from handlers.fill.solve import fetch_screenshot, redraft
from handlers.fill.taps import Tap, highest_number, numbered, tapped
from handlers.fill.to_operator import with_offer
from readers.grid import write_grid
from solvers.fill import Cell, Grid
from store.saved_answer import PuzzleKind, SavedAnswer

PAGE = 20
"""Discord has room for five rows of five buttons, and one row is for other things."""
IN_A_ROW = 5
CELLS = 10_000
"""A button's detail is a packed cell, plus this times a page, a tap or a number."""

Rows = list[tuple[Button, ...]]


async def misread(context: Context) -> Reply:
    return await open_editor(context, await recall(context, PuzzleKind.FILL))


async def open_editor(context: Context, saved: SavedAnswer) -> Reply:
    position = position_of(saved)
    text = _(
        "This is how I read it. To put a cell right, tap its row.\n"
        "Or just tell me, row first, like this: {examples}"
    ).format(examples=_examples(position.grid))
    reply = with_offer(context, saved, await _begin(context, saved, position, text))
    return replace(reply, copyable=write_grid(position.grid, position.line), in_place=False)


async def choose_row(context: Context) -> Reply:
    saved, _grid, _cell, page = await _pressed(context)
    return await _show(context, saved, _("Which row is the cell in?"), _rows(saved, page))


async def choose_column(context: Context) -> Reply:
    saved, grid, (row, _column), page = await _pressed(context)

    def column(index: int) -> Button:
        label = _("Col {column}").format(column=index + 1)
        return _button(saved, "cell", label, (row, index))

    turn = partial(_button, saved, "columns", cell=(row, 0))
    rows = [*_paged(grid.width, page, column, turn), (_button(saved, "rows", _("Back")),)]
    text = _("Row {row}. Which column?").format(row=row + 1)
    return await _show(context, saved, text, rows, [(row, index) for index in range(grid.width)])


async def choose_edit(context: Context) -> Reply:
    saved, grid, cell, _value = await _pressed(context)
    offers = [
        _button(saved, "edit", label, cell, tap)
        for tap, label in _labels(grid, cell).items()
        if tapped(grid, cell, tap) != grid
    ]
    offers.append(_button(saved, "numbers", _("A number…"), cell))
    rows = [*_in_rows(offers, 2 if len(offers) <= 8 else 3), (_button(saved, "rows", _("Back")),)]
    text = _("What is at {cell}?").format(cell=name_cell(cell))
    return await _show(context, saved, text, rows, [cell])


async def choose_number(context: Context) -> Reply:
    saved, grid, cell, page = await _pressed(context)

    def number(index: int) -> Button:
        return _button(saved, "number", str(index + 1), cell, index + 1)

    turn = partial(_button, saved, "numbers", cell=cell)
    rows = _paged(highest_number(grid, cell), page, number, turn)
    text = _("Which number is at {cell}?").format(cell=name_cell(cell))
    return await _show(
        context, saved, text, [*rows, (_button(saved, "cell", _("Back"), cell),)], [cell]
    )


async def apply_edit(context: Context) -> Reply:
    saved, grid, cell, value = await _pressed(context)
    if value not in list(Tap):
        raise RefusalError(_("That button does not belong to this answer."))
    return await _changed(context, saved, tapped(grid, cell, Tap(value)))


async def apply_number(context: Context) -> Reply:
    saved, grid, cell, number = await _pressed(context)
    return await _changed(context, saved, numbered(grid, cell, max(1, number)))


async def done(context: Context) -> Reply:
    saved, grid, _cell, _value = await _pressed(context)
    return in_place(await answer_instead(context, saved, position_of(saved).changed_to(grid)))


async def _pressed(context: Context) -> tuple[SavedAnswer, Grid, Cell, int]:
    saved, position = await recall_position(context)
    if not is_senders(context, saved):
        raise RefusalError(
            _("Someone else is correcting this. Press “Misread?” for your own copy.")
        )
    value, packed = divmod(context.action.detail, CELLS)
    if not position.grid.contains(cell := unpack_cell(packed)):
        raise RefusalError(_("That button does not belong to this answer."))
    return saved, position.grid, cell, value


async def _changed(context: Context, saved: SavedAnswer, grid: Grid) -> Reply:
    count_correction(saved)
    text = _("Changed. Tap Done if it is right now, or a row to change more.")
    return await _begin(context, saved, position_of(saved).changed_to(grid), text)


async def _begin(context: Context, old: SavedAnswer, position: Position, text: str) -> Reply:
    """Each change is saved afresh, so that a button tapped twice does the same both times."""
    saved = replace(with_position(redraft(context, old), position), caption=text, listed=False)
    await save(context, saved)
    return await _show(context, saved, text, _rows(saved, 0))


async def _show(
    context: Context, saved: SavedAnswer, text: str, rows: Rows, ringed: Sequence[Cell] = ()
) -> Reply:
    screenshot, extension = await fetch_screenshot(context, saved), context.platform.picture_format
    return Reply(
        text,
        picture=await context.work(
            partial(draw_for_editing, saved, screenshot, extension, text, ringed)
        ),
        buttons=tuple(rows),
        follow_up=str(Action("asked", saved.code)),
        prompt=Prompt(_("Type it instead"), _examples(position_of(saved).grid)),
        in_place=True,
    )


def _examples(grid: Grid) -> str:
    if grid.numbers:
        return _("5 is at 3,1 · wall 2,3-2,4 · no wall 1,1-1,2")
    return _("hole 2,2 · open 4,5 · start 3,2 · 7x6")


def _labels(grid: Grid, cell: Cell) -> dict[Tap, str]:
    def wall(tap: Tap, arrow: str) -> str:
        is_there = tapped(grid, cell, tap).walls < grid.walls
        return (_("No wall {arrow}") if is_there else _("Wall {arrow}")).format(arrow=arrow)

    walls = Tap.WALL_ABOVE, Tap.WALL_BELOW, Tap.WALL_LEFT, Tap.WALL_RIGHT
    return {
        Tap.PLAIN: _("A plain cell"),
        Tap.HOLE: _("A hole"),
        **({} if grid.numbers else {Tap.START: _("The start"), Tap.END: _("The end")}),
        **{tap: wall(tap, arrow) for tap, arrow in zip(walls, "↑↓←→", strict=True)},
    }


def _rows(saved: SavedAnswer, page: int) -> Rows:
    def row(index: int) -> Button:
        return _button(saved, "columns", _("Row {row}").format(row=index + 1), (index, 0))

    rows = _paged(position_of(saved).grid.height, page, row, partial(_button, saved, "rows"))
    return [*rows, (_button(saved, "done", _("✓ Done")),)]


def _paged(
    count: int, page: int, choice: Callable[[int], Button], turn: Callable[..., Button]
) -> Rows:
    """A button for each of `count` choices. Where they are too many, page 0 lists the pages."""
    pages = [range(first, min(first + PAGE, count)) for first in range(0, count, PAGE)][:PAGE]
    if len(pages) == 1 or 0 < page <= len(pages):
        return _in_rows([choice(index) for index in pages[page - 1 if pages[1:] else 0]], IN_A_ROW)
    spans = (f"{span.start + 1}–{span.stop}" for span in pages)
    return _in_rows([turn(span, value=page) for page, span in enumerate(spans, 1)], IN_A_ROW)


def _in_rows(buttons: Sequence[Button], most: int) -> Rows:
    return [tuple(buttons[first : first + most]) for first in range(0, len(buttons), most)]


def _button(
    saved: SavedAnswer, verb: str, label: str, cell: Cell = (0, 0), value: int = 0
) -> Button:
    return Action(verb, saved.code, detail=value * CELLS + pack_cell(cell)).button(label)
