"""One login to Discord, with the interactions that it is working on."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import aiohttp
import discord
from discord.http import Route

from chat import metrics
from chat.chores import keep_doing
from chat.conversation import Chat, Request
from chat.translation import speaking
from handlers.router import Router
from platforms.discord.channel import Channel, Channels
from platforms.discord.exchange import Exchange
from platforms.discord.failures import (
    CALL_ERRORS,
    CANNOT_MESSAGE_USER,
    NO_MUTUAL_SERVERS,
    UNKNOWN_CHANNEL,
    describe,
    persist,
)
from platforms.discord.incoming import can_post, is_member, read_request
from platforms.discord.platform import DiscordPlatform
from platforms.network import OnDate, connector_for, telling_dates
from platforms.page import Page

FINISHING_SECONDS = 20
LONGEST_RATE_LIMIT_SECONDS = 30
GONE_FOR_GOOD = (UNKNOWN_CHANNEL, CANNOT_MESSAGE_USER, NO_MUTUAL_SERVERS)
"""Not "missing access", since a permission may come back."""

log = logging.getLogger(__name__)


class Client(discord.Client):
    def __init__(
        self,
        router: Router,
        downloads: aiohttp.ClientSession,
        on_health: Callable[[bool], None],
        on_date: OnDate | None = None,
        page: Page | None = None,
    ) -> None:
        super().__init__(
            intents=discord.Intents.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            connector=connector_for(Route.BASE),
            http_trace=telling_dates(on_date),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT_SECONDS,
        )
        self.has_connected = False
        self._name = DiscordPlatform.name
        self._router, self._page = router, page
        self._downloads = downloads
        self._on_health = on_health
        self._channels = Channels(self)
        self._in_hand: set[asyncio.Task[None]] = set()
        self._ringing: asyncio.Task[None] | None = None

    async def find_name(self) -> None:
        self._name = await self._router.name_for(DiscordPlatform.name, str(self.application_id))
        if self._page:
            # The page cannot tell whether its visitor may be sent a direct message.
            self._page.welcome(self._platform(discord.Permissions.none(), can_post=False))

    async def on_connect(self) -> None:
        self.has_connected = True
        self._on_health(True)
        if self._ringing is None:
            ringing = partial(self._router.alarms.ring, self._name, self.answer_alarm)
            self._ringing = asyncio.create_task(keep_doing(ringing))

    async def on_resumed(self) -> None:
        self._on_health(True)

    async def on_disconnect(self) -> None:
        self._on_health(False)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        task = asyncio.create_task(self._answer(interaction))
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)

    async def close(self) -> None:
        """Finishes the work in hand first, since its replies need this client's connections."""
        await asyncio.sleep(0)  # An interaction that has just been read gets to start.
        if self._in_hand:
            _finished, unfinished = await asyncio.wait(self._in_hand, timeout=FINISHING_SECONDS)
            for task in unfinished:
                task.cancel()
        if self._ringing:
            self._ringing.cancel()
            await asyncio.wait([self._ringing])
        await super().close()

    async def answer_alarm(self, request: Request) -> None:
        """An outage is raised, so that the alarm rings again."""
        platform = self._platform(discord.Permissions.none(), can_post=True)
        reply = await self._router.handle(request, platform)
        if not (reply.has_message or reply.then):
            return
        channel = None
        try:
            channel = Channel(self._channels, await self._chat_of(request), request.id)
            with speaking(await self._router.language_for(request, platform)):
                await channel.deliver(reply)
        except discord.DiscordServerError:
            raise
        except discord.HTTPException as error:
            log.info("Discord would not take a post (%s).", describe(error))
            if channel is None and reply.on_undelivered:
                await reply.on_undelivered()
            if error.code in GONE_FOR_GOOD:
                removed = replace(
                    request, id=f"{request.id}:removed", alarm="", bot_was_removed=True
                )
                await self._router.handle(removed, platform)

    def _platform(self, permissions: discord.Permissions, *, can_post: bool) -> DiscordPlatform:
        return DiscordPlatform(
            permissions, self._downloads, can_post=can_post, name=self._name, page=self._page
        )

    async def _chat_of(self, request: Request) -> Chat:
        """Direct messages have an id of their own, which is not their user's."""
        if request.chat.id != request.user.id:
            return request.chat
        direct = await persist(lambda: self.create_dm(discord.Object(request.user.id)))
        return Chat(str(direct.id), private=True)

    async def _answer(self, interaction: discord.Interaction) -> None:
        try:
            if request := read_request(interaction):
                platform = self._platform(interaction.permissions, can_post=can_post(interaction))
                channel = Channel(
                    self._channels, request.chat, request.id, is_member=is_member(interaction)
                )
                if newest := getattr(interaction.channel, "last_message_id", None):
                    channel.saw(newest)
                with metrics.ANSWERING.labels(self._name).time():
                    await Exchange(interaction, request, channel).run(self._router, platform)
        except CALL_ERRORS as error:
            log.warning("A reply did not reach Discord (%s).", describe(error))
        except Exception:
            log.exception("A Discord interaction failed.")
