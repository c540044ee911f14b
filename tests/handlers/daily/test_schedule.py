"""/daily on, and the reminder."""

import asyncio
import re
import threading
from datetime import UTC, datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from chat.conversation import Chat, Receipt, Request, User
from handlers.daily.levels import daily_level
from handlers.daily.schedule import MOST_REFUSALS
from handlers.play.words import number_of
from handlers.router import Router
from platforms.terminal import Terminal
from store import retention, schedules
from store.levels import DAY, day_of
from tests.handlers.conftest import AtTheTerminal, serving
from tests.handlers.play.playing import (
    do_the_daily,
    finish,
    finish_and_share,
    newest_level,
    press_play,
    scribbled,
    wind_to,
)
from tests.handlers.samples import ask, tap
from tests.harness import alarms_rung, on_telegram
from tests.standins.telegram import TelegramStandIn
from tests.standins.transcript import until


async def test_an_admin_has_it_posted_each_day_until_it_is_turned_off(standin, posts_in):
    admin, member = standin.person("Admin"), standin.person()
    group = standin.group(admins=[admin])
    assert "Only an admin" in (await ask(member, "daily", "on", chat=group)).text
    said = (await ask(admin, "daily", "on 9:30pm tokyo", chat=group)).text
    assert "21:30, Asia/Tokyo, next in 0 h 30 min" in said
    assert "comes out at 09:00" in said
    counts = [len(await posts_in(group, after)) for after in (1700, 200, DAY - 300, 400, 5 * DAY)]
    assert counts == [0, 1, 1, 2, 3]
    group.skip_unread()
    assert (
        "23:00, Asia/Tokyo, next in 25 h" in (await ask(admin, "daily", "on 23", chat=group)).text
    )
    assert "Only an admin" in (await ask(member, "daily", "off", chat=group)).text
    assert "no longer" in (await ask(admin, "daily", "off", chat=group)).text
    assert len(await posts_in(group, 3 * DAY)) == 3


@pytest.mark.parametrize(
    ("eve", "time", "local_times"),
    [
        ((3, 13), "9:00", ["13 09:00", "14 09:00", "15 09:00"]),
        ((3, 13), "2:30", ["13 02:30", "14 03:30", "15 02:30"]),
        ((11, 6), "1:30", ["06 01:30", "07 01:30", "08 01:30"]),
    ],
)
async def test_the_post_follows_daylight_saving(telegram, clock, posts_in, eve, time, local_times):
    one, new_york = telegram.person(), ZoneInfo("America/New_York")
    clock.advance(datetime(2027, *eve, 0, 0, 1, tzinfo=new_york).timestamp() - clock())
    await ask(one, "daily", f"on {time} New York")
    posted = []
    for _half_hour in range(3 * 48 - 4):
        before = len(one.chat.history)
        await posts_in(one.chat, after=1800)
        now = datetime.fromtimestamp(clock(), UTC).astimezone(new_york)
        posted += [f"{now:%d %H:%M}"] * (len(one.chat.history) - before)
    assert posted == local_times


async def test_it_is_posted_once_across_restarts(router, database, workers, dice, clock, posts_in):
    async with TelegramStandIn() as telegram:
        one = telegram.person()
        group = telegram.group(admins=[one])
        async with on_telegram(router, telegram):
            await ask(one, "daily", "on 13:00 UTC", chat=group)
        wind_to(clock, 14)
        for _restart in range(2):
            async with on_telegram(Router(database, workers, roll_die=dice, now=clock), telegram):
                await posts_in(group)
        assert len(group.history) == 2


async def test_of_two_replicas_and_a_second_ring_only_one_posts(
    router, database, workers, dice, clock
):
    """Each replica rings the stored alarms for itself. A crash rings one again."""

    class Posting(Terminal):
        can_post = True

    async def answer(replica, request):
        reply = await replica.handle(request, Posting(replica))
        if reply.latest:
            posted.append(request)
            await (await reply.latest()).on_sent(Receipt("1"))

    posted, replicas = [], (router, Router(database, workers, roll_die=dice, now=clock))
    chat, user = Chat("1", private=True), User("1", "")
    await answer(router, Request("on", chat, user, command="daily", text="on"))
    clock.advance(DAY)
    ringers = [
        asyncio.create_task(replica.alarms.ring("terminal", partial(answer, replica)))
        for replica in replicas
    ]
    await alarms_rung(router, clock)
    for ringer in ringers:
        ringer.cancel()
    await asyncio.wait(ringers)
    await answer(replicas[1], posted[0])
    assert len(posted) == 1


async def test_discord_shows_one_post_though_its_answer_or_its_record_is_lost(
    router, clock, posts_in, monkeypatch
):
    def crash(*_arguments):
        monkeypatch.setattr(schedules, "mark_posted", mark_posted)
        crashed.set()
        raise ZeroDivisionError

    mark_posted, crashed = schedules.mark_posted, threading.Event()
    async with serving("discord", router) as discord:
        one = discord.person()
        group = discord.group(admins=[one])
        await ask(one, "daily", "on 13:00", chat=group)
        discord.faults.drop("create_message", after_effect=True)
        monkeypatch.setattr(schedules, "mark_posted", crash)
        wind_to(clock, 13, 1)
        await until(lambda: clock.advance(1) or crashed.is_set())
        await until(lambda: clock.advance(1) or len(discord.calls_to("create_message")) == 3)
        assert len(await posts_in(group)) == 1
        assert len(group.history) == 2
        assert len(await posts_in(group, DAY)) == 2


async def test_removing_the_bot_stops_it(standin, database, posts_in):
    one = standin.person()
    group = standin.group(admins=[one])
    await ask(one, "daily", "on", chat=group)
    await one.remove_bot(group)
    assert await posts_in(group, DAY) == []
    place = "telegram" if hasattr(standin, "updates") else "discord", str(group.id)
    with database.engine.connect() as connection:
        await until(lambda: connection.rollback() or not schedules.of_chat(connection, *place))


async def test_the_schedule_and_the_table_follow_a_group_that_is_upgraded(
    telegram, database, posts_in
):
    one = telegram.person()
    group = telegram.group(admins=[one])
    await ask(one, "daily", "on", chat=group)
    board = await press_play(one, await ask(one, "daily", chat=group))
    group.migrate()
    await ask(one, "help", chat=group)
    await finish(one, board, database)
    await posts_in(group)
    assert "Player One" in group.history[-1].text
    await posts_in(group, DAY)
    assert "Press Play" in group.history[-1].text


async def test_a_private_reminder_starts_no_clock(telegram, database, clock, posts_in):
    one = telegram.person(language="zh")
    assert "09:00（上海）" in (await ask(one, "daily", "开")).text
    wind_to(clock, 1, 1)
    post = await one.chat.next_message()
    clock.advance(3600)
    assert "⏱ 0:0" in (await finish(one, await tap(one, post, "开始玩"), database)).text


async def test_a_private_reminder_can_be_drawn_on_without_pressing_play(telegram, database, clock):
    one = telegram.person()
    await ask(one, "daily", "on 13:00")
    wind_to(clock, 13, 1)
    post = await one.chat.next_message()
    grid, path = newest_level(database)
    await one.send_photo(scribbled(post, grid, path[:9]))
    board = await one.chat.next_message()
    assert "9 of" in board.text
    assert "no hints" in (await finish(one, board, database)).text


async def test_a_game_does_not_wait_for_the_days_puzzle_to_be_made(
    telegram, clock, posts_in, monkeypatch
):
    wanted, made = asyncio.Event(), asyncio.Event()

    async def slowly(*wanted_level):
        wanted.set()
        await made.wait()
        return await daily_level(*wanted_level)

    monkeypatch.setattr("handlers.daily.schedule.daily_level", slowly)
    one = telegram.person()
    group = telegram.group(admins=[one])
    await ask(one, "daily", "on 13:00", chat=group)
    clock.advance(2 * 60 * 60)
    await wanted.wait()
    try:
        assert "rolled" in (await ask(one, "roll", chat=group)).text
    finally:
        made.set()
    assert len(await posts_in(group)) == 1


async def test_the_daily_post_outlives_a_long_outage(telegram, database, clock, posts_in):
    one = telegram.person()
    await ask(one, "daily", "on 9")
    await database.run(retention.prune, clock() + 40 * DAY)
    assert len(await posts_in(one.chat, after=40 * DAY)) == 1
    assert len(await posts_in(one.chat, after=DAY)) == 2


def number_in(post):
    return int(re.search(r"#(\d+)", post.text)[1])


@pytest.mark.parametrize(("late", "days_on"), [(30, 0), (120, 0), (10 * 3600, 1)])
async def test_a_post_due_at_2359_carries_its_own_days_puzzle_unless_long_overdue(
    telegram, clock, posts_in, late, days_on
):
    one, today = telegram.person(), number_of(day_of(clock()))
    group = telegram.group(admins=[one])
    await ask(one, "daily", "on 23:59 UTC", chat=group)
    (post,) = await posts_in(group, after=DAY - clock() % DAY - 60 + late)
    assert number_in(post) == today + days_on


async def test_a_schedule_can_keep_to_one_kind(telegram, posts_in):
    one = telegram.person()
    group = telegram.group(admins=[one])
    assert "always be the Zip" in (await ask(one, "daily", "zip on 13:00", chat=group)).text
    await posts_in(group, DAY)
    assert ["· Zip" in post.text for post in await posts_in(group, DAY)] == [True, True]


async def test_a_lost_permission_pauses_the_posts_until_it_comes_back(router, posts_in):
    async with serving("discord", router) as discord:
        one = discord.person()
        group = discord.group(admins=[one])
        await ask(one, "daily", "on 11:00", chat=group)
        for _outage in range(2):
            before = await posts_in(group)
            group.bot_may_view = False
            for _day in range(3):
                assert await posts_in(group, DAY) == before
            group.bot_may_view = True
            assert len(await posts_in(group, DAY)) == len(before) + 1
        (schedule,) = (
            await router.database.run(schedules.of_chat, "discord", str(group.id))
        ).values()
        assert schedule.refusals == 0


async def test_a_schedule_that_is_refused_for_months_is_dropped(router, database, posts_in):
    async with serving("discord", router) as discord:
        one = discord.person()
        group = discord.group(admins=[one])
        place = "discord", str(group.id)
        await ask(one, "daily", "on 11:00", chat=group)
        group.bot_may_view = False
        for _day in range(MOST_REFUSALS - 1):
            await database.run(schedules.mark_refused, *place, "")
        await posts_in(group, DAY)
        assert await database.run(schedules.of_chat, *place)
        await posts_in(group, DAY)
        assert not await database.run(schedules.of_chat, *place)


async def test_a_post_made_under_a_wrong_clock_does_not_stop_the_rest(telegram, database, posts_in):
    one = telegram.person()
    await ask(one, "daily", "on 11:00")
    await database.run(schedules.mark_posted, "telegram", str(one.id), "", "2999-01-01")
    assert [len(await posts_in(one.chat, DAY)) for _day in range(2)] == [1, 2]


async def test_one_tap_sets_a_reminder_that_skips_a_day_already_solved(
    standin, database, clock, posts_in
):
    async def reminders(after):
        await posts_in(one.chat, after)
        return [message for message in one.chat.messages if "🔕 Stop reminders" in message.labels]

    one = standin.person()
    board = await press_play(one, await ask(one, "daily", chat=standin.group()))
    _solved, offers = await finish_and_share(one, board, database)
    await one.press(offers, "Remind me")
    said = await offers.chat.message_where(lambda message: "🔔" in message.text)
    assert "each day at about this time (12:00 UTC)" in said.text
    assert said.only_for is offers.only_for
    before = await reminders(DAY - 300)
    *_before, reminder = await reminders(600)
    assert len(_before) == len(before)
    assert number_in(reminder) == number_in(board) + 1

    one.chat.skip_unread()
    _solved, offers = await finish_and_share(one, await tap(one, reminder, "Play"), database)
    assert "🔔 Remind me daily" not in offers.labels
    clock.advance(DAY - 3600)
    await do_the_daily(one, database)
    assert len(await reminders(7200)) == len(before) + 1
    assert len(await reminders(DAY)) == len(before) + 2

    one.chat.skip_unread()
    assert "not remind you again" in (await tap(one, reminder, "Stop reminders")).text
    assert len(await reminders(2 * DAY)) == len(before) + 2


@pytest.mark.parametrize("command", [("daily", "off"), ("forget", "")])
async def test_a_command_stops_the_reminder_too(standin, database, posts_in, command):
    one = standin.person()
    _solved, offers = await finish_and_share(one, await ask(one, "daily"), database)
    await tap(one, offers, "Remind me")
    await ask(one, *command)
    assert await posts_in(one.chat) == await posts_in(one.chat, 2 * DAY)


async def test_another_time_replaces_that_of_the_reminder(standin, database, posts_in):
    one = standin.person()
    _solved, offers = await finish_and_share(one, await ask(one, "daily"), database)
    await tap(one, offers, "Remind me")
    assert "08:00, UTC" in (await ask(one, "daily", "on 8:00")).text
    before = len(one.chat.history)
    for hours in 21, 5:
        await posts_in(one.chat, hours * 3600)
        assert len(one.chat.history) == before + 1


async def test_no_reminder_is_offered_where_none_could_be_sent(router, database, tmp_path):
    assert "Remind" not in (await do_the_daily(AtTheTerminal(router, tmp_path), database)).text
    async with serving("discord", router) as discord:
        one = discord.person()
        post = await ask(one, "daily", chat=discord.group(bot_is_member=False))
        _solved, offers = await finish_and_share(one, await press_play(one, post), database)
        assert "🔔 Remind me daily" not in offers.labels
