"""What each group of unusual cells might mean, and what each meaning costs."""

from enum import Enum, auto

import numpy as np

from readers.screenshot import costs
from readers.screenshot.blocks import hole_cost
from readers.screenshot.board import Board
from readers.screenshot.cells import count_pieces, grown, mask_of, rectangle, union
from readers.screenshot.colours import VIVID, Array, chroma, distance
from readers.screenshot.groups import Group
from readers.screenshot.ink import ASKEW, Figure
from readers.screenshot.signs import Sign
from readers.screenshot.survey import Survey

_SPECK = 0.012
"""The area, in cells, of a figure that might be only dirt or compression."""
_WISP = 0.03
_CENTRED = 0.12
_FAINT = 20
"""A contrast that shading may account for."""
_OUTSIDE_BY_COMPANY = costs.UNLIKELY, costs.UNUSUAL + costs.SLIGHT, costs.SLIGHT


class Role(Enum):
    TILE = auto()
    HOLE = auto()
    MARK = auto()
    PLAYED = auto()
    OUTSIDE = auto()
    """A button, or anything else that is not part of the board."""


Options = dict[Role, float]


def role_options(board: Board, groups: list[Group]) -> list[Options]:
    """For each of the `groups`, the roles open to it."""
    survey = board.survey
    # The odd cell or two may be buttons; all the rest are surely of the board.
    few = mask_of(union(group.cells for group in groups if len(group.cells) < 3), board.plain)
    firm = board.cells & ~few & (survey.tiled | survey.linked & ~survey.merged)
    return [_with_outside(survey, group, firm, _on_board(board, group)) for group in groups]


def is_smudge(group: Group) -> bool:
    """Whether `group` is ink that is neither a sign nor in the middle of its tile."""
    figure, sign = group.figure, group.marks[0].sign
    return bool(figure and figure.area >= _SPECK and figure.offset > ASKEW and not sign)


def _on_board(board: Board, group: Group) -> Options:
    if group.links:
        return _for_line(board, group)
    if group.figure and len(group.cells) == 1:
        return _for_figure(board, group, group.figure)
    if group.figure:
        return _for_figures(board, group, group.figure)
    return _for_colour(board, group)


def _for_line(board: Board, group: Group) -> Options:
    # A sprite may hide one link, and compression a few.
    lost = group.lost_links
    is_whole = lost is not None and lost <= 1
    is_nearly = lost is not None and lost <= len(group.cells) / 4
    played = costs.FREE if is_whole else costs.UNUSUAL if is_nearly else costs.UNLIKELY
    if not group.is_fused:
        return {Role.PLAYED: played}
    # A row of blocks looks much like a body, but a body has colour, or a head.
    is_lifeless = group.marks[0].is_drab and not group.end_marks
    return {
        Role.PLAYED: played + costs.UNLIKELY * is_lifeless,
        Role.HOLE: hole_cost(board, group) + costs.POSSIBLE * (is_whole and not is_lifeless),
    }


def _is_speck(group: Group, figure: Figure) -> bool:
    return figure.area < _SPECK and figure.offset > _CENTRED and not group.marks[0].sign


def _for_figure(board: Board, group: Group, figure: Figure) -> Options:
    mark = group.marks[0]
    if _is_speck(group, figure) or (figure.area < _WISP and not mark.has_figure):
        return {Role.TILE: costs.FREE, Role.MARK: costs.POSSIBLE}
    if figure.is_scribble:
        return {Role.MARK: costs.FREE, Role.TILE: costs.SLIGHT}
    if is_smudge(group):
        return {Role.MARK: costs.POSSIBLE, Role.TILE: costs.POSSIBLE}
    options = {Role.MARK: costs.FREE, Role.TILE: costs.HOPELESS}
    if not figure.is_whole:
        options[Role.TILE] = costs.POSSIBLE
    if chroma(mark.colour) < VIVID and not board.has_gaps:
        if mark.sign == Sign.CROSS:
            return {Role.HOLE: costs.FREE, Role.MARK: costs.MARGIN}
        if not mark.sign:
            options[Role.HOLE] = costs.UNUSUAL
    return options


def _for_figures(board: Board, group: Group, figure: Figure) -> Options:
    """The same figure again and again is an obstacle, an ornament or a footprint."""
    mark = group.marks[0]
    if _is_speck(group, figure):
        return {Role.TILE: costs.FREE}
    hole = costs.UNLIKELY * board.has_gaps + costs.POSSIBLE * (chroma(mark.colour) > VIVID)
    if mark.sign == Sign.CROSS:
        return {Role.HOLE: hole / 2, Role.PLAYED: costs.UNLIKELY}
    tile = costs.UNLIKELY if figure.is_whole and not is_smudge(group) else costs.POSSIBLE
    options = {Role.HOLE: hole, Role.TILE: tile, Role.PLAYED: costs.UNUSUAL}
    return options | {Role.MARK: costs.FREE} if len(group.cells) == 2 else options


def _for_colour(board: Board, group: Group) -> Options:
    mark, count = group.marks[0], len(group.cells)
    is_tile = board.survey.tiled[mask_of(group.cells, board.plain)].mean() > 0.5
    # Outlined tiles take their colour from a ground that may vary.
    is_hollow = board.survey.groundlike[board.plain].mean() > 0.5
    is_faint = bool(distance(mark.colour, board.colour) < _FAINT * (2 if is_hollow else 1))
    hole = hole_cost(board, group)
    options = {Role.HOLE: hole if is_tile else min(hole, costs.UNUSUAL)}
    if is_tile:
        options[Role.TILE] = costs.POSSIBLE if is_faint else costs.FAR_FETCHED + costs.MARGIN
    if count == 1 and not board.survey.filled[mark.cell] and mark.has_figure:
        # A dot on bare ground is an ornament, unless the board has no other start.
        return {Role.HOLE: costs.FREE, Role.MARK: costs.MARGIN + costs.SLIGHT}
    if count == 1:
        drab = costs.POSSIBLE if board.has_gaps else costs.MARGIN + costs.SLIGHT
        options[Role.MARK] = drab * mark.is_drab + costs.UNUSUAL * is_faint
        options[Role.HOLE] += costs.POSSIBLE * (not mark.is_drab)
        options[Role.HOLE] += costs.FAR_FETCHED * (mark.sign not in (None, Sign.CROSS))
        return options
    if count == 2:
        drab = costs.UNUSUAL if mark.is_drab else costs.POSSIBLE
        options[Role.MARK] = drab + costs.UNUSUAL * is_faint
    if count_pieces(group.cells) <= 2:
        options[Role.PLAYED] = costs.POSSIBLE * mark.is_drab + costs.UNUSUAL * (not is_tile)
    return options


def _with_outside(survey: Survey, group: Group, firm: Array, options: Options) -> Options:
    """`options`, and being no part of the board, for a group beyond all the `firm` cells."""
    cells = mask_of(group.cells, firm)
    others = firm & ~cells
    if not others.any() or not _is_beyond(cells, others):
        return options
    is_lettered = group.marks[0].sign in (Sign.START_LETTER, Sign.END_LETTER)
    company = min(_company(survey, cells, others), 2)
    if survey.tiled[cells].all():
        is_like_button = survey.inked[cells].all() and not (is_lettered or group.links)
        return options | {Role.OUTSIDE: _OUTSIDE_BY_COMPANY[company]} if is_like_button else options
    if len(group.cells) == 1 and not company:
        return options | {Role.OUTSIDE: costs.UNUSUAL + costs.SLIGHT}
    raised = {role: cost + costs.UNUSUAL for role, cost in options.items() if role != Role.HOLE}
    return raised | {Role.OUTSIDE: costs.FREE}


def _is_beyond(cells: Array, others: Array) -> bool:
    """Whether `cells` have rows or columns to themselves, on one side of the `others`."""
    own, rest = np.argwhere(cells), np.argwhere(others)
    return bool((own.min(0) > rest.max(0)).any() or (own.max(0) < rest.min(0)).any())


def _company(survey: Survey, cells: Array, others: Array) -> int:
    """How many icons share those rows or columns. Buttons seldom come alone."""
    own, rest = rectangle(cells), rectangle(others)
    rows, columns = (
        (own.sum(axis, keepdims=True) > 0) & (rest.sum(axis, keepdims=True) == 0) for axis in (1, 0)
    )
    icons = survey.filled & survey.inked & survey.window.whole & ~cells
    return int(((rows | columns) & grown(rest, 2) & icons).sum())
