"""A turn of a live game: everyone's token, and the move just made."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image

from render.lettering import lettering, stamp
from render.palette import AMBER, FAINT_INK, INK, WHITE, mix
from render.pen import DIAGONAL, Point, around_circle, pen_on, pixel, place_sprite
from render.snakes.geometry import Geometry, geometry_of
from render.snakes.marks import die_sprite, draw_arrows, draw_trail, ride, walk
from render.snakes.numbers import NUMBER_SIZE, number_squares
from render.snakes.scene import draw_square_zero, scene, with_tray
from render.snakes.tokens import TOKENS, token_sprite
from solvers.snakes.board import Board, Move

TOKEN_RADIUS = 0.27
"""The size of a token that is alone on its square, in `Geometry.unit`s."""
_CROWN = (-1 + 0.6j, -1.15 - 0.55j, -0.5 + 0j, -0.8j, 0.5 + 0j, 1.15 - 0.55j, 1 + 0.6j, -1 + 0.6j)
_CONFETTI = 70


class _Group(NamedTuple):
    """The tokens on one square."""

    points: dict[int, Point]
    radius: int
    centre: Point
    reach: Point
    """From the centre to a corner of the plate beneath them."""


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
        draw_arrows(image, ride(board, geometry, move), geometry.unit, colour)
        draw_trail(image, walk(board, geometry, move), geometry.unit, colour)
        draw_move(image, board, geometry, move)
    groups = [
        _arranged(geometry, square, sorted(seat for seat in tokens if tokens[seat] == square))
        for square in sorted(set(tokens.values()))
    ]
    # Plates before tokens: where those of neighbouring squares overlap, none may cover a token.
    for group in groups:
        _draw_plate(image, group)
    clearance = max((group.reach.imag + 0.3 * group.radius for group in groups), default=0)
    number_squares(image, geometry, tokens.values(), clearance=clearance)
    for group in groups:
        if len(group.points) > 2:  # A crowd needs the room of the numbers too.
            _draw_plate(image, group)
    for group in groups:
        for seat, point in group.points.items():
            place_sprite(image, token_sprite(seat, group.radius), point)
    featured = last[0] if last and winner is None else winner
    if featured is not None:
        _draw_mover(image, geometry, featured, is_crowned=winner is not None)
    return image


def _arranged(geometry: Geometry, square: int, seats: list[int]) -> _Group:
    """Tokens that share a square stand in rows, smaller, spilling a little over its edges."""
    across = math.ceil(math.sqrt(len(seats)))
    rows = [seats[first : first + across] for first in range(0, len(seats), across)]
    unit = max(geometry.unit, geometry.width / 20) if square else 0.75 * geometry.tray
    radius = round(unit * TOKEN_RADIUS * (1, 0.78, 0.62)[across - 1])
    pitch = 2.15 * radius
    reach = complex(across, len(rows)) * pitch / 2 + 0.3 * radius * DIAGONAL
    centre = geometry.anchor(square)
    if square and geometry.is_fully_numbered:  # Hang below the square's number.
        below_number = geometry.corner(square).imag + NUMBER_SIZE * unit * 0.95 + reach.imag
        centre = complex(centre.real, min(below_number, centre.imag + 0.2 * unit))
    centre = complex(
        min(max(centre.real, reach.real), geometry.width - reach.real), max(centre.imag, reach.imag)
    )
    points = {
        seat: centre + pitch * complex(along - (len(row) - 1) / 2, down - (len(rows) - 1) / 2)
        for down, row in enumerate(rows)
        for along, seat in enumerate(row)
    }
    return _Group(points, radius, centre, reach if square else 0)


def _draw_plate(image: Image.Image, group: _Group) -> None:
    """A white ground with a dark rim, so that tokens are found at a glance among the snakes."""
    if not group.reach:
        return
    rim = max(2, group.radius / 7)
    with pen_on(image, [group.centre - group.reach, group.centre + group.reach], 2 * rim) as pen:
        rounding = 1.3 * group.radius
        pen.tile(group.centre + 1j * rim, group.reach + rim * DIAGONAL, rounding + rim, INK)
        pen.tile(group.centre, group.reach + rim * DIAGONAL, rounding + rim, INK)
        pen.tile(group.centre, group.reach, rounding, WHITE)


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
    """Confetti, thickest at the top. Irrational steps scatter it evenly with no randomness."""
    ways, size = around_circle(11), geometry.width / 110
    for piece in range(_CONFETTI):
        across, down = piece * math.sqrt(2) % 1, (piece * math.sqrt(3) % 1) ** 2
        centre = complex(across * geometry.width, down * geometry.height * 0.6)
        half = ways[piece % len(ways)] * size
        with pen_on(image, [centre], 2 * size) as pen:
            pen.bar(centre - 1.2 * half, centre + 1.2 * half, 1.4 * size, WHITE)
            pen.bar(centre - half, centre + half, size, TOKENS[piece % 7].colour)
