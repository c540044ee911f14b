"""How long things are kept, and forgetting a user on request."""

from sqlalchemy import Connection, and_, delete, exists, func, select, update

from store import chats
from store.levels import DAY, day_of
from store.statements import matching, upsert
from store.tables.answers import HAS_SCREENSHOT, NEVER_OPENED, answers, preferences
from store.tables.delivery import alarms, follow_ups, updates
from store.tables.games import IS_LIVE, games
from store.tables.operator import counts, sent_pictures, trusted_time
from store.tables.play import attempt_causes, attempts, entrants, levels, posts, schedules, streaks

IDLE_GAME_SECONDS = 7 * DAY
KEEP_SECONDS = 365 * DAY
KEEP_BRIEFLY_SECONDS = 30 * DAY
KEEP_UPDATE_SECONDS = 2 * DAY
"""Twice as long as Telegram goes on offering an update."""

_UNUSED_LEVEL = and_(
    # Not IS NULL, for which SQLite would go through that index, and so through every other level.
    func.coalesce(levels.c.day, -1) < 0,
    ~exists().where(attempts.c.level_code == levels.c.code),
    ~exists().where(posts.c.level_code == levels.c.code),
)
"""Never a daily puzzle: a past day's can still be played, and must be the same one."""
_HAS_A_SCHEDULE = exists().where(
    *(schedules.c[name] == alarms.c[name] for name in ("platform", "chat_id", "topic"))
)
"""Each daily post's alarm sets the next, so it must outlive any outage."""


def surely_passed(connection: Connection, now: float) -> float:
    """The time last noted, or else of the last activity, or for a new database `now`."""
    noted: float | None = connection.scalar(select(trusted_time.c.at))
    if noted is not None:
        return noted
    stamps = updates.c.at, answers.c.used_at, games.c.active_at, attempts.c.active_at
    latest: list[float | None] = [connection.scalar(select(func.max(stamp))) for stamp in stamps]
    return min(now, max(filter(None, latest), default=now))


def note_passed(connection: Connection, at: float) -> None:
    """After each pruning."""
    upsert(connection, trusted_time, {"id": 1}, {"at": at})


def end_idle_games(connection: Connection, now: float) -> None:
    idle = games.c.active_at < now - IDLE_GAME_SECONDS
    connection.execute(update(games).where(IS_LIVE, idle).values(live=None))


def prune(connection: Connection, now: float) -> None:
    """`now` must be a time that has surely passed."""
    end_idle_games(connection, now)
    lately = now - KEEP_BRIEFLY_SECONDS
    unused = answers.c.used_at < lately
    for statement in (
        delete(games).where(games.c.active_at < now - KEEP_SECONDS),
        update(answers).where(HAS_SCREENSHOT, unused).values(screenshot="", corrections=""),
        delete(answers).where(answers.c.used_at < now - KEEP_SECONDS),
        delete(answers).where(NEVER_OPENED, unused),
        delete(alarms).where(alarms.c.due < lately, ~_HAS_A_SCHEDULE),
        delete(follow_ups).where(follow_ups.c.at < lately),
        delete(sent_pictures).where(sent_pictures.c.at < now - KEEP_SECONDS),
        delete(counts).where(counts.c.day < day_of(now - KEEP_SECONDS)),
        delete(updates).where(
            updates.c.at < now - KEEP_UPDATE_SECONDS, updates.c.payload.is_(None)
        ),
    ):
        connection.execute(statement)
    _prune_play(connection, now)


def _prune_play(connection: Connection, now: float) -> None:
    lately = now - KEEP_BRIEFLY_SECONDS
    # Only those that have fallen idle since the last pruning.
    last = connection.scalar(select(trusted_time.c.at)) or 0
    since, until = last - KEEP_UPDATE_SECONDS, now - KEEP_UPDATE_SECONDS
    idle = select(attempts.c.id).where(attempts.c.active_at.between(since, until))
    for statement in (
        delete(attempts).where(attempts.c.active_at < lately),
        delete(attempt_causes).where(attempt_causes.c.attempt_id.in_(idle)),
        delete(posts).where(posts.c.made_at < lately),
        delete(entrants).where(entrants.c.entered_at < lately),
        delete(levels).where(levels.c.made_at < lately, _UNUSED_LEVEL),
        delete(streaks).where(streaks.c.last_day < day_of(now - KEEP_SECONDS)),
    ):
        connection.execute(statement)


def _forget_play(connection: Connection, platform: str, user_id: str) -> None:
    theirs = {"platform": platform, "user_id": user_id}
    played = connection.scalars(
        delete(attempts).filter_by(**theirs).returning(attempts.c.level_code)
    ).all()
    for table in streaks, entrants:
        connection.execute(delete(table).filter_by(**theirs))
    # On Telegram a private chat's id is its user's.
    chats.forget(connection, platform, user_id)
    # One by one, since PostgreSQL may run a join through everyone's levels.
    sent = connection.scalars(select(answers.c.code).filter_by(**theirs))
    if codes := [{"code": code} for code in {*played, *sent}]:
        connection.execute(delete(levels).where(matching(levels, "code"), _UNUSED_LEVEL), codes)


def forget(connection: Connection, platform: str, user_id: str) -> None:
    """Delete what is a user's. Their games are left to `store.games.forget`."""
    _forget_play(connection, platform, user_id)
    for table in answers, preferences:
        connection.execute(delete(table).filter_by(platform=platform, user_id=user_id))
