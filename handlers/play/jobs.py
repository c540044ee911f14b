"""The costly parts of play, which a worker does: levels, pictures, hints and drawn lines."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from chat.codes import new_code
from chat.conversation import Picture
from chat.translation import _
from handlers.fill.canvas import Canvas
from handlers.fill.position import Position
from handlers.fill.reasons import name_cell
from render.fill.characters import in_characters
from solvers.fill import (
    Grade,
    LevelKind,
    Path,
    advise,
    dump_grid,
    load_grid,
    make_level,
    solve_grid,
)
from solvers.fill.levels.hints import Hint, hint_for
from solvers.fill.playing import Line
from solvers.fill.stored_path import read_path, write_path
from store.level import Level

if TYPE_CHECKING:
    from readers.screenshot.drawn import Drawing

grid_of = lru_cache(1000)(load_grid)
"""Every move needs its level's grid, and many people play the same few."""


def made_level(kind: LevelKind, grade: Grade, seed: str) -> Level:
    """The level does not keep its seed."""
    grid = make_level(kind, grade, seed)
    return Level(new_code(), dump_grid(grid), write_path(solve_grid(grid).path), grade.value)


def line_on(level: Level, written: str = "") -> Line:
    """The line that `written` spells, or else just the start."""
    return Line(grid_of(level.puzzle), read_path(written) or read_path(level.solution)[:1])


def draw_level(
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


def find_hint(level: Level, written_line: str) -> Hint:
    played, solution = line_on(level, written_line), read_path(level.solution)
    # Only a challenge can have another solution, which may keep more of the line.
    if level.is_challenge and solution[: len(played.cells)] != played.cells:
        solution = advise(played.grid, played.cells).answer.path or solution
    return hint_for(played, solution)


def find_drawing(data: bytes, levels: Sequence[Level]) -> "Drawing | None":
    from readers.screenshot.drawn import read_drawing

    return read_drawing(data, [grid_of(level.puzzle) for level in levels])
