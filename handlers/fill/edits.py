"""The changes that a tap can make to one cell of a grid."""

from dataclasses import replace
from enum import IntEnum

from solvers.fill.grid import END, HOLE, OPEN, START, Cell, Grid, wall_between


class Edit(IntEnum):
    """Buttons carry these values, so none may change."""

    HOLE = 1
    PLAIN = 2
    START = 3
    END = 4
    WALL_ABOVE = 5
    WALL_BELOW = 6
    WALL_LEFT = 7
    WALL_RIGHT = 8


SIDES = {
    Edit.WALL_ABOVE: (-1, 0),
    Edit.WALL_BELOW: (1, 0),
    Edit.WALL_LEFT: (0, -1),
    Edit.WALL_RIGHT: (0, 1),
}


def edited(grid: Grid, cell: Cell, edit: Edit) -> Grid:
    """`grid` after `edit`, which changes nothing where it is impossible. A wall is toggled."""
    if edit in SIDES:
        other = cell[0] + SIDES[edit][0], cell[1] + SIDES[edit][1]
        toggled = grid.walls ^ {wall_between(cell, other)}
        return replace(grid, walls=toggled) if grid.contains(other) else grid
    if edit in (Edit.START, Edit.END) and grid.numbers:
        return grid
    if edit is Edit.HOLE and grid.open_cells == [cell]:
        return grid
    symbol = {Edit.HOLE: HOLE, Edit.PLAIN: OPEN, Edit.START: START, Edit.END: END}[edit]
    others = tuple(other for other in grid.numbers if other != cell)
    return replace(grid, numbers=others).with_symbol(cell, symbol)


def numbered(grid: Grid, cell: Cell, number: int) -> Grid:
    """`grid` with `number` on `cell`. It swaps with a number there, or else pushes the rest up."""
    numbers = list(grid.numbers or filter(None, (grid.start, grid.start and grid.end)))
    if cell in numbers:
        old, new = numbers.index(cell), min(number, len(numbers)) - 1
        numbers[old], numbers[new] = numbers[new], cell
    else:
        numbers.insert(number - 1, cell)
    rows = tuple(row.replace(START, OPEN).replace(END, OPEN) for row in grid.rows)
    return replace(Grid(rows, walls=grid.walls).with_symbol(cell, OPEN), numbers=tuple(numbers))


def highest_number(grid: Grid, cell: Cell) -> int:
    """The highest that `cell` could be given."""
    return len(numbered(grid, cell, len(grid.open_cells) + 1).numbers)
