import asyncio
import re
from datetime import UTC, datetime

import pytest

from handlers.daily import levels
from handlers.router import Router
from store.levels import DAY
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
from tests.handlers.samples import ask, tap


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
    router, database, workers, clock, tmp_path, monkeypatch
):
    replicas = router, Router(database, workers, now=clock)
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
