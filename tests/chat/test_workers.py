import asyncio
import os
import subprocess
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from chat import workers as module
from chat.workers import WorkerLostError, Workers
from tests.handlers.samples import SMALL, ask
from tests.standins.transcript import until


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


async def test_a_worker_killed_as_it_receives_a_job_loses_only_that_job():
    with closing(Workers(1)) as workers:
        victim = psutil.Process(await run(workers, os.getpid))
        victim.suspend()
        jobs = [
            asyncio.ensure_future(run(workers, partial(len, bytes(4_000_000)))) for _ in range(3)
        ]
        await asyncio.sleep(0.3)
        victim.kill()
        lost, *rest = await asyncio.wait_for(asyncio.gather(*jobs, return_exceptions=True), 15)
    assert isinstance(lost, WorkerLostError)
    assert rest == [4_000_000] * 2


async def test_a_worker_that_died_idle_costs_no_job():
    with closing(Workers(1)) as workers:
        victim = psutil.Process(await run(workers, os.getpid))
        victim.kill()
        await asyncio.sleep(0.3)
        assert await run(workers, partial(len, "abc")) == 3


def die_if_there_is(file):
    if file.exists():
        os._exit(1)


async def test_workers_that_cannot_start_are_noticed_with_no_user_waiting(tmp_path):
    (fault := tmp_path / "fault").touch()
    with closing(Workers(1, warm_up=partial(die_if_there_is, fault))) as workers:
        await until(lambda: not workers.can_work(), within=30)
        fault.unlink()
        await until(workers.can_work, within=30)


async def test_a_worker_that_there_was_no_memory_for_is_made_later(monkeypatch):
    def fail(*_arguments, **_options):
        raise OSError("Cannot allocate memory")

    with closing(Workers(1)) as workers:
        workers.start()
        with monkeypatch.context() as patch:
            patch.setattr(subprocess, "Popen", fail)
            for owner in "one", "two":
                with pytest.raises(WorkerLostError):
                    await run(workers, partial(os._exit, 1), owner)
            assert not workers.can_work()
        await until(workers.can_work, within=30)
        assert await run(workers, partial(len, "abc"), "three") == 3


async def test_a_jobs_error_comes_back_with_its_traceback(workers):
    with pytest.raises(TypeError) as caught:
        await run(workers, partial(burn, "no number"))
    assert "in burn" in caught.value.traceback


@pytest.mark.skipif(not hasattr(os, "nice"), reason="no priorities here")
async def test_someone_whose_puzzle_took_long_gives_way_for_a_while(monkeypatch):
    monkeypatch.setattr(module, "LONG_SECONDS", 0.05)
    priority = partial(os.nice, 0)
    with closing(Workers(2)) as workers:

        async def priorities(*owners):
            return await asyncio.gather(*(run(workers, priority, owner) for owner in owners))

        await priorities("warm", "up")
        await run(workers, partial(burn, 0.2), "greedy")
        assert await priorities("modest", "greedy") == [priority(), module.LOWEST_PRIORITY]
        await asyncio.sleep(0.25 * module.GIVES_WAY_TIMES)
        assert await priorities("modest", "greedy") == [priority()] * 2


def wait_for_file(file):
    while not file.exists():
        time.sleep(0.02)


async def test_a_games_turn_waits_for_no_puzzle(telegram, workers, tmp_path):
    """Not even on a large board, or when the roller's own puzzles are among them."""
    one, job = telegram.person(), partial(wait_for_file, tmp_path / "done")
    puzzles = asyncio.gather(
        *(run(workers, job, f"telegram:{one.id}", heavy) for heavy in [False, True] * 3)
    )
    try:
        assert (await ask(one, "newgame", "size 900 3:220")).picture
        assert "rolled" in (await ask(one, "roll")).text
    finally:
        (tmp_path / "done").touch()
        await puzzles
