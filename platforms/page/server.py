"""The page's files and its few calls, on a port of their own."""

import asyncio
import logging
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus
from pathlib import Path

from aiohttp import web
from pydantic import ValidationError

from chat.context import Context, RefusalError
from chat.conversation import Chat, Request
from chat.handling import LIGHT_COST, PUZZLE_COST
from chat.rate_limits import BusyError, RateLimits
from chat.translation import ENGLISH, _, closest_language, speaking
from handlers.page import playing
from handlers.page.finish import Json
from handlers.page.levels import ElsewhereError
from handlers.page.playing import Opening
from handlers.page.strokes import Stroke, Strokes
from handlers.router import apology
from platforms.page.identity import StrangerError
from platforms.page.links import NotReadyError, Page, Visitor
from platforms.setup_error import SetupError
from store.database import UnavailableError

STATIC = Path(__file__).with_name("static")
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
"""Not left to `mimetypes`, which on Windows may call a script plain text."""
TELEGRAM_WEB = "https://web.telegram.org https://webk.telegram.org https://weba.telegram.org"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; "
        f"require-trusted-types-for 'script'; frame-ancestors {TELEGRAM_WEB}"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
CHALLENGE = {"WWW-Authenticate": 'Bearer realm="Snakeline"'}
MOST_BODY_BYTES = 1024
BODY_SECONDS = 10
BURST = 50
"""How many calls a visitor may make at once. After that, five a second."""

Call = Callable[[Visitor, bytes], Awaitable[Json]]

log = logging.getLogger(__name__)


@asynccontextmanager
async def serving(page: Page, host: str, port: int) -> AsyncIterator[int]:
    """Gives the port, which is any free one if `port` is 0."""
    app = web.Application(client_max_size=MOST_BODY_BYTES)
    app.on_response_prepare.append(_add_headers)
    for file in STATIC.iterdir():
        app.router.add_get(f"/{file.name}", partial(_send_file, file))
    app.router.add_get("/", partial(_send_file, STATIC / "index.html"))
    app.router.add_routes(_Api(page).routes())
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2, auto_decompress=False)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=1024).start()
        except OSError as error:
            raise SetupError(
                f"Cannot serve the page on {host}:{port} ({error.strerror}): "
                "change HTTP_HOST or PAGE_PORT."
            ) from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


class _Api:
    def __init__(self, page: Page) -> None:
        self._page, self._router = page, page.router
        self._strokes = Strokes(page.router.database, page.router.now)
        self._limits = RateLimits(burst=BURST * LIGHT_COST)

    def routes(self) -> list[web.RouteDef]:
        calls = {"open": self._open, "line": self._line, "hint": self._hint, "remind": self._remind}
        return [web.post(f"/api/{name}", partial(self._respond, calls[name])) for name in calls]

    async def _open(self, visitor: Visitor, body: bytes) -> Json:
        job = partial(playing.open_level, code=Opening.model_validate_json(body).level)
        return await self._perform(job, visitor, PUZZLE_COST)

    async def _line(self, visitor: Visitor, body: bytes) -> Json:
        stroke = Stroke.model_validate_json(body)
        if attempt := await self._strokes.save(visitor.platform.name, visitor.user.id, stroke):
            return {"attempt": playing.state_of(attempt, self._router.now())}
        return await self._perform(partial(playing.save_line, stroke=stroke), visitor, LIGHT_COST)

    async def _hint(self, visitor: Visitor, body: bytes) -> Json:
        job = partial(playing.hint, stroke=Stroke.model_validate_json(body))
        return await self._perform(job, visitor, LIGHT_COST)

    async def _remind(self, visitor: Visitor, _body: bytes) -> Json:
        return await self._perform(playing.remind, visitor, LIGHT_COST)

    async def _perform(
        self, job: Callable[[Context], Awaitable[Json]], visitor: Visitor, cost: float
    ) -> Json:
        """The page is as private as the visitor's own chat with the bot."""
        alone = Chat(visitor.user.id, private=True)
        request = Request(f"page:{uuid.uuid4().hex}", alone, visitor.user)
        return await self._router.perform(job, request, visitor.platform, cost)

    async def _respond(self, call: Call, request: web.Request) -> web.Response:
        tag = request.headers.get("Accept-Language", "").partition(",")[0]
        with speaking(closest_language(tag) or ENGLISH):
            try:
                visitor = self._page.visitor(request.headers.get("Authorization", ""))
                self._limits.spend(f"{visitor.platform.name}:{visitor.user.id}", LIGHT_COST)
                async with asyncio.timeout(BODY_SECONDS):
                    body = await request.read()
                status, answer = HTTPStatus.OK, await call(visitor, body)
            except Exception as error:
                status, answer = _failure(error)
        headers = CHALLENGE if status is HTTPStatus.UNAUTHORIZED else {}
        return web.json_response(
            answer, status=status, headers=headers | {"Cache-Control": "no-store"}
        )


def _failure(error: Exception) -> tuple[HTTPStatus, Json]:
    """The page tries again after 429 and 503, and otherwise shows the message."""
    unreadable = _("I could not read that. Close this page and open it again.")
    match error:
        case StrangerError():
            text = _(
                "This link has expired, or is incomplete. Ask for the puzzle again in the chat, "
                "and open it from there. Your line is kept."
            )
            return HTTPStatus.UNAUTHORIZED, {"message": text}
        case ElsewhereError(link=link) if link:
            way_out = {"label": _("Open the chat"), "url": link}
            return HTTPStatus.NOT_FOUND, {"message": str(error), "link": way_out}
        case ElsewhereError():
            return HTTPStatus.NOT_FOUND, {"message": str(error)}
        case RefusalError():
            return HTTPStatus.UNPROCESSABLE_ENTITY, {"message": str(error)}
        case web.HTTPRequestEntityTooLarge():
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, {"message": unreadable}
        case ValidationError():
            return HTTPStatus.BAD_REQUEST, {"message": unreadable}
        case BusyError():
            return HTTPStatus.TOO_MANY_REQUESTS, {"message": _("One moment, please.")}
        case NotReadyError() | UnavailableError() | TimeoutError() | ConnectionError():
            return HTTPStatus.SERVICE_UNAVAILABLE, {"message": _("One moment, please.")}
    log.error("A call from the page failed.", exc_info=error)
    return HTTPStatus.SERVICE_UNAVAILABLE, {"message": apology()}


async def _send_file(file: Path, _request: web.Request) -> web.FileResponse:
    # Checked at every load, so that after an upgrade no old script meets a new one.
    headers = {"Content-Type": MEDIA_TYPES[file.suffix], "Cache-Control": "no-cache"}
    return web.FileResponse(file, headers=headers)


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
