"""Lifting the shape of a letter or symbol off a tile, or off a badge on the tile."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from readers.screenshot.colours import DISTINCT, VIVID, Array, chroma, distance
from readers.screenshot.window import Window
from solvers.fill.grid import Cell

_PLACES = np.stack(np.meshgrid(*[np.linspace(-0.49, 0.49, 64)] * 2), -1)
"""The x and y of each sample, in tiles from the centre."""
_RADIUS = np.hypot(_PLACES[..., 0], _PLACES[..., 1])
_FRAME = np.maximum(abs(_PLACES).max(-1), 0.8 * _RADIUS) > 0.41
_BADGES = _RADIUS / 0.2, _RADIUS / 0.27, _RADIUS / 0.36, abs(_PLACES).max(-1) / 0.36
"""Fields that a badge may fill, whatever joins it outside: each is 1 at the field's edge."""
_SMALLEST = 16
"""In samples."""
_MOST_LAYERS = 3


@dataclass(frozen=True)
class Glyph:
    mask: Array
    is_enclosed: bool
    """Whether it keeps clear of its field's edge, as a line that runs in would not."""
    is_on_badge: bool = False
    """Whether it lies on a strongly coloured field."""


def glyphs_on(window: Window, cell: Cell, face: Array) -> Iterator[Glyph]:
    """What stands out from the tile, then what stands out from that, and so on inwards."""
    patch = window.sample(window.scene.pixels, _PLACES * window.tile, window.centres[cell])
    for badge in _BADGES:
        border = patch[(badge > 0.9) & (badge < 1)]
        field = np.median(border, axis=0)
        if (distance(border, field) < DISTINCT).mean() > 0.85:
            mask = _standing_out(patch, field, badge < 1)
            if mask is not None:
                yield Glyph(mask, not mask[badge > 0.95].any(), is_on_badge=chroma(field) > VIVID)

    rounding = window.corner / window.tile
    beyond = np.maximum(abs(_PLACES) - 0.5 + rounding, 0)
    within, behind = np.hypot(beyond[..., 0], beyond[..., 1]) <= 0.93 * rounding, face
    for _ in range(_MOST_LAYERS):
        mask = _standing_out(patch, behind, within)
        if mask is None:
            return
        yield Glyph(mask, is_enclosed=not mask[_FRAME].any() and within.mean() > 0.7)
        hull = np.zeros_like(mask)
        cv2.fillConvexPoly(hull, cv2.convexHull(cv2.findNonZero(mask)), 1)
        within = cv2.erode(hull, np.ones((3, 3)), borderValue=0) > 0
        if not (within & (mask > 0)).any():
            return
        behind = np.median(patch[within & (mask > 0)], axis=0)


def _standing_out(patch: Array, behind: Array, within: Array) -> Array | None:
    """All that contrasts, but for specks and slivers of the tile's own border or shadow."""
    contrast = distance(patch, behind) * within
    if (contrast > DISTINCT).sum() < _SMALLEST:
        return None
    strong = np.sort(contrast[contrast > DISTINCT / 2])
    mask = (contrast > 0.5 * strong[int(0.9 * len(strong))]).view(np.uint8)
    labels = cv2.connectedComponents(mask)[1].astype(int)
    areas = np.bincount(labels.ravel())
    kept = np.bincount(labels[~_FRAME], minlength=len(areas)) > 0
    kept[0] = False
    kept &= areas > 0.08 * areas[kept].max(initial=0)
    return kept[labels].view(np.uint8) if areas[kept].sum() >= _SMALLEST else None
