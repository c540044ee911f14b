"""Whether one of our messages has been pushed out of sight by those that came after it."""

import time

from cachetools import LRUCache

from chat.conversation import Chat
from chat.memory import REMEMBERED

BURIED_UNDER = 4
"""So many messages take a picture off a phone's screen."""
UNSEEN_SECONDS = 90.0
"""Where people may be talking unheard, a message is taken to be buried at this age."""


class RecentMessages:
    """Message ids grow with time, so the newest few of a chat tell what lies under them."""

    def __init__(self) -> None:
        self._newest: LRUCache[Chat, list[int]] = LRUCache(REMEMBERED)
        self._known_since: LRUCache[tuple[Chat, int], float] = LRUCache(REMEMBERED)

    def saw(self, chat: Chat, message_id: int, *, ours: bool = False) -> None:
        self._newest[chat] = sorted({*self._newest.get(chat, ()), message_id})[-BURIED_UNDER:]
        if ours:
            self._known_since.setdefault((chat, message_id), time.monotonic())

    def later_than(self, chat: Chat, message_id: int) -> list[int]:
        return [other for other in self._newest.get(chat, ()) if other > message_id]

    def is_buried(self, chat: Chat, message_id: int, *, unheard_talk: bool) -> bool:
        now = time.monotonic()
        age = now - self._known_since.setdefault((chat, message_id), now)
        is_deep = len(self.later_than(chat, message_id)) >= BURIED_UNDER
        return is_deep or (unheard_talk and age >= UNSEEN_SECONDS)
