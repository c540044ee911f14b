"""Only start-up changes the database, and it makes a copy first."""

import asyncio
import resource
import sqlite3
import time
from contextlib import closing

import pytest

from platforms.setup_error import SetupError
from service.check import check
from service.settings import Settings
from service.startup import open_database, open_router, saved_answer
from service.stats import stats
from store import backups, retention
from store.database import Database
from store.levels import DAY
from store.migrate import migrate
from tests.harness import ROOT
from tests.standins.transcript import until


@pytest.fixture
def settings(database_url):
    return Settings(database_url=database_url, workers=1)


@pytest.fixture(params=["0001", "0009"])
def old_file(request, tmp_path, database_url):
    with closing(sqlite3.connect(file := tmp_path / "snakeline.db")) as connection:
        connection.executescript((ROOT / "tests/promises/stored_by_1_0.sql").read_text("utf-8"))
    if request.param != "0001":
        with closing(Database(database_url)) as database, database.engine.begin() as connection:
            migrate(connection, request.param)
    return file


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


async def test_check_stats_and_a_share_code_leave_an_old_database_as_it_is(
    old_file, settings, database_url, monkeypatch, capsys
):
    before = old_file.read_bytes()
    await check(settings, {})
    assert "ok   database: sqlite, schema to be brought up to date" in capsys.readouterr().out
    assert (await stats(settings, 7)).startswith(("Nothing has been counted", "No requests"))
    monkeypatch.setenv("DATABASE_URL", database_url)
    assert (await asyncio.to_thread(saved_answer, "h55cjhg946jz")).puzzle.startswith("S....")
    assert old_file.read_bytes() == before
    assert list(old_file.parent.iterdir()) == [old_file]


async def test_check_makes_no_database(settings, tmp_path, capsys):
    await check(settings, {})
    assert "ok   database" in capsys.readouterr().out
    assert not list(tmp_path.iterdir())


async def test_check_makes_no_table(postgres_url, capsys):
    await check(Settings(database_url=postgres_url), {})
    assert "ok   database" in capsys.readouterr().out
    with closing(Database(postgres_url)) as database, database.engine.connect() as connection:
        tables = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"
        assert connection.exec_driver_sql(tables).scalar() == 0


async def test_start_up_copies_the_file_once_and_says_where(old_file, settings, caplog):
    old_file.chmod(0o600)
    before = dump(old_file)
    for _start in range(2):
        async with open_database(settings):
            pass
    (copy,) = set(old_file.parent.iterdir()) - {old_file}
    assert dump(copy) == before != dump(old_file)
    assert caplog.text.count(str(copy)) == 1
    assert copy.stat().st_mode == old_file.stat().st_mode


async def test_with_no_room_for_the_copy_nothing_is_migrated(old_file, settings):
    before, usual = dump(old_file), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, usual[1]))
    try:
        with pytest.raises(SetupError, match="has room"):
            async with open_database(settings):
                pass
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert dump(old_file) == before
    assert list(old_file.parent.iterdir()) == [old_file]


async def test_the_copy_goes_after_a_week(database, settings):
    await database.run(retention.note_passed, time.time())
    week_old = backups.make(database.file, "0001", time.time() - 7.1 * DAY)
    newer = backups.make(database.file, "0009", time.time() - 6.9 * DAY)
    async with open_router(settings):
        await until(lambda: not week_old.exists())
    assert newer.exists()
