"""What release 1.1 stored, and the buttons and links that it sent, still work."""

import json
from pathlib import Path

import pytest

from chat.conversation import Chat, Request, User
from handlers.router import apology
from tests.promises.conftest import AsIfTelegram, assert_migrating_keeps_every_value

DUMP, WRITTEN_AT = "stored_by_1_1.sql", 1_798_685_414
SENT = Path(__file__).with_name("sent_by_1_1.jsonl").read_text("utf-8").splitlines()
"""Every button that it showed while it wrote the database."""


async def answer(router, chat_id, **sent):
    """All that the chat's user, or in a group Player One, is shown."""
    user = User("1001" if chat_id.startswith("-") else chat_id, "Player One")
    request = Request(str(sent), Chat(chat_id, private=chat_id == user.id), user, **sent)
    reply = await router.handle(request, AsIfTelegram(router))
    shown = await reply.latest() if reply.latest else reply
    results = (f"{result.title} {result.text}" for result in reply.results)
    return "\n".join((reply.notice, shown.text, *results)).strip()


async def press(router, sent):
    if "button" in sent:
        return await answer(router, sent["chat"], button=sent["button"])
    if "start" in sent:
        return await answer(router, "1006", command="start", text=sent["start"])
    return await answer(router, sent["chat"], inline=True, text=sent["inline"])


def test_migrating_keeps_every_value(database_url):
    assert_migrating_keeps_every_value(database_url)


async def test_every_button_is_still_understood(router):
    unknown = await answer(router, "1001", button="nonsense::0:0")
    lost = await answer(router, "1001", button="steps:a2aaaaaaaaaa:0:0")
    for sent in map(json.loads, SENT):
        assert await press(router, sent) not in ("", unknown, lost, apology()), sent


@pytest.mark.parametrize(
    ("chat", "sent", "words"),
    [
        ("1001", {"button": "more:h6gdg4j3bmhq:0:6"}, "first 7 cells of 18"),
        ("1001", {"button": "anywhere:y5mf2u7fkk3g:0:0"}, "Solved! 18 cells"),
        ("1001", {"button": "edit:u3a5ytcbwfty:0:10101"}, "Changed"),
        ("1001", {"button": "steps:m8jrp4za9guj:0:0"}, "→2 ↓2 ←2 ↑1 →1"),
        ("1001", {"button": "odds:f83akb9cjvgd:0:0"}, "7.59 rolls"),
        ("1001", {"button": "clue::2:0"}, "6 of 35 cells"),
        ("1001", {"inline": "u94d639a8jv3"}, "no solution"),
        ("1001", {"start": "n4ru3dgkcy7d_play"}, "A challenge"),
        ("1001", {"start": "n4ru3dgkcy7d_solution"}, "Solved! 9 cells"),
        ("1002", {"inline": "daily 365"}, "0:05 · no hints"),
        ("1005", {"button": "more:p6q3n4yc5vk5:0:6"}, "前 7 格"),
        ("-1003", {"button": "roll::2:4"}, "Player One rolled 1: 22 → 23"),
        ("-1003", {"button": "rematch::1:5"}, "A game is in progress"),
        ("-1004", {"start": "p63nq6aqnak5_play"}, "#365 · Fill"),
    ],
)
async def test_it_opens_what_it_did(router, dice, chat, sent, words):
    dice.load(1)
    assert words in await press(router, {"chat": chat, **sent})


@pytest.mark.parametrize(
    ("chat", "sent", "words"),
    [
        ("1001", {"answering": "correct:k7dznynhdhq3:0:0", "text": "open 2,2 3,4"}, "20 cells"),
        ("1001", {"answering": "asked:y5mf2u7fkk3g:0:0", "text": "start 4,5"}, "18 cells"),
        ("1001", {"answering": "amend:f83akb9cjvgd:0:0", "text": "2:11"}, "2 rolls: 1 1"),
        ("1001", {"answering": "moves::2:0", "text": "D1"}, "6 of 35 cells"),
        ("1002", {"command": "daily"}, "0:05"),
        ("-1003", {"command": "stats"}, "Player One: won 1 of 1"),
        ("-1003", {"command": "board"}, "Player Two: square 5"),
        ("-1004", {"command": "daily"}, "Player Two · ⏱ 0:05"),
    ],
)
async def test_the_conversation_goes_on(router, chat, sent, words):
    assert words in await answer(router, chat, **sent)
