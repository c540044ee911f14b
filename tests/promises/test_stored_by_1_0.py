"""What release 1.0 stored, and the buttons and links that it sent, still work."""

from contextlib import closing

import pytest

from chat.conversation import Chat, Request, User
from store.database import Database
from tests.promises.conftest import AsIfTelegram, assert_migrating_keeps_every_value

DUMP, WRITTEN_AT = "stored_by_1_0.sql", 1_798_179_118
PRIVATE, GROUP = Chat("1001", private=True), Chat("-1003", private=False)


def test_migrating_keeps_every_value(database_url):
    assert_migrating_keeps_every_value(database_url)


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
