"""A wrong clock deletes nothing that is still due to be kept, and a right one still prunes."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest
import time_machine

from service.clock import Clock
from store.levels import DAY
from tests.handlers.samples import SMALL, ask
from tests.harness import BotProcess, discord_settings, telegram_settings
from tests.standins.transcript import until

TWO_YEARS = 730 * DAY


def count(folder, table):
    with closing(sqlite3.connect(folder / "snakeline.db")) as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


async def test_a_clock_two_years_ahead_loses_nothing_even_at_its_second_start(telegram, tmp_path):
    one, settings = telegram.person(), telegram_settings(telegram)
    async with BotProcess(tmp_path, **settings) as bot:
        code = (await ask(one, "solve", SMALL)).button("Share").share
        await ask(one, "newgame", "size 30 3:22")
        await bot.stop()
    for _start in range(2):
        async with BotProcess(tmp_path, **settings, clock_ahead=TWO_YEARS) as bot:
            await ask(telegram.person(), "solve", "S../...")
            await asyncio.sleep(2.5)
            await bot.stop()
    async with BotProcess(tmp_path, **settings):
        assert "30 squares" in (await ask(one, "board")).text
        assert "Solved! 8 cells" in (await ask(one, "solve", code)).text


@pytest.mark.parametrize("platform", ["telegram", "discord"])
async def test_after_two_real_years_it_prunes(platform, telegram, discord, tmp_path):
    standin = telegram if platform == "telegram" else discord
    settings = telegram_settings(telegram) if standin is telegram else discord_settings(discord)
    async with BotProcess(tmp_path, **settings) as bot:
        await standin.bot_is_listening()
        await ask(standin.person(), "solve", SMALL)
        await bot.stop()
    assert count(tmp_path, "answers") == 1
    with time_machine.travel(time.time() + TWO_YEARS):
        async with BotProcess(tmp_path, **settings, clock_ahead=TWO_YEARS):
            await until(lambda: count(tmp_path, "answers") == 0, within=60)


def test_a_clock_that_falls_behind_does_not_make_new_rows_look_old():
    right = time.time()
    with time_machine.travel(right - TWO_YEARS):
        clock = Clock(right - 60)
        clock.hear(right)
        assert clock.now() == pytest.approx(right - 60, abs=5)


def test_a_database_that_began_under_a_wrong_clock_is_put_right():
    right = time.time()
    with time_machine.travel(right + TWO_YEARS):
        clock = Clock(time.time())
        clock.hear(right)
        assert clock.trusted() == pytest.approx(right, abs=5)


def test_a_platforms_clock_alone_moves_nothing():
    clock = Clock(time.time() - DAY)
    clock.hear(time.time() + TWO_YEARS)
    assert [clock.now(), clock.trusted()] == pytest.approx([time.time()] * 2, abs=5)
