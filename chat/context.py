"""All that a command has to work with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from chat.actions import Action, read_action
from chat.alarms import Alarms
from chat.conversation import (
    Attachment,
    Chat,
    KnowsMembers,
    Platform,
    PostingPlatform,
    Reply,
    Request,
)
from chat.workers import Workers
from store.alarms import Alarm
from store.database import Database

T = TypeVar("T")
Downloader = Callable[[Attachment, int], Awaitable[bytes]]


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
    alarms: Alarms
    download: Downloader
    """As `Platform.download`, but only once there is room in memory for the file."""
    is_turn: bool = False
    """Part of a game, so its work waits for nobody's puzzle."""
    operator_chat: str = ""
    """The id of the operator's chat on this platform, if there is one."""

    @property
    def action(self) -> Action:
        return read_action(self.request.button or self.request.answering or self.request.alarm)

    @property
    def can_post(self) -> bool:
        """Whether the bot can speak unprompted in this chat, as an alarm needs to."""
        return isinstance(self.platform, PostingPlatform) and self.platform.can_post

    def spell(self, command: str, text: str = "") -> str:
        return self.platform.spell(command, self.request.chat, text)

    async def is_member(self, chat_id: str) -> bool | None:
        """Whether the sender is in that group. None if the platform cannot say."""
        if not isinstance(self.platform, KnowsMembers):
            return None
        return await self.platform.is_member(chat_id, self.request.user.id)

    async def work(self, job: partial[T], *, heavy: bool = False) -> T:
        """Run `job` in a worker process, in the user's language.

        A job that is known to be `heavy` gives way to all others.
        """
        owner = f"{self.platform.name}:{self.request.user.id or self.request.chat.id}"
        return await self.workers.run(
            job, language=self.language, owner=owner, heavy=heavy, is_turn=self.is_turn
        )

    async def set_alarm(
        self, key: str, action: Action, at: float = 0, *, chat: Chat | None = None
    ) -> bool:
        """Have `action` handled at the time `at`, or at once, and its reply posted in `chat`.

        It replaces that chat's alarm of the same `key`. False if it could never be posted.
        """
        is_possible = isinstance(self.platform, PostingPlatform) if chat else self.can_post
        if not is_possible:
            return False
        chat = chat or self.request.chat
        alarm = Alarm(chat.id, chat.topic, key, str(action), at, self.language, chat.private)
        await self.alarms.set(self.platform.name, alarm)
        return True

    async def cancel_alarm(self, key: str, *, chat: Chat | None = None) -> None:
        await self.alarms.cancel(self.platform.name, chat or self.request.chat, key)


Handler = Callable[[Context], Awaitable[Reply]]
