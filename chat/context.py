"""All that a command has to work with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from chat.actions import Action, read_action
from chat.conversation import Platform, Reply, Request
from chat.workers import Workers
from store.database import Database

T = TypeVar("T")


class RefusalError(Exception):
    """A command will not do what was asked. The message is for the user, in their language."""


@dataclass(frozen=True)
class Context:
    request: Request
    platform: Platform
    language: str
    database: Database
    workers: Workers
    roll_die: Callable[[int], int]
    """Given the number of faces, a roll."""
    now: Callable[[], float]

    @property
    def action(self) -> Action:
        return read_action(self.request.button or self.request.answering)

    def spell(self, command: str, text: str = "") -> str:
        return self.platform.spell(command, self.request.chat, text)

    async def work(self, job: partial[T], *, heavy: bool = False) -> T:
        """Run `job` in a worker process, in the user's language."""
        owner = f"{self.platform.name}:{self.request.user.id}"
        return await self.workers.run(job, language=self.language, owner=owner, heavy=heavy)


Handler = Callable[[Context], Awaitable[Reply]]
