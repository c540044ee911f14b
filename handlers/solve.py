"""/solve: the path through a fill puzzle, or the reason why there is none."""

from handlers import share
from handlers.actions import Action
from handlers.answers.moves import read_path
from handlers.codes import read_code
from handlers.context import Context, RefusalError
from handlers.conversation import Prompt, Reply
from handlers.puzzles.grids import answer_request, grid_of
from handlers.puzzles.saved import recall
from handlers.translation import _
from readers.grid import write_steps
from store.answers import View

EXAMPLE = "S....\n.#...\n....."


async def solve(context: Context) -> Reply:
    return await solve_as(context, View.SOLUTION)


async def solve_as(context: Context, view: View) -> Reply:
    request = context.request
    if request.attachment is None and not request.text.strip():
        return _ask_for_puzzle(view)
    if request.attachment is None and read_code(request.text):
        return await share.open_code(context, as_hint=view is View.HINT)
    return await answer_request(context, view)


async def as_text(context: Context) -> Reply:
    saved = await recall(context)
    if saved.view is not View.SOLUTION or not saved.path:
        raise RefusalError(_("That button does not belong to this answer."))
    steps = write_steps(grid_of(saved), read_path(saved.path))
    return Reply(_("Visit the cells in this order:"), copyable=steps)


def _ask_for_puzzle(view: View) -> Reply:
    return Reply(
        _("Reply with a screenshot of the level, or type it: S start, . open, # hole. Like this:"),
        copyable=EXAMPLE,
        follow_up=str(Action("hint" if view is View.HINT else "solve")),
        prompt=Prompt(_("Your puzzle"), EXAMPLE, takes_picture=True),
    )
