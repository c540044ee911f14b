"""Looking closely at the ends of a played line."""

from collections.abc import Sequence

import numpy as np

from readers.screenshot.cells import Cells, beside
from readers.screenshot.colours import ALIKE, DISTINCT, Array, Palette, distance, off_blend
from readers.screenshot.links import Link
from readers.screenshot.marks import Mark, describe
from readers.screenshot.signs import START_SIGNS, Sign
from readers.screenshot.survey import Survey
from readers.screenshot.window import PATCH_RADIUS, PATCH_X, PATCH_Y
from solvers.fill.grid import Cell

_MARKED_SHARE = 0.006
_MARK_RADIUS = 0.34
_WIDE = 0.5
_OFF_CENTRE = 0.22


def end_mark(survey: Survey, link: Link, end: Cell, plain: Array, *, is_fused: bool) -> Mark | None:
    """The mark on `end`, to which `link` leads: anything that the line's other cells lack."""
    (before,) = set(link.cells) - {end}
    down, right = before[0] - end[0], before[1] - end[1]
    along, across = PATCH_X * right + PATCH_Y * down, PATCH_X * down + PATCH_Y * right
    inside = survey.window.inside
    patch, previous = (survey.patches[cell].astype(np.float32) for cell in (end, before))
    # On a line of two cells the other is an end too, and no guide to what is usual.
    is_short = sum(before in other.cells for other in survey.links) < 2
    tint = survey.faces[end if is_short else before]

    # A wide line may cover enough of a tile to pass for its face.
    ordinary = [tint, plain, *([link.colour] if link.width > _WIDE * survey.window.tile else [])]
    is_retinted = distance(survey.faces[end], np.array(ordinary)).min() > DISTINCT
    foreign = (off_blend(patch, link.colour, tint) > DISTINCT) & (PATCH_RADIUS < _MARK_RADIUS)
    if not is_short:
        usual = previous[inside & (along > -0.2) & (PATCH_RADIUS > _MARK_RADIUS / 2)]
        foreign &= ~Palette(usual, DISTINCT / 2).holds(patch)
    # What spills over from next door lies to one side.
    has_own_colour = foreign.mean() > _MARKED_SHARE and (
        np.hypot(PATCH_X[foreign].mean(), PATCH_Y[foreign].mean()) < _OFF_CENTRE
    )

    reach = link.width / 2 + 0.03 + survey.window.pixel
    stroke = (abs(across) <= reach) & (along >= -reach) & (not is_fused)
    mark = describe(survey, end, plain, hidden=stroke)
    is_marked = has_own_colour or is_retinted or mark.sign in (*START_SIGNS, Sign.FLAG)
    return mark if is_marked or (not is_fused and _swells(survey, link, end, before)) else None


def _swells(survey: Survey, link: Link, end: Cell, before: Cell) -> bool:
    """Whether the line, on both sides, is wider at the middle of `end` than on its way there."""
    step = np.subtract(before, end)[::-1]
    way_in = 0.38 * survey.window.tile
    spans = np.arange(link.width / 2 + survey.window.pixel, 0.4 * survey.window.tile, 0.02)
    for side in step[::-1], -step[::-1]:
        offsets = np.array([0.04 * step, way_in * step])[:, None] + np.outer(spans, side)
        middle, entry = _colours_at(survey, end, offsets) if len(spans) else np.zeros((2, 1, 3))
        # A round tile has ended by then, and what shows there is the gap.
        differs = (distance(middle, entry) > DISTINCT) & (
            distance(middle, survey.faces[before]) > DISTINCT
        )
        if differs.sum() < 2:
            return False
    return True


def is_bridged(survey: Survey, colour: Array, cell: Cell, other: Cell) -> bool:
    """Whether the gap between two cells has this `colour` at its middle."""
    between = _colours_at(survey, cell, np.subtract(other, cell)[::-1] / 2)
    return bool(distance(between, colour) < min(DISTINCT, distance(between, survey.gap_colour) / 3))


def is_gap_covered(survey: Survey, cell: Cell, other: Cell) -> bool:
    between = _colours_at(survey, cell, np.subtract(other, cell)[::-1] / 2)
    # A hairline is blurred with the tiles on either side.
    is_hairline = 1 - survey.window.tile < 4 * survey.window.pixel
    tiles = (survey.faces[cell] + survey.faces[other]) / 2
    blurred = tiles if is_hairline else survey.gap_colour
    return bool(off_blend(between, survey.gap_colour, blurred) > DISTINCT)


def runs_into(survey: Survey, colour: Array, end: Cell, cell: Cell) -> bool:
    """Whether a line of this `colour` goes on from `end` as far as the edge of `cell`."""
    step = np.array([cell[1] - end[1], cell[0] - end[0]])
    before, between = _colours_at(survey, end, np.outer([0.36, 0.5], step))
    if is_bridged(survey, colour, end, cell):
        return True
    if distance(colour, survey.faces[end]) > DISTINCT:
        return bool(distance(before, colour) < DISTINCT)
    # Tiles of the line's own colour hide it, but for where it or the mark fills the gap.
    return bool(
        off_blend(between, colour, survey.faces[cell]) < distance(between, survey.gap_colour) / 2
    )


def has_tail(survey: Survey, links: Sequence[Link], end: Cell, sprites: Cells) -> bool:
    """Whether a thin stub of the body's colour pokes out of a free side of `end`."""
    joined = {cell for link in links if end in link.cells for cell in link.cells}
    across = np.linspace(-0.3, 0.3, 19)
    for row, column in beside(end) - joined - sprites:
        down, right = row - end[0], column - end[1]
        offsets = 0.5 * np.array([right, down]) + np.outer(across, [down, right])
        apart = distance(_colours_at(survey, end, offsets), survey.faces[end])
        flanks = min(apart[0], apart[-1])
        if flanks > 2 * ALIKE and apart.min() < 0.45 * flanks:
            return True
    return False


def _colours_at(survey: Survey, cell: Cell, offsets: Array) -> Array:
    window = survey.window
    return window.sample(window.scene.pixels, offsets, window.centres[cell]).astype(np.float32)
