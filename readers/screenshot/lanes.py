"""Finding the lattice from a played line, for when few tiles or none are left to find it from.

The line runs in lanes, so all of its left sides are a whole number of cells apart, and likewise
its right sides, tops and bottoms.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from readers.screenshot.colours import Array
from readers.screenshot.lattice import SMALLEST_PITCH, Lattice
from readers.screenshot.scene import Scene

_MOST_SHAPES = 14
_FEWEST_SIDES = 6
_LEAST_STRAIGHT = 0.55
"""The share of an outline that must be level or upright."""
_LEAST_AGREEMENT = 0.88
_PITCH_STEP = 1.004
_FATTEST = 1.8


def line_lattices(scene: Scene) -> Iterator[Lattice]:
    """A lattice for each large shape whose sides keep to one."""
    inside = [shape for shape in scene.shapes if (np.ptp(shape, axis=0) < scene.size - 1).all()]
    longest = sorted(inside, key=lambda shape: -cv2.arcLength(shape, closed=True))
    fitted = set()
    for shape in longest[:_MOST_SHAPES]:
        # Each threshold finds much the same shapes.
        box = tuple(side // SMALLEST_PITCH for side in cv2.boundingRect(shape))
        if box not in fitted and (lattice := _fit(shape)):
            fitted.add(box)
            yield lattice


def _fit(outline: Array) -> Lattice | None:
    sides = _sides(outline)
    if sides is None:
        return None
    span = np.ptp(outline, axis=0)
    count = int(np.log(max(span.max() / 1.8 / SMALLEST_PITCH, 1)) / np.log(_PITCH_STEP))
    pitches = SMALLEST_PITCH * _PITCH_STEP ** np.arange(count + 1)
    waves = np.array([_waves(places, lengths, pitches) for places, lengths in sides])
    agreement = abs(waves).sum(0) / sum(lengths.sum() for _, lengths in sides)
    # Half the pitch fits as well as the pitch, so the last peak is the one.
    peaks = np.flatnonzero(
        (agreement[1:-1] >= np.maximum(agreement[:-2], agreement[2:]))
        & (agreement[1:-1] >= max(_LEAST_AGREEMENT, agreement.max() - 0.05))
    )
    if not len(peaks):
        return None
    pitch = pitches[peaks[-1] + 1]
    left, right, top, bottom = np.angle(waves[:, peaks[-1] + 1]) / (2 * np.pi) * pitch
    widths = np.array([right - left, bottom - top]) % pitch
    if (
        abs(widths[0] - widths[1]) > 0.1 * pitch
        or span.min() < pitch
        or widths.min() < 0.06 * pitch
    ):
        return None
    # A line is long and thin; a panel with rounded corners is not.
    if 2 * cv2.contourArea(outline) > _FATTEST * widths.mean() * cv2.arcLength(outline, True):
        return None
    centre = np.array([left, top]) + widths / 2
    first = np.round((outline.min(0) + widths / 2 - centre) / pitch)
    last = np.round((outline.max(0) - widths / 2 - centre) / pitch)
    # A line through n cells has an outline about 2n cells long.
    weight = 0.3 * pitch * cv2.arcLength(outline, closed=True)
    extent = np.maximum(last - first + 1, 1).astype(int)
    return Lattice(centre + first * pitch, np.full(2, pitch), extent, weight, widths.mean() / pitch)


def _waves(places: Array, lengths: Array, pitches: Array) -> Array:
    """For each pitch, the sides summed as turns of a circle: long if they all turn alike."""
    angles = np.outer(2 * np.pi / pitches, places).astype(np.float32)
    waves: Array = np.cos(angles) @ lengths + 1j * (np.sin(angles) @ lengths)
    return waves


def _sides(outline: Array) -> list[tuple[Array, Array]] | None:
    """The places and lengths of the left, right, top and bottom sides, if it is mostly those."""
    corners = cv2.approxPolyDP(outline, 1.5, closed=True)[:, 0].astype(float)
    if cv2.contourArea(outline, oriented=True) > 0:
        corners = corners[::-1]
    steps = np.roll(corners, -1, 0) - corners
    middles = corners + steps / 2
    sides = []
    for axis, sign in (0, 1), (0, -1), (1, -1), (1, 1):
        lengths = sign * steps[:, 1 - axis]
        straight = (lengths > SMALLEST_PITCH / 2) & (abs(steps[:, axis]) <= 1 + 0.08 * lengths)
        sides.append((middles[straight, axis], lengths[straight]))
    counts = [len(places) for places, _ in sides]
    straight_length = sum(lengths.sum() for _, lengths in sides)
    if not min(counts) or sum(counts) < _FEWEST_SIDES:
        return None
    return sides if straight_length > _LEAST_STRAIGHT * np.hypot(*steps.T).sum() else None
