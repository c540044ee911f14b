"""Speaking in a channel as the bot itself, which needs no interaction."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus

import discord
from cachetools import TTLCache

from chat.conversation import Chat, Receipt, Reply
from chat.memory import REMEMBERED, Locks
from chat.translation import _
from platforms.discord.failures import CALL_ERRORS, describe, persist
from platforms.discord.outgoing import lay_out
from platforms.recent_messages import RecentMessages

TOKEN_SECONDS = 14 * 60
"""A little less than an interaction's token lasts."""
NONCE_LENGTH = 25
UPLOAD_REFUSED = (HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)

log = logging.getLogger(__name__)


class Channels:
    """What the client remembers about all channels."""

    def __init__(self, client: discord.Client) -> None:
        self.client = client
        self.recent = RecentMessages()
        self.board_order = Locks()
        self.by_token: TTLCache[int, discord.Message] = TTLCache(REMEMBERED, TOKEN_SECONDS)
        """What only its interaction can reach: it is ephemeral, or we are just a user's app."""


class Channel:
    def __init__(
        self, channels: Channels, chat: Chat, request_id: str, *, is_member: bool = True
    ) -> None:
        self._channels, self._chat, self._is_member = channels, chat, is_member
        self._request_id = request_id
        self._place = channels.client.get_partial_messageable(int(chat.id))

    def board_order(self, viewer: str = "") -> asyncio.Lock:
        """Held from drawing a board until the old one is gone. A private one has a `viewer`."""
        return self._channels.board_order[self._chat.id, viewer]

    def saw(self, message_id: int) -> None:
        self._channels.recent.saw(self._chat, message_id)

    def is_buried(self, message_id: int) -> bool:
        # An interaction names only the channel's last message, so one may stand for many.
        recent = self._channels.recent
        others = bool(recent.later_than(self._chat, message_id))
        return recent.is_buried(self._chat, message_id, unheard_talk=others)

    async def deliver(self, reply: Reply) -> None:
        """Deliver a reply that no interaction asked for."""
        async with self.board_order():
            shown = await reply.latest() if reply.latest else reply
            try:
                if shown.private and not self._chat.private:
                    await self.edit(shown)  # Posted anew, it would be there for all to see.
                elif shown.has_message:
                    await self.edit_or_post(self.placed(shown))
            except discord.HTTPException as error:
                give_up = shown.on_undelivered or reply.on_undelivered
                if give_up and not isinstance(error, discord.DiscordServerError):
                    await give_up()
                raise
        for further in reply.after(shown):
            await self.deliver(further)

    def placed(self, reply: Reply) -> Reply:
        """The reply, as a new message if it has to stay in view and its old one is buried."""
        if reply.stays_in_view and reply.edits and self.is_buried(int(reply.edits)):
            return replace(reply, edits="", in_place=False, supersedes=reply.edits)
        return reply

    async def edit_or_post(self, reply: Reply) -> None:
        if not await self.edit(reply):
            await self.show(reply, self._post)

    async def edit(self, reply: Reply) -> bool:
        """Put the reply in the place of the message that it `edits`. False if there is none."""

        async def attempt(reply: Reply) -> discord.Message:
            content, files, view, _pings = lay_out(reply)
            message = self._message(reply.edits)
            return await message.edit(content=content, attachments=files, view=view)

        if reply.edits:
            with suppress(discord.NotFound, discord.Forbidden):
                await self.show(reply, lambda form: persist(lambda: attempt(form)))
                return True
        return False

    async def _post(self, reply: Reply) -> discord.Message:
        # Discord posts a nonce once in a few minutes, so a retry, even after a crash, is harmless.
        digest = hashlib.sha256(ascii((self._request_id, reply.text, reply.copyable)).encode())
        nonce = digest.hexdigest()[:NONCE_LENGTH]

        async def attempt() -> discord.Message:
            content, files, view, pings = lay_out(reply)
            return await self._place.send(
                content,
                files=files,
                view=view,
                allowed_mentions=pings,
                nonce=nonce,
                silent=reply.silent,
            )

        return await persist(attempt)

    async def show(self, reply: Reply, send: Callable[[Reply], Awaitable[discord.Message]]) -> None:
        """`send` the reply, in words if its picture is refused, and do what follows from that."""
        try:
            message = await send(reply)
        except discord.HTTPException as error:
            if reply.picture is None or error.status not in UPLOAD_REFUSED:
                raise
            message = await send(reply.in_words(_("I could not attach the picture here.")))
        if not message.flags.ephemeral:
            self._channels.recent.saw(self._chat, message.id, ours=True)
        if message.flags.ephemeral or not self._is_member:
            self._channels.by_token[message.id] = message
        if reply.on_sent:
            await reply.on_sent(Receipt(str(message.id)))
        if reply.supersedes not in ("", str(message.id)):
            await self._remove(reply.supersedes)

    async def _remove(self, message_id: str) -> None:
        try:
            with suppress(discord.NotFound, discord.Forbidden):
                await persist(self._message(message_id).delete)
        except CALL_ERRORS as error:
            log.info("An old Discord message was left standing (%s).", describe(error))

    def _message(self, message_id: str) -> discord.PartialMessage:
        known = self._channels.by_token.get(int(message_id))
        return known or self._place.get_partial_message(int(message_id))
