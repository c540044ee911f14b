"""Smooth shapes. Pillow draws hard edges, so part of a picture is enlarged, drawn and shrunk."""

import cmath
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from PIL import Image, ImageDraw

from render.palette import Colour

Point = complex
"""Pixels from the left plus pixels from the top times j, so that turning is multiplying."""

Ink = Colour | int
"""A colour, or on a mask a level from 0 to 255."""

DIAGONAL = 1 + 1j

_SPRITE_SCALE = 4
_LARGE_AREA = 300 * 300
"""A part larger than this is enlarged twice, and a smaller one three times."""


class Pen:
    def __init__(self, canvas: Image.Image, origin: Point, scale: int) -> None:
        self._draw = ImageDraw.Draw(canvas)
        self._origin = origin
        self._scale = scale

    def _place(self, point: Point) -> tuple[int, int]:
        return pixel((point - self._origin) * self._scale)

    def _box(self, centre: Point, reach: Point) -> tuple[int, int, int, int]:
        """Pillow fills the last row and column too, which would push a shape off centre."""
        (left, top), (right, bottom) = self._place(centre - reach), self._place(centre + reach)
        return left, top, max(left, right - 1), max(top, bottom - 1)

    def polygon(self, corners: Iterable[Point], ink: Ink) -> None:
        self._draw.polygon([self._place(corner) for corner in corners], ink)

    def disc(self, centre: Point, radius: float, ink: Ink) -> None:
        self._draw.ellipse(self._box(centre, radius * DIAGONAL), ink)

    def tile(self, centre: Point, reach: Point, rounding: float, ink: Ink) -> None:
        """A rectangle with rounded corners, `reach` being from its centre to a corner."""
        self._draw.rounded_rectangle(self._box(centre, reach), rounding * self._scale, ink)

    def bar(self, start: Point, end: Point, width: float, ink: Ink) -> None:
        """A straight line with square ends."""
        side = direction(start, end) * 0.5j * width
        self.polygon((start + side, end + side, end - side, start - side), ink)

    def line(self, points: Sequence[Point], width: float, ink: Ink) -> None:
        """A line with round ends and joints."""
        for start, end in pairwise(points):
            self.bar(start, end, width, ink)
        for point in points:
            self.disc(point, width / 2, ink)


@contextmanager
def pen_on(
    image: Image.Image, around: Sequence[Point], reach: float, *, is_rough: bool = False
) -> Iterator[Pen]:
    """A pen for the part of `image` within `reach` of the box that holds the points `around`."""
    if is_rough:
        yield Pen(image, 0, 1)
        return
    left = max(0, int(min(point.real for point in around) - reach) - 1)
    top = max(0, int(min(point.imag for point in around) - reach) - 1)
    right = min(image.width, int(max(point.real for point in around) + reach) + 2)
    bottom = min(image.height, int(max(point.imag for point in around) + reach) + 2)
    part = image.crop((left, top, right, bottom))
    scale = 2 if part.width * part.height > _LARGE_AREA else 3
    canvas = part.resize((part.width * scale, part.height * scale), Image.Resampling.NEAREST)
    yield Pen(canvas, complex(left, top), scale)
    image.paste(canvas.reduce(scale), (left, top))


@contextmanager
def sprite_pen(sprite: Image.Image, unit: int = 1) -> Iterator[Pen]:
    """A pen for a blank sprite or mask. It measures from the centre, in steps of `unit` pixels."""
    canvas = Image.new(sprite.mode, (sprite.width * _SPRITE_SCALE, sprite.height * _SPRITE_SCALE))
    yield Pen(canvas, -complex(*sprite.size) / 2 / unit, _SPRITE_SCALE * unit)
    sprite.paste(canvas.reduce(_SPRITE_SCALE))


def blank_sprite(reach: float) -> Image.Image:
    side = 2 * (int(reach) + 2)
    return Image.new("RGBA", (side, side))


def place_sprite(image: Image.Image, sprite: Image.Image, centre: Point) -> None:
    x, y = pixel(centre)
    image.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), sprite)


def pixel(point: Point) -> tuple[int, int]:
    return round(point.real), round(point.imag)


def direction(start: Point, end: Point) -> Point:
    """The step of length 1 from `start` towards `end`."""
    return (end - start) / abs(end - start) if end != start else 1


def around_circle(count: int) -> list[Point]:
    """`count` points evenly spaced on the circle of radius 1, clockwise from the top."""
    return [-1j * cmath.exp(2j * cmath.pi * step / count) for step in range(count)]
