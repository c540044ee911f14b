"""/solve and /hint, and the buttons that show more of an answer."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Attachment, Prompt, Reply
from chat.intake import fetch, given_input
from chat.kinds import Shown
from chat.saved import ask_which, draft, is_senders, publish, recall
from chat.translation import _, say
from chat.weight import HEAVY_PICTURE_BYTES, HEAVY_TEXT
from handlers.fill.intent import is_whole_grid
from handlers.fill.kind import FILL
from handlers.fill.moves import describe_moves, read_path
from handlers.fill.position import position_of
from handlers.fill.show import show, show_screenshot, show_typed
from readers.errors import AmbiguousInputError, InputError, NotAPuzzleError
from readers.grid import write_steps
from store.saved_answer import PuzzleKind, SavedAnswer, View

EXAMPLE = "S....\n.#...\n....."


async def solve(context: Context) -> Reply:
    return await solve_as(context, View.SOLUTION)


async def hint(context: Context) -> Reply:
    return await solve_as(context, View.HINT)


async def solve_as(context: Context, view: View) -> Reply:
    request = context.request
    text, file = given_input(request)
    if file is None and not text.strip():
        return _ask_for_puzzle(view)
    try:
        return await publish(context, await _answer(context, draft(context, view), text, file))
    except AmbiguousInputError as error:
        return await ask_which(context, error, FILL, view)
    except InputError as error:
        is_small_talk = isinstance(error, NotAPuzzleError) and file is None
        needs_no_command = request.chat.private and context.platform.hears_bare_messages
        if is_small_talk or (needs_no_command and view is View.SOLUTION):
            raise
        # So that the next try, sent as a reply, is still taken for the same command.
        return Reply(say(error.phrase), private=True, follow_up=_follow_up(view))


async def more(context: Context) -> Reply:
    saved = await recall(context, PuzzleKind.FILL)
    if not is_senders(context, saved):
        raise RefusalError(_("Only the one who asked for this hint can reveal more of it."))
    further = replace(redraft(context, saved), view=View.HINT, hint_moves=context.action.detail)
    return replace(await show_again(context, further), in_place=True)


async def as_text(context: Context) -> Reply:
    saved = await recall(context, PuzzleKind.FILL)
    if saved.view is View.CHALLENGE or not saved.path:
        raise RefusalError(_("That button does not belong to this answer."))
    path = read_path(saved.path)
    shown = path[: saved.hint_moves + 1] if saved.view is View.HINT else path
    return Reply(
        "\n".join((describe_moves(shown), _("Visit the cells in this order:"))).strip(),
        copyable=write_steps(position_of(saved).grid, shown),
    )


def redraft(context: Context, saved: SavedAnswer) -> SavedAnswer:
    """A new answer to the same puzzle: still a hint if it was one, and on one's own screenshot."""
    view = View.HINT if saved.view is View.HINT else View.SOLUTION
    screenshot = saved.screenshot if is_senders(context, saved) else ""
    return replace(draft(context, view, saved), screenshot=screenshot)


async def show_again(context: Context, saved: SavedAnswer) -> Reply:
    screenshot = await fetch_screenshot(context, saved)
    job = partial(show, saved, context.platform.picture_format, screenshot)
    return await publish(context, await context.work(job))


async def fetch_screenshot(context: Context, saved: SavedAnswer) -> bytes | None:
    """The picture to draw on, if it can still be had and we know where its board lies."""
    if saved.screenshot and position_of(saved).board_box:
        with suppress(RefusalError):
            data = await fetch(context, Attachment(saved.screenshot))
            return data if isinstance(data, bytes) else None
    return None


async def _answer(
    context: Context, blank: SavedAnswer, text: str, file: Attachment | None
) -> Shown:
    """Answer a screenshot or a text file with its caption, or else the text."""
    extension = context.platform.picture_format
    if file is None or (text and await context.work(partial(is_whole_grid, text))):
        job = partial(show_typed, blank, text, "", extension)
        return await context.work(job, heavy=len(text) > HEAVY_TEXT)
    contents = await fetch(context, file)
    if isinstance(contents, str):
        job = partial(show_typed, blank, contents, text, extension)
        return await context.work(job, heavy=len(contents) > HEAVY_TEXT)
    job = partial(show_screenshot, replace(blank, screenshot=file.ref), contents, text, extension)
    return await context.work(job, heavy=len(contents) > HEAVY_PICTURE_BYTES)


def _ask_for_puzzle(view: View) -> Reply:
    return Reply(
        _("Reply with a screenshot of the level, or type it: S start, . open, # hole. Like this:"),
        copyable=EXAMPLE,
        follow_up=_follow_up(view),
        prompt=Prompt(_("Your puzzle"), EXAMPLE, takes_picture=True),
    )


def _follow_up(view: View) -> str:
    return str(Action("hint" if view is View.HINT else "solve"))
