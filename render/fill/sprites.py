"""Anti-aliased masks, at most one cell in size. Smoothing a few of these beats smoothing a picture.

Each takes the pitch in pixels first. Other lengths are in cells, from the centre of the cell.
Masks are shared: never alter one.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import Concatenate, ParamSpec, cast

from PIL import Image, ImageOps

from render.pen import DIAGONAL, Pen, Point, sprite_pen

P = ParamSpec("P")

Direction = tuple[int, int]
"""(x, y) of a step to a neighbouring cell."""

_SOLID, _CLEAR = 255, 0
_RAMP_SAMPLES = 8
RAMP_COLOURS = 16

_cached = lru_cache(maxsize=384)


def _mask(draw: Callable[Concatenate[Pen, P], None]) -> Callable[Concatenate[int, P], Image.Image]:
    """Make a function that draws with a pen into one that takes a pitch and gives a cached mask."""

    def make(pitch: int, /, *args: P.args, **kwargs: P.kwargs) -> Image.Image:
        mask = Image.new("L", (pitch, pitch))
        with sprite_pen(mask, unit=pitch) as pen:
            draw(pen, *args, **kwargs)
        # An even blank border would only take time to paste.
        left, top, right, bottom = mask.getbbox() or (0, 0, pitch, pitch)
        return ImageOps.crop(mask, min(left, top, pitch - right, pitch - bottom))

    return cast("Callable[Concatenate[int, P], Image.Image]", _cached(make))


@_mask
def tile(pen: Pen, side: float, roundness: float, rim: float = 0) -> None:
    """A rounded square, a disc at a roundness of 0.5; only its outline if `rim` is given."""
    pen.tile(0, side / 2 * DIAGONAL, side * roundness, _SOLID)
    if rim:
        pen.tile(0, (side / 2 - rim) * DIAGONAL, side * roundness - rim, _CLEAR)


@_mask
def cross(pen: Pen, reach: float, width: float) -> None:
    for corner in reach * DIAGONAL, reach * DIAGONAL * 1j:
        pen.line([-corner, corner], width, _SOLID)


@_mask
def bar(pen: Pen, direction: Direction, length: float, width: float) -> None:
    """A line through the centre, with round ends that add to its `length`."""
    end = complex(*direction) * length / 2
    pen.line([-end, end], width, _SOLID)


@_mask
def flag(pen: Pen, reach: float, width: float) -> None:
    foot, *pennant = (reach * point for point in (-0.6 + 1j, -0.6 - 1j, 0.9 - 0.4j, -0.6 + 0.2j))
    pen.polygon(pennant, _SOLID)
    pen.line([foot, *pennant], width, _SOLID)


@_mask
def chevron(pen: Pen, direction: Direction, reach: float, width: float) -> None:
    pen.line(_facing(direction, reach, -0.5 - 1j, 0.5, -0.5 + 1j), width, _SOLID)


@_mask
def arrowhead(pen: Pen, direction: Direction, reach: float, rounding: float) -> None:
    corners = _facing(direction, reach, -0.6 - 1j, 1, -0.6 + 1j)
    pen.polygon(corners, _SOLID)
    pen.line([*corners, corners[0]], rounding, _SOLID)


@_mask
def piece(pen: Pen, sides: tuple[Direction, ...], width: float, fillet: float) -> None:
    """The part of the line in one cell: from the centre out through each of `sides`."""
    steps = [complex(*side) for side in sides]
    bend = sum(steps, 0j)
    if bend.real and bend.imag:  # Round off the inside of the bend as well.
        pen.tile(bend * (width + fillet) / 2, fillet / 2 * DIAGONAL, 0, _SOLID)
        pen.disc(bend * (width / 2 + fillet), fillet, _CLEAR)
    pen.disc(0, width / 2, _SOLID)
    for step in steps:
        pen.tile(step / 2, complex(abs(step.real) or width, abs(step.imag) or width) / 2, 0, _SOLID)


@_cached
def ramp(side: int, sides: tuple[Direction, Direction]) -> Image.Image:
    """A square of `side` pixels, whose palette runs from the first of `sides` to the second."""
    places = [(index + 0.5) / _RAMP_SAMPLES - 0.5 for index in range(_RAMP_SAMPLES)]
    levels = bytearray()
    for y, x in product(places, repeat=2):
        behind, ahead = (0.5 - x * step[0] - y * step[1] for step in sides)
        levels.append(round(255 * behind / (behind + ahead)))
    coarse = Image.frombytes("L", (_RAMP_SAMPLES, _RAMP_SAMPLES), bytes(levels))
    fine = coarse.resize((side, side), Image.Resampling.BILINEAR)
    return fine.point(lambda level: level * RAMP_COLOURS // 256).convert("P")


def _facing(direction: Direction, scale: float, *points: Point) -> list[Point]:
    """`points`, which face right, scaled and turned to face `direction`."""
    return [point * scale * complex(*direction) for point in points]
