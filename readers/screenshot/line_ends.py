"""Looking closely at the ends of a played line."""

from collections.abc import Sequence

import numpy as np

from readers.screenshot.cells import Cells, beside
from readers.screenshot.colours import ALIKE, DISTINCT, Array, distance, off_blend
from readers.screenshot.links import Link
from readers.screenshot.marks import Mark, describe
from readers.screenshot.signs import Sign
from readers.screenshot.survey import Survey
from readers.screenshot.window import PATCH_RADIUS, PATCH_X, PATCH_Y
from solvers.fill.grid import Cell

_MARKED_SHARE = 0.006
_MARK_RADIUS = 0.34
_OFF_CENTRE = 0.22


def end_mark(survey: Survey, link: Link, end: Cell, plain: Array, *, is_fused: bool) -> Mark | None:
    """The mark on `end`, to which `link` leads: anything that the line's other cells lack."""
    (before,) = set(link.cells) - {end}
    down, right = before[0] - end[0], before[1] - end[1]
    along, across = PATCH_X * right + PATCH_Y * down, PATCH_X * down + PATCH_Y * right
    reach = link.width / 2 + 0.03 + survey.window.pixel
    stroke = (abs(across) <= reach) & (along >= -reach)
    mark = describe(survey, end, plain, hidden=None if is_fused else stroke)

    patch = survey.patches[end].astype(np.float32)
    # On a line of two cells the other is an end too, and no guide to what is usual.
    is_short = sum(before in other.cells for other in survey.links) < 2
    tint = survey.faces[end if is_short else before]
    foreign = (off_blend(patch, link.colour, tint) > DISTINCT) & (PATCH_RADIUS < _MARK_RADIUS)
    # What spills over from next door lies to one side.
    has_own_colour = foreign.mean() > _MARKED_SHARE and (
        np.hypot(PATCH_X[foreign].mean(), PATCH_Y[foreign].mean()) < _OFF_CENTRE
    )
    abreast = (distance(patch, tint) > DISTINCT) & (abs(along) < 0.05) & survey.window.inside
    is_wider = (abreast & (across > reach)).any() and (abreast & (across < -reach)).any()
    is_marked = has_own_colour or (is_wider and not is_fused) or mark.sign == Sign.START_LETTER
    return mark if is_marked else None


def runs_into(survey: Survey, links: Sequence[Link], end: Cell, cell: Cell) -> bool:
    """Whether the line goes on from `end` as far as the edge of `cell`."""
    link = next((link for link in links if end in link.cells), links[0])
    step = np.array([cell[1] - end[1], cell[0] - end[0]])
    is_drawn_over = distance(link.colour, survey.faces[end]) > DISTINCT
    before, between = _colours_at(survey, end, np.outer([0.36, 0.5], step))
    if is_drawn_over:
        return bool(min(distance(before, link.colour), distance(between, link.colour)) < DISTINCT)
    own, others = link.colour, survey.faces[cell]
    return bool(off_blend(between, own, others) < distance(between, survey.gap_colour))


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
