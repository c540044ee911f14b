"""What the page can ask for: to open a level, to save its line, a hint, and a reminder."""

from dataclasses import replace
from itertools import pairwise

from pydantic import BaseModel, Field

from chat.context import Context, RefusalError
from chat.translation import _
from handlers.daily import schedule
from handlers.page.finish import Json, result_of, tell_chat
from handlers.page.levels import ElsewhereError, level_named
from handlers.page.strokes import Stroke
from handlers.page.words import words_for
from handlers.play.challenger import tell_challenger
from handlers.play.hints import take_hint
from handlers.play.jobs import line_on
from handlers.play.progress import attempt_at, commit, no_such_level, tell_groups
from solvers.fill import Cell, Grid
from solvers.fill.playing import STEPS, Line
from solvers.fill.stored_path import read_path, write_path
from store import attempts
from store.attempts import Attempt

_LETTERS = {step: letter for letter, step in STEPS.items()}


class Opening(BaseModel, strict=True):
    level: str = Field(pattern="^[A-Za-z0-9_-]*$", max_length=512)


async def open_level(context: Context, code: str) -> Json:
    """The clock starts, unless the chat has started it. Nothing of the solution is sent."""
    level, note = await level_named(context, code)
    attempt, line = await attempt_at(context, level), line_on(level)
    if not attempt.line:
        attempt = await commit(context, attempt, line)
    grid = line.grid
    holes = (cell for cell, symbol in enumerate("".join(grid.rows)) if symbol == "#")
    return {
        "level": level.code,
        "language": context.language.replace("_", "-"),
        "words": await words_for(context, attempt, note),
        "grid": {
            "width": grid.width,
            "height": grid.height,
            "start": _index(grid, line.head),
            "end": grid.end and _index(grid, grid.end),
            "holes": [*holes],
            "numbers": [_index(grid, cell) for cell in grid.numbers],
            "walls": [[_index(grid, cell) for cell in wall] for wall in sorted(grid.walls)],
        },
        **await _answer(context, attempt),
    }


async def save_line(context: Context, stroke: Stroke) -> Json:
    """A whole line counts, whatever has happened to the attempt meanwhile."""
    attempt, line = await _judged(context, stroke)
    if attempt.is_finished and line.is_finished:
        # Sent again, perhaps because we died before anyone had been told.
        await tell_challenger(context, attempt)
        await tell_groups(context, attempt.level)
    elif attempt.is_finished or not (line.is_finished or stroke.version == attempt.version):
        return await _answer(context, attempt, outdated=True)
    else:
        attempt = await commit(context, attempt, line)
    await tell_chat(context, attempt)
    return await _answer(context, attempt)


async def hint(context: Context, stroke: Stroke) -> Json:
    attempt, line = await _judged(context, stroke)
    if line.is_finished:
        return await save_line(context, stroke)
    if attempt.is_finished or stroke.version != attempt.version:
        return await _answer(context, attempt, outdated=True)
    hinted = await take_hint(context, replace(attempt, line=write_path(line.cells)))
    await tell_chat(context, hinted.attempt)
    grid = line.grid
    return await _answer(
        context,
        hinted.attempt,
        remark=hinted.remark,
        crossed=[_index(grid, cell) for cell in hinted.crossed],
        ringed=[_index(grid, cell) for cell in hinted.ringed],
    )


async def remind(context: Context) -> Json:
    return {"remark": (await schedule.remind(context)).text}


def state_of(attempt: Attempt, now: float) -> Json:
    steps = ((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(read_path(attempt.line)))
    return {
        "id": attempt.id,
        "version": attempt.version,
        "moves": "".join(_LETTERS[step] for step in steps),
        "hints": attempt.hints,
        "seconds": (attempt.finished_at or now) - (attempt.started_at or now),
    }


async def _answer(context: Context, attempt: Attempt, **more: object) -> Json:
    state = state_of(attempt, context.now())
    if attempt.is_finished:
        state["result"] = await result_of(context, attempt)
    return {"attempt": state, **more}


async def _judged(context: Context, stroke: Stroke) -> tuple[Attempt, Line]:
    """Someone else's attempt gets the same refusal as none."""
    attempt = await context.database.run(attempts.load, stroke.attempt)
    sender = context.platform.name, context.request.user.id
    if attempt is None or (attempt.platform, attempt.user_id) != sender or not attempt.line:
        raise ElsewhereError(str(no_such_level(context)))
    line = stroke.line_in(attempt)
    if line is None:
        raise RefusalError(_("That line breaks the rules. Close this page and open it again."))
    return attempt, line


def _index(grid: Grid, cell: Cell) -> int:
    """The page knows a cell by its place in reading order."""
    return cell[0] * grid.width + cell[1]
