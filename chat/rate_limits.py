"""Keeps one person from starving the rest: a rate limit for each user, and a bounded queue."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cachetools import LRUCache

from chat.memory import REMEMBERED, Locks, Tally

BURST = 60.0
PER_SECOND = 1.0
QUEUED_PER_USER = 60
QUEUED_IN_ALL = 600
ALWAYS_QUEUED = 20
"""So many of a user's requests may wait however long the queue is: two albums."""
QUIET_SECONDS = 10.0


class BusyError(Exception):
    """The request was turned away without being looked at."""


class RateLimits:
    def __init__(self, *, burst: float = BURST, queue: int = QUEUED_IN_ALL) -> None:
        self._burst, self._queue = burst, queue
        self._spent: LRUCache[str, tuple[float, float]] = LRUCache(REMEMBERED)
        self._told: LRUCache[str, float] = LRUCache(REMEMBERED)
        self._queued = Tally()
        self._turns = Locks()

    def spend(self, user: str, cost: float) -> None:
        now = time.monotonic()
        spent, since = self._spent.get(user, (0.0, now))
        spent = max(0.0, spent - (now - since) * PER_SECOND) + cost
        if spent > self._burst:
            raise BusyError
        self._spent[user] = spent, now

    @asynccontextmanager
    async def turn(self, user: str) -> AsyncIterator[None]:
        """A user's requests take turns, so that nobody holds more than one worker."""
        most = ALWAYS_QUEUED if self._queued.total >= self._queue else QUEUED_PER_USER
        if self._queued[user] >= most:
            raise BusyError
        with self._queued.counting(user):
            async with self._turns[user]:
                yield

    def should_tell(self, user: str) -> bool:
        """Whether to say "busy" aloud. Saying it every time would be a flood of our own."""
        now = time.monotonic()
        if now < self._told.get(user, now):
            return False
        self._told[user] = now + QUIET_SECONDS
        return True
