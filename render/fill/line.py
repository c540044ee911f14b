"""The path as one rounded, shaded line, with its direction marks and step numbers."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import Image

from render.fill import sprites
from render.fill.layout import Layout, Point
from render.fill.sprites import Direction
from render.lettering import stamp, write
from render.palette import BLUE, CRIMSON, TEAL, VIOLET, WHITE, Colour, mix, shade
from solvers.fill.grid import Cell

# All dark enough for white digits, and cool to warm so that most colour-blind eyes see it shade.
SHADES = TEAL, BLUE, VIOLET, CRIMSON

# In cells.
CASING = 0.04
_WIDTH = 0.5
_FILLET = 0.1
_CHEVRON = 0.095, 0.05
_ARROWHEAD = 0.33, 0.1
_NUMBER_SIZES = {1: 0.31, 2: 0.29, 3: 0.22}
"""By the digits in the last step's number. Longer numbers do not fit on the line."""

_SMALLEST_NUMBER = 10  # In pixels.
_CHEVRON_PALENESS = 0.62


def direction(cell: Cell, other: Cell) -> Direction:
    return other[1] - cell[1], other[0] - cell[0]


def draw_line(image: Image.Image, layout: Layout, path: Sequence[Cell], length: int) -> None:
    """Draw `path`, which is the first part or the whole of a solution of `length` cells."""
    if len(path) < 2:
        return
    steps = [direction(cell, following) for cell, following in pairwise(path)]
    centres = [layout.centre(cell) for cell in path]
    # The colour changes within a cell: it is entered in one of these and left in the next.
    colours = [shade(SHADES, index / length) for index in range(len(path) + 1)]
    _draw_body(image, layout.pitch, centres, steps, colours)
    if len(path) < length:
        _draw_arrowhead(image, layout, path[-1], steps[-1], colours[-2])
    for index, ((x1, y1), (x2, y2)) in enumerate(pairwise(centres)):
        chevron = sprites.chevron(layout.pitch, steps[index], *_CHEVRON)
        tint = mix(colours[index + 1], WHITE, _CHEVRON_PALENESS)
        stamp(image, chevron, ((x1 + x2) // 2, (y1 + y2) // 2), tint)
    size = round(layout.pitch * _NUMBER_SIZES.get(len(str(len(path))), 0))
    if size >= _SMALLEST_NUMBER:
        for number, centre in enumerate(centres[1:], 2):
            write(image, str(number), centre, size, WHITE)


def _draw_body(
    image: Image.Image,
    pitch: int,
    centres: list[Point],
    steps: list[Direction],
    colours: list[Colour],
) -> None:
    backs = [(-x, -y) for x, y in steps]
    sides = [(steps[0],), *zip(backs, steps[1:], strict=False), (backs[-1],)]
    # The first cell is never entered, so it is all in the colour in which it is left.
    colours = [colours[1], *colours[1:]]
    for centre, through, (entering, leaving) in zip(centres, sides, pairwise(colours), strict=True):
        casing = sprites.piece(pitch, through, _WIDTH + 2 * CASING, _FILLET - CASING)
        stamp(image, casing, centre, WHITE)
        stamp(image, sprites.piece(pitch, through, _WIDTH, _FILLET), centre, entering)
        if len(through) == 2 and leaving != entering:
            stamp(image, sprites.fading_piece(pitch, through, _WIDTH, _FILLET), centre, leaving)


def _draw_arrowhead(
    image: Image.Image, layout: Layout, cell: Cell, step: Direction, colour: Colour
) -> None:
    reach, rounding = _ARROWHEAD
    centre, pitch = layout.centre(cell), layout.pitch
    stamp(image, sprites.arrowhead(pitch, step, reach, rounding + 2 * CASING), centre, WHITE)
    stamp(image, sprites.arrowhead(pitch, step, reach, rounding), centre, colour)
    # The casing of the head has cut across the neck.
    stamp(image, sprites.piece(pitch, ((-step[0], -step[1]),), _WIDTH, _FILLET), centre, colour)
