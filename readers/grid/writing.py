"""Grids and their solutions as text."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from readers.grid.edits import name_cell
from solvers.fill.grid import OPEN, Cell, Grid, Path
from solvers.fill.playing import STEPS

_ARROWS = {(0, 1): "→", (1, 0): "↓", (0, -1): "←", (-1, 0): "↑"}
_LAST_CELL = "■"
_SHORTEST_MATRIX_SIDE = 3


def write_grid(grid: Grid, line: Path = ()) -> str:
    """Text that `read` reads as `grid` with `line` played, and in no other way."""
    lines = list(grid.rows)
    if min(grid.height, grid.width) == 1:
        lines = [_in_words(grid)]
    if _suits_a_matrix(grid):
        lines = [_aligned(grid, {cell: str(n) for n, cell in enumerate(grid.numbers, 1)})]
    elif grid.numbers:
        lines.append("numbers " + " ".join(map(name_cell, grid.numbers)))
    if grid.walls:
        walls = ("-".join(map(name_cell, wall)) for wall in sorted(grid.walls))
        lines.append("walls " + " ".join(walls))
    if len(line) > 1 and grid.start:
        lines.append("line " + write_moves(line))
    elif line:
        lines.append("line " + " ".join(map(name_cell, line)))
    return "\n".join(lines)


def write_moves(line: Path) -> str:
    """Such as "R2 D1"."""
    letter_of = {step: letter for letter, step in STEPS.items()}
    letters = (letter_of[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(line))
    return " ".join(f"{letter}{len(list(run))}" for letter, run in groupby(letters))


def write_steps(grid: Grid, path: Sequence[Cell]) -> str:
    """`grid` in aligned columns, with each cell of `path` as its step number."""
    return _aligned(grid, {cell: str(step) for step, cell in enumerate(path, 1)})


def write_arrows(grid: Grid, path: Sequence[Cell]) -> str:
    """For Zip, where step numbers would confuse: each cell's own number, and the way out of it."""
    ways = {a: _ARROWS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)}
    texts = dict.fromkeys(path, _LAST_CELL) | ways
    numbers = {cell: f"{n}{ways.get(cell, '')}" for n, cell in enumerate(grid.numbers, 1)}
    return _aligned(grid, texts | numbers)


def _in_words(grid: Grid) -> str:
    """A single row or column, such as "...", could be taken for punctuation."""
    names = {"S": "start", "E": "end", "#": "hole"}
    cells = ((it, (r, c)) for r, row in enumerate(grid.rows) for c, it in enumerate(row))
    marks = (f"{names[symbol]} {name_cell(cell)}" for symbol, cell in cells if symbol != OPEN)
    return " ".join((f"{grid.height}x{grid.width}", *marks))


def _suits_a_matrix(grid: Grid) -> bool:
    """A few numbers along the top or the side, or a tiny matrix, would read as something else."""
    plain = sum(row.count(OPEN) for row in grid.rows) - len(grid.numbers)
    return (
        len(grid.numbers) > 2
        and plain > 0
        and min(grid.height, grid.width) >= _SHORTEST_MATRIX_SIDE
        and any(row and column for row, column in grid.numbers)
    )


def _aligned(grid: Grid, texts: dict[Cell, str]) -> str:
    width = max(map(len, texts.values()), default=1)
    return "\n".join(
        " ".join(texts.get((row, column), it).rjust(width) for column, it in enumerate(symbols))
        for row, symbols in enumerate(grid.rows)
    )
