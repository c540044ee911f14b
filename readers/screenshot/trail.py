"""A played line: where it ends, and which end is the start."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from readers.screenshot import costs
from readers.screenshot.cells import Cells, beside, mask_of, pieces
from readers.screenshot.colours import ALIKE, DISTINCT, Array, distance, off_blend
from readers.screenshot.groups import Group
from readers.screenshot.links import Link
from readers.screenshot.marks import Mark, describe
from readers.screenshot.signs import Sign
from readers.screenshot.survey import Survey
from readers.screenshot.window import PATCH_RADIUS, PATCH_X, PATCH_Y
from solvers.fill.grid import Cell

_SIGN_EVIDENCE = {Sign.START_LETTER: 6.0, Sign.PLAY: 9.0, Sign.END_LETTER: -6.0, Sign.FLAG: -6.0}
_MOST_ENDS = 12
_MARKED_SHARE = 0.006
_MARK_RADIUS = 0.34
_OFF_CENTRE = 0.22
_PATCH_POINTS = PATCH_X + 1j * PATCH_Y


def ends_of(group: Group) -> Cells:
    """The cells of `group` at which a line through it could stop."""
    if group.links:
        degrees = Counter(cell for link in group.links for cell in link.cells)
        return frozenset(cell for cell in group.cells if degrees[cell] < 2)
    return frozenset(cell for cell in group.cells if len(beside(cell) & group.cells) < 2)


def is_one_line(group: Group) -> bool:
    """Whether the links join the cells into one line, but for a link lost under a sprite."""
    degrees = Counter(cell for link in group.links for cell in link.cells)
    rows, columns = np.max(list(group.cells), axis=0) + 1
    return (
        max(degrees.values()) <= 2
        and len(group.cells) - 2 <= len(group.links) < len(group.cells)
        and len(pieces(mask_of(group.cells, np.empty((rows, columns))))) == 1
    )


def end_marks(survey: Survey, group: Group, plain: Array) -> dict[Cell, Mark]:
    """The marks on the line's own ends: whatever its other cells do not have."""
    marks, ends = {}, ends_of(group)
    for link in group.links:
        for cell, other in link.cells, link.cells[::-1]:
            if cell in ends and len(ends) <= _MOST_ENDS:
                hidden = None if group.is_fused else _stroke(cell, other, link.width / 2 + 0.06)
                mark = describe(survey, cell, plain, hidden)
                if mark.sign == Sign.START_LETTER or _is_marked(survey, group, link, cell):
                    marks[cell] = mark
    return marks


def _axes(cell: Cell, other: Cell) -> tuple[Array, Array]:
    """How far each sample of `cell` lies towards `other`, and how far to the side."""
    down, right = other[0] - cell[0], other[1] - cell[1]
    return PATCH_X * right + PATCH_Y * down, PATCH_X * down + PATCH_Y * right


def _stroke(cell: Cell, other: Cell, half: float) -> Array:
    """The samples of `cell` that a line from `other` to its centre covers."""
    along, across = _axes(cell, other)
    covered: Array = (abs(across) <= half) & (along >= -half)
    return covered


def _is_marked(survey: Survey, group: Group, link: Link, cell: Cell) -> bool:
    """Whether `cell` has a colour that the line has not, or is wider than it, or is tinted."""
    patch = survey.patches[cell].astype(np.float32)
    middle = sorted(group.cells - ends_of(group), key=lambda other: other not in link.cells)
    tint = survey.faces[middle[0] if middle else cell]
    foreign = (off_blend(patch, link.colour, tint) > DISTINCT) & (PATCH_RADIUS < _MARK_RADIUS)
    # What spills over from next door lies to one side.
    if foreign.mean() > _MARKED_SHARE and abs(_PATCH_POINTS[foreign].mean()) < _OFF_CENTRE:
        return True
    if group.is_fused:
        return False
    (other,) = set(link.cells) - {cell}
    along, across = _axes(cell, other)
    clear = link.width / 2 + 0.03 + survey.window.pixel
    unlike = (distance(patch, tint) > DISTINCT) & (abs(along) < 0.05) & survey.window.inside
    return bool((unlike & (across > clear)).any() and (unlike & (across < -clear)).any())


def start_evidence(
    survey: Survey, group: Group, own: dict[Cell, Mark], others: Sequence[Mark]
) -> dict[Cell, float]:
    """For each cell that the line may start from, how strongly the picture says that it does."""
    ends = ends_of(group)
    reach = ends.difference(own) if group.links else group.cells
    joined = {mark.cell: mark for mark in others if beside(mark.cell) & reach}
    marks = own | joined
    sprites = {cell for cell, mark in marks.items() if mark.is_sprite}
    evidence = dict.fromkeys(ends, 0.0)
    for cell, mark in marks.items():
        if mark.sign in _SIGN_EVIDENCE:
            evidence[cell] = _SIGN_EVIDENCE[mark.sign]
        elif mark.is_sprite:
            # A creature may wait at the start, or lead the line as its head.
            waiting = costs.POSSIBLE if group.links and len(marks) == 1 else costs.UNLIKELY
            evidence[cell] = -costs.POSSIBLE / 2 if group.is_fused else waiting
        elif group.is_fused and not mark.has_figure and _is_faded(survey, group, cell):
            evidence[cell] = costs.FREE
        else:
            evidence[cell] = costs.UNLIKELY
    for end in ends - own.keys():
        if group.is_fused and _has_tail(survey, group, end, sprites):
            evidence[end] += costs.FAR_FETCHED
        elif len(ends) > 1 and beside(end) & joined.keys() and len(_touching(ends, joined)) == 1:
            # The line goes on into the mark, so this is no end.
            evidence[end] -= costs.UNLIKELY
    return evidence


def _is_faded(survey: Survey, group: Group, cell: Cell) -> bool:
    """Whether `cell` is nearly the body's colour, as it is while the head moves into it."""
    return bool(distance(survey.faces[cell], group.links[0].colour) < 1.5 * DISTINCT)


def _touching(ends: Cells, marks: dict[Cell, Mark]) -> Cells:
    return frozenset(end for end in ends if beside(end) & marks.keys())


def _has_tail(survey: Survey, group: Group, end: Cell, sprites: set[Cell]) -> bool:
    """Whether a thin stub of the body's colour pokes out of a free side of `end`."""
    joined = {cell for link in group.links if end in link.cells for cell in link.cells}
    across = np.linspace(-0.3, 0.3, 19)
    for row, column in beside(end) - joined - sprites:
        down, right = row - end[0], column - end[1]
        offsets = 0.5 * np.array([right, down]) + across[:, None] * np.array([down, right])
        colours = survey.window.sample(
            survey.window.scene.pixels, offsets, survey.window.centres[end]
        )
        apart = distance(colours, survey.faces[end])
        flanks = min(apart[0], apart[-1])
        if flanks > 2 * ALIKE and apart.min() < 0.45 * flanks:
            return True
    return False
