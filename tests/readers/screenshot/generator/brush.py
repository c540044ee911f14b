"""Colours, and drawing in units of cells."""

import colorsys
import math
from functools import cache

from PIL import ImageDraw, ImageFont

WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def hsv(hue, saturation, value):
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue % 1, saturation, value))


def mix(first, second, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=True))


def lighter(colour, amount):
    return tuple(min(255, max(0, round(part + amount))) for part in colour)


def brightness(colour):
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def ink_for(colour):
    return (25, 25, 30) if brightness(colour) > 135 else WHITE


def bright_colour(rng, *unlike):
    """A strong colour that cannot be taken for any of the others."""
    while True:
        colour = hsv(rng.random(), rng.uniform(0.55, 0.95), rng.uniform(0.65, 1))
        if all(math.dist(colour, other) > 90 for other in unlike):
            return colour


@cache
def _font(size):
    return ImageFont.load_default(size)


class Brush:
    """Draws on `image`. Points are (row, column), and a cell's centre is at whole numbers."""

    def __init__(self, image, left, top, pitch):
        self.image, self.draw = image, ImageDraw.Draw(image)
        self.left, self.top, self.pitch = left, top, pitch

    def point(self, at):
        return self.left + (at[1] + 0.5) * self.pitch, self.top + (at[0] + 0.5) * self.pitch

    def pixels(self, length):
        return max(1, round(length * self.pitch))

    def box(self, at, size, fill, rounding=0.0, *, height=None, outline=None, stroke=0.04):
        """A rectangle; a `rounding` of 0.5 makes it a disc or a pill."""
        x, y = self.point(at)
        dx, dy = size * self.pitch / 2, (height or size) * self.pitch / 2
        corners = [round(x - dx), round(y - dy), round(x + dx), round(y + dy)]
        corners[2:] = max(corners[0], corners[2] - 1), max(corners[1], corners[3] - 1)
        if rounding >= 0.5 and height is None:
            self.draw.ellipse(corners, fill, outline, self.pixels(stroke))
        else:
            radius = max(0, min(int(2 * rounding * min(dx, dy)), int(min(dx, dy)) - 2))
            self.draw.rounded_rectangle(corners, radius, fill, outline, self.pixels(stroke))

    def line(self, points, width, colour):
        self.draw.line([self.point(at) for at in points], colour, self.pixels(width), "curve")

    def polygon(self, at, offsets, colour):
        self.draw.polygon([self.point(moved(at, *offset)) for offset in offsets], colour)

    def star(self, at, radius, colour):
        spokes = [(radius * (0.45 if n % 2 else 1), n * math.pi / 5) for n in range(10)]
        self.polygon(at, [(-r * math.cos(turn), r * math.sin(turn)) for r, turn in spokes], colour)

    def text(self, at, words, size, colour, *, bold=False):
        stroke = round(size * self.pitch / 30) if bold else 0
        font = _font(max(4, self.pixels(size)))
        self.draw.text(self.point(at), words, colour, font, "mm", stroke_width=stroke)


def moved(at, down, right):
    return at[0] + down, at[1] + right
