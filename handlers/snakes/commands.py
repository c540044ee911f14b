"""/snakes: the fewest rolls that finish a board, and its odds, animation and simulation."""

from functools import partial

from chat.codes import read_code
from chat.context import Context
from chat.conversation import Reply
from chat.saved import ask_which, recall_board
from chat.translation import _
from handlers.sharing import share
from handlers.snakes.answer import remarks_on
from handlers.snakes.house_rules import pack_rules
from handlers.snakes.replies import (
    answer_board,
    board_text,
    fresh_seed,
    read_to_store,
    read_typed,
)
from readers.board.stored import load_board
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
    if rules := pack_rules(typed):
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
    return await answer_board(context, load_board(saved.puzzle), view, seed=seed)
