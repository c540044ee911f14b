"""Flood control. Telegram publishes only rough rates, so these windows are our reading of them."""

import math
import time
from collections import defaultdict, deque

from tests.standins.server import RefusalError

# Each is (sends and edits, within seconds).
PRIVATE_CHAT = (5, 5)
GROUP = (20, 60)
ALL_CHATS = (30, 1)


def too_many_requests(retry_after):
    return RefusalError(
        429, f"Too Many Requests: retry after {retry_after}", retry_after=retry_after
    )


class FloodControl:
    def __init__(self, time_scale):
        self._time_scale = time_scale
        self._recent = defaultdict(deque)

    def spend(self, chat):
        """Counts one send or edit, or refuses it."""
        now = time.monotonic() / self._time_scale
        budgets = {chat.id: PRIVATE_CHAT if chat.private else GROUP, "all": ALL_CHATS}
        wait = max(self._wait(key, *budget, now) for key, budget in budgets.items())
        if wait > 0:
            raise too_many_requests(math.ceil(wait) * self._time_scale)
        for key in budgets:
            self._recent[key].append(now)

    def _wait(self, key, allowed, window, now):
        recent = self._recent[key]
        while recent and recent[0] <= now - window:
            recent.popleft()
        return recent[0] + window - now if len(recent) >= allowed else 0
