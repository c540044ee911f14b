"""One whole game. Its trails would bury the board, so they are unrolled into a chart below it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from render.lettering import lettering, write
from render.palette import BLUE, GROUND, RED, WHITE, Colour, mix
from render.pen import Point, pen_on, pixel, place_sprite
from render.snakes.axes import TICK_SIZE, Axes, round_step
from render.snakes.geometry import geometry_of
from render.snakes.jumps import RAIL, WOOD_EDGE, draw_ladder, draw_snake
from render.snakes.marks import dice_sprites, die_sprite
from render.snakes.numbers import haloed, number_squares
from render.snakes.route import route_scene
from render.snakes.scene import draw_square_zero, skins_of, with_tray
from render.snakes.tokens import TOKEN_RADIUS, token_sprite
from solvers.snakes.board import Board, Move, jumps_taken

LARGEST_BOARD_SHOWN = 225
"""On a phone the squares of a larger one are specks, so the chart gets all the room."""
MOST_ROLLS_AS_DICE = 20
MOST_JUMPS_AS_FIGURES = 30
"""More than this are plain lines."""
MOST_LABELLED_JUMPS = 8

# In pixels.
CHART_UNDER_BOARD, CHART_ALONE = (828, 440), (828, 680)
JUMP_SCALE = 62


class _Ride(NamedTuple):
    start: int
    end: int
    rolls: float
    """Where along the chart it is drawn."""


def draw_simulation(board: Board, moves: Sequence[Move]) -> Image.Image:
    """The square after each roll, under the board with the snakes and ladders that were taken."""
    if board.size > LARGEST_BOARD_SHOWN:
        return _chart(board, moves, CHART_ALONE)
    above, below = _board(board, moves), _chart(board, moves, CHART_UNDER_BOARD)
    above = above.resize(
        (below.width, round(above.height * below.width / above.width)), Image.Resampling.BICUBIC
    )
    image = Image.new("RGB", (below.width, above.height + below.height))
    image.paste(above)
    image.paste(below, (0, above.height))
    return image


def _board(board: Board, moves: Sequence[Move]) -> Image.Image:
    """A dot where the token has stood, and a count on each jump that it took more than once."""
    geometry, end = geometry_of(board), moves[-1].target
    tray = geometry.tray if end == 0 else 0
    image = with_tray(route_scene(board, geometry, moves), geometry, tray)
    if tray:
        draw_square_zero(image, geometry)
    unit = geometry.unit
    for square in {move.source for move in moves} - {0}:
        with pen_on(image, [centre := geometry.anchor(square)], 0.2 * unit) as pen:
            pen.disc(centre, 0.16 * unit, WHITE)
            pen.disc(centre, 0.12 * unit, BLUE)
    number_squares(image, geometry, ())
    for jump, count in Counter(jump for move in moves for jump in jumps_taken(board, move)).items():
        if count > 1:
            near, far = map(geometry.anchor, jump)
            _draw_count(image, count, near + 0.4 * (far - near), _colour(*jump))
    token = token_sprite(0, round(TOKEN_RADIUS * (tray or unit)))
    place_sprite(image, token, geometry.anchor(end))
    return image


def _draw_count(image: Image.Image, count: int, centre: Point, colour: Colour) -> None:
    text = f"x{count}"
    reach = complex(lettering(text, TICK_SIZE).width / 2 + 10, 20)
    with pen_on(image, [centre - reach, centre + reach], 4) as pen:
        pen.tile(centre, reach + 3 + 3j, 20, WHITE)
        pen.tile(centre, reach, 17, colour)
    write(image, text, pixel(centre), TICK_SIZE, WHITE)


def _chart(board: Board, moves: Sequence[Move], size: tuple[int, int]) -> Image.Image:
    image = Image.new("RGB", size, GROUND)
    dice_rows = max((len(move.dice) for move in moves), default=1)
    shows_dice = len(moves) <= MOST_ROLLS_AS_DICE
    bottom = size[1] - (24 + 46 * dice_rows if shows_dice else 70)
    axes = Axes(96, 52, size[0] - 40, bottom, 0, max(1, len(moves)), board.size)
    step = max(1, round(round_step(board.size, 5)))
    levels = [*range(step, board.size - step // 2, step), board.size]
    axes.draw_levels(image, {square: str(square) for square in levels})
    if shows_dice:
        _draw_dice(image, axes, board, moves)
    else:
        axes.draw_rolls(image)
        place_sprite(image, die_sprite(5, 40, 6), complex(axes.left - 56, axes.bottom + 32))
    rides = list(_rides(board, moves))
    _draw_course(image, axes, board, moves, rides)
    _label(image, axes, rides)
    end = axes.at(len(moves), moves[-1].target)
    place_sprite(image, token_sprite(0, 17), end)
    return image


def _rides(board: Board, moves: Sequence[Move]) -> Iterator[_Ride]:
    """The jumps of a chain stand side by side, so that one down does not hide one up."""
    for rolls, move in enumerate(moves, 1):
        jumps = jumps_taken(board, move)
        for place, jump in enumerate(jumps, 1):
            yield _Ride(*jump, rolls - (len(jumps) - place) / (len(jumps) + 1))


def _draw_course(
    image: Image.Image, axes: Axes, board: Board, moves: Sequence[Move], rides: Sequence[_Ride]
) -> None:
    # The course arrives at each stop on one square, and leaves it from the same or another.
    stops: dict[float, tuple[int, int]] = {
        rolls: (move.target, move.target) for rolls, move in enumerate(moves, 1)
    }
    stops |= {ride.rolls: (ride.start, ride.end) for ride in rides}
    course = [axes.at(0, moves[0].source)]
    course += [axes.at(rolls, square) for rolls in sorted(stops) for square in stops[rolls]]
    skins, width = skins_of(board), 6 if len(moves) < 100 else 4
    with pen_on(image, (0, complex(*image.size)), 0) as pen:
        pen.polygon([axes.at(0) - 1j, *course, axes.at(len(moves)) - 1j], mix(BLUE, GROUND, 0.88))
        for start, end in zip(course[::2], course[1::2], strict=False):
            pen.line((start, end), width, BLUE)
        for rest in course[::2] if len(moves) <= 2 * MOST_ROLLS_AS_DICE else ():
            pen.disc(rest, width, BLUE)
        for ride in rides:
            start, end = axes.at(ride.rolls, ride.start), axes.at(ride.rolls, ride.end)
            if len(rides) > MOST_JUMPS_AS_FIGURES or abs(end - start) < JUMP_SCALE / 3:
                pen.line((start, end), width, _colour(ride.start, ride.end))
            elif ride.end > ride.start:
                draw_ladder(pen, start, end, JUMP_SCALE, is_faded=False)
            else:
                draw_snake(pen, start, end, JUMP_SCALE, skins[ride.start], is_faded=False)


def _label(image: Image.Image, axes: Axes, rides: Sequence[_Ride]) -> None:
    """The upper square of the longest jumps, as far as there is room."""
    placed: list[Point] = []
    for ride in sorted(rides, key=lambda ride: -abs(ride.end - ride.start)):
        square = max(ride.start, ride.end)
        label, centre = haloed(str(square), TICK_SIZE), axes.at(ride.rolls, square) - 34j
        is_clear = all(
            abs((other - centre).real) > label.width + 10 or abs((other - centre).imag) > JUMP_SCALE
            for other in placed
        )
        if is_clear and len(placed) < MOST_LABELLED_JUMPS:
            placed.append(centre)
            place_sprite(image, label, centre)


def _draw_dice(image: Image.Image, axes: Axes, board: Board, moves: Sequence[Move]) -> None:
    """Each roll lies under its part of the line."""
    side = min(42, round(0.9 * (axes.right - axes.left) / max(1, len(moves))))
    for index, move in enumerate(moves):
        for row, die in enumerate(dice_sprites(board, move, side)):
            place_sprite(image, die, axes.at(index + 0.5) + 1j * (32 + row * (side + 4)))


def _colour(start: int, end: int) -> Colour:
    return mix(RAIL, WOOD_EDGE, 0.4) if end > start else RED
