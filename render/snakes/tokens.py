"""The eight tokens, each with a shape and a colour of its own, and an emoji that matches both."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.palette import INK, WHITE, Colour, mix
from render.pen import Point, around_circle, blank_sprite, sprite_pen

TOKEN_RADIUS = 0.27
"""The size of a token that is alone on its square, in `Geometry.unit`s."""

_STEPS = 60
_CIRCLE = around_circle(_STEPS)
_ANGLES = [2 * math.pi * step / _STEPS for step in range(_STEPS)]

_SQUARE = [0.78 * corner for corner in (1 + 1j, 1 - 1j, -1 - 1j, -1 + 1j)]
_DIAMOND = [1.08 * corner for corner in around_circle(4)]
_STAR = [way * (0.55 if odd % 2 else 1.12) + 0.08j for odd, way in enumerate(around_circle(10))]
_HEART = [
    complex(
        math.sin(angle) ** 3,
        (5 * math.cos(2 * angle) + 2 * math.cos(3 * angle) + math.cos(4 * angle)) / 16
        - 13 / 16 * math.cos(angle)
        - 0.1,
    )
    for angle in _ANGLES
]
_FLOWER = [
    way * (0.6 + 0.44 * abs(math.cos(2.5 * angle)))
    for way, angle in zip(_CIRCLE, _ANGLES, strict=True)
]
_DROP = [
    complex(math.sin(angle) * math.sin(angle / 2), -1.06 * math.cos(angle)) for angle in _ANGLES
]
_UPTURNED_HEART = [complex(point.real * 0.92, -point.imag * 0.88 - 0.2) for point in _HEART]
_SPADE = [-0.34 + 0.98j, 0.34 + 0.98j, *_UPTURNED_HEART[3:-2]]


class Token(NamedTuple):
    symbol: str
    colour: Colour
    outline: Sequence[Point]


TOKENS = (
    Token("🔴", (226, 40, 48), [0.92 * way for way in _CIRCLE]),
    Token("🟦", (36, 112, 232), _SQUARE),
    Token("⭐", (255, 208, 36), _STAR),
    Token("💚", (40, 176, 76), _HEART),
    Token("🔶", (255, 138, 20), _DIAMOND),
    Token("🌸", (255, 160, 200), _FLOWER),
    Token("💧", (110, 204, 250), _DROP),
    Token("♠️", (38, 40, 50), _SPADE),
)
TOKEN_SYMBOLS: tuple[str, ...] = tuple(token.symbol for token in TOKENS)


@lru_cache(maxsize=128)
def token_sprite(seat: int, radius: int) -> Image.Image:
    """A token with a dark edge inside a white one, which set it off from anything beneath."""
    token = TOKENS[seat]
    outline = [point * radius for point in (*token.outline, token.outline[0])]
    sprite = blank_sprite(radius * 1.4)
    with sprite_pen(sprite) as pen:
        pen.line(outline, radius * 0.36, WHITE)
        pen.line(outline, radius * 0.2, mix(token.colour, INK, 0.75))
        pen.polygon(outline, token.colour)
    return sprite
