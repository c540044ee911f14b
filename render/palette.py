"""The pictures' colours. Whatever colour tells apart, shape or lightness tells apart too."""

from collections.abc import Sequence
from functools import lru_cache

Colour = tuple[int, int, int]

WHITE = 255, 255, 255
GROUND = 251, 250, 247
INK = 30, 37, 56
FAINT_INK = 92, 101, 122
TEAL = 0, 140, 128
BLUE = 28, 100, 220
VIOLET = 112, 52, 196
CRIMSON = 186, 20, 92
RED = 204, 36, 29
AMBER = 255, 196, 46


@lru_cache(maxsize=1024)
def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`first` with `share` (0 to 1) of it replaced by `second`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def shade(stops: Sequence[Colour], position: float) -> Colour:
    """The colour at `position` (0 to 1) of a gradient through evenly spaced `stops`."""
    scaled = position * (len(stops) - 1)
    index = min(int(scaled), len(stops) - 2)
    return mix(stops[index], stops[index + 1], scaled - index)
