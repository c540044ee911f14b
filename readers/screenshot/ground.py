"""The colours of what lies behind the board.

Where four cells meet there is never a tile, nor a played line, so those junctions show the
ground, be it plain, shaded or patterned.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from readers.screenshot.cells import grown, pieces
from readers.screenshot.colours import ALIKE, DISTINCT, Array, distance, families
from readers.screenshot.window import Window

_CLEAR = 7
"""The strongest edge at a junction that still shows a colour of its own, and not a blur."""
_SHADING_STEP = 14
_WIDESPREAD = 0.6


@dataclass(frozen=True)
class Ground:
    samples: Array
    """Its colours. There are none if it shows nowhere, as in a tight crop."""
    junctions: Array
    """The colour at each junction, or NaN where that is only a blur of the tiles around."""

    def is_apart(self, faces: Array) -> Array:
        """For each cell, whether the ground shows at its corners and is unlike its face."""
        rows, columns = faces.shape[:2]
        corners = [self.junctions[r : r + rows, c : c + columns] for r in (0, 1) for c in (0, 1)]
        apart: Array = np.all([distance(corner, faces) > DISTINCT for corner in corners], axis=0)
        return apart


def find_ground(window: Window) -> Ground:
    rows, columns = window.core.shape
    places = np.moveaxis(np.indices((rows + 1, columns + 1))[::-1], 0, -1)
    junctions = (window.lattice.origin + (places - 0.5) * window.lattice.pitch).astype(np.float32)
    here = np.zeros(2)
    colours = window.sample(window.scene.pixels, here, junctions).astype(np.float32)
    edges = window.sample(window.scene.edges, here, junctions)

    # Junctions just beyond the picture read its border, which is ground unless tiles touch it.
    is_near = _corners_of(grown(window.core))
    grain = np.median(edges[is_near & ~_corners_of(window.core)].tolist() or [0])
    clear = is_near & (edges <= max(_CLEAR, 1.5 * grain))
    shown = np.where(clear[..., None], colours, np.nan)
    if not clear.any():
        return Ground(_margin(window), shown)
    labels = families(colours[clear], _SHADING_STEP)
    tiles = window.seeds & window.core
    # A tile on its own may be an icon on a header.
    paired = [piece for piece in pieces(tiles, corners=True) if piece.sum() > 1]
    touching = _corners_of(np.logical_or.reduce(paired) if paired else tiles)[clear]
    span = np.ptp(places[is_near], axis=0)
    # A header or an advert lies to one side only; the ground reaches the tiles, or surrounds them.
    kept = [
        label
        for label in np.unique(labels)
        if touching[labels == label].any()
        or label == np.bincount(labels).argmax()
        or (np.ptp(places[clear][labels == label], axis=0) >= _WIDESPREAD * span).all()
    ]
    samples: Array = colours[clear][np.isin(labels, kept)]
    shades = _between(colours, clear, labels, kept)
    return Ground(np.concatenate([samples, shades, _margin(window)]), shown)


def _margin(window: Window) -> Array:
    """The colours that run around the board just outside it, such as those of a narrow panel."""
    beyond = 0.5 + max(0.04, 2.5 * window.pixel)
    found, sides = [], []
    for side, (down, right) in enumerate(((0, 1), (0, -1), (1, 0), (-1, 0))):
        padded = np.roll(np.pad(window.core, 1), (-down, -right), (0, 1))
        centres = window.centres[window.core & ~padded[1:-1, 1:-1]]
        offset = beyond * np.array([right, down])
        clear = window.sample(window.scene.edges, offset, centres) <= _CLEAR
        found += window.sample(window.scene.pixels, offset, centres)[clear].tolist()
        sides += [side] * int(clear.sum())
    colours = np.array(found, np.float32).reshape(-1, 3)
    labels = families(colours, _SHADING_STEP)
    around = [
        label
        for label in np.unique(labels)
        if len(np.unique(np.array(sides)[labels == label])) > 2 and (labels == label).mean() > 0.4
    ]
    margin: Array = colours[np.isin(labels, around)]
    return margin


def _between(colours: Array, clear: Array, labels: Array, kept: list[int]) -> Array:
    """The shades that a gradient passes through from one row or column to the next."""
    family = np.full(clear.shape, -1)
    family[clear] = np.where(np.isin(labels, kept), labels, -1)
    down = (family[1:] == family[:-1]) & (family[1:] >= 0)
    down &= abs(colours[1:] - colours[:-1]).max(-1) > ALIKE
    shades: Array = ((colours[1:] + colours[:-1]) / 2)[down]
    return shades


def _corners_of(cells: Array) -> Array:
    padded = np.pad(cells, ((0, 1), (0, 1))).astype(np.uint8)
    return cv2.dilate(padded, np.ones((2, 2))).astype(bool)
