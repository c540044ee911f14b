"""/roll and the buttons under the board. There is no lobby: to roll is to join."""

from dataclasses import replace

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.translation import _
from handlers.game import timing
from handlers.game.away import offer_to_roll_for
from handlers.game.buttons import roll_for_button
from handlers.game.show import show_again, show_news
from handlers.game.story import player_label
from handlers.game.table import Table, at_table, live_table, seated_table, start_game
from handlers.game.words import CaptionOptions
from solvers.snakes.game import SEATS, EventKind
from solvers.snakes.named import DEFAULT
from store import games
from store.games import BOT


@at_table
async def roll(context: Context, table: Table | None) -> Reply:
    """Also takes a pick of two dice, from its button or as in "/roll 3"."""
    request, action = context.request, context.action
    if request.user.anonymous:
        action = Action("roll", "", table.saved.id, table.game.count) if table else Action("roll")
        return Reply(
            _("I cannot tell anonymous admins apart. Press the button, which shows your own name."),
            buttons=((action.button(_("🎲 Roll")),),),
        )
    if table is None and not action.game:
        table = await start_game(context, DEFAULT, then_seats=True)
    table = live_table(context, table)
    player, game = table.sender, table.game
    if player is None or player not in game.playing:
        return await _sit_down(table)
    if request.button and not action.game:
        # Help's Roll button names no turn, so a double tap would roll twice. Show the board.
        return show_again(context, table.saved, CaptionOptions(in_full=True))
    if request.button and game.players[player].rolled_at > action.detail:
        notice = _("You have rolled since this was sent. {board} shows the newest board.")
        return show_news(context, table.saved.id, notice.format(board=context.spell("board")))
    if game.waiting or game.turn != player:
        return await _not_yet(table)
    return await _take_turn(table)


@at_table
async def pick(context: Context, table: Table | None) -> Reply:
    """A bare number, which may pick a die but never rolls one."""
    table, player = seated_table(context, table)
    if not (table.game.offer and table.game.turn == player):
        text = _("There is no die to pick just now. {roll} rolls.")
        raise RefusalError(text.format(roll=context.spell("roll")))
    return await _take_turn(table)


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
    notice = table.join(request.user.id, request.user.name)
    if request.chat.private and table.game.waiting and not table.game.over:
        table.join(BOT)
    return await table.commit(notice)


async def _take_turn(table: Table) -> Reply:
    context, offer = table.context, table.game.offer
    wanted = context.action.code or context.request.text.strip()
    for face in offer:
        if wanted == str(face) or len(set(offer)) == 1:
            table.pick(face)
            return await table.commit()
    if offer and not context.request.button:
        return show_again(context, table.saved, CaptionOptions())
    return await table.commit(table.take_turn())


async def _not_yet(table: Table) -> Reply:
    """A press gets a private notice. Typed commands get a public one, once a turn."""
    context, game, saved = table.context, table.game, table.saved
    is_away = timing.is_away(saved, game, context.now())
    if game.waiting:
        text = _("Wait for a second player, or press “Play the bot” or “Play alone”.")
    elif is_away:
        text = _(
            "It is {player}'s turn. They seem to be away, so you may press ⏰ to roll for them."
        )
    else:
        text = _("It is {player}'s turn.")
    text = text.format(player=player_label(saved, game, game.turn))
    if context.request.button:
        # Where no alarm can ring, this is how the board gets that button.
        return replace(await offer_to_roll_for(table) if is_away else Reply(), notice=text)
    if not await context.database.run(games.claim_notice, saved.id, game.turn_began):
        return Reply(notice=text)
    return Reply(text, buttons=((roll_for_button(saved, game),),) if is_away else (), private=True)


def _waiting(context: Context, table: Table | None) -> Table:
    table, _sender = seated_table(context, table)
    if not table.game.waiting:
        raise RefusalError(_("The game is already under way."))
    return table
