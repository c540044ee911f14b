"""Every update is stored before Telegram is told that we have it, and kept until it is answered."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from telegram import Bot, Update

from chat.chores import MOST_ATTEMPTS, MOST_CRASHES, IdleSleep
from platforms.telegram.adapter import Adapter
from platforms.telegram.backlog import UpdatesInHand
from store import updates
from store.database import Database, UnavailableError
from store.updates import Pending

RawUpdate = dict[str, Any]

MOST_IN_HAND = 5000
STALL_SECONDS = 10.0
"""If there is no room for an update for this long, we are not well."""
TEND_SECONDS = 3.0
FINISH_SECONDS = 20.0

log = logging.getLogger(__name__)


class Inbox:
    def __init__(
        self,
        bot: Bot,
        adapter: Adapter,
        database: Database,
        name: str,
        on_health: Callable[[bool], None],
    ) -> None:
        self._name, self._on_health = name, on_health
        self._idle = IdleSleep()
        self._bot, self._adapter, self._database = bot, adapter, database
        self._in_hand: dict[str, asyncio.Task[None]] = {}
        self._answered_one = asyncio.Event()
        self._chats = UpdatesInHand()

    async def accept(self, arrived: Sequence[RawUpdate]) -> None:
        """Once this returns the updates are safe, and each is being answered by itself."""
        if len(self._in_hand) >= MOST_IN_HAND:
            await self._wait_for_room()
        taken = list(filter(self._chats.has_room, arrived))
        if len(taken) < len(arrived):
            log.info("Dropped %d updates of a chat that floods.", len(arrived) - len(taken))
        batch = [Pending(self._identify(raw), raw["update_id"], json.dumps(raw)) for raw in taken]
        self._begin(await self._database.run(updates.accept, batch, time.time(), self._name))
        self._idle.wake()

    async def resume(self) -> None:
        """Take up what was unanswered when the last process stopped, before anything newer."""
        if not self._database.allows_replicas:
            await self._database.run(updates.release_all, self._name)
        self._begin(await self._database.run(updates.claim_abandoned, time.time(), self._name))

    async def tend(self) -> None:
        """Go on holding our own updates, and take over those of a replica that has died."""
        while True:
            await asyncio.sleep(TEND_SECONDS)
            with suppress(UnavailableError):
                if self._in_hand:
                    await self._database.run(updates.keep_holding, [*self._in_hand], time.time())
                self._begin(
                    await self._database.run(updates.claim_abandoned, time.time(), self._name)
                )
                if not await self._database.run(updates.any_unanswered, self._name):
                    await self._idle.sleep()

    async def finish(self) -> None:
        """Finish the work in hand. Whatever takes too long stays stored for the next process."""
        if tasks := list(self._in_hand.values()):
            await asyncio.wait(tasks, timeout=FINISH_SECONDS)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _wait_for_room(self) -> None:
        stall = asyncio.get_running_loop().call_later(STALL_SECONDS, self._on_health, False)
        try:
            while len(self._in_hand) >= MOST_IN_HAND:
                self._answered_one.clear()
                await self._answered_one.wait()
        finally:
            stall.cancel()
        self._on_health(True)

    def _begin(self, batch: Sequence[Pending]) -> None:
        for pending in batch:
            if pending.id not in self._in_hand:
                self._in_hand[pending.id] = asyncio.create_task(self._answer(pending))

    async def _answer(self, pending: Pending) -> None:
        try:
            if pending.attempts > MOST_CRASHES:
                await self._give_up(pending)
            elif await self._attempt(pending):
                await self._database.run(updates.finish, pending.id)
            elif pending.attempts >= MOST_ATTEMPTS:
                await self._give_up(pending)
        except Exception:
            log.exception("An update could not be closed.")
        finally:
            del self._in_hand[pending.id]
            self._answered_one.set()

    async def _attempt(self, pending: Pending) -> bool:
        try:
            raw = json.loads(pending.payload)
            with self._chats.holding(raw):
                await self._adapter.answer(Update.de_json(raw, self._bot), pending.id)
        except Exception:
            log.exception("An update could not be answered.")
            return False
        return True

    async def _give_up(self, pending: Pending) -> None:
        log.error("Giving up on an update that has failed too often.")
        await self._database.run(updates.finish, pending.id)
        update = Update.de_json(json.loads(pending.payload), self._bot)
        await self._adapter.apologise(update, pending.id)

    def _identify(self, raw: RawUpdate) -> str:
        """Telegram's update ids can start afresh, so the event's own id goes with it."""
        event = next((value for value in raw.values() if isinstance(value, dict)), {})
        own = f"{raw['update_id']}:{event.get('message_id') or event.get('id')}:{event.get('date')}"
        return own if self._name == updates.TELEGRAM else f"{self._name}:{own}"
