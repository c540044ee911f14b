import re

import pytest

from chat.lengths import length
from store.levels import DAY
from tests.handlers.conftest import AtTheTerminal, serving
from tests.handlers.play.playing import (
    do_the_daily,
    finish,
    newest_level,
    press_play,
    send,
    write_moves,
)
from tests.handlers.samples import ask, tap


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


async def test_an_outsider_with_the_link_plays_but_is_not_listed(telegram, database, posts_in):
    member, outsider, unknown = map(telegram.person, ("Member", "Outsider", "Unknown"))
    group = telegram.group()
    group.outsiders |= {outsider, unknown}
    post = await ask(member, "daily", chat=group)
    board = await press_play(outsider, post)
    assert "will not list you" in board.text
    await finish(outsider, board, database)
    await finish(member, await press_play(member, post), database)
    telegram.faults.fail("getChatMember", 400, "Bad Request: member list is inaccessible")
    await finish(unknown, await press_play(unknown, post), database)
    (table,) = await posts_in(group)
    assert sorted(re.findall("Member|Outsider|Unknown", table.text)) == ["Member", "Unknown"]
    assert not any("Outsider" in message.text for message in group.history)


@pytest.mark.parametrize("played_on", [0, 30, 7200])
async def test_a_time_across_a_clock_that_was_set_back_is_dropped_and_ranks_last(
    telegram, database, clock, posts_in, played_on
):
    honest, lucky, group = telegram.person("Honest"), telegram.person("Lucky"), telegram.group()
    post = await ask(honest, "daily", chat=group)
    board = await press_play(honest, post)
    clock.advance(4000)
    await finish(honest, board, database)
    board = await press_play(lucky, post)
    clock.advance(-3600)
    if played_on:
        board = await send(lucky, board, write_moves(newest_level(database)[1][:3]))
        clock.advance(played_on)
    assert "⏱" not in (await finish(lucky, board, database)).text
    (table,) = await posts_in(group)
    assert re.search(r"🥇 Honest · ⏱ 1:06:\d\d · no hints\n🥈 Lucky · no hints$", table.text)


async def test_the_days_first_finish_is_announced_once_and_quietly(standin, database, posts_in):
    async def announcements(after=0):
        await posts_in(group, after)
        group.skip_unread()
        return [message for message in group.history if message.text.startswith("🏁")]

    one, two, group = standin.person("One"), standin.person("Two"), standin.group()
    post = await ask(one, "daily", "fill", chat=group)
    other = await tap(two, post, "Today's Zip")
    assert "· Zip" in other.text and not other.only_for
    board = await press_play(one, post)
    assert await announcements() == []
    await finish(one, board, database)
    (first,) = await announcements()
    assert "One is the first here to solve today's Fill" in first.text
    assert first.silent and not first.picture and not first.only_for
    for each in first, other:
        await finish(two, await press_play(two, each), database)
        assert len(await announcements()) == 1

    await announcements(after=DAY)
    await finish(one, await press_play(one, other), database)
    assert len(await announcements()) == 1
    await finish(two, await press_play(two, await ask(two, "daily", chat=group)), database)
    assert "Two is the first" in (await announcements())[1].text


async def test_stats_has_the_past_weeks_table(telegram, database, clock):
    async def solve(person, which, seconds, hint=False):
        board = await ask(person, "daily", which)
        board = await tap(person, board, "Hint") if hint else board
        clock.advance(seconds)
        await finish(person, board, database)

    async def table():
        text = (await ask(keen, "stats", chat=group)).text
        return re.sub(
            r"(:\d)\d", r"\1x", text.partition("week's daily puzzles\n")[2].split("\n\n")[0]
        )

    keen, quick, hinted, stranger = map(telegram.person, ("Keen", "Quick", "Hinted", "Stranger"))
    group = telegram.group()
    post = await ask(keen, "puzzle", chat=group)
    for person in keen, quick, hinted:
        await press_play(person, post)
    await solve(keen, "fill", 60)
    clock.advance(DAY)
    await solve(keen, "zip", 180)
    await solve(quick, "zip", 30)
    await solve(quick, "yesterday", 1)
    await solve(hinted, "zip", 10, hint=True)
    await solve(stranger, "zip", 1)
    assert (await table()).splitlines() == [
        "🥇 Keen · 2 solved · ⏱ 2:0x on average",
        "🥈 Quick · 1 solved · ⏱ 0:3x on average",
        "🥉 Hinted · 1 solved · ⏱ 0:1x on average · 💡 1 hint",
    ]
    clock.advance(6 * DAY)
    assert "🥈 Keen · 1 solved" in await table()
    clock.advance(DAY)
    assert await table() == ""
