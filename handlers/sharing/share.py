"""Opening an answer by its code, and the Share button."""

from dataclasses import replace
from functools import partial, wraps

from chat.codes import read_code
from chat.context import Context, Handler
from chat.conversation import Reply
from chat.intake import given_input
from chat.saved import draft, find_by_code, publish, recall
from chat.translation import _
from handlers.play.post import PLAY_SUFFIX, follow_link
from handlers.sharing.challenge import REVEALED, TRY_SUFFIX, help_with, open_challenge
from handlers.sharing.kinds import KINDS
from store.saved_answer import PuzzleKind, SavedAnswer, View


def or_code(handler: Handler, view: View | None = None) -> Handler:
    """Let a command take a share code in place of a puzzle, and show a grid's in this `view`."""

    @wraps(handler)
    async def either(context: Context) -> Reply:
        text, file = given_input(context.request)
        if file is None and read_code(text):
            is_hint = context.action.verb == "hint"
            return await open_code(context, text, View.HINT if is_hint else view)
        return await handler(context)

    return either


async def open_code(context: Context, text: str, view: View | None = None) -> Reply:
    code, suffix = read_code(text) or ("", "")
    if suffix == PLAY_SUFFIX and (reply := await follow_link(context, code)):
        return reply
    saved = await find_by_code(context, text)
    wanted = view or suffix
    if wanted == TRY_SUFFIX and saved.kind is PuzzleKind.FILL and context.request.chat.private:
        return await open_challenge(context, saved)
    if saved.view is View.CHALLENGE and wanted in REVEALED:
        return await help_with(context, saved, View(wanted))
    if saved.kind is PuzzleKind.FILL and wanted in REVEALED:
        saved = replace(saved, view=View(wanted), hint_moves=0)
    return await _show_copy(context, saved)


async def choose(context: Context) -> Reply:
    return await _show_copy(context, await recall(context))


async def share(context: Context) -> Reply:
    saved = await recall(context)
    if saved.screenshot and context.platform.shares_inline:
        redrawn = await _show_copy(context, saved)
        remark = _("Redrawn, so that your screenshot stays private. Press Share to send it on.")
        return replace(redrawn, text=f"{redrawn.text}\n{remark}")
    if link := context.platform.link(saved.code):
        return Reply(_("Anyone who opens this link gets the picture:\n{link}").format(link=link))
    command = context.spell(KINDS[saved.kind].command, saved.code)
    text = _("Send this in any chat where I am, and I will show the picture there:")
    return Reply(text, copyable=command, private=True)


async def _show_copy(context: Context, saved: SavedAnswer) -> Reply:
    """The same answer as this user's own, and never on a screenshot."""
    if saved.view is View.CHALLENGE:
        return await open_challenge(context, saved)
    copy = replace(draft(context, saved.view, saved), hint_moves=saved.hint_moves, seed=saved.seed)
    job = partial(KINDS[saved.kind].show, copy, context.platform.picture_format)
    return await publish(context, await context.work(job))
