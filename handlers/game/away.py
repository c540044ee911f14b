"""A player who keeps the others waiting is nudged once, and then they may roll for that player."""

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.translation import _
from handlers.game import timing
from handlers.game.show import nudge, refresh, show_news
from handlers.game.story import player_label
from handlers.game.table import Table, at_table, live_table, seated_table
from solvers.snakes.game import EventKind
from store import games

MOST_MISSED = 3
"""After so many turns away a player is unseated, or each round would cost the rest a minute."""
NUDGE, ROLL_FOR = 1, 2
"""A turn's two reminders, in order."""


@at_table
async def remind(context: Context, table: Table | None) -> Reply:
    """The alarm. The nudge is the board itself, posted anew, so it leaves nothing lying about."""
    table = live_table(context, table)
    saved, game = table.saved, table.game
    if game.turn_began != context.action.detail or not timing.is_on_the_clock(saved, game):
        return Reply()
    is_away = timing.is_away(saved, game, context.now())
    if not is_away:
        at = timing.turn_began_at(saved, game) + timing.AWAY_SECONDS
        await context.set_alarm(timing.ALARM, Action("remind", "", saved.id, game.turn_began), at)
    if await _claim(table, NUDGE):
        return nudge(context, saved.id, game.turn_began)
    return await offer_to_roll_for(table) if is_away else Reply()


async def offer_to_roll_for(table: Table) -> Reply:
    """Put the button under the board, once a turn."""
    return refresh(table.context, table.saved) if await _claim(table, ROLL_FOR) else Reply()


@at_table
async def roll_for(context: Context, table: Table | None) -> Reply:
    """Roll for the player who is away, so that nobody can block a game."""
    table, sender = seated_table(context, table)
    game, saved = table.game, table.saved
    if game.turn_began > context.action.detail or game.waiting:
        return show_news(context, saved.id, _("That turn has already been played."))
    if game.turn == sender:
        return await table.commit(table.take_turn())
    if not saved.board.rules.has_clock:
        raise RefusalError(_("No clock: nobody can roll for a player who is away."))
    away = player_label(saved, game, game.turn)
    if seconds := timing.seconds_left(saved, game, context.now()):
        text = _("{player} still has {seconds} s to roll.")
        raise RefusalError(text.format(player=away, seconds=seconds))
    rolled = await table.roll_unasked(EventKind.ROLLED_FOR)
    if table.game.players[game.turn].missed == MOST_MISSED and not table.game.over:
        table.add(EventKind.LEFT, game.turn)
    return await table.commit(_("🎲 {roll} for {player}").format(roll=rolled, player=away))


async def _claim(table: Table, reminder: int) -> bool:
    number = ROLL_FOR * table.game.turn_began + reminder
    return await table.context.database.run(games.claim_reminder, table.saved.id, number)
