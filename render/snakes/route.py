"""A route on its board, above a strip of the dice that it takes."""

import math
from collections.abc import Sequence

from PIL import Image

from render.lettering import write
from render.palette import BLUE, CRIMSON, FAINT_INK, INK, VIOLET, Colour, shade
from render.pen import Point, pen_on, pixel, place_sprite
from render.snakes.geometry import Geometry, geometry_of
from render.snakes.marks import badge_sprite, dice_sprites, draw_arrows, draw_trail, ride, walk
from render.snakes.numbers import number_squares
from render.snakes.scene import draw_square_zero, scene, with_tray
from render.snakes.tokens import TOKEN_RADIUS, token_sprite
from solvers.snakes.board import Board, Move, jumps_taken

BADGE_RADIUS = 0.25
"""In units."""
SHADES = 16
MAX_SMOOTH_HOPS = 100
"""With more moves than this on a large board, trails are drawn unsmoothed to save time."""
STRIP_SHAPES = {1: ((7, 1), (10, 1), (10, 2)), 2: ((5, 1), (6, 1), (6, 2), (6, 3))}
"""By the dice in a roll: rolls to a row, and rows. The strip takes the first that holds them all,
or else leaves some out. With more to a row, a phone could not show the numbers."""
ROLLS_AFTER_THE_CUT = 4
SECOND_DIE = 0.7
"""How much wider a roll is for a second die, in pitches of the strip."""


def draw_route(board: Board, moves: Sequence[Move], *, played: int | None = None) -> Image.Image:
    """The route, with unused jumps faded. A square shows the last move that ended on it.

    If so many of the moves have been `played`, they are grey, and a token stands after them.
    """
    geometry = geometry_of(board)
    left = geometry.edge + (geometry.tray if touches_zero(moves) else 0)
    dice = max((len(move.dice) for move in moves), default=1)
    shown, per_row = _rolls_shown(len(moves), dice)
    slot = (geometry.width - geometry.edge - left) / per_row
    pitch = slot / (1 + SECOND_DIE * (dice - 1))
    row_height = 1.28 * pitch
    tray = max(geometry.tray, round(row_height * math.ceil(len(shown) / per_row) + geometry.edge))
    image = with_tray(route_scene(board, geometry, moves), geometry, tray)
    if touches_zero(moves):
        draw_square_zero(image, geometry)
    draw_hops(image, board, geometry, moves, range(len(moves)), played or 0)
    if played is not None:
        square = moves[played - 1].target if played else moves[0].source
        token = token_sprite(0, round(TOKEN_RADIUS * geometry.unit))
        place_sprite(image, token, geometry.anchor(square))

    left += round(slot * max(0, per_row - len(shown)) / 2)
    for place, index in enumerate(shown):
        row, column = divmod(place, per_row)
        centre = complex(left + (column + 0.5) * slot, geometry.height + row * row_height)
        centre += 0.52j * pitch
        if index is None:
            _draw_ellipsis(image, centre, pitch)
        else:
            colour = hop_colour(index, len(moves), played or 0)
            _draw_roll(image, board, moves[index], index + 1, colour, centre, pitch)
    return image


def touches_zero(moves: Sequence[Move]) -> bool:
    """Whether the token is ever off the board, in the tray."""
    return any(move.source == 0 for move in moves)


def route_scene(board: Board, geometry: Geometry, moves: Sequence[Move]) -> Image.Image:
    taken = frozenset(start for move in moves for start, _end in jumps_taken(board, move))
    return scene(board, geometry, taken)


def hop_colour(index: int, count: int, played: int = 0) -> Colour:
    """Hops shade from the first to the last, in few enough steps for their badges to be cached."""
    if index < played:
        return FAINT_INK
    along = (index - played) / max(1, count - played - 1)
    return shade((BLUE, VIOLET, CRIMSON), round(SHADES * along) / SHADES)


def draw_hops(
    image: Image.Image,
    board: Board,
    geometry: Geometry,
    moves: Sequence[Move],
    drawn: range,
    played: int = 0,
) -> None:
    """The trails of the `drawn` moves, then the squares' numbers, then the hops' own."""
    # A long game repeats itself, and only the last of several marks in one place would show.
    trails = {(moves[index].source, moves[index].roll): index for index in drawn}
    rides = {
        moves[index].landing: index
        for index in drawn
        if moves[index].landing != moves[index].target
    }
    badges = {moves[index].landing: index for index in drawn}
    for index in rides.values():
        points = ride(board, geometry, moves[index])
        draw_arrows(image, points, geometry.unit, hop_colour(index, len(moves), played))
    is_rough = len(moves) > MAX_SMOOTH_HOPS and not geometry.is_fully_numbered
    for index in sorted(trails.values()):
        points, colour = walk(board, geometry, moves[index]), hop_colour(index, len(moves), played)
        draw_trail(image, points, geometry.unit, colour, is_rough=is_rough)
    rests = {square for index in drawn for square in (moves[index].landing, moves[index].target)}
    number_squares(image, geometry, rests)
    radius = round(min(BADGE_RADIUS * geometry.unit, 0.5 * geometry.cell))
    for square, index in badges.items():
        badge = badge_sprite(index + 1, radius, hop_colour(index, len(moves), played))
        place_sprite(image, badge, geometry.anchor(square))


def _rolls_shown(count: int, dice: int) -> tuple[Sequence[int | None], int]:
    """Which moves the strip shows, with None where it leaves some out, and how many to a row."""
    for per_row, rows in STRIP_SHAPES[dice]:
        if count <= per_row * rows:
            return range(count), per_row
    before_the_cut = per_row * rows - ROLLS_AFTER_THE_CUT - 1
    return [*range(before_the_cut), None, *range(count - ROLLS_AFTER_THE_CUT, count)], per_row


def _draw_roll(
    image: Image.Image,
    board: Board,
    move: Move,
    number: int,
    colour: Colour,
    centre: Point,
    pitch: float,
) -> None:
    """The dice, with the hop's number on their corner and the square that they lead to below."""
    first = centre - SECOND_DIE * pitch * (len(move.dice) - 1) / 2
    for place, die in enumerate(dice_sprites(board, move, round(pitch * 0.66))):
        place_sprite(image, die, first + SECOND_DIE * pitch * place)
    badge = badge_sprite(number, round(pitch * 0.17), colour)
    place_sprite(image, badge, first - pitch * (0.34 + 0.34j))
    write(image, str(move.target), pixel(centre + 0.57j * pitch), round(pitch * 0.34), INK)


def _draw_ellipsis(image: Image.Image, centre: Point, pitch: float) -> None:
    with pen_on(image, [centre], pitch / 2) as pen:
        for step in (-1, 0, 1):
            pen.disc(centre + step * 0.22 * pitch, 0.06 * pitch, FAINT_INK)
