"""A reading or a route, drawn on the user's own picture of a Snakes and Ladders board."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image

from render.lettering import lettering, write
from render.palette import AMBER, BLUE, CRIMSON, INK, WHITE, Colour
from render.pen import Pen, Point, direction, pen_on, pixel, place_sprite
from render.snakes.geometry import counted_squares
from render.snakes.marks import badge_sprite, draw_trail, evenly_along, length_of
from render.snakes.route import hop_colour
from solvers.snakes.board import Board, Move, jumps_taken

Jump = tuple[int, int]

_VEIL = 0.38
"""The picture is paled by this much, so that the marks stand out from any artwork."""
_UNITS_A_SIDE = 10.6
"""Marks are sized in units of the picture, so that they are as legible on a board of any size."""
_LINE, _LABEL_HEIGHT, _DIGITS = 0.075, 0.46, 0.36
_ARROWHEAD = 0, -0.3 + 0.17j, -0.3 - 0.17j


@dataclass(frozen=True)
class Pictured:
    """A picture of a board, and where things are in it."""

    image: Image.Image
    middles: Mapping[int, Point]
    """Of each square."""
    ways: Mapping[Jump, Sequence[Point]]
    """Along the jumps that were seen. Any other is drawn straight."""

    @property
    def unit(self) -> float:
        return max(self.image.size) / _UNITS_A_SIDE

    @property
    def pitch(self) -> float:
        return abs(self.middles[2] - self.middles[1])

    def way(self, jump: Jump) -> list[Point]:
        """From the middle of its first square to the middle of its last."""
        first, last = (self.middles[square] for square in jump)
        seen = self.ways.get(jump, ())
        return [
            first,
            *(p for p in seen if min(abs(p - first), abs(p - last)) > self.pitch * 0.55),
            last,
        ]

    def paled(self) -> Image.Image:
        return Image.blend(self.image, Image.new("RGB", self.image.size, WHITE), _VEIL)


def draw_reading(
    pictured: Pictured, board: Board, doubtful: Collection[Jump], loose_heads: Collection[int] = ()
) -> Image.Image:
    """Each jump as an arrow between its two numbers. A doubtful one is dashed, in amber."""
    image, unit = pictured.paled(), pictured.unit
    colours = {
        jump: AMBER if jump in doubtful else BLUE if jump[1] > jump[0] else CRIMSON
        for jump in sorted(board.jumps, key=lambda jump: jump in doubtful)
    }
    with pen_on(image, [0, complex(*image.size)], 0) as pen:
        for jump, colour in colours.items():
            _draw_arrow(pen, pictured.way(jump), unit, colour, is_dashed=jump in doubtful)
    starts = {jump[0]: colour for jump, colour in colours.items()} | dict.fromkeys(
        loose_heads, AMBER
    )
    for (_start, end), colour in colours.items():
        if end not in starts:
            _draw_label(image, pictured.middles[end], unit, str(end), WHITE, colour)
    for start, colour in starts.items():
        text, rim = (f"{start}?", INK) if colour == AMBER else (str(start), WHITE)
        _draw_label(image, pictured.middles[start], unit, text, colour, rim)
    return image


def draw_route(pictured: Pictured, board: Board, moves: Sequence[Move]) -> Image.Image:
    """Each move as a trail, with its number on the square that it lands on."""
    image, unit, middles = pictured.paled(), pictured.unit, pictured.middles
    pitch = pictured.pitch
    with pen_on(image, [0, complex(*image.size)], 0) as pen:
        for index, move in enumerate(moves):
            for jump in jumps_taken(board, move):
                colour = hop_colour(index, len(moves))
                _draw_arrow(pen, pictured.way(jump), unit, colour, is_dashed=True)
    for index, move in enumerate(moves):
        steps = [middles[square] for square in counted_squares(board, move) if square in middles]
        # Where each row starts from the same side, the trail breaks off between two rows.
        breaks = [at for at in range(1, len(steps)) if abs(steps[at] - steps[at - 1]) > 1.5 * pitch]
        for first, last in pairwise([0, *breaks, len(steps)]):
            draw_trail(image, steps[first:last], unit, hop_colour(index, len(moves)))
    for index, move in enumerate(moves):
        if move.landing in middles:
            badge = badge_sprite(index + 1, round(0.27 * unit), hop_colour(index, len(moves)))
            place_sprite(image, badge, middles[move.landing])
    return image


def _draw_arrow(
    pen: Pen, way: Sequence[Point], unit: float, colour: Colour, *, is_dashed: bool
) -> None:
    """It stops short of its last point, where a label goes."""
    points = evenly_along(way, min(0.1 * unit, length_of(way) / 10))
    points = [point for point in points if abs(point - way[-1]) > 0.28 * unit]
    tip = [points[-1] + corner * unit * direction(points[-3], points[-1]) for corner in _ARROWHEAD]
    shaft = points[:-2]
    strokes = [shaft[at : at + 3] for at in range(0, len(shaft), 4)] if is_dashed else [shaft]
    for ink, casing in (INK if colour == AMBER else WHITE, 0.06 * unit), (colour, 0):
        for stroke in strokes:
            pen.line(stroke, _LINE * unit + casing, ink)
        pen.line([*tip, tip[0]], casing + 1, ink)
        pen.polygon(tip, ink)


def _draw_label(
    image: Image.Image, middle: Point, unit: float, text: str, ground: Colour, rim: Colour
) -> None:
    size, rim_width = round(_DIGITS * unit), 0.04 * unit
    height = _LABEL_HEIGHT * unit
    reach = complex(max(height, lettering(text, size).width + 0.16 * unit), height) / 2
    with pen_on(image, [middle], unit) as pen:
        pen.tile(middle, reach + rim_width * (1 + 1j), 0.16 * unit, rim)
        pen.tile(middle, reach, 0.12 * unit, ground)
    write(image, text, pixel(middle), size, INK if ground in (WHITE, AMBER) else WHITE)
