"""What release 1.0 stored, and the buttons and links that it sent, still work."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from handlers.conversation import Chat, Request, User
from handlers.terminal import Terminal

WRITTEN_AT = 1_798_179_118
PRIVATE, GROUP = Chat("1001", private=True), Chat("-1003", private=False)


class AsIfTelegram(Terminal):
    name = "telegram"


@pytest.fixture
def database_url(tmp_path, database_url):
    with closing(sqlite3.connect(tmp_path / "snakeline.db")) as connection:
        dump = Path(__file__).with_name("stored_by_1_0.sql")
        connection.executescript(dump.read_text(encoding="utf-8"))
    return database_url


@pytest.fixture
def clock():
    return lambda: WRITTEN_AT


@pytest.mark.parametrize(
    ("chat", "sent", "words"),
    [
        (PRIVATE, {"button": "more:z3m3vkfk93d3:0:6"}, "first 6 moves of 17"),
        (PRIVATE, {"answering": "correct:z3m3vkfk93d3:0:0", "text": "open 2,2 3,4"}, "of 19"),
        (PRIVATE, {"button": "steps:h55cjhg946jz:0:0"}, "in this order"),
        (PRIVATE, {"button": "misread:h55cjhg946jz:0:0"}, "as I read it"),
        (PRIVATE, {"button": "challenge:h55cjhg946jz:0:0"}, "A challenge"),
        (PRIVATE, {"button": "odds:h6436gbb3kpu:0:0"}, "12 squares"),
        (PRIVATE, {"button": "play:h6436gbb3kpu:0:0"}, "A new game"),
        (GROUP, {"command": "start", "text": "h55cjhg946jz_hint"}, "first 3 moves of 17"),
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
