"""A turn of a live game: everyone's token, and the move just made."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from render.palette import AMBER, INK, RED, WHITE, mix
from render.pen import DIAGONAL, Point, around_circle, pen_on, place_sprite
from render.snakes.geometry import Geometry, geometry_of
from render.snakes.marks import die_sprite, draw_arrows, draw_trail, ride, walk
from render.snakes.numbers import NUMBER_SIZE, number_squares
from render.snakes.podium import scatter_confetti
from render.snakes.scene import draw_square_zero, scene, with_tray
from render.snakes.tokens import TOKEN_RADIUS, TOKENS, token_sprite
from render.snakes.tray import draw_move, draw_mover
from solvers.snakes.board import Board, Move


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
    bumped: bool = False,
    offer: tuple[int, Sequence[Move]] | None = None,
) -> Image.Image:
    """`tokens` gives each seat's square, and `last` the seat that has just moved and its move.

    With `bumped`, that move landed on a rival. `offer` is a seat and the moves it may pick from.
    """
    geometry = geometry_of(board)
    image = with_tray(scene(board, geometry), geometry, geometry.tray)
    if board.rules.start == 0 or 0 in tokens.values():
        draw_square_zero(image, geometry)
    if winner is not None:
        scatter_confetti(image)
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
    if last and bumped:
        centre = _arranged(geometry, last[1].target, [last[0]]).centre
        _draw_burst(image, centre, 0.72 * max(geometry.unit, geometry.width / 20))
    _draw_plates(image, geometry, groups, tokens.values())
    if offer and geometry.is_fully_numbered:  # Smaller squares would be lost under a die.
        for option in offer[1]:
            _draw_option(image, board, geometry, offer[0], option)
    for group in groups:
        for seat, point in group.points.items():
            place_sprite(image, token_sprite(seat, group.radius), point)
    featured = last[0] if last and winner is None else winner
    if featured is not None:
        draw_mover(image, geometry, featured, is_crowned=winner is not None)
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
    room = reach + _rim(radius) * DIAGONAL
    centre = complex(
        min(max(centre.real, room.real), geometry.width - room.real), max(centre.imag, room.imag)
    )
    points = {
        seat: centre + pitch * complex(along - (len(row) - 1) / 2, down - (len(rows) - 1) / 2)
        for down, row in enumerate(rows)
        for along, seat in enumerate(row)
    }
    return _Group(points, radius, centre, reach if square else 0)


def _draw_plates(
    image: Image.Image, geometry: Geometry, groups: Sequence[_Group], squares: Collection[int]
) -> None:
    """All come before any token: where those of neighbouring squares overlap, none may hide one."""
    for group in groups:
        _draw_plate(image, group)
    clearance = max((group.reach.imag + 0.3 * group.radius for group in groups), default=0)
    number_squares(image, geometry, squares, clearance=clearance)
    for group in groups:
        if len(group.points) > 2:  # A crowd needs the room of the numbers too.
            _draw_plate(image, group)


def _draw_plate(image: Image.Image, group: _Group) -> None:
    """A white ground with a dark rim, so that tokens are found at a glance among the snakes."""
    if not group.reach:
        return
    rim = _rim(group.radius)
    with pen_on(image, [group.centre - group.reach, group.centre + group.reach], 2 * rim) as pen:
        rounding = 1.3 * group.radius
        pen.tile(group.centre + 1j * rim, group.reach + rim * DIAGONAL, rounding + rim, INK)
        pen.tile(group.centre, group.reach + rim * DIAGONAL, rounding + rim, INK)
        pen.tile(group.centre, group.reach, rounding, WHITE)


def _rim(radius: int) -> float:
    return max(2, radius / 7)


def _draw_burst(image: Image.Image, centre: Point, radius: float) -> None:
    """The flash of a collision, where one token has landed on another."""
    points = [centre + way * radius * (1, 0.68)[n % 2] for n, way in enumerate(around_circle(24))]
    with pen_on(image, points, radius / 8) as pen:
        pen.line([*points, points[0]], radius / 9, RED)
        pen.polygon(points, AMBER)


def _draw_option(
    image: Image.Image, board: Board, geometry: Geometry, seat: int, move: Move
) -> None:
    """A die on the square that it leads to, framed in the colour of the player who may pick it."""
    if move.landing == move.source:
        return
    side = 0.55 * geometry.unit
    centre, reach = geometry.anchor(move.landing), 0.66 * side * DIAGONAL
    with pen_on(image, [centre], side) as pen:
        pen.tile(centre, 1.1 * reach, 0.36 * side, WHITE)
        pen.tile(centre, reach, 0.3 * side, TOKENS[seat].colour)
    place_sprite(image, die_sprite(move.roll, round(side), board.rules.die), centre)
