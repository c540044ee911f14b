"""What can go wrong in a call to Discord, and what is worth another try."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

T = TypeVar("T")

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
ALREADY_ACKNOWLEDGED = 40060
CANNOT_MESSAGE_USER = 50007
ENTRY_POINT_MISSING = 50240
NO_MUTUAL_SERVERS = 50278
CALL_SECONDS = 30
RETRY_PAUSES = (0.1, 0.5, 2, 5)

NEVER_CONNECTED = (
    aiohttp.ClientConnectorError,
    ProxyConnectionError,
    ProxyError,
    ProxyTimeoutError,
)
NETWORK_ERRORS = (aiohttp.ClientError, OSError, *NEVER_CONNECTED)
CALL_ERRORS = (discord.HTTPException, discord.RateLimited, *NETWORK_ERRORS)


async def persist(call: Callable[[], Awaitable[T]], *, repeatable: bool = True) -> T:
    """Retries through network trouble. discord.py itself waits out a 429 or a 5xx.

    A call that is not `repeatable` is tried again only when it cannot have arrived.
    """
    worth_retrying = NETWORK_ERRORS if repeatable else NEVER_CONNECTED
    for pause in RETRY_PAUSES:
        try:
            return await asyncio.wait_for(call(), CALL_SECONDS)
        except worth_retrying:
            await asyncio.sleep(pause)
    return await asyncio.wait_for(call(), CALL_SECONDS)


def describe(error: BaseException) -> str:
    """Fit for the log: an error's own text can quote an address that holds a token."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    if isinstance(error, discord.ConnectionClosed):
        return f"close code {error.code}"
    return type(error).__name__
