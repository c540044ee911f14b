"""What we cannot act on, and backing out of a question."""

from difflib import get_close_matches

from chat.context import Context
from chat.conversation import Reply
from chat.translation import _
from handlers.general.scene import Scene, with_play
from handlers.menu import menu


async def unknown_command(context: Context) -> Reply:
    request = context.request
    # In a group it was probably meant for another bot.
    if not (request.chat.private or request.names_the_bot):
        return Reply()
    if close := get_close_matches(request.command, [entry.name for entry in menu()], n=1):
        text = _("I do not know that command. Did you mean {command}?")
        return Reply(text.format(command=context.spell(close[0])), private=True)
    text = _("I do not know that command. {help} shows what I can do.")
    return Reply(text.format(help=context.spell("help")), private=True)


async def unknown_button(context: Context) -> Reply:
    return Reply(notice=_("I do not know that button."))


async def unreadable(context: Context) -> Reply:
    return Reply(_("I can only read text and pictures. For a level, send me a screenshot."))


async def cancel(context: Context) -> Reply:
    """Any command makes the adapter stop waiting for an answer. No game or level is touched."""
    scene = await with_play(context, Scene())
    if scene.is_in_game:
        text = _("Your game goes on. {endgame} ends it.")
        return Reply(text.format(endgame=context.spell("endgame")), private=True)
    if scene.is_at_play:
        return Reply(_("Your level is as you left it. Undo takes back a move."), private=True)
    return Reply(_("OK, never mind. Send me a level whenever you like."), private=True)
