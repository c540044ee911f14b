"""Putting a reading right: the buttons of a question, and corrections in words."""

from contextlib import suppress
from functools import partial

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Attachment, Prompt, Reply
from chat.intake import fetch
from chat.saved import publish, recall
from chat.translation import _
from chat.weight import HEAVY_TEXT
from handlers.fill.canvas import Canvas
from handlers.fill.intent import Intent, intent_of
from handlers.fill.moves import unpack_cell
from handlers.fill.position import Position, position_of, with_position
from handlers.fill.show import show_screenshot
from handlers.fill.solve import redraft, show_again, solve_as
from readers.corrections import Corrections, read_corrections
from readers.grid import write_grid
from store.saved_answer import PuzzleKind, SavedAnswer, View


async def misread(context: Context) -> Reply:
    saved = await recall(context, PuzzleKind.FILL)
    canvas = Canvas(position_of(saved), context.platform.picture_format)
    text = _(
        "This is the grid as I read it. Reply with what is wrong, row first, then column:\n"
        "hole 2,2 · open 4,5 · start 3,2 · end 1,1 · 7x6\n"
        "Or copy the grid, correct it, and send it back."
    )
    return Reply(
        text,
        copyable=write_grid(canvas.position.grid),
        picture=await context.work(partial(canvas.picture, text, labelled=True)),
        follow_up=str(Action("asked", saved.code)),
        prompt=Prompt(_("Correct the grid"), _("hole 2,2 start 3,2")),
    )


async def pick(context: Context) -> Reply:
    saved, position = await recall_position(context)
    if context.action.detail >= len(position.choices):
        raise RefusalError(_("That button does not belong to this answer."))
    chosen = position.choices[context.action.detail]
    return await answer_instead(context, saved, position.settled_as(chosen))


async def start_from(context: Context) -> Reply:
    saved, position = await recall_position(context)
    corrections = Corrections(start=unpack_cell(context.action.detail))
    return await answer_instead(context, saved, position.corrected(corrections))


async def confirm(context: Context) -> Reply:
    saved, position = await recall_position(context)
    return await answer_instead(context, saved, position.corrected(Corrections()))


async def start_anywhere(context: Context) -> Reply:
    saved, position = await recall_position(context)
    return await answer_instead(context, saved, position.settled_as(position.grid))


async def correct(context: Context) -> Reply:
    """A reply to one of our answers: a correction, another puzzle, or just a word of thanks."""
    intent = await read_intent(context)
    was_asked = context.action.verb == "asked"
    if intent is Intent.NEW_PUZZLE:
        with suppress(RefusalError):
            saved = await recall(context, PuzzleKind.FILL)
            return await solve_as(context, redraft(context, saved).view)
        return await solve_as(context, View.SOLUTION)
    if intent is Intent.SMALL_TALK or (
        intent is Intent.UNCLEAR and not (was_asked or context.request.chat.private)
    ):
        advice = _("To correct the grid, write like this: hole 2,2 open 4,5 start 3,2")
        if was_asked:
            return Reply(advice, private=True, follow_up=context.request.answering)
        return Reply(notice=advice)
    saved = await recall(context, PuzzleKind.FILL)
    if intent in (Intent.SIZE, Intent.SIZE_AND_CELLS) and not saved.screenshot:
        return await solve_as(context, redraft(context, saved).view)
    return await amend(context, saved, context.request.text)


async def read_intent(context: Context) -> Intent:
    request = context.request
    if request.attachment or len(request.text) > HEAVY_TEXT:
        return Intent.NEW_PUZZLE
    return await context.work(partial(intent_of, request.text))


async def amend(context: Context, saved: SavedAnswer, text: str) -> Reply:
    """Apply a correction in words. Only another size has the screenshot read again."""
    position, corrections = position_of(saved), await context.work(partial(read_corrections, text))
    fresh = redraft(context, saved)
    if fresh.screenshot and corrections.size not in (
        None,
        (position.grid.height, position.grid.width),
    ):
        data = await fetch(context, Attachment(fresh.screenshot))
        if isinstance(data, bytes):
            job = partial(show_screenshot, fresh, data, text, context.platform.picture_format)
            return await publish(context, await context.work(job))
    return await answer_instead(context, saved, position.corrected(corrections))


async def recall_position(context: Context) -> tuple[SavedAnswer, Position]:
    saved = await recall(context, PuzzleKind.FILL)
    return saved, position_of(saved)


async def answer_instead(context: Context, saved: SavedAnswer, position: Position) -> Reply:
    return await show_again(context, with_position(redraft(context, saved), position))
