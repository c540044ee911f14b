"""Reaching the Bot API, and waiting when it cannot be reached."""

import asyncio
import logging
import warnings
from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta
from typing import TypeVar

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from platforms.network import OnDate
from platforms.setup_error import SetupError
from platforms.telegram.transport import Transport

T = TypeVar("T")

DEFAULT_API_URL = "https://api.telegram.org"
LONGEST_PAUSE_SECONDS = 15.0

log = logging.getLogger(__name__)


def make_bot(token: str, api_url: str | None, on_date: OnDate | None = None) -> Bot:
    # The library warns that `retry_after` will become a timedelta. We accept both types.
    warnings.filterwarnings("ignore", ".*attribute `retry_after`")
    root = (api_url or DEFAULT_API_URL).rstrip("/")
    request = Transport(root, on_date)
    return Bot(token, f"{root}/bot", f"{root}/file/bot", request, get_updates_request=request)


def refused_token() -> SetupError:
    return SetupError(
        "Telegram refused TELEGRAM_BOT_TOKEN: get it again from @BotFather (/token) "
        "and put it in .env."
    )


def describe(error: TelegramError) -> str:
    """Fit for the log: an error that another has caused may quote a whole answer."""
    return type(error.__cause__).__name__ if error.__cause__ else f"{type(error).__name__}: {error}"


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
            log.warning(
                "Telegram is not answering as it should (%s); trying again.", describe(error)
            )
            await asyncio.sleep(next(waits))
