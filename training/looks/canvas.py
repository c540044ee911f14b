"""Drawing in units of cells, where the centre of the board's first cell is (0, 0)."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import Self

import cv2
import numpy as np
from numpy.typing import ArrayLike

from readers.screenshot.pixels import Floats, Pixels
from training.looks.dice import Colour
from training.looks.glyphs import TEXT_SIZE, Fonts, emoji_sprite, text_mask
from training.looks.shapes import star

Point = tuple[float, float]
"""(row, column)."""

_FRACTION_BITS = 4
_CAPITAL_HEIGHT = 0.72


class Canvas:
    def __init__(
        self, corner: Point, size: Point, pitch: Point, ground: Colour, fonts: Fonts, font: str
    ) -> None:
        """`corner` and `size` are in cells, and `pitch` is a cell's height and width in pixels."""
        self.corner, self.size, self.pitch = corner, size, pitch
        self.fonts, self.font = fonts, font
        height, width = round(size[0] * pitch[0]), round(size[1] * pitch[1])
        self.pixels: Pixels = np.empty((height, width, 3), np.uint8)
        cv2.rectangle(self.pixels, (0, 0), (width, height), ground, cv2.FILLED)

    @property
    def to_pixels(self) -> Floats:
        """The matrix from (column, row, 1) to (x, y, 1)."""
        (top, left), (tall, wide) = self.corner, self.pitch
        return np.array([[wide, 0, -left * wide - 0.5], [0, tall, -top * tall - 0.5], [0, 0, 1]])

    def shifted(self, down: float, right: float) -> Self:
        """A canvas that draws on the same pixels, that far off."""
        other = copy(self)
        other.corner = self.corner[0] - down, self.corner[1] - right
        return other

    def fill(self, centres: Sequence[Point], outline: Floats, colour: Colour) -> None:
        # Smoothing spreads a shape by about half a pixel, which would close narrow gaps.
        middle = outline.mean(axis=0)
        inset = outline - np.sign(outline - middle) * 0.4 / self.pitch[1]
        for points in self._placed(centres, inset):
            cv2.fillPoly(self.pixels, [points], colour, cv2.LINE_AA, _FRACTION_BITS)

    def grade(
        self,
        centres: Sequence[Point],
        outline: Floats,
        colours: tuple[Colour, Colour],
        slant: float,
    ) -> None:
        """Like `fill`, from one colour at the top to another at the bottom, or at a `slant`."""
        size = [round(1.2 * pitch) for pitch in self.pitch]
        mask = np.zeros(size, np.uint8)
        points = (outline * 0.985 * self.pitch + np.divide(size, 2) - 0.5)[:, ::-1]
        points = np.rint(points * 2**_FRACTION_BITS).astype(np.int32)
        cv2.fillPoly(mask, [points], 255, cv2.LINE_AA, _FRACTION_BITS)
        shares = np.array([[0, slant], [1 - slant, 1]])[..., None]
        corners = (colours[0] + shares * np.subtract(*colours[::-1])).astype(np.uint8)
        shades = np.asarray(cv2.resize(corners, size[::-1]))
        for centre in centres:
            self._blend(centre, shades, mask)

    def stroke(
        self,
        centres: Sequence[Point],
        outline: ArrayLike,
        colour: Colour,
        width: float,
        *,
        closed: bool = True,
    ) -> None:
        thickness = max(1, round(width * self.pitch[1] - 0.7))
        lines = list(self._placed(centres, outline))
        cv2.polylines(self.pixels, lines, closed, colour, thickness, cv2.LINE_AA, _FRACTION_BITS)

    def line(self, points: ArrayLike, colour: Colour, width: float) -> None:
        self.stroke([(0, 0)], points, colour, width, closed=False)

    def rectangle(self, first: Point, last: Point, colour: Colour) -> None:
        """With crisp edges, and at least one pixel across."""
        (x1, y1), (x2, y2) = self._pixel(first), self._pixel(last)
        far = max(x1, x2 - 1), max(y1, y2 - 1)
        cv2.rectangle(self.pixels, (x1, y1), far, colour, cv2.FILLED)

    def text(
        self,
        centre: Point,
        text: str,
        height: float,
        colour: Colour,
        widest: float = 99,
        *,
        dots: int = 0,
    ) -> None:
        """With `dots`, the letters are made of square dots, that many to their height."""
        mask = text_mask(text, self.fonts.for_text(text, self.font))
        scale = min(
            height * min(self.pitch) / (TEXT_SIZE * _CAPITAL_HEIGHT),
            widest * self.pitch[1] / mask.shape[1],
        )
        if dots:
            coarse = np.uint8(255) * (_resized(mask, dots / len(mask)) > 90)
            mask = np.asarray(cv2.resize(coarse, mask.shape[::-1], interpolation=cv2.INTER_NEAREST))
        mask = _resized(mask, scale)
        self._blend(centre, np.full((*mask.shape, 3), colour, np.uint8), mask)

    def emoji(
        self,
        centres: Sequence[Point],
        character: str,
        size: float,
        restyled: Callable[[Pixels], Pixels] = np.asarray,
    ) -> None:
        if not self.fonts.emoji:
            code = ord(character)
            colour = code * 67 % 256, code * 131 % 256, code * 29 % 256
            self.fill(centres, star(size, 4 + code % 5), colour)
            return
        sprite = restyled(emoji_sprite(character, self.fonts.emoji))
        sprite = _resized(sprite, size * min(self.pitch) / len(sprite))
        for centre in centres:
            self._blend(centre, sprite[..., :3], sprite[..., 3])

    def paste(self, centres: Sequence[Point], picture: Pixels, width: float) -> None:
        picture = _resized(picture, width * self.pitch[1] / picture.shape[1])
        for centre in centres:
            self._blend(centre, picture, np.full(picture.shape[:2], 255, np.uint8))

    @contextmanager
    def layer(self, opacity: float, blur: float = 0) -> Iterator[None]:
        """What is drawn inside is translucent, and blurred over that many cells."""
        if opacity == 1 and not blur:
            yield
            return
        below = self.pixels.copy()
        yield
        change = cv2.subtract(self.pixels, below, dtype=cv2.CV_16S)
        if side := round(blur * self.pitch[1]):
            change = cv2.blur(change, (side | 1, side | 1))
        self.pixels[:] = cv2.addWeighted(below, 1, change, opacity, 0, dtype=cv2.CV_8U)

    def _placed(self, centres: Sequence[Point], outline: ArrayLike) -> np.ndarray:
        points = np.reshape(centres, (-1, 1, 2)) + np.asarray(outline) - self.corner
        pixels = (points * self.pitch - 0.5)[..., ::-1]
        return np.ascontiguousarray(np.rint(pixels * 2**_FRACTION_BITS), np.int32)

    def _pixel(self, point: Point) -> tuple[int, int]:
        (top, left), (tall, wide) = self.corner, self.pitch
        return round((point[1] - left) * wide), round((point[0] - top) * tall)

    def _blend(self, centre: Point, colours: Pixels, mask: Pixels) -> None:
        x, y = self._pixel(centre)
        top, left = y - mask.shape[0] // 2, x - mask.shape[1] // 2
        bottom, right = max(0, top + mask.shape[0]), max(0, left + mask.shape[1])
        below = self.pixels[max(0, top) : bottom, max(0, left) : right]
        if below.size:
            y, x = max(0, -top), max(0, -left)
            part = np.s_[y : y + below.shape[0], x : x + below.shape[1]]
            share = mask[part] / np.float32(255)
            below[:] = cv2.blendLinear(colours[part], below, share, 1 - share)


def _resized(picture: Pixels, scale: float) -> Pixels:
    size = max(1, round(picture.shape[1] * scale)), max(1, round(picture.shape[0] * scale))
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(picture, size, interpolation=method))
