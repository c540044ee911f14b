"""Corrections made to a grid."""

from dataclasses import replace

from readers.corrections.numbering import Numbering, renumber
from readers.corrections.refusals import check_on_grid, end_on_hole, name_cell, size_mismatch
from readers.corrections.value import Corner, Corrections
from readers.corrections.walls import checked_wall
from readers.errors import InputError, phrase
from solvers.fill.grid import END, HOLE, OPEN, START, Cell, Grid


def apply_corrections(grid: Grid, corrections: Corrections) -> Grid:
    """`grid` as corrected. A start, an end or a number put on one of its holes opens that."""
    return apply_with_numbers(grid, dict(enumerate(grid.numbers, 1)), corrections)


def apply_with_numbers(grid: Grid, numbering: Numbering, corrections: Corrections) -> Grid:
    """Like `apply_corrections`, with numbers that may have gaps for the corrections to fill."""
    is_zip = bool(
        numbering or corrections.numbers or corrections.added_numbers or corrections.all_numbers
    )
    corrections = _with_corners_placed(grid, corrections)
    if is_zip:
        corrections = _with_pairs_as_walls(corrections)
    _check_fit(grid, corrections)
    rows = [list(row) for row in grid.rows]
    for cells, symbol in (corrections.holes, HOLE), (corrections.opens, OPEN):
        for row, column in cells:
            rows[row][column] = symbol
    walls = grid.walls.union(corrections.walls).difference(corrections.no_walls)
    grid = Grid(tuple(map("".join, rows)), walls=walls)
    if is_zip or corrections.removed_numbers or corrections.swapped_numbers:
        grid = renumber(grid, numbering, corrections)
    else:
        grid = _with_ends(grid, corrections.start, corrections.end)
    if not grid.open_cells:
        raise InputError(phrase("Every cell is a hole. A level needs at least one open cell."))
    return grid


def _with_ends(grid: Grid, start: Cell | None, end: Cell | None) -> Grid:
    # To call the end the start is to turn the line round.
    if start and start == grid.end:
        end = end or grid.start
    elif end and end == grid.start:
        start = start or grid.end
    for cell, symbol in (start, START), (end, END):
        if cell:
            grid = grid.with_symbol(cell, symbol)
    return grid


def _with_corners_placed(grid: Grid, corrections: Corrections) -> Corrections:
    def place(cell: Cell) -> Cell:
        if isinstance(cell, Corner):
            return cell.row % grid.height, cell.column % grid.width
        return cell

    def place_on_open(cell: Cell) -> Cell:
        """With a hole in the corner, either that was misread or some cell near it is meant."""
        if isinstance(cell, Corner) and not grid.is_open(place(cell)):
            raise InputError(
                phrase(
                    "I have a hole in that corner, at {cell}, so I can't tell which cell you mean. "
                    "Give its row and column, like this: start {cell}",
                    cell=name_cell(place(cell)),
                )
            )
        return place(cell)

    return replace(
        corrections,
        start=corrections.start and place_on_open(corrections.start),
        end=corrections.end and place_on_open(corrections.end),
        holes=tuple(map(place, corrections.holes)),
        opens=tuple(map(place, corrections.opens)),
        numbers=tuple((number, place_on_open(cell)) for number, cell in corrections.numbers),
    )


def _with_pairs_as_walls(corrections: Corrections) -> Corrections:
    pairs = [checked_wall(*pair) for pair in corrections.walls_if_zip]
    paired = {cell for pair in pairs for cell in pair}
    return replace(
        corrections,
        holes=tuple(cell for cell in corrections.holes if cell not in paired),
        opens=tuple(cell for cell in corrections.opens if cell not in paired),
        walls=(*corrections.walls, *(pair for pair in pairs if pair[0] in corrections.holes)),
        no_walls=(*corrections.no_walls, *(pair for pair in pairs if pair[0] in corrections.opens)),
    )


def _check_fit(grid: Grid, corrections: Corrections) -> None:
    if corrections.size and corrections.size != (grid.height, grid.width):
        raise size_mismatch(corrections.size, (grid.height, grid.width))
    ends = [cell for cell in (corrections.start, corrections.end) if cell]
    walled = (cell for wall in (*corrections.walls, *corrections.no_walls) for cell in wall)
    for cell in *ends, *corrections.holes, *corrections.opens, *walled:
        check_on_grid(cell, grid)
    for cell in ends:
        if cell in corrections.holes:
            raise end_on_hole(cell)
        if ends.count(cell) > 1:
            raise InputError(
                phrase("Cell {cell} can't be both the start and the end.", cell=name_cell(cell))
            )
