"""Anti-aliased masks, at most one cell in size. Smoothing a few of these beats smoothing a picture.

Lengths are in cells, and points are (x, y) from the centre. Masks are shared: never alter one.
"""

import math
from functools import lru_cache
from itertools import pairwise, product

from PIL import Image, ImageChops, ImageDraw, ImageOps

Direction = tuple[int, int]
"""(x, y) of a step to a neighbouring cell."""
_Point = tuple[float, float]

_SUPERSAMPLING = 4
_RAMP_SAMPLES = 8

_cached = lru_cache(maxsize=384)


class _Sketch:
    """An oversized mask to draw on in cell units."""

    def __init__(self, pitch: int) -> None:
        self._scale = pitch * _SUPERSAMPLING
        self._mask = Image.new("L", (self._scale, self._scale))
        self._draw = ImageDraw.Draw(self._mask)

    def square(self, centre: _Point, side: float, radius: float = 0, ink: int = 255) -> None:
        left, top = self._pixel((centre[0] - side / 2, centre[1] - side / 2))
        right, bottom = self._pixel((centre[0] + side / 2, centre[1] + side / 2))
        box = left, top, right - 1, bottom - 1
        self._draw.rounded_rectangle(box, radius * self._scale, ink)

    def disc(self, centre: _Point, diameter: float, ink: int = 255) -> None:
        self.square(centre, diameter, diameter / 2, ink)

    def polygon(self, points: list[_Point]) -> None:
        self._draw.polygon([self._pixel(point) for point in points], 255)

    def stroke(self, points: list[_Point], width: float) -> None:
        for point in points:
            self.disc(point, width)
        for (x1, y1), (x2, y2) in pairwise(points):
            reach = width / 2 / math.hypot(x2 - x1, y2 - y1)
            x, y = (y2 - y1) * reach, (x1 - x2) * reach
            self.polygon([(x1 + x, y1 + y), (x2 + x, y2 + y), (x2 - x, y2 - y), (x1 - x, y1 - y)])

    def finish(self) -> Image.Image:
        """The mask less an even blank border, which would only take time to paste."""
        mask = self._mask.reduce(_SUPERSAMPLING)
        left, top, right, bottom = mask.getbbox() or (0, 0, *mask.size)
        return ImageOps.crop(mask, min(left, top, mask.width - right, mask.height - bottom))

    def _pixel(self, point: _Point) -> tuple[int, int]:
        return round((point[0] + 0.5) * self._scale), round((point[1] + 0.5) * self._scale)


@_cached
def tile(pitch: int, side: float, roundness: float, rim: float = 0) -> Image.Image:
    """A rounded square, a disc at a roundness of 0.5; only its outline if `rim` is given."""
    sketch = _Sketch(pitch)
    sketch.square((0, 0), side, side * roundness)
    if rim:
        sketch.square((0, 0), side - 2 * rim, side * roundness - rim, ink=0)
    return sketch.finish()


@_cached
def cross(pitch: int, reach: float, width: float) -> Image.Image:
    sketch = _Sketch(pitch)
    sketch.stroke([(-reach, -reach), (reach, reach)], width)
    sketch.stroke([(-reach, reach), (reach, -reach)], width)
    return sketch.finish()


@_cached
def flag(pitch: int, reach: float, width: float) -> Image.Image:
    sketch = _Sketch(pitch)
    pole = -0.6 * reach
    pennant = [(pole, -reach), (0.9 * reach, -0.4 * reach), (pole, 0.2 * reach)]
    sketch.polygon(pennant)
    sketch.stroke([(pole, reach), *pennant], width)
    return sketch.finish()


@_cached
def chevron(pitch: int, direction: Direction, reach: float, width: float) -> Image.Image:
    sketch = _Sketch(pitch)
    points = [(-reach / 2, -reach), (reach / 2, 0), (-reach / 2, reach)]
    sketch.stroke(_turned(points, direction), width)
    return sketch.finish()


@_cached
def arrowhead(pitch: int, direction: Direction, reach: float, rounding: float) -> Image.Image:
    sketch = _Sketch(pitch)
    corners = _turned([(-0.6 * reach, -reach), (reach, 0), (-0.6 * reach, reach)], direction)
    sketch.polygon(corners)
    sketch.stroke([*corners, corners[0]], rounding)
    return sketch.finish()


@_cached
def piece(pitch: int, sides: tuple[Direction, ...], width: float, fillet: float) -> Image.Image:
    """The part of the line in one cell: from the centre out through each of `sides`."""
    sketch = _Sketch(pitch)
    x, y = map(sum, zip((0, 0), *sides, strict=True))
    if x and y:  # A bend: round off its inside as well.
        sketch.square((x * (width + fillet) / 2, y * (width + fillet) / 2), fillet)
        sketch.disc((x * (width / 2 + fillet), y * (width / 2 + fillet)), 2 * fillet, ink=0)
    sketch.disc((0, 0), width)
    for x, y in sides:
        for distance in width / 2, 0.5:
            sketch.square((x * distance, y * distance), width)
    return sketch.finish()


@_cached
def fading_piece(
    pitch: int, sides: tuple[Direction, Direction], width: float, fillet: float
) -> Image.Image:
    """A `piece` that goes from clear at the first of `sides` to solid at the second."""
    places = [(index + 0.5) / _RAMP_SAMPLES - 0.5 for index in range(_RAMP_SAMPLES)]
    levels = bytearray()
    for y, x in product(places, repeat=2):
        behind, ahead = (0.5 - x * side[0] - y * side[1] for side in sides)
        levels.append(round(255 * behind / (behind + ahead)))
    ramp = Image.frombytes("L", (_RAMP_SAMPLES, _RAMP_SAMPLES), bytes(levels))
    ramp = ramp.resize((pitch, pitch), Image.Resampling.BILINEAR)
    return ImageChops.multiply(piece(pitch, sides, width, fillet), ramp)


def _turned(points: list[_Point], direction: Direction) -> list[_Point]:
    """`points`, drawn facing right, made to face `direction`."""
    cos, sin = direction
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in points]
