"""The lattice that a board's cells lie on, and how to find it from the board's tiles."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from readers.screenshot.colours import Array
from readers.screenshot.scene import Scene

SMALLEST_PITCH = 11
"""In working pixels."""
_SPARSEST = 1.9
"""The most that the pitch can be, in tiles."""
_ON_LATTICE = 0.07
"""How far from its place a tile's centre may be, in cells."""
_SIZE_TOLERANCE = 0.08
_MOST_SQUARES = 700
_MOST_SIZES = 6
_NEGLIGIBLE = 0.15
_ONE_SQUARE = 6
"""How often a lone square is found, from within and without at several thresholds."""
_MOST_STRETCH = 1.3


@dataclass(frozen=True)
class Lattice:
    """Pairs are (x, y), in working pixels."""

    origin: Array
    """The centre of the first cell."""
    pitch: Array
    extent: Array
    """How many columns and rows the evidence for it spans."""
    weight: float
    """The area of that evidence."""
    line_width: float | None = None
    """In cells, if the evidence is a played line."""

    def places(self, points: Array) -> tuple[Array, Array]:
        """The column and row nearest to each point, and whether the point is its centre."""
        exact = (points - self.origin) / self.pitch
        nearest = np.round(exact)
        centred = (abs(exact - nearest) <= _ON_LATTICE + 0.5 / self.pitch).all(-1)
        return nearest.astype(int), centred

    def matches(self, other: "Lattice") -> bool:
        corners = other.origin + np.array([[0], [1]]) * (other.extent - 1) * other.pitch
        return bool(np.allclose(self.pitch, other.pitch, 0.04) and self.places(corners)[1].all())


def tile_lattices(scene: Scene) -> Iterator[Lattice]:
    """A lattice for each size of square that the picture repeats."""
    squares, heaviest = scene.squares, 0.0
    for _ in range(_MOST_SIZES):
        if len(squares) < 2:
            return
        sizes = squares[:, 2:4].mean(1)
        size = commonest_size(sizes)
        chosen = np.flatnonzero(same_size(sizes, size))
        centres = _distinct(squares[chosen, :2], size)
        is_worthwhile = len(centres) > 1 and len(centres) * size**2 > _NEGLIGIBLE * heaviest
        if is_worthwhile and (lattice := _fit(centres, size)):
            heaviest = max(heaviest, lattice.weight)
            yield lattice
            # Squares of this size that lie elsewhere may make a lattice of their own.
            taken = lattice.places(squares[chosen, :2])[1]
            chosen = chosen[taken] if taken.any() else chosen
        squares = np.delete(squares, chosen, 0)


def same_size(sizes: Array, size: float | Array) -> Array:
    same: Array = abs(sizes - size) <= _SIZE_TOLERANCE * size + 1
    return same


def commonest_size(sizes: Array) -> float:
    """Larger squares count for more, but one large square is no match for a few small ones."""
    values, counts = np.unique(np.round(sizes), return_counts=True)
    support = same_size(values[None], values[:, None]) @ counts
    best = values[np.argmax(np.maximum(support - _ONE_SQUARE, 0.1) * values**1.5)]
    return float(np.median(sizes[same_size(sizes, best)]))


def _distinct(centres: Array, size: float) -> Array:
    """One centre for each square, however many thresholds found it."""
    _, bins = np.unique(np.round(centres / (size / 4)) @ [1, 10_000], return_inverse=True)
    counts = np.bincount(bins)
    means = np.stack([np.bincount(bins, axis) / counts for axis in centres.T], -1)
    means = means[np.argsort(-counts, kind="stable")[:_MOST_SQUARES]].astype(np.float32)
    x, y = means.T
    same = (abs(x[:, None] - x) < size / 2) & (abs(y[:, None] - y) < size / 2)
    distinct: Array = means[~np.triu(same, 1).any(0)]
    return distinct


def _fit(centres: Array, size: float) -> Lattice | None:
    offsets = np.stack([axis[:, None] - axis for axis in centres.T])
    pitch = _pitch(offsets, size)
    if pitch is None:
        return None
    steps = offsets / pitch[:, None, None]
    agreeing = ((abs(steps - np.round(steps)) < 2 * _ON_LATTICE) & (abs(steps) < 3.5)).all(0)
    lattice = Lattice(centres[agreeing.sum(0).argmax()], pitch, np.ones(2, int), 0)
    # Outwards in rounds, so that a small error in the pitch is mended before it adds up.
    for reach in 2, 5, 12, 100:
        places, centred = lattice.places(centres)
        centred &= (abs(places) <= reach).all(1)
        if centred.sum() > 1:
            lattice = _least_squares(centres[centred], places[centred], lattice.pitch)
    places, centred = lattice.places(centres)
    if centred.sum() < 2:
        return None
    errors = abs(centres - lattice.origin - places * lattice.pitch).max(1)
    close = centred & (errors <= max(1, 1.5 * np.median(errors[centred])))
    lattice = _least_squares(centres[close], places[close], lattice.pitch)
    places = _main_cluster(places[centred])
    origin = lattice.origin + places.min(0) * lattice.pitch
    return Lattice(origin, lattice.pitch, np.ptp(places, axis=0) + 1, len(places) * size**2)


def _pitch(offsets: Array, size: float) -> Array | None:
    """The usual step between neighbours; failing any, between tiles a cell or a corner apart."""
    for apart, across in (1, 0), (1, 1), (2, 0):
        pitches, counts = [], []
        for along, aside in offsets, offsets[::-1]:
            steps = along[abs(abs(aside) - across * along) < 0.1 * size + 1] / apart
            steps = steps[(steps > max(0.95 * size, SMALLEST_PITCH)) & (steps < _SPARSEST * size)]
            agreeing = abs(steps[:, None] - steps) <= 0.03 * size + 1
            usual = steps[agreeing[agreeing.sum(0).argmax()]] if len(steps) else steps
            pitches.append(float(usual.mean()) if len(usual) else 0.0)
            counts.append(len(usual))
        if max(counts):
            if min(counts) < 2 or max(pitches) > _MOST_STRETCH * min(pitches):
                return np.full(2, pitches[int(np.argmax(counts))])
            return np.array(pitches)
    return None


def _least_squares(centres: Array, places: Array, pitch: Array) -> Lattice:
    spread = places - places.mean(0)
    # The pitch so far counts as one more observation, which decides for a single row.
    prior = 0.05
    pitch = ((spread * centres).sum(0) + prior * pitch) / ((spread**2).sum(0) + prior)
    return Lattice(centres.mean(0) - places.mean(0) * pitch, pitch, np.ones(2, int), 0)


def _main_cluster(places: Array) -> Array:
    """The largest group of places that no more than one empty cell divides."""
    columns, rows = (places - places.min(0)).T
    taken = np.zeros((rows.max() + 2, columns.max() + 2), np.uint8)
    taken[rows, columns] = 1
    labels = cv2.connectedComponents(cv2.dilate(taken, np.ones((2, 2))))[1][rows, columns]
    cluster: Array = places[labels == np.bincount(labels).argmax()]
    return cluster
