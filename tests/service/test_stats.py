import asyncio
import re
import time

import pytest

from chat import metrics
from platforms.setup_error import SetupError
from service import counting
from service.settings import Settings
from service.stats import stats
from store import counts, turnout, updates
from store.database import UnavailableError
from store.levels import day_of
from tests.standins.transcript import until


def count(route, seconds, outcome="answered"):
    metrics.REQUESTS.labels("telegram", route, outcome).inc()
    metrics.HANDLING.labels("telegram", route).observe(seconds)
    metrics.ANSWERING.labels("telegram").observe(2 * seconds)


async def report(database_url, days=7):
    text = await stats(Settings(database_url=database_url), days)
    return [re.sub("  +", " | ", line) for line in text.splitlines()]


async def test_the_report_has_what_was_counted(database, database_url):
    count("/earlier", 1)
    async with counting.counting(database):
        for seconds in [0.04] * 8 + [0.4]:
            count("/solve", seconds)
            metrics.AHEAD.observe(3)
        count("/solve", 99, "failed")
        count("/roll", 0.01, "refused")
        for outcome in "read", "read", "asked", "declined", "corrected":
            metrics.SCREENSHOTS.labels(outcome).inc()
    await database.run(updates.accept, [updates.Pending("a", 1, "{}")], time.time() - 100)
    lines = await report(database_url)
    assert {
        "/solve | 10 | 0 | 0 | 1 | 0.05 s | 0.5 s | more",
        "/roll | 1 | 1 | 0 | 0 | 0.025 s | 0.025 s | 0.025 s",
        "until delivered on telegram | 0.1 s | 1 s | more",
        "other requests in hand on arrival | 5 | 5 | 5",
        "Screenshots | 4",
        "asked about | 1 | 25%",
        "corrections | 1",
    } < set(lines)
    assert re.fullmatch(r"Telegram messages unanswered now: 1, the oldest for 1\d\d s", lines[-1])
    assert "earlier" not in str(lines)


async def test_days_are_counted_back_from_today(database, database_url):
    series = counts.Series("snakeline_workers_lost_total", frozenset())
    for _replica in range(2):
        await database.run(counts.add, day_of(time.time()) - 1, {series: 2})
    assert (await report(database_url, 1))[0].startswith("No requests since")
    assert "Workers that crashed or ran out of time: 4" in await report(database_url, 2)


async def test_counts_outlast_an_outage_and_an_idle_bot_writes_nothing(database, monkeypatch):
    tries, add = [], counts.add

    def add_but_not_at_first(*arguments):
        tries.append(arguments)
        if len(tries) == 1:
            raise UnavailableError
        add(*arguments)

    monkeypatch.setattr(counting, "SAVE_SECONDS", 0.01)
    monkeypatch.setattr(counts, "add", add_but_not_at_first)
    async with counting.counting(database):
        metrics.WORKERS_LOST.inc()
        await until(lambda: len(tries) > 1)
        await asyncio.sleep(0.1)
    assert len(tries) == 2
    assert list((await database.run(counts.since, 0)).values()) == [1]


async def test_the_wrong_folder_is_named_and_gets_no_database(database_url, tmp_path):
    with pytest.raises(SetupError, match=r"no database at .*DATABASE_URL"):
        await report(database_url)
    assert not list(tmp_path.iterdir())


async def test_players_and_how_many_came_back(database, database_url):
    today = day_of(time.time())
    for day, played_yesterday in [(today - 2, False)] * 4 + [(today - 1, True), (today, True)]:
        await database.run(turnout.add_player, day, played_yesterday=played_yesterday)
    assert {
        "Players a day: 2.0 on average, and 1 so far today",
        "Came back the next day: 25%",
    } < set(await report(database_url, 3))
