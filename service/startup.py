"""Opening what the router needs, and closing it again."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from functools import partial

from sqlalchemy import Connection
from sqlalchemy.exc import ArgumentError, DatabaseError

from chat.chores import doing
from chat.rate_limits import RateLimits
from chat.workers import Workers
from handlers.router import Router
from handlers.warm_up import warm_up, warm_up_turns
from platforms.setup_error import SetupError
from service.clock import Clock
from service.settings import Settings, load_settings
from store import answers, backups, retention
from store.database import PATIENCE_SECONDS, Database, OldSqliteError, UnavailableError
from store.migrate import NewerSchemaError, migrate, outdated_revision
from store.saved_answer import SavedAnswer

FIRST_PRUNE_SECONDS = 2
"""Soon after the start, when a platform has confirmed the time, and then ever more seldom."""
PRUNE_SECONDS = 60 * 60

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_database(
    settings: Settings, *, patience: float = PATIENCE_SECONDS
) -> AsyncIterator[Database]:
    """The database, migrated to today's schema."""
    with closing(_connect(settings, patience, as_found=False)) as database:
        with _explained():
            if database.file and (revision := await database.run(outdated_revision)):
                copy = await asyncio.to_thread(backups.make, database.file, revision, time.time())
                log.warning("Upgrading the database. A copy is kept for a week at %s", copy)
            await database.run(migrate)
        yield database


@contextmanager
def inspect_database(settings: Settings) -> Iterator[Database]:
    """The database as it is, since an older bot may be running on it. Its file may not exist."""
    with closing(_connect(settings, patience=3, as_found=True)) as database, _explained():
        yield database


@asynccontextmanager
async def open_router(
    settings: Settings, limits: RateLimits | None = None
) -> AsyncIterator[tuple[Router, Clock]]:
    with closing(
        Workers(settings.workers, warm_up=warm_up, warm_up_turns=warm_up_turns)
    ) as workers:
        workers.start()
        async with open_database(settings) as database:
            clock = Clock(await database.run(retention.surely_passed, time.time()))
            router = Router(
                database,
                workers,
                limits=limits,
                now=clock.now,
                operator_chats=settings.operator_chats,
            )
            async with doing(partial(_prune_for_ever, database, clock)):
                yield router, clock


def saved_answer(code: str) -> SavedAnswer | None:
    """The answer behind a share code, for the command line, which has no database open."""

    def find(connection: Connection) -> SavedAnswer | None:
        is_outdated = outdated_revision(connection) is not None
        migrate(connection)
        found = answers.find(connection, code, time.time())
        if is_outdated:
            connection.rollback()
        return found

    with inspect_database(load_settings()) as database:
        return None if database.is_missing else asyncio.run(database.run(find))


def _connect(settings: Settings, patience: float, *, as_found: bool) -> Database:
    try:
        url = settings.database_url.get_secret_value()
        return Database(url, patience=patience, as_found=as_found)
    except (ArgumentError, ValueError):
        raise SetupError(
            "DATABASE_URL must look like sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
        ) from None
    except OldSqliteError as error:
        raise SetupError(
            f"This Python has SQLite {error}, and 3.35 or later is needed: "
            "install a newer Python, or set DATABASE_URL to a PostgreSQL database."
        ) from None


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (UnavailableError, DatabaseError, sqlite3.Error, OSError) as error:
        cause = str(error).partition("\n")[0]
        raise SetupError(
            f"The database cannot be used ({cause}): "
            "check DATABASE_URL, and that the database has room and may be written to."
        ) from None
    except NewerSchemaError:
        raise SetupError(
            "The database was written by a later release: upgrade, or restore a backup."
        ) from None


async def _prune_for_ever(database: Database, clock: Clock) -> None:
    pause = FIRST_PRUNE_SECONDS
    while True:
        with suppress(UnavailableError):
            await database.run(retention.prune, clock.trusted())
            await database.run(retention.note_passed, clock.surely_passed())
        if database.file:
            await asyncio.to_thread(backups.prune, database.file, clock.trusted())
        await asyncio.sleep(pause)
        pause = min(4 * pause, PRUNE_SECONDS)
