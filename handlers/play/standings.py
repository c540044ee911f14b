"""A group's results, as the rows of a table."""

from chat.context import Context
from chat.lengths import length
from chat.names import tidy_name
from chat.translation import _
from handlers.play import words
from store import standings
from store.posts import Post
from store.standings import Finish

MOST_ROWS = 30
ROOM_FOR_RESULTS = 650
"""What is left of a Telegram caption."""
MEDALS = "🥇🥈🥉"


async def best_finishes(context: Context, post: Post) -> tuple[list[Finish], int]:
    """As many as a table can hold, the best first, and how many have finished in all."""
    return await context.database.run(standings.best_finishes, post, MOST_ROWS)


async def results_table(context: Context, post: Post) -> list[str]:
    finishes, in_all = await best_finishes(context, post)
    if not finishes:
        return [_("Press Play to try it in private. Whoever finishes is listed here.")]
    rows: list[str] = []
    for place, (name, attempt, streak) in enumerate(finishes, 1):
        row = f"{rank(place)} {tidy_name(name)} · {words.score(attempt)}"
        if streak > 1:
            row += f" · 🔥 {streak}"
        if length("\n".join((*rows, row))) > ROOM_FOR_RESULTS:
            break
        rows.append(row)
    if left_out := in_all - len(rows):
        rows.append(_("… and {count} more").format(count=left_out))
    return rows


def rank(place: int) -> str:
    return MEDALS[place - 1] if place <= len(MEDALS) else f"{place}."
