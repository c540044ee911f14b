"""Where the rows and columns are, from the phases that the lattice net gives."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Self

import cv2
import numpy as np

from readers.screenshot import nets
from readers.screenshot.pixels import Floats, Pyramid, features, moved, pitch_at, project

Net = Callable[[Floats], Floats]

_NET: Net = partial(nets.run, "lattice")
_USUAL_PIXELS = 256 * 256
_FEWEST_POINTS, _ENOUGH_POINTS = 20, 700
_OUTLIER = 0.2
"""In cells, as are the next two."""
_GROWING_RADII = 1.5, 3, 6, 100, 100
_SQUARE_ENOUGH = 0.08


@dataclass(frozen=True)
class Lattice:
    to_pixels: Floats
    """The homography from a cell's (column, row) to its centre in the picture."""
    rows: int
    columns: int

    def part(self, top: int, left: int, rows: int, columns: int) -> Self:
        """These of its rows and columns, which may lie beyond its edges."""
        return type(self)(moved(self.to_pixels, left, top), rows, columns)

    @property
    def corners(self) -> Floats:
        """Clockwise from the top left."""
        right, bottom = self.columns - 0.5, self.rows - 0.5
        return project(
            self.to_pixels, [(-0.5, -0.5), (right, -0.5), (right, bottom), (-0.5, bottom)]
        )

    @property
    def pitch(self) -> float:
        return pitch_at(self.to_pixels, self.columns / 2, self.rows / 2)

    @property
    def is_upright(self) -> bool:
        return not self.to_pixels[[0, 1, 2, 2], [1, 0, 0, 1]].any()


def find_lattices(pyramid: Pyramid, zoom: float, net: Net = _NET) -> Iterator[Lattice]:
    """The lattices in the picture, the largest first. `zoom` suits the net to a size of cell."""
    step = (pyramid.width * pyramid.height / _USUAL_PIXELS) ** 0.5 / zoom
    return _lattices_in(pyramid, np.zeros(2), np.array([pyramid.width, pyramid.height]), step, net)


def refitted(
    pyramid: Pyramid, lattice: Lattice, pitch: float, net: Net = _NET
) -> Iterator[Lattice]:
    """What a look at just this board finds, with its cells scaled to `pitch` pixels."""
    corners = lattice.part(-1, -1, lattice.rows + 2, lattice.columns + 2).corners
    first = corners.min(axis=0).clip(0)
    last = np.minimum(corners.max(axis=0), (pyramid.width, pyramid.height))
    return islice(_lattices_in(pyramid, first, last - first, lattice.pitch / pitch, net), 1)


def _lattices_in(
    pyramid: Pyramid, corner: Floats, size: Floats, step: float, net: Net
) -> Iterator[Lattice]:
    multiple = nets.LATTICE_MULTIPLE
    width, height = np.clip(np.ceil(size / step / multiple), 2, 64).astype(int) * multiple
    left, top = corner + size / 2 - (width * step / 2, height * step / 2)
    to_pixels = moved(np.eye(3), left, top, step)
    planes, _ = features(*pyramid.cut(to_pixels, width, height))
    output = net(planes[None])[0]
    phases = output[1::2] + 1j * output[2::2]
    weights = nets.probability(output[0]) * abs(phases).prod(axis=0)
    count, regions = cv2.connectedComponents((output[0] > -0.5).astype(np.uint8), connectivity=4)
    masses = np.bincount(regions.ravel(), weights.ravel(), count)[1:]
    largest = [i + 1 for i in np.argsort(-masses)[:2] if masses[i] > masses.max() / 5]
    from_output = moved(to_pixels, 0, 0, nets.LATTICE_STRIDE)
    fits = (_fit(phases, weights * (regions == region), from_output) for region in largest)
    return filter(None, fits)


def _fit(phases: np.ndarray, weights: Floats, to_pixels: Floats) -> Lattice | None:
    ys, xs = np.nonzero(weights > 0.02)
    if len(ys) < _FEWEST_POINTS:
        return None
    gradients = np.array([_gradient(phase * weights, axis) for axis, phase in enumerate(phases)])
    thinning = len(ys) // _ENOUGH_POINTS | 1
    ys, xs = ys[::thinning], xs[::thinning]
    weight, phase = weights[ys, xs], phases[:, ys, xs].T
    middle = np.average([xs, ys], axis=1, weights=weight)
    points = np.column_stack([xs, ys]) - middle

    # Outwards from the middle, so that each ring is unwrapped against the fit within it.
    coordinates = points @ gradients.T
    distance = np.hypot(*coordinates.T)
    distance -= distance.min()
    nearness = (weight / (1 + distance**2))[:, None]
    coordinates += np.angle((phase * nearness / _wave(coordinates)).sum(axis=0)) / (2 * np.pi)
    for radius in _GROWING_RADII:
        error = np.angle(phase / _wave(coordinates)) / (2 * np.pi)
        agreeing = weight * (abs(error).max(axis=1) < _OUTLIER)
        unwrapped = coordinates + error
        trust = agreeing * np.where(distance < radius, 1, 0.01)
        coordinates = project(to_cells := _homography(points, unwrapped, trust), points)
    if np.count_nonzero(agreeing) < _FEWEST_POINTS:
        return None
    upright = _upright(points, unwrapped, agreeing)
    if np.percentile(abs(project(upright, points) - coordinates), 95) < _SQUARE_ENOUGH:
        to_cells = upright
    if np.linalg.det(to_cells) < 1e-5:
        return None
    area = 1 / np.linalg.det(to_cells)
    cells, counts = np.unique(np.rint(coordinates) @ (1, 1j), return_counts=True)
    cells = cells[counts * thinning > 0.3 * area]
    if len(cells) < 2:
        return None
    top, left = int(cells.imag.min()), int(cells.real.min())
    lattice = Lattice(moved(to_pixels, *middle) @ np.linalg.inv(to_cells), 0, 0)
    return lattice.part(top, left, int(np.ptp(cells.imag)) + 1, int(np.ptp(cells.real)) + 1)


def _gradient(phase: np.ndarray, axis: int) -> Floats:
    """The strongest frequency in `phase`, in cells for each step in x and in y."""
    size = [cv2.getOptimalDFTSize(2 * side) for side in phase.shape]
    spectrum = abs(np.fft.fft2(phase.astype(np.complex64), size))
    peak = np.divide(np.unravel_index(spectrum.argmax(), size), size)[::-1]
    # Along its own axis a coordinate only grows, however fast.
    return np.where((peak > 0.5) & (np.arange(2) != axis), peak - 1, peak)


def _wave(coordinates: Floats) -> np.ndarray:
    return np.asarray(np.exp(2j * np.pi * coordinates))


def _homography(points: Floats, targets: Floats, weights: Floats) -> Floats:
    """By weighted least squares, with perspective only as far as the points insist on it."""
    equations = np.zeros((2, len(points), 8))
    for axis in 0, 1:
        equations[axis, :, 3 * axis : 3 * axis + 2] = points
        equations[axis, :, 3 * axis + 2] = 1
        equations[axis, :, 6:] = -points * targets[:, [axis]]
    left = equations.reshape(-1, 8)
    weighted = left.T * np.tile(weights, 2)
    stiffness = np.diag([1e-6] * 6 + [300] * 2)
    solution = np.linalg.solve(weighted @ left + stiffness, weighted @ targets.T.ravel())
    return np.append(solution, 1).reshape(3, 3)


def _upright(points: Floats, targets: Floats, weights: Floats) -> Floats:
    matrix = np.eye(3)
    for axis in 0, 1:
        terms = np.column_stack([points[:, axis], np.ones(len(points))]) * weights[:, None] ** 0.5
        matrix[axis, [axis, 2]] = np.linalg.lstsq(terms, targets[:, axis] * weights**0.5)[0]
    return matrix
