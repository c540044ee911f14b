"""What release 1.0 stored, and the buttons and links that it sent, still work."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, insert, select

from chat.conversation import Chat, Request, User
from platforms.terminal import Terminal
from store.database import Database
from store.migrate import migrate

WRITTEN_AT = 1_798_179_118
PRIVATE, GROUP = Chat("1001", private=True), Chat("-1003", private=False)


class AsIfTelegram(Terminal):
    name = "telegram"


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path, database_url):
    with closing(sqlite3.connect(tmp_path / "snakeline.db")) as connection:
        dump = Path(__file__).with_name("stored_by_1_0.sql")
        connection.executescript(dump.read_text(encoding="utf-8"))
    if request.param == "sqlite":
        return database_url
    postgres_url = request.getfixturevalue("postgres_url")
    with closing(Database(postgres_url)) as database, database.engine.begin() as connection:
        migrate(connection, "0001")
        schema = MetaData()
        schema.reflect(connection)
        rows = rows_in(database_url)
        for table in schema.sorted_tables:
            if table.name in rows:
                connection.execute(insert(table), rows[table.name])
        connection.exec_driver_sql("SELECT setval('games_id_seq', 2)")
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


def test_migrating_keeps_every_value(database_url):
    before = rows_in(database_url)
    with closing(Database(database_url)) as database, database.engine.begin() as connection:
        migrate(connection)
    after = rows_in(database_url)
    for name, rows in before.items():
        assert len(after[name]) == len(rows) > 0
        assert all(any(row.items() <= kept.items() for kept in after[name]) for row in rows)


@pytest.fixture
def clock():
    return lambda: WRITTEN_AT


@pytest.mark.parametrize(
    ("chat", "sent", "words"),
    [
        (PRIVATE, {"button": "more:z3m3vkfk93d3:0:6"}, "first 7 cells of 18"),
        (PRIVATE, {"answering": "correct:z3m3vkfk93d3:0:0", "text": "open 2,2 3,4"}, "cells of 20"),
        (PRIVATE, {"button": "steps:h55cjhg946jz:0:0"}, "in this order"),
        (PRIVATE, {"button": "misread:h55cjhg946jz:0:0"}, "how I read it"),
        (PRIVATE, {"button": "challenge:h55cjhg946jz:0:0"}, "A challenge"),
        (PRIVATE, {"button": "odds:h6436gbb3kpu:0:0"}, "12 squares"),
        (PRIVATE, {"button": "play:h6436gbb3kpu:0:0"}, "A new game"),
        (GROUP, {"command": "start", "text": "h55cjhg946jz_hint"}, "first 4 cells of 18"),
        (GROUP, {"command": "start", "text": "h6436gbb3kpu"}, "2 rolls: 2 3"),
        (GROUP, {"button": "roll::2:4"}, "Player One rolled 1: 9 → 10"),
        (GROUP, {"button": "rematch::1:5"}, "A game is in progress"),
        (GROUP, {"command": "stats"}, "Player One: won 1 of 1"),
        (Chat("1002", private=True), {"command": "help"}, "一笔画完"),
    ],
)
async def test_it_opens(router, dice, chat, sent, words):
    dice.load(1)
    request = Request("new", chat, User("1001", "Player One"), **sent)
    reply = await router.handle(request, AsIfTelegram(router))
    assert words in (await reply.latest() if reply.latest else reply).text


@pytest.mark.parametrize(
    ("sent", "words"),
    [
        ({"button": "confirm:h55cjhg946jz:0:0"}, "Which cell is the start?"),
        ({"button": "from:h55cjhg946jz:0:304"}, "Solved! 18 cells, from row 4, column 5"),
        ({"button": "anywhere:h55cjhg946jz:0:0"}, "Solved! 18 cells"),
        ({"answering": "asked:h55cjhg946jz:0:0", "text": "start 4,5"}, "Solved! 18 cells"),
    ],
)
async def test_an_open_question_is_answered_without_replaying_its_corrections(
    database_url, request, sent, words
):
    with closing(Database(database_url)) as old, old.engine.begin() as connection:
        connection.exec_driver_sql(
            "UPDATE answers SET listed = false, path = '', corrections = 'hole 1,5', "
            "puzzle = replace(puzzle, 'S', '.') WHERE code = 'h55cjhg946jz'"
        )
    router = request.getfixturevalue("router")
    asked = Request("new", PRIVATE, User("1001", "Player One"), **sent)
    assert words in (await router.handle(asked, AsIfTelegram(router))).text
