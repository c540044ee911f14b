"""Rings stored alarms when they are due. Between them it sleeps, and leaves the database alone."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

from chat.chores import MOST_ATTEMPTS, MOST_CRASHES, IdleSleep
from chat.conversation import Chat, Request, User
from store import alarms
from store.alarms import HOLD_SECONDS, Alarm
from store.database import Database, UnavailableError

Answer = Callable[[Request], Awaitable[None]]

MOST_RINGING = 100
FINISH_SECONDS = 10.0

log = logging.getLogger(__name__)


class Alarms:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._sleeps: dict[str, IdleSleep] = {}
        self._failed: dict[str, bool] = {}

    async def set(self, platform: str, alarm: Alarm) -> None:
        due = max(alarm.due, self._now())
        await self._database.run(alarms.put, platform, alarm._replace(due=due))
        self.wake()

    async def cancel(self, platform: str, chat: Chat, key: str) -> None:
        await self._database.run(alarms.cancel, platform, chat.id, chat.topic, key)

    def ring_again(self, request: Request) -> None:
        """The alarm's handler has failed, perhaps before it could set the next one."""
        if request.id in self._failed:
            self._failed[request.id] = True

    def wake(self) -> None:
        """Look at the clock and the stored alarms again."""
        for idle in self._sleeps.values():
            idle.wake()

    async def ring(self, platform: str, answer: Answer) -> None:
        """Give `answer` each of the platform's alarms as it falls due, until cancelled."""
        idle = self._sleeps[platform] = IdleSleep()
        ringing: dict[str, asyncio.Task[None]] = {}
        try:
            if not self._database.allows_replicas:
                await self._database.run(alarms.release_all, platform, self._now())
            await self._database.run(alarms.bring_back, platform, self._now())
            while True:
                with suppress(UnavailableError):
                    for alarm in await self._claim(platform, ringing):
                        ringing[alarm.id] = asyncio.create_task(self._ring(alarm, answer))
                        ringing[alarm.id].add_done_callback(lambda _task: idle.wake())
                    await idle.sleep(await self._sleep_seconds(platform, len(ringing)))
        finally:
            await self._finish(ringing)

    async def _claim(self, platform: str, ringing: dict[str, asyncio.Task[None]]) -> list[Alarm]:
        for done in [name for name, task in ringing.items() if task.done()]:
            del ringing[done]
        now = self._now()
        if ringing:
            await self._database.run(alarms.hold, [*ringing], now + HOLD_SECONDS)
        return await self._database.run(alarms.claim, platform, now, MOST_RINGING - len(ringing))

    async def _sleep_seconds(self, platform: str, ringing: int) -> float:
        longest = HOLD_SECONDS / 3 if ringing else math.inf
        due = await self._database.run(alarms.next_due, platform)
        return (
            longest if due is None or ringing >= MOST_RINGING else min(longest, due - self._now())
        )

    async def _ring(self, alarm: Alarm, answer: Answer) -> None:
        if not (alarm.attempts < MOST_CRASHES and await self._attempt(alarm, answer)):
            if alarm.attempts + 1 < MOST_ATTEMPTS:
                return
            log.error("Giving up on an alarm that has failed too often.")
        with suppress(UnavailableError):
            await self._database.run(alarms.finish, alarm.id)

    async def _attempt(self, alarm: Alarm, answer: Answer) -> bool:
        chat = Chat(alarm.chat_id, alarm.private, alarm.topic)
        user = User(alarm.user_id, "", alarm.language)
        request = Request(f"alarm:{alarm.id}", chat, user, alarm=alarm.action)
        self._failed[request.id] = False
        try:
            await answer(request)
            return not self._failed[request.id]
        except Exception:
            log.exception("An alarm failed.")
            return False
        finally:
            del self._failed[request.id]

    async def _finish(self, ringing: dict[str, asyncio.Task[None]]) -> None:
        """Whatever takes too long stays stored for the next process."""
        if ringing:
            await asyncio.wait(ringing.values(), timeout=FINISH_SECONDS)
            for task in ringing.values():
                task.cancel()
            await asyncio.wait(ringing.values())
