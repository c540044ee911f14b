"""Running the adapters side by side until we are told to stop, with health and metrics."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from functools import cache, partial
from typing import Protocol

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from handlers.router import Router
from platforms.listener import Listener
from platforms.network import OnDate
from platforms.page import Page
from platforms.setup_error import SetupError
from service.counting import counting
from service.health import Health
from service.page import PAGE_IS_OFF, public_page
from service.settings import METRICS_PORT, Settings
from service.startup import open_router

RESTART_SECONDS = 5.0

log = logging.getLogger(__name__)


class Adapter(Protocol):
    def __call__(
        self,
        router: Router,
        stopping: asyncio.Event,
        *,
        on_health: Callable[[bool], None],
        on_date: OnDate,
        page: Page | None,
    ) -> Awaitable[None]: ...


async def serve(settings: Settings, adapters: Mapping[str, Adapter], listener: Listener) -> bool:
    """True if we stopped because we were told to, and False if no adapter could run."""
    stopping = asyncio.Event()
    async with AsyncExitStack() as stack:
        router, clock = await stack.enter_async_context(open_router(settings))
        await stack.enter_async_context(counting(router.database))
        _stop_on_signals(stopping)
        gc.freeze()  # Or each full collection would stall every chat to look through the libraries.
        health = Health(router, adapters)
        if settings.http_port:
            stack.enter_context(listener.serving("GET", "/health", health.respond))
            await stack.enter_async_context(
                listener.listening(settings.http_host, settings.http_port)
            )
        await _serve_metrics(settings, listener, stack)
        page = await stack.enter_async_context(public_page(settings, router))
        say_once = cache(log.info)

        def report(name: str, is_connected: bool) -> None:
            health.report(name, is_connected)
            # Not sooner, so that a refused token is all that its operator has to read.
            if is_connected and page is None:
                say_once(PAGE_IS_OFF)

        await asyncio.gather(
            *(
                _keep_running(adapter, router, stopping, partial(report, name), clock.hear, page)
                for name, adapter in adapters.items()
            )
        )
    return stopping.is_set()


async def _keep_running(
    adapter: Adapter,
    router: Router,
    stopping: asyncio.Event,
    on_health: Callable[[bool], None],
    on_date: OnDate,
    page: Page | None,
) -> None:
    """Whatever befalls one platform, the other goes on."""
    while not stopping.is_set():
        try:
            await adapter(router, stopping, on_health=on_health, on_date=on_date, page=page)
        except SetupError as error:
            print(error, file=sys.stderr)
            return
        except Exception:
            log.exception("An adapter failed, and will be started again.")
        finally:
            on_health(False)
        if not stopping.is_set():
            await asyncio.sleep(RESTART_SECONDS)


async def _serve_metrics(settings: Settings, listener: Listener, stack: AsyncExitStack) -> None:
    """On `listener`, unless a webhook makes that public or another port is asked for."""
    port = settings.metrics_port or (METRICS_PORT if settings.telegram_webhook_url else None)
    if port and (port != settings.http_port or settings.telegram_webhook_url):
        listener = Listener("METRICS_PORT")
        try:
            await stack.enter_async_context(listener.listening(settings.http_host, port))
        except SetupError as error:
            if settings.metrics_port:
                raise
            # A port that nobody asked for, as with two replicas on a host, must not stop the bot.
            log.warning("There is no /metrics. %s", error)
    stack.enter_context(listener.serving("GET", "/metrics", _metrics))


async def _metrics(_request: web.BaseRequest) -> web.Response:
    return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})


def _stop_on_signals(stopping: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()
    for number in signal.SIGINT, signal.SIGTERM:
        # Not `add_signal_handler`, which Windows lacks.
        signal.signal(number, lambda *_frame: loop.call_soon_threadsafe(stopping.set))
