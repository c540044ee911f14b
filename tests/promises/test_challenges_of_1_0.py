"""The challenges that release 1.0 sent still open, and can now be answered."""

from contextlib import closing

import pytest

from chat.conversation import Request, User
from readers.grid import write_moves
from solvers.fill.stored_path import read_path
from store import alarms, answers
from store.database import Database
from tests.promises import test_stored_by_1_0
from tests.promises.conftest import AsIfTelegram
from tests.promises.test_stored_by_1_0 import PRIVATE, WRITTEN_AT

DUMP = test_stored_by_1_0.DUMP
CODE = "h55cjhg946jz"


@pytest.fixture
def database_url(database_url):
    """Release 1.0 stored a challenge as a solved answer under another view."""
    with closing(Database(database_url)) as old, old.engine.begin() as connection:
        connection.exec_driver_sql(
            f"UPDATE answers SET \"view\" = 'challenge', screenshot = '' WHERE code = '{CODE}'"
        )
    return database_url


async def friend_sends(router, **sent):
    request = Request(str(sent), PRIVATE, User("2002", "Friend"), **sent)
    reply = await router.handle(request, AsIfTelegram(router))
    return (await reply.latest() if reply.latest else reply).text


@pytest.mark.parametrize(
    ("sent", "words"),
    [
        ({"command": "start", "text": CODE}, "A challenge"),
        ({"command": "start", "text": f"{CODE}_hint"}, "first 4 cells of 18"),
        ({"command": "start", "text": f"{CODE}_solution"}, "Solved! 18 cells"),
        ({"button": f"reveal:{CODE}:0:0"}, "first 4 cells of 18"),
        ({"button": f"reveal:{CODE}:0:1"}, "Solved! 18 cells"),
        ({"button": f"share:{CODE}:0:0"}, "Send this in any chat"),
    ],
)
async def test_its_links_and_buttons_open(router, sent, words):
    assert words in await friend_sends(router, **sent)


async def test_it_can_be_answered(router):
    saved = await router.database.run(answers.find, CODE, WRITTEN_AT)
    await friend_sends(router, command="start", text=CODE)
    assert "Solved" in await friend_sends(router, text=write_moves(read_path(saved.path)))
    (alarm,) = await router.database.run(alarms.claim, "telegram", WRITTEN_AT, 9)
    assert alarm.user_id == saved.user_id
