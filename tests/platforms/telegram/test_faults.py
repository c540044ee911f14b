"""After each fault the bot recovers by itself, and nothing is lost."""

import asyncio
import itertools
import json
import math
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event, select

from platforms.listener import Listener
from platforms.setup_error import SetupError
from platforms.telegram import Webhook, adapter, inbox, run_telegram, transport
from service.logs import DiscreetFormatter
from store import updates
from store.tables.delivery import updates as update_rows
from tests.handlers.samples import SMALL, ask, screenshot
from tests.harness import FAST, on_telegram
from tests.standins.telegram import TelegramStandIn
from tests.standins.transcript import until

FAULTS = {
    "429": lambda faults, method: faults.rate_limit(method),
    "502": lambda faults, method: faults.fail(method, 502, times=2),
    "dropped": lambda faults, method: faults.drop(method),
}


@pytest.mark.parametrize("method", ["getUpdates", "getFile", "download", "sendPhoto"])
@pytest.mark.parametrize("fault", FAULTS)
async def test_a_passing_fault(telegram, fault, method):
    one = telegram.person()
    order = FAULTS[fault](telegram.faults, method)
    assert "Solved!" in (await ask(one, "solve", picture=screenshot())).text
    await order.struck()
    assert (await ask(one, "snakes")).picture
    assert len(one.chat.history) == 2


@pytest.mark.parametrize("arrived", [True, False])
async def test_a_timed_out_photo_is_not_sent_twice_and_its_words_arrive(
    router, monkeypatch, arrived
):
    monkeypatch.setattr(transport, "READ_SECONDS", 0.5)
    async with TelegramStandIn() as telegram, on_telegram(router, telegram):
        one = telegram.person()
        telegram.faults.hang("sendPhoto", after_effect=arrived)
        await one.command("roll")
        words = await one.chat.message_where(lambda message: not message.picture)
        assert "Player One rolled" in words.text
        assert len(telegram.calls_to("sendPhoto")) == 1
        await one.press(words, "Roll")
        assert (await one.chat.next_message()).picture


async def test_a_picture_that_always_fails_is_given_up_for_words(telegram):
    telegram.faults.fail("sendPhoto", 500, times=math.inf)
    answer = await ask(telegram.person(), "solve", SMALL)
    assert "Solved!" in answer.text
    assert len(telegram.calls_to("sendPhoto")) == 5


async def test_an_outage_while_answering_is_waited_out(telegram):
    one = telegram.person()
    hang = telegram.faults.hang("sendPhoto")
    await one.command("solve", SMALL)
    await hang.struck()
    await telegram.go_offline()
    await asyncio.sleep(1)
    await telegram.come_back()
    assert (await one.chat.next_message()).picture


async def test_no_network_at_start_up(router):
    async with TelegramStandIn() as telegram:
        await telegram.go_offline()
        stopping, health = asyncio.Event(), []
        options = {"token": telegram.token, "api_url": telegram.url, "speed": FAST}
        bot = asyncio.create_task(
            run_telegram(router, stopping, on_health=health.append, **options)
        )
        await asyncio.sleep(0.6)
        assert health == []
        await telegram.come_back()
        assert (await ask(telegram.person(), "snakes")).picture
        stopping.set()
        await bot


async def test_a_second_poller_is_named_and_outlasted(telegram, caplog):
    one = telegram.person()
    rival = telegram.faults.fail("getUpdates", 409, times=2)
    await ask(one, "help")
    await rival.struck()
    assert (await ask(one, "snakes")).picture
    assert "Another program is using this bot's token" in caplog.text


async def test_a_blocked_bot_tries_once_and_the_game_waits(telegram):
    one = telegram.person()
    one.chat.blocked = True
    await one.command("roll")
    await until(lambda: telegram.calls_to("sendPhoto"))
    await one.chat.expect_silence(0.5)
    assert len(telegram.calls_to("sendPhoto")) == 1
    one.chat.blocked = False
    assert "Player One rolled" in (await ask(one, "board")).text


async def test_a_press_too_old_to_answer_still_counts(telegram):
    one = telegram.person()
    await one.press(await ask(one, "roll"), "Roll", expired=True)
    assert (await one.chat.next_message()).edited


async def test_slow_work_shows_that_the_bot_is_working(telegram):
    one = telegram.person()
    slow = telegram.faults.hang("getFile")
    await one.send_photo(screenshot())
    await until(lambda: one.chat.actions)
    assert (await ask(telegram.person(), "snakes")).picture
    slow.release()
    assert (await one.chat.next_message()).picture


async def test_a_locked_database(telegram, database):
    one = telegram.person()
    with closing(sqlite3.connect(database.engine.url.database, isolation_level=None)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        await one.command("roll")
        await one.chat.expect_silence(1.5)
    assert "rolled" in (await one.chat.next_message()).text


async def test_a_full_database(telegram, database, caplog):
    def limit(pages):
        return database.run(
            lambda c: c.exec_driver_sql(f"PRAGMA max_page_count = {pages}").scalar()
        )

    one = telegram.person()
    await limit(1)
    await one.command("solve", "100x100 start 1,1")
    await until(lambda: "database or disk is full" in caplog.text)
    await limit(10**6)
    assert "Solved!" in (await one.chat.next_message()).text


async def test_an_update_that_always_fails_is_given_up_with_a_word(router, monkeypatch):
    attempts = []

    async def fail(self, update, update_id):
        attempts.append(update_id)
        raise ZeroDivisionError

    monkeypatch.setattr(adapter.Adapter, "answer", fail)
    monkeypatch.setattr(inbox, "TEND_SECONDS", 0.02)
    monkeypatch.setattr(updates, "HOLD_SECONDS", 0.01)
    async with TelegramStandIn() as telegram, on_telegram(router, telegram):
        assert "went wrong" in (await ask(telegram.person(), "snakes")).text
        await asyncio.sleep(0.2)
    assert len(attempts) == inbox.MOST_ATTEMPTS
    assert await router.database.run(lambda c: c.scalars(select(update_rows.c.payload)).all()) == [
        None
    ]


@pytest.mark.parametrize(("crashes", "said"), [(10, "Solved!"), (inbox.MOST_CRASHES, "went wrong")])
async def test_a_run_of_crashes_is_not_soon_blamed_on_an_update(router, crashes, said):
    async with TelegramStandIn() as telegram:
        one = telegram.person()
        await one.command("solve", SMALL)
        _id, raw = telegram.updates.pending.popitem()
        in_hand = updates.Pending("1", 1, json.dumps(raw), attempts=crashes)
        await router.database.run(updates.accept, [in_hand], 0)
        async with on_telegram(router, telegram):
            assert said in (await one.chat.next_message()).text


async def test_an_update_that_cannot_be_parsed_holds_up_no_other(telegram):
    telegram.updates.add("message", {"message_id": 1})
    assert (await ask(telegram.person(), "snakes")).picture


async def test_a_file_that_is_temporarily_unavailable_is_asked_for_again(telegram):
    words = "Bad Request: wrong file_id or the file is temporarily unavailable"
    telegram.faults.fail("getFile", 400, words)
    assert "Solved!" in (await ask(telegram.person(), "solve", picture=screenshot())).text


@pytest.mark.parametrize("method", ["getUpdates", "sendMessage", "sendPhoto"])
@pytest.mark.parametrize("status", [200, 502])
async def test_a_truncated_answer_is_outlasted_and_not_logged(telegram, caplog, method, status):
    caplog.handler.setFormatter(DiscreetFormatter([]))
    one = telegram.person("Confidential")
    await ask(one, "language")
    fault = telegram.faults.truncate(method, status=status)
    await ask(one, "help")
    await one.command("roll")
    await fault.struck()
    await one.chat.message_where(lambda message: "rolled" in message.text)
    await until(
        lambda: "AnswerLostError" in caplog.text or "picture came" in one.chat.history[-1].text
    )
    assert "Confidential" not in caplog.text
    assert "could not be answered" not in caplog.text


def launch(router, telegram, health, **options):
    stopping = asyncio.Event()
    options |= {"token": telegram.token, "api_url": telegram.url, "on_health": health.append}
    return stopping, asyncio.create_task(run_telegram(router, stopping, **options))


async def test_a_revoked_token_is_named(router):
    async with TelegramStandIn() as telegram:
        _stopping, bot = launch(router, telegram, [])
        await telegram.bot_is_listening()
        telegram.token = "1:another"
        telegram.updates.interrupt_poller()
        with pytest.raises(SetupError, match="TELEGRAM_BOT_TOKEN"):
            await asyncio.wait_for(bot, 5)


async def test_during_a_rolling_deploy_both_pollers_are_healthy(router):
    async with TelegramStandIn() as telegram:
        health = []
        bots = [launch(router, telegram, health) for _ in range(2)]
        await until(lambda: sum(call.status == 409 for call in telegram.calls) >= 3)
        seen = set(health)
        for stopping, bot in bots:
            stopping.set()
            await bot
    assert seen == {True}


async def test_health_returns_without_waiting_out_a_long_poll(router):
    async with TelegramStandIn() as telegram:
        telegram.faults.fail("getUpdates", 502)
        stopping, bot = launch(router, telegram, health := [])
        try:
            await until(lambda: False in health and health[-1], within=5)
        finally:
            stopping.set()
            await bot


async def test_a_webhook_whose_name_does_not_resolve_yet_is_set_again(router):
    async with TelegramStandIn() as telegram:
        words = "Bad Request: bad webhook: Failed to resolve host: Temporary failure"
        telegram.faults.fail("setWebhook", 400, words)
        webhook = Webhook("https://bot.invalid/hook", "secret", Listener())
        stopping, bot = launch(router, telegram, [], webhook=webhook)
        await telegram.bot_is_listening(within=5)
        stopping.set()
        await bot


async def test_an_idle_bot_leaves_the_database_alone(router, monkeypatch):
    monkeypatch.setattr(inbox, "TEND_SECONDS", 0.01)
    async with TelegramStandIn() as telegram, on_telegram(router, telegram):
        await ask(telegram.person(), "help")
        await asyncio.sleep(0.3)
        transactions = []
        event.listen(router.database.engine, "commit", transactions.append)
        await asyncio.sleep(0.5)
        assert len(transactions) <= 3


async def test_a_background_task_that_fails_is_logged_and_goes_on(router, monkeypatch, caplog):
    calls = []

    def next_due(connection, platform):
        calls.append(platform)
        return 1 / 0 if len(calls) == 1 else None

    monkeypatch.setattr("store.alarms.next_due", next_due)
    async with TelegramStandIn() as telegram, on_telegram(router, telegram):
        await until(lambda: len(calls) > 1, within=5)
    assert "ZeroDivisionError" in caplog.text


async def test_after_forget_the_databases_files_hold_neither_name_nor_id(telegram, tmp_path):
    telegram.ids = itertools.count(987_654_321)
    one = telegram.person("Confidential")
    await ask(one, "language", "en")
    await ask(one, "solve")
    await one.send_album([screenshot()] * 2)
    await one.command("forget")
    await one.chat.message_where(lambda message: "Done." in message.text)
    assert sum(bool(message.picture) for message in one.chat.messages) == 2

    def is_clean():
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("snakeline.db*"))
        return b"Confidential" not in stored and str(one.id).encode() not in stored

    await until(is_clean, within=5)


async def test_a_server_too_old_for_descriptions_still_gets_every_menu(router, caplog):
    async with TelegramStandIn() as telegram:
        telegram.faults.fail("setMyDescription", 404, "Not Found", times=math.inf)
        async with on_telegram(router, telegram):
            await until(lambda: "would not set the description" in caplog.text)
    assert telegram.menus.keys() >= {"", "es", "id", "pt", "ru", "zh"}
    assert "ERROR" not in caplog.text
