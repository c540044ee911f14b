"""What each group of unusual cells might mean, and what each meaning costs."""

from enum import Enum, auto

import numpy as np

from readers.screenshot import costs
from readers.screenshot.board import Board
from readers.screenshot.cells import grown, mask_of, pieces, rectangle
from readers.screenshot.colours import DISTINCT, VIVID, Array, chroma, distance
from readers.screenshot.groups import Group
from readers.screenshot.ink import ASKEW
from readers.screenshot.marks import Mark
from readers.screenshot.signs import Sign
from readers.screenshot.survey import Survey
from readers.screenshot.trail import is_one_line

_SPECK = 0.012
"""The area, in cells, of a figure that might be only dirt or compression."""


_CENTRED = 0.12


class Role(Enum):
    TILE = auto()
    HOLE = auto()
    MARK = auto()
    PLAYED = auto()
    OUTSIDE = auto()
    """A button, or anything else that is not part of the board."""


Options = dict[Role, float]


def role_options(board: Board, group: Group, mark: Mark, firm: Array) -> Options:
    """The roles open to `group`. `mark` describes one of its cells; the `firm` are no buttons."""
    plain = board.colour
    cells = mask_of(group.cells, board.plain)
    if group.links:
        options = _for_line(board, group, _hole_cost(board, mark, plain))
    elif group.figure:
        options = _for_figures(board, group, mark)
    else:
        options = _for_colour(board, cells, mark, plain)
    others = firm & ~cells
    is_lettered = mark.sign in (Sign.START_LETTER, Sign.END_LETTER)
    is_sure = board.survey.tiled[cells].all() and (is_lettered or group.links)
    if others.any() and _is_beyond(cells, others) and not is_sure:
        options = _with_outside(board.survey, cells, others, options)
    return options


def is_smudge(group: Group, mark: Mark) -> bool:
    """Whether `group` is ink that is neither a sign nor in the middle of its tile."""
    figure = group.figure
    return bool(figure and figure.area >= _SPECK and figure.offset > ASKEW and not mark.sign)


def _hole_cost(board: Board, mark: Mark, plain: Array) -> float:
    """Blocks are drab, and a game that leaves holes empty has no need of them."""
    if distance(mark.colour, board.survey.gap_colour) < DISTINCT / 2 and not mark.has_figure:
        return costs.FREE
    if mark.sign == Sign.CROSS:
        return costs.POSSIBLE * board.has_gaps
    is_vivid = chroma(mark.colour) > max(VIVID, chroma(plain)) + VIVID / 2
    return costs.UNLIKELY * board.has_gaps + costs.MARGIN * is_vivid


def _for_line(board: Board, group: Group, hole_cost: float) -> Options:
    played = costs.FREE if is_one_line(group) else costs.UNLIKELY
    if not group.is_fused:
        return {Role.PLAYED: played}
    return {Role.PLAYED: played, Role.HOLE: hole_cost + costs.POSSIBLE * is_one_line(group)}


def _for_figures(board: Board, group: Group, mark: Mark) -> Options:
    assert group.figure
    count = len(group.cells)
    if group.figure.area < _SPECK and group.figure.offset > _CENTRED and not mark.sign:
        return {Role.TILE: costs.FREE} | ({Role.MARK: costs.POSSIBLE} if count == 1 else {})
    if group.figure.is_scribble and count == 1:
        # It marks the start only if the game shows none.
        return {Role.TILE: costs.FREE, Role.MARK: costs.UNUSUAL}
    if not group.figure.is_whole:
        options = {Role.MARK: costs.FREE, Role.TILE: costs.POSSIBLE}
    elif is_smudge(group, mark):
        options = {Role.MARK: costs.POSSIBLE, Role.TILE: costs.POSSIBLE}
    else:
        options = {Role.MARK: costs.FREE, Role.TILE: costs.HOPELESS}
    is_drab = chroma(mark.colour) < VIVID
    if count == 1:
        if is_drab and mark.sign == Sign.CROSS and not board.has_gaps:
            return {Role.HOLE: costs.FREE, Role.MARK: costs.MARGIN}
        if is_drab and not mark.sign and not board.has_gaps:
            options[Role.HOLE] = costs.UNUSUAL
        return options
    # The same figure again and again is an obstacle, an ornament or a footprint.
    options[Role.HOLE] = costs.UNLIKELY * board.has_gaps + costs.POSSIBLE * (not is_drab)
    if mark.sign == Sign.CROSS:
        return {Role.HOLE: options[Role.HOLE] / 2, Role.PLAYED: costs.UNLIKELY}
    options[Role.TILE] = min(options[Role.TILE], costs.UNLIKELY)
    options[Role.PLAYED] = costs.UNUSUAL
    if count > 2:
        del options[Role.MARK]
    return options


def _for_colour(board: Board, cells: Array, mark: Mark, plain: Array) -> Options:
    survey = board.survey
    is_tile = survey.tiled[cells].mean() > 0.5
    contrast = float(distance(mark.colour, plain))
    hole = _hole_cost(board, mark, plain)
    is_drab = chroma(mark.colour) < VIVID and (not mark.has_figure or mark.sign == Sign.CROSS)
    options = {Role.HOLE: hole if is_tile else min(hole, costs.UNUSUAL)}
    if is_tile:
        options[Role.TILE] = costs.POSSIBLE if contrast < DISTINCT / 2 else costs.FAR_FETCHED + 1
    if cells.sum() == 1:
        drabness = costs.POSSIBLE if board.has_gaps else costs.MARGIN + costs.POSSIBLE / 2
        options[Role.MARK] = drabness * is_drab + costs.UNUSUAL * (contrast < DISTINCT / 2)
        options[Role.HOLE] += costs.POSSIBLE * (not is_drab)
        options[Role.HOLE] += costs.FAR_FETCHED * (mark.sign not in (None, Sign.CROSS))
        return options
    if cells.sum() == 2:
        options[Role.MARK] = costs.UNUSUAL if is_drab else costs.POSSIBLE
    if is_tile and len(pieces(cells)) <= 2:
        options[Role.PLAYED] = costs.POSSIBLE * is_drab
    return options


def _is_beyond(cells: Array, others: Array) -> bool:
    """Whether `cells` have rows or columns to themselves, on one side of the `others`."""
    own, rest = np.argwhere(cells), np.argwhere(others)
    return bool((own.min(0) > rest.max(0)).any() or (own.max(0) < rest.min(0)).any())


def _with_outside(survey: Survey, cells: Array, others: Array, options: Options) -> Options:
    """The options of cells that lie beyond all the others. Buttons seldom come alone."""
    own, rest = rectangle(cells), rectangle(others)
    rows, columns = (
        (own.sum(axis, keepdims=True) > 0) & (rest.sum(axis, keepdims=True) == 0) for axis in (1, 0)
    )
    company = (
        (rows | columns)
        & grown(rest, 2)
        & survey.filled
        & survey.inked
        & survey.window.whole
        & ~cells
    ).sum()
    is_tiled = survey.tiled[cells].all()
    if is_tiled:
        by_company = costs.UNLIKELY, costs.UNUSUAL + costs.POSSIBLE / 2, costs.POSSIBLE / 2
        return options | {Role.OUTSIDE: by_company[min(company, 2)]}
    if cells.sum() == 1 and not company:
        return options | {Role.OUTSIDE: costs.UNUSUAL + costs.POSSIBLE / 2}
    raised = {role: cost + costs.UNUSUAL for role, cost in options.items() if role != Role.HOLE}
    return raised | {Role.OUTSIDE: costs.FREE}
