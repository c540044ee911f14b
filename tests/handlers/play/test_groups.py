import asyncio
import threading
from datetime import UTC, datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from chat.conversation import Chat, Receipt, Request, User
from chat.lengths import length
from handlers.daily.levels import daily_level
from handlers.router import Router
from platforms.terminal import Terminal
from store import retention, schedules
from store.levels import DAY
from tests.handlers.conftest import AtTheTerminal, serving
from tests.handlers.play.playing import (
    do_the_daily,
    finish,
    newest_level,
    press_play,
    scribbled,
    send,
    wind_to,
)
from tests.handlers.samples import ask, tap
from tests.harness import alarms_rung, on_telegram
from tests.standins.telegram import TelegramStandIn
from tests.standins.transcript import until


@pytest.fixture
def posts_in(router, clock):
    """What everyone in a chat can see, once the bot has caught up."""

    async def posts_in(chat, after=0):
        clock.advance(after)
        await alarms_rung(router, clock)
        return [m for m in chat.messages if not m.only_for and m.text.startswith(("📅", "🧩"))]

    return posts_in


@pytest.mark.parametrize("command", ["daily", "puzzle"])
async def test_each_plays_privately_and_one_table_lists_them(
    standin, database, clock, posts_in, command
):
    group = standin.group()
    slow, hinted, quick = map(standin.person, ("Slow *one*", "Hinted", "Quick"))
    post = await ask(slow, command, chat=group)
    for person, seconds in (slow, 300), (hinted, 10), (quick, 60):
        board = await press_play(person, post)
        assert "shown in the group" in board.text
        board = await tap(person, board, "Hint") if person is hinted else board
        clock.advance(seconds)
        await finish(person, board, database)
        (table,) = await posts_in(group)
        group.skip_unread()
    assert (table.id, table.picture) == (post.id, post.picture)
    rows = [row.split(" · ")[0] for row in table.text.splitlines()[3:]]
    assert rows == ["🥇 Quick", "🥈 Slow *one*", "🥉 Hinted"]


async def test_who_has_pressed_play_is_listed_wherever_they_play(telegram, database, posts_in):
    one, stranger, group = telegram.person(), telegram.person("Stranger"), telegram.group()
    await do_the_daily(one, database)
    await do_the_daily(stranger, database)
    assert "Solved" in (await press_play(one, await ask(one, "daily", chat=group))).text
    await one.chat.next_message()
    assert "Player One" in (await posts_in(group))[0].text

    await posts_in(group, after=DAY)
    await do_the_daily(one, database)
    group.skip_unread()
    await ask(stranger, "daily", chat=group)
    await ask(stranger, "daily", chat=group)
    await group.expect_silence()
    _yesterday, today = await posts_in(group)
    assert today.text.endswith("🔥 2")
    stats = await ask(one, "stats", chat=group)
    assert "Player One: streak 2" in stats.text
    assert "Stranger" not in today.text + stats.text

    await ask(one, "forget")
    assert "Player One" not in (await posts_in(group))[-1].text


async def test_a_leaver_is_no_longer_followed(telegram, database):
    one, two, group = telegram.person(), telegram.person("Two"), telegram.group()
    board = await press_play(one, await ask(one, "daily", chat=group))
    await one.leave(group)
    await ask(two, "help", chat=group)
    await finish(one, board, database)
    assert "Player One" not in (await ask(two, "stats", chat=group)).text


async def test_a_long_table_fits_its_caption(telegram, database, posts_in):
    group = telegram.group()
    post = await ask(telegram.person(), "puzzle", "easy", chat=group)
    for _number in range(12):
        person = telegram.person("🐍" * 30)
        await finish(person, await press_play(person, post), database)
    (table,) = await posts_in(group)
    assert table.text.endswith("more")
    assert length(table.text) <= 1024


async def test_moves_in_the_open_are_sent_elsewhere_and_talk_is_ignored(telegram):
    one, group = telegram.person(), telegram.group()
    post = await ask(one, "daily", chat=group)
    assert "spoils nothing" in (await send(one, post, "R2 D1")).text
    await one.answer(post, "that was a hard one")
    await group.expect_silence()


async def test_an_old_post_can_be_played_but_not_for_the_streak(
    telegram, database, clock, posts_in
):
    one, group = telegram.person(), telegram.group()
    post = await ask(one, "daily", chat=group)
    clock.advance(DAY)
    board = await press_play(one, post)
    assert "does not count" in board.text
    assert "streak" not in (await finish(one, board, database)).text
    assert "Player One" in (await posts_in(group))[0].text


async def test_where_the_bot_cannot_post_it_says_so(router, database, tmp_path):
    assert "cannot post" in (await ask(AtTheTerminal(router, tmp_path), "daily", "on")).text
    async with serving("discord", router) as discord:
        one = discord.person()
        group = discord.group(admins=[one], bot_is_member=False)
        assert "cannot post" in (await ask(one, "daily", "on 9:00", chat=group)).text
        post = await ask(one, "daily", chat=group)
        assert "press Refresh" in post.text
        await finish(one, await press_play(one, post), database)
        table = await tap(one, post, "Refresh")
        assert table.id == post.id
        assert "Player One" in table.text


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


async def test_it_is_posted_once_across_restarts(router, database, workers, clock, posts_in):
    async with TelegramStandIn() as telegram:
        one = telegram.person()
        group = telegram.group(admins=[one])
        async with on_telegram(router, telegram):
            await ask(one, "daily", "on 13:00 UTC", chat=group)
        wind_to(clock, 14)
        for _restart in range(2):
            async with on_telegram(Router(database, workers, now=clock), telegram):
                await posts_in(group)
        assert len(group.history) == 2


async def test_of_two_replicas_and_a_second_ring_only_one_posts(router, database, workers, clock):
    """Each replica rings the stored alarms for itself. A crash rings one again."""

    class Posting(Terminal):
        can_post = True

    async def answer(replica, request):
        reply = await replica.handle(request, Posting(replica))
        if reply.latest:
            posted.append(request)
            await (await reply.latest()).on_sent(Receipt("1"))

    posted, replicas = [], (router, Router(database, workers, now=clock))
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
    assert "09:00（Asia/Shanghai）" in (await ask(one, "daily", "开")).text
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
