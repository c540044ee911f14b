"""/forget: delete what is stored about the sender."""

from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.translation import _
from store import retention


async def forget(context: Context) -> Reply:
    user = context.request.user
    if user.anonymous:
        raise RefusalError(_("I cannot tell who you are here. Send this in a private chat."))
    still_playing = await context.database.run(retention.forget, context.platform.name, user.id)
    lines = [
        _("Done. Your answers and settings are deleted, and your name is gone from past games.")
    ]
    if still_playing:
        lines.append(_("A game in progress still has your name. Ask me again once it is over."))
    return Reply("\n".join(lines), private=True)
