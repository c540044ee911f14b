import asyncio
import io
import os
import time
from contextlib import closing
from functools import partial

import pytest
from PIL import Image

from chat import workers as module
from chat.workers import WorkerLostError, Workers
from handlers.fill.show import show_screenshot, show_typed
from store.saved_answer import SavedAnswer, View
from tests.handlers.samples import SMALL, ask, screenshot


def burn(seconds):
    until = time.process_time() + seconds
    while time.process_time() < until:
        pass


def run(workers, job, owner="one", heavy=False):
    return workers.run(job, language="en", owner=owner, heavy=heavy)


@pytest.mark.parametrize("job", [partial(os._exit, 1), partial(time.sleep, 60)])
async def test_a_crashed_or_stuck_worker_is_replaced(job):
    with closing(Workers(1, time_limit=2)) as workers:
        first = await run(workers, os.getpid)
        with pytest.raises(WorkerLostError):
            await run(workers, job, "two")
        assert await run(workers, os.getpid) != first


async def test_the_user_of_a_lost_worker_is_told(telegram, workers, monkeypatch):
    one, real = telegram.person(), workers.run
    with monkeypatch.context() as patch:
        patch.setattr(
            workers, "run", lambda _job, **how: real(partial(os._exit, 1), **how | {"owner": "x"})
        )
        assert "I had to stop" in (await ask(one, "solve", SMALL)).text
    assert "Solved!" in (await ask(one, "solve", SMALL)).text


@pytest.mark.skipif(not hasattr(os, "nice"), reason="no priorities here")
async def test_heavy_jobs_and_heavy_users_keep_out_of_the_others_way(workers, monkeypatch):
    monkeypatch.setattr(module, "FAIR_SECONDS", 0.1)
    priority = partial(os.nice, 0)
    assert await run(workers, priority, "greedy") == priority()
    await run(workers, partial(burn, 0.5), "greedy")
    assert await run(workers, priority, "greedy") == module.LOWEST_PRIORITY
    heavy = asyncio.ensure_future(run(workers, partial(time.sleep, 1), "big", heavy=True))
    assert await run(workers, priority, "modest") == priority()
    assert not heavy.done()
    await heavy
    monkeypatch.setattr(module, "FORGIVEN_PER_SECOND", 1e6)
    assert await run(workers, priority, "greedy") == priority()


def priority_after(job):
    job()
    return os.nice(0)


@pytest.mark.skipif(not hasattr(os, "nice"), reason="no priorities here")
async def test_small_input_that_turns_out_heavy_moves_to_the_slow_lane(workers):
    large = io.BytesIO()
    Image.open(io.BytesIO(screenshot())).resize((2160, 3840), 0).save(large, "PNG")
    blank = SavedAnswer("code", "test", "chat", "1", View.SOLUTION, "")
    for job, priority in (
        (partial(show_typed, blank, "9x9", "", "jpg"), os.nice(0)),
        (partial(show_typed, blank, "40x40", "", "jpg"), module.LOWEST_PRIORITY),
        (partial(show_screenshot, blank, large.getvalue(), "", "jpg"), module.LOWEST_PRIORITY),
    ):
        assert await run(workers, partial(priority_after, job), "surprising") == priority
