"""Staying within Telegram's flood limits, rather than running into them."""

import asyncio
import time
from bisect import bisect, insort

GROUP = 20, 60.0
PRIVATE = 5, 5.0
OVERALL = 30, 1.0
"""Each is a number of messages and edits, and the seconds in which they are allowed."""
MARGIN = 1.01
"""For the two clocks."""
MOST_DELAY = 0.3
"""In seconds, on a call's way there. If its answer takes longer, that was Telegram at work."""


class Pace:
    """The first half of the allowance goes at once, and the rest is spread out.

    Spending all of it at once would leave a lively game frozen for most of a minute.
    """

    def __init__(self, calls: int, seconds: float) -> None:
        self._calls, self._seconds = calls, seconds * MARGIN
        self._made: list[float] = []
        self._last = 0.0

    def delay(self, now: float) -> float:
        made = self._made
        del made[: bisect(made, now - self._seconds)]
        if len(made) < self._calls / 2:
            return 0
        first_expiry = made[max(0, len(made) - self._calls)] + self._seconds
        left = max(0, self._calls - len(made))
        return max(0, self._last + (first_expiry - self._last) / (left + 1) - now)

    async def wait(self) -> None:
        await asyncio.sleep(self.delay(time.monotonic()))

    def count(self, now: float) -> None:
        insort(self._made, now)
        self._last = now

    def answered(self, made_at: float, now: float) -> None:
        """Telegram counts a call when it arrives, and that may have been only just now."""
        if made_at in self._made:
            self._made.remove(made_at)
        insort(self._made, min(now, made_at + MOST_DELAY))
