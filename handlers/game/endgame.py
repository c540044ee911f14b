"""/endgame: for the starter or an admin, and for anyone once the game is abandoned."""

from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.translation import _
from handlers.game.table import Table, at_table, live_table
from solvers.snakes.game import EventKind


@at_table
async def endgame(context: Context, table: Table | None) -> Reply:
    table = live_table(context, table)
    await check_may_end(table)
    table.add(EventKind.ENDED)
    return await table.commit()


async def check_may_end(table: Table) -> None:
    if await table.sender_may_end():
        return
    if table.saved.setup.clock:
        raise RefusalError(
            _("Ask an admin or whoever started it. Anyone can end it after 10 quiet minutes.")
        )
    raise RefusalError(
        _("Ask an admin or whoever started it. Anyone can end it after a quiet day.")
    )
