"""Makes a request wait for those that must be handled before it, and for room for its file."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from chat.conversation import Attachment, Platform, Request
from chat.handling import Queue
from chat.memory import InHand, Locks
from chat.rate_limits import RateLimits

SMALL_FILE_BYTES = 2_000_000
SMALL_FILES, LARGE_FILES = 48, 3
"""How many requests may hold such a file at once. The rest wait, with nothing downloaded."""


class Queues:
    def __init__(self, limits: RateLimits) -> None:
        self._limits = limits
        self._chats = Locks()
        self._in_hand, self._moves = InHand(), InHand()
        self._rooms = asyncio.Semaphore(SMALL_FILES), asyncio.Semaphore(LARGE_FILES)

    @asynccontextmanager
    async def take(
        self, queue: Queue, cost: float, request: Request, platform: str
    ) -> AsyncIterator["Downloads"]:
        """Raises `BusyError` if its user has sent too much."""
        user = f"{platform}:{request.user.id}"
        if not request.is_event:
            self._limits.spend(user, cost)
        elif queue is not Queue.NOBODY:
            queue = Queue.CHAT
        async with AsyncExitStack() as held:
            earlier = held.enter_context(self._in_hand.holding(user))
            if queue is Queue.CHAT:
                await held.enter_async_context(self._chats[platform, request.chat.id])
            elif queue is Queue.USER:
                await held.enter_async_context(self._limits.turn(user))
            elif queue is Queue.MOVES:
                earlier_moves = held.enter_context(self._moves.holding(user))
                await earlier_moves()
            elif queue is Queue.USER_AND_MOVES:
                # It takes its place in both queues before it waits in either.
                earlier_moves = held.enter_context(self._moves.holding(user))
                await held.enter_async_context(self._limits.turn(user))
                await earlier_moves()
            elif queue is Queue.ALL_OF_USER:
                await earlier()
            if request.moved_from:
                await held.enter_async_context(self._chats[platform, request.moved_from])
            yield Downloads(held, *self._rooms)


class Downloads:
    """One request's files, and the room that they take until it has been handled."""

    def __init__(
        self, held: AsyncExitStack, small_files: asyncio.Semaphore, large_files: asyncio.Semaphore
    ) -> None:
        self._small_files, self._large_files = small_files, large_files
        self._room = AsyncExitStack()
        held.push_async_exit(self._room)
        self._files: dict[str, bytes] = {}
        self._is_over = False
        held.callback(self._end)

    async def download(self, platform: Platform, attachment: Attachment, limit: int) -> bytes:
        if self._is_over:
            return await platform.download(attachment, limit)
        if attachment.ref in self._files:
            return self._files[attachment.ref]
        await self._room.aclose()
        is_small = 0 < attachment.size <= SMALL_FILE_BYTES
        await self._room.enter_async_context(self._small_files if is_small else self._large_files)
        data = self._files[attachment.ref] = await platform.download(attachment, limit)
        if not is_small and len(data) <= SMALL_FILE_BYTES:
            await self._room.aclose()
        return data

    def _end(self) -> None:
        """The reply may outlive the turn by a long flood wait, and must not keep its files."""
        self._is_over = True
        self._files.clear()
