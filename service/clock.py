"""The time, on a machine whose clock may be wrong."""

import time


class Clock:
    """Knows a time that has surely passed, and only that decides what is old enough to delete.

    It ticks while the bot runs. It jumps ahead only to where this machine's clock and a platform's
    agree, so a wrong clock alone cannot move it.
    """

    def __init__(self, surely_passed: float) -> None:
        self._origin = surely_passed - time.monotonic()
        self._is_confirmed = False

    def hear(self, date: float) -> None:
        """Take note of what a platform's clock says."""
        agreed = min(date, max(self.surely_passed(), time.time()))
        self._origin, self._is_confirmed = agreed - time.monotonic(), True

    def now(self) -> float:
        """A clock that has fallen behind would make new rows look old, so it is not followed."""
        return max(time.time(), self.surely_passed()) if self._is_confirmed else time.time()

    def trusted(self) -> float:
        """What to prune by: the earlier of the two, since either might be wrong."""
        return min(self.now(), self.surely_passed())

    def surely_passed(self) -> float:
        return self._origin + time.monotonic()
