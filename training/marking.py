"""Marking a reading against the level that is in the picture."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any

from readers.errors import NotAPuzzleError
from readers.screenshot import Reading, read_screenshot
from solvers.fill import solve_grid
from solvers.fill.grid import START, Cell, Grid, is_solution
from training.looks.boards import Shown


class Outcome(StrEnum):
    EXACT = "exact"
    """Answered, with the right level, or with a Zip whose path solves the right level."""
    ONE_TAP = "one tap"
    """A question whose first four choices include the right cells, numbers and walls."""
    MISSED = "missed"
    """Any other question, or a refusal."""
    WRONG = "wrong"
    """Answered, with another level."""


def outcome(data: bytes, level: Grid, *also_right: Grid, recent: Sequence[Grid] = ()) -> Outcome:
    try:
        reading = read_screenshot(data, recent=recent)
    except NotAPuzzleError:
        return Outcome.MISSED
    if is_question(reading):
        offered = [_essence(grid)[0] for grid in reading.choices[:4]]
        return Outcome.ONE_TAP if _essence(level)[0] in offered else Outcome.MISSED
    grid = reading.grid
    is_right = _essence(grid) in map(_essence, (level, *also_right)) or (
        bool(level.numbers) and is_solution(level, solve_grid(grid).path)
    )
    return Outcome.EXACT if is_right else Outcome.WRONG


def is_question(reading: Reading) -> bool:
    return bool(reading.doubtful) or reading.grid.start is None


def right_levels(shown: Shown) -> list[Grid]:
    """The level, and any that the picture does not tell from it."""
    level = shown.level
    levels = [level]
    if level.is_finished and not level.numbers:
        levels = [replace(level, end=end) for end in (None, level.line[-1])]
    if not shown.has_start and level.line:
        levels.append(replace(level, start=level.line[-1], end=None))
    return [each.grid for each in levels]


def recorded_levels(record: dict[str, Any]) -> list[Grid]:
    """The same, for a line of an `index.jsonl`."""
    rows = record.get("grid") or ["." * record["columns"]] * record["rows"]
    numbers = tuple((row, column) for row, column in record.get("numbers", ()))
    walls = frozenset(((a, b), (c, d)) for (a, b), (c, d) in record.get("walls", ()))
    grid = Grid(tuple(rows), numbers, walls)
    if not record.get("either_end"):
        return [grid]
    row, column = record["line"][-1]
    return [grid, grid.with_symbol((row, column), START)]


def _essence(grid: Grid) -> tuple[object, object]:
    """The board and its marks, whatever holes lie around it and whichever way the line runs."""
    top, left = (min(along) for along in zip(*grid.open_cells, strict=True))

    def own(*cells: Cell | None) -> tuple[Cell | None, ...]:
        return tuple(cell and (cell[0] - top, cell[1] - left) for cell in cells)

    board = own(*grid.open_cells), own(*grid.numbers), {own(*wall) for wall in grid.walls}
    return board, set(own(grid.start, grid.end))
