"""What a tap can say of one cell, as the same edits that words make."""

from contextlib import suppress
from enum import IntEnum

from readers.errors import InputError
from readers.grid.edits import AddNumber, Edit, Mark, SetWall, SwapNumbers, edited
from solvers.fill.grid import END, HOLE, OPEN, START, Cell, Grid, wall_between


class Tap(IntEnum):
    """Buttons carry these values, so none may change."""

    HOLE = 1
    PLAIN = 2
    START = 3
    END = 4
    WALL_ABOVE = 5
    WALL_BELOW = 6
    WALL_LEFT = 7
    WALL_RIGHT = 8


_SYMBOLS = {Tap.HOLE: HOLE, Tap.PLAIN: OPEN, Tap.START: START, Tap.END: END}
_SIDES = {
    Tap.WALL_ABOVE: (-1, 0),
    Tap.WALL_BELOW: (1, 0),
    Tap.WALL_LEFT: (0, -1),
    Tap.WALL_RIGHT: (0, 1),
}


def tapped(grid: Grid, cell: Cell, tap: Tap) -> Grid:
    """A wall is put up if there is none, and taken down if there is one."""
    if tap in _SYMBOLS:
        return _if_possible(grid, Mark(cell, _SYMBOLS[tap]))
    other = cell[0] + _SIDES[tap][0], cell[1] + _SIDES[tap][1]
    return _if_possible(grid, SetWall(cell, other, wall_between(cell, other) not in grid.walls))


def numbered(grid: Grid, cell: Cell, number: int) -> Grid:
    """`grid` with `number` on `cell`. It swaps with a number there, or else pushes the rest up."""
    numbers, number = _numbers(grid), min(number, highest_number(grid, cell))
    if cell in numbers:
        return _if_possible(grid, SwapNumbers(numbers.index(cell) + 1, number))
    return _if_possible(grid, AddNumber(number, cell))


def highest_number(grid: Grid, cell: Cell) -> int:
    """The highest that `cell` could be given."""
    return len({*_numbers(grid), cell})


def _numbers(grid: Grid) -> tuple[Cell, ...]:
    return grid.numbers or tuple(filter(None, (grid.start, grid.start and grid.end)))


def _if_possible(grid: Grid, edit: Edit) -> Grid:
    with suppress(InputError):
        return edited(grid, [edit])
    return grid
