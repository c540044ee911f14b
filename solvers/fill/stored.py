"""The one spelling in which a grid is stored. Saved grids depend on it, so it must not change.

The rows come first, one a line. Then come the numbers and the walls, if there are any, with rows
and columns counted from 1:

    ...
    .#.
    numbers 1,1 2,3 2,1
    walls 1,2-1,3
"""

import re

from solvers.fill.grid import Cell, Grid

_CELL = re.compile(r"(\d+),(\d+)")
_PARTS = re.compile(r"(.*?)(?:\nnumbers ([^\n]*))?(?:\nwalls ([^\n]*))?", re.DOTALL)


def dump_grid(grid: Grid) -> str:
    lines = list(grid.rows)
    if grid.numbers:
        lines.append("numbers " + " ".join(map(_spell, grid.numbers)))
    if grid.walls:
        walls = (f"{_spell(one)}-{_spell(other)}" for one, other in sorted(grid.walls))
        lines.append("walls " + " ".join(walls))
    return "\n".join(lines)


def load_grid(text: str) -> Grid:
    """The grid that `dump_grid` wrote as `text`. Any other text is a ValueError."""
    parts = _PARTS.fullmatch(text)
    assert parts, "The pattern matches any text"
    rows, numbers, walls = parts.groups("")
    sides = _cells(walls)
    pairs = frozenset(zip(sides[::2], sides[1::2], strict=False))
    grid = Grid(tuple(rows.split("\n")), _cells(numbers), pairs)
    if dump_grid(grid) != text:
        raise ValueError(f"Not a stored grid: {text[:200]!r}")
    return grid


def _spell(cell: Cell) -> str:
    return f"{cell[0] + 1},{cell[1] + 1}"


def _cells(text: str) -> tuple[Cell, ...]:
    return tuple((int(row) - 1, int(column) - 1) for row, column in _CELL.findall(text))
