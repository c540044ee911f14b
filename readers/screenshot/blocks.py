"""How well some cells pass for holes that the game has drawn as blocks."""

from itertools import product

import numpy as np

from readers.screenshot import costs
from readers.screenshot.board import Board
from readers.screenshot.cells import Cells, count_pieces, mask_of
from readers.screenshot.colours import DISTINCT, VIVID, chroma, distance
from readers.screenshot.groups import Group
from readers.screenshot.marks import Mark
from readers.screenshot.signs import Sign

_MUTED = 125
"""The brightness up to which a modest colour is wood, brick or slate."""
_USUAL_SHARE = 0.45
"""The most of a board that is commonly blocks."""


def hole_cost(board: Board, group: Group) -> float:
    """Blocks are drab, and a game that leaves its holes empty has little need of them."""
    survey, mark = board.survey, group.marks[0]
    if mark.sign == Sign.CROSS:
        return costs.POSSIBLE * board.has_gaps
    is_gap = distance(mark.colour, survey.gap_colour) < DISTINCT / 2 and not mark.has_figure
    if is_gap or not survey.filled[mask_of(group.cells, board.plain)].any():
        return costs.FREE
    # Among colourful tiles a set of blocks may be colourful too, but a lone cell is a mark.
    is_muted = chroma(mark.colour) < 2 * VIVID and mark.colour[0] < _MUTED
    if len(group.cells) == 1:
        is_vivid = mark.is_colourful and not is_muted
    else:
        is_vivid = (
            chroma(mark.colour) > max(VIVID, chroma(board.colour)) + VIVID / 2 and not is_muted
        )
    is_dark = mark.colour[0] < board.colour[0] - DISTINCT and not is_vivid
    beside_gaps = costs.UNUSUAL if is_dark and count_pieces(group.cells) > 1 else costs.UNLIKELY
    return beside_gaps * board.has_gaps + costs.MARGIN * is_vivid


def blocks_cost(
    board: Board, blocks: list[Group], cells: Cells, marks: list[Mark], lines: list[Group]
) -> float:
    """What it costs to have `blocks` beside these open `cells`, `marks` and played `lines`."""
    cost = costs.FAR_FETCHED * sum(not _match(group, blocks[0]) for group in blocks)
    coloured = [g for g in blocks if not g.figure and g.marks[0].sign != Sign.CROSS]
    if not coloured:
        return cost
    faces = board.survey.faces
    colours = [group.marks[0].face for group in coloured]
    drawn_on = [mark.face for mark in marks if mark.has_figure]
    drawn_on += [np.median([faces[c] for c in line.cells], axis=0) for line in lines if line.links]
    if any(distance(*pair) < DISTINCT / 3 for pair in product(colours, drawn_on)):
        cost += costs.FAR_FETCHED

    count = sum(len(group.cells) for group in coloured)
    cost += 2 * costs.FAR_FETCHED * max(count / (count + len(cells)) - _USUAL_SHARE, 0)
    if count > 1 and colours[0][0] > board.colour[0]:
        cost += costs.POSSIBLE
    # Blocks lie scattered, whereas the tiles that a player has left tend to lie together.
    if lines and count_pieces(cells - lines[0].cells - {mark.cell for mark in marks}) > 1:
        cost += costs.UNUSUAL
    return cost


def _match(first: Group, second: Group) -> bool:
    """A game draws all its holes in one way."""
    one, other = first.marks[0], second.marks[0]
    is_crossed = one.sign == other.sign == Sign.CROSS
    return is_crossed or bool(distance(one.colour, other.colour) <= DISTINCT / 2)
