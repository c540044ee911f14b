"""Logs in to Discord, and stays connected through outages."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from http import HTTPStatus

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from handlers.router import Router
from platforms.discord.client import Client
from platforms.discord.commands import register_commands
from platforms.discord.failures import CALL_ERRORS, CALL_SECONDS, describe
from platforms.network import OnDate, connector_for, unreachable
from platforms.page import Page
from platforms.setup_error import SetupError

FIRST_PAUSE_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 30
REJECTED_PAUSE_SECONDS = 300
"""After the gateway turns a session down: Discord resets a token that starts 1,000 in a day."""
AUTHENTICATION_FAILED = 4004
WANTED_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
REFUSED_TOKEN = (
    "Discord refused DISCORD_BOT_TOKEN: get a new one with Reset Token on your application's "
    "Bot page at https://discord.com/developers/applications."
)

log = logging.getLogger(__name__)


async def run_discord(
    router: Router,
    stopping: asyncio.Event,
    *,
    token: str,
    api_url: str | None,
    gateway_url: str | None,
    on_health: Callable[[bool], None],
    on_date: OnDate | None = None,
    page: Page | None = None,
) -> None:
    """Serves until `stopping` is set, then finishes the work in hand.

    Raises `SetupError` if the token is refused, and outlasts everything else.
    """
    _prepare_library(api_url, gateway_url)
    connection = _Connection(token, asks_for_gateway=bool(api_url and not gateway_url))
    pause = FIRST_PAUSE_SECONDS
    async with aiohttp.ClientSession(connector=connector_for(Route.BASE)) as downloads:
        while not stopping.is_set():
            async with Client(router, downloads, on_health, on_date, page) as client:
                error = await connection.serve_until(stopping, client)
            on_health(False)
            if stopping.is_set():
                return
            if _refuses_token(error):
                raise SetupError(REFUSED_TOKEN)
            if isinstance(error, discord.ConnectionClosed):
                pause = REJECTED_PAUSE_SECONDS
            elif client.has_connected:
                pause = FIRST_PAUSE_SECONDS
            cause = describe(error) if error else "closed"
            log.warning("No connection to Discord (%s). Trying again in %g s.", cause, pause)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), pause)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


async def check_discord(*, token: str, api_url: str | None) -> str:
    """The bot's name. Raises `SetupError`."""
    _prepare_library(api_url, None)
    async with discord.Client(
        intents=discord.Intents.none(), connector=connector_for(Route.BASE)
    ) as client:
        try:
            await _log_in(client, token)
        except discord.LoginFailure:
            raise SetupError(REFUSED_TOKEN) from None
        except CALL_ERRORS as error:
            raise unreachable("Discord", error) from None
        return client.user.name if client.user else ""


class _Connection:
    def __init__(self, token: str, *, asks_for_gateway: bool) -> None:
        self._token = token
        self._asks_for_gateway = asks_for_gateway
        self._introduced = False

    async def serve_until(self, stopping: asyncio.Event, client: Client) -> BaseException | None:
        """Returns once `stopping` is set or the connection is lost, with the cause if any."""
        serving = asyncio.create_task(self._serve(client))
        stopped = asyncio.create_task(stopping.wait())
        try:
            await asyncio.wait([serving, stopped], return_when=asyncio.FIRST_COMPLETED)
        finally:
            serving.cancel()
            stopped.cancel()
            await asyncio.wait([serving, stopped])
        return None if serving.cancelled() else serving.exception()

    async def _serve(self, client: Client) -> None:
        await _log_in(client, self._token)
        await client.find_name()
        if not self._introduced and client.application_id:
            await register_commands(client, client.application_id)
            _log_invitations(client.application_id)
            self._introduced = True
        if self._asks_for_gateway:
            # A custom API names its own gateway, so that the token never goes to Discord's.
            _shards, url, _limits = await client.http.get_bot_gateway()
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)
        # This still resumes a dropped connection. The library's further retries can come
        # 17 minutes apart, and fail outright if the first connection was never made.
        await client.connect(reconnect=False)


async def _log_in(client: discord.Client, token: str) -> None:
    # A token that cannot go in an HTTP header would be retried for ever, like an outage.
    if not (token.isascii() and token.strip().isprintable()):
        raise discord.LoginFailure
    await asyncio.wait_for(client.login(token), CALL_SECONDS)


def _log_invitations(application_id: int) -> None:
    for_server = discord.utils.oauth_url(application_id, permissions=WANTED_PERMISSIONS)
    for_user = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    log.info("Invite the Discord bot to a server: %s", for_server)
    log.info("Or add it to your own account: %s&integration_type=1", for_user)


def _refuses_token(error: BaseException | None) -> bool:
    match error:
        case discord.ConnectionClosed():
            return error.code == AUTHENTICATION_FAILED
        case discord.HTTPException():
            return error.status == HTTPStatus.UNAUTHORIZED
    return isinstance(error, discord.LoginFailure)


def _prepare_library(api_url: str | None, gateway_url: str | None) -> None:
    if api_url:
        Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)
    # Its debug log holds tokens and whole messages.
    logging.getLogger("discord").setLevel(logging.WARNING)
    # These warn of a server cache and of voice, neither of which we use.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
