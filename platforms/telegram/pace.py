"""Staying within Telegram's flood limits, rather than running into them."""

import asyncio
import time
from collections import deque

GROUP = 20, 60.0
PRIVATE = 5, 5.0
OVERALL = 30, 1.0
"""Each is a number of messages and edits, and the seconds in which they are allowed."""
MARGIN = 1.02
"""Telegram counts a call when it arrives, which is not quite when we make it."""


class Pace:
    """The first half of the allowance goes at once, and the rest is spread out.

    Spending all of it at once would leave a lively game frozen for most of a minute.
    """

    def __init__(self, calls: int, seconds: float) -> None:
        self._calls, self._seconds = calls, seconds * MARGIN
        self._made: deque[float] = deque()

    def delay(self, now: float) -> float:
        made = self._made
        while made and made[0] <= now - self._seconds:
            made.popleft()
        if len(made) < self._calls / 2:
            return 0
        first_expiry = made[0] + self._seconds
        left = max(0, self._calls - len(made))
        return max(0, made[-1] + (first_expiry - made[-1]) / (left + 1) - now)

    async def wait(self) -> None:
        await asyncio.sleep(self.delay(time.monotonic()))

    def count(self, now: float) -> None:
        self._made.append(now)
