"""The few signs that say what a cell is: letters, a play button, a flag and a cross."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from readers.screenshot.colours import DISTINCT, VIVID, Array, chroma, distance
from readers.screenshot.window import Window
from solvers.fill.grid import Cell


class Sign(Enum):
    START_LETTER = auto()
    END_LETTER = auto()
    PLAY = auto()
    FLAG = auto()
    CROSS = auto()


START_SIGNS = Sign.START_LETTER, Sign.PLAY
END_SIGNS = Sign.END_LETTER, Sign.FLAG

_SIDE = 64
_GLYPH = 16
_LEAST_LIKENESS = 0.66
_LEAST_SYMBOL_LIKENESS = 0.8
_SMALLEST_BADGE = 0.25
_PLACES = np.array(np.meshgrid(*[np.linspace(-0.49, 0.49, _SIDE)] * 2))
"""The x and y of each sample, in tiles from the centre."""
_INWARDS = 0.5 - np.maximum(abs(_PLACES).max(0), 0.8 * np.hypot(*_PLACES))
_FRAME = 0.09
_LETTERS = {"S": Sign.START_LETTER} | dict.fromkeys("EF", Sign.END_LETTER)
_MEANINGLESS = "OCHL+"
"""Stand-ins for rings and faces, so that those do not pass for the nearest letter."""


def read_sign(window: Window, cell: Cell, face: Array) -> Sign | None:
    """The sign on `cell`, be it drawn on the tile or on a badge of its own."""
    offsets = np.moveaxis(_PLACES, 0, -1) * window.tile
    patch = window.sample(window.scene.pixels, offsets, window.centres[cell])
    signs, models = _models()
    best, sign = _LEAST_LIKENESS, None
    for glyph, is_on_badge in _glyphs(patch, face, window):
        likeness = models @ _normalised(glyph)
        meaning = signs[likeness.argmax()]
        if likeness.max() > best and _is_plausible(meaning, glyph, likeness.max(), is_on_badge):
            best, sign = likeness.max(), meaning
    return sign


def _is_plausible(sign: Sign | None, glyph: Array, likeness: float, is_on_badge: bool) -> bool:
    if sign in (Sign.PLAY, Sign.FLAG):
        # A bare triangle may as well be the arrowhead of a line.
        return likeness > _LEAST_SYMBOL_LIKENESS and is_on_badge
    if sign == Sign.CROSS:
        return likeness > _LEAST_SYMBOL_LIKENESS
    parts = cv2.connectedComponentsWithStats(glyph)[2][1:]
    _, _, width, height, area = parts[parts[:, 4].argmax()]
    return bool(sign and 0.4 < width / height < 1.05 and area > 0.7 * glyph.sum())


def _without_frame(marked: Array) -> Array:
    """All but the specks, and the slivers of the tile's own border, bevel or shadow."""
    found = cv2.connectedComponentsWithStats(marked)
    labels, parts = found[1].astype(int), found[2]
    reach = np.zeros(len(parts))
    np.maximum.at(reach, labels, _INWARDS)
    kept = (reach > _FRAME) & (np.arange(len(parts)) > 0)
    kept &= parts[:, 4] > 0.08 * parts[kept, 4].max(initial=0)
    cleaned: Array = kept[labels].view(np.uint8)
    return cleaned


def _glyphs(patch: Array, face: Array, window: Window) -> Iterator[tuple[Array, bool]]:
    """What stands out from the tile, then what stands out from that, and once more."""
    rounding = window.corner / window.tile
    within = np.hypot(*np.maximum(abs(_PLACES) - 0.5 + rounding, 0)) <= 0.93 * rounding
    behind = face
    for _ in range(3):
        contrast = distance(patch, behind) * within
        if (contrast > DISTINCT).sum() < _GLYPH:
            return
        level = 0.5 * np.percentile(contrast[contrast > DISTINCT / 2], 90)
        marked = _without_frame((contrast > level).view(np.uint8))
        if marked.sum() < _GLYPH:
            return
        yield marked, within.mean() > _SMALLEST_BADGE and chroma(behind) > VIVID
        outlines = cv2.findContours(marked, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        badge = np.zeros_like(marked)
        cv2.fillConvexPoly(badge, cv2.convexHull(np.concatenate(outlines)), 1)
        within = cv2.erode(badge, np.ones((3, 3)), borderValue=0) > 0
        if not (within & (marked > 0)).any():
            return
        behind = np.median(patch[within & (marked > 0)], axis=0)


def _normalised(glyph: Array) -> Array:
    left, top, width, height = cv2.boundingRect(glyph)
    cropped = glyph[top : top + height, left : left + width].astype(np.float32)
    shape = cv2.resize(cropped, (_GLYPH, _GLYPH), interpolation=cv2.INTER_AREA)
    shape = cv2.GaussianBlur(shape, (3, 3), 0.8)
    shape -= shape.mean()
    normalised: Array = shape.ravel() / max(float(np.linalg.norm(shape)), 1)
    return normalised


@cache
def _models() -> tuple[list[Sign | None], Array]:
    models: list[tuple[Sign | None, Array]] = []
    font = ImageFont.load_default(_SIDE)
    for letter in *_LETTERS, *_MEANINGLESS:
        for boldness in 0, 2, 4:
            image = Image.new("1", (2 * _SIDE,) * 2)
            ImageDraw.Draw(image).text((9, 9), letter, 1, font, stroke_width=boldness)
            models.append((_LETTERS.get(letter), np.asarray(image) > 0))
    y, x = np.mgrid[-1:1:30j, -1:1:30j]
    models += [(Sign.PLAY, np.rot90(abs(y) < (1.15 - x) / 2, turns)) for turns in range(4)]
    models += [(None, x**2 + y**2 < 1), (None, abs(x) + abs(y) < 1)]
    models += [(Sign.CROSS, abs(abs(x) - abs(y)) < width) for width in (0.15, 0.3, 0.45)]
    models.append((Sign.FLAG, (abs(x) < 1 / 3) == (abs(y) < 1 / 3)))
    signs, glyphs = zip(*models, strict=True)
    return list(signs), np.array([_normalised(glyph.astype(np.uint8)) for glyph in glyphs])
