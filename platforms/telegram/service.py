"""Starting, stopping and checking the Telegram adapter."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from chat.chores import doing
from handlers.router import Router
from platforms.network import OnDate, unreachable
from platforms.page import Page
from platforms.setup_error import SetupError
from platforms.telegram.adapter import Adapter
from platforms.telegram.connection import make_bot, persist, refused_token
from platforms.telegram.inbox import Inbox
from platforms.telegram.profile import introduce
from platforms.telegram.receiving import Webhook, listen, poll
from store import bots
from store.updates import TELEGRAM

INLINE_IS_OFF = "Inline mode is off, so Share gives only a link: send /setinline to @BotFather."

log = logging.getLogger(__name__)


async def run_telegram(
    router: Router,
    stopping: asyncio.Event,
    *,
    token: str,
    api_url: str | None,
    on_health: Callable[[bool], None],
    on_date: OnDate | None = None,
    webhook: Webhook | None = None,
    speed: float = 1.0,
    take_over: bool = False,
    page: Page | None = None,
) -> None:
    """Run until `stopping` is set, and then finish the work in hand."""
    bot = make_bot(token, api_url, on_date)
    serving = asyncio.create_task(_serve(bot, router, webhook, speed, take_over, on_health, page))
    stopped = asyncio.create_task(stopping.wait())
    try:
        await asyncio.wait([serving, stopped], return_when=asyncio.FIRST_COMPLETED)
    finally:
        stopped.cancel()
        serving.cancel()
        await asyncio.wait([serving])
        await bot.shutdown()
    if not serving.cancelled():
        serving.result()


async def check_telegram(*, token: str, api_url: str | None) -> str:
    """The bot's name, or a `SetupError` that says what to fix."""
    bot = make_bot(token, api_url)
    try:
        await bot.initialize()
    except InvalidToken:
        raise refused_token() from None
    except TelegramError as error:
        raise unreachable("Telegram", error) from None
    finally:
        await bot.shutdown()
    if not bot.bot.supports_inline_queries:
        raise SetupError(INLINE_IS_OFF)
    return bot.name


async def _serve(
    bot: Bot,
    router: Router,
    webhook: Webhook | None,
    speed: float,
    take_over: bool,
    on_health: Callable[[bool], None],
    page: Page | None,
) -> None:
    await persist(bot.initialize)
    if not (take_over or await router.database.run(bots.has_served, TELEGRAM, str(bot.id))):
        await _spare_other_deployment(bot, webhook)
    log.info("Telegram: running as %s (%s).", bot.name, bot.link)
    if not bot.bot.supports_inline_queries:
        log.warning(INLINE_IS_OFF)
    name = await router.name_for(TELEGRAM, str(bot.id))
    adapter = Adapter(bot, router, speed, name, page)
    inbox = Inbox(bot, adapter, router.database, name, on_health)
    ring = partial(router.alarms.ring, name, adapter.answer_event)
    async with doing(inbox.tend, ring, partial(introduce, bot)):
        try:
            await inbox.resume()
            if webhook:
                await listen(bot, inbox, webhook, on_health)
            else:
                await poll(bot, inbox, on_health)
        finally:
            await inbox.finish()


async def _spare_other_deployment(bot: Bot, webhook: Webhook | None) -> None:
    """A bot has one way in, so a trial run with a live token would take all of its messages."""
    url = (await persist(bot.get_webhook_info)).url
    if url and not (webhook and webhook.url == url):
        raise SetupError(
            f"{bot.name} has a webhook at {urlsplit(url).hostname}, and this database has never "
            "served it, so another deployment may be running: use a test bot's token, or that "
            "deployment's DATABASE_URL, or set TELEGRAM_TAKE_OVER=true to remove its webhook."
        )
