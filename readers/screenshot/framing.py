"""Which rows and columns the grid has: those of its open cells, unless the caption counts more."""

from dataclasses import dataclass
from itertools import product
from typing import Self

import numpy as np

from readers.grid import Corrections
from readers.screenshot.nets import Trait
from readers.screenshot.pixels import project
from readers.screenshot.sight import Cells, Sight, span
from solvers.fill.grid import START, Cell, Path

Size = tuple[int, int]


@dataclass(frozen=True)
class Frame:
    """A rectangle among the cells of a sight."""

    corner: Cell
    size: Size

    @classmethod
    def around(cls, cells: Cells) -> Self:
        return cls(*span(cells))

    @property
    def cells(self) -> Cells:
        (top, left), (rows, columns) = self.corner, self.size
        return frozenset(product(range(top, top + rows), range(left, left + columns)))

    def own(self, cells: Path) -> Path:
        """`cells` as this frame counts them."""
        return tuple((row - self.corner[0], column - self.corner[1]) for row, column in cells)


def has_size(sight: Sight, cells: Cells, size: Size | None) -> bool:
    """People say both "7x6" and "6x7" of one board."""
    if size is None:
        return True
    return bool({size, size[::-1]} & {Frame.around(cells).size, _as_drawn(sight, cells).size})


def choose_frame(sight: Sight, cells: Cells, caption: Corrections) -> Frame:
    bare, drawn = Frame.around(cells), _as_drawn(sight, cells)
    if size := caption.size:
        sized = (f for wanted in (size, size[::-1]) for f in (bare, drawn) if f.size == wanted)
        return next(sized, None) or _padded(sight, bare, size) or bare
    # Whoever names a cell counts the rows and columns that they see, even those all of holes.
    likely_starts = bare.own(tuple(sight.cells(Trait.START, 0.05)))
    return drawn if caption.cells and set(caption.marked(START)).isdisjoint(likely_starts) else bare


def _as_drawn(sight: Sight, cells: Cells) -> Frame:
    """With any whole rows and columns of drawn holes at the edge, unless they wall the board in."""
    seen = cells | sight.cells(Trait.BLOCK)
    bare, drawn = Frame.around(cells), Frame.around(seen)
    before = np.subtract(bare.corner, drawn.corner)
    is_walled_in = before.min() > 0 and (np.subtract(drawn.size, bare.size) - before).min() > 0
    return drawn if drawn.cells == seen and not is_walled_in else bare


def _padded(sight: Sight, bare: Frame, size: Size) -> Frame | None:
    """With one more empty row or column, on the side that centres the board in the picture."""
    extra = np.subtract(size, bare.size)
    if extra.min() < 0 or extra.max() > 1:
        return None
    top, left = bare.corner
    whole = {(row, column) for row, column in np.argwhere(sight.visible > 0.9).tolist()}
    shifts = product(range(extra[0] + 1), range(extra[1] + 1))
    frames = [Frame((top - up, left - back), size) for up, back in shifts]

    def off_centre(frame: Frame) -> float:
        middle = np.add(frame.corner, np.subtract(size, 1) / 2)[::-1]
        return float(abs(project(sight.lattice.to_pixels, middle) - sight.picture_size / 2).sum())

    return min((frame for frame in frames if frame.cells <= whole), key=off_centre, default=None)
