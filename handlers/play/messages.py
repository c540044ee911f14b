"""Playing the line that a message gives: typed, or drawn on the picture."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise

from sqlalchemy import Connection

from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.intake import is_huge
from chat.names import tidy_name
from chat.translation import _
from handlers.fill.reasons import name_cell
from handlers.play import moves, words
from handlers.play.jobs import find_drawing, grid_of, line_on
from handlers.play.progress import attempt_at, commit, refuse
from handlers.play.show import can_play_here, show
from readers.grid import Moves
from solvers.fill import Cell, Grid
from solvers.fill.playing import STEPS, Line, Step
from store import attempts, posts
from store.attempts import Attempt
from store.level import Level
from store.levels import DAY

MOST_UNDRAWN_CELLS = 1
"""A finger often stops just short of the last cell."""

MOST_MISREAD_CELLS = 2

Play = Attempt | Level
"""What moves are for: an attempt, or a level that they would begin one at."""


async def playable(context: Context) -> Play | None:
    """The sender's last unfinished attempt, or else a level just posted for them."""
    unfinished, unopened = await context.database.run(_in_view, context)
    return next(iter(unfinished), None) or next(iter(unopened), None)


async def by_word(context: Context, attempt: Attempt, move: moves.Move) -> Reply:
    return await move(context, _unfinished(attempt))


async def typed(context: Context, play: Play, said: Moves) -> Reply:
    """Moves go on from the head, unless they are plainly the whole line so far."""
    if context.request.user.anonymous:
        raise RefusalError(_("I cannot tell who you are here. Send this in a private chat."))
    attempt = _unfinished(play if isinstance(play, Attempt) else await attempt_at(context, play))
    steps = [STEPS[letter] for letter in said.letters] or _steps(said.cells)
    first_cell = said.cells[0] if said.cells else None
    line, afresh = line_on(attempt.level, attempt.line), line_on(attempt.level)
    before = line.cells
    fault, fault_afresh = _follow(line, steps), _follow(afresh, steps)
    repeats_the_line = fault and not fault_afresh and afresh.cells[: len(before)] == before
    if first_cell in (None, before[0]):
        is_said = said.is_from_start or first_cell or not can_play_here(context)
        if is_said or afresh.is_finished or repeats_the_line:
            line, fault = afresh, fault_afresh
    elif first_cell != before[-1]:
        fault = _("Begin at the green dot, which is at {cell}.").format(cell=name_cell(before[-1]))
    if fault:
        cure = _("Nothing was changed. Type moves with R, L, U and D or arrows, such as R2 D1.")
        return await refuse(context, attempt, f"{fault}\n{cure}".strip())
    return await _accept(context, attempt, line)


async def drawn(context: Context, data: bytes, answered: Play | None) -> Reply | None:
    """The reply to a picture, if it is of the level that it `answered` or else of one in view."""
    if answered is None:
        if not context.request.chat.private:
            return None
        unfinished, unopened = await context.database.run(_in_view, context)
        return await _drawn_on(context, data, [*(it.level for it in unfinished), *unopened])
    if context.request.user.anonymous:
        raise RefusalError(_("I cannot tell who you are here. Send this in a private chat."))
    if isinstance(answered, Level):
        return await _drawn_on(context, data, [answered])
    if reply := await _drawn_on(context, data, [answered.level]):
        return reply
    text = _("I cannot see this puzzle in that picture. To have another solved, use {solve}.")
    raise RefusalError(text.format(solve=context.spell("solve")))


async def drawn_on_post(context: Context, data: bytes, read_as: Grid | None) -> Reply | None:
    """The reply to a picture that was saved from a group's post and drawn on, without Play.

    That takes a second look, which a picture that was surely read as some other level is spared.
    """
    if not context.request.chat.private:
        return None
    player = context.platform.name, context.request.user.id
    on_show = await context.database.run(posts.levels_on_show, *player, context.now())
    alike = [level for level in on_show if read_as is None or _resembles(read_as, level)]
    return await _drawn_on(context, data, alike, unless_blank=True)


async def _drawn_on(
    context: Context, data: bytes, levels: Sequence[Level], *, unless_blank: bool = False
) -> Reply | None:
    """None if `data` is no picture of any of `levels`, or with `unless_blank` has no line."""
    if not levels:
        return None
    job = partial(find_drawing, data, levels)
    drawing = await context.work(job, heavy=is_huge(data))
    if drawing is None or (unless_blank and drawing.is_whole and not drawing.line[1:]):
        return None
    attempt = _unfinished(await attempt_at(context, levels[drawing.place]))
    line, before = line_on(attempt.level), line_on(attempt.level, attempt.line).cells
    fault = _follow(line, _steps(drawing.line))
    if not fault and len(line.grid.open_cells) - len(line.cells) <= MOST_UNDRAWN_CELLS:
        line.run_on()
    is_news = fault or before[: len(line.cells)] != line.cells
    if line.is_finished or (drawing.is_whole and is_news):
        remark = fault or _("This is the line that I see in your picture. It is not finished yet.")
        return await _accept(context, attempt, line, remark)
    if is_news and line.cells[: len(before)] == before:
        remark = _("I could follow your line only this far. Go on from here, or draw it again.")
        return await _accept(context, attempt, line, remark)
    return await refuse(context, attempt, _no_line(context, is_blank=drawing.is_whole))


def _in_view(connection: Connection, context: Context) -> tuple[list[Attempt], list[Level]]:
    """The sender's last unfinished attempts, and the unopened levels lately posted here."""
    request, platform = context.request, context.platform.name
    latest = attempts.latest(connection, platform, request.user.id)
    posted = posts.levels_in(connection, platform, request.chat.id, context.now() - DAY)
    unopened = [level for level in posted if all(level != each.level for each in latest)]
    return [attempt for attempt in latest if not attempt.is_finished], unopened


def _resembles(read: Grid, level: Level) -> bool:
    """A finger's line may hide a few cells and numbers, or pass for some."""
    grid = grid_of(level.puzzle)
    if (read.height, read.width) != (grid.height, grid.width):
        return False
    cells, numbers = set(read.open_cells) ^ set(grid.open_cells), set(read.numbers)
    return len(cells | (numbers - set(grid.numbers))) <= MOST_MISREAD_CELLS


def _unfinished(attempt: Attempt) -> Attempt:
    if attempt.is_finished:
        raise RefusalError(_("You have already solved this one."))
    return attempt


def _steps(cells: Sequence[Cell]) -> list[Step]:
    return [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)]


def _no_line(context: Context, *, is_blank: bool) -> str:
    if is_blank:
        text = _(
            "That is your puzzle, but I see no new line on it. Draw one and send it again, or "
            "send it with {solve} for the answer."
        )
        return text.format(solve=context.spell("solve"))
    return _(
        "I could not follow that line, so nothing was changed. Draw it in one stroke from the "
        "green dot, through the middle of each cell, in a strong colour."
    )


def _follow(line: Line, steps: Iterable[Step]) -> str:
    """Make the moves until one is not allowed, and say what is wrong with that one."""
    for number, step in enumerate(steps, 1):
        if obstacle := line.move(step):
            return _("Move {number}, from {cell}, cannot be made. {reason}").format(
                number=number, cell=name_cell(line.head), reason=words.why_not(obstacle)
            )
    return ""


async def _accept(context: Context, attempt: Attempt, line: Line, remark: str = "") -> Reply:
    """Where others would see the picture, there are only words."""
    if can_play_here(context):
        return show(context, await commit(context, attempt, line), remark)
    if not line.is_finished:
        text = _("Not yet: that covers {progress}. Press Play to work on it in private.")
        return await refuse(context, attempt, text.format(progress=words.progress(line)))
    await commit(context, attempt, line)
    return Reply(_("🎉 {name} has solved it!").format(name=tidy_name(context.request.user.name)))
