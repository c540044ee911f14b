"""A game's board as a reply. It is drawn only when the adapter is ready to send it.

So rolls that outrun a chat's limit share one picture, and those behind it find nothing to add.
"""

import logging
from collections.abc import Sequence
from functools import partial

from chat.actions import Action
from chat.context import Context
from chat.conversation import Button, Picture, Receipt, Reply
from chat.translation import _, speaking
from chat.weight import HEAVY_SQUARES
from chat.workers import WorkerLostError
from handlers.game import words
from handlers.game.picture import draw_turn
from readers.board.stored import load_board
from solvers.snakes.game import Game, history
from store import games
from store.games import BOT, SavedGame

log = logging.getLogger(__name__)


def replay(saved: SavedGame) -> list[Game]:
    return history(Game(load_board(saved.setup.board), saved.setup.six_again), saved.events)


def show_news(
    context: Context, game_id: int, notice: str = "", remarks: Sequence[str] = ()
) -> Reply:
    """The board, unless by then the chat has seen all that has happened."""
    return Reply(
        notice=notice,
        latest=partial(_draw, context, game_id, remarks),
        in_place=context.action.game == game_id,
    )


def show_again(context: Context, saved: SavedGame) -> Reply:
    """The board, unless by then a newer one has been posted."""
    return Reply(latest=partial(_draw, context, saved.id, (), replacing=saved.message_id))


async def _draw(
    context: Context, game_id: int, remarks: Sequence[str], *, replacing: str | None = None
) -> Reply:
    saved = await context.database.run(games.load, game_id)
    if saved is None or (saved.shown >= len(saved.events) and saved.message_id != replacing):
        return Reply()
    states = replay(saved)
    game, extension = states[-1], context.platform.picture_format
    try:
        job = partial(draw_turn, game, extension)
        data, chances = await context.work(job, heavy=game.board.size > HEAVY_SQUARES)
    except WorkerLostError:
        log.warning("A worker was lost, so a turn is shown without its picture.")
        data, chances = b"", {}

    async def on_sent(receipt: Receipt) -> None:
        await context.database.run(games.mark_shown, game_id, game.count, receipt.message_id)

    with speaking(context.language):
        text = words.caption(saved, states, chances, remarks)
        return Reply(
            text,
            picture=Picture(data, extension, text) if data else None,
            buttons=_buttons(saved, game),
            in_place=context.action.game == game_id,
            supersedes=saved.message_id,
            on_sent=on_sent,
        )


def _buttons(saved: SavedGame, game: Game) -> tuple[tuple[Button, ...], ...]:
    def button(verb: str, label: str) -> Button:
        return Action(verb, game=saved.id, detail=game.count).button(label)

    if game.over:
        return ((button("rematch", _("Rematch")),),)
    roll = button("roll", _("🎲 Roll"))
    if game.waiting:
        return (roll,), (button("bot", _("Play the bot")), button("alone", _("Play alone")))
    humans = [number for number in game.playing if saved.people[number].user_id != BOT]
    if saved.setup.clock and len(humans) > 1:
        label = _("⏰ Roll for {name}").format(name=words.name_of(saved.people[game.turn]))
        return (roll,), (button("rollfor", label),)
    return ((roll,),)
