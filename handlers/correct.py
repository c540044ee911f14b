"""Putting a reading right: "Misread?", the buttons of a question, and corrections in a reply."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from handlers.actions import Action
from handlers.answers.fill import unsolved_picture
from handlers.context import Context, RefusalError
from handlers.conversation import Attachment, Prompt, Reply
from handlers.puzzles import grids
from handlers.puzzles.intake import HEAVY_TEXT, fetch
from handlers.puzzles.saved import draft, recall_grid
from handlers.translation import _, say
from readers.corrections import apply_corrections, read_corrections
from readers.errors import InputError, NotAPuzzleError
from readers.grid import read_grid, write_grid
from store.answers import SavedAnswer, View


async def misread(context: Context) -> Reply:
    saved = await recall_grid(context)
    grid = grids.grid_of(saved)
    job = partial(unsolved_picture, grid, context.platform.picture_format, labelled=True)
    return Reply(
        _(
            "This is the grid as I read it. Reply with what is wrong, row first, then column:\n"
            "hole 2,2 · open 4,5 · start 3,2 · end 1,1 · 7x6\n"
            "Or copy the grid, correct it, and send it back."
        ),
        copyable=write_grid(grid),
        picture=await context.work(job),
        follow_up=str(Action("correct", saved.code)),
        prompt=Prompt(_("Correct the grid"), "hole 2,2 start 3,2"),
    )


async def start_from(context: Context) -> Reply:
    row, column = grids.pressed_cell(context.action)
    return await amend(context, await recall_grid(context), f"start {row + 1},{column + 1}")


async def confirm(context: Context) -> Reply:
    return await amend(context, await recall_grid(context), "")


async def start_anywhere(context: Context) -> Reply:
    return await amend(context, await recall_grid(context), "", any_start=True)


async def correct(context: Context) -> Reply:
    """A reply to one of our answers: a correction, another puzzle, or just a word of thanks."""
    request = context.request
    try:
        saved = await recall_grid(context)
    except RefusalError:
        return await grids.answer_request(context, View.SOLUTION)
    if request.attachment is None and await is_correction(context, saved):
        return await amend(context, saved, request.text)
    try:
        return await grids.answer_request(context, saved.view)
    except NotAPuzzleError as error:
        if request.chat.private:
            raise
        return Reply(notice=say(error.phrase))


async def is_correction(context: Context, saved: SavedAnswer) -> bool:
    text = context.request.text
    job = partial(_is_correction, text, of_screenshot=bool(saved.screenshot))
    return len(text) <= HEAVY_TEXT and await context.work(job)


async def amend(
    context: Context, saved: SavedAnswer, correction: str, *, any_start: bool = False
) -> Reply:
    """Answer again, on the screenshot if the platform still has it, or else on the plain board."""
    if saved.screenshot:
        source = replace(
            draft(context, saved.view),
            screenshot=saved.screenshot,
            corrections=f"{saved.corrections}\n{correction}".strip(),
        )
        with suppress(RefusalError):
            data = await fetch(context, Attachment(saved.screenshot))
            if isinstance(data, bytes):
                return await grids.answer_screenshot(
                    context, data, source, confirmed=True, any_start=any_start
                )
    grid = apply_corrections(grids.grid_of(saved), read_corrections(correction))
    return await grids.answer_again(context, replace(saved, puzzle=grids.stored_form(grid)))


def _is_correction(text: str, *, of_screenshot: bool) -> bool:
    """Words about the last grid, as opposed to a grid of their own."""
    try:
        grid = read_grid(text)
    except NotAPuzzleError:
        return bool(read_corrections(text))
    except InputError:
        with suppress(InputError):
            corrections = read_corrections(text)
            return bool(corrections) and corrections.size is None and "\n" not in text
        return False
    # "7x6" describes an empty grid, but of a screenshot it is far likelier to give the size.
    return of_screenshot and "#" not in "".join(grid.rows) and bool(read_corrections(text).size)
