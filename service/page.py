"""Serving the page beside the platforms, or beside the terminal."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from handlers.router import Router
from platforms.page import Page, serving
from platforms.setup_error import SetupError
from service.settings import Settings

LOOPBACK = "127.0.0.1"
PAGE_IS_OFF = "Levels are played by buttons. To let people draw them, set PAGE_URL (docs/page.md)."

log = logging.getLogger(__name__)


@asynccontextmanager
async def public_page(settings: Settings, router: Router) -> AsyncIterator[Page | None]:
    if settings.page_url is None:
        yield None
        return
    token = settings.telegram_bot_token
    page = await Page.at(settings.page_url, router, token.get_secret_value() if token else "")
    async with serving(page, settings.http_host, settings.page_port) as port:
        log.info("The page is on %s:%d, for %s.", settings.http_host, port, page.url)
        yield page


@asynccontextmanager
async def local_page(settings: Settings, router: Router) -> AsyncIterator[Page]:
    page = await Page.at(settings.page_url or "", router)
    async with AsyncExitStack() as stack:
        try:
            port = await stack.enter_async_context(serving(page, LOOPBACK, settings.page_port))
        except SetupError:
            if "page_port" in settings.model_fields_set:
                raise
            # A port that nobody asked for must not keep a second terminal from starting.
            port = await stack.enter_async_context(serving(page, LOOPBACK, 0))
        page.url = page.url or f"http://{LOOPBACK}:{port}"
        yield page
