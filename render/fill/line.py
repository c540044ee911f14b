"""The path as one rounded, shaded line, and beneath it the line that a player has drawn."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from render.fill import sprites
from render.fill.layout import Layout
from render.fill.sprites import Direction
from render.lettering import stamp, write
from render.palette import BLUE, CRIMSON, INK, TEAL, VIOLET, WHITE, Colour, mix, shade
from solvers.fill.grid import Cell

# All dark enough for white digits, and cool to warm so that most colour-blind eyes see it shade.
SHADES = TEAL, BLUE, VIOLET, CRIMSON
KEPT = 140, 150, 172
# Wider and lighter than the path, so that it still shows where the path runs over it.
UNDONE = 255, 190, 110
_UNDONE_RIM = 200, 90, 0

# In cells.
CASING = 0.04
_WIDTH = 0.5
_KEPT_WIDTH = 0.22
_UNDONE_WIDTH = 0.78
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
    """Draw `path`, which is the first part or the whole of a line of `length` cells."""
    if len(path) < 2:
        return
    # The colour changes within a cell: it is entered in one of these and left in the next.
    colours = [shade(SHADES, index / length) for index in range(len(path) + 1)]
    _draw_body(image, layout, path, colours)
    if len(path) < length:
        _draw_arrowhead(image, layout, path[-1], direction(*path[-2:]), colours[-2])
    for step, colour in zip(pairwise(path), colours[1:], strict=False):
        _draw_chevron(image, layout, *step, mix(colour, WHITE, _CHEVRON_PALENESS))


def number_steps(image: Image.Image, layout: Layout, path: Sequence[Cell], skipped: int) -> None:
    """Write on each cell its place in `path`, except on the first `skipped`."""
    size = round(layout.pitch * _NUMBER_SIZES.get(len(str(len(path))), 0))
    if size >= _SMALLEST_NUMBER:
        for step, cell in enumerate(path[skipped:], skipped + 1):
            write(image, str(step), layout.centre(cell), size, WHITE)


def draw_kept(image: Image.Image, layout: Layout, line: Sequence[Cell]) -> None:
    """The moves that can stay: thin and grey, so that the eye goes to what is new."""
    _draw_band(image, layout, line, _KEPT_WIDTH, KEPT)


def draw_undone(image: Image.Image, layout: Layout, line: Sequence[Cell]) -> None:
    """The moves to take back, with arrows that point back to the first cell of `line`."""
    _draw_band(image, layout, line, _UNDONE_WIDTH + 2 * CASING, _UNDONE_RIM)
    _draw_band(image, layout, line, _UNDONE_WIDTH, UNDONE)
    for cell, following in pairwise(line):
        _draw_chevron(image, layout, following, cell, INK)


def _sides(path: Sequence[Cell]) -> list[tuple[Direction, ...]]:
    """For each cell, the sides through which `path` enters and leaves it."""
    steps = [direction(*step) for step in pairwise(path)]
    backs = [(-x, -y) for x, y in steps]
    return [(steps[0],), *zip(backs, steps[1:], strict=False), (backs[-1],)] if steps else []


def _draw_band(
    image: Image.Image, layout: Layout, path: Sequence[Cell], width: float, colour: Colour
) -> None:
    for cell, sides in zip(path, _sides(path), strict=False):
        stamp(image, sprites.piece(layout.pitch, sides, width, 0), layout.centre(cell), colour)


def _draw_body(
    image: Image.Image, layout: Layout, path: Sequence[Cell], colours: list[Colour]
) -> None:
    pitch = layout.pitch
    # The first cell is never entered, so it is all in the colour in which it is left.
    colours = [colours[1], *colours[1:]]
    for cell, sides, (entering, leaving) in zip(path, _sides(path), pairwise(colours), strict=True):
        centre = layout.centre(cell)
        casing = sprites.piece(pitch, sides, _WIDTH + 2 * CASING, _FILLET - CASING)
        stamp(image, casing, centre, WHITE)
        body = sprites.piece(pitch, sides, _WIDTH, _FILLET)
        if len(sides) == 1 or leaving == entering:
            stamp(image, body, centre, entering)
            continue
        ramp = sprites.ramp(body.width, sides).copy()
        ramp.putpalette(_blend(entering, leaving))
        stamp(image, body, centre, ramp)


@lru_cache(maxsize=1024)
def _blend(first: Colour, last: Colour) -> bytes:
    shares = ((index + 0.5) / sprites.RAMP_COLOURS for index in range(sprites.RAMP_COLOURS))
    return bytes(part for share in shares for part in mix(first, last, share))


def _draw_chevron(
    image: Image.Image, layout: Layout, cell: Cell, following: Cell, colour: Colour
) -> None:
    chevron = sprites.chevron(layout.pitch, direction(cell, following), *_CHEVRON)
    stamp(image, chevron, layout.between(cell, following), colour)


def _draw_arrowhead(
    image: Image.Image, layout: Layout, cell: Cell, step: Direction, colour: Colour
) -> None:
    reach, rounding = _ARROWHEAD
    centre, pitch = layout.centre(cell), layout.pitch
    stamp(image, sprites.arrowhead(pitch, step, reach, rounding + 2 * CASING), centre, WHITE)
    stamp(image, sprites.arrowhead(pitch, step, reach, rounding), centre, colour)
    # The casing of the head has cut across the neck.
    stamp(image, sprites.piece(pitch, ((-step[0], -step[1]),), _WIDTH, _FILLET), centre, colour)
