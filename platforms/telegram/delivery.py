"""Getting a reply into its chat: in order, at Telegram's pace, and through its failures."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial

from cachetools import LRUCache
from telegram import Bot
from telegram.error import BadRequest, Forbidden, NetworkError, RetryAfter, TelegramError

from chat.conversation import Chat, Receipt, Reply
from chat.memory import REMEMBERED, Locks
from chat.translation import _
from platforms.recent_messages import BURIED_UNDER, RecentMessages
from platforms.telegram import sending
from platforms.telegram.connection import describe, pauses, persist, seconds_to_wait
from platforms.telegram.outgoing import words_of
from platforms.telegram.pace import GROUP, OVERALL, PRIVATE, Pace
from platforms.telegram.sending import Address, Uploads
from platforms.telegram.transport import AnswerLostError
from store import chats
from store.database import Database

Call = Callable[[], Awaitable[Receipt]]

ATTEMPTS = 5
NO_PHOTOS_SECONDS = 30.0
"""How long to take a chat's word for it that we may not post photos."""
SUPERGROUP_IDS_BELOW = -(10**12)

log = logging.getLogger(__name__)


class UndeliveredError(Exception):
    """Telegram would not take this form of the reply."""


class MaybeDeliveredError(UndeliveredError):
    """The call was made, but its answer was lost."""


class Delivery:
    def __init__(self, bot: Bot, database: Database, speed: float, name: str) -> None:
        self._name = name
        self._bot, self._database, self._speed = bot, database, speed
        self._queues, self._pacing = Locks(), Locks()
        self._no_photos_until: LRUCache[str, float] = LRUCache(REMEMBERED)
        self._paces: LRUCache[str, Pace] = LRUCache(REMEMBERED)
        self._overall = Pace(OVERALL[0], OVERALL[1] / speed)
        self._overall_order, self._one_that_can_wait = asyncio.Lock(), asyncio.Lock()
        self._uploads = Uploads()
        self._thread_roots: LRUCache[tuple[str, str], int] = LRUCache(REMEMBERED)
        self.recent = RecentMessages()

    async def deliver(self, address: Address, reply: Reply) -> None:
        """Raises `Forbidden` if the bot is shut out of the chat."""
        shown = await self._deliver_first(address, reply) if reply.has_message else reply
        for further in reply.after(shown):
            await self.deliver(replace(address, asked_in=None), further)

    async def _deliver_first(self, address: Address, reply: Reply) -> Reply:
        """Each chat waits by itself, so that one's flood wait never delays another."""
        # Boards have a queue of their own, so that a pile of other replies cannot freeze a game.
        async with self._queues[address.chat.id, bool(reply.latest)]:
            while True:
                await self._pace_of(address.chat).wait()
                shown = await reply.latest() if reply.latest else reply
                try:
                    await self._show(address, shown)
                except RetryAfter as error:
                    await asyncio.sleep(seconds_to_wait(error))
                    continue
                except (Forbidden, UndeliveredError) as error:
                    log.info("A reply could not be delivered: %s", error)
                    if give_up := shown.on_undelivered or reply.on_undelivered:
                        await give_up()
                    if isinstance(error, Forbidden):
                        raise
                return shown

    async def _show(self, address: Address, reply: Reply) -> None:
        if not reply.has_message:
            return
        if reply.picture and time.monotonic() < self._no_photos_until.get(address.chat.id, 0):
            reply = reply.in_words(_no_photo_remark())
        reply = self._placed(address, reply)
        # An alarm knows nothing of comment threads, but the message that it replaces was in one.
        root = address.thread_root or self._thread_roots.get(
            (address.chat.id, reply.edits or reply.supersedes)
        )
        address = replace(address, thread_root=root)
        receipt = await self._edit(address, reply) or await self._send(address, reply)
        if root:
            self._thread_roots[address.chat.id, receipt.message_id] = root
        self.recent.saw(address.chat, int(receipt.message_id), ours=True)
        if reply.on_sent:
            await reply.on_sent(receipt)
        await self._await_answers(address, receipt, reply.follow_up)
        if reply.supersedes not in ("", receipt.message_id):
            await self._remove(address, int(reply.supersedes))
        if overflow := words_of(reply).overflow:
            await self._send_overflow(address, overflow, reply)

    def _placed(self, address: Address, reply: Reply) -> Reply:
        """The reply with `edits` settled: the message that it goes into, if any."""
        target = reply.edits
        if not target and reply.in_place and address.pressed is not None:
            # A press on an older board still updates the newest, which is the one that people see.
            target = reply.supersedes or str(address.pressed)
        if target and reply.stays_in_view and self._is_buried(address.chat, int(target)):
            return replace(reply, edits="", supersedes=target)
        return replace(reply, edits=target)

    def _is_buried(self, chat: Chat, message_id: int) -> bool:
        hears_all = chat.private or self._bot.bot.can_read_all_group_messages
        # A supergroup numbers its own messages, so a gap counts those that we did not hear.
        if int(chat.id) < SUPERGROUP_IDS_BELOW and not chat.topic:
            newest = max(self.recent.later_than(chat, message_id), default=message_id)
            if newest - message_id >= BURIED_UNDER:
                return True
        return self.recent.is_buried(chat, message_id, unheard_talk=not hears_all)

    async def _edit(self, address: Address, reply: Reply) -> Receipt | None:
        """None if it must be sent as a new message instead."""
        if not reply.edits:
            return None
        target = int(reply.edits)
        edit = partial(sending.edit, self._bot, address.chat_id, target)
        call = partial(self._uploads.send, edit, reply)
        try:
            return await self._call(address, call, repeatable=True)
        except UndeliveredError as error:
            return Receipt(str(target)) if "not modified" in str(error).lower() else None

    async def _send(self, address: Address, reply: Reply) -> Receipt:
        call = partial(self._uploads.send, partial(sending.send, self._bot, address))
        try:
            return await self._call(address, partial(call, reply), repeatable=not reply.picture)
        except MaybeDeliveredError:
            remark = _("(If no picture came with this, ask me again.)")
        except UndeliveredError as error:
            if reply.picture is None:
                raise
            if "rights" in str(error):
                self._no_photos_until[address.chat.id] = time.monotonic() + NO_PHOTOS_SECONDS
            remark = _no_photo_remark()
        in_words = reply.in_words(remark)
        return await self._call(address, partial(call, in_words), repeatable=True)

    async def _send_overflow(self, address: Address, text: str, reply: Reply) -> None:
        rest = Reply(copyable=text, spoiler=reply.spoiler)
        call = partial(sending.send, self._bot, address, rest)
        if words_of(rest).overflow:
            call = partial(sending.send_as_file, self._bot, address, text)
        receipt = await self._call_through_flood_waits(address, call)
        await self._await_answers(address, receipt, reply.follow_up)

    async def _remove(self, address: Address, message_id: int) -> None:
        """Telegram deletes nothing older than 48 hours, so such a message loses its buttons."""
        with suppress(TelegramError, UndeliveredError):
            try:
                await self._bot.delete_message(address.chat_id, message_id)
            except TelegramError as error:
                if "not found" not in error.message:
                    call = partial(sending.remove_buttons, self._bot, address.chat_id, message_id)
                    await self._call_through_flood_waits(address, call)

    async def _call_through_flood_waits(self, address: Address, call: Call) -> Receipt:
        """For what follows a reply, since a retry in `deliver` would send the reply again."""
        while True:
            try:
                return await self._call(address, call, repeatable=True)
            except RetryAfter as error:
                await asyncio.sleep(seconds_to_wait(error))

    async def _call(self, address: Address, call: Call, *, repeatable: bool) -> Receipt:
        """Make a call, with retries. An outage is waited out, and uses up just one of them."""
        waits = pauses()
        for _attempt in range(ATTEMPTS):
            try:
                async with self._turn(address):
                    return await call()
            except BadRequest as error:
                raise UndeliveredError(error.message) from None
            except NetworkError as error:
                if not repeatable and isinstance(error, AnswerLostError):
                    raise MaybeDeliveredError from None
                log.warning("A call to Telegram failed (%s); trying again.", describe(error))
            await asyncio.sleep(next(waits))
            await persist(self._bot.get_me)
        raise UndeliveredError("it failed every time")

    @asynccontextmanager
    async def _turn(self, address: Address) -> AsyncIterator[None]:
        pace = self._pace_of(address.chat)
        # Of all that can wait, only one at a time stands in the queue with people's replies.
        giving_way = self._one_that_can_wait if address.can_wait else nullcontext()
        async with self._pacing[address.chat.id]:
            await pace.wait()
            async with giving_way, self._overall_order:
                await self._overall.wait()
                self._overall.count(made_at := time.monotonic())
            pace.count(made_at)
        yield
        for each in pace, self._overall:
            each.answered(made_at, time.monotonic())

    def _pace_of(self, chat: Chat) -> Pace:
        calls, seconds = PRIVATE if chat.private else GROUP
        pace = self._paces[chat.id] = self._paces.get(chat.id, Pace(calls, seconds / self._speed))
        return pace

    async def _await_answers(self, address: Address, receipt: Receipt, follow_up: str) -> None:
        if follow_up:
            key = self._name, address.chat.id, receipt.message_id
            await self._database.run(chats.set_follow_up, *key, follow_up, time.time())


def _no_photo_remark() -> str:
    return _("(I could not send the picture. Am I allowed to post photos here?)")
