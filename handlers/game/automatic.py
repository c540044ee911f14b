"""Auto-roll: its button, and the alarm that moves a game on when nobody is left to roll by hand."""

from functools import partial

from chat.context import Context
from chat.conversation import Reply
from chat.translation import _
from handlers.game.roll import roll
from handlers.game.show import show_news
from handlers.game.table import Table, at_table, live_table, seated_table
from readers import Topic, read
from readers.meanings import Talk, Word
from solvers.snakes.game import EventKind

WORDS = {Word.AUTO: None, Word.AUTO_ON: True, Word.AUTO_OFF: False}
_LONGEST_WISH = 40


@at_table
async def switch(context: Context, table: Table | None) -> Reply:
    table, number = seated_table(context, table)
    player = table.game.players[number]
    if player.switched_at > context.action.detail:  # A double tap must not undo itself.
        return show_news(context, table.saved.id, _state(player.auto))
    table.add(EventKind.AUTO_OFF if player.auto else EventKind.AUTO_ON, number)
    return await table.commit(_state(not player.auto))


async def switch_by_word(context: Context, wanted: bool | None) -> Reply:
    """On, off, or with None the other way."""
    return await at_table(partial(_switch_by_word, wanted=wanted))(context)


async def _switch_by_word(context: Context, table: Table | None, wanted: bool | None) -> Reply:
    table, number = seated_table(context, table)
    is_on = table.game.players[number].auto
    if wanted == is_on:
        return Reply(
            _("🤖 I will roll for you. Say “auto off” to stop.") if is_on else _state(False)
        )
    table.add(EventKind.AUTO_OFF if is_on else EventKind.AUTO_ON, number)
    return await table.commit()


async def roll_or_switch(context: Context) -> Reply:
    """/roll, which with "auto" after it does as that word does in private."""
    said = read(context.request.text[:_LONGEST_WISH], Topic.MOVES) if context.request.text else None
    if isinstance(said, Talk) and said.word in WORDS:
        return await switch_by_word(context, WORDS[said.word])
    return await roll(context)


@at_table
async def play_on(context: Context, table: Table | None) -> Reply:
    table = live_table(context, table)
    return await table.commit() if table.is_for_us_to_roll else Reply()


def _state(is_on: bool) -> str:
    if is_on:
        return _("🤖 I will roll for you. Press again to stop.")
    return _("Auto-roll is off: you roll for yourself.")
