"""Each module here names the `DUMP` of an earlier release's database, and when it was written."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, insert, select

from platforms.terminal import Terminal
from store.database import Database
from store.migrate import migrate, outdated_revision


class AsIfTelegram(Terminal):
    name = "telegram"


@pytest.fixture
def clock(request):
    return lambda: request.module.WRITTEN_AT


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path, database_url):
    with closing(sqlite3.connect(tmp_path / "snakeline.db")) as connection:
        connection.executescript(Path(__file__).with_name(request.module.DUMP).read_text("utf-8"))
    if request.param == "sqlite":
        return database_url
    with closing(Database(database_url)) as database, database.engine.begin() as connection:
        revision = outdated_revision(connection)
    postgres_url = request.getfixturevalue("postgres_url")
    with closing(Database(postgres_url)) as database, database.engine.begin() as connection:
        migrate(connection, revision)
        schema = MetaData()
        schema.reflect(connection)
        rows = rows_in(database_url)
        for table in schema.sorted_tables:
            if rows.get(table.name):
                connection.execute(insert(table), rows[table.name])
        for name in {"games", "attempts"} & rows.keys():
            connection.exec_driver_sql(f"SELECT setval('{name}_id_seq', max(id)) FROM {name}")
    return postgres_url


def rows_in(url):
    with closing(Database(url)) as database, database.engine.begin() as connection:
        schema = MetaData()
        schema.reflect(connection)
        return {
            name: [dict(row) for row in connection.execute(select(table)).mappings()]
            for name, table in schema.tables.items()
            if name != "alembic_version"
        }


def assert_migrating_keeps_every_value(url):
    before = rows_in(url)
    with closing(Database(url)) as database, database.engine.begin() as connection:
        migrate(connection)
    after = rows_in(url)
    assert before["answers"]
    for name, rows in before.items():
        assert len(after[name]) == len(rows)
        assert all(any(row.items() <= kept.items() for kept in after[name]) for row in rows)
