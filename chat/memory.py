"""Per-user and per-chat state that does not grow with the number of users and chats."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary

REMEMBERED = 10_000
"""How many users or chats a cache of their recent doings holds."""


class Locks:
    """A first-come, first-served lock for each key, which exists only while it is wanted."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
