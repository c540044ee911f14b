"""A turn of a live game: everyone's token, and the move just made."""

import math
from collections.abc import Mapping

from PIL import Image

from render.lettering import lettering, stamp
from render.palette import AMBER, FAINT_INK, INK, WHITE, mix
from render.snakes.geometry import Geometry, geometry_of
from render.snakes.marks import die_sprite, draw_trail, ride, walk
from render.snakes.pen import Point, around_circle, pen_on, pixel, place_sprite
from render.snakes.scene import draw_square_zero, number_squares, scene, with_tray
from render.snakes.tokens import TOKENS, token_sprite
from solvers.snakes.board import Board, Move

TOKEN_RADIUS = 0.29
"""In units, of a token that has its square to itself."""
_CROWN = (-1 + 0.6j, -1.15 - 0.55j, -0.5 + 0j, -0.8j, 0.5 + 0j, 1.15 - 0.55j, 1 + 0.6j, -1 + 0.6j)
_CONFETTI = 70


def draw_game(
    board: Board,
    tokens: Mapping[int, int],
    *,
    last: tuple[int, Move] | None = None,
    winner: int | None = None,
) -> Image.Image:
    """`tokens` gives each seat's square, and `last` the seat that has just moved and its move."""
    geometry = geometry_of(board.size)
    image = with_tray(scene(board, geometry), geometry, geometry.tray)
    if board.start == 0 or 0 in tokens.values():
        draw_square_zero(image, geometry)
    if winner is not None:
        _scatter_confetti(image, geometry)
    if last:
        seat, move = last
        colour = mix(TOKENS[seat].colour, INK, 0.2)
        draw_trail(image, ride(board, geometry, move), geometry.unit, colour, is_ride=True)
        draw_trail(image, walk(board, geometry, move), geometry.unit, colour)
        draw_move(image, board, geometry, move)
    number_squares(image, geometry, tokens.values())
    for square in sorted(set(tokens.values())):
        seats = sorted(seat for seat in tokens if tokens[seat] == square)
        _draw_tokens(image, geometry, square, seats)
    featured = last[0] if last and winner is None else winner
    if featured is not None:
        _draw_mover(image, geometry, featured, is_crowned=winner is not None)
    return image


def _draw_tokens(image: Image.Image, geometry: Geometry, square: int, seats: list[int]) -> None:
    """Tokens that share a square stand in rows, smaller, spilling a little over its edges."""
    across = math.ceil(math.sqrt(len(seats)))
    rows = [seats[first : first + across] for first in range(0, len(seats), across)]
    unit = geometry.unit if square else 0.8 * geometry.tray
    radius = unit * TOKEN_RADIUS * (1, 0.72, 0.56)[across - 1]
    pitch = 2.2 * radius
    reach = pitch * across / 2
    centre = geometry.anchor(square)
    if across > 1 and square and geometry.is_fully_numbered:
        centre = complex(geometry.centre(square).real, centre.imag + 0.4 * radius * (len(rows) - 1))
    centre = complex(
        min(max(centre.real, reach), image.width - reach),
        min(max(centre.imag, reach), image.height - reach),
    )
    for down, row in enumerate(rows):
        for along, seat in enumerate(row):
            offset = complex(along - (len(row) - 1) / 2, down - (len(rows) - 1) / 2)
            place_sprite(image, token_sprite(seat, round(radius)), centre + offset * pitch)


def _tray_point(geometry: Geometry, across: float) -> Point:
    """A point on the tray's middle line, `across` tray heights from its left."""
    return complex(across * geometry.tray, geometry.centre(0).imag)


def draw_move(image: Image.Image, board: Board, geometry: Geometry, move: Move) -> None:
    """In the tray: the die, and the squares of the move with arrows between them."""
    tray = geometry.tray
    die = die_sprite(move.roll, round(0.76 * tray), board.die)
    place_sprite(image, die, _tray_point(geometry, 2.6))
    cursor = _tray_point(geometry, 3.25)
    size = round(tray * (0.4 if board.size < 1000 else 0.33))
    steps = [(move.source, 1 + 0j), (move.landing, 1 + 0j)]
    if move.target != move.landing:
        steps.append((move.target, (1 - 1j if move.target > move.landing else 1 + 1j) / 2**0.5))
    for index, (square, way) in enumerate(steps):
        if index:
            _draw_arrow(image, cursor + 0.26 * tray, way * 0.14 * tray)
            cursor += 0.52 * tray
        digits = lettering(str(square), size)
        colour = INK if index == len(steps) - 1 else FAINT_INK
        stamp(image, digits, pixel(cursor + digits.width / 2), colour)
        cursor += digits.width


def _draw_arrow(image: Image.Image, centre: Point, half: Point) -> None:
    tip = centre + half
    with pen_on(image, [centre], 1.5 * abs(half)) as pen:
        pen.line((centre - half, tip), 0.3 * abs(half), FAINT_INK)
        barbs = tip - half * (0.65 + 0.65j), tip, tip - half * (0.65 - 0.65j)
        pen.line(barbs, 0.3 * abs(half), FAINT_INK)


def _draw_mover(image: Image.Image, geometry: Geometry, seat: int, *, is_crowned: bool) -> None:
    centre, tray = _tray_point(geometry, 1.65), geometry.tray
    if not is_crowned:
        place_sprite(image, token_sprite(seat, round(0.3 * tray)), centre)
        return
    place_sprite(image, token_sprite(seat, round(0.26 * tray)), centre + 0.18j * tray)
    crown = [centre - 0.25j * tray + point * 0.22 * tray for point in _CROWN]
    with pen_on(image, crown, 0.05 * tray) as pen:
        pen.line(crown, 0.05 * tray, mix(AMBER, INK, 0.7))
        pen.polygon(crown, AMBER)


def _scatter_confetti(image: Image.Image, geometry: Geometry) -> None:
    """Thickest at the top. Multiples of irrational numbers scatter evenly, and always alike."""
    ways, size = around_circle(11), geometry.width / 110
    for piece in range(_CONFETTI):
        across, down = piece * math.sqrt(2) % 1, (piece * math.sqrt(3) % 1) ** 2
        centre = complex(across * geometry.width, down * geometry.height * 0.6)
        half = ways[piece % len(ways)] * size
        with pen_on(image, [centre], 2 * size) as pen:
            pen.bar(centre - 1.2 * half, centre + 1.2 * half, 1.4 * size, WHITE)
            pen.bar(centre - half, centre + half, size, TOKENS[piece % 7].colour)
