"""Putting a reading right: "Misread?", the buttons of a question, and corrections in words."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Attachment, Prompt, Reply
from chat.intake import fetch
from chat.saved import draft, is_senders, recall_grid
from chat.translation import _
from chat.weight import HEAVY_TEXT
from handlers.fill import replies as grids
from handlers.fill.answer import unsolved_picture
from handlers.fill.intent import Intent, intent_of
from handlers.fill.solve import solve_as
from readers.corrections import apply_corrections, read_corrections
from readers.grid import write_grid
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
        follow_up=str(Action("asked", saved.code)),
        prompt=Prompt(_("Correct the grid"), _("hole 2,2 start 3,2")),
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
    intent = await read_intent(context)
    was_asked = context.action.verb == "asked"
    if intent is Intent.NEW_PUZZLE:
        with suppress(RefusalError):
            return await solve_as(context, grids.asked_view(await recall_grid(context)))
        return await solve_as(context, View.SOLUTION)
    if intent is Intent.SMALL_TALK or (
        intent is Intent.UNCLEAR and not (was_asked or context.request.chat.private)
    ):
        advice = _("To correct the grid, write like this: hole 2,2 open 4,5 start 3,2")
        if was_asked:
            return Reply(advice, private=True, follow_up=context.request.answering)
        return Reply(notice=advice)
    saved = await recall_grid(context)
    if intent in (Intent.SIZE, Intent.SIZE_AND_CELLS) and not saved.screenshot:
        return await solve_as(context, grids.asked_view(saved))
    return await amend(context, saved, context.request.text)


async def read_intent(context: Context) -> Intent:
    request = context.request
    if request.attachment or len(request.text) > HEAVY_TEXT:
        return Intent.NEW_PUZZLE
    return await context.work(partial(intent_of, request.text))


async def amend(
    context: Context, saved: SavedAnswer, correction: str, *, any_start: bool = False
) -> Reply:
    """Answer again: on the screenshot if it is the sender's and can be had, or else plainly."""
    if saved.screenshot and is_senders(context, saved):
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
