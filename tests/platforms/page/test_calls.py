"""What the server does for the page's script, with no browser."""

import asyncio
import json
import re
from contextlib import AsyncExitStack

import aiohttp
import pytest

from platforms.page import check_page
from platforms.page.identity import VALID_SECONDS
from platforms.page.server import BURST, STATIC
from platforms.setup_error import SetupError
from solvers.fill.stored_path import arrows_of
from tests.handlers.play.playing import (
    ROOM,
    last_attempt,
    line_now,
    newest_level,
    open_room,
    press_play,
    send,
)
from tests.handlers.samples import ask, tap
from tests.harness import alarms_rung, free_port
from tests.platforms.page.visiting import DRAW, PAGE_URL, Visit, address, moves_of, with_page

ALL_OF_ROOM = "RRDLLDRR"


@pytest.fixture
def database_url(request, database_url):
    is_postgres = getattr(request, "param", "") == "postgres"
    return request.getfixturevalue("postgres_url") if is_postgres else database_url


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
async def start(router, session):
    """Starts the bot on a platform. Gives its stand-in, and a way to follow a button."""
    async with AsyncExitStack() as stack:

        async def start(platform="telegram", **options):
            standin, port = await stack.enter_async_context(with_page(platform, router, **options))

            async def visit(person, message, label=DRAW):
                visit = Visit(session, address(person, message, port, label))
                visit.opened = await visit.open()
                return visit

            return standin, visit

        yield start


both_platforms = pytest.mark.parametrize("platform", ["telegram", "discord"])


@both_platforms
async def test_the_buttons_and_the_page_play_one_attempt(start, platform, database, clock):
    standin, visit = await start(platform)
    person = standin.person()
    board = await send(person, await open_room(person), "R1")
    page = await visit(person, board)
    assert page.attempt["moves"] == "R"
    await page.send("RRDL")
    board = await send(person, board, "L1")
    assert "6 of 9" in board.text

    stale = await page.send("D")
    assert (stale.body["outdated"], page.attempt["moves"]) == (True, "RRDLL")
    clock.advance(83)
    assert (await page.send(ALL_OF_ROOM)).body["attempt"]["result"]["time"] in ("1:23", "1:24")
    result = await person.chat.next_message()
    assert (result.id, "Solved" in result.text) == (board.id, True)
    assert (await page.send("R")).body["outdated"]
    assert len(line_now(database)) == 9


async def test_an_arrow_that_fits_only_the_old_picture_brings_the_new_one(start):
    telegram, visit = await start()
    person = telegram.person()
    board = await open_room(person)
    await (await visit(person, board)).send("RR")
    assert "off the board" in (await person.press(board, "→")).notice
    assert "3 of 9" in (await person.chat.next_message()).text


async def test_a_whole_line_counts_even_from_a_page_that_is_behind(start):
    telegram, visit = await start()
    person = telegram.person()
    board = await open_room(person)
    page = await visit(person, board)
    await send(person, board, "D1")
    assert "result" in (await page.send(ALL_OF_ROOM)).body["attempt"]


@pytest.mark.parametrize("kind", ["fill", "zip"])
async def test_the_solution_stays_on_the_server_and_a_hint_is_counted(start, kind, database):
    telegram, visit = await start()
    person = telegram.person()
    page = await visit(person, await ask(person, "daily", kind))
    grid, path = newest_level(database)
    sent = json.dumps(page.opened.body, ensure_ascii=False)
    assert set(page.opened.body) == {"level", "language", "words", "grid", "attempt"}
    assert moves_of(path)[:6] not in sent
    assert arrows_of(path)[:6] not in sent
    assert page.opened.body["grid"]["holes"] == [
        index for index, symbol in enumerate("".join(grid.rows)) if symbol == "#"
    ]

    hinted = await page.send(moves_of(path[:3]), "hint")
    assert "on track" in hinted.body["remark"]
    assert moves_of(path).startswith(page.attempt["moves"])
    assert 2 < len(page.attempt["moves"]) < len(path) - 1
    again = await page.send(moves_of(path[:3]), "hint", version=page.attempt["version"] - 1)
    assert (again.body["outdated"], last_attempt(database).hints) == (True, 1)


async def test_the_server_judges_every_line(start, database):
    telegram, visit = await start()
    person = telegram.person()
    page = await visit(person, await open_room(person, "S../E#./..."))
    for route in "line", "hint":
        for moves in "U", "RD", "RL", "D", "RRDDLLUU":
            assert (await page.send(moves, route)).status == 422, moves
    for odd in {"moves": "R2"}, {"moves": None}, {"attempt": 2**70}, {"version": "1"}:
        assert (await page.call("line", **{"attempt": 1, "version": 1, "moves": ""} | odd))[
            0
        ] == 400
    assert (await page.send("R" * 2000)).status == 413
    assert line_now(database) == ((0, 0),)


@both_platforms
async def test_nobody_else_can_read_or_move_an_attempt(start, platform, database, clock):
    standin, visit = await start(platform)
    owner, other = standin.person(), standin.person("Player Two")
    mine = await visit(owner, await open_room(owner))
    await mine.send("RR")
    theirs = await visit(other, await ask(other, "daily"))
    for route, moves in ("line", "D"), ("line", ALL_OF_ROOM), ("hint", "D"):
        refused = await theirs.send(moves, route, attempt=mine.attempt["id"], version=2)
        assert (refused.status, set(refused.body)) == (404, {"message"})
    assert (await theirs.open(mine.level)).body["attempt"]["moves"] == ""

    genuine = mine.headers
    for mine.headers in {}, {"Authorization": genuine["Authorization"][:-1] + "x"}:
        assert [(await mine.open()).status, (await mine.send("D")).status] == [401, 401]
    mine.headers = genuine
    assert (await mine.open()).body["attempt"]["moves"] == "RR"
    clock.advance(VALID_SECONDS + 1)
    stale = await mine.open()
    assert (stale.status, "expired" in stale.body["message"]) == (401, True)


async def test_a_flood_is_turned_away_and_hinders_nobody_else(start):
    telegram, visit = await start()
    one, two = telegram.person(), telegram.person()
    flooding, calm = await visit(one, await open_room(one)), await visit(two, await open_room(two))
    answers = await asyncio.gather(*(flooding.send("R") for _ in range(4 * BURST)))
    assert {answer.status for answer in answers} == {200, 429}
    assert sum(a.status == 200 and "outdated" not in a.body for a in answers) == 1
    assert (await calm.send("D")).body["attempt"]["moves"] == "D"


@pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)
async def test_a_crowds_strokes_each_reach_their_own_attempt(start, clock):
    telegram, visit = await start()
    first = telegram.person()
    board = await open_room(first)
    pages = [await visit(telegram.person(), board) for _ in ALL_OF_ROOM]
    await asyncio.gather(*(page.send(ALL_OF_ROOM[:count]) for count, page in enumerate(pages)))
    stored = [(await page.open()).body["attempt"]["moves"] for page in pages]
    assert stored == [ALL_OF_ROOM[:count] for count in range(len(pages))]

    clock.advance(-600)
    await pages[0].send("D")
    clock.advance(700)
    assert (await pages[0].send(ALL_OF_ROOM)).body["attempt"]["result"]["time"] == ""


async def test_play_in_a_group_opens_the_page_for_one_who_never_started_the_bot(start, database):
    telegram, visit = await start(main_mini_app=PAGE_URL)
    person, group = telegram.person("<b>Two"), telegram.group()
    post = await ask(telegram.person(), "daily", chat=group)
    person.chat.started = False
    page = await visit(person, post, "Play")
    assert "shown in the group" in page.opened.body["words"]["note"]
    result = (await page.send(moves_of(newest_level(database)[1]))).body["attempt"]["result"]
    assert [(row["name"], row["isOwn"]) for row in result["standings"]] == [("<b>Two", True)]
    assert "🔥 1-day streak" in result["feats"]
    assert "?start=daily" in result["share"]["link"]
    await group.message_where(lambda message: "🥇 <b>Two" in message.text)
    assert not person.chat.history


async def test_without_a_main_mini_app_play_goes_by_way_of_the_private_chat(start):
    telegram, visit = await start()
    person = telegram.person()
    board = await press_play(person, await ask(person, "daily", chat=telegram.group()))
    assert (await visit(person, board)).opened.status == 200


@pytest.mark.parametrize("is_editable", [True, False])
async def test_on_discord_the_link_and_the_line_are_never_public(
    start, is_editable, database, router, clock
):
    discord, visit = await start("discord")
    person, channel = discord.person(), discord.group()
    board = await press_play(person, await ask(person, "daily", chat=channel))
    page = await visit(person, board)
    if not is_editable:
        channel.erase(str(board.id))
    await page.send(moves_of(newest_level(database)[1]))
    await alarms_rung(router, clock)
    private = [message for message in channel.history if message.only_for is person]
    assert ("Solved" in private[-1].text) == is_editable
    for message in channel.history:
        assert message.only_for or not (DRAW in str(message.labels) or "Solved" in message.text)
    assert any("🥇" in message.text for message in channel.messages)


async def test_a_challenges_sender_hears_once_though_the_finish_is_sent_twice(start):
    telegram, visit = await start(main_mini_app=PAGE_URL)
    sender, friend = telegram.person(), telegram.person("Player Two")
    challenge = await tap(sender, await ask(sender, "solve", ROOM), "Challenge")
    page = await visit(friend, challenge, "Play")
    await page.send(ALL_OF_ROOM)
    assert "Player Two has solved your challenge" in (await sender.chat.next_message()).text
    assert "Solved" in (await friend.chat.next_message()).text
    assert "result" in (await page.send(ALL_OF_ROOM, version=1)).body["attempt"]
    await sender.chat.expect_silence()
    await friend.chat.expect_silence(0)


async def test_a_level_too_large_for_a_finger_is_left_to_the_chat(start):
    telegram, visit = await start(main_mini_app=PAGE_URL)
    person = telegram.person()
    challenge = await tap(
        person, await ask(person, "solve", f"S{'.' * 20}/{'.' * 21}"), "Challenge"
    )
    refused = (await visit(person, challenge, "Play")).opened
    assert "20×20" in refused.body["message"]
    await person.open_link(refused.body["link"]["url"])
    assert "Draw" not in str((await person.chat.next_message()).labels)


async def test_a_finish_leads_on_to_a_reminder_and_more_puzzles(start, database):
    telegram, visit = await start()
    person = telegram.person()
    page = await visit(person, await ask(person, "daily", "fill"))
    result = (await page.send(moves_of(newest_level(database)[1]))).body["attempt"]["result"]
    assert result["offersReminder"]
    assert "each day" in (await page.call("remind")).body["remark"]
    assert not (await page.open()).body["attempt"]["result"]["offersReminder"]
    opened = [(await page.open(each["level"])).body for each in result["next"]]
    assert [bool(each["grid"]["numbers"]) for each in opened] == [True, False]
    assert ["Daily" in each["words"]["title"] for each in opened] == [True, False]


@both_platforms
async def test_the_page_speaks_the_language_of_the_chat(start, platform):
    standin, visit = await start(platform)
    person = standin.person()
    await ask(person, "language", "zh_CN")
    board = await ask(person, "daily")
    opened = (await visit(person, board, board.labels[0])).opened.body
    assert (opened["language"], opened["words"]["undo"]) == ("zh-CN", "撤销")


async def test_after_forget_an_open_page_stores_nothing(start):
    telegram, visit = await start()
    person = telegram.person()
    page = await visit(person, await open_room(person))
    await ask(person, "forget")
    assert (await page.send("R")).status == 404


async def test_the_page_is_small_and_lets_nothing_else_in(start, session):
    telegram, visit = await start()
    person = telegram.person()
    root = (await visit(person, await open_room(person))).root
    size = 0
    for file in STATIC.iterdir():
        async with session.get(f"{root}/{file.name}") as response:
            text = await response.text()
        size += len(text.encode())
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert re.findall(r"https?://(?!www\.w3\.org/2000/svg)", text) == []
    assert 10_000 < size < 50_000
    for path in "metrics", "health", "server.py":
        async with session.get(f"{root}/{path}") as response:
            assert response.status == 404


async def test_check_knows_the_page_from_another_server_and_from_none(start):
    telegram, visit = await start()
    person = telegram.person()
    root = (await visit(person, await open_room(person))).root
    port, idle = int(root.rpartition(":")[2]), free_port()
    assert await check_page(f"http://127.0.0.1:{idle}", "127.0.0.1", idle)
    assert await check_page(root, "127.0.0.1", port) == root
    with pytest.raises(SetupError, match=f"is not the page.*port {port}"):
        await check_page(f"{root}/elsewhere", "127.0.0.1", port)
    with pytest.raises(SetupError, match="could not be reached"):
        await check_page(f"http://127.0.0.1:{idle}", "127.0.0.1", port)


async def test_with_the_page_off_there_is_no_button(telegram):
    assert (await open_room(telegram.person())).labels[0] == "←"
