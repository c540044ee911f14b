"""A snake and a ladder."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from render.palette import INK, RED, WHITE, Colour, mix
from render.pen import Pen, Point, around_circle, direction


class Skin(NamedTuple):
    body: Colour
    marks: Colour


SKINS = (
    Skin((52, 168, 92), (214, 242, 130)),
    Skin((238, 92, 84), (255, 222, 170)),
    Skin((150, 98, 214), (240, 208, 255)),
    Skin((18, 164, 170), (196, 246, 232)),
    Skin((232, 96, 160), (255, 224, 236)),
)
RAIL, RUNG, WOOD_EDGE = (206, 144, 70), (238, 190, 116), (116, 72, 30)
FADED_INTO, FADING = (238, 238, 232), 0.76

# In units of the scale, which is about the side of a square.
WAVELENGTH = 2.0
SWAY = 0.24
BODY_RADIUS = 0.125
OUTLINE = 0.022
SPINE_STEP = 0.09
LADDER_HALF_WIDTH = 0.16
RUNG_SPACING = 0.29

# However long a jump is, these bound the work of drawing it.
MAX_WAVES = 5
MAX_SPINE_STEPS = 110
MAX_RUNGS = 60

# Along the snake and across it, with the snout towards the negative side.
_HEAD = [
    complex(0.24 * point.real, 0.175 * point.imag * (1 + 0.2 * point.real))
    for point in around_circle(20)
]


def _tint(colour: Colour, is_faded: bool) -> Colour:
    return mix(colour, FADED_INTO, FADING) if is_faded else colour


def draw_ladder(pen: Pen, foot: Point, top: Point, scale: float, *, is_faded: bool) -> None:
    up = direction(foot, top)
    side = up * 1j * LADDER_HALF_WIDTH * scale
    foot, top = foot - up * scale * 0.1, top + up * scale * 0.1
    count = min(MAX_RUNGS, max(3, round(abs(top - foot) / (RUNG_SPACING * scale))))
    rungs = [foot + (top - foot) * (step + 0.5) / count for step in range(count)]
    edge = _tint(WOOD_EDGE, is_faded)
    for width, colour in ((0.05 + 2 * OUTLINE, edge), (0.05, _tint(RUNG, is_faded))):
        for rung in rungs:
            pen.bar(rung - side, rung + side, width * scale, colour)
    for width, colour in ((0.06 + 2 * OUTLINE, edge), (0.06, _tint(RAIL, is_faded))):
        for offset in (side, -side):
            pen.line((foot + offset, top + offset), width * scale, colour)


def reach_of(start: Point, end: Point, scale: float) -> float:
    """How far a jump's picture may stray from the straight line between its ends."""
    return _sway(abs(end - start), scale) + 0.45 * scale


def _sway(length: float, scale: float) -> float:
    return min(SWAY * scale * max(1, length / (12 * scale)), length / 8)


def spine(head: Point, tail: Point, scale: float) -> list[Point]:
    """The middle line of a snake: a wave that dies away at both ends, to meet their squares."""
    length = abs(tail - head)
    half_waves = min(2 * MAX_WAVES, max(2, round(2 * length / (WAVELENGTH * scale))))
    steps = min(MAX_SPINE_STEPS, max(16, round(length / (SPINE_STEP * scale))))
    across = direction(head, tail) * (1j if head.real < tail.real else -1j) * _sway(length, scale)
    shares = (step / steps for step in range(steps + 1))
    return [
        head
        + (tail - head) * share
        + across * math.sin(math.pi * half_waves * share) * math.sin(math.pi * share) ** 0.35
        for share in shares
    ]


def draw_snake(
    pen: Pen, head: Point, tail: Point, scale: float, skin: Skin, *, is_faded: bool
) -> None:
    middle = spine(head, tail, scale)
    last = len(middle) - 1
    onward = [
        direction(middle[max(0, step - 1)], middle[min(last, step + 1)]) for step in range(last + 1)
    ]
    radii = [BODY_RADIUS * scale * _girth(step / last) for step in range(last + 1)]
    facing = direction(head, middle[2]) * scale
    body, edge = _tint(skin.body, is_faded), _tint(mix(skin.body, INK, 0.6), is_faded)

    _draw_tongue(pen, head, facing, _tint(RED, is_faded))
    for extra, colour in ((OUTLINE * scale, edge), (0, body)):
        sides = [way * 1j * (radius + extra) for way, radius in zip(onward, radii, strict=True)]
        pen.polygon(_outline(middle, sides), colour)
        pen.polygon((head + (facing * point) * (1 + 5 * extra / scale) for point in _HEAD), colour)
    marks = _tint(skin.marks, is_faded)
    for step in range(4, last - 1, 3):
        along, across = onward[step] * radii[step], onward[step] * 1j * radii[step] * 0.62
        pen.polygon((middle[step] + reach for reach in (along, across, -along, -across)), marks)
    _draw_face(pen, head, facing, edge, _tint(INK, is_faded))


def _girth(share: float) -> float:
    """The body's thickness, from a slim neck through the belly to the tip of the tail."""
    return min(1, 0.72 + 1.4 * share) * math.pow(min(1, 0.06 + 1.9 * (1 - share)), 0.8)


def _outline(middle: Sequence[Point], sides: Sequence[Point]) -> list[Point]:
    left = [point + side for point, side in zip(middle, sides, strict=True)]
    right = [point - side for point, side in zip(middle, sides, strict=True)]
    return left + right[::-1]


def _draw_tongue(pen: Pen, head: Point, facing: Point, colour: Colour) -> None:
    for fork in (0.05j, -0.05j):
        points = [head + facing * point for point in (-0.2, -0.32, -0.39 + fork)]
        pen.line(points, 0.028 * abs(facing), colour)


def _draw_face(pen: Pen, head: Point, facing: Point, edge: Colour, pupil: Colour) -> None:
    scale = abs(facing)
    for side in (1j, -1j):
        eye = head + facing * (0.01 + 0.1 * side)
        pen.disc(eye, 0.074 * scale, edge)
        pen.disc(eye, 0.06 * scale, WHITE)
        pen.disc(eye - 0.016 * facing, 0.034 * scale, pupil)
        pen.disc(head + facing * (-0.165 + 0.04 * side), 0.013 * scale, edge)
