"""The scales of a chart that has rolls along the bottom."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.lettering import lettering, stamp, write
from render.palette import FAINT_INK, GROUND, INK, mix
from render.pen import Point

TICK_SIZE = 30
"""In pixels of a picture about 830 wide, which makes 13 on a phone."""
GRID = mix(INK, GROUND, 0.88)


class Axes(NamedTuple):
    """A box in pixels, the rolls at its left and right, and the value at its top."""

    left: int
    top: int
    right: int
    bottom: int
    first: float
    last: float
    highest: float

    def at(self, rolls: float, value: float = 0) -> Point:
        across = (rolls - self.first) / (self.last - self.first)
        return complex(
            self.left + across * (self.right - self.left),
            self.bottom - value / self.highest * (self.bottom - self.top),
        )

    def draw_levels(self, image: Image.Image, labels: Mapping[float, str]) -> None:
        draw = ImageDraw.Draw(image)
        for value, text in labels.items():
            y = round(self.at(0, value).imag)
            draw.line((self.left, y, self.right, y), GRID, 2)
            label = lettering(text, min(TICK_SIZE, round(1.45 * self.left / len(text))))
            stamp(image, label, (self.left - 10 - label.width // 2, y), FAINT_INK)
        draw.line((self.left, self.bottom, self.right, self.bottom), INK, 2)

    def draw_rolls(self, image: Image.Image) -> None:
        every = max(1, round(round_step(self.last - self.first, 8 if self.last < 1000 else 5)))
        for rolls in range(math.ceil(self.first / every) * every, int(self.last) + 1, every):
            x = round(self.at(rolls).real)
            ImageDraw.Draw(image).line((x, self.bottom, x, self.bottom + 9), INK, 2)
            write(image, str(rolls), (x, self.bottom + 34), TICK_SIZE, FAINT_INK)


def round_step(span: float, most: int) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that cuts `span` into at most `most` parts."""
    power = 10.0 ** math.floor(math.log10(span / most))
    return next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= most)
