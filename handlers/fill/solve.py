"""Answering a level that was typed or photographed, and the buttons that show more of an answer."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from chat import daily_secret, metrics
from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Attachment, Button, Prompt, Reply
from chat.intake import fetch, is_huge
from chat.kinds import Shown
from chat.saved import ANYONE, draft, in_place, is_senders, is_spoiler, publish, recall, save
from chat.translation import _, say
from handlers.fill import hints_first
from handlers.fill.answer import hint_length
from handlers.fill.position import Position, position_of
from handlers.fill.show import read_anyway, show, show_screenshot, show_typed, write_out
from handlers.fill.unclear import VIEWS
from readers import as_caption
from readers.errors import InputError, OtherGameError
from readers.grid import Corrections, TypedLevel
from readers.grid.reading import FaultyLevelError
from readers.meanings import Unclear, Wish, Word
from readers.message import Meaning
from solvers.fill.stored_path import read_path
from store import answers
from store.saved_answer import PuzzleKind, SavedAnswer, View

EXAMPLE = "S....\n.#...\n....."
_REMEMBERED_ANSWERS = 30
_LONGEST_REMEMBERED = 4000
"""In characters. No screenshot shows a larger level."""

Instead = Callable[[Position | None], Awaitable[Reply | None]]
"""Given what was read, if anything was, it may give a reply in place of the answer."""


async def answer(
    context: Context, level: TypedLevel | Unclear[TypedLevel], *, wants_hint: bool = False
) -> Reply:
    best = level.readings[0].value if isinstance(level, Unclear) else level
    blank = draft(context, await _view(context, best.wish, wants_hint=wants_hint))
    job = partial(show_typed, blank, level, context.platform.picture_format)
    return await _publish(context, await context.work(job))


async def answer_screenshot(
    context: Context,
    file: Attachment,
    data: bytes,
    caption: Meaning,
    *,
    wants_hint: bool = False,
    instead: Instead | None = None,
) -> Reply:
    corrections, unclear = as_caption(caption)
    view = await _view(context, corrections.wish, wants_hint=wants_hint)
    blank, extension = (
        replace(draft(context, view), screenshot=file.ref),
        context.platform.picture_format,
    )
    earlier = await _recent_levels(context, blank)
    job = partial(show_screenshot, blank, data, corrections, unclear, extension, earlier=earlier)
    try:
        shown = await context.work(job, heavy=is_huge(data))
    except InputError as error:
        metrics.SCREENSHOTS.labels("declined").inc()
        if instead and (reply := await instead(None)):
            return reply
        if isinstance(error, OtherGameError):
            unspoilt = replace(blank, view=View.HINT) if unclear else blank
            return await _decline(context, error, unspoilt, data, corrections)
        raise FaultyLevelError(error.phrase, wants_hint=view is View.HINT) from error
    position = position_of(shown.saved)
    metrics.SCREENSHOTS.labels("read" if position.is_settled else "asked").inc()
    return (await instead(position) if instead else None) or await _publish(context, shown)


async def _recent_levels(context: Context, blank: SavedAnswer) -> list[SavedAnswer]:
    """The last word on each of the sender's latest levels, so none that they have corrected."""
    if blank.user_id == ANYONE:
        return []
    owner = blank.platform, blank.user_id
    latest: dict[str, SavedAnswer] = {}
    for saved in await context.database.run(answers.recent, *owner, _REMEMBERED_ANSWERS):
        if saved.kind is PuzzleKind.FILL and len(saved.puzzle) <= _LONGEST_REMEMBERED:
            latest.setdefault(saved.screenshot or saved.puzzle, saved)
    return list(latest.values())


async def _decline(
    context: Context, error: OtherGameError, blank: SavedAnswer, data: bytes, caption: Corrections
) -> Reply:
    """With a button for the sender who knows better."""
    wants_hint = blank.view is View.HINT
    try:
        saved = await context.work(partial(read_anyway, blank, data, caption), heavy=is_huge(data))
    except InputError:
        raise FaultyLevelError(error.phrase, wants_hint=wants_hint) from error
    await save(context, saved)
    insist = Action("goon", saved.code, detail=VIEWS.index(saved.view))
    return Reply(
        say(error.phrase),
        buttons=((insist.button(_("It is a one-line puzzle")),),),
        follow_up=str(Action("hint" if wants_hint else "solve")),
        private=True,
    )


def ask_for_puzzle(*, wants_hint: bool) -> Reply:
    return Reply(
        _(
            "Reply with a screenshot of the level. Or type it like this, with S for the start, "
            ". for a cell and # for a hole:"
        ),
        copyable=EXAMPLE,
        follow_up=str(Action("hint" if wants_hint else "solve")),
        prompt=Prompt(_("Your puzzle"), EXAMPLE, takes_picture=True),
    )


async def go_on(context: Context) -> Reply:
    """Hint or Solution, for a level that was shown unsolved or was taken for another game."""
    saved = await recall(context, PuzzleKind.FILL)
    view = VIEWS[context.action.detail % len(VIEWS)]
    return await show_again(context, replace(redraft(context, saved), view=view))


async def more(context: Context) -> Reply:
    saved = await recall(context, PuzzleKind.FILL)
    return in_place(await _extend(context, saved, context.action.detail))


def has_more(saved: SavedAnswer, word: Word | None) -> bool:
    """Whether "more" or "yes" is an answer to it: to a hint, or to "Shall I go on?"."""
    is_more = word in (Word.MORE, Word.ANOTHER) or (word is Word.YES and not saved.path)
    return saved.view is View.HINT and is_more


async def show_more(context: Context, saved: SavedAnswer, *, whole: bool) -> Reply:
    """As More and Show all do, when asked in words. If it was no hint, the first hint."""
    if whole and not saved.path:
        return await show_again(context, replace(redraft(context, saved), view=View.SOLUTION))
    moves = len(read_path(saved.path)) if whole else _next_hint_moves(saved)
    return await _extend(context, saved, moves)


def ways_to_help(saved: SavedAnswer) -> tuple[Button, Button]:
    return (
        Action("more", saved.code, detail=_next_hint_moves(saved)).button(_("Hint")),
        Action("goon", saved.code, detail=VIEWS.index(View.SOLUTION)).button(_("Solution")),
    )


def _next_hint_moves(saved: SavedAnswer) -> int:
    path = read_path(saved.path)
    return saved.hint_moves + hint_length(path) if path and saved.view is View.HINT else 0


async def _extend(context: Context, saved: SavedAnswer, moves: int) -> Reply:
    if not is_senders(context, saved):
        raise RefusalError(_("Only the one who asked for this hint can reveal more of it."))
    further = replace(redraft(context, saved), view=View.HINT, hint_moves=moves)
    return await show_again(context, further)


async def as_text(context: Context) -> Reply:
    saved = await recall(context, PuzzleKind.FILL)
    if saved.view is View.CHALLENGE or not saved.path:
        raise RefusalError(_("That button does not belong to this answer."))
    text, moves, steps = await context.work(partial(write_out, saved))
    reply = Reply(f"{text}\n{moves}".strip(), copyable=steps)
    if kept := await daily_secret.unseen_by_group(context, saved, reply):
        return kept
    if is_spoiler(context, saved):
        return Reply(text, copyable=f"{moves}\n\n{steps}", spoiler=True)
    return reply


def redraft(context: Context, saved: SavedAnswer) -> SavedAnswer:
    """A new answer to the same puzzle: still a hint if it was one, and on one's own screenshot."""
    view = View.HINT if saved.view is View.HINT else View.SOLUTION
    screenshot = saved.screenshot if is_senders(context, saved) else ""
    return replace(draft(context, view, saved), screenshot=screenshot)


async def show_again(context: Context, saved: SavedAnswer) -> Reply:
    screenshot = await fetch_screenshot(context, saved)
    job = partial(show, saved, context.platform.picture_format, screenshot)
    return await publish(context, await context.work(job, heavy=is_huge(screenshot or b"")))


async def fetch_screenshot(context: Context, saved: SavedAnswer) -> bytes | None:
    """The picture to draw on, if it can still be had and we know where its board lies."""
    if saved.screenshot and position_of(saved).board_box:
        with suppress(RefusalError):
            data = await fetch(context, Attachment(saved.screenshot))
            return data if isinstance(data, bytes) else None
    return None


def needs_no_command(context: Context) -> bool:
    return context.request.chat.private and context.platform.hears_bare_messages


async def _view(context: Context, wish: Wish | None, *, wants_hint: bool) -> View:
    """Words beside the puzzle overrule a standing choice, though nothing makes /hint a spoiler."""
    command = context.request.command
    if wish and wish.lasts:
        await hints_first.choose(context, wanted=wish.is_hint)
    if wish and command != "hint":
        return View.HINT if wish.is_hint else View.SOLUTION
    # Where a puzzle needs no command, to type /solve is to ask for the whole answer.
    insists = context.request.button or (command and needs_no_command(context))
    is_hint = wants_hint or (not insists and await hints_first.is_wanted(context))
    return View.HINT if is_hint else View.SOLUTION


async def _publish(context: Context, shown: Shown) -> Reply:
    if shown.saved.view is View.HINT and shown.saved.path:
        *rows, last_row = shown.buttons
        offer = hints_first.switch(is_on=await hints_first.is_wanted(context))
        shown = replace(shown, buttons=(*rows, (offer,), last_row))
    return await publish(context, shown)
