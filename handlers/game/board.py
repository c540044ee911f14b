"""How things stand: /board for the game, and /stats for the chat's wins."""

from chat.context import Context
from chat.conversation import Reply
from chat.translation import _
from handlers.game.show import show_again
from handlers.game.story import name_of
from handlers.game.table import Table, at_table, live_table
from handlers.game.words import CaptionOptions
from store import chats, games

MOST_ROWS = 20


@at_table
async def board(context: Context, table: Table | None) -> Reply:
    return show_again(context, live_table(context, table).saved, CaptionOptions(in_full=True))


async def follow_chat(context: Context) -> Reply:
    """The chat has a new id, so its old board can no longer be edited."""
    request = context.request
    has_game = await context.database.run(
        chats.move, context.platform.name, request.moved_from, request.chat.id
    )
    return await board(context) if has_game else Reply()


async def stats(context: Context) -> Reply:
    standings = await context.database.run(
        games.standings, context.platform.name, context.request.chat.id, MOST_ROWS
    )
    if not standings:
        text = _("Nobody has finished a game of Snakes and Ladders here yet. {roll} starts one.")
        return Reply(text.format(roll=context.spell("roll")))
    rows = [
        _("{place}. {name}: won {wins} of {games}").format(
            place=place, name=name_of(row.person), wins=row.wins, games=row.games
        )
        for place, row in enumerate(standings, 1)
    ]
    return Reply("\n".join([_("🏆 Wins in this chat"), *rows]))
