"""Putting a reading right: the buttons of a question, and corrections in words."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from chat import metrics
from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Attachment, Reply
from chat.intake import fetch
from chat.saved import publish, recall
from chat.translation import _
from handlers.fill.moves import unpack_cell
from handlers.fill.position import Position, position_of, with_position
from handlers.fill.show import show_unsolved
from handlers.fill.solve import answer_screenshot, fetch_screenshot, redraft, show_again
from handlers.fill.unclear import with_choices
from readers import InputError, as_caption
from readers.grid import Corrections
from readers.grid.edits import Mark
from readers.meanings import Talk, Unclear, Word
from readers.message import Meaning
from solvers.fill.grid import START, Grid
from store.saved_answer import PuzzleKind, SavedAnswer, View


async def pick(context: Context) -> Reply:
    saved, position = await recall_position(context)
    if context.action.detail >= len(position.choices):
        raise RefusalError(_("That button does not belong to this answer."))
    return await answer_instead(context, saved, position.picked(context.action.detail))


async def yes_or_no(context: Context) -> Reply:
    saved, position = await recall_position(context)
    if not (doubt := position.doubt):
        raise RefusalError(_("That button does not belong to this answer."))
    left = doubt.yes if context.action.detail else doubt.no
    return await answer_instead(context, saved, position.narrowed_to(left))


async def in_words(context: Context, saved: SavedAnswer, said: Talk) -> Reply | None:
    """As the buttons of a question do, if what was `said` answers it."""
    position = position_of(saved)
    if doubt := position.doubt:
        left = {Word.YES: doubt.yes, Word.COMPLAINT: doubt.no}.get(said.word) if said.word else None
    else:
        choice = 1 if said.word is Word.YES and len(position.choices) == 1 else said.number
        left = position.choices[choice - 1 : choice] if choice else None
    return await answer_instead(context, saved, position.narrowed_to(left)) if left else None


async def start_from(context: Context) -> Reply:
    saved, position = await recall_position(context)
    corrections = Corrections((Mark(unpack_cell(context.action.detail), START),))
    return await answer_instead(context, saved, position.corrected(corrections))


async def confirm(context: Context) -> Reply:
    saved, position = await recall_position(context)
    return await answer_instead(context, saved, position.corrected(Corrections()))


async def start_anywhere(context: Context) -> Reply:
    saved, position = await recall_position(context)
    return await answer_instead(context, saved, position.settled_as(position.grid))


async def amend(context: Context, saved: SavedAnswer, meaning: Meaning) -> Reply:
    """Apply corrections in words. Only another size has the screenshot read again."""
    corrections, unclear = as_caption(meaning)
    position, fresh = position_of(saved), redraft(context, saved)
    if corrections.wish:
        fresh = replace(fresh, view=View.HINT if corrections.wish.is_hint else View.SOLUTION)
    size = position.grid.height, position.grid.width
    if fresh.screenshot and corrections.size not in (None, size):
        file = Attachment(fresh.screenshot)
        if isinstance(data := await fetch(context, file), bytes):
            count_correction(saved)
            wants_hint = fresh.view is View.HINT
            return await answer_screenshot(context, file, data, meaning, wants_hint=wants_hint)
    corrected = position.corrected(corrections)
    if corrected.grid != position.grid:
        count_correction(saved)
    if unclear and unclear.readings[1:] and corrected.is_settled:
        corrected = with_choices(corrected, _rival_grids(position, unclear))
    fresh = with_position(fresh, corrected)
    if unclear is None:
        return await show_again(context, fresh)
    screenshot, extension = await fetch_screenshot(context, fresh), context.platform.picture_format
    job = partial(show_unsolved, fresh, unclear, extension, screenshot)
    return await publish(context, await context.work(job))


def _rival_grids(position: Position, unclear: Unclear[object]) -> Iterator[Grid]:
    for reading in unclear.readings:
        if isinstance(reading.value, Corrections):
            with suppress(InputError):
                yield position.corrected(reading.value).grid


def with_other_ways(refusal: Reply, saved: SavedAnswer) -> Reply:
    """A correction that could not be made may be tried again, or made by tapping."""
    by_taps = Action("misread", saved.code).button(_("Correct it by tapping"))
    return replace(refusal, buttons=((by_taps,),), follow_up=str(Action("asked", saved.code)))


def count_correction(saved: SavedAnswer) -> None:
    if saved.screenshot:
        metrics.SCREENSHOTS.labels("corrected").inc()


async def recall_position(context: Context) -> tuple[SavedAnswer, Position]:
    saved = await recall(context, PuzzleKind.FILL)
    return saved, position_of(saved)


async def answer_instead(context: Context, saved: SavedAnswer, position: Position) -> Reply:
    return await show_again(context, with_position(redraft(context, saved), position))
