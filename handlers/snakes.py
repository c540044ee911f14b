"""/snakes: the fewest rolls that finish a board, and its odds, animation and simulation."""

from handlers import share
from handlers.answers.snakes import remarks_on
from handlers.codes import read_code
from handlers.context import Context
from handlers.conversation import Reply
from handlers.puzzles.boards import answer_board, fresh_seed, read_typed, stored_board
from handlers.puzzles.intake import board_text
from handlers.puzzles.saved import ask_which, recall_board
from readers.board import read_board, write_board
from readers.errors import AmbiguousInputError
from store.answers import View


async def snakes(context: Context) -> Reply:
    if read_code(context.request.text):
        return await share.open_code(context)
    try:
        typed = await read_typed(context, await board_text(context))
    except AmbiguousInputError as error:
        return await ask_which(context, error, View.ROUTE, _stored_form)
    remarks = remarks_on(typed, context.spell("snakes"))
    if typed.simulate:
        seed = fresh_seed(context)
        return await answer_board(context, typed.board, View.SIMULATION, seed=seed, remarks=remarks)
    return await answer_board(context, typed.board, View.ROUTE, remarks=remarks)


async def odds(context: Context) -> Reply:
    return await _answer_saved(context, View.ODDS)


async def watch(context: Context) -> Reply:
    return await _answer_saved(context, View.ANIMATION)


async def simulate(context: Context) -> Reply:
    return await _answer_saved(context, View.SIMULATION, fresh_seed(context))


async def _answer_saved(context: Context, view: View, seed: int = 0) -> Reply:
    saved = await recall_board(context)
    return await answer_board(context, stored_board(saved.puzzle), view, seed=seed)


def _stored_form(text: str) -> str:
    return write_board(read_board(text))
