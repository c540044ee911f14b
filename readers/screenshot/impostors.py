"""Things that have tiles on a lattice, and yet are not this puzzle."""

import numpy as np

from readers.screenshot import costs
from readers.screenshot.board import Board
from readers.screenshot.cells import Cells, cells_of, grown, mask_of, rectangle
from readers.screenshot.colours import ALIKE, DISTINCT, distance
from readers.screenshot.lattice import same_size
from readers.screenshot.level import Guess, span
from readers.screenshot.signs import read_digit
from readers.screenshot.survey import Survey

_FEWEST_NUMBERS = 3
_MOST_EXAMINED = 10
_SMALL = 12
"""The cells below which a board could be a chance arrangement of icons or avatars."""
_OFF_CENTRE = 0.2
_SPARSE = 0.6
_THUMBNAIL = 0.4
_NEARBY = 2
_MOST_BUTTONS = 4


def is_numbered(board: Board) -> bool:
    """Whether cells bear numbers, other than the steps of a played line."""
    survey = board.survey
    inked = sorted(cells_of(board.cells & survey.inked & ~survey.linked))[:_MOST_EXAMINED]
    if len(inked) < _FEWEST_NUMBERS:
        return False
    digits = [
        digit for cell in inked if (digit := read_digit(survey.window, cell, survey.faces[cell]))
    ]
    return len(digits) >= _FEWEST_NUMBERS and len(set(digits)) >= _FEWEST_NUMBERS


def is_chance(survey: Survey, guess: Guess) -> bool:
    """Whether a small board lacks what a real one has: a clear reading, and pride of place."""
    window = survey.window
    bounds = rectangle(mask_of(guess.cells | guess.blocks, survey.tiled))
    off_centre = abs(window.centres[bounds].mean(0) / window.scene.size - 0.5) > _OFF_CENTRE
    length = max(span(guess.cells | guess.blocks)[1]) / window.pixel
    # Adverts for other games show little boards.
    if length < _THUMBNAIL * window.scene.size.min() and off_centre.any():
        return True
    if len(guess.cells | guess.blocks) >= _SMALL:
        return False
    around = grown(bounds) & ~bounds & window.whole
    is_crowded = around.any() and survey.filled[around].mean() > 0.5
    is_sparse = window.tile < _SPARSE
    return bool(is_crowded or off_centre[0] or is_sparse or guess.cost >= costs.FAR_FETCHED)


def is_fragment(board: Board, guess: Guess) -> bool:
    """Whether many ordinary tiles lie nearby but off the lattice, as they do on a tilted board."""
    window = board.survey.window
    squares = window.scene.squares
    squares = squares[same_size(squares[:, 2:4].mean(1), window.tile / window.pixel)]
    places = window.lattice.places(squares[:, :2])[0][:, ::-1]
    x, y = squares[:, :2].astype(int).T
    is_blank = distance(window.scene.pixels[y, x], board.colour) <= ALIKE
    corner, size = span(guess.cells | guess.blocks)
    is_near = (
        (places >= np.subtract(corner, _NEARBY)) & (places < np.add(corner, size) + _NEARBY)
    ).all(1)
    missed = {(row, column) for row, column in places[is_blank & is_near].tolist()} - guess.cells
    is_hollow = board.survey.groundlike[board.plain].mean() > 0.5
    return not is_hollow and len(missed) > max(_MOST_BUTTONS, len(guess.cells) / 4)


def walled_cells(board: Board, guess: Guess) -> Cells:
    """A cell from each pair of ordinary tiles that has a bar between them."""
    survey, window = board.survey, board.survey.window
    ordinary = mask_of(guess.cells, board.plain)
    # A sprite or a halo reaches into the gaps around it.
    marks = mask_of(filter(None, (guess.start, guess.end)), board.plain)
    ordinary &= board.plain & ~survey.linked & ~marks
    walled = set()
    # Wide enough to hold all of a hairline, wherever between two pixels it falls.
    across = 0.5 + max(0.06, 3 * window.pixel) * np.linspace(-1, 1, 13)
    gap = np.stack(np.meshgrid(across, np.linspace(-0.33, 0.33, 7)), -1)
    for axis, band in (1, gap), (0, gap[..., ::-1]):
        places = np.argwhere(np.delete(ordinary, 0, axis) & np.delete(ordinary, -1, axis))
        if len(places) < 2 * _NEARBY:
            continue
        strips = window.sample(window.scene.pixels, band, window.centres[tuple(places.T)]).mean(2)
        colours = np.median(strips, axis=1)
        departures = distance(colours, np.median(colours, axis=0))
        is_even = distance(strips, colours[:, None]).max(1) < DISTINCT / 2
        for index in np.flatnonzero(is_even & (departures > DISTINCT)):
            # The ground may shade from one side of the board to the other, or be a picture.
            nearby = colours[abs(places - places[index]).max(1) <= _NEARBY]
            usual = np.median(nearby, axis=0)
            if distance(colours[index], usual) > DISTINCT + 4 * np.median(distance(nearby, usual)):
                walled.add((int(places[index, 0]), int(places[index, 1])))
    return frozenset(walled)
