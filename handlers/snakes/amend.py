"""Messages with no command that change the board just answered, or come with a photo of one."""

from contextlib import suppress
from functools import partial

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.saved import ask_which, last_answer, recall
from chat.translation import _, say
from handlers.snakes.commands import answer_board, snakes
from handlers.snakes.intake import read_typed
from handlers.snakes.kind import SNAKES
from handlers.snakes.saved import board_of
from handlers.snakes.show import AMEND
from readers.board.recognising import is_edit, names_the_game
from readers.errors import AmbiguousInputError, InputError, NotAPuzzleError
from solvers.snakes.board import Board
from store.saved_answer import PuzzleKind, SavedAnswer, View

MOST_CHANGES_TOLD = 6


async def about_a_board(context: Context) -> Reply | None:
    """None if the message is about something else."""
    request = context.request
    if request.attachment:
        is_asked_for = context.action.verb == AMEND and not request.attachment.is_picture
        return await snakes(context) if is_asked_for or names_the_game(request.text) else None
    last = await _board_in_question(context)
    if last is None:
        return None
    job = partial(is_edit, request.text, is_reply=context.action.verb == AMEND)
    if not await context.work(job):
        return None
    before = board_of(last)
    try:
        typed = await read_typed(context, request.text, editing=before)
    except NotAPuzzleError:
        return None
    except AmbiguousInputError as error:
        return await ask_which(context, error, SNAKES, View.ROUTE)
    except InputError as error:
        return Reply(say(error.phrase), private=True, follow_up=str(Action(AMEND, last.code)))
    is_changed = before.board.jumps and not typed.name
    return await answer_board(
        context, typed, _changes(before.board, typed.board) if is_changed else ()
    )


async def _board_in_question(context: Context) -> SavedAnswer | None:
    """The board that a message answers, or else the user's last answer if that was one."""
    request = context.request
    if context.action.verb == AMEND:
        with suppress(RefusalError):
            return await recall(context, PuzzleKind.SNAKES)
    if context.action.verb or not request.chat.private:
        return None
    last = await last_answer(context)
    return last if last and last.kind is PuzzleKind.SNAKES else None


def _changes(before: Board, after: Board) -> list[str]:
    changes = (
        (_("Added: {jumps}"), sorted(set(after.jumps) - set(before.jumps))),
        (_("Removed: {jumps}"), sorted(set(before.jumps) - set(after.jumps))),
    )
    return [line.format(jumps=_some_of(jumps)) for line, jumps in changes if jumps]


def _some_of(jumps: list[tuple[int, int]]) -> str:
    told = ", ".join(f"{source}→{target}" for source, target in jumps[:MOST_CHANGES_TOLD])
    return told + ", …" * (len(jumps) > MOST_CHANGES_TOLD)
