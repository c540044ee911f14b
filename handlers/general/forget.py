"""/forget: delete what is stored about the sender."""

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.translation import _
from handlers.game.leave import forget_player
from handlers.play.progress import refresh
from store import chats, posts, retention
from store.levels import DAY


async def forget(context: Context) -> Reply:
    """With any words after it, such as "what does this do?", it only offers."""
    user = context.request.user
    if context.request.text.strip():
        return _offer(context)
    if user.anonymous:
        raise RefusalError(_("I cannot tell who you are here. Send this in a private chat."))
    listing = await context.database.run(
        posts.listing, context.platform.name, user.id, None, since=context.now() - DAY
    )
    await forget_player(context)
    await context.database.run(retention.forget, context.platform.name, user.id)
    if (chat := context.request.chat).private:
        # On Discord, direct messages have an id that is not their user's.
        await context.database.run(chats.forget, context.platform.name, chat.id)
    await refresh(context, listing)
    text = _(
        "Done. Your answers, puzzles, streak and settings are deleted, and your name is gone "
        "from all games and results."
    )
    return Reply(text, private=True)


def _offer(context: Context) -> Reply:
    text = _(
        "I keep your answers, puzzles, streak, settings and games, and never your pictures. "
        "Deleting them cannot be undone."
    )
    if not context.request.chat.private:
        # Whoever pressed a button here would lose their own.
        how = _("To delete them, send {forget} with nothing after it.")
        return Reply(f"{text}\n{how.format(forget=context.spell('forget'))}", private=True)
    return Reply(text, buttons=((Action("forget").button(_("Delete them all")),),), private=True)
