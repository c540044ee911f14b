"""/snakes: the fewest rolls that finish a board, and its odds, animation and simulation."""

from functools import partial

from handlers import share
from handlers.answers.snakes import remarks_on
from handlers.codes import read_code
from handlers.context import Context
from handlers.conversation import Reply
from handlers.game.house_rules import rules_number
from handlers.puzzles.boards import (
    answer_board,
    fresh_seed,
    read_to_store,
    read_typed,
    stored_board,
)
from handlers.puzzles.intake import board_text
from handlers.puzzles.saved import ask_which, recall_board
from handlers.translation import _
from readers.errors import AmbiguousInputError
from store.answers import View


async def snakes(context: Context) -> Reply:
    text = await board_text(context, takes_quoted_text=True)
    if read_code(text):
        return await share.open_code(context, text)
    try:
        typed = await read_typed(context, text)
    except AmbiguousInputError as error:
        return await ask_which(context, error, View.ROUTE, read_to_store)
    remarks = remarks_on(typed, partial(context.spell, "snakes"))
    if rules := rules_number(typed):
        remarks.append(_("“six again” and “clock” count only in a game: press Play."))
    view, seed = (View.SIMULATION, fresh_seed(context)) if typed.simulate else (View.ROUTE, 0)
    return await answer_board(context, typed.board, view, seed=seed, remarks=remarks, rules=rules)


async def odds(context: Context) -> Reply:
    return await _answer_saved(context, View.ODDS)


async def watch(context: Context) -> Reply:
    return await _answer_saved(context, View.ANIMATION)


async def simulate(context: Context) -> Reply:
    return await _answer_saved(context, View.SIMULATION, fresh_seed(context))


async def _answer_saved(context: Context, view: View, seed: int = 0) -> Reply:
    saved = await recall_board(context)
    return await answer_board(context, stored_board(saved.puzzle), view, seed=seed)
