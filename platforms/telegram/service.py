"""Starting, stopping and checking the Telegram adapter."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from telegram import Bot, BotCommand
from telegram.error import BadRequest, InvalidToken, TelegramError

from chat.chores import doing
from chat.translation import ENGLISH, languages
from handlers.menu import introduction, menu
from handlers.router import Router
from platforms.network import unreachable
from platforms.setup_error import SetupError
from platforms.telegram.adapter import Adapter
from platforms.telegram.connection import make_bot, persist, refused_token
from platforms.telegram.inbox import Inbox
from platforms.telegram.platform import TelegramPlatform
from platforms.telegram.receiving import Webhook, listen, poll

INLINE_IS_OFF = "Inline mode is off, so Share gives only a link: send /setinline to @BotFather."

log = logging.getLogger(__name__)


async def run_telegram(
    router: Router,
    stopping: asyncio.Event,
    *,
    token: str,
    api_url: str | None,
    on_health: Callable[[bool], None],
    webhook: Webhook | None = None,
    speed: float = 1.0,
) -> None:
    """Run until `stopping` is set, and then finish the work in hand."""
    bot = make_bot(token, api_url)
    serving = asyncio.create_task(_serve(bot, router, webhook, speed, on_health))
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
    on_health: Callable[[bool], None],
) -> None:
    await persist(bot.initialize)
    log.info("Telegram: running as %s (%s).", bot.name, bot.link)
    if not bot.bot.supports_inline_queries:
        log.warning(INLINE_IS_OFF)
    name = await router.name_for(TelegramPlatform.name, str(bot.id))
    adapter = Adapter(bot, router, speed, name)
    inbox = Inbox(bot, adapter, router.database, name)
    ring = partial(router.alarms.ring, name, adapter.answer_event)
    async with doing(inbox.tend, ring, partial(_introduce, bot)):
        try:
            await inbox.resume()
            if webhook:
                await listen(bot, inbox, webhook, on_health)
            else:
                await poll(bot, inbox, on_health)
        finally:
            await inbox.finish()


async def _introduce(bot: Bot) -> None:
    """Set the command menu, and the description that fills a new chat's first screen."""
    for language in languages():
        commands = [BotCommand(entry.name, entry.descriptions[language]) for entry in menu()]
        code = None if language == ENGLISH else language.partition("_")[0]
        short, full = introduction(language)
        try:
            await persist(partial(bot.set_my_commands, commands, language_code=code))
            await persist(partial(bot.set_my_description, full, language_code=code))
            await persist(partial(bot.set_my_short_description, short, language_code=code))
        except BadRequest as error:
            log.warning("Telegram refused the menu or description for %s: %s", language, error)
        # The library reports a method that an older Bot API server lacks as a refused token.
        except SetupError:
            log.warning("The Bot API server would not set the description for %s.", language)
