"""Cutting out and scaling what the nets look at. Training prepares its pictures with these too."""

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

Pixels = NDArray[np.uint8]
Floats = NDArray[np.floating]

CELL_PIXELS = 24
DIGIT_PIXELS = 40
_SIGN_PIXELS = 56
_DIGIT_SPAN, _SIGN_SPAN = 0.85, 1.05
"""How much of a cell's width those nets see."""
_OUTSIDE = -2
"""In the channel of edges, whose own values lie between -1 and 1."""


def project(matrix: Floats, points: ArrayLike) -> Floats:
    """(x, y) points through a homography."""
    mapped = np.asarray(points, float) @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(mapped[..., :2] / mapped[..., 2:])


def moved(matrix: Floats, x: float, y: float, scale: float = 1) -> Floats:
    """`matrix` for coordinates whose origin is at (x, y), and whose unit is `scale`."""
    return np.asarray(matrix @ [[scale, 0, x], [0, scale, y], [0, 0, 1]])


def pitch_at(to_pixels: Floats, x: float, y: float) -> float:
    """The side of a square as large as the cell in that column and row."""
    across, down = project(to_pixels, [(x + 1, y), (x, y + 1)]) - project(to_pixels, (x, y))
    return float(np.sqrt(abs(across[0] * down[1] - across[1] * down[0])))


class Pyramid:
    """A picture and its halvings, so that a patch of any size is cut without aliasing."""

    def __init__(self, pixels: Pixels) -> None:
        self.height, self.width = pixels.shape[:2]
        self._levels = [pixels]

    def cut(self, to_pixels: Floats, width: int, height: int) -> tuple[Pixels, Pixels]:
        """The patch whose pixels `to_pixels` maps into the picture, and a mask of what is in it."""
        step = pitch_at(to_pixels, width / 2, height / 2)
        level = max(0, int(np.log2(max(step, 1e-3) / 1.4)))
        level = min(level, int(np.log2(min(self.height, self.width))) - 1)
        shrink = moved(np.eye(3), 0.5 / 2**level - 0.5, 0.5 / 2**level - 0.5, 1 / 2**level)
        matrix = moved(shrink @ to_pixels, -0.25, -0.25, 0.5)
        is_tilted = matrix[2, :2].any()
        doubled = (cv2.warpPerspective if is_tilted else cv2.warpAffine)(
            self._level(level),
            matrix if is_tilted else matrix[:2] / matrix[2, 2],
            (2 * width, 2 * height),
            flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return _halved(np.asarray(doubled)), self._inside(to_pixels, width, height)

    def _inside(self, to_pixels: Floats, width: int, height: int) -> Pixels:
        corners = project(to_pixels, [(0, 0), (width, 0), (0, height), (width, height)])
        if corners.min() >= 0 and (corners < (self.width - 1, self.height - 1)).all():
            return np.ones((height, width), np.uint8)
        whole = np.diag([1 / self.width, 1 / self.height, 1]) @ to_pixels
        whole[:2] -= whole[2] / 2
        inside = cv2.warpPerspective(
            np.ones((1, 1), np.uint8), whole, (width, height), flags=cv2.WARP_INVERSE_MAP
        )
        return np.asarray(inside)

    def _level(self, index: int) -> Pixels:
        while len(self._levels) <= index:
            self._levels.append(_halved(self._levels[-1]))
        return self._levels[index]


def window(pyramid: Pyramid, to_pixels: Floats, rows: int, columns: int) -> tuple[Pixels, Pixels]:
    """The cells from (0, 0) on, straightened."""
    corner = 0.5 / CELL_PIXELS - 0.5
    matrix = moved(to_pixels, corner, corner, 1 / CELL_PIXELS)
    return pyramid.cut(matrix, columns * CELL_PIXELS, rows * CELL_PIXELS)


def digit_patch(
    pyramid: Pyramid, to_pixels: Floats, row: float, column: float, zoom: float = 1
) -> Floats:
    return _patch(pyramid, moved(to_pixels, column, row, _DIGIT_SPAN / zoom), DIGIT_PIXELS)


def sign_patch(pyramid: Pyramid, to_pixels: Floats, row: float, column: float) -> Floats:
    return _patch(pyramid, moved(to_pixels, column, row, _SIGN_SPAN), _SIGN_PIXELS)


def _patch(pyramid: Pyramid, to_pixels: Floats, side: int) -> Floats:
    """The features of the unit square around the origin."""
    corner = 0.5 / side - 0.5
    return features(*pyramid.cut(moved(to_pixels, corner, corner, 1 / side), side, side))[0]


def features(patch: Pixels, inside: Pixels) -> tuple[Floats, Floats]:
    """A net's input, channels first, and the mean colour and contrast that were taken out of it.

    The fourth channel holds edges, with the faint ones made nearly as strong as the bold.
    """
    mean, deviation = cv2.meanStdDev(patch, mask=inside)
    contrast = float(deviation.mean()) + 20
    planes = np.empty((4, *inside.shape), np.float32)
    planes[:3] = patch.transpose(2, 0, 1)
    grey = planes[:3].mean(axis=0)
    edges = grey - cv2.blur(grey, (5, 5))
    planes[:3] -= np.asarray(mean, np.float32)[..., None]
    planes[:3] *= inside / np.float32(contrast)
    planes[3] = np.where(inside, edges / (abs(edges) + 4), _OUTSIDE)
    tone = np.array([*(np.ravel(mean) / 64 - 2), contrast / 64], np.float32)
    return planes, tone.reshape(4, 1, 1)


def _halved(pixels: Pixels) -> Pixels:
    height, width = pixels.shape[0] // 2, pixels.shape[1] // 2
    even = pixels[: 2 * height, : 2 * width]
    return np.asarray(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))
