"""/snakes, and the buttons under its answer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Button, Prompt, Reply
from chat.saved import ask_which, draft, publish, recall, save
from chat.translation import _, say
from handlers.snakes.answer import answer_cases, remarks_on
from handlers.snakes.intake import PictureError, board_text, fresh_seed, read_typed
from handlers.snakes.kind import SNAKES
from handlers.snakes.saved import with_board
from handlers.snakes.show import AMEND, show
from readers.board import TypedBoard
from readers.errors import AmbiguousInputError, InputError, NotAPuzzleError
from solvers.snakes.board import Board
from store.saved_answer import PuzzleKind, View

MOST_CASE_BUTTONS = 4


async def snakes(context: Context) -> Reply:
    try:
        typed = await read_typed(context, await board_text(context, takes_quoted_text=True))
    except PictureError as error:
        return await _beside_picture(context, str(error))
    except AmbiguousInputError as error:
        return await ask_which(context, error, SNAKES, View.ROUTE)
    except (InputError, RefusalError) as error:
        if isinstance(error, NotAPuzzleError) and not context.request.command:
            raise
        # So that the next try needs no command.
        text = say(error.phrase) if isinstance(error, InputError) else str(error)
        return Reply(text, private=True, follow_up=str(Action("snakes")))
    return await answer_board(context, typed, _how_to_change(typed.board))


def _how_to_change(board: Board) -> list[str]:
    hint = _("To change it, reply like this: add 2:4, remove {square}, two dice")
    return [hint.format(square=square) for square, _target in board.jumps[-1:]]


async def answer_board(context: Context, typed: TypedBoard, remarks: Sequence[str] = ()) -> Reply:
    saved = with_board(draft(context, View.ROUTE), typed)
    if typed.simulate:
        saved = replace(saved, view=View.SIMULATION, seed=fresh_seed(context))
    shown = await context.work(partial(show, saved, context.platform.picture_format))
    noted = remarks_on(replace(typed, cases=()), partial(context.spell, "snakes"))
    reply = await publish(context, replace(shown, remarks=(*noted, *shown.remarks, *remarks)))
    if not typed.cases:
        return reply
    summary = await context.work(partial(answer_cases, typed.cases))
    rows = (*reply.buttons, await _case_buttons(context, typed))
    return replace(reply, text=f"{summary}\n{reply.text}", buttons=tuple(filter(None, rows)))


async def _case_buttons(context: Context, typed: TypedBoard) -> tuple[Button, ...]:
    buttons = []
    for number, case in enumerate(typed.cases[1 : 1 + MOST_CASE_BUTTONS], 2):
        if isinstance(case, Board):
            blank = replace(draft(context, View.ROUTE), listed=False)
            saved = await save(context, with_board(blank, replace(typed, board=case)))
            label = _("Board {number}").format(number=number)
            buttons.append(Action("choose", saved.code).button(label))
    return tuple(buttons)


async def _beside_picture(context: Context, question: str) -> Reply:
    """The caption may list the jumps. If not, ask for them, and keep any size and rules it gave."""
    follow_up = Action("snakes")
    try:
        typed = await read_typed(context, context.request.text, editing=TypedBoard(Board()))
    except NotAPuzzleError:
        pass
    except AmbiguousInputError as error:
        return await ask_which(context, error, SNAKES, View.ROUTE)
    except InputError as error:
        question = f"{say(error.phrase)}\n{question}"
    else:
        if typed.board.jumps:
            return await answer_board(context, typed)
        if typed != TypedBoard(Board()):
            blank = replace(draft(context, View.ROUTE), listed=False)
            follow_up = Action(AMEND, (await save(context, with_board(blank, typed))).code)
    prompt = Prompt(_("Type its snakes and ladders"), "2:38 16:6")
    return Reply(question, follow_up=str(follow_up), prompt=prompt)


async def odds(context: Context) -> Reply:
    return await _show_as(context, View.ODDS)


async def watch(context: Context) -> Reply:
    return await _show_as(context, View.ANIMATION)


async def simulate(context: Context) -> Reply:
    return await _show_as(context, View.SIMULATION, fresh_seed(context))


async def _show_as(context: Context, view: View, seed: int = 0) -> Reply:
    saved = replace(draft(context, view, await recall(context, PuzzleKind.SNAKES)), seed=seed)
    shown = await context.work(partial(show, saved, context.platform.picture_format))
    return await publish(context, shown)
