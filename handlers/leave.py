"""/leave: give up a seat, and pass the turn on."""

from handlers.context import Context, RefusalError
from handlers.conversation import Reply
from handlers.game.table import Table, at_table, live_table
from handlers.translation import _
from solvers.snakes.game import Kind


@at_table
async def leave(context: Context, table: Table | None) -> Reply:
    table = live_table(context, table)
    if context.request.user.anonymous:
        raise RefusalError(
            _("I cannot tell anonymous admins apart. Send this under your own name.")
        )
    if table.sender is None or table.sender not in table.game.playing:
        raise RefusalError(_("You are not in this game."))
    table.add(Kind.LEFT, table.sender)
    return await table.commit()
