"""/leave: give up a seat, and pass the turn on."""

from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.translation import _
from handlers.game.table import Table, at_table, live_table
from solvers.snakes.game import EventKind


@at_table
async def leave(context: Context, table: Table | None) -> Reply:
    table = live_table(context, table)
    if context.request.user.anonymous:
        raise RefusalError(
            _("I cannot tell anonymous admins apart. Send this under your own name.")
        )
    if table.sender is None or table.sender not in table.game.playing:
        raise RefusalError(_("You are not in this game."))
    table.add(EventKind.LEFT, table.sender)
    return await table.commit()
