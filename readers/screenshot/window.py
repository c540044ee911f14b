"""The cells of a lattice that lie in the picture, the shape of their tiles, and sampling them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from readers.screenshot.cells import grown
from readers.screenshot.colours import Array
from readers.screenshot.lattice import Lattice, commonest_size, same_size
from readers.screenshot.scene import Scene

PATCH = 24
"""The side, in samples, of the small picture that is taken of each cell."""
_TICKS = (np.arange(PATCH) + 0.5) / PATCH - 0.5
PATCH_X, PATCH_Y = np.meshgrid(_TICKS, _TICKS)
"""Where each sample of a patch lies, in cells from its centre."""
PATCH_RADIUS = np.hypot(PATCH_X, PATCH_Y)

_MARGIN = 7
_FEW_SQUARES = 60
_MISPLACED = 0.22
_OVERHANG = 0.25
"""How far beyond the picture a cell's centre may be, in cells."""
_USUAL_TILE = 0.88
_USUAL_CORNER = 0.1
_SMALLEST_TILE = 0.5
_THINNEST_BODY = 0.62


@dataclass(frozen=True)
class Window:
    """Arrays of cells are indexed by row, then column. Offsets are (x, y), in cells."""

    scene: Scene
    lattice: Lattice
    """Its origin and extent are the window's own."""
    seeds: Array
    """The cells in which a square of the usual size was found."""
    core: Array
    """The rectangle of cells that the evidence for the lattice spans."""
    tile: float
    """The width of a tile, in cells."""
    corner: float
    """The radius of a tile's corners, in cells."""

    @classmethod
    def around(cls, scene: Scene, found: Lattice) -> Self:
        first = np.maximum(np.ceil(-found.origin / found.pitch - _OVERHANG), -_MARGIN).astype(int)
        last = np.floor((scene.size - 1 - found.origin) / found.pitch + _OVERHANG).astype(int)
        extent = np.minimum(last, found.extent - 1 + _MARGIN) - first + 1
        lattice = Lattice(found.origin + first * found.pitch, found.pitch, extent, found.weight)
        core = np.zeros(extent[::-1], bool)
        (left, top), (right, bottom) = np.maximum(-first, 0), found.extent - first
        core[top:bottom, left:right] = True

        places, centred = lattice.places(scene.squares[:, :2])
        sizes = scene.squares[:, 2:4].mean(1)
        fitting = (sizes > _SMALLEST_TILE * lattice.pitch.min()) & (
            sizes < 1.04 * lattice.pitch.mean() + 1
        )
        chosen = centred & fitting & ((places >= 0) & (places < extent)).all(1)
        seeds = np.zeros_like(core)
        near = chosen.copy()
        near[chosen] = grown(core)[places[chosen, 1], places[chosen, 0]]
        width = found.line_width or 0
        is_body = width > _THINNEST_BODY
        # The only squares on a played board may be the holes that its line has enclosed.
        if is_body and len(np.unique(places[near], axis=0)) < 3:
            near &= same_size(sizes, width * lattice.pitch.mean())
        if not near.any():
            tile = min(width + 2 / float(lattice.pitch.mean()), 1) if is_body else _USUAL_TILE
            return cls(scene, lattice, seeds, core, tile, _USUAL_CORNER)
        size = _tile_size(sizes[near], places[near])
        chosen &= same_size(sizes, size)
        seeds[places[chosen, 1], places[chosen, 0]] = True
        tile = min(size / float(lattice.pitch.mean()), 1)
        rounding = np.sqrt(max(1 - np.median(scene.squares[chosen, 4]), 0) / (4 - np.pi))
        return cls(scene, lattice, seeds, core, tile, min(float(rounding), 0.5) * tile)

    @property
    def pixel(self) -> float:
        """The width of a working pixel, in cells."""
        return 1 / float(self.lattice.pitch.mean())

    @cached_property
    def centres(self) -> Array:
        places = np.moveaxis(np.indices(self.core.shape)[::-1], 0, -1)
        centres: Array = (self.lattice.origin + places * self.lattice.pitch).astype(np.float32)
        return centres

    @cached_property
    def whole(self) -> Array:
        """The cells whose tile would lie in the picture, or very nearly."""
        room = np.minimum(self.centres, self.scene.size - 1 - self.centres) / self.lattice.pitch
        whole: Array = room.min(-1) > 0.33 * self.tile
        return whole

    @cached_property
    def misplaced(self) -> Array:
        """The cells nearest to a square that has a tile's size but is off the lattice."""
        squares = self.scene.squares
        squares = squares[same_size(squares[:, 2:4].mean(1), self.tile / self.pixel)]
        places = self.lattice.places(squares[:, :2])[0]
        errors = abs((squares[:, :2] - self.lattice.origin) / self.lattice.pitch - places).max(1)
        inside = ((places >= 0) & (places < self.lattice.extent)).all(1)
        misplaced = np.zeros_like(self.core)
        misplaced[tuple(places[inside & (errors > _MISPLACED)].T[::-1])] = True
        return misplaced & ~self.seeds

    @cached_property
    def depth(self) -> Array:
        """How far inside the tile each sample of a patch lies, in cells."""
        x, y = (abs(axis) - self.tile / 2 + self.corner for axis in (PATCH_X, PATCH_Y))
        beyond = np.hypot(np.maximum(x, 0), np.maximum(y, 0)) + np.minimum(np.maximum(x, y), 0)
        depth: Array = self.corner - beyond
        return depth

    @cached_property
    def inside(self) -> Array:
        """The samples of a patch that are clear of the tile's edge."""
        return self.depth > min(0.05 + self.pixel, 0.15)

    @cached_property
    def rim(self) -> Array:
        """The outermost of the samples inside the tile."""
        rim: Array = self.inside & (self.depth < self.depth[self.inside].min() + 0.09)
        return rim

    def sample(self, image: Array, offsets: Array, centres: Array | None = None) -> Array:
        """`image` at `offsets` from each cell's centre, or from each of `centres`."""
        centres = self.centres if centres is None else centres
        steps = (offsets.reshape(-1, 2) * self.lattice.pitch).astype(np.float32)
        x, y = (centres.reshape(-1, 2)[:, axis, None] + steps[:, axis] for axis in (0, 1))
        values = cv2.remap(image, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return values.reshape(centres.shape[:-1] + offsets.shape[:-1] + image.shape[2:])

    def patches(self) -> Array:
        """Every cell's small picture."""
        # An odd width, because an even one would shift the picture.
        blur = 2 * int(0.5 / (self.pixel * PATCH) + 0.3) + 1
        pixels = cv2.blur(self.scene.pixels, (blur, blur)) if blur > 1 else self.scene.pixels
        return self.sample(pixels, np.stack([PATCH_X, PATCH_Y], -1))


def _tile_size(sizes: Array, places: Array) -> float:
    """The commonest of the `sizes`. On a tiny board, that of a lone sprite must not count."""
    if len(sizes) <= _FEW_SQUARES:
        elsewhere = (places[:, None] != places).any(-1)
        repeated = (same_size(sizes, sizes[:, None]) & elsewhere).any(1)
        sizes = sizes[repeated] if repeated.any() else sizes
    return commonest_size(sizes)
