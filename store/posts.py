"""Levels that are posted in a chat with a Play button, and the entrants who have pressed one."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, bindparam, delete, exists, select, update

from store.level import Level
from store.levels import DAY, dailies, day_of, level_in
from store.statements import insert_new, matching, upsert
from store.tables.play import attempts, entrants, levels, posts, schedules


class Post(NamedTuple):
    code: str
    level: Level
    platform: str
    chat_id: str
    topic: str
    language: str
    editable: bool
    """Whether the bot can edit it unprompted, to keep its results up to date."""
    message_id: str = ""
    announced: bool = False
    """The chat has heard who was the first to finish a puzzle of this one's day."""


_OWN_COLUMNS = [name for name in Post._fields if name != "level"]
_MOST_RECENT = 200
_IS_POSTED = exists().where(posts.c.level_code == levels.c.code, matching(posts, "platform"))
_IS_FINISHED = exists().where(
    attempts.c.level_code == levels.c.code,
    matching(attempts, "platform", "user_id"),
    attempts.c.finished_at.is_not(None),
)
_LATELY_POSTED = (
    select(levels)
    .where(levels.c.made_at >= bindparam("since"), _IS_POSTED, ~_IS_FINISHED)
    .order_by(levels.c.made_at.desc())
    .limit(_MOST_RECENT)
)
_TODAYS = select(levels).where(levels.c.day == bindparam("today"), ~_IS_FINISHED)
_POSTED_HERE = (
    select(levels)
    .join_from(posts, levels)
    .where(matching(posts, "platform", "chat_id"), posts.c.made_at >= bindparam("since"))
)


def add(connection: Connection, post: Post, now: float) -> Post:
    """A chat has one post of a level, which keeps its code when the level is posted again."""
    place = {name: getattr(post, name) for name in ("platform", "chat_id", "topic")}
    key = place | {"level_code": post.level.code}
    news = {"language": post.language, "editable": post.editable, "made_at": now}
    insert_new(connection, posts, key | news | {"code": post.code, "message_id": ""})
    renewed = update(posts).filter_by(**key).returning(posts.c.code, posts.c.message_id)
    code, message_id = connection.execute(renewed, news).one()
    return post._replace(code=code, message_id=message_id)


def find(connection: Connection, code: str) -> Post | None:
    return next(iter(_fetch(connection, posts.c.code == code)), None)


def levels_in(connection: Connection, platform: str, chat_id: str, since: float) -> list[Level]:
    here = {"platform": platform, "chat_id": chat_id, "since": since}
    return [level_in(row) for row in connection.execute(_POSTED_HERE, here)]


def levels_on_show(connection: Connection, platform: str, user_id: str, now: float) -> list[Level]:
    """Today's puzzles and the levels lately posted anywhere, less those the user has finished."""
    player = {"platform": platform, "user_id": user_id}
    todays = connection.execute(_TODAYS, player | {"today": day_of(now)}).all()
    posted = connection.execute(_LATELY_POSTED, player | {"since": now - 2 * DAY})
    return list(dict.fromkeys(level_in(row) for row in (*todays, *posted)))


def mark_shown(connection: Connection, code: str, message_id: str) -> None:
    connection.execute(update(posts).filter_by(code=code), {"message_id": message_id})


def mark_announced(connection: Connection, post: Post) -> bool:
    """Mark all of the chat's posts of that day's puzzles. True if none of them was marked yet."""
    codes = [level.code for level in dailies(connection, post.level.day or 0)]
    of_the_day = and_(
        posts.c.level_code.in_(codes),
        posts.c.platform == post.platform,
        posts.c.chat_id == post.chat_id,
    )
    marks = connection.scalars(select(posts.c.announced).where(of_the_day).with_for_update()).all()
    connection.execute(update(posts).where(of_the_day).values(announced=True))
    return not any(marks)


def enter(connection: Connection, post: Post, user_id: str, name: str, now: float) -> bool:
    """From now on the user's results are shown in the post's chat. True if that is news."""
    key = {"platform": post.platform, "chat_id": post.chat_id, "user_id": user_id}
    known_as: str | None = connection.scalar(select(entrants.c.name).filter_by(**key))
    upsert(connection, entrants, key, {"name": name, "entered_at": now})
    return known_as != name


def leave(connection: Connection, platform: str, chat_id: str, user_id: str) -> None:
    here = delete(entrants).filter_by(platform=platform, chat_id=chat_id)
    connection.execute(here.filter_by(user_id=user_id))


def listing(
    connection: Connection, platform: str, user_id: str, level: Level | None, since: float = 0
) -> list[Post]:
    """The posts, of `level` or of any, whose results have the user among them."""
    theirs = {"platform": platform, "user_id": user_id}
    finished = select(attempts.c.level_code).filter_by(**theirs)
    which = and_(
        posts.c.platform == platform,
        posts.c.made_at >= since,
        posts.c.chat_id.in_(select(entrants.c.chat_id).filter_by(**theirs)),
        posts.c.level_code.in_(finished.where(attempts.c.finished_at.is_not(None))),
    )
    return _fetch(connection, which & (posts.c.level_code == level.code) if level else which)


def drop_chat(connection: Connection, platform: str, chat_id: str) -> None:
    for table in posts, entrants, schedules:
        connection.execute(delete(table).filter_by(platform=platform, chat_id=chat_id))


def move(connection: Connection, platform: str, old_id: str, new_id: str) -> None:
    """Follow a chat to its new id, where its old messages cannot be edited.

    Whatever was stored under the new id meanwhile is the newer, and wins.
    """
    was_here = {"platform": platform, "chat_id": old_id}
    connection.execute(update(posts).filter_by(**was_here).values(message_id=""))
    for table, key in (posts, "level_code"), (entrants, "user_id"), (schedules, "topic"):
        taken = select(table.c[key]).filter_by(platform=platform, chat_id=new_id)
        connection.execute(delete(table).filter_by(**was_here).where(table.c[key].in_(taken)))
        connection.execute(update(table).filter_by(**was_here).values(chat_id=new_id))


def _fetch(connection: Connection, which: ColumnElement[bool]) -> list[Post]:
    rows = connection.execute(select(posts, levels).join_from(posts, levels).where(which))
    return [
        Post(level=level_in(row), **{name: row._mapping[posts.c[name]] for name in _OWN_COLUMNS})
        for row in rows
    ]
