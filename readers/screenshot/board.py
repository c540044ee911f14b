"""Telling the board from the headers, buttons and adverts around it."""

from dataclasses import dataclass

import cv2
import numpy as np

from readers.screenshot.cells import grown, pieces, rectangle
from readers.screenshot.colours import Array
from readers.screenshot.survey import Survey


@dataclass(frozen=True)
class Board:
    """Masks over the window, on the supposition that one look is that of the ordinary tile."""

    survey: Survey
    plain: Array
    """The cells with that look, whatever is drawn on them."""
    odd: Array
    """The other cells of the board that hold something."""
    detached: Array
    """Plain tiles that one empty row or column parts from the board."""
    bounds: Array
    """The rectangle that the plain tiles and the played line span."""

    @property
    def has_gaps(self) -> bool:
        """Whether this game shows a hole by leaving the cell empty."""
        return bool((self.bounds & ~self.plain & ~self.odd).any())


def find_board(survey: Survey, look: Array) -> Board | None:
    core = survey.window.core
    sure = look | survey.linked
    if not (look & core).any():
        return None
    present = sure | (survey.tiled & ~survey.groundlike) | survey.filled
    present &= ~_clutter(survey, present & ~sure, rectangle(sure & core))
    parts = pieces(present, corners=True)
    board = max(parts, key=lambda part: (part & look & core).sum())
    bounds = rectangle(board & sure)
    board = board | (present & bounds)
    # Buttons may chain away from the board, but a start lies beside a tile, a line or a block.
    board &= grown(sure & board) | survey.tiled | bounds
    near = grown(bounds, 2) & ~board & look
    detached = np.zeros_like(look)
    for part in parts:
        if (part & near).any():
            detached |= part & look & ~board
    return Board(survey, look & board, board & ~look, detached, bounds)


def _clutter(survey: Survey, others: Array, bounds: Array) -> Array:
    """Things outside `bounds` that sprawl over several cells with no regard for the lattice."""
    loose = others & ~survey.tiled & ~bounds
    company = cv2.boxFilter(loose.astype(np.uint8), -1, (3, 3), normalize=False, borderType=0)
    clutter: Array = (loose & (company > 2)) | (others & survey.merged & ~bounds)
    for body in pieces(others & survey.merged):
        if (body & bounds).sum() > 1:
            clutter &= ~body
    return clutter
