"""The picture of a level in play."""

from dataclasses import replace
from functools import partial

from chat.context import Context
from chat.conversation import Picture
from chat.translation import _
from handlers.fill.canvas import Canvas
from handlers.fill.position import Position
from handlers.fill.reasons import name_cell
from render.fill.characters import in_characters
from solvers.fill import Path, load_grid
from solvers.fill.playing import Line
from solvers.fill.stored_path import read_path
from store.levels import Level


def line_on(level: Level, written: str = "") -> Line:
    """The line that `written` spells, or else just the start."""
    return Line(load_grid(level.puzzle), read_path(written) or read_path(level.solution)[:1])


async def picture_of(
    context: Context, level: Level, written_line: str = "", crossed: Path = (), ringed: Path = ()
) -> Picture | None:
    extension = context.platform.picture_format
    return await context.work(partial(_draw, level, written_line, crossed, ringed, extension))


def _draw(
    level: Level, written_line: str, crossed: Path, ringed: Path, extension: str
) -> Picture | None:
    line = line_on(level, written_line)
    grid = line.grid
    description = _("A {rows}×{columns} grid. The line has reached {cell}.").format(
        rows=grid.height, columns=grid.width, cell=name_cell(line.head)
    )
    drawn = {"path" if line.is_finished else "line": line.cells}
    drawn |= {"marked": crossed, "noted": ringed}
    picture = Canvas(Position(grid), extension).picture(description, **drawn)
    return picture and replace(picture, as_text=in_characters(grid, line.cells))
