"""Judging the lines that the page sends, and saving a crowd's in one transaction."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from handlers.play.jobs import line_on
from handlers.play.page_button import LONGEST_SIDE
from solvers.fill.playing import STEPS, Line
from solvers.fill.stored_path import write_path
from store import strokes
from store.attempts import Attempt
from store.database import Database
from store.levels import day_of

GATHER_SECONDS = 0.1
LARGEST_ID = 2**31 - 1


class Stroke(BaseModel, strict=True):
    """The whole line as it now is, and the version of the attempt that it was drawn on."""

    attempt: int = Field(ge=1, le=LARGEST_ID)
    version: int
    moves: str = Field(pattern="^[LUDR]*$", max_length=LONGEST_SIDE**2)

    def line_in(self, attempt: Attempt) -> Line | None:
        """None if it breaks a rule."""
        line = line_on(attempt.level)
        return None if any(line.move(STEPS[move]) for move in self.moves) else line


Sent = tuple[str, str, Stroke]
"""With its sender's platform and id."""


class Strokes:
    """Saves the routine ones, so that people who draw do not crowd the chats off the database."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._gathering: tuple[list[Sent], asyncio.Task[list[Attempt | None]]] | None = None

    async def save(self, platform: str, user_id: str, stroke: Stroke) -> Attempt | None:
        """Returns once it is committed. None, with nothing changed, if it is not routine."""
        if self._gathering is None:
            batch: list[Sent] = []
            self._gathering = batch, asyncio.create_task(self._save_soon(batch))
        batch, saving = self._gathering
        place = len(batch)
        batch.append((platform, user_id, stroke))
        return (await asyncio.shield(saving))[place]

    async def _save_soon(self, batch: list[Sent]) -> list[Attempt | None]:
        await asyncio.sleep(GATHER_SECONDS)
        self._gathering = None
        return await self._database.run(_save_all, batch, self._now())


def _save_all(connection: Connection, batch: list[Sent], now: float) -> list[Attempt | None]:
    found = strokes.load(connection, {stroke.attempt for *_sender, stroke in batch})
    saved: list[Attempt | None] = []
    for platform, user_id, stroke in batch:
        attempt = found.get(stroke.attempt)
        is_theirs = attempt and (attempt.platform, attempt.user_id) == (platform, user_id)
        changed = _after(attempt, stroke, now) if attempt and is_theirs else None
        saved.append(changed if changed and strokes.put(connection, changed) else None)
    return saved


def _after(attempt: Attempt, stroke: Stroke, now: float) -> Attempt | None:
    """None if more than the line would change: a finish, a new day, or a clock set back."""
    is_running = attempt.started_at is not None and not attempt.is_finished
    is_later_today = attempt.active_at <= now and day_of(attempt.active_at) == day_of(now)
    if not (is_running and is_later_today and stroke.version == attempt.version):
        return None
    line = stroke.line_in(attempt)
    if line is None or line.is_finished:
        return None
    return replace(attempt, line=write_path(line.cells), active_at=now, version=attempt.version + 1)
