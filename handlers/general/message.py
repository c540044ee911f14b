"""What is not a command that we know: a bare message in a private chat, or a slip."""

from contextlib import suppress

from chat.context import Context
from chat.conversation import Reply
from chat.translation import _
from handlers.fill import correct, solve
from handlers.fill.intent import Intent
from readers.errors import NotAPuzzleError
from store import answers
from store.saved_answer import PuzzleKind

CORRECTABLE_SECONDS = 60 * 60


async def bare(context: Context) -> Reply:
    """A puzzle needs no command, and a correction need not be sent as a reply."""
    request = context.request
    if request.attachment:
        return await solve.solve(context)
    intent = await correct.read_intent(context)
    if intent in (Intent.CELLS, Intent.SIZE):
        last = await context.database.run(
            answers.last_in_chat,
            context.platform.name,
            request.chat.id,
            request.user.id,
            since=context.now() - CORRECTABLE_SECONDS,
            other_than=request.message_id,
        )
        if last and last.kind is PuzzleKind.FILL and (intent is Intent.CELLS or last.screenshot):
            return await correct.amend(context, last, request.text)
    if intent is not Intent.SMALL_TALK:
        with suppress(NotAPuzzleError):
            return await solve.solve(context)
    text = _(
        "Send me a screenshot of a level, or type one as below. "
        "For Snakes and Ladders, use {snakes}. {help} shows the rest."
    ).format(snakes=context.spell("snakes"), help=context.spell("help"))
    return Reply(text, copyable=solve.EXAMPLE)


async def unknown_command(context: Context) -> Reply:
    # In a group it was probably meant for another bot.
    if not context.request.chat.private:
        return Reply()
    text = _("I do not know that command. {help} shows what I can do.")
    return Reply(text.format(help=context.spell("help")), private=True)


async def unknown_button(context: Context) -> Reply:
    return Reply(notice=_("I do not know that button."))
