"""The daily puzzle in /stats: streaks, and a group's table of the past week."""

from dataclasses import replace
from functools import wraps

from chat.context import Context, Handler
from chat.conversation import Reply
from chat.names import tidy_name
from chat.translation import _, ngettext
from handlers.play import words
from handlers.play.standings import rank
from store import standings, streaks
from store.levels import day_of
from store.standings import Tally
from store.streaks import Streak

MOST_ROWS = 10
WEEK = 7


def with_daily_tables(stats: Handler) -> Handler:
    """Add them to the reply of `stats`."""

    @wraps(stats)
    async def both(context: Context) -> Reply:
        reply = await stats(context)
        tables = await _week(context), await _streaks(context)
        return replace(reply, text="\n\n".join(filter(None, (reply.text, *tables))))

    return both


async def _week(context: Context) -> str:
    chat, today = context.request.chat, day_of(context.now())
    days = range(today + 1 - WEEK, today + 1)
    found = await context.database.run(
        standings.tallies, context.platform.name, chat.id, days, MOST_ROWS
    )
    rows = [f"{rank(place)} {_tally(tally)}" for place, tally in enumerate(found, 1)]
    return "\n".join((_("📅 The past week's daily puzzles"), *rows)) if rows else ""


def _tally(tally: Tally) -> str:
    parts = [tidy_name(tally.name), _("{count} solved").format(count=tally.solved)]
    if tally.mean_seconds:
        parts.append(_("⏱ {time} on average").format(time=words.duration(tally.mean_seconds)))
    if tally.hints:
        parts.append(words.hints(tally.hints))
    return " · ".join(parts)


async def _streaks(context: Context) -> str:
    """The sender's, or in a group those of its entrants."""
    request, platform, today = context.request, context.platform.name, day_of(context.now())
    if request.chat.private:
        own = await context.database.run(streaks.as_of, platform, request.user.id, today)
        found = [(request.user.name, own)] if own.total else []
    else:
        found = await context.database.run(
            standings.best_streaks, platform, request.chat.id, today, MOST_ROWS
        )
    rows = [_streak(name, streak) for name, streak in found]
    return "\n".join((_("🔥 Daily puzzle streaks"), *rows)) if rows else ""


def _streak(name: str, streak: Streak) -> str:
    return ngettext(
        "{name}: streak {current}, best {best}, {total} solved day",
        "{name}: streak {current}, best {best}, {total} solved days",
        streak.total,
    ).format(name=tidy_name(name), **streak._asdict())
