"""A database that can be read but not written to is not well, and is waited for."""

import asyncio
import os
import resource
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import make_url

from service.check import check
from service.settings import Settings
from store import chats
from store.database import Database
from store.migrate import migrate
from tests.harness import BotProcess, free_port, telegram_settings
from tests.service.test_process import http, restart_connections


@contextmanager
def read_only(url):
    """For new connections, as when a name still points to the standby."""
    name = make_url(url).database
    alter = f"ALTER DATABASE {name} SET default_transaction_read_only = "
    with closing(Database(os.environ["TEST_POSTGRES_URL"])) as admin:
        with admin.engine.begin() as connection:
            connection.exec_driver_sql(alter + "on")
        yield
        with admin.engine.begin() as connection:
            connection.exec_driver_sql(alter + "off")


@pytest.fixture
async def migrated_url(postgres_url):
    with closing(Database(postgres_url)) as database:
        await database.run(migrate)
    return postgres_url


async def health_becomes(port, status):
    async with asyncio.timeout(20):
        while (answer := await http("GET", port, "/health"))[0] != status:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return answer[1]


async def test_health_tells_of_a_full_disk_and_of_its_end(telegram, tmp_path):
    port = free_port()
    async with BotProcess(tmp_path, **telegram_settings(telegram), port=port) as bot:
        await telegram.bot_is_listening()
        await health_becomes(port, 200)
        unlimited = resource.RLIM_INFINITY
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (8192, unlimited))
        assert '"database": false' in await health_becomes(port, 503)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        await health_becomes(port, 200)


async def test_check_tells_of_a_full_disk(database, database_url, capsys):
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with database.engine.connect() as connection:
        connection.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    resource.setrlimit(resource.RLIMIT_FSIZE, (8192, usual[1]))
    try:
        await check(Settings(database_url=database_url), {})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "FIX  database" in capsys.readouterr().out


async def test_health_and_check_tell_of_a_read_only_postgresql(
    telegram, tmp_path, migrated_url, capsys
):
    port, settings = free_port(), telegram_settings(telegram)
    async with BotProcess(tmp_path, **settings, port=port, database_url=migrated_url):
        await telegram.bot_is_listening()
        with read_only(migrated_url):
            await check(Settings(database_url=migrated_url), {})
            assert "read-only" in capsys.readouterr().out
            await restart_connections(migrated_url)
            assert '"database": false' in await health_becomes(port, 503)
        await health_becomes(port, 200)


async def test_a_write_waits_out_a_failover(migrated_url):
    with closing(Database(migrated_url)) as database:
        with read_only(migrated_url):
            writing = asyncio.ensure_future(database.run(chats.set_language, "telegram", "1", "en"))
            await asyncio.sleep(0.5)
            assert not writing.done()
        await asyncio.wait_for(writing, 15)
        assert await database.run(chats.language, "telegram", "1") == "en"
