"""/roll and the buttons under the board. There is no lobby: to roll is to join."""

import math

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.translation import _
from handlers.game.show import show_again, show_news
from handlers.game.table import Table, at_table, live_table, start_game
from handlers.game.words import player_label
from readers.board.stored import dump_board
from solvers.snakes.game import SEATS, EventKind
from solvers.snakes.named import DEFAULT
from store import games
from store.games import BOT, Setup

AWAY_SECONDS = 60
MOST_MISSED = 3
"""After so many turns away a player is unseated, or each round would cost the rest a minute."""


@at_table
async def roll(context: Context, table: Table | None) -> Reply:
    if context.request.user.anonymous:
        action = Action("roll", "", table.saved.id, table.game.count) if table else Action("roll")
        return Reply(
            _("I cannot tell anonymous admins apart. Press the button, which shows your own name."),
            buttons=((action.button(_("🎲 Roll")),),),
        )
    if table is None and not context.action.game:
        table = await start_game(context, Setup(dump_board(DEFAULT)), then_rolls=True)
    table = live_table(context, table)
    player, game = table.sender, table.game
    if player is None or player not in game.playing:
        return await _sit_down(table)
    if context.request.button and not context.action.game:
        # Help's Roll button names no turn, so a double tap would roll twice. Show the board.
        return show_again(context, table.saved)
    if context.request.button and game.players[player].rolled_at > context.action.detail:
        notice = _("You have rolled since this was sent. {board} shows the newest board.")
        return show_news(context, table.saved.id, notice.format(board=context.spell("board")))
    if game.waiting or game.turn != player:
        return await _not_yet(table)
    return await table.commit(_you_rolled([table.roll(EventKind.ROLLED, player)]))


@at_table
async def roll_for(context: Context, table: Table | None) -> Reply:
    """Roll for the player who is away, so that nobody can block a game."""
    table = _seated(context, table)
    game, saved = table.game, table.saved
    if game.turn_began > context.action.detail or game.waiting:
        return show_news(context, saved.id, _("That turn has already been played."))
    if game.turn == table.sender:
        return await table.commit(_you_rolled([table.roll(EventKind.ROLLED, game.turn)]))
    if not saved.setup.clock:
        raise RefusalError(_("No clock: nobody can roll for a player who is away."))
    away = player_label(saved, game, game.turn)
    if seconds := _seconds_left(table):
        text = _("{player} still has {seconds} s to roll.")
        raise RefusalError(text.format(player=away, seconds=seconds))
    rolled = table.roll(EventKind.ROLLED_FOR, game.turn)
    if table.game.players[game.turn].missed == MOST_MISSED and not table.game.over:
        table.add(EventKind.LEFT, game.turn)
    return await table.commit(_("🎲 {roll} for {player}").format(roll=rolled, player=away))


@at_table
async def play_the_bot(context: Context, table: Table | None) -> Reply:
    table = _waiting(context, table)
    table.join(BOT)
    return await table.commit()


@at_table
async def play_alone(context: Context, table: Table | None) -> Reply:
    table = _waiting(context, table)
    table.add(EventKind.ALONE)
    return await table.commit()


async def _sit_down(table: Table) -> Reply:
    request = table.context.request
    if len(table.game.playing) == SEATS:
        raise RefusalError(
            _("All {count} seats are taken. Join the next game!").format(count=SEATS)
        )
    if table.sender is not None:
        table.add(EventKind.SEATED, table.sender)
        return await table.commit(_("You are back in the game, on the square that you left."))
    rolls = table.join(request.user.id, request.user.name)
    if request.chat.private and not table.game.over:
        table.join(BOT)
    return await table.commit(_you_rolled(rolls))


async def _not_yet(table: Table) -> Reply:
    """A press gets a private notice. Typed commands get a public one, once a turn."""
    context, game, saved = table.context, table.game, table.saved
    if game.waiting:
        text = _("Wait for a second player, or press “Play the bot” or “Play alone”.")
    elif saved.setup.clock and not _seconds_left(table):
        text = _(
            "It is {player}'s turn. They seem to be away, so you may press ⏰ to roll for them."
        )
    else:
        text = _("It is {player}'s turn.")
    text = text.format(player=player_label(saved, game, game.turn))
    if context.request.button:
        return Reply(notice=text)
    is_first = await context.database.run(games.claim_notice, saved.id, game.turn_began)
    return Reply(text, private=True) if is_first else Reply(notice=text)


def _seconds_left(table: Table) -> int:
    began = table.saved.times[max(table.game.turn_began - 1, 0)]
    return max(0, math.ceil(began + AWAY_SECONDS - table.context.now()))


def _seated(context: Context, table: Table | None) -> Table:
    table = live_table(context, table)
    if table.sender not in table.game.playing:
        raise RefusalError(_("That is for the players. Press Roll to join them."))
    return table


def _waiting(context: Context, table: Table | None) -> Table:
    table = _seated(context, table)
    if not table.game.waiting:
        raise RefusalError(_("The game is already under way."))
    return table


def _you_rolled(rolls: list[int]) -> str:
    return _("🎲 You rolled {rolls}").format(rolls=", ".join(map(str, rolls)))
