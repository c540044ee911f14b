"""Speaking unprompted: alarms ring once, in the right chat, and only where they can be heard."""

import asyncio

import pytest
from sqlalchemy import event

from chat.actions import Action
from chat.chores import MOST_ATTEMPTS
from chat.context import RefusalError
from chat.conversation import Reply
from handlers.router import Router
from store import alarms
from store.alarms import HOLD_SECONDS, Alarm
from store.database import Database
from store.migrate import migrate
from tests.handlers.conftest import AtTheTerminal, serving
from tests.harness import alarms_rung, on_telegram
from tests.standins.telegram import TelegramStandIn
from tests.standins.transcript import until


@pytest.fixture
def reminders(route):
    """The text `30` sets an alarm for 30 s from now, `tell` tells, and no text cancels."""
    undelivered = []

    @route
    async def remind(context):
        request = context.request

        async def give_up():
            undelivered.append(request.chat.id)

        if request.alarm:
            text = f"Rang {context.action.detail} in {context.language}"
            return Reply(text, on_undelivered=give_up)
        if request.text == "tell":
            user, action = request.user.id, str(Action("test"))
            alarm = Alarm(user, "", "key", action, 0, context.language, True, user_id=user)
            await context.alarms.set(context.platform.name, alarm)
            return Reply("Set")
        if not request.text:
            await context.cancel_alarm("key")
            return Reply("Cancelled")
        action = Action("test", detail=int(request.text))
        return Reply(str(await context.set_alarm("key", action, context.now() + action.detail)))

    return undelivered


async def order(person, text, chat=None):
    await person.command("newgame", text, **({"chat": chat} if chat else {}))
    return (await (chat or person.chat).next_message()).text.strip()


@pytest.fixture
def after(router, clock):
    async def wait(seconds, chat):
        before = len(chat.history)
        clock.advance(seconds)
        await alarms_rung(router, clock)
        return [message.text for message in chat.history[before:]]

    return wait


async def test_an_alarm_rings_once_at_its_time_in_its_language(standin, reminders, after):
    group = standin.group()
    assert await order(standin.person(language="zh"), "300", group) == "True"
    assert await after(250, group) == []
    assert await after(50, group) == ["Rang 300 in zh_CN"]
    assert await after(10_000, group) == []


async def test_an_alarm_rings_by_the_real_clock_too(standin, reminders):
    one = standin.person()
    await order(one, "1")
    assert (await one.chat.next_message(within=4)).text == "Rang 1 in en"


async def test_a_key_replaces_and_cancels_in_its_own_chat(standin, reminders, after):
    one, group, other = standin.person(), standin.group(), standin.group()
    for text, chat in ("30", group), ("60", group), ("30", other), ("", other):
        await order(one, text, chat)
    assert await after(100, group) == ["Rang 60 in en"]
    assert len(other.history) == 2


async def test_an_alarm_stays_in_its_topic(telegram, reminders, after):
    topic = telegram.group(forum=True).topic()
    await order(telegram.person(), "30", topic)
    assert await after(30, topic) == ["Rang 30 in en"]


async def test_a_user_is_told_in_private(standin, reminders):
    one = standin.person()
    assert await order(one, "tell", standin.group()) == "Set"
    assert (await one.chat.next_message()).text == "Rang 0 in en"


async def test_a_user_who_cannot_be_told(standin, reminders, requests):
    one = standin.person()
    one.chat.blocked = True
    await order(one, "tell", standin.group())
    await until(lambda: requests[-1].bot_was_removed)
    assert reminders == [requests[-1].chat.id] == [str(one.id)]


async def test_removing_the_bot_is_reported(standin, reminders, requests, after):
    one, group = standin.person(), standin.group()
    await order(one, "30", group)
    await one.remove_bot(group)
    assert await after(30, group) == []
    await until(lambda: any(request.bot_was_removed for request in requests))


async def test_removing_the_bot_cancels_its_alarms(telegram, reminders, after):
    one, group = telegram.person(), telegram.group()
    await order(one, "30", group)
    await one.remove_bot(group)
    await one.add_bot(group)
    await group.next_message()
    assert await after(30, group) == []


async def test_a_leaver_is_reported(telegram, requests):
    one, group = telegram.person(), telegram.group()
    await one.leave(group)
    (request,) = await until(lambda: requests)
    assert request.member_left
    assert (request.user.id, request.chat.id) == (str(one.id), str(group.id))


async def test_an_alarm_follows_its_group(telegram, reminders, after):
    group = telegram.group()
    await order(telegram.person(), "30", group)
    group.migrate()
    assert await after(30, group) == ["Rang 30 in en"]


async def test_where_the_bot_cannot_post_no_alarm_is_set(router, reminders, tmp_path):
    assert await order(AtTheTerminal(router, tmp_path), "30") == "False"
    async with serving("discord", router) as discord:
        muted = discord.group()
        muted.bot_may_post = False
        for chat in discord.group(bot_is_member=False), discord.chat_among_people(), muted:
            assert await order(discord.person(), "30", chat) == "False"


async def test_a_refusal_is_not_posted(telegram, route, after):
    @route
    async def refuse(context):
        await context.set_alarm("key", Action("test"), context.now() + 1000)
        raise RefusalError("No")

    one = telegram.person()
    await order(one, "")
    assert await after(1000, one.chat) == []


async def test_an_alarm_whose_handler_fails_rings_again(telegram, route, clock, caplog):
    failures = [ZeroDivisionError()]

    @route
    async def shaky(context):
        if not context.request.alarm:
            return Reply(str(await context.set_alarm("key", Action("test"), context.now() + 999)))
        if failures:
            raise failures.pop()
        return Reply("Rang")

    one = telegram.person()
    await order(one, "")
    clock.advance(999)
    await until(lambda: "A request failed" in caplog.text)
    await one.chat.expect_silence()
    clock.advance(HOLD_SECONDS + 1)
    assert (await one.chat.next_message()).text == "Rang"


@pytest.fixture(params=["sqlite", "postgres"])
def shared_database(request, database):
    if request.param == "sqlite":
        yield database
        return
    database = Database(request.getfixturevalue("postgres_url"))
    with database.engine.begin() as connection:
        migrate(connection)
    yield database
    database.close()


def replica(database, clock, answer):
    router = Router(database, None, now=clock)
    clock.watchers.append(router.alarms.wake)
    return router, asyncio.create_task(router.alarms.ring("test", answer))


async def stop(*tasks):
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


async def test_replicas_share_the_alarms_and_ring_each_once(shared_database, clock):
    rung = []

    async def answer(request):
        rung.append(int(request.chat.id))

    (router, first), (_router, second) = (replica(shared_database, clock, answer) for _ in "ab")
    for chat in range(250):
        await router.alarms.set("test", Alarm(str(chat), "", "k", "a", clock() + 999, "en", False))
    clock.advance(999)
    await alarms_rung(router, clock)
    await stop(first, second)
    assert sorted(rung) == list(range(250))


async def test_an_alarm_cut_short_rings_again_as_the_same_request(database, clock, monkeypatch):
    monkeypatch.setattr("chat.alarms.FINISH_SECONDS", 0)
    rung = []

    async def answer(request):
        rung.append(request)
        await router.alarms.set("test", Alarm("1", "", "k", "next", clock() + 999, "en", False))
        if len(rung) == 1:
            await asyncio.Future()

    router, dying = replica(database, clock, answer)
    await router.alarms.set("test", Alarm("1", "", "k", "first", 0, "en", False))
    await until(lambda: rung)
    await stop(dying)
    router, heir = replica(database, clock, answer)
    clock.advance(HOLD_SECONDS)
    await alarms_rung(router, clock)
    await stop(heir)
    assert [request.alarm for request in rung] == ["first", "first"]
    assert rung[0] == rung[1]


async def test_after_a_run_of_crashes_an_alarm_rings_at_once(database, clock):
    rung = asyncio.Queue()
    await database.run(alarms.put, "test", Alarm("1", "", "k", "a", 0, "en", False, attempts=10))
    await database.run(alarms.claim, "test", clock(), 1)
    _router, ringing = replica(database, clock, rung.put)
    await until(rung.qsize)
    await stop(ringing)


async def test_an_alarm_that_always_fails_is_given_up(database, clock, caplog):
    async def fail(_request):
        raise ZeroDivisionError

    await database.run(alarms.put, "test", Alarm("1", "", "k", "a", 0, "en", False))
    _router, ringing = replica(database, clock, fail)
    await until(lambda: clock.advance(HOLD_SECONDS) or "Giving up" in caplog.text)
    await stop(ringing)
    assert caplog.text.count("An alarm failed") == MOST_ATTEMPTS


async def test_an_idle_bot_looks_ever_more_seldom(database, clock, monkeypatch):
    monkeypatch.setattr("chat.chores.FIRST_IDLE_SECONDS", 0.001)
    transactions = []
    event.listen(database.engine, "commit", transactions.append)
    _router, ringing = replica(database, clock, None)
    await asyncio.sleep(0.5)
    await stop(ringing)
    assert 2 <= len(transactions) <= 2 * 10


async def test_an_alarm_that_a_wrong_clock_has_set_rings_at_the_next_start(router, reminders):
    async with TelegramStandIn() as telegram:
        group = telegram.group()
        async with on_telegram(router, telegram):
            await order(telegram.person(), "63000000", group)
        async with on_telegram(router, telegram):
            assert (await group.next_message()).text == "Rang 63000000 in en"


@pytest.mark.parametrize("standin", ["discord"], indirect=True)
async def test_missing_access_is_no_removal(standin, reminders, requests, after):
    group = standin.group()
    await order(standin.person(), "30", group)
    group.bot_may_view = False
    assert await after(30, group) == []
    assert reminders == [group.id]
    assert not any(request.bot_was_removed for request in requests)


@pytest.mark.parametrize("standin", ["discord"], indirect=True)
async def test_a_user_with_no_server_in_common_is_gone(standin, reminders, requests):
    one = standin.person()
    one.chat.bot_is_member = False
    await order(one, "tell", standin.group())
    await until(lambda: requests[-1].bot_was_removed)
    assert reminders == [one.id]


async def test_the_removal_of_a_restricted_bot_is_reported(telegram, requests):
    await telegram.person().remove_restricted_bot(telegram.group(supergroup=True))
    (request,) = await until(lambda: requests)
    assert request.bot_was_removed


async def test_an_admin_bot_hears_of_a_leaver_who_is_not_announced(telegram, requests):
    one, group = telegram.person(), telegram.group(supergroup=True)
    group.bot_is_admin = True
    await one.leave(group, announced=False)
    (request,) = await until(lambda: requests)
    assert (request.member_left, request.user.id) == (True, str(one.id))


async def test_an_alarm_that_is_due_now_goes_before_a_pile_that_is_overdue(database):
    def put_all(connection):
        for number in range(20):
            alarms.put(connection, "telegram", Alarm(str(number), "", "k", "daily", 1, "en", False))
        alarms.put(connection, "telegram", Alarm("game", "", "k", "auto", 2, "en", False))

    await database.run(put_all)
    assert (await database.run(alarms.claim, "telegram", 2, 5))[-1].chat_id == "game"
