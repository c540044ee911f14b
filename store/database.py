"""The connection to SQLite or PostgreSQL: each call is one transaction, off the event loop."""

import asyncio
import logging
import sqlite3
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import (
    Connection,
    Engine,
    create_engine,
    event,
    make_url,
)
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE_SECONDS = 60.0
POSTGRES_CONNECTIONS = 4
OLDEST_SQLITE = 3, 35
"""The first with RETURNING."""
SQLITE_WAIT_SECONDS = 1
SCRUB_SECONDS = 1.0
POSTGRES_LIMIT_EXCEEDED = "54"
POSTGRES_READ_ONLY = "25006"

log = logging.getLogger(__name__)


class UnavailableError(Exception):
    """The database stayed locked, full, read-only or away for as long as we would wait."""


class OldSqliteError(Exception):
    """This Python's SQLite lacks something that we need."""


class ConflictError(Exception):
    """Someone else changed the game first. Nothing was written: load it and decide again."""


class Database:
    def __init__(
        self, url: str, *, patience: float = PATIENCE_SECONDS, as_found: bool = False
    ) -> None:
        """With `as_found`, a SQLite file's journal is left as it is."""
        self.engine = _engine(url)
        event.listen(self.engine, "handle_error", _reconnect_if_read_only)
        self.patience = patience
        self.allows_replicas = self.engine.dialect.name == "postgresql"
        # SQLite has one writer at a time, so more threads would only wait for each other.
        self._threads = ThreadPoolExecutor(POSTGRES_CONNECTIONS if self.allows_replicas else 1)
        self._scrubbing: threading.Timer | None = None
        self._keeps_journal = not (self.allows_replicas or as_found)
        if self._keeps_journal:
            event.listen(self.engine, "connect", _use_write_ahead_log)

    @property
    def file(self) -> Path | None:
        name = self.engine.url.database
        return Path(name).absolute() if name and not self.allows_replicas else None

    @property
    def is_missing(self) -> bool:
        """It is a file, which the first query would make."""
        return self.file is not None and not self.file.exists()

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query` and commit, trying again while the database is unavailable."""

        def transaction() -> T:
            with self.engine.begin() as connection:
                result = query(connection, *args, **kwargs)
            self._scrub_soon()
            return result

        give_up = time.monotonic() + self.patience
        pause = 0.05
        while True:
            try:
                return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)
            except DBAPIError as error:
                if not _may_pass(error):
                    raise
                cause = str(error.orig).partition("\n")[0]
                if time.monotonic() >= give_up:
                    raise UnavailableError(cause) from None
                log.warning("The database is unavailable (%s); trying again.", cause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, 2)

    def close(self) -> None:
        self._threads.shutdown()
        if self._scrubbing:
            self._scrubbing.cancel()
        self.engine.dispose()

    def _scrub_soon(self) -> None:
        def hand_over() -> None:
            with suppress(RuntimeError):  # We have closed meanwhile.
                self._threads.submit(self._scrub)

        if self._scrubbing is None and self._keeps_journal:
            self._scrubbing = threading.Timer(SCRUB_SECONDS, hand_over)
            self._scrubbing.daemon = True
            self._scrubbing.start()

    def _scrub(self) -> None:
        """Empty SQLite's write-ahead log, in which whatever was deleted would live on."""
        self._scrubbing, is_clean = None, False
        with suppress(sqlite3.Error), closing(self.engine.raw_connection()) as connection:
            cursor = connection.cursor()
            # Someone else's long read, such as a backup, is no reason to keep users waiting.
            cursor.execute("PRAGMA busy_timeout = 0")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                is_clean = not cursor.fetchall()[0][0]
            finally:
                cursor.execute(f"PRAGMA busy_timeout = {SQLITE_WAIT_SECONDS * 1000}")
                cursor.close()
        if not is_clean:
            self._scrub_soon()


def _may_pass(error: DBAPIError) -> bool:
    """The drivers give some mistakes of ours the same class as an outage."""
    code, state = getattr(error.orig, "sqlite_errorcode", 0), getattr(error.orig, "sqlstate", "")
    is_ours = code == sqlite3.SQLITE_ERROR or str(state).startswith(POSTGRES_LIMIT_EXCEEDED)
    is_outage = isinstance(error, OperationalError | InterfaceError) and not is_ours
    return is_outage or error.connection_invalidated


def _reconnect_if_read_only(failure: ExceptionContext) -> None:
    """After a failover, only a new connection reaches the server that takes writes."""
    error = failure.original_exception
    if (
        getattr(error, "sqlstate", None) == POSTGRES_READ_ONLY
        or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_READONLY
    ):
        failure.is_disconnect = True


def _engine(text: str) -> Engine:
    """Parameters are hidden because errors are logged, and parameters are what users wrote."""
    url = make_url(text)
    if url.get_backend_name() in ("postgres", "postgresql"):
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_size=POSTGRES_CONNECTIONS,
            # A transaction pooler would run a prepared statement where it was never prepared.
            connect_args={"connect_timeout": 5, "prepare_threshold": None},
        )
    if url.get_backend_name() != "sqlite":
        raise ValueError("neither SQLite nor PostgreSQL")
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise OldSqliteError(sqlite3.sqlite_version)
    engine = create_engine(
        url.set(drivername="sqlite"),
        hide_parameters=True,
        connect_args={"timeout": SQLITE_WAIT_SECONDS},
    )
    event.listen(engine, "connect", _prepare_sqlite)
    # Left to itself, the driver would run reads and schema changes outside the transaction.
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def _begin_sqlite(connection: Connection) -> None:
    connection.connection.cursor().execute("BEGIN")


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    for pragma in "foreign_keys = ON", "secure_delete = ON":
        connection.execute(f"PRAGMA {pragma}")


def _use_write_ahead_log(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
