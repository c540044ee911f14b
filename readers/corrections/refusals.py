"""The errors that both typed grids and corrections can meet."""

from readers.errors import InputError, phrase
from solvers.fill.grid import MAX_SIDE, START, Cell, Grid


def name_cell(cell: Cell) -> str:
    return f"{cell[0] + 1},{cell[1] + 1}"


def check_on_grid(cell: Cell, grid: Grid) -> None:
    if not grid.contains(cell):
        raise InputError(
            phrase(
                "Cell {cell} is off the {size} grid. Give the row first, then the column.",
                cell=name_cell(cell),
                size="×".join(map(str, (grid.height, grid.width))),
            )
        )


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
    cells = {"first": name_cell(first), "second": name_cell(second)}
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
            cell=name_cell(cell),
        )
    )


def repeated_number(number: int, first: Cell, second: Cell) -> InputError:
    return InputError(
        phrase(
            "Number {number} is there twice, at {first} and {second}. Keep just one.",
            number=number,
            first=name_cell(first),
            second=name_cell(second),
        )
    )
