"""The few signs that say what a cell is: letters, digits, a play button, a flag and a cross."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from readers.screenshot.colours import Array
from readers.screenshot.glyphs import Glyph, glyphs_on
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

_MEANINGS = {
    "S": Sign.START_LETTER,
    "E": Sign.END_LETTER,
    "F": Sign.END_LETTER,
    "play": Sign.PLAY,
    "flag": Sign.FLAG,
    "cross": Sign.CROSS,
}
_DIGITS = "123456789"
_DECOYS = "OCHL+"
"""Stand-ins for rings, faces and bends, so that those do not pass for the nearest letter."""
_LEAST_LIKENESS = 0.66
_LEAST_SYMBOL_LIKENESS = 0.78
_SIDE = 16
_FONT_SIZE = 48


def read_sign(window: Window, cell: Cell, face: Array, *, is_on_line: bool) -> Sign | None:
    """The sign on `cell`, be it drawn on the tile or on a badge of its own."""
    # A small S is as like a 5 as an S, and far more likely to be one.
    glyphs = list(glyphs_on(window, cell, face))
    if not is_on_line:
        return _MEANINGS.get(_best_name(glyphs, ignoring=_DIGITS))
    # The end of a line can itself be much like a letter, above all like an E.
    name = _best_name((g for g in glyphs if g.is_enclosed), ignoring=_DIGITS)
    on_badges = (glyph for glyph in glyphs if glyph.is_on_badge)
    return _MEANINGS.get(name or _best_name(on_badges, ignoring=_DIGITS + "EF"))


def read_digit(window: Window, cell: Cell, face: Array) -> str | None:
    name = _best_name(glyphs_on(window, cell, face), ignoring="SEF")
    return name if name.isdigit() else None


def _best_name(glyphs: Iterable[Glyph], ignoring: str) -> str:
    names, models = _models()
    is_sought = np.array([name not in set(ignoring) for name in names])
    best, best_name = _LEAST_LIKENESS, ""
    for glyph in glyphs:
        likenesses = models @ _normalised(glyph.mask) * is_sought
        name, likeness = names[likenesses.argmax()], likenesses.max()
        if likeness > best and _is_plausible(name, glyph, likeness):
            best, best_name = likeness, name
    return best_name


def _is_plausible(name: str, glyph: Glyph, likeness: float) -> bool:
    if name in ("play", "flag", "cross"):
        # A bare triangle may as well be the arrowhead of a line.
        return likeness > _LEAST_SYMBOL_LIKENESS and (glyph.is_on_badge or name == "cross")
    if name not in _MEANINGS and not name.isdigit():
        return False
    parts = cv2.connectedComponentsWithStats(glyph.mask)[2][1:]
    _, _, width, height, area = parts[parts[:, 4].argmax()]
    return bool(0.3 < width / height < 1.05 and area > 0.7 * glyph.mask.sum())


def _normalised(mask: Array) -> Array:
    """`mask` stretched over a square, such that the product of two is their correlation."""
    left, top, width, height = cv2.boundingRect(mask)
    cropped = mask[top : top + height, left : left + width].astype(np.float32)
    square = cv2.resize(cropped, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    shape = cv2.GaussianBlur(square, (3, 3), 0.8).ravel()
    shape -= shape.mean()
    normalised: Array = shape / max(float(np.linalg.norm(shape)), 1)
    return normalised


@cache
def _models() -> tuple[list[str], Array]:
    models: list[tuple[str, Array]] = []
    font = ImageFont.load_default(_FONT_SIZE)
    for letter in "SEF" + _DIGITS + _DECOYS:
        for boldness in 0, 1, 3:
            image = Image.new("1", (2 * _FONT_SIZE,) * 2)
            ImageDraw.Draw(image).text((9, 9), letter, 1, font, stroke_width=boldness)
            models.append((letter, np.asarray(image) > 0))
    y, x = np.mgrid[-1:1:30j, -1:1:30j]
    models += [("play", np.rot90(abs(y) < (1.15 - x) / 2, turns)) for turns in range(4)]
    models += [("cross", abs(abs(x) - abs(y)) < width) for width in (0.15, 0.3, 0.45)]
    pennant = (x < -0.65) | (abs(y + 0.33) < 0.67 * (1.2 - x) / 1.9)
    models += [("flag", pennant), ("flag", (abs(x) < 1 / 3) == (abs(y) < 1 / 3))]
    models += [("disc", x**2 + y**2 < 1), ("diamond", abs(x) + abs(y) < 1)]
    names, masks = zip(*models, strict=True)
    return list(names), np.array([_normalised(mask.astype(np.uint8)) for mask in masks])
