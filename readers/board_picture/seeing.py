"""What the seeing net finds on a straightened board: the ends and the middle lines of jumps.

A point is x + y × 1j on the net's maps, which have about nine points to a square.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from readers.board_picture import nets
from readers.board_picture.nets import DIRECTIONS, SKIN, STRIDE
from readers.screenshot.lattice import Lattice
from readers.screenshot.nets import probability
from readers.screenshot.pixels import Floats, Pixels, Pyramid, moved

Points = NDArray[np.complexfloating]

_MARGIN = 0.3
"""The least that is shown around the squares, in squares."""
_MULTIPLE = 16
_FAINTEST_END = 0.025
_MOST_ENDS = 56


@dataclass(frozen=True)
class View:
    """A board, straightened."""

    pixels: Pixels
    corner: complex
    """The place of the first pixel's middle."""
    pitch: float

    def points_of(self, places: Points) -> Points:
        return ((places - self.corner) * self.pitch + (0.5 + 0.5j)) / STRIDE - (0.5 + 0.5j)

    def places_of(self, points: Points) -> Points:
        return ((points + (0.5 + 0.5j)) * STRIDE - (0.5 + 0.5j)) / self.pitch + self.corner


@dataclass(frozen=True)
class Sight:
    view: View
    odds: Floats
    """Log-odds, in the net's channels."""
    skin: Floats


@dataclass(frozen=True)
class Traces:
    """What is seen of the ladders, or of the snakes."""

    is_ladder: bool
    lines: Floats
    """For each direction, the chance of a middle line at each point."""
    other_lines: Floats
    """The chance of one of the other kind, in any direction."""
    heat: Floats
    """The chance of an end at each point."""
    ends: Points
    """The likeliest heads first, so that of any two the earlier is the head."""
    heads: Floats
    tails: Floats
    """For each end, the chance that it is one. A ladder's ends count as tails."""


def view_of(pyramid: Pyramid, lattice: Lattice, zoom: float = 1) -> View:
    # A small board has finer drawings in each square, so its squares are shown larger.
    pitch = zoom * 36 * max(1, 10 / max(lattice.rows, lattice.columns)) ** 0.5
    squares = np.array([lattice.columns, lattice.rows])
    size = np.ceil((squares + 2 * _MARGIN) * pitch / _MULTIPLE).astype(int) * _MULTIPLE
    left, top = (squares - 1) / 2 - (size - 1) / 2 / pitch
    pixels, _ = pyramid.cut(moved(lattice.to_pixels, left, top, 1 / pitch), *size.tolist())
    return View(pixels, complex(left, top), pitch)


def look_at(view: View, *, is_mirrored: bool = False) -> Sight:
    way = -1 if is_mirrored else 1
    output = nets.run("seeing", nets.planes_of(view.pixels)[None, ..., ::way])[0, ..., ::way]
    return Sight(view, output[nets.MIRRORED if is_mirrored else np.s_[: SKIN.start]], output[SKIN])


def traces_in(sight: Sight) -> tuple[Traces, Traces]:
    """The ladders' and the snakes'."""
    chances = probability(sight.odds)
    ladders, snakes = chances[nets.LADDER_LINE], chances[nets.SNAKE_LINE]
    ladder_ends, heads, tails = chances[[nets.LADDER_END, nets.HEAD, nets.TAIL]]
    return (
        _traces(True, ladders, snakes, np.zeros_like(heads), ladder_ends),
        _traces(False, snakes, ladders, heads, tails),
    )


def _traces(is_ladder: bool, lines: Floats, others: Floats, heads: Floats, tails: Floats) -> Traces:
    heat = heads + tails
    # A thin tail that touches another snake's head makes no peak of its own in the sum.
    is_peak = _peaks(heat)
    is_peak |= _peaks(tails) & (cv2.dilate(is_peak.astype(np.uint8), np.ones((5, 5))) == 0)
    rows, columns = is_peak.nonzero()
    ends = (columns + 1j * rows)[np.argsort(-heat[rows, columns])[:_MOST_ENDS]]
    around = ends[:, None] + (np.arange(-1, 2) + 1j * np.arange(-1, 2)[:, None]).ravel()
    weights = at(heat, around) ** 2
    ends = (around * weights).sum(axis=1) / weights.sum(axis=1)
    ends = ends[np.lexsort((ends.imag, -at(heads / heat.clip(1e-6), ends)))]
    return Traces(
        is_ladder, lines, others.max(axis=0), heat, ends, at(heads, ends), at(tails, ends)
    )


def _peaks(plane: Floats) -> np.ndarray:
    return np.asarray((plane == cv2.dilate(plane, np.ones((5, 5)))) & (plane > _FAINTEST_END))


def at(planes: Floats, points: Points) -> Floats:
    """The values nearest to `points`, in each of `planes`."""
    return np.asarray(planes[..., *_indices(planes, points)])


def line_at(lines: Floats, points: Points, headings: Points) -> Floats:
    """The chance of a middle line at each of `points` that runs along its heading."""
    directions = np.rint(np.angle(headings) * (DIRECTIONS / np.pi)).astype(int) % DIRECTIONS
    return np.asarray(lines[directions, *_indices(lines, points)])


def _indices(planes: Floats, points: Points) -> tuple[np.ndarray, np.ndarray]:
    rows = (points.imag + 0.5).astype(int).clip(0, planes.shape[-2] - 1)
    return rows, (points.real + 0.5).astype(int).clip(0, planes.shape[-1] - 1)
