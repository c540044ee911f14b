"""Reaching the Bot API, and waiting when it cannot be reached."""

import asyncio
import logging
import warnings
from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta
from typing import TypeVar

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from platforms.setup_error import SetupError

T = TypeVar("T")

DEFAULT_API_URL = "https://api.telegram.org"
CONNECTIONS = 32
READ_SECONDS = 10.0
LONGEST_PAUSE_SECONDS = 15.0

log = logging.getLogger(__name__)


def make_bot(token: str, api_url: str | None) -> Bot:
    # The library warns that `retry_after` will become a timedelta. We accept both types.
    warnings.filterwarnings("ignore", ".*attribute `retry_after`")
    root = (api_url or DEFAULT_API_URL).rstrip("/")
    request = HTTPXRequest(
        connection_pool_size=CONNECTIONS, read_timeout=READ_SECONDS, pool_timeout=None
    )
    return Bot(token, f"{root}/bot", f"{root}/file/bot", request=request)


def refused_token() -> SetupError:
    return SetupError(
        "Telegram refused TELEGRAM_BOT_TOKEN: get it again from @BotFather (/token) "
        "and put it in .env."
    )


def pauses() -> Iterator[float]:
    """How long to wait after each failure in a row."""
    pause = 0.25
    while True:
        yield pause
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


async def persist(call: Callable[[], Awaitable[T]]) -> T:
    """Make a call that is safe to repeat, for as long as it takes Telegram to come back."""
    waits = pauses()
    while True:
        try:
            return await call()
        except InvalidToken:
            # Its message quotes the token.
            raise refused_token() from None
        except BadRequest:
            raise
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error))
        except TelegramError as error:
            log.warning("Telegram is not answering as it should (%s); trying again.", error)
            await asyncio.sleep(next(waits))
