"""/hint: only the first few moves, and more on request."""

from dataclasses import replace

from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.saved import is_senders, recall_grid
from chat.translation import _
from handlers.fill.replies import answer_again
from handlers.fill.solve import solve_as
from store.answers import View


async def hint(context: Context) -> Reply:
    return await solve_as(context, View.HINT)


async def more(context: Context) -> Reply:
    saved = await recall_grid(context)
    if not is_senders(context, saved):
        raise RefusalError(_("Only the one who asked for this hint can reveal more of it."))
    further = replace(saved, view=View.HINT, number=context.action.detail)
    return replace(await answer_again(context, further), in_place=True)
