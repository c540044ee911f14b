"""Getting a reply into its chat: in order, at Telegram's pace, and through its failures."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import httpx
from cachetools import LRUCache
from telegram import Bot
from telegram.error import BadRequest, Forbidden, NetworkError, RetryAfter

from chat.conversation import Chat, Receipt, Reply
from chat.memory import REMEMBERED, Locks
from chat.translation import _
from platforms.telegram import sending
from platforms.telegram.connection import pauses, persist, seconds_to_wait
from platforms.telegram.outgoing import words_of
from platforms.telegram.pace import GROUP, OVERALL, PRIVATE, Pace
from platforms.telegram.platform import TelegramPlatform
from platforms.telegram.sending import Address
from store import chats
from store.database import Database

ATTEMPTS = 5
NO_PHOTOS_SECONDS = 30.0
"""How long to take a chat's word for it that we may not post photos."""

log = logging.getLogger(__name__)


class UndeliveredError(Exception):
    """Telegram would not take this form of the reply."""


class MaybeDeliveredError(UndeliveredError):
    """The call timed out after it was made."""


class Delivery:
    def __init__(self, bot: Bot, database: Database, speed: float) -> None:
        self._bot, self._database, self._speed = bot, database, speed
        self._queues, self._pacing = Locks(), Locks()
        self._no_photos_until: LRUCache[str, float] = LRUCache(REMEMBERED)
        self._paces: LRUCache[str, Pace] = LRUCache(REMEMBERED)
        self._overall = Pace(OVERALL[0], OVERALL[1] / speed)
        self._overall_order = asyncio.Lock()

    async def deliver(self, address: Address, reply: Reply) -> None:
        """Each chat waits by itself, so that one's flood wait never delays another."""
        # Boards have a queue of their own, so that a pile of other replies cannot freeze a game.
        async with self._queues[address.chat.id, bool(reply.latest)]:
            while True:
                await self._pace_of(address.chat).wait()
                try:
                    return await self._show(
                        address, await reply.latest() if reply.latest else reply
                    )
                except RetryAfter as error:
                    await asyncio.sleep(seconds_to_wait(error))
                except (Forbidden, UndeliveredError) as error:
                    return log.info("A reply could not be delivered: %s", error)

    async def _show(self, address: Address, reply: Reply) -> None:
        if not reply.has_message:
            return
        if reply.picture and time.monotonic() < self._no_photos_until.get(address.chat.id, 0):
            reply = _in_words(reply, _no_photo_remark())
        receipt = await self._edit(address, reply) or await self._send(address, reply)
        if reply.on_sent:
            await reply.on_sent(receipt)
        await self._await_answers(address, receipt, reply.follow_up)
        if reply.supersedes not in ("", receipt.message_id):
            await sending.remove(self._bot, address.chat_id, int(reply.supersedes))
        if overflow := words_of(reply).overflow:
            await self._send_overflow(address, overflow, reply)

    async def _edit(self, address: Address, reply: Reply) -> Receipt | None:
        """None if it must be sent as a new message instead."""
        if not reply.in_place or address.pressed is None:
            return None
        # A press on an older board still updates the newest, which is the one that people see.
        target = int(reply.supersedes or address.pressed)
        call = partial(sending.edit, self._bot, address.chat_id, target, reply)
        try:
            return await self._call(address.chat, call, repeatable=True)
        except UndeliveredError as error:
            return Receipt(str(target)) if "not modified" in str(error).lower() else None

    async def _send(self, address: Address, reply: Reply) -> Receipt:
        call = partial(sending.send, self._bot, address)
        try:
            return await self._call(
                address.chat, partial(call, reply), repeatable=not reply.picture
            )
        except MaybeDeliveredError:
            remark = _("(If no picture came with this, ask me again.)")
        except UndeliveredError as error:
            if reply.picture is None:
                raise
            if "rights" in str(error):
                self._no_photos_until[address.chat.id] = time.monotonic() + NO_PHOTOS_SECONDS
            remark = _no_photo_remark()
        in_words = _in_words(reply, remark)
        return await self._call(address.chat, partial(call, in_words), repeatable=True)

    async def _send_overflow(self, address: Address, text: str, reply: Reply) -> None:
        rest = Reply(copyable=text, spoiler=reply.spoiler)
        call = partial(sending.send, self._bot, address, rest)
        if words_of(rest).overflow:
            call = partial(sending.send_as_file, self._bot, address, text)
        # Retried here, because a retry in `deliver` would send the first part again.
        receipt = await persist(partial(self._call, address.chat, call, repeatable=True))
        await self._await_answers(address, receipt, reply.follow_up)

    async def _call(
        self, chat: Chat, call: Callable[[], Awaitable[Receipt]], *, repeatable: bool
    ) -> Receipt:
        """Make a call, with retries. An outage is waited out, and uses up just one of them."""
        waits = pauses()
        for _attempt in range(ATTEMPTS):
            await self._take_turn(chat)
            try:
                return await call()
            except BadRequest as error:
                raise UndeliveredError(error.message) from None
            except NetworkError as error:
                if not repeatable and isinstance(error.__cause__, httpx.ReadTimeout):
                    raise MaybeDeliveredError from None
                log.warning("A call to Telegram failed (%s); trying again.", error)
            await asyncio.sleep(next(waits))
            await persist(self._bot.get_me)
        raise UndeliveredError("it failed every time")

    async def _take_turn(self, chat: Chat) -> None:
        pace = self._pace_of(chat)
        async with self._pacing[chat.id]:
            await pace.wait()
            async with self._overall_order:
                await self._overall.wait()
                self._overall.count(time.monotonic())
            pace.count(time.monotonic())

    def _pace_of(self, chat: Chat) -> Pace:
        calls, seconds = PRIVATE if chat.private else GROUP
        pace = self._paces[chat.id] = self._paces.get(chat.id, Pace(calls, seconds / self._speed))
        return pace

    async def _await_answers(self, address: Address, receipt: Receipt, follow_up: str) -> None:
        if follow_up:
            key = TelegramPlatform.name, address.chat.id, receipt.message_id
            await self._database.run(chats.set_follow_up, *key, follow_up, time.time())


def _in_words(reply: Reply, remark: str) -> Reply:
    return replace(reply, picture=None, text=f"{reply.text}\n\n{remark}")


def _no_photo_remark() -> str:
    return _("(I could not send the picture. Am I allowed to post photos here?)")
