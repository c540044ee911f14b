"""The path as one rounded, shaded line, with its direction marks and step numbers."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import Image

from render.fill import sprites
from render.fill.layout import Layout
from render.fill.sprites import Direction
from render.lettering import stamp, write
from render.palette import BLUE, CRIMSON, TEAL, VIOLET, WHITE, Colour, mix, shade
from solvers.fill.grid import Cell

# All dark enough for white digits, and cool to warm so that most colour-blind eyes see it shade.
SHADES = TEAL, BLUE, VIOLET, CRIMSON

# In cells.
CASING = 0.04
_WIDTH = 0.48
_FILLET = 0.1
_CHEVRON = 0.095, 0.05
_ARROWHEAD = 0.33, 0.1
_NUMBER_SIZES = {1: 0.31, 2: 0.29, 3: 0.22}
"""By the digits in the last step's number. Longer numbers do not fit on the line."""


def direction(cell: Cell, other: Cell) -> Direction:
    return other[1] - cell[1], other[0] - cell[0]


def draw_line(image: Image.Image, layout: Layout, path: Sequence[Cell], length: int) -> None:
    """Draw `path`, which is the first part or the whole of a solution of `length` cells."""
    if len(path) < 2:
        return
    pitch = layout.pitch
    centres = [layout.centre(cell) for cell in path]
    steps = [direction(cell, following) for cell, following in pairwise(path)]
    backs = [(-x, -y) for x, y in steps]
    sides = [(steps[0],), *zip(backs, steps[1:], strict=False), (backs[-1],)]
    # A cell is entered in one colour and left in the next.
    colours = [shade(SHADES, index / length) for index in range(len(path) + 1)]
    for centre, through, (entering, leaving) in zip(centres, sides, pairwise(colours), strict=True):
        casing = sprites.piece(pitch, through, _WIDTH + 2 * CASING, _FILLET - CASING)
        stamp(image, casing, centre, WHITE)
        stamp(image, sprites.piece(pitch, through, _WIDTH, _FILLET), centre, entering)
        if len(through) == 2:
            stamp(image, sprites.fading_piece(pitch, through, _WIDTH, _FILLET), centre, leaving)
        elif centre == centres[0]:
            stamp(image, sprites.piece(pitch, through, _WIDTH, _FILLET), centre, leaving)
    if len(path) < length:
        _draw_arrowhead(image, layout, path[-1], steps[-1], colours[-2])
    for ((x1, y1), (x2, y2)), step, colour in zip(
        pairwise(centres), steps, colours[1:], strict=False
    ):
        between = (x1 + x2) // 2, (y1 + y2) // 2
        stamp(image, sprites.chevron(pitch, step, *_CHEVRON), between, mix(colour, WHITE, 0.62))
    if size := _NUMBER_SIZES.get(len(str(len(path)))):
        for number, centre in enumerate(centres[1:], 2):
            write(image, str(number), centre, round(size * pitch), WHITE)


def _draw_arrowhead(
    image: Image.Image, layout: Layout, cell: Cell, step: Direction, colour: Colour
) -> None:
    reach, rounding = _ARROWHEAD
    centre, pitch = layout.centre(cell), layout.pitch
    stamp(image, sprites.arrowhead(pitch, step, reach, rounding + 2 * CASING), centre, WHITE)
    stamp(image, sprites.arrowhead(pitch, step, reach, rounding), centre, colour)
    # The casing of the head has cut across the neck.
    stamp(image, sprites.piece(pitch, ((-step[0], -step[1]),), _WIDTH, _FILLET), centre, colour)
