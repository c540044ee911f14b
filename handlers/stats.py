"""/stats: the chat's table of games and wins."""

from handlers.context import Context
from handlers.conversation import Reply
from handlers.game.words import name_of
from handlers.translation import _
from store import games

MOST_ROWS = 20


async def stats(context: Context) -> Reply:
    table = await context.database.run(
        games.standings, context.platform.name, context.request.chat.id
    )
    if not table:
        text = _("Nobody has finished a game here yet. {roll} starts one.")
        return Reply(text.format(roll=context.spell("roll")))
    rows = [
        _("{place}. {name}: won {wins} of {games}").format(
            place=place, name=name_of(row.person), wins=row.wins, games=row.games
        )
        for place, row in enumerate(table[:MOST_ROWS], 1)
    ]
    return Reply("\n".join([_("🏆 Games played to the end in this chat"), *rows]))
