"""/solve: the path through a fill puzzle, or the reason why there is none."""

from chat.actions import Action
from chat.codes import read_code
from chat.context import Context, RefusalError
from chat.conversation import Prompt, Reply
from chat.intake import given_input
from chat.saved import recall
from chat.translation import _, say
from handlers.fill.moves import read_path
from handlers.fill.replies import answer_input, grid_of
from handlers.sharing import share
from readers.errors import InputError, NotAPuzzleError
from readers.grid import write_steps
from store.answers import View

EXAMPLE = "S....\n.#...\n....."


async def solve(context: Context) -> Reply:
    return await solve_as(context, View.SOLUTION)


async def solve_as(context: Context, view: View) -> Reply:
    request = context.request
    text, file = given_input(request)
    if file is None and not text.strip():
        return _ask_for_puzzle(view)
    if file is None and read_code(text):
        return await share.open_code(context, text, as_hint=view is View.HINT)
    try:
        return await answer_input(context, text, file, view)
    except InputError as error:
        is_small_talk = isinstance(error, NotAPuzzleError) and file is None
        needs_no_command = request.chat.private and context.platform.hears_bare_messages
        if is_small_talk or (needs_no_command and view is View.SOLUTION):
            raise
        # So that the next try, sent as a reply, is still taken for the same command.
        return Reply(say(error.phrase), private=True, follow_up=_follow_up(view))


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
        follow_up=_follow_up(view),
        prompt=Prompt(_("Your puzzle"), EXAMPLE, takes_picture=True),
    )


def _follow_up(view: View) -> str:
    return str(Action("hint" if view is View.HINT else "solve"))
