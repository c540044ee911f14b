"""/newgame, Play and Rematch. None of them wipes a game in progress without a confirmation."""

import dataclasses
from collections.abc import Sequence
from functools import partial

from chat.actions import Action
from chat.codes import read_code
from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.saved import ask_which, draft, find_by_code, recall, save
from chat.translation import _
from handlers.game.endgame import check_may_end
from handlers.game.show import show_news
from handlers.game.table import Table, at_table, live_table, place_of, start_game
from handlers.snakes.answer import remarks_on
from handlers.snakes.house_rules import pack_rules, setup_from
from handlers.snakes.intake import board_text, read_typed
from handlers.snakes.kind import SNAKES
from readers.board import write_board
from readers.board.stored import dump_board, load_board
from readers.errors import AmbiguousInputError
from solvers.snakes.routes import trap_squares
from store import games
from store.games import Setup
from store.saved_answer import PuzzleKind, View


@at_table
async def newgame(context: Context, table: Table | None) -> Reply:
    text = await board_text(context, takes_quoted_text=False)
    first_word, _space, rest = text.strip().partition(" ")
    if read_code(first_word):
        shared = await find_by_code(context, first_word)
        if shared.kind is not PuzzleKind.SNAKES:
            raise RefusalError(_("That code is for another kind of puzzle."))
        text = f"{write_board(load_board(shared.puzzle))} {rest}"
    try:
        typed = await read_typed(context, text)
    except AmbiguousInputError as error:
        return await ask_which(context, error, SNAKES, View.ROUTE, "play")
    setup = setup_from(dump_board(typed.board), pack_rules(typed))
    return await _begin(context, table, setup, remarks_on(typed, partial(context.spell, "newgame")))


@at_table
async def play(context: Context, table: Table | None) -> Reply:
    board = (await recall(context, PuzzleKind.SNAKES)).puzzle
    return await _begin(context, table, setup_from(board, context.action.detail))


@at_table
async def rematch(context: Context, table: Table | None) -> Reply:
    last = await context.database.run(games.load, context.action.game)
    if last is None or last.place[:2] != place_of(context)[:2]:
        raise RefusalError(_("That game is over."))
    if table and table.saved.setup == last.setup and not table.game.players:
        raise RefusalError(_("Press Roll to take a seat."))
    return await _begin(context, table, last.setup)


@at_table
async def replace(context: Context, table: Table | None) -> Reply:
    """The confirmation, which is good only for the game that it was asked about."""
    if table:
        await check_may_end(live_table(context, table))
    board = (await recall(context, PuzzleKind.SNAKES)).puzzle
    await _check_winnable(context, board)
    setup = setup_from(board, context.action.detail)
    return show_news(context, (await start_game(context, setup, replacing=table)).saved.id)


@at_table
async def keep(context: Context, table: Table | None) -> Reply:
    table = live_table(context, table)
    asked = await recall(context, PuzzleKind.SNAKES)
    if asked.user_id != context.request.user.id:
        await check_may_end(table)
    return Reply(_("The game goes on."), in_place=True)


async def _begin(
    context: Context, table: Table | None, setup: Setup, remarks: Sequence[str] = ()
) -> Reply:
    await _check_winnable(context, setup.board)
    if table is None or not table.game.players:
        table = await start_game(context, setup, replacing=table)
        return show_news(context, table.saved.id, remarks=remarks)
    proposal = dataclasses.replace(
        draft(context, View.ROUTE), kind=PuzzleKind.SNAKES, puzzle=setup.board, listed=False
    )
    await save(context, proposal)
    rules = pack_rules(setup)
    buttons = (
        Action("replace", proposal.code, table.saved.id, rules).button(_("Start the new game")),
        Action("keep", proposal.code, table.saved.id).button(_("Keep playing")),
    )
    question = _("A game is in progress. An admin, or whoever started it, can replace it.")
    if context.request.chat.private:
        question = _("A game is in progress. Replace it with a new one?")
    return Reply("\n".join((question, *remarks)), buttons=(buttons,))


async def _check_winnable(context: Context, board: str) -> None:
    if traps := await context.work(partial(trap_squares, load_board(board))):
        text = _(
            "A player could be trapped for ever on this board: from square {square} there is no "
            "way to the end. Remove a snake and try again."
        )
        raise RefusalError(text.format(square=traps[-1]))
