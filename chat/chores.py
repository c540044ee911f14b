"""Background work: keeping it running, when to look for more, and when to give up on it."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

Chore = Callable[[], Awaitable[None]]

FIRST_PAUSE_SECONDS = 1.0
LONGEST_PAUSE_SECONDS = 300.0
FIRST_IDLE_SECONDS = 5.0
LONGEST_IDLE_SECONDS = 15 * 60.0
MOST_ATTEMPTS = 5
"""For stored work, such as an update or an alarm, that fails by itself."""
MOST_CRASHES = 30
"""A crash counts against all the work in hand, and is seldom the fault of any."""

log = logging.getLogger(__name__)


@asynccontextmanager
async def doing(*chores: Chore) -> AsyncIterator[None]:
    """Run the chores while the block lasts. One that fails is logged, and started again."""
    tasks = [asyncio.create_task(keep_doing(chore)) for chore in chores]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def keep_doing(chore: Chore) -> None:
    pause = FIRST_PAUSE_SECONDS
    while True:
        try:
            return await chore()
        except Exception:
            log.exception("A background task failed, and will start again in %g s.", pause)
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


class IdleSleep:
    """The sleep between looks for another replica's work, which grows while nothing happens."""

    def __init__(self) -> None:
        self._woken = asyncio.Event()
        self._pause = FIRST_IDLE_SECONDS

    def wake(self) -> None:
        self._woken.set()

    async def sleep(self, at_most: float = math.inf) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(min(at_most, self._pause)):
                await self._woken.wait()
        longer = min(2 * self._pause, LONGEST_IDLE_SECONDS)
        self._pause = FIRST_IDLE_SECONDS if self._woken.is_set() else longer
        self._woken.clear()
