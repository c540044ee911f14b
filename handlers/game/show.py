"""Showing a game. It is drawn only when it can be sent, so one picture may tell several moves."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from chat.context import Context
from chat.conversation import Picture, Receipt, Reply
from chat.mentions import unmarked
from chat.translation import speaking
from chat.workers import WorkerLostError
from handlers.game import story, timing, words
from handlers.game.buttons import board_buttons, rematch_buttons
from handlers.game.jobs import draw_race, draw_win
from handlers.game.ranks import ranks_for
from handlers.game.replay import replay_aside
from handlers.game.switches import with_last_rules
from handlers.game.words import CaptionOptions
from solvers.snakes.board import Board
from solvers.snakes.game import Game, recap
from solvers.snakes.named import DEFAULT
from store import games
from store.games import SavedGame

log = logging.getLogger(__name__)

_Wanted = Callable[[SavedGame], bool]
"""Whether a board is still worth sending, when its time comes, if it has no news."""


def show_news(
    context: Context, game_id: int, notice: str = "", remarks: Sequence[str] = ()
) -> Reply:
    """The board, unless by then the chat has seen all that has happened."""
    in_place = context.action.game == game_id
    reply = _show(context, game_id, CaptionOptions(remarks), lambda _now: False, in_place=in_place)
    return replace(reply, notice=notice)


def show_again(context: Context, saved: SavedGame, options: CaptionOptions) -> Reply:
    """The board in a new message, unless by then a newer one has been posted."""
    was = saved.message_id
    return _show(context, saved.id, options, lambda now: now.message_id == was, in_place=False)


def nudge(context: Context, game_id: int, turn_began: int) -> Reply:
    """The board in a new message that notifies the player in turn, if it is still theirs."""
    return _show(
        context, game_id, CaptionOptions(nudges=turn_began), lambda _now: True, in_place=False
    )


def refresh(context: Context, saved: SavedGame) -> Reply:
    """The board where it is, with the buttons that it should have by now."""
    return _show(
        context, saved.id, CaptionOptions(), lambda now: now.count == saved.count, in_place=True
    )


def _show(
    context: Context, game_id: int, options: CaptionOptions, is_wanted: _Wanted, *, in_place: bool
) -> Reply:
    async def latest() -> Reply:
        saved = await context.database.run(games.load, game_id)
        if saved is None or (saved.shown >= saved.count and not is_wanted(saved)):
            return Reply()
        states = await replay_aside(saved)
        game = states[-1]
        if options.nudges and (game.over or game.turn_began != options.nudges):
            return Reply()
        with speaking(context.language):
            if game.finisher is not None:
                # An edit tells nobody, so a win is always a new message.
                return _recorded(context, saved, await _win(context, saved, states))
            reply = _recorded(context, saved, await _turn(context, saved, states, options))
        return replace(
            reply,
            in_place=is_pressed,
            edits=saved.message_id if in_place and not is_pressed else "",
            stays_in_view=saved.shown < saved.count,
        )

    is_pressed = in_place and bool(context.request.button)
    return Reply(latest=latest, in_place=is_pressed)


async def _turn(
    context: Context, saved: SavedGame, states: Sequence[Game], options: CaptionOptions
) -> Reply:
    game, news = states[-1], story.news(saved, states)
    before = next((happening.before for happening in story.moves_among(news)), None)
    job = partial(draw_race, before, game, context.platform.picture_format)
    try:
        data, chances = await context.work(job)
    except WorkerLostError:
        log.warning("A worker was lost, so a turn is shown without its picture.")
        data, chances = b"", ({}, {})
    last_rules = await _last_rules(context, saved, game)
    if last_rules and (remark := words.last_rules_remark(last_rules)):
        options = options._replace(remarks=(*options.remarks, remark))
    is_private = context.request.chat.private
    text, mentions = words.turn_caption(saved, game, news, options, chances, is_private=is_private)
    rows = board_buttons(
        saved,
        game,
        is_private=is_private,
        is_away=timing.is_away(saved, game, context.now()),
        offers_last_rules=last_rules is not None,
    )
    return Reply(text, picture=_picture(context, data, text), buttons=rows, mentions=mentions)


async def _win(context: Context, saved: SavedGame, states: Sequence[Game]) -> Reply:
    game = states[-1]
    try:
        results = recap(saved.events, states, await ranks_for(context, game.board))
        names = [story.name_of(person) for person in saved.people]
        job = partial(draw_win, game, results, names, context.platform.picture_format)
        data = await context.work(job)
    except WorkerLostError:
        log.warning("A worker was lost, so a win is shown without its picture.")
        data, results = b"", recap(saved.events, states, ())
    text = words.win_caption(saved, game, story.news(saved, states), results)
    return Reply(text, picture=_picture(context, data, text), buttons=rematch_buttons(saved))


async def _last_rules(context: Context, saved: SavedGame, game: Game) -> Board | None:
    """This game under the chat's last rules, if they are there to offer and would change it."""
    if game.started or game.waiting or game.over:
        return None
    last = await context.database.run(games.last_board, saved.place)
    if last is None:
        return None
    first = saved.first_board
    offered = with_last_rules(first, last)
    is_plain = offered == with_last_rules(first, DEFAULT)
    return None if is_plain or offered == saved.board else offered


def _picture(context: Context, data: bytes, text: str) -> Picture | None:
    return Picture(data, context.platform.picture_format, unmarked(text)) if data else None


def _recorded(context: Context, saved: SavedGame, reply: Reply) -> Reply:
    """The reply as the game's one board: it removes the last, and is remembered in its place."""

    async def on_sent(receipt: Receipt) -> None:
        await context.database.run(games.mark_shown, saved.id, saved.count, receipt.message_id)

    return replace(reply, supersedes=saved.message_id, on_sent=on_sent)
