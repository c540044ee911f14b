import asyncio
import re
from datetime import UTC, datetime

import pytest

from chat.actions import Action
from handlers.daily import levels
from handlers.play.words import number_of
from handlers.router import Router
from readers.grid import write_grid
from store import turnout
from store.levels import DAY, day_of
from tests.handlers.conftest import AtTheTerminal
from tests.handlers.play.playing import (
    do_the_daily,
    finish,
    finish_and_share,
    last_attempt,
    line_now,
    newest_level,
    see_result,
    send,
    wind_to,
)
from tests.handlers.samples import ask, says, tap


def streak_in(message):
    found = re.search(r"(\d+)-day streak", message.text)
    return found and int(found[1])


@pytest.fixture
def one(router, tmp_path):
    return AtTheTerminal(router, tmp_path)


async def test_finishing_gives_time_hints_and_streak(anywhere, database, clock):
    board = await tap(anywhere, await ask(anywhere, "daily"), "Hint")
    progress = re.search(r"\d+ of \d+ cells", board.text)[0]
    clock.advance(600)
    again = await ask(anywhere, "daily")
    assert progress in again.text
    result = await finish(anywhere, again, database)
    assert re.search(r"⏱ 10:0\d · 💡 1 hint · 🔥 1-day streak", result.text)
    assert "next one comes in 11 h 49 min" in result.text
    clock.advance(600)
    assert re.search(r"⏱ 10:0\d", (await see_result(anywhere)).text)
    assert "streak 1, best 1, 1 solved" in (await ask(anywhere, "stats")).text


async def test_a_week_has_both_kinds_in_turn_and_gets_harder(one, clock):
    clock.advance(-datetime.fromtimestamp(clock(), UTC).weekday() % 7 * DAY)
    week = []
    for _day in range(8):
        week.append(re.search(r"#(\d+) · (\w+), (\w+)", (await ask(one, "daily")).text).groups())
        clock.advance(DAY)
    numbers, kinds, grades = zip(*week, strict=True)
    assert [int(number) - int(numbers[0]) for number in numbers] == [*range(8)]
    assert kinds in (("Fill", "Zip") * 4, ("Zip", "Fill") * 4)
    assert grades == ("easy", "easy", "medium", "medium", "medium", "hard", "hard", "easy")


async def test_everyone_gets_the_level_that_was_stored_first(
    router, database, workers, dice, clock, tmp_path, monkeypatch
):
    replicas = router, Router(database, workers, roll_die=dice, now=clock)
    people = [AtTheTerminal(replica, tmp_path) for replica in replicas]
    first, second = await asyncio.gather(*(ask(person, "daily") for person in people))
    level = last_attempt(database).level
    assert not level.seed
    monkeypatch.setattr(levels, "made_level", None)
    pictures = {first.picture, second.picture, (await ask(people[1], "daily")).picture}
    assert len(pictures - {None}) == 1
    assert last_attempt(database).level == level


async def test_a_streak_grows_by_the_utc_day_and_ends_with_a_missed_one(one, database, clock):
    wind_to(clock, 23, 58)
    assert streak_in(await do_the_daily(one, database)) == 1
    clock.advance(180)
    assert streak_in(await do_the_daily(one, database)) == 2
    clock.advance(2 * DAY - 300)
    assert "streak 2, best 2" in (await ask(one, "stats")).text
    assert streak_in(await do_the_daily(one, database)) == 3
    clock.advance(DAY + 600)
    assert "streak 0, best 3, 3 solved" in (await ask(one, "stats")).text
    assert streak_in(await do_the_daily(one, database)) == 1


@pytest.mark.parametrize(
    ("days_late", "streaks"), [(1, "streak 3, best 3"), (2, "streak 1, best 1")]
)
async def test_a_puzzle_begun_before_midnight_may_be_finished_the_next_day(
    telegram, database, clock, days_late, streaks
):
    one = telegram.person()
    await do_the_daily(one, database)
    clock.advance(DAY)
    left_open = await ask(one, "daily")
    _grid, path = newest_level(database)
    clock.advance(days_late * DAY)
    await do_the_daily(one, database)
    left_open = await send(one, left_open, "hint")
    assert line_now(database)[:2] == path[:2]
    assert ("does not count" in left_open.text) == (days_late > 1)
    assert "A new one is ready" in (await finish(one, left_open, database)).text
    assert streaks in (await ask(one, "stats")).text


async def test_the_shared_result_spoils_nothing_and_leads_to_the_puzzle(telegram, database):
    one, two = telegram.person(), telegram.person("Player Two")
    solved, result = await finish_and_share(one, await ask(one, "daily"), database)
    assert solved.picture and not solved.buttons and not result.picture
    query = result.button("Share").share
    (shared,) = (await one.inline(query)).results
    assert not shared.picture
    assert re.fullmatch(
        r"📅 Daily puzzle #\d+ · \w+, \w+\n✅ ⏱ \S+ · no hints · 🔥 1-day streak", shared.text
    )
    assert result.copyable == f"{shared.text}\n{shared.button('Play').url}"
    assert "✅" not in (await two.inline(query)).results[0].text
    await two.open_link(shared.button("Play").url)
    assert "Tap the arrows" in (await two.chat.next_message()).text


def title_of(message):
    return re.search(r"#(\d+) · (\w+)", message.text).groups()


async def test_each_day_has_a_fill_and_a_zip_and_either_keeps_the_streak(anywhere, database, clock):
    board = await ask(anywhere, "daily")
    number, kind = title_of(board)
    (other,) = {"Fill", "Zip"} - {kind}
    second = await tap(anywhere, board, f"Today's {other}")
    assert title_of(second) == (number, other)
    assert bool(newest_level(database)[0].numbers) == (other == "Zip")
    solved, offers = await finish_and_share(anywhere, second, database)
    assert streak_in(solved) == 1
    solved, offers = await finish_and_share(anywhere, await tap(anywhere, offers, kind), database)
    assert (title_of(solved), streak_in(solved)) == ((number, kind), 1)
    assert title_of(await tap(anywhere, offers, "day before")) == (str(int(number) - 1), kind)
    for days in 2, 3:
        clock.advance(DAY)
        solved = await do_the_daily(anywhere, database, "zip")
        assert (title_of(solved)[1], streak_in(solved)) == ("Zip", days)


async def test_an_earlier_day_is_the_same_for_all_and_keeps_no_streak(telegram, database, clock):
    one, two = telegram.person(), telegram.person("Player Two")
    board = await ask(one, "daily", "zip yesterday")
    assert title_of(board) == (str(number_of(day_of(clock())) - 1), "Zip")
    assert "does not count" in board.text
    solved, offers = await finish_and_share(one, board, database)
    assert streak_in(solved) is None
    assert "streak" not in (await ask(one, "stats")).text
    clock.advance(3 * DAY)
    (shared,) = (await one.inline(offers.button("Share").share)).results
    assert offers.copyable == f"{shared.text}\n{shared.button('Play').url}"
    await two.open_link(shared.button("Play").url)
    assert (await two.chat.next_message()).picture == board.picture


async def test_no_day_before_the_first_or_after_today_can_be_had(telegram, clock):
    one, tomorrow = telegram.person(), day_of(clock()) + 1
    assert "not out yet" in (await ask(one, "start", f"daily_zip_{number_of(tomorrow)}")).text
    assert "1 January 2026" in (await ask(one, "start", "daily_0")).text
    first = await ask(one, "start", "daily_fill_1")
    assert title_of(first) == ("1", "Fill")
    forged = Action("daily", "zip", detail=tomorrow)
    assert "not out yet" in (await one.press(first, data=str(forged))).notice
    (offered,) = (await one.inline(f"daily {number_of(tomorrow)}")).results
    assert int(title_of(offered)[0]) == number_of(tomorrow) - 1


@pytest.mark.parametrize("kind", ["fill", "zip"])
async def test_both_of_todays_answers_are_kept_secret(telegram, database, kind):
    one = telegram.person()
    await ask(one, "daily", "zip" if kind == "fill" else "fill")
    await ask(one, "daily", kind)
    answer = await ask(one, "solve", write_grid(newest_level(database)[0]))
    assert "counts as help" in answer.text
    code = answer.button("As text").data.split(":")[1]
    assert "not to be passed on" in (await ask(telegram.person(), "start", code)).text


async def test_a_time_is_compared_once_enough_others_have_one(telegram, database, clock):
    async def solve_in(seconds, *, helped=False):
        person = telegram.person()
        board = await ask(person, "daily")
        if helped:
            await says(person, "give up")
        clock.advance(seconds)
        return (await finish(person, board, database)).text

    await solve_in(1, helped=True)
    for seconds in 60, 120, 240, 600:
        assert "other players" not in await solve_in(seconds)
    assert "Faster than 75% of the other players. Their typical time is 3:0" in await solve_in(90)
    assert "The other players were faster. Their typical time is 2:0" in await solve_in(900)
    assert "other players" not in await solve_in(1, helped=True)


async def test_players_are_counted_once_a_day_with_those_who_came_back(telegram, database, clock):
    regular, once, seldom = (telegram.person() for _each in range(3))
    first = day_of(clock())
    board = await ask(regular, "daily")
    for person in regular, once, seldom:
        await ask(person, "puzzle", "easy 1")
    clock.advance(DAY)
    await tap(regular, board, "Hint")
    await ask(regular, "daily")
    await ask(once, "help")
    clock.advance(DAY)
    await ask(seldom, "daily")
    await ask(regular, "forget")
    counted = await database.run(turnout.by_day, first, first + 2)
    assert counted == [(first, 3, 1), (first + 1, 1, 0), (first + 2, 1, 0)]
