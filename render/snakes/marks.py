"""Dice, numbered badges and the trail of a move."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from render.lettering import write
from render.palette import GROUND, INK, WHITE, Colour, mix
from render.pen import DIAGONAL, Point, blank_sprite, direction, pen_on, pixel, sprite_pen
from render.snakes.geometry import Geometry, counted_squares
from render.snakes.jumps import spine
from render.snakes.scene import jump_scale
from solvers.snakes.board import Board, Dice, Move, jumps_taken

_PIPS: dict[int, tuple[Point, ...]] = {
    1: (0,),
    2: (1 - 1j, -1 + 1j),
    3: (1 - 1j, 0, -1 + 1j),
    4: (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j),
    5: (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j, 0),
    6: (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j, 1, -1),
}
_ARROWHEAD = (1.1, -0.9 + 1j, -0.4, -0.9 - 1j, 1.1)
TRAIL_WIDTH = 0.11
ARROW_SPACING = 0.75
"""Both in units."""
MAX_ARROWS = 12


@lru_cache(maxsize=128)
def die_sprite(roll: int, side: int, sides: int) -> Image.Image:
    """A face of a die: pips, or digits if the die has more sides than there are pip patterns."""
    sprite, half = blank_sprite(side * 0.56), side / 2
    with sprite_pen(sprite) as pen:
        pen.tile(side * 0.05j, half * DIAGONAL, side * 0.2, mix(INK, WHITE, 0.75))
        pen.tile(0, half * DIAGONAL, side * 0.2, INK)
        pen.tile(0, (half - max(1.5, side * 0.04)) * DIAGONAL, side * 0.165, WHITE)
        for pip in _PIPS[roll] if sides in _PIPS else ():
            pen.disc(pip * side * 0.24, side * (0.13 if roll == 1 else 0.09), INK)
    if sides not in _PIPS:
        write(sprite, str(roll), pixel(complex(*sprite.size) / 2), round(side * 0.62), INK)
    return sprite


def dice_sprites(board: Board, move: Move, side: int) -> list[Image.Image]:
    """The dice of a move. One that was passed over is faint."""
    sprites = []
    for face in move.dice:
        die = die_sprite(face, side, board.rules.die)
        if board.rules.dice is Dice.CHOOSE and face != move.roll:
            opacity = die.getchannel("A")
            die = Image.blend(die, Image.new("RGBA", die.size, GROUND), 0.75)
            die.putalpha(opacity)
        sprites.append(die)
    return sprites


@lru_cache(maxsize=128)
def _disc_sprite(radius: int, colour: Colour) -> Image.Image:
    sprite = blank_sprite(radius * 1.12)
    with sprite_pen(sprite) as pen:
        pen.disc(0, radius * 1.12, WHITE)
        pen.disc(0, radius, colour)
    return sprite


@lru_cache(maxsize=1024)
def badge_sprite(number: int, radius: int, colour: Colour) -> Image.Image:
    sprite = _disc_sprite(radius, colour).copy()
    size = radius * (1.5, 1.25, 0.95, 0.75)[len(str(number)) - 1]
    write(sprite, str(number), pixel(complex(*sprite.size) / 2), round(size), WHITE)
    return sprite


def walk(board: Board, geometry: Geometry, move: Move) -> list[Point]:
    """The points that a token steps on, up to where it lands."""
    return [geometry.anchor(square) for square in counted_squares(board, move)]


def ride(board: Board, geometry: Geometry, move: Move) -> list[Point]:
    """Points along the snakes and ladders that a move takes, if it takes any."""
    points: list[Point] = []
    for source, target in jumps_taken(board, move):
        start, end = geometry.anchor(source), geometry.anchor(target)
        is_snake = target < source
        points += spine(start, end, jump_scale(board, geometry)) if is_snake else [start, end]
    return points


def draw_trail(
    image: Image.Image,
    points: Sequence[Point],
    unit: float,
    colour: Colour,
    *,
    is_rough: bool = False,
) -> None:
    """A line from a ring through `points`, with a dot on each."""
    if len(points) < 2:
        return
    width, corners = TRAIL_WIDTH * unit, _corners(points)
    with pen_on(image, corners, 2 * width, is_rough=is_rough) as pen:
        for casing, ink in ((0.5 * width, WHITE), (0, colour)):
            pen.line(corners, width + casing, ink)
            pen.disc(points[0], 1.25 * width + casing / 2, ink)
        pen.disc(points[0], 0.6 * width, WHITE)
        for point in points[1:-1]:
            pen.disc(point, 0.24 * width, WHITE)


def draw_arrows(image: Image.Image, points: Sequence[Point], unit: float, colour: Colour) -> None:
    """Arrowheads along a ride, far enough apart for the snake or ladder to show between them."""
    length = length_of(points)
    if not length:
        return
    count = min(MAX_ARROWS, max(1, round(length / (ARROW_SPACING * unit)) - 1))
    # Every fourth point is an arrow's, and the points beside it give its direction.
    along = evenly_along(points, length / (count + 1) / 4)
    for index in range(4, 4 * count + 1, 4):
        way = direction(along[index - 1], along[index + 1]) * unit * 0.14
        arrow = [along[index] + way * corner for corner in _ARROWHEAD]
        with pen_on(image, arrow, 0.04 * unit) as pen:
            pen.line(arrow, 0.06 * unit, WHITE)
            pen.polygon(arrow, colour)


def _corners(points: Sequence[Point]) -> list[Point]:
    turns = [
        point
        for before, point, after in zip(points, points[1:], points[2:], strict=False)
        if direction(before, point) != direction(point, after)
    ]
    return [points[0], *turns, points[-1]]


def length_of(points: Sequence[Point]) -> float:
    return sum(abs(end - start) for start, end in pairwise(points))


def evenly_along(points: Sequence[Point], spacing: float) -> list[Point]:
    """Points `spacing` apart on the line through `points`, from its start."""
    found = []
    ahead = 0.0
    for start, end in pairwise(points):
        while ahead < abs(end - start):
            found.append(start + direction(start, end) * ahead)
            ahead += spacing
        ahead -= abs(end - start)
    return found
