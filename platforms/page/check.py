"""Trying the page's public address, for `snakeline check`."""

from contextlib import AsyncExitStack, suppress
from http import HTTPStatus

import aiohttp
from aiohttp import web

from platforms.listener import Listener
from platforms.network import connector_for
from platforms.page.server import CHALLENGE
from platforms.setup_error import SetupError

PATIENCE = aiohttp.ClientTimeout(total=10)


async def check_page(url: str, host: str, port: int) -> str:
    """Raises `SetupError` unless `url` leads to the page. The bot need not be running."""
    cure = f"have an HTTPS proxy or tunnel pass it on to port {port}, as docs/page.md shows."
    async with AsyncExitStack() as stack:
        listener = Listener("PAGE_PORT")
        stack.enter_context(listener.serving("POST", "/api/open", _answer_as_the_page))
        with suppress(SetupError):  # Then the bot has the port, or else what has it is found out.
            await stack.enter_async_context(listener.listening(host, port))
        try:
            response = await _knock(url)
        except aiohttp.ClientSSLError:
            raise SetupError(f"{url} has no certificate that is trusted: {cure}") from None
        except (aiohttp.ClientError, OSError) as error:
            cause = type(error).__name__
            raise SetupError(f"{url} could not be reached ({cause}): {cure}") from None
    if any(response.headers.get(name) != value for name, value in CHALLENGE.items()):
        raise SetupError(f"{url} is not the page (status {response.status}): {cure}")
    return url


async def _knock(url: str) -> aiohttp.ClientResponse:
    async with (
        aiohttp.ClientSession(connector=connector_for(url), timeout=PATIENCE) as session,
        # Telegram cuts off a Mini App that is redirected.
        session.post(f"{url.rstrip('/')}/api/open", allow_redirects=False) as response,
    ):
        return response


async def _answer_as_the_page(_request: web.BaseRequest) -> web.Response:
    return web.Response(status=HTTPStatus.UNAUTHORIZED, headers=CHALLENGE)
