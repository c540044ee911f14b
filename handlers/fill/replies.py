"""A fill puzzle's way from a request to a reply with buttons."""

from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context
from chat.conversation import Attachment, Button, Reply
from chat.intake import fetch
from chat.saved import ask_which, draft, keep_file_id, save, share_button
from chat.translation import _
from chat.weight import HEAVY_PICTURE_BYTES, HEAVY_TEXT
from handlers.fill import answer as fill
from handlers.fill.answer import FillAnswer, Wanted
from handlers.fill.intent import is_whole_grid
from handlers.fill.moves import read_path, write_path
from readers.errors import AmbiguousInputError
from readers.grid import read_grid, write_grid
from solvers.fill.grid import MAX_SIDE, Cell, Grid
from store.answers import SavedAnswer, View


def grid_of(saved: SavedAnswer) -> Grid:
    return Grid(tuple(saved.puzzle.split("\n")))


def stored_form(grid: Grid) -> str:
    return "\n".join(grid.rows)


def pressed_cell(action: Action) -> Cell:
    return divmod(action.detail, MAX_SIDE)


def asked_view(saved: SavedAnswer) -> View:
    """Whoever asked for a hint wants nothing more of a corrected grid."""
    return View.HINT if saved.view is View.HINT else View.SOLUTION


async def answer_input(context: Context, text: str, file: Attachment | None, view: View) -> Reply:
    """Answer a screenshot or a text file with its caption, or else the text."""
    if file is None or (text and await context.work(partial(is_whole_grid, text))):
        return await answer_text(context, text, view)
    contents = await fetch(context, file)
    if isinstance(contents, str):
        return await answer_text(context, contents, view, caption=text)
    source = replace(draft(context, view), screenshot=file.ref, corrections=text)
    return await answer_screenshot(context, contents, source)


async def answer_text(context: Context, text: str, view: View, *, caption: str = "") -> Reply:
    job = partial(fill.answer_text, text, _wanted(context, view), caption)
    try:
        answer = await context.work(job, heavy=len(text) > HEAVY_TEXT)
    except AmbiguousInputError as error:
        return await ask_which(context, error, view, _read_to_store)
    return await _reply(context, answer, draft(context, view))


async def answer_screenshot(
    context: Context,
    data: bytes,
    source: SavedAnswer,
    *,
    confirmed: bool = False,
    any_start: bool = False,
) -> Reply:
    job = partial(
        fill.answer_screenshot,
        data,
        source.corrections,
        _wanted(context, source.view),
        confirmed=confirmed,
        any_start=any_start,
    )
    answer = await context.work(job, heavy=len(data) > HEAVY_PICTURE_BYTES)
    return await _reply(context, answer, source)


async def answer_again(context: Context, saved: SavedAnswer) -> Reply:
    """Answer a saved grid on the plain board, as a new answer of this user's."""
    wanted = _wanted(context, saved.view, saved.number)
    job = partial(fill.answer_grid, grid_of(saved), wanted, read_path(saved.path))
    answer = await context.work(job)
    return await _reply(context, answer, draft(context, asked_view(saved)))


def _wanted(context: Context, view: View, hint_moves: int = 0) -> Wanted:
    return Wanted(context.platform.picture_format, view is View.HINT, hint_moves)


def _read_to_store(text: str) -> str:
    return stored_form(read_grid(text))


async def _reply(context: Context, answer: FillAnswer, source: SavedAnswer) -> Reply:
    asks = answer.status == fill.NEEDS_INPUT
    saved = replace(
        source,
        view=View.SOLUTION if answer.path and not answer.hint_moves else source.view,
        puzzle=stored_form(answer.grid),
        number=answer.hint_moves,
        path=write_path(answer.path),
        caption=answer.text,
        listed=not asks,
    )
    await save(context, saved)
    buttons = _question_buttons(answer, saved) if asks else _answer_buttons(context, answer, saved)
    return Reply(
        answer.full_text,
        copyable=write_grid(answer.grid) if answer.doubtful else "",
        picture=answer.picture,
        buttons=tuple(row for row in buttons if row),
        follow_up=str(Action("asked" if asks else "correct", saved.code)),
        on_sent=keep_file_id(context, saved),
    )


def _question_buttons(answer: FillAnswer, saved: SavedAnswer) -> list[tuple[Button, ...]]:
    correct = Action("misread", saved.code).button(_("Correct it"))
    if answer.doubtful:
        return [(Action("confirm", saved.code).button(_("That is right")), correct)]
    starts = [
        _start_button(saved, cell, _("{number}: row {row}, col {column}"), number)
        for number, cell in enumerate(answer.start_candidates, 1)
    ]
    rows = [tuple(starts[first : first + 2]) for first in range(0, len(starts), 2)]
    return [*rows, (Action("anywhere", saved.code).button(_("Any start will do")), correct)]


def _answer_buttons(
    context: Context, answer: FillAnswer, saved: SavedAnswer
) -> list[tuple[Button, ...]]:
    first: tuple[Button, ...] = ()
    if answer.hint_moves:
        further = answer.hint_moves + fill.hint_length(answer.path)
        first = (
            Action("more", saved.code, detail=further).button(_("More")),
            Action("more", saved.code, detail=len(answer.path)).button(_("Show all")),
        )
    elif answer.path:
        first = (
            Action("steps", saved.code).button(_("As text")),
            Action("challenge", saved.code).button(_("Challenge a friend")),
        )
    elif answer.other_start:
        first = (
            _start_button(saved, answer.other_start, _("Start at row {row}, column {column}")),
        )
    misread = (Action("misread", saved.code).button(_("Misread?")),) if saved.screenshot else ()
    return [first, (*misread, share_button(context, saved))]


def _start_button(saved: SavedAnswer, cell: Cell, label: str, number: int = 0) -> Button:
    row, column = cell
    action = Action("from", saved.code, detail=row * MAX_SIDE + column)
    return action.button(label.format(number=number, row=row + 1, column=column + 1))
