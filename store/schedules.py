"""When a chat has the daily puzzle posted. A person's reminder is kept under their own id."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from store.statements import upsert
from store.tables.play import schedules


class Schedule(NamedTuple):
    topic: str
    minute: int
    """Counted from midnight on the local clock."""
    zone: str
    """A name from the time zone database, or a fixed offset such as `UTC+05:30`."""
    posted_on: str = ""
    """The local date of the last post, such as `2026-12-25`."""
    kind: str = ""
    """`fill` or `zip`, or empty for each in turn."""
    refusals: int = 0
    """How many posts in a row the chat has not taken. While there are any, it is paused."""


def of_chat(connection: Connection, platform: str, chat_id: str) -> dict[str, Schedule]:
    """A chat's schedules, by topic."""
    query = select(*(schedules.c[name] for name in Schedule._fields))
    rows = connection.execute(query.filter_by(platform=platform, chat_id=chat_id))
    return {row.topic: Schedule(*row) for row in rows}


def put(connection: Connection, platform: str, chat_id: str, schedule: Schedule) -> None:
    key = {"platform": platform, "chat_id": chat_id, "topic": schedule.topic}
    upsert(connection, schedules, key, schedule._asdict())


def mark_posted(connection: Connection, platform: str, chat_id: str, topic: str, date: str) -> None:
    here = update(schedules).filter_by(platform=platform, chat_id=chat_id, topic=topic)
    connection.execute(here.values(posted_on=date, refusals=0))


def mark_refused(connection: Connection, platform: str, chat_id: str, topic: str) -> None:
    here = update(schedules).filter_by(platform=platform, chat_id=chat_id, topic=topic)
    connection.execute(here.values(refusals=schedules.c.refusals + 1))


def remove(connection: Connection, platform: str, chat_id: str, topic: str) -> None:
    connection.execute(delete(schedules).filter_by(platform=platform, chat_id=chat_id, topic=topic))
