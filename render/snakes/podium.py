"""The end of a game: the players on a podium, before a faint picture of their board."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from render.lettering import write
from render.palette import AMBER, GROUND, INK, WHITE, Colour, mix
from render.pen import Point, around_circle, pen_on, pixel, place_sprite
from render.snakes.geometry import geometry_of
from render.snakes.scene import scene
from render.snakes.tokens import TOKENS, token_sprite
from render.snakes.words import drawable, write_words
from solvers.snakes.board import Board

WIDTH = 800
FLOOR = 610
STEP_WIDTH = 228
STEP_HEIGHTS = {1: 270, 2: 195, 3: 145}
METALS: dict[int, Colour] = {1: AMBER, 2: (200, 208, 220), 3: (226, 156, 100)}
NAME_SIZE = 38
BENCH_PITCH = 76
"""Those who are not on the podium are listed below the floor, two to a row."""
_CROWN = (-1 + 0.6j, -1.15 - 0.55j, -0.5 + 0j, -0.8j, 0.5 + 0j, 1.15 - 0.55j, 1 + 0.6j, -1 + 0.6j)
_CONFETTI = 70


class Placing(NamedTuple):
    seat: int
    place: int
    name: str


def draw_podium(board: Board, placings: Sequence[Placing]) -> Image.Image:
    """`placings` are best first."""
    top, rest = placings[: len(STEP_HEIGHTS)], placings[len(STEP_HEIGHTS) :]
    image = Image.new("RGB", (WIDTH, FLOOR + 100 + BENCH_PITCH * math.ceil(len(rest) / 2)), INK)
    image.paste(_backdrop(board))
    scatter_confetti(image)
    left_to_right = [*top[1:2], *top[:1], *top[2:]]
    for index, placing in enumerate(left_to_right):
        _draw_step(image, placing, WIDTH / 2 + STEP_WIDTH * (index - (len(top) - 1) / 2))
    for index, placing in enumerate(rest):
        row, column = divmod(index, 2)
        _draw_on_bench(image, placing, complex(column * WIDTH / 2, FLOOR + 124 + row * BENCH_PITCH))
    return image


def _backdrop(board: Board) -> Image.Image:
    """The top of the board, where the game was won."""
    picture = scene(board, geometry_of(board))
    scale = max(WIDTH / picture.width, FLOOR / picture.height)
    part = picture.resize((WIDTH, FLOOR), box=(0, 0, WIDTH / scale, FLOOR / scale))
    return Image.blend(part, Image.new("RGB", part.size, GROUND), 0.8)


def _draw_step(image: Image.Image, placing: Placing, middle: float) -> None:
    height, metal = STEP_HEIGHTS[placing.place], METALS[placing.place]
    centre, reach = complex(middle, FLOOR - height / 2), complex(STEP_WIDTH, height) / 2
    with pen_on(image, [centre - reach, centre + reach], 20) as pen:
        pen.tile(centre + 6j, reach + 3 + 9j, 16, INK)
        pen.tile(centre, reach - 3 - 3j, 11, metal)
        pen.tile(centre - (reach.imag - 17) * 1j, reach.real - 3 + 14j, 11, mix(metal, WHITE, 0.45))
    write(image, str(placing.place), pixel(centre + 12j), 150 if placing.place == 1 else 104, INK)
    foot, width = complex(middle, FLOOR + 50), STEP_WIDTH - 16
    write_words(image, drawable(placing.name), foot, NAME_SIZE, WHITE, width=width, is_centred=True)
    radius = 92 if placing.place == 1 else 64
    token = complex(middle, FLOOR - height - 1.2 * radius)
    place_sprite(image, token_sprite(placing.seat, radius), token)
    if placing.place == 1:
        draw_crown(image, token - 1.5j * radius, 0.68 * radius)


def _draw_on_bench(image: Image.Image, placing: Placing, left: Point) -> None:
    write(image, str(placing.place), pixel(left + 40), NAME_SIZE, WHITE)
    place_sprite(image, token_sprite(placing.seat, 25), left + 98)
    write_words(image, drawable(placing.name), left + 142, NAME_SIZE - 4, WHITE, width=245)


def draw_crown(image: Image.Image, centre: Point, size: float) -> None:
    crown = [centre + point * size for point in _CROWN]
    with pen_on(image, crown, size / 4) as pen:
        pen.line(crown, size / 5, mix(AMBER, INK, 0.7))
        pen.polygon(crown, AMBER)


def scatter_confetti(image: Image.Image) -> None:
    """Confetti, thickest at the top. Irrational steps scatter it evenly with no randomness."""
    ways, size = around_circle(11), image.width / 110
    for piece in range(_CONFETTI):
        across, down = piece * math.sqrt(2) % 1, (piece * math.sqrt(3) % 1) ** 2
        centre = complex(across * image.width, down * image.height * 0.55)
        half = ways[piece % len(ways)] * size
        with pen_on(image, [centre], 2 * size) as pen:
            pen.bar(centre - 1.2 * half, centre + 1.2 * half, 1.4 * size, WHITE)
            pen.bar(centre - half, centre + half, size, TOKENS[piece % 7].colour)
