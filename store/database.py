"""The connection to SQLite or PostgreSQL: each call is one transaction, off the event loop."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import InterfaceError, OperationalError

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE_SECONDS = 60.0
POSTGRES_CONNECTIONS = 4

log = logging.getLogger(__name__)


class UnavailableError(Exception):
    """The database stayed locked, full or out of reach for as long as we would wait."""


class ConflictError(Exception):
    """Someone else changed the game first. Nothing was written: load it and decide again."""


class Database:
    def __init__(self, url: str, *, patience: float = PATIENCE_SECONDS) -> None:
        self.engine = _engine(url)
        self.patience = patience
        self.allows_replicas = self.engine.dialect.name == "postgresql"
        # SQLite has one writer at a time, so more threads would only wait for each other.
        self._threads = ThreadPoolExecutor(POSTGRES_CONNECTIONS if self.allows_replicas else 1)

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query` and commit, trying again while the database is unavailable."""

        def transaction() -> T:
            with self.engine.begin() as connection:
                return query(connection, *args, **kwargs)

        give_up = time.monotonic() + self.patience
        pause = 0.05
        while True:
            try:
                return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)
            except (OperationalError, InterfaceError) as error:
                cause = str(error.orig).partition("\n")[0]
                if time.monotonic() >= give_up:
                    raise UnavailableError(cause) from None
                log.warning("The database is unavailable (%s); trying again.", cause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, 2)

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can say what to do ON CONFLICT, on either database."""
    if connection.dialect.name == "postgresql":
        return postgresql.insert(table)
    return sqlite.insert(table)


def _engine(text: str) -> Engine:
    """Parameters are hidden because errors are logged, and parameters are what users wrote."""
    url = make_url(text)
    if url.get_backend_name() in ("postgres", "postgresql"):
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_size=POSTGRES_CONNECTIONS,
            connect_args={"connect_timeout": 5},
        )
    if url.get_backend_name() != "sqlite":
        raise ValueError("neither SQLite nor PostgreSQL")
    engine = create_engine(
        url.set(drivername="sqlite"), hide_parameters=True, connect_args={"timeout": 1}
    )
    event.listen(engine, "connect", _prepare_sqlite)
    # Left to itself, the driver would run reads and schema changes outside the transaction.
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
