"""The chart of how many rolls a game takes."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image, ImageDraw

from render.lettering import lettering, stamp, write
from render.palette import BLUE, CRIMSON, FAINT_INK, GROUND, INK, TEAL, VIOLET, WHITE, Colour, mix
from render.pen import Point, pen_on, place_sprite
from render.snakes.marks import die_sprite

if TYPE_CHECKING:  # Importing it would load NumPy for every picture.
    from solvers.snakes.odds import Odds

MEDIAN_SYMBOL, MEAN_SYMBOL, NINETY_SYMBOL = "▲", "◆", "■"
"""What a caption calls the marks on the chart."""

SIZE = 840, 560
LEFT, TOP, RIGHT, BOTTOM = 112, 150, 806, 488
SHOWN_SHARE = 0.99
"""The axis is cut at each end so as to keep this share of the games that finish."""
MAX_BARS = 170
TICK_SIZE, MARK_SIZE = 27, 32
SMALLEST_LABELLED_CHANCE = 1e-5
BARS, TAIL_BARS, GRID = mix(BLUE, WHITE, 0.35), mix(BLUE, WHITE, 0.68), mix(INK, GROUND, 0.88)

_TRIANGLE = (-1.05j, 1.1 + 0.85j, -1.1 + 0.85j)
_DIAMOND = (-1.15j, 1.05, 1.15j, -1.05)
_SQUARE = (0.85 + 0.85j, 0.85 - 0.85j, -0.85 - 0.85j, -0.85 + 0.85j)


class _Axis(NamedTuple):
    first: int
    last: int

    def x(self, rolls: float) -> int:
        share = (rolls - self.first + 0.5) / (self.last - self.first + 1)
        return round(LEFT + share * (RIGHT - LEFT))


def draw_odds(odds: "Odds") -> Image.Image:
    """The chance of finishing on each roll, with the median, mean and 90% point marked."""
    image = Image.new("RGB", SIZE, GROUND)
    axis = _axis(odds)
    group = math.ceil((axis.last - axis.first + 1) / MAX_BARS)
    bars = {
        first: sum(odds.distribution[first : first + group]) / group
        for first in range(axis.first, axis.last + 2 - group, group)
    }
    tallest = max(bars.values()) or 1.0
    _draw_scales(image, axis, tallest)
    for first, chance in bars.items():
        left, right = axis.x(first - 0.5), axis.x(first + group - 0.5)
        gap = (right - left) // 10 + (len(bars) < 100)
        top = BOTTOM - round(chance / tallest * (BOTTOM - TOP))
        is_tail = odds.ninety is not None and first > odds.ninety
        image.paste(TAIL_BARS if is_tail else BARS, (left, top, right - gap, BOTTOM))
    _draw_marks(image, axis, odds)
    return image


def _axis(odds: "Odds") -> _Axis:
    totals = list(accumulate(odds.distribution))
    first = bisect_left(totals, totals[-1] * (1 - SHOWN_SHARE) / 100)
    last = max(bisect_left(totals, totals[-1] * SHOWN_SHARE) + 1, (odds.ninety or 0) + 1, 6)
    return _Axis(first if first > last / 2 else 0, last)


def _round_step(span: float, most: int) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that cuts `span` into at most `most` parts."""
    power = 10.0 ** math.floor(math.log10(span / most))
    return next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= most)


def _draw_scales(image: Image.Image, axis: _Axis, tallest: float) -> None:
    draw = ImageDraw.Draw(image)
    if tallest >= SMALLEST_LABELLED_CHANCE:
        step = _round_step(tallest, 5)
        for level in range(1, int(tallest / step) + 1):
            y = BOTTOM - round(level * step / tallest * (BOTTOM - TOP))
            draw.line((LEFT, y, RIGHT, y), GRID, 2)
            text = f"{100 * level * step:g}%"
            label = lettering(text, min(TICK_SIZE, 150 // len(text)))
            stamp(image, label, (LEFT - 10 - label.width // 2, y), FAINT_INK)
    draw.line((LEFT, BOTTOM, RIGHT, BOTTOM), INK, 2)
    every = max(1, round(_round_step(axis.last - axis.first, 8 if axis.last < 10_000 else 5)))
    for rolls in range(math.ceil(axis.first / every) * every, axis.last + 1, every):
        draw.line((axis.x(rolls), BOTTOM, axis.x(rolls), BOTTOM + 9), INK, 2)
        write(image, str(rolls), (axis.x(rolls), BOTTOM + 32), TICK_SIZE, FAINT_INK)
    # A die stands for the word "rolls".
    place_sprite(image, die_sprite(5, 40, 6), complex(LEFT - 62, BOTTOM + 30))


def _draw_marks(image: Image.Image, axis: _Axis, odds: "Odds") -> None:
    marks = sorted(
        (
            (rolls, shape, colour)
            for rolls, shape, colour in (
                (odds.median, _TRIANGLE, TEAL),
                (odds.mean, _DIAMOND, CRIMSON),
                (odds.ninety, _SQUARE, VIOLET),
            )
            if rolls is not None and axis.first <= rolls <= axis.last
        ),
        key=lambda mark: mark[0],
    )
    # Each label is lower than the one to its left, so that none lies across a line.
    centres = [complex(axis.x(mark[0]), 34 + 42 * row) for row, mark in enumerate(marks)]
    for centre, (_, _, colour) in zip(centres, marks, strict=True):
        ImageDraw.Draw(image).line((centre.real, centre.imag, centre.real, BOTTOM), colour, 3)
    for centre, (rolls, shape, colour) in zip(centres, marks, strict=True):
        text = f"{rolls:.1f}" if isinstance(rolls, float) else str(rolls)
        _draw_mark(image, centre, shape, text, colour)


def _draw_mark(
    image: Image.Image, centre: Point, shape: Sequence[Point], text: str, colour: Colour
) -> None:
    radius = MARK_SIZE / 2
    with pen_on(image, [centre], 1.2 * radius) as pen:
        pen.polygon((centre + corner * radius for corner in shape), colour)
    label = lettering(text, MARK_SIZE)
    reach = round(1.6 * radius) + label.width // 2
    x = round(centre.real)
    fits = x + reach + label.width // 2 < image.width
    stamp(image, label, (x + reach if fits else x - reach, round(centre.imag)), colour)
