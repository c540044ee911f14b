"""The chart of how many rolls a game takes, under a key that says what its marks mean."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image, ImageDraw

from render.palette import (
    BLUE,
    CRIMSON,
    FAINT_INK,
    GROUND,
    INK,
    RED,
    TEAL,
    VIOLET,
    WHITE,
    Colour,
    mix,
)
from render.pen import Point, around_circle, pen_on, pixel
from render.snakes.axes import TICK_SIZE, Axes, round_step
from render.snakes.words import write_words

if TYPE_CHECKING:  # Importing it would load NumPy for every picture.
    from solvers.snakes.odds import Odds

# In pixels.
WIDTH, HEIGHT, MARGIN = 840, 820, 32
TITLE_SIZE, KEY_SIZE, KEY_TOP, KEY_PITCH = 46, 36, 122, 54
PLOT_LEFT, PLOT_BOTTOM = 116, 706
MARK_RADIUS = 17

SHOWN_SHARE = 0.99
"""The axis is cut at each end so as to keep this share of the games that finish."""
MAX_BARS = 170
SMALLEST_LABELLED_CHANCE = 1e-7
SLOWEST_GAMES = mix(FAINT_INK, WHITE, 0.6)


class Symbol(StrEnum):
    """A mark on the chart, as a caption writes it."""

    ASKED = "●"
    MEDIAN = "▲"
    NINETY = "■"
    MEAN = "◆"
    NEVER = "✕"


_ARM = (0.35, 1 + 0.65j, 0.65 + 1j)
_LOOKS: dict[Symbol, tuple[Colour, Sequence[Point]]] = {
    Symbol.ASKED: (BLUE, around_circle(24)),
    Symbol.MEDIAN: (TEAL, (-1.05j, 1.1 + 0.85j, -1.1 + 0.85j)),
    Symbol.NINETY: (VIOLET, (0.85 + 0.85j, 0.85 - 0.85j, -0.85 - 0.85j, -0.85 + 0.85j)),
    Symbol.MEAN: (CRIMSON, (-1.15j, 1.05, 1.15j, -1.05)),
    Symbol.NEVER: (RED, [corner * 1j**turn for turn in range(4) for corner in _ARM]),
}


class Mark(NamedTuple):
    symbol: Symbol
    rolls: float
    words: str


class Titles(NamedTuple):
    chart: str
    rolls: str
    chance: str
    write_level: Callable[[str], str] = str
    """Puts a label such as "2.5%" into the language of the rest."""


def draw_odds(odds: "Odds", titles: Titles, marks: Sequence[Mark]) -> Image.Image:
    """The chance of finishing on each roll."""
    image = Image.new("RGB", (WIDTH, HEIGHT), GROUND)
    width = WIDTH - 2 * MARGIN
    write_words(image, titles.chart, complex(MARGIN, 52), TITLE_SIZE, INK, width=width)
    for row, mark in enumerate(marks):
        centre = complex(MARGIN + MARK_RADIUS, KEY_TOP + row * KEY_PITCH)
        _draw_shape(image, mark, centre)
        write_words(image, mark.words, centre + 34, KEY_SIZE, INK, width=width - 50)
    below_key = KEY_TOP + len(marks) * KEY_PITCH + 14
    write_words(image, titles.chance, complex(MARGIN, below_key), TICK_SIZE, FAINT_INK, width=width)
    box = PLOT_LEFT, below_key + 74, WIDTH - 40, PLOT_BOTTOM
    axes = _draw_bars(image, odds, titles, marks, box)
    foot = complex((axes.left + axes.right) / 2, HEIGHT - 36)
    write_words(image, titles.rolls, foot, TICK_SIZE, FAINT_INK, width=600, is_centred=True)
    _draw_marks(image, axes, [mark for mark in marks if axes.first <= mark.rolls <= axes.last])
    return image


def _draw_bars(
    image: Image.Image,
    odds: "Odds",
    titles: Titles,
    marks: Sequence[Mark],
    box: tuple[int, int, int, int],
) -> Axes:
    first, last = _rolls_shown(odds)
    group = math.ceil((last - first + 1) / MAX_BARS)
    bars = {
        rolls: sum(odds.distribution[rolls : rolls + group]) / group
        for rolls in range(first, last + 2 - group, group)
    }
    axes = Axes(*box, first - 0.5, last + 0.5, max(bars.values()) or 1.0)
    levels = {at: titles.write_level(text) for at, text in _chance_labels(axes.highest).items()}
    # The axes' font has no non-breaking space, and their margin has no room for one.
    axes.draw_levels(image, {at: "".join(text.split()) for at, text in levels.items()})
    axes.draw_rolls(image)
    for rolls, chance in bars.items():
        (left, top), (right, bottom) = map(
            pixel, (axes.at(rolls - 0.5, chance), axes.at(rolls + group - 0.5))
        )
        gap = (right - left) // 10 + (len(bars) < 60)
        image.paste(_bar_colour(marks, rolls), (left, top, right - gap, bottom))
    return axes


def _rolls_shown(odds: "Odds") -> tuple[int, int]:
    totals = list(accumulate(odds.distribution))
    first = bisect_left(totals, totals[-1] * (1 - SHOWN_SHARE) / 100)
    last = max(bisect_left(totals, totals[-1] * SHOWN_SHARE) + 1, (odds.ninety or 0) + 1, 6)
    return first if first > last / 2 else 0, last


def _chance_labels(highest: float) -> dict[float, str]:
    if highest < SMALLEST_LABELLED_CHANCE:
        return {}
    step = round_step(highest, 5)
    chances = (level * step for level in range(1, int(highest / step) + 1))
    return {chance: f"{100 * chance:f}".rstrip("0").rstrip(".") + "%" for chance in chances}


def _bar_colour(marks: Sequence[Mark], rolls: int) -> Colour:
    """That of the first mark that counts these games."""
    for mark in sorted(marks, key=lambda mark: mark.rolls):
        if mark.symbol in (Symbol.ASKED, Symbol.MEDIAN, Symbol.NINETY) and rolls <= mark.rolls:
            return mix(_LOOKS[mark.symbol][0], WHITE, 0.4)
    return SLOWEST_GAMES


def _draw_marks(image: Image.Image, axes: Axes, marks: Sequence[Mark]) -> None:
    """A line for each. A shape that would touch the one before it is drawn lower."""
    heads: list[Point] = []
    marks = sorted(marks, key=lambda mark: mark.rolls)
    for mark in marks:
        x, (colour, _shape) = axes.at(mark.rolls).real, _LOOKS[mark.symbol]
        is_close = heads and x - heads[-1].real < 2.4 * MARK_RADIUS
        heads.append(complex(x, heads[-1].imag + 2.3 * MARK_RADIUS if is_close else axes.top - 26))
        ImageDraw.Draw(image).line((*pixel(heads[-1]), round(x), axes.bottom), colour, 4)
    for mark, head in zip(marks, heads, strict=True):
        _draw_shape(image, mark, head)


def _draw_shape(image: Image.Image, mark: Mark, centre: Point) -> None:
    colour, shape = _LOOKS[mark.symbol]
    with pen_on(image, [centre], 1.5 * MARK_RADIUS) as pen:
        pen.polygon((centre + corner * MARK_RADIUS for corner in shape), colour)
