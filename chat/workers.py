"""Reading, solving and drawing happen in worker processes, under a hard time limit.

Jobs wait in one of three lanes, first come first served:

- **Turns** of a game have a worker that never takes a puzzle, and may borrow an idle one.
- **Puzzles** have the rest.
- **Slow** is one worker of the lowest priority, for someone whose last puzzle took long.
"""

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

from cachetools import LRUCache

from chat import metrics
from chat.memory import REMEMBERED
from chat.translation import ENGLISH
from chat.worker import Job, Outcome, WarmUp, Worker, WorkerLostError

__all__ = ["WorkerLostError", "Workers"]

T = TypeVar("T")

TIME_LIMIT_SECONDS = 30.0
LONG_SECONDS = 0.5
GIVES_WAY_TIMES = 10
"""After a long puzzle, its owner stays in the slow lane for so many times as long as it took."""
LOWEST_PRIORITY = 19
SLOW_PATIENCE = 5
"""The slow lane gets only spare processor time, so its limit is so many times longer."""


class Workers:
    def __init__(
        self,
        count: int,
        *,
        time_limit: float = TIME_LIMIT_SECONDS,
        warm_up: WarmUp = None,
        warm_up_turns: WarmUp = None,
    ) -> None:
        """Each worker calls `warm_up` before it takes a job; that of turns, `warm_up_turns`."""
        self._turns = _Lane("turns", 1, 0, time_limit, warm_up_turns or warm_up)
        self._puzzles = _Lane("puzzles", count, 0, time_limit, warm_up)
        self._slow = _Lane("slow", 1, LOWEST_PRIORITY, SLOW_PATIENCE * time_limit, warm_up)
        self._slow_until: LRUCache[str, float] = LRUCache(REMEMBERED)

    async def run(
        self,
        job: Callable[[], T],
        *,
        language: str,
        owner: str,
        heavy: bool = False,
        is_turn: bool = False,
    ) -> T:
        """A puzzle that is known to be `heavy` gives way as if it had taken long already."""
        owed = self._slow_until.get(owner, 0) - time.monotonic()
        if is_turn:
            borrows = self._puzzles.has_room and not self._turns.has_room
            lane = self._puzzles if borrows else self._turns
        else:
            lane = self._slow if heavy or owed > 0 else self._puzzles
        try:
            outcome = await lane.run(job, language)
        except WorkerLostError:
            metrics.WORKERS_LOST.inc()
            self._note(owner, TIME_LIMIT_SECONDS)
            raise
        if lane is self._slow:  # Time spent in the slow lane does not count towards leaving it.
            self._slow_until[owner] = time.monotonic() + owed
        self._note(owner, outcome.seconds)
        if outcome.error:
            raise outcome.error
        result: T = outcome.result
        return result

    def start(self) -> None:
        """Start the processes now, rather than make the first user wait for them."""
        self._turns.start()
        self._puzzles.start()

    def can_work(self) -> bool:
        """As far as is known. Idle workers are tried out meanwhile, for the next time of asking."""
        lanes = self._turns, self._puzzles
        for lane in lanes:
            lane.try_out()
        return all(lane.can_work for lane in lanes)

    def close(self) -> None:
        for lane in self._turns, self._puzzles, self._slow:
            lane.close()

    def _note(self, owner: str, seconds: float) -> None:
        if seconds > LONG_SECONDS:
            self._slow_until[owner] = time.monotonic() + GIVES_WAY_TIMES * seconds


class _Lane:
    """A thread for each worker waits on its pipe, so the threads' queue is the lane's."""

    def __init__(
        self, name: str, count: int, niceness: int, time_limit: float, warm_up: WarmUp
    ) -> None:
        self._count, self._niceness, self._time_limit = count, niceness, time_limit
        self._warm_up = warm_up
        self._workers: list[Worker] = []
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(count)
        self._jobs: set[Future[Outcome]] = set()
        metrics.JOBS.labels(name).set_function(self._jobs.__len__)

    @property
    def has_room(self) -> bool:
        return len(self._jobs) < self._count

    @property
    def can_work(self) -> bool:
        return not (self._workers and all(worker.failed_to_start for worker in self._workers))

    def try_out(self) -> None:
        for _idle in range(self._count - len(self._jobs)):
            self._submit(os.getpid, ENGLISH)

    def start(self) -> None:
        while len(self._workers) < self._count:
            self._workers.append(Worker(self._niceness, self._warm_up))
            self._idle.put(self._workers[-1])

    async def run(self, job: Job, language: str) -> Outcome:
        return await asyncio.wrap_future(self._submit(job, language))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()
        self._threads.shutdown()

    def _submit(self, job: Job, language: str) -> Future[Outcome]:
        self.start()
        future = self._threads.submit(self._run, job, language)
        self._jobs.add(future)
        future.add_done_callback(self._jobs.discard)
        return future

    def _run(self, job: Job, language: str) -> Outcome:
        worker = self._idle.get()
        try:
            return worker.run(job, language, self._time_limit)
        finally:
            self._idle.put(worker)
