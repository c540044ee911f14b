"""Telling the board from the headers, buttons and adverts around it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from readers.screenshot.cells import cells_of, grown, mask_of, pieces, rectangle, touching, united
from readers.screenshot.colours import ALIKE, DISTINCT, Array, distance
from readers.screenshot.survey import Survey
from readers.screenshot.window import PATCH_RADIUS, PATCH_X, PATCH_Y
from solvers.fill.grid import Cell

_FEWEST_WINDING = 5
_OFF_CENTRE = 0.13
_FREE_SPACE = 0.85
"""How far from its centre a sprite must have ended, in cells."""


@dataclass(frozen=True)
class Board:
    """Masks over the window, on the supposition that one look is that of the ordinary tile."""

    survey: Survey
    plain: Array
    """The cells with that look, whatever is drawn on them."""
    odd: Array
    """The other cells of the board that hold something."""
    strays: Array
    """Blank tiles that are left out, being apart from the board or cut by the picture's edge."""
    has_gaps: bool
    """Whether this game shows a hole by leaving the cell empty."""
    colour: Array
    """Of the ordinary tile."""

    @cached_property
    def cells(self) -> Array:
        cells: Array = self.plain | self.odd
        return cells


def find_board(survey: Survey, look: Array) -> Board | None:
    look = look & ~(survey.window.misplaced & ~rectangle(look & survey.window.seeds))
    tiles = survey.tiled & (look | ~survey.groundlike) & ~survey.window.misplaced
    sure = (look & ~survey.linked) | _lines(survey, look & ~survey.linked)
    tiles &= sure | ~(survey.linked | survey.merged)
    loose = survey.filled & survey.window.whole & touching(sure) & ~tiles & ~survey.linked
    sprites = mask_of((cell for cell in cells_of(loose) if _is_sprite(survey, cell)), look)
    parts = pieces(sure | tiles | sprites, corners=True)
    # Buttons may look like tiles, but they have icons.
    worth = (sure & grown(survey.window.core)) * np.where(survey.inked & ~survey.linked, 1, 4)
    weights = [worth[part].sum() for part in parts]
    if not any(weights):
        return None
    board = parts[np.argmax(weights)]
    # Blocks that do not look like tiles may be all that joins two parts of the board.
    for _ in range(2):
        bounds = rectangle(board & sure)
        board = board | (bounds & (tiles | survey.filled | survey.dotted | survey.linked))
        board = np.logical_or.reduce([board, *(part for part in parts if (part & board).any())])
    plain = look & board
    if not plain.any():
        return None
    colour = np.median(survey.faces[plain], axis=0)
    strays = _strays(survey, board, colour)
    has_gaps = (rectangle(board & (sure | survey.window.seeds)) & ~board).any()
    return Board(survey, plain, board & ~look, strays, bool(has_gaps), colour)


def _lines(survey: Survey, plain: Array) -> Array:
    """The linked cells, but for bars and long buttons that happen to lie on the lattice."""
    colours = {cell: link.colour for link in survey.links for cell in link.cells}
    bounds = rectangle(plain & survey.window.seeds)
    lines, longest = np.zeros_like(plain), None
    for cells in sorted(united(frozenset(link.cells) for link in survey.links), key=len)[::-1]:
        line = mask_of(cells, plain)
        is_clean = survey.merged[line].mean() < 0.3
        is_tiled = survey.tiled[line].mean() > 0.7
        is_winding = min(np.ptp(np.argwhere(line), axis=0)) > 0 and len(cells) >= _FEWEST_WINDING
        is_akin = longest is None or distance(colours[min(cells)], longest) < DISTINCT
        is_likely = sum((is_clean, is_tiled, is_winding)) >= 2 and (is_akin or is_winding)
        if is_likely or (line & bounds).sum() > 1:
            lines |= line
            longest = colours[min(cells)] if longest is None else longest
    return lines


def _is_sprite(survey: Survey, cell: Cell) -> bool:
    """Whether the thing at `cell` is centred there, as it would not be if it were furniture."""
    body = survey.salient[cell]
    if body[PATCH_RADIUS < 0.3].mean() < 0.4:
        return False
    if max(abs(PATCH_X[body].mean()), abs(PATCH_Y[body].mean())) > _OFF_CENTRE:
        return False
    window = survey.window
    around = _FREE_SPACE * np.array([[1, 0], [-1, 0], [0, 1], [0, -1]])
    colours = window.sample(window.scene.pixels, around, window.centres[cell])
    own = np.median(survey.patches[cell][body], axis=0)
    return not survey.merged[cell] and (distance(colours, own) < 2 * ALIKE).sum() < 2


def _strays(survey: Survey, board: Array, colour: Array) -> Array:
    blank = (distance(survey.faces, colour) <= ALIKE) & ~survey.inked & ~board
    apart = survey.window.seeds & survey.tiled & grown(rectangle(board), 2)
    strays: Array = blank & (apart | (survey.cut & touching(board)))
    unexplained = touching(board) & ~board & survey.linked & survey.tiled
    return strays | unexplained if unexplained.sum() > 2 else strays
