"""Actions that wait for their time.

An alarm that starts to ring gives up its key, so that its handler can set the next one, and is
held for a while. If it is still there when the hold runs out, its ringer has died, and it rings
again.
"""

import uuid
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from store.statements import upsert
from store.tables.delivery import alarms

HOLD_SECONDS = 60.0
FARTHEST_SECONDS = 10 * 24 * 60 * 60
"""No alarm is set so far ahead, except by a wrong clock."""


class Alarm(NamedTuple):
    chat_id: str
    topic: str
    key: str
    action: str
    due: float
    language: str
    private: bool
    user_id: str = ""
    """Set if the alarm is for this user's private chat, whatever the platform calls that."""
    id: str = ""
    attempts: int = 0


def put(connection: Connection, platform: str, alarm: Alarm) -> None:
    key = {"platform": platform, "chat_id": alarm.chat_id, "topic": alarm.topic, "key": alarm.key}
    upsert(connection, alarms, key, alarm._asdict() | {"id": uuid.uuid4().hex})


def cancel(connection: Connection, platform: str, chat_id: str, topic: str, key: str) -> None:
    here = delete(alarms).filter_by(platform=platform, chat_id=chat_id)
    connection.execute(here.filter_by(topic=topic, key=key))


def cancel_all(connection: Connection, platform: str, chat_id: str) -> None:
    connection.execute(delete(alarms).filter_by(platform=platform, chat_id=chat_id))


def move(connection: Connection, platform: str, old_id: str, new_id: str) -> None:
    """Follow a chat to its new id. An alarm that was set there meanwhile is the newer, and wins."""
    taken = select(alarms.c.key).filter_by(platform=platform, chat_id=new_id)
    was_here = {"platform": platform, "chat_id": old_id}
    connection.execute(delete(alarms).filter_by(**was_here).where(alarms.c.key.in_(taken)))
    connection.execute(update(alarms).filter_by(**was_here).values(chat_id=new_id))


def next_due(connection: Connection, platform: str) -> float | None:
    earliest = select(func.min(alarms.c.due)).filter_by(platform=platform)
    due: float | None = connection.scalar(earliest)
    return due


def claim(connection: Connection, platform: str, now: float, most: int) -> list[Alarm]:
    """Hold the alarms that are due, and return them, the earliest first.

    If there are more than `most`, the latest are taken, so that a game's next move does not wait
    behind thousands of daily posts.
    """
    due = select(alarms).filter_by(platform=platform).where(alarms.c.due <= now)
    rows = connection.execute(
        due.order_by(alarms.c.due.desc()).limit(most).with_for_update(skip_locked=True)
    )
    claimed = [Alarm(*(getattr(row, name) for name in Alarm._fields)) for row in rows][::-1]
    if claimed:
        held = update(alarms).where(alarms.c.id.in_(alarm.id for alarm in claimed))
        attempts = alarms.c.attempts + 1
        connection.execute(held.values(key=None, due=now + HOLD_SECONDS, attempts=attempts))
    return claimed


def hold(connection: Connection, ids: Collection[str], until: float) -> None:
    connection.execute(update(alarms).where(alarms.c.id.in_(ids)).values(due=until))


def release_all(connection: Connection, platform: str, now: float) -> None:
    """For a process that knows it is the only one, and so need not wait for holds to run out."""
    connection.execute(update(alarms).filter_by(platform=platform, key=None).values(due=now))


def bring_back(connection: Connection, platform: str, now: float) -> None:
    """Have those ring now that a wrong clock has set, so that their handlers set them right."""
    astray = update(alarms).filter_by(platform=platform)
    connection.execute(astray.where(alarms.c.due > now + FARTHEST_SECONDS).values(due=now))


def finish(connection: Connection, alarm_id: str) -> None:
    connection.execute(delete(alarms).filter_by(id=alarm_id))
