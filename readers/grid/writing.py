"""Grids and their solutions as text."""

from collections.abc import Sequence

from solvers.fill.grid import Cell, Grid


def write_grid(grid: Grid) -> str:
    """Text that `read_grid` reads as `grid` and in no other way."""
    return "\n".join(grid.rows)


def write_steps(grid: Grid, path: Sequence[Cell]) -> str:
    """`grid` in aligned columns, with each cell of `path` as its step number."""
    cells = [list(row) for row in grid.rows]
    for step, (row, column) in enumerate(path, 1):
        cells[row][column] = str(step)
    width = len(str(len(path)))
    return "\n".join(" ".join(cell.rjust(width) for cell in row) for row in cells)
