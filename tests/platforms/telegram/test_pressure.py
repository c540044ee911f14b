"""Backlogs and floods: everyone is answered, in order, within bounded memory."""

import asyncio
import weakref

import pytest
from sqlalchemy import select

from chat.conversation import Attachment, Reply
from chat.handling import aside, puzzle
from chat.intake import fetch
from handlers.router import Router
from platforms.telegram import backlog, inbox, run_telegram
from platforms.telegram.platform import TelegramPlatform
from store import alarms
from store.tables.games import games
from tests.handlers.samples import ask, screenshot
from tests.harness import on_telegram
from tests.standins.telegram import TelegramStandIn
from tests.standins.transcript import until


@pytest.mark.parametrize("overtaken", [False, True])
async def test_rolls_that_waited_through_a_move_go_to_the_real_game(router, overtaken):
    async with TelegramStandIn() as telegram:
        one, two, three = (telegram.person(name) for name in ("Ann", "Bo", "Cy"))
        group = telegram.group()
        async with on_telegram(router, telegram):
            await ask(one, "roll", chat=group)
        await two.command("roll", chat=group)
        await three.command("roll", chat=group)
        # A webhook may deliver in any order.
        late = telegram.updates.pending.popitem()[1] if overtaken else None
        group.migrate()
        async with on_telegram(router, telegram):
            if late:
                await group.next_message()
                telegram.redeliver(late)
            await until(lambda: any("Cy" in message.text for message in group.messages))
    rows = await router.database.run(
        lambda c: c.execute(select(games.c.chat_id, games.c.live)).all()
    )
    assert rows == [(str(group.id), True)]


async def test_a_backlog_is_all_answered_with_few_working_signals(database, workers, route):
    opened = asyncio.Event()

    async def slow(context):
        await opened.wait()
        return Reply("Done")

    route(slow, puzzle)
    async with TelegramStandIn() as telegram:
        people = [telegram.person() for _ in range(700)]
        for person in people:
            await person.command("newgame")
        async with on_telegram(Router(database, workers), telegram):
            await until(lambda: not telegram.updates.pending)
            await asyncio.sleep(1.5)
            signals = len(telegram.calls_to("sendChatAction"))
            opened.set()
            texts = {(await person.chat.next_message(within=60)).text for person in people}
    assert texts == {"Done"}
    assert 0 < signals < 100


@pytest.mark.parametrize("in_group", [False, True])
async def test_two_albums_get_twenty_answers(database, workers, in_group):
    async with TelegramStandIn() as telegram, on_telegram(Router(database, workers), telegram):
        one = telegram.person()
        chat = telegram.group() if in_group else one.chat
        chat.bot_is_admin = True
        held = telegram.faults.hang("sendPhoto")
        for _ in range(2):
            await one.send_album([screenshot()] * 10, "/solve", chat=chat)
        await until(lambda: len(telegram.calls_to("download")) == 20)
        held.release()
        assert all([(await chat.next_message()).picture for _ in range(20)])


async def test_large_files_wait_undownloaded_and_hold_up_no_small_one(telegram, route, monkeypatch):
    held, opened = [], asyncio.Event()

    async def download(self, attachment, limit):
        return bytes(attachment.size)

    async def read(context):
        size = int(context.request.text)
        data = await fetch(context, Attachment("file", size))
        if size > 1000:
            held.append(len(data))
            await opened.wait()
        return Reply("Done")

    monkeypatch.setattr(TelegramPlatform, "download", download)
    route(read, puzzle)
    people = [telegram.person() for _ in range(12)]
    for person in people:
        await person.command("newgame", "18000000")
    assert (await ask(telegram.person(), "newgame", "1000")).text == "Done"
    most = sum(held)
    opened.set()
    assert {(await person.chat.next_message()).text for person in people} == {"Done"}
    assert most < 80_000_000


async def test_in_private_a_roll_waits_for_the_board_that_is_being_downloaded(telegram):
    one, slow = telegram.person(), telegram.faults.hang("getFile")
    await one.send_document(b"size 30 3:22", "board.txt", "/newgame")
    await slow.struck()
    await one.command("roll")
    await one.chat.expect_silence(1)
    slow.release()
    assert "30 squares" in (await one.chat.next_message()).text


async def test_a_reply_that_waits_to_be_sent_keeps_no_file(telegram, route, monkeypatch):
    class File(bytearray):
        pass

    files = []

    async def download(self, attachment, limit):
        files.append(weakref.ref(file := File()))
        return file

    async def read(context):
        await context.download(Attachment("file", 1), 1)
        return Reply("Done", on_sent=lambda _receipt: context.cancel_alarm("none"))

    monkeypatch.setattr(TelegramPlatform, "download", download)
    route(read, puzzle)
    held = telegram.faults.hang("sendMessage")
    await telegram.person().command("newgame")
    await held.struck()
    kept = files[0]()
    held.release()
    assert kept is None


@pytest.mark.parametrize(
    ("is_varied", "sent", "last"), [(False, 21, "Something new"), (True, 61, "I am busy")]
)
async def test_one_groups_flood_holds_up_no_other_chat(
    telegram, route, monkeypatch, is_varied, sent, last
):
    heard = []

    @route
    async def echo(context):
        heard.append(context.request.text)
        return Reply(context.request.text)

    monkeypatch.setattr(inbox, "MOST_IN_HAND", 100)
    group, stuck = telegram.group(), telegram.faults.hang("sendMessage")
    for number in range(150):
        await telegram.person().command("newgame", str(number * is_varied), chat=group)
    await telegram.person().command("newgame", "Something new", chat=group)
    await until(lambda: len(heard) == 151, within=30)
    assert (await ask(telegram.person(), "newgame", "Next")).text == "Next"
    stuck.release()
    await group.message_where(lambda message: message.text.startswith(last))
    await group.expect_silence()
    assert len(group.history) == sent


async def test_an_inbox_that_stays_full_is_not_well(router, route, monkeypatch):
    health, opened, stopping = [], asyncio.Event(), asyncio.Event()

    async def slow(context):
        await opened.wait()
        return Reply("Done")

    route(slow, puzzle)
    monkeypatch.setattr(inbox, "MOST_IN_HAND", 1)
    monkeypatch.setattr(inbox, "STALL_SECONDS", 0.1, raising=False)
    async with TelegramStandIn() as telegram, asyncio.TaskGroup() as tasks:
        options = {"token": telegram.token, "api_url": telegram.url, "on_health": health.append}
        tasks.create_task(run_telegram(router, stopping, **options))
        await telegram.person().command("newgame")
        await until(lambda: not telegram.updates.pending)
        await telegram.person().command("newgame")
        await until(lambda: not health[-1])
        opened.set()
        await until(lambda: health[-1])
        stopping.set()


async def test_a_reply_goes_before_the_posts_that_are_waiting(router, route):
    rung = []

    async def say(context):
        rung.append(context.request.alarm)
        return Reply("Post" if context.request.alarm else "Reply")

    def put_all(connection, groups):
        for group in groups:
            alarm = alarms.Alarm(str(group.id), "", "key", "test::0:0", 0, "en", private=False)
            alarms.put(connection, "telegram", alarm)

    route(say, aside)
    async with TelegramStandIn() as telegram:
        await router.database.run(put_all, [telegram.group() for _ in range(40)])
        async with on_telegram(router, telegram, speed=0.15):
            await until(lambda: len(rung) == 40)
            await ask(telegram.person(), "newgame")
            await until(lambda: len(telegram.calls_to("sendMessage")) == 41)
    assert [call.params["text"] for call in telegram.calls_to("sendMessage")].index("Reply") < 35


async def test_a_group_with_too_much_in_hand_loses_repeats_first(telegram, route, monkeypatch):
    heard, opened = [], asyncio.Event()

    @route
    async def slow(context):
        await opened.wait()
        heard.append(context.request.text)
        return Reply(context.request.text)

    monkeypatch.setattr(backlog, "CROWDED_UPDATES", 2)
    monkeypatch.setattr(backlog, "MOST_UPDATES_IN_CHAT", 4)
    one, group = telegram.person(), telegram.group()
    for text in "aaabacd":
        await one.command("newgame", text, chat=group)
        await until(lambda: not telegram.updates.pending)
    opened.set()
    await ask(one, "newgame", "private")
    await group.message_where(lambda message: message.text == "c")
    await group.expect_silence()
    assert [text for text in heard if text != "private"] == list("aabc")
