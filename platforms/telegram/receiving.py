"""The two ways in for updates: long polling, and a webhook."""

import asyncio
import hmac
import logging
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest, Conflict, TelegramError

from platforms.listener import Listener
from platforms.setup_error import SetupError
from platforms.telegram.connection import READ_SECONDS, persist
from platforms.telegram.inbox import Inbox, RawUpdate
from platforms.telegram.incoming import UPDATE_KINDS
from store.database import UnavailableError

POLL_SECONDS = 25
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Webhook:
    url: str
    secret: str
    listener: Listener


async def poll(bot: Bot, inbox: Inbox, on_health: Callable[[bool], None]) -> None:
    """Asking from a higher offset confirms all before it, so we ask only once those are stored."""

    async def fetch(offset: int | None) -> list[RawUpdate]:
        query = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": UPDATE_KINDS}
        try:
            arrived: list[RawUpdate] = await bot.do_api_request(
                "getUpdates", query, read_timeout=POLL_SECONDS + READ_SECONDS
            )
        except TelegramError as error:
            on_health(False)
            if isinstance(error, Conflict):
                log.error("Another program is using this bot's token. Stop one of the two.")
            raise
        on_health(True)
        return arrived

    # Unparsed on purpose: with `get_updates`, one update that it cannot parse blocks all the rest.
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
    await persist(bot.delete_webhook)
    on_health(True)
    offset = None
    while True:
        arrived = await persist(partial(fetch, offset))
        try:
            if arrived:
                await inbox.accept(arrived)
        except UnavailableError:
            continue
        # The offset is dropped once confirmed, because ids start afresh after a quiet week.
        offset = arrived[-1]["update_id"] + 1 if arrived else None


async def listen(
    bot: Bot, inbox: Inbox, webhook: Webhook, on_health: Callable[[bool], None]
) -> None:
    async def receive(request: web.BaseRequest) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, webhook.secret.encode()):
            return web.Response(status=HTTPStatus.FORBIDDEN)
        try:
            raw = await request.json()
        except (ValueError, RecursionError):
            raw = None
        if not (isinstance(raw, dict) and isinstance(raw.get("update_id"), int)):
            return web.Response(status=HTTPStatus.BAD_REQUEST)
        try:
            await inbox.accept([raw])
        except UnavailableError:
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        return web.Response()

    register = partial(
        bot.set_webhook, webhook.url, allowed_updates=UPDATE_KINDS, secret_token=webhook.secret
    )
    with webhook.listener.serving("POST", urlsplit(webhook.url).path or "/", receive):
        try:
            await persist(register)
        except BadRequest as error:
            raise SetupError(
                f"Telegram refused TELEGRAM_WEBHOOK_URL ({error.message}): "
                "it must be a public HTTPS address on port 443, 80, 88 or 8443."
            ) from None
        on_health(True)
        await asyncio.Future()
