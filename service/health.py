"""GET /health: whether the bot can store, work and reach a platform."""

import asyncio
from collections.abc import Iterable
from http import HTTPStatus

from aiohttp import web
from cachetools import TTLCache
from sqlalchemy.exc import DatabaseError

from handlers.router import Router
from store import updates
from store.database import UnavailableError

PATIENCE_SECONDS = 2.0
TRUST_SECONDS = 0.25
"""The route may be public, so a flood of requests must not become a flood of writes."""


class Health:
    def __init__(self, router: Router, platforms: Iterable[str]) -> None:
        self._router = router
        self._connected = dict.fromkeys(platforms, False)
        self._trial: TTLCache[None, asyncio.Task[bool]] = TTLCache(1, TRUST_SECONDS)

    def report(self, platform: str, is_well: bool) -> None:
        self._connected[platform] = is_well

    async def respond(self, _request: web.BaseRequest) -> web.Response:
        """One platform's outage is reported, but is no reason to restart the other."""
        trial = self._trial.get(None)
        if trial is None:
            trial = self._trial[None] = asyncio.create_task(self._can_store())
        can_store, can_work = await asyncio.shield(trial), self._router.workers.can_work()
        well = can_store and can_work and any(self._connected.values())
        status = HTTPStatus.OK if well else HTTPStatus.SERVICE_UNAVAILABLE
        workers = {} if can_work else {"workers": False}
        return web.json_response(
            {"database": can_store, **self._connected, **workers}, status=status
        )

    async def _can_store(self) -> bool:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._router.database.run(updates.rehearse)
        except (TimeoutError, UnavailableError, DatabaseError):
            return False
        return True
