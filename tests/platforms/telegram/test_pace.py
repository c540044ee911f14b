import random
from itertools import pairwise

from platforms.telegram.pace import GROUP, OVERALL, PRIVATE, Pace
from tests.standins.telegram import flood


def test_an_eager_group_keeps_to_the_limit_uses_it_and_never_freezes():
    pace, now, times = Pace(*GROUP), 0.0, []
    while now < 600:
        now += pace.delay(now) + 0.01
        pace.count(now)
        times.append(now)
    assert all(last - first > 60 for first, last in zip(times, times[20:], strict=False))
    assert len(times) >= 180
    assert times[9] < 1
    assert max(second - first for first, second in pairwise(times)) < 6


def test_an_eager_private_chat_draws_no_flood_wait():
    pace, now, times = Pace(*PRIVATE), 0.0, []
    while now < 60:
        now += pace.delay(now) + 0.01
        pace.count(now)
        times.append(now)
    allowed, seconds = flood.PRIVATE_CHAT
    assert all(last - first > seconds for first, last in zip(times, times[allowed:], strict=False))
    assert len(times) >= 55


def test_calls_that_are_slow_to_arrive_still_keep_to_the_limit():
    pace, now, arrivals, chance = Pace(*OVERALL), 0.0, [], random.Random(0)
    for _ in range(900):
        now += pace.delay(now)
        pace.count(now)
        arrivals.append(now + chance.choice([0, 0, 0.25]))
        pace.answered(now, arrivals[-1])
    arrivals.sort()
    allowed, seconds = flood.ALL_CHATS
    assert all(b - a > seconds for a, b in zip(arrivals, arrivals[allowed:], strict=False))
    assert len(arrivals) / now > 0.75 * allowed
