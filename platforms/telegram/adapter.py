"""One update's way through: to a request, to the router, and its reply back to the chat."""

import asyncio
import json
from contextlib import suppress
from dataclasses import replace

from cachetools import LRUCache
from telegram import Bot, Message, Update
from telegram.error import ChatMigrated, Forbidden

from chat import metrics
from chat.conversation import Chat, Reply, Request
from chat.handling import Queue
from chat.memory import REMEMBERED, InHand, Locks
from chat.translation import speaking
from handlers.router import Router, apology
from handlers.routes import handling_of, spelt_out
from platforms.page import Page
from platforms.telegram import prompts
from platforms.telegram.backlog import WaitingReplies
from platforms.telegram.chat_actions import ChatActions
from platforms.telegram.delivery import Delivery
from platforms.telegram.incoming import Incoming, chat_of
from platforms.telegram.platform import TelegramPlatform
from platforms.telegram.queries import answer_press, answer_search
from platforms.telegram.sending import Address
from store import updates

ELSEWHERE_SECONDS = 300.0
"""How long /forget waits at most for its sender's earlier updates on other replicas."""
LOOK_AGAIN_SECONDS = 0.25


class Adapter:
    def __init__(
        self,
        bot: Bot,
        router: Router,
        speed: float,
        name: str = TelegramPlatform.name,
        page: Page | None = None,
    ) -> None:
        self._router = router
        self._platform = TelegramPlatform(bot, name, page)
        if page:
            page.welcome(self._platform)
        self._incoming = Incoming(bot, router.database, name)
        self._delivery = Delivery(bot, router.database, speed, name)
        self._chat_actions = ChatActions(bot)
        self._arrivals, self._in_hand = Locks(), InHand()
        self._album_errors: LRUCache[tuple[str, str], bool] = LRUCache(REMEMBERED)
        self._backlog = WaitingReplies()

    async def answer(self, update: Update, update_id: str) -> None:
        if message := update.message:
            self._delivery.recent.saw(chat_of(message), message.id)
            self._incoming.note_album(message)
        sender = update.effective_user.id if update.effective_user else None
        with (
            self._in_hand.holding(sender) as earlier,
            metrics.ANSWERING.labels(self._platform.name).time(),
        ):
            # Reading an update may take a while, and the sender's next must not get ahead of it.
            async with self._arrivals[sender]:
                request = await self._incoming.request(update, update_id)
                if request is None:
                    return
                comes_last = _queue_of(request) is Queue.ALL_OF_USER
                if comes_last:
                    # Delivering a reply stores things too, which the router does not wait for.
                    await earlier()
                # Not waited for here, since we may have to take them over from a dead replica.
                waits = comes_last and await self._has_earlier(update)
                pending = asyncio.ensure_future(
                    self._handle_last(update, request) if waits else self._handle(request)
                )
            try:
                await self._respond(update, request, pending)
            finally:
                pending.cancel()

    async def answer_event(self, request: Request) -> None:
        """For an alarm, or anything else that nobody is waiting on."""
        address = Address(request.chat, can_wait=_queue_of(request) is Queue.NOBODY)
        await self._send(request, address, await self._handle(request))

    async def apologise(self, update: Update, update_id: str) -> None:
        """Tell the sender of an update that we have given up on it."""
        request = await self._incoming.request(update, update_id)
        if request and not (request.inline or request.is_event):
            with speaking(await self._language(request)):
                text = apology()
            await self._send(request, _address(update, request.chat), Reply(text))

    async def _handle(self, request: Request) -> Reply:
        if not prompts.is_opener(request):
            return await self._router.handle(request, self._platform)
        with speaking(await self._language(request)):
            return prompts.opened(request)

    async def _handle_last(self, update: Update, request: Request) -> Reply:
        with suppress(TimeoutError):
            async with asyncio.timeout(ELSEWHERE_SECONDS):
                while await self._has_earlier(update):  # noqa: ASYNC110
                    await asyncio.sleep(LOOK_AGAIN_SECONDS)
        return await self._handle(request)

    async def _has_earlier(self, update: Update) -> bool:
        """Whether any replica has yet to answer something that its sender sent before it."""
        if (sender := update.effective_user) is None:
            return False
        payloads = await self._router.database.run(
            updates.unanswered_before, self._platform.name, update.update_id, str(sender.id)
        )
        events = (event for payload in payloads for event in json.loads(payload).values())
        return any(
            isinstance(event, dict) and event.get("from", {}).get("id") == sender.id
            for event in events
        )

    async def _respond(
        self, update: Update, request: Request, pending: asyncio.Future[Reply]
    ) -> None:
        if request.is_event:
            await self._send(request, Address(request.chat), await pending)
        elif update.inline_query:
            with speaking(await self._language(request)):
                await answer_search(update.inline_query, (await pending).results)
        else:
            address, press = _address(update, request.chat), update.callback_query
            with self._chat_actions.working(address):
                reply = await (answer_press(press, request.chat, pending) if press else pending)
            if not self._repeats_album_error(update, reply):
                await self._send_within_share(request, address, reply)

    async def _send_within_share(self, request: Request, address: Address, reply: Reply) -> None:
        if self._backlog.is_repeat(request, reply):
            return
        if (reply.has_message or reply.then) and not self._backlog.has_room(request, reply):
            reply = await self._router.busy(request, self._platform)
            if self._backlog.is_repeat(request, reply):
                return
        with self._backlog.holding(request, reply):
            await self._send(request, address, reply)

    async def _send(self, request: Request, address: Address, reply: Reply) -> None:
        if request.bot_was_removed or not (reply.has_message or reply.then):
            return
        if reply.awaits_answer:
            self._incoming.expect_answer(request.chat, reply.follow_up)
        elif request.button:
            # The user has moved on by pressing a button, so an earlier prompt is dropped.
            self._incoming.expect_answer(request.chat, "")
        if reply.latest:
            address = replace(address, asked_in=None)
        with speaking(reply.language or await self._language(request)):
            try:
                await self._delivery.deliver(address, prompts.aimed(reply, request))
            except ChatMigrated as error:
                chat = Chat(str(error.new_chat_id), private=False)
                moved = Request(
                    f"{request.id}:moved", chat, request.user, moved_from=request.chat.id
                )
                await self.answer_event(moved)
                # Message ids start afresh there, so the old ones would name other messages.
                await self._send(moved, Address(chat), replace(reply, edits="", supersedes=""))
            except Forbidden:
                removed = Request(f"{request.id}:removed", request.chat, request.user)
                await self.answer_event(replace(removed, bot_was_removed=True))

    async def _language(self, request: Request) -> str:
        return await self._router.language_for(request, self._platform)

    def _repeats_album_error(self, update: Update, reply: Reply) -> bool:
        """Ten holiday photos get one refusal, not ten."""
        album = update.message.media_group_id if update.message else None
        if album is None or reply.picture or reply.buttons:
            return False
        said = self._album_errors.get((album, reply.text), False)
        self._album_errors[album, reply.text] = True
        return said


def _queue_of(request: Request) -> Queue | None:
    handling = handling_of(spelt_out(request))
    return handling.queue if handling else None


def _address(update: Update, chat: Chat) -> Address:
    press = update.callback_query
    message = press.message if press else update.effective_message
    if message is None:
        return Address(chat)
    root = message.message_thread_id if isinstance(message, Message) and not chat.topic else None
    if press:
        return Address(chat, pressed=message.message_id, thread_root=root)
    return Address(chat, asked_in=message.message_id, thread_root=root)
