"""/hint: only the first few moves, and more on request."""

from dataclasses import replace

from handlers.context import Context, RefusalError
from handlers.conversation import Reply
from handlers.puzzles.grids import answer_again
from handlers.puzzles.saved import is_senders, recall_grid
from handlers.solve import solve_as
from handlers.translation import _
from store.answers import View


async def hint(context: Context) -> Reply:
    return await solve_as(context, View.HINT)


async def more(context: Context) -> Reply:
    saved = await recall_grid(context)
    if not is_senders(context, saved):
        raise RefusalError(_("Only the one who asked for this hint can reveal more of it."))
    further = replace(saved, view=View.HINT, number=context.action.number)
    return replace(await answer_again(context, further), in_place=True)
