"""Corrections made to a grid, and the checks that every grid must pass."""

from dataclasses import dataclass, replace

from readers.errors import InputError, phrase
from solvers.fill.grid import END, HOLE, MAX_SIDE, OPEN, START, Cell, Grid


@dataclass(frozen=True)
class Corrections:
    size: tuple[int, int] | None = None
    """Rows by columns."""
    start: Cell | None = None
    end: Cell | None = None
    holes: tuple[Cell, ...] = ()
    opens: tuple[Cell, ...] = ()

    def __bool__(self) -> bool:
        return self != Corrections()


def apply_corrections(grid: Grid, corrections: Corrections) -> Grid:
    """`grid` as corrected. A start or an end put on one of the grid's own holes opens it."""
    _check_fit(grid, corrections)
    rows = [list(row) for row in grid.rows]
    for cells, symbol in (corrections.holes, HOLE), (corrections.opens, OPEN):
        for row, column in cells:
            rows[row][column] = symbol
    grid = replace(grid, rows=tuple(map("".join, rows)))
    start, end = corrections.start, corrections.end
    # To call the end the start is to turn the line round.
    if start and start == grid.end:
        end = end or grid.start
    elif end and end == grid.start:
        start = start or grid.end
    for cell, symbol in (start, START), (end, END):
        if cell:
            grid = grid.with_symbol(cell, symbol)
    if not grid.open_cells:
        raise InputError(phrase("Every cell is a hole. A level needs at least one open cell."))
    return grid


def check_size(height: int, width: int) -> None:
    if not (0 < height <= MAX_SIDE and 0 < width <= MAX_SIDE):
        raise InputError(
            phrase("A grid must be from 1×1 up to the limit of {limit}×{limit}.", limit=MAX_SIDE)
        )


def size_mismatch(given: tuple[int, int], found: tuple[int, int]) -> InputError:
    return InputError(
        phrase(
            "The size is given as {given}, but the grid is {size} (rows × columns). "
            "Correct one of them.",
            given="×".join(map(str, given)),
            size="×".join(map(str, found)),
        )
    )


def second_end(symbol: str, first: Cell, second: Cell) -> InputError:
    """The error for two starts or two ends, as `symbol` says."""
    cells = {"first": _name(first), "second": _name(second)}
    if symbol == START:
        return InputError(
            phrase("There are two starts, at {first} and {second}. Keep just one.", **cells)
        )
    return InputError(
        phrase("There are two ends, at {first} and {second}. Keep just one.", **cells)
    )


def end_on_hole(cell: Cell) -> InputError:
    return InputError(
        phrase(
            "Cell {cell} is a hole, so the line can't start or end there. "
            "Choose another cell, or add “open {cell}”.",
            cell=_name(cell),
        )
    )


def _check_fit(grid: Grid, corrections: Corrections) -> None:
    if corrections.size and corrections.size != (grid.height, grid.width):
        raise size_mismatch(corrections.size, (grid.height, grid.width))
    ends = [cell for cell in (corrections.start, corrections.end) if cell]
    for cell in *ends, *corrections.holes, *corrections.opens:
        if not grid.contains(cell):
            raise InputError(
                phrase(
                    "Cell {cell} is off the {size} grid. Give the row first, then the column.",
                    cell=_name(cell),
                    size="×".join(map(str, (grid.height, grid.width))),
                )
            )
    for cell in ends:
        if cell in corrections.holes:
            raise end_on_hole(cell)
        if ends.count(cell) > 1:
            raise InputError(
                phrase("Cell {cell} can't be both the start and the end.", cell=_name(cell))
            )


def _name(cell: Cell) -> str:
    return f"{cell[0] + 1},{cell[1] + 1}"
