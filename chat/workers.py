"""Reading, solving and drawing happen in worker processes, under a hard time limit.

There are two lanes. Heavy jobs, and all jobs of a user who has lately taken a lot of time, queue
for one worker of the lowest priority, which gets only the processor time that nobody else wants.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from cachetools import LRUCache
from pebble import ProcessExpired, ProcessPool

from chat.memory import REMEMBERED
from chat.translation import speaking
from chat.weight import TooHeavyError, in_fast_lane
from readers.errors import InputError

T = TypeVar("T")
WarmUp = Callable[[], None] | None

TIME_LIMIT_SECONDS = 30.0
FAIR_SECONDS = 1.0
"""How much worker time a user may owe and stay in the fast lane."""
FORGIVEN_PER_SECOND = 0.1
LOWEST_PRIORITY = 19


class WorkerLostError(Exception):
    """The worker crashed or ran out of time, and has been replaced."""


class Workers:
    def __init__(
        self, count: int, *, time_limit: float = TIME_LIMIT_SECONDS, warm_up: WarmUp = None
    ) -> None:
        """Each worker calls `warm_up` as it starts, before it takes a job."""
        # The workers already fill the cores, so threads within each would only get in the way.
        # They inherit these variables, which the libraries read as they load.
        for library in ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
            os.environ.setdefault(library, "1")
        self._fast = _Lane(count, 0, time_limit, warm_up)
        self._slow = _Lane(1, LOWEST_PRIORITY, time_limit, warm_up)
        self._debts: LRUCache[str, tuple[float, float]] = LRUCache(REMEMBERED)

    async def run(self, job: Callable[[], T], *, language: str, owner: str, heavy: bool) -> T:
        lane = self._slow if heavy or self._debt(owner) > FAIR_SECONDS else self._fast
        try:
            outcome, seconds = await lane.run(job, language)
        except TooHeavyError:
            return await self.run(job, language=language, owner=owner, heavy=True)
        except WorkerLostError:
            self._charge(owner, TIME_LIMIT_SECONDS)
            raise
        self._charge(owner, seconds)
        if isinstance(outcome, InputError):
            raise outcome
        return outcome

    def start(self) -> None:
        """Start the processes now, rather than make the first user wait for them."""
        self._fast.start()
        self._slow.start()

    def close(self) -> None:
        self._fast.close()
        self._slow.close()

    def _debt(self, owner: str) -> float:
        seconds, since = self._debts.get(owner, (0.0, 0.0))
        return max(0.0, seconds - (time.monotonic() - since) * FORGIVEN_PER_SECOND)

    def _charge(self, owner: str, seconds: float) -> None:
        self._debts[owner] = self._debt(owner) + seconds, time.monotonic()


class _Lane:
    def __init__(self, count: int, niceness: int, time_limit: float, warm_up: WarmUp) -> None:
        self._count, self._niceness, self._time_limit = count, niceness, time_limit
        self._warm_up = warm_up
        self._pool: ProcessPool | None = None

    def start(self) -> ProcessPool:
        # A worker killed at just the wrong moment takes its whole pool with it.
        if self._pool and not self._pool.active:
            self.close()
        if self._pool is None:
            self._pool = ProcessPool(
                self._count,
                initializer=_prepare_worker,
                initargs=[self._niceness, self._warm_up],
                context=multiprocessing.get_context("spawn"),
            )
            self._pool.schedule(os.getpid)
        return self._pool

    async def run(self, job: Callable[[], T], language: str) -> tuple[T | InputError, float]:
        future = self.start().schedule(_timed, [job, language], timeout=self._time_limit)
        try:
            return await asyncio.wrap_future(future)
        except (TimeoutError, ProcessExpired) as error:
            raise WorkerLostError(type(error).__name__) from None

    def close(self) -> None:
        if self._pool:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()
            self._pool = None


def _timed(job: Callable[[], T], language: str) -> tuple[T | InputError, float]:
    """A refusal is returned rather than raised, because the time that it took counts too."""
    began = time.process_time()
    outcome: T | InputError
    try:
        with speaking(language):
            outcome = job()
    except InputError as error:
        outcome = error
    return outcome, time.process_time() - began


def _prepare_worker(niceness: int, warm_up: WarmUp) -> None:
    # Ctrl-C reaches every process of the terminal, but only the parent should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    in_fast_lane.set(not niceness)
    if hasattr(os, "nice"):
        os.nice(niceness)
    if warm_up:
        warm_up()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
