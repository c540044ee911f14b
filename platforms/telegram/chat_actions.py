"""The "sending a photo" signal, which is a courtesy and must never crowd out the replies."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from cachetools import TTLCache
from telegram import Bot
from telegram.constants import ChatAction
from telegram.error import TelegramError

from chat.conversation import Chat
from platforms.telegram.sending import Address

QUICK_SECONDS = 0.7
"""A reply that takes longer gets the signal meanwhile."""
SIGNAL_SECONDS = 4.5
MOST_SHOWING = 12
"""Under a backlog, only so many chats see it at a time."""


class ChatActions:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._showing: TTLCache[Chat, bool] = TTLCache(MOST_SHOWING, SIGNAL_SECONDS)

    @contextmanager
    def working(self, address: Address) -> Iterator[None]:
        signalling = asyncio.create_task(self._signal(address))
        try:
            yield
        finally:
            signalling.cancel()

    async def _signal(self, address: Address) -> None:
        await asyncio.sleep(QUICK_SECONDS)
        with suppress(TelegramError):
            while True:
                if address.chat not in self._showing and len(self._showing) < MOST_SHOWING:
                    self._showing[address.chat] = True
                    await self._bot.send_chat_action(
                        address.chat_id, ChatAction.UPLOAD_PHOTO, address.thread_id
                    )
                await asyncio.sleep(SIGNAL_SECONDS)
