"""/newgame, Play and Rematch. None wipes a game in progress without a confirmation."""

import dataclasses
from collections.abc import Sequence
from functools import partial

from chat.actions import Action
from chat.codes import read_code
from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.intake import fetch, read_text
from chat.saved import draft, find_by_code, last_answer, recall, save
from chat.translation import _
from handlers.board_picture import confirm as pictured
from handlers.board_picture.show import lists_jumps
from handlers.game.leave import check_may_end
from handlers.game.replay import replay_aside
from handlers.game.roll import roll
from handlers.game.rules import check_winnable
from handlers.game.show import show_news
from handlers.game.table import Table, at_table, live_table, place_of, start_game
from handlers.snakes.answer import remarks_on
from handlers.snakes.commands import ask_which, fresh_seed
from handlers.snakes.saved import board_of, with_board
from readers import Topic, as_board
from readers.board import Setting, TypedBoard
from readers.board_picture import NO_BOARD
from readers.errors import NotAPuzzleError
from readers.meanings import Talk, Unclear
from solvers.snakes.board import Board
from solvers.snakes.game import EventKind
from store import games
from store.games import BOT, FORGOTTEN, SavedGame
from store.saved_answer import PuzzleKind, SavedAnswer, View

_RULE_BITS = {1: {"six_again": True}, 2: {"clock": False}, 4: {"bump": True}}
"""Play buttons sent by release 1.0 or 1.1 carry these rules in their detail."""


async def newgame(context: Context) -> Reply:
    """The board is read before the table is opened, as a file may be slow to arrive."""
    request, text = context.request, context.request.text
    file = request.attachment or request.quote.attachment
    is_only_quoted = not request.attachment and (request.quote.is_ours or bool(text))
    if file and not (file.is_picture and is_only_quoted):
        contents = await fetch(context, file)
        if isinstance(contents, str):
            text = f"{contents}\n{text}"
        elif reply := await pictured.ask_about(context, file, contents, text, is_for_game=True):
            return reply
        elif not await context.work(partial(lists_jumps, text)):
            raise NotAPuzzleError(NO_BOARD)
    typed = await _typed_board(context, text)
    if isinstance(typed, Unclear):
        return await ask_which(context, typed, "play", _("Play"))
    board, remarks = typed.board, remarks_on(typed, partial(context.spell, "newgame"))
    await check_winnable(context, board)
    return await at_table(partial(_begin, board=board, remarks=remarks))(context)


@at_table
async def play(context: Context, table: Table | None) -> Reply:
    return await _begin(context, table, await _pressed_board(context))


async def play_by_word(context: Context) -> Reply:
    """Just after a board's answer, "play" is its button. At any other time it is /roll."""
    live = await context.database.run(games.load_live, place_of(context))
    last = await last_answer(context, since=live.active_at if live else None)
    if not (last and last.kind is PuzzleKind.SNAKES and last.listed):
        return await roll(context)
    return await at_table(partial(_begin, board=await _winnable(context, last)))(context)


@at_table
async def replace(context: Context, table: Table | None) -> Reply:
    """The confirmation, which is good only for the game that it was asked about."""
    if table:
        await check_may_end(live_table(context, table))
    board = await _pressed_board(context)
    return show_news(context, (await start_game(context, board, replacing=table)).saved.id)


@at_table
async def keep(context: Context, table: Table | None) -> Reply:
    table = live_table(context, table)
    asked = await recall(context, PuzzleKind.SNAKES)
    if asked.user_id != context.request.user.id:
        await check_may_end(table)
    return Reply(_("The game goes on."), in_place=True)


async def ask_to_replace(
    context: Context,
    table: Table,
    board: Board,
    remarks: Sequence[str] = (),
    *,
    confirm: Action | None = None,
) -> Reply:
    proposal = await _propose(context, board)
    confirm = confirm or Action("replace", proposal, table.saved.id)
    buttons = (
        confirm.button(_("Start the new game")),
        Action("keep", proposal, table.saved.id).button(_("Keep playing")),
    )
    question = _("A game is in progress. An admin, or whoever started it, can replace it.")
    if context.request.chat.private:
        question = _("A game is in progress. Replace it with a new one?")
    return Reply("\n".join((question, *remarks)), buttons=(buttons,))


async def _begin(
    context: Context, table: Table | None, board: Board, remarks: Sequence[str] = ()
) -> Reply:
    if table and table.game.started:
        return await ask_to_replace(context, table, board, remarks)
    table = await start_game(context, board, replacing=table)
    return show_news(context, table.saved.id, remarks=remarks)


async def _typed_board(context: Context, text: str) -> TypedBoard | Unclear[TypedBoard]:
    """What follows /newgame: a board, or a board's code and changes to it."""
    shared = None
    first_word, *rest = text.split(maxsplit=1) or [""]
    if read_code(first_word):
        saved = await find_by_code(context, first_word)
        if saved.kind is not PuzzleKind.SNAKES:
            raise RefusalError(_("That code is for another kind of puzzle."))
        shared, text = board_of(saved).board, "".join(rest)
    setting = Setting(shared, is_expected=True, seed=fresh_seed(context))
    meaning = await read_text(context, text, Topic.BOARD, setting=setting)
    return TypedBoard(shared) if shared and isinstance(meaning, Talk) else as_board(meaning)


async def _propose(context: Context, board: Board) -> str:
    """Save a board that a button may start a game on, and give its code."""
    blank = dataclasses.replace(draft(context, View.ROUTE), listed=False)
    return (await save(context, with_board(blank, TypedBoard(board)))).code


async def _pressed_board(context: Context) -> Board:
    return await _winnable(context, await recall(context, PuzzleKind.SNAKES))


async def _winnable(context: Context, saved: SavedAnswer) -> Board:
    board = board_of(saved).board
    for bit, rule in _RULE_BITS.items():
        if context.action.detail & bit:
            board = board.with_rules(**rule)
    await check_winnable(context, board)
    return board


@at_table
async def rematch(context: Context, table: Table | None) -> Reply:
    last = await _load(context, context.action.game)
    if table and table.game.started:
        confirm = Action("resit", "", table.saved.id, last.id)
        return await ask_to_replace(context, table, last.board, confirm=confirm)
    if table and table.game.players:
        raise RefusalError(_("A new game is ready. Press Roll under its board."))
    return await _seat_again(context, table, last)


@at_table
async def confirm_rematch(context: Context, table: Table | None) -> Reply:
    """The confirmation, which is good only for the game that it was asked about."""
    if table:
        await check_may_end(live_table(context, table))
    return await _seat_again(context, table, await _load(context, context.action.detail))


async def _load(context: Context, game_id: int) -> SavedGame:
    last = await context.database.run(games.load, game_id)
    if last is None or last.place[:2] != place_of(context)[:2]:
        raise RefusalError(_("That game is over."))
    return last


async def _seat_again(context: Context, replacing: Table | None, last: SavedGame) -> Reply:
    """Those who played to the end and are still here, in their old order. Nobody has rolled."""
    ended = (await replay_aside(last))[-1]
    in_seat_order = sorted(ended.playing, key=lambda number: ended.players[number].seat)
    people = [last.people[number] for number in in_seat_order]
    # Whoever pressed the button is plainly back.
    gone = await context.database.run(games.left_chat, last.id) - {context.request.user.id}
    humans = [person for person in people if person.user_id not in (BOT, FORGOTTEN, *gone)]
    table = await start_game(context, last.board, replacing=replacing, then_seats=bool(humans))
    if not humans:
        return show_news(context, table.saved.id)
    for person in humans:
        table.seat(*person)
    if any(person.user_id == BOT for person in people):
        table.seat(BOT)
    if ended.alone and table.game.waiting:
        table.add(EventKind.ALONE)
    return await table.commit(plays_on=False)
