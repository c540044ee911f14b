"""How a chat's entrants rank: on one post, over some days, and by their streaks.

Each query starts from the chat's entrants, so its cost does not grow with other chats' players.
"""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Join, Select, and_, case, func, select, true

from store import streaks
from store.attempts import IS_TIMED, SECONDS, Attempt, attempt_in
from store.levels import DAY
from store.posts import Post
from store.streaks import Streak
from store.tables import play
from store.tables.play import attempts, entrants, levels

_TIME = case((IS_TIMED, SECONDS))


class Finish(NamedTuple):
    name: str
    attempt: Attempt
    streak: int
    """0 unless this finish counted for it."""


class Tally(NamedTuple):
    name: str
    solved: int
    hints: int
    mean_seconds: float | None


def best_finishes(connection: Connection, post: Post, most: int) -> tuple[list[Finish], int]:
    """The best of a post's finishes, and how many there are in all.

    Those who had no help come first, then those with fewer hints, then the quicker.
    """
    order = attempts.c.helped, attempts.c.hints, _TIME.nulls_last(), attempts.c.id
    query = _finishes(post).add_columns(func.count().over().label("in_all"))
    rows = connection.execute(query.order_by(*order).limit(most)).all()
    finishes = [_finish(connection, row.entrant, attempt_in(row)) for row in rows]
    return finishes, rows[0].in_all if rows else 0


def first_finish(connection: Connection, post: Post) -> Finish | None:
    row = connection.execute(_finishes(post).order_by(attempts.c.finished_at).limit(1)).first()
    return _finish(connection, row.entrant, attempt_in(row)) if row else None


def tallies(
    connection: Connection, platform: str, chat_id: str, days: range, most: int
) -> list[Tally]:
    """The daily puzzles of `days` that each entrant began on their day and solved without help."""
    solved, hints, mean = func.count(), func.sum(attempts.c.hints), func.avg(_TIME)
    query = select(entrants.c.name, solved, hints, mean).select_from(_entrants_attempts())
    query = query.where(
        _of_chat(platform, chat_id),
        levels.c.day.between(days[0], days[-1]),
        attempts.c.finished_at.is_not(None),
        attempts.c.started_at / DAY < levels.c.day + 1,
        ~attempts.c.helped,
    )
    query = query.group_by(entrants.c.user_id, entrants.c.name)
    order = solved.desc(), hints, mean.nulls_last(), entrants.c.user_id
    return [Tally(*row) for row in connection.execute(query.order_by(*order).limit(most))]


def best_streaks(
    connection: Connection, platform: str, chat_id: str, day: int, most: int
) -> list[tuple[str, Streak]]:
    """With their entrants' names."""
    runs, totals = play.streaks, streaks.totals(day)
    theirs = and_(runs.c.platform == entrants.c.platform, runs.c.user_id == entrants.c.user_id)
    query = select(entrants.c.name, *totals).join_from(entrants, runs, theirs)
    query = query.where(_of_chat(platform, chat_id), runs.c.first_day <= day)
    query = query.group_by(entrants.c.user_id, entrants.c.name)
    query = query.order_by(*(total.desc() for total in totals), entrants.c.user_id).limit(most)
    return [(name, Streak(*amounts)) for name, *amounts in connection.execute(query)]


def _finishes(post: Post) -> Select[*tuple[object, ...]]:
    query = select(attempts, levels, entrants.c.name.label("entrant"))
    return query.select_from(_entrants_attempts()).where(
        _of_chat(post.platform, post.chat_id),
        levels.c.code == post.level.code,
        attempts.c.finished_at.is_not(None),
    )


def _entrants_attempts() -> Join:
    """Each attempt is looked up by its player. A plain join may read all of a level's instead."""
    own = attempts.alias()
    attempt_id = select(own.c.id).where(
        own.c.platform == entrants.c.platform,
        own.c.user_id == entrants.c.user_id,
        own.c.level_code == levels.c.code,
    )
    is_theirs = attempts.c.id == attempt_id.correlate(entrants, levels).scalar_subquery()
    return entrants.join(levels, true()).join(attempts, is_theirs)


def _of_chat(platform: str, chat_id: str) -> ColumnElement[bool]:
    return and_(entrants.c.platform == platform, entrants.c.chat_id == chat_id)


def _finish(connection: Connection, name: str, attempt: Attempt) -> Finish:
    if not attempt.is_on_time:
        return Finish(name, attempt, 0)
    player = attempt.platform, attempt.user_id
    return Finish(name, attempt, streaks.as_of(connection, *player, attempt.level.day or 0).current)
