"""An HTTP port, whose routes come and go with those who serve them."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from http import HTTPStatus

from aiohttp import web

from platforms.setup_error import SetupError

Responder = Callable[[web.BaseRequest], Awaitable[web.Response]]


class Listener:
    def __init__(self, setting: str = "PORT") -> None:
        """`setting` is the one that chooses the port."""
        self._setting = setting
        self._routes: dict[tuple[str, str], Responder] = {}

    @contextmanager
    def serving(self, method: str, path: str, responder: Responder) -> Iterator[None]:
        self._routes[method, path] = responder
        try:
            yield
        finally:
            del self._routes[method, path]

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[None]:
        runner = web.ServerRunner(web.Server(self._respond, access_log=None), shutdown_timeout=2)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise SetupError(
                    f"Cannot listen on {host}:{port} ({error.strerror}): "
                    f"change HTTP_HOST or {self._setting}."
                ) from None
            yield
        finally:
            await runner.cleanup()

    async def _respond(self, request: web.BaseRequest) -> web.Response:
        responder = self._routes.get((request.method, request.path))
        return await responder(request) if responder else web.Response(status=HTTPStatus.NOT_FOUND)
