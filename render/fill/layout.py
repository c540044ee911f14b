"""Where everything goes in the picture of a grid."""

from dataclasses import dataclass
from typing import Self

from solvers.fill.grid import Cell, Grid

Point = tuple[int, int]

# In pixels. A small board fills the usual side; a larger one grows, so that its step numbers
# stay legible when zoomed, until it nears 2560, the largest photo that Telegram keeps.
_USUAL_SIDE = 720
_LONGEST_SIDE = 2400
_LARGEST_PITCH = 160
_LEGIBLE_PITCH = 56
# Telegram refuses 20:1, and previews much less than that as a sliver.
_WIDEST_ASPECT = 8

# In cells.
_MARGIN = 0.4
_GUTTER = 0.5


@dataclass(frozen=True)
class Layout:
    """In pixels. The frame is the board with its margin; labels and counts lie outside it."""

    size: tuple[int, int]
    frame: tuple[int, int, int, int]
    pitch: int
    """From one cell to the next."""
    margin: int
    gutter: int
    """The width of the strips that hold row and column numbers."""
    footer: int
    """The height of the strip that holds the chessboard counts."""

    @classmethod
    def of(cls, grid: Grid, *, labelled: bool, chessboard: bool) -> Self:
        side = max(grid.height, grid.width)
        pitch = max(_USUAL_SIDE // side, _LEGIBLE_PITCH)
        pitch = min(pitch, _LARGEST_PITCH, _LONGEST_SIDE // side) // 2 * 2
        margin = round(pitch * _MARGIN)
        gutter = max(round(pitch * _GUTTER), min(pitch, _LEGIBLE_PITCH)) if labelled else 0
        footer = max(pitch, side * pitch // 10) if chessboard else 0
        frame_width, frame_height = (
            cells * pitch + 2 * margin for cells in (grid.width, grid.height)
        )
        used_width, used_height = gutter + frame_width, gutter + frame_height + footer
        width = max(used_width, used_height // _WIDEST_ASPECT, 4 * footer)
        height = max(used_height, used_width // _WIDEST_ASPECT)
        left, top = (width - used_width) // 2 + gutter, (height - used_height) // 2 + gutter
        frame = left, top, left + frame_width, top + frame_height
        return cls((width, height), frame, pitch, margin, gutter, footer)

    def centre(self, cell: Cell) -> Point:
        inset = self.margin + self.pitch // 2
        return (
            self.frame[0] + inset + cell[1] * self.pitch,
            self.frame[1] + inset + cell[0] * self.pitch,
        )

    def between(self, cell: Cell, other: Cell) -> Point:
        (x1, y1), (x2, y2) = self.centre(cell), self.centre(other)
        return (x1 + x2) // 2, (y1 + y2) // 2
