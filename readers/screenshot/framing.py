"""Which rows and columns the grid has. Holes at its edge count if they are drawn, or named."""

from itertools import product

import numpy as np

from readers.screenshot.cells import Cells
from readers.screenshot.level import Guess, span
from readers.screenshot.window import Window
from solvers.fill.grid import Cell

Size = tuple[int, int]


def frame(window: Window, guess: Guess, size: Size | None) -> tuple[Cell, Size, Cells]:
    """The grid's corner and size, and any cells that are in it only because `size` says so."""
    bare, drawn = span(guess.cells), span(guess.cells | guess.blocks)
    is_walled_in = all(a < b for a, b in zip(drawn[0], bare[0], strict=True)) and all(
        a >= b + 2 for a, b in zip(drawn[1], bare[1], strict=True)
    )
    is_full = _cells(*drawn) == guess.cells | guess.blocks
    seen = [drawn, bare] if is_full and not is_walled_in else [bare, drawn]
    for wanted in (size, size[::-1]) if size else ():
        for corner, own in seen:
            if own == wanted:
                return corner, own, frozenset()
    corner, own = seen[0]
    if size and (padded := _padded(window, corner, own, size)):
        return padded, size, _cells(padded, size) - _cells(corner, own)
    return corner, own, frozenset()


def _padded(window: Window, corner: Cell, own: Size, size: Size) -> Cell | None:
    """The corner of a grid with one more empty row or column, on the side that centres it."""
    extra = np.subtract(size, own)
    if extra.min() < 0 or extra.max() > 1:
        return None
    in_picture = {(row, column) for row, column in np.argwhere(window.whole).tolist()}
    corners = [
        (corner[0] - up, corner[1] - left)
        for up, left in product(range(extra[0] + 1), range(extra[1] + 1))
        if _cells((corner[0] - up, corner[1] - left), size) <= in_picture
    ]

    def off_centre(corner: Cell) -> float:
        middle = window.centres[corner] + np.subtract(size, 1)[::-1] / 2 * window.lattice.pitch
        return float(abs(middle - window.scene.size / 2).sum())

    return min(corners, key=off_centre, default=None)


def _cells(corner: Cell, size: Size) -> Cells:
    (top, left), (height, width) = corner, size
    return frozenset(product(range(top, top + height), range(left, left + width)))
