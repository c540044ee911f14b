"""One login to Discord, with the interactions that it is working on."""

import asyncio
import logging
from collections.abc import Callable

import aiohttp
import discord

from chat.memory import Locks
from handlers.router import Router
from platforms.discord.exchange import Exchange
from platforms.discord.failures import CALL_ERRORS, describe
from platforms.discord.incoming import read_request
from platforms.discord.platform import DiscordPlatform

FINISHING_SECONDS = 20
LONGEST_RATE_LIMIT_SECONDS = 30

log = logging.getLogger(__name__)


class Client(discord.Client):
    def __init__(
        self, router: Router, downloads: aiohttp.ClientSession, on_health: Callable[[bool], None]
    ) -> None:
        super().__init__(
            intents=discord.Intents.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT_SECONDS,
        )
        self.has_connected = False
        self._router = router
        self._downloads = downloads
        self._on_health = on_health
        self._board_order = Locks()
        self._in_hand: set[asyncio.Task[None]] = set()

    async def on_connect(self) -> None:
        self.has_connected = True
        self._on_health(True)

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
        await super().close()

    async def _answer(self, interaction: discord.Interaction) -> None:
        try:
            if request := read_request(interaction):
                platform = DiscordPlatform(interaction.permissions, self._downloads)
                exchange = Exchange(interaction, request, self._board_order[request.chat.id])
                await exchange.run(self._router, platform)
        except CALL_ERRORS as error:
            log.warning("A reply did not reach Discord (%s).", describe(error))
        except Exception:
            log.exception("A Discord interaction failed.")
