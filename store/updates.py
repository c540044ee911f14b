"""Updates that were fetched but not yet answered, so that a crash loses none.

A process holds an update for a few seconds at a time while it works on it. When the hold runs
out, the process is taken to be dead, and any other may claim the update.
"""

import secrets
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, select, update

from store.statements import insert_new
from store.tables.delivery import updates

HOLD_SECONDS = 15.0
TELEGRAM = "telegram"
REHEARSAL_BYTES = 64 * 1024

_CHANGE_ONE = update(updates).where(updates.c.id == bindparam("this"))


class Pending(NamedTuple):
    id: str
    sequence: int
    payload: str
    attempts: int = 1


def accept(
    connection: Connection, arrived: Sequence[Pending], now: float, platform: str = TELEGRAM
) -> list[Pending]:
    """Store and hold the updates that we have not seen before, and return those."""
    held = {"held_until": now + HOLD_SECONDS, "at": now, "platform": platform}
    return [each for each in arrived if insert_new(connection, updates, each._asdict() | held)]


def rehearse(connection: Connection) -> None:
    """Store a large update and take it back, which fails if the database is full or read-only."""
    row = {"id": secrets.token_hex(), "sequence": 0, "attempts": 0, "at": 0}
    store = insert(updates).values(payload=secrets.token_hex(REHEARSAL_BYTES // 2), **row)
    if connection.dialect.name == "sqlite":
        # With no cache to hold it, SQLite has to write it to the disk.
        driver = connection.connection.cursor()
        usual = connection.exec_driver_sql("PRAGMA cache_size").scalar()
        driver.execute("PRAGMA cache_size = 1")
        try:
            connection.execute(store)
        finally:
            if not connection.invalidated:
                driver.execute(f"PRAGMA cache_size = {usual}")
    else:
        connection.execute(store)
    connection.rollback()


def keep_holding(connection: Connection, ids: Collection[str], now: float) -> None:
    unanswered = update(updates).where(updates.c.id.in_(ids), updates.c.payload.is_not(None))
    connection.execute(unanswered, {"held_until": now + HOLD_SECONDS})


def release_all(connection: Connection, platform: str = TELEGRAM) -> None:
    """For a process that knows it is the only one, and so need not wait for holds to run out."""
    held = update(updates).filter_by(platform=platform).where(updates.c.held_until > 0)
    connection.execute(held, {"held_until": 0})


def any_unanswered(connection: Connection, platform: str) -> bool:
    held = select(updates.c.id).filter_by(platform=platform).where(updates.c.held_until >= 0)
    return connection.scalar(held.limit(1)) is not None


def unanswered_before(connection: Connection, platform: str, sequence: int, text: str) -> list[str]:
    """The payloads with `text` in them of earlier updates, whichever replica has them in hand."""
    held = select(updates.c.payload).filter_by(platform=platform).where(updates.c.held_until >= 0)
    earlier = held.where(updates.c.sequence < sequence, updates.c.payload.contains(text))
    return list(connection.scalars(earlier))


def backlog(connection: Connection) -> tuple[int, float | None]:
    """How many updates are unanswered, and when the oldest of them arrived."""
    unanswered = select(func.count(), func.min(updates.c.at)).where(updates.c.held_until >= 0)
    count, oldest = connection.execute(unanswered).one()
    return count, oldest


def claim_abandoned(connection: Connection, now: float, platform: str = TELEGRAM) -> list[Pending]:
    """Hold the updates that nobody holds, and return them in order of arrival."""
    abandoned = (updates.c.held_until < now) & (updates.c.platform == platform)
    if not connection.scalar(select(updates.c.id).where(abandoned).limit(1)):
        return []
    rows = connection.execute(
        update(updates)
        .where(abandoned)
        .values(held_until=now + HOLD_SECONDS, attempts=updates.c.attempts + 1)
        .returning(updates.c.id, updates.c.sequence, updates.c.payload, updates.c.attempts)
    )
    return sorted((Pending(*row) for row in rows), key=lambda pending: pending.sequence)


def finish(connection: Connection, update_id: str) -> None:
    connection.execute(_CHANGE_ONE, {"this": update_id, "payload": None, "held_until": None})
