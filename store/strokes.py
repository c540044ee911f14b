"""Unfinished lines from the page. They come too often to go through `attempts.change`."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, update

from store.attempts import Attempt, fetch
from store.tables.play import attempts

_PUT = update(attempts).where(
    attempts.c.id == bindparam("attempt"), attempts.c.version == bindparam("before")
)


def load(connection: Connection, attempt_ids: Collection[int]) -> dict[int, Attempt]:
    return {attempt.id: attempt for attempt in fetch(connection, attempts.c.id.in_(attempt_ids))}


def put(connection: Connection, changed: Attempt) -> bool:
    """Store its line as the version that it has. False if there already is one."""
    news = {"line": changed.line, "active_at": changed.active_at, "version": changed.version}
    which = {"attempt": changed.id, "before": changed.version - 1}
    return bool(connection.execute(_PUT, which | news).rowcount)
