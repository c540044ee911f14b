import asyncio
from types import SimpleNamespace

import pytest

from chat.rate_limits import ALWAYS_QUEUED, QUEUED_PER_USER, BusyError, RateLimits
from handlers.router import Router
from tests.handlers.samples import SMALL, ask
from tests.harness import on_telegram
from tests.standins.telegram import TelegramStandIn


async def test_a_flood_gets_one_polite_word_and_others_are_served(database, workers):
    router = Router(database, workers, limits=RateLimits(burst=2))
    async with TelegramStandIn() as telegram, on_telegram(router, telegram):
        flooder = telegram.person()
        for _ in range(10):
            await flooder.command("solve", SMALL)
        texts = sorted([(await flooder.chat.next_message()).text[:9] for _ in range(3)])
        assert texts == ["I am busy", "Solved! 8", "Solved! 8"]
        assert (await ask(telegram.person(), "solve", SMALL)).picture
        await flooder.chat.expect_silence()


async def test_the_queue_is_bounded_but_has_room_for_anyones_first_requests():
    limits, done = RateLimits(queue=QUEUED_PER_USER + 1), asyncio.Event()

    async def wait_in_line(user):
        async with limits.turn(user):
            await done.wait()

    users = ["one"] * (QUEUED_PER_USER + 1) + ["two"] + ["three"] * (ALWAYS_QUEUED + 1)
    line = asyncio.gather(*map(wait_in_line, users), return_exceptions=True)
    await asyncio.sleep(0)
    done.set()
    refused = [user for user, error in zip(users, await line, strict=True) if error]
    assert refused == ["one", "three"]
    await wait_in_line("one")


def test_the_rate_limit_is_each_users_own():
    limits = RateLimits(burst=1)
    limits.spend("one", 1)
    limits.spend("two", 1)
    with pytest.raises(BusyError):
        limits.spend("one", 1)


def test_the_allowance_comes_back_with_time(monkeypatch):
    now, limits = [0.0], RateLimits(burst=2)
    monkeypatch.setattr("chat.rate_limits.time", SimpleNamespace(monotonic=lambda: now[0]))
    limits.spend("one", 2)
    now[0] = 1
    limits.spend("one", 1)
    with pytest.raises(BusyError):
        limits.spend("one", 1)
