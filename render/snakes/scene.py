"""The board itself: its squares, and its snakes and ladders."""

import math
from collections.abc import Collection
from functools import lru_cache
from itertools import cycle, product

from PIL import Image, ImageDraw

from render.lettering import write
from render.palette import AMBER, GROUND, INK, RED, WHITE, Colour, mix
from render.pen import DIAGONAL, around_circle, pen_on, pixel
from render.snakes.geometry import USUAL_WIDTH, Geometry, geometry_of
from render.snakes.jumps import SKINS, Skin, draw_ladder, draw_snake, reach_of
from render.snakes.numbers import number_row_ends, number_squares
from solvers.snakes.board import Board

TILES = (255, 247, 226), (222, 238, 236)
LAST_TILE = mix(AMBER, WHITE, 0.35)
BLOCKED_TILE = mix(RED, WHITE, 0.72)
FRAME = 62, 84, 104

UNCROWDED = 0.5
"""Jumps are drawn thinner once their total length, per square of the board, is above this."""
THINNEST = 0.5
MAX_FADED_JUMPS = 300
"""With more unused jumps than this they are left out, as they would merge into a blur."""
MAX_SMOOTHED_SINGLY = 6
"""Up to so many bright jumps cover less than the whole picture, so each is smoothed by itself."""


def draw_board(
    board: Board, *, blocked: Collection[int] = (), featured: Collection[int] = ()
) -> Image.Image:
    """The board, with `blocked` squares crossed out.

    If any squares are blocked or `featured`, only the jumps from them stand out.
    """
    geometry = geometry_of(board)
    squares = frozenset((*blocked, *featured))
    picture = scene(board, geometry, squares or None, blocked=frozenset(blocked))
    image = with_tray(picture, geometry, geometry.tray if board.rules.start == 0 else 0)
    if board.rules.start == 0:
        draw_square_zero(image, geometry)
    for square in blocked:
        _cross_out(image, geometry, square)
    number_squares(image, geometry, squares)
    return image


def scene(
    board: Board,
    geometry: Geometry,
    vivid: frozenset[int] | None = None,
    *,
    blocked: frozenset[int] = frozenset(),
) -> Image.Image:
    """Squares and jumps, faded unless they leave a `vivid` square. Draw only on a copy."""
    if vivid is not None or blocked:
        return _draw_scene(board, geometry, vivid, blocked)
    # Only the plain scene is wanted again: at each turn of a game.
    cached = _small_scenes if geometry.width < 1.1 * USUAL_WIDTH else _large_scenes
    return cached(board, geometry, None, blocked)


def _draw_scene(
    board: Board, geometry: Geometry, vivid: frozenset[int] | None, blocked: frozenset[int]
) -> Image.Image:
    image = _squares(geometry).copy()
    for square in blocked:
        _fill(image, geometry, square, BLOCKED_TILE)
    skins, scale = skins_of(board), jump_scale(board, geometry)

    def draw(group: list[tuple[int, int]], *, is_faded: bool) -> None:
        ends = [(geometry.anchor(source), geometry.anchor(target)) for source, target in group]
        around = [end for pair in ends for end in pair]
        reach = max((reach_of(start, end, scale) for start, end in ends), default=0)
        # Smoothing is most of the work, and does not show on what is faded.
        with pen_on(image, around, reach, is_rough=is_faded) as pen:
            for (source, _), (start, end) in zip(group, ends, strict=True):
                if source in skins:
                    draw_snake(pen, start, end, scale, skins[source], is_faded=is_faded)
                else:
                    draw_ladder(pen, start, end, scale, is_faded=is_faded)

    # Bright jumps lie across faded ones, and snakes across ladders.
    jumps = sorted(((a, b) for a, b in board.jumps if a != b), key=lambda jump: jump[0] in skins)
    bright = [jump for jump in jumps if vivid is None or jump[0] in vivid]
    if vivid is not None and len(jumps) - len(bright) <= MAX_FADED_JUMPS:
        draw([jump for jump in jumps if jump[0] not in vivid], is_faded=True)
    for group in [[jump] for jump in bright] if len(bright) <= MAX_SMOOTHED_SINGLY else [bright]:
        draw(group, is_faded=False)
    return image


def skins_of(board: Board) -> dict[int, Skin]:
    """The look of the snake at each head."""
    heads = [source for source, target in board.jumps if target < source]
    return dict(zip(heads, cycle(SKINS)))


# A small scene takes 3 MB, and a large one up to 10.
_small_scenes = lru_cache(maxsize=12)(_draw_scene)
_large_scenes = lru_cache(maxsize=2)(_draw_scene)


@lru_cache(maxsize=64)
def jump_scale(board: Board, geometry: Geometry) -> float:
    length = sum(abs(geometry.anchor(a) - geometry.anchor(b)) for a, b in board.jumps)
    scale = min(geometry.unit, 1.4 * geometry.cell)
    crowding = length * scale / (board.size * geometry.cell**2) / UNCROWDED
    return scale * max(THINNEST, 1 / math.sqrt(max(1, crowding)))


def with_tray(picture: Image.Image, geometry: Geometry, height: int) -> Image.Image:
    """A copy of `picture` with this much blank space below it."""
    image = Image.new("RGB", (geometry.width, geometry.height + height), GROUND)
    image.paste(picture)
    return image


@lru_cache(maxsize=4)
def _squares(geometry: Geometry) -> Image.Image:
    image = Image.new("RGB", (geometry.width, geometry.height), GROUND)
    rim, winding = max(2, geometry.width // 200), geometry.winding
    left, top = geometry.margin - rim, geometry.edge - rim
    frame = left, top, geometry.width - left - 1, geometry.height - top - 1
    ImageDraw.Draw(image).rounded_rectangle(frame, rim, FRAME)
    for spare in range(geometry.size + 1, winding.rows * winding.columns + 1):
        _chequer(image, geometry, spare)
    for square in range(1, geometry.size):
        _fill(image, geometry, square, TILES[square % 2])
    _fill(image, geometry, geometry.size, LAST_TILE)
    star, radius = geometry.anchor(geometry.size), geometry.cell * 0.3
    with pen_on(image, [star], radius) as pen:
        points = enumerate(around_circle(10))
        pen.polygon((star + way * radius * (0.48 if odd % 2 else 1) for odd, way in points), WHITE)
    if not geometry.is_fully_numbered:
        number_row_ends(image, geometry)
    return image


def _fill(image: Image.Image, geometry: Geometry, square: int, colour: Colour) -> None:
    left, top = pixel(geometry.corner(square))
    image.paste(colour, (left, top, left + geometry.cell, top + geometry.cell))


def _chequer(image: Image.Image, geometry: Geometry, place: int) -> None:
    """A finishing flag fills what the squares leave of the top row."""
    _fill(image, geometry, place, LAST_TILE)
    checks = 4 if geometry.cell >= geometry.width / 20 else 2
    corner, side = geometry.corner(place), geometry.cell / checks
    for across, down in product(range(checks), repeat=2):
        if (across + down) % 2:
            near = corner + side * complex(across, down)
            image.paste(mix(LAST_TILE, WHITE, 0.75), (*pixel(near), *pixel(near + side * DIAGONAL)))


def draw_square_zero(image: Image.Image, geometry: Geometry) -> None:
    """The place in the tray for tokens that are not yet on the board."""
    centre, half = geometry.centre(0), (geometry.tray - geometry.edge) / 2
    with pen_on(image, [centre], half) as pen:
        pen.tile(centre, half * DIAGONAL, half / 4, FRAME)
        pen.tile(centre, half * 0.95 * DIAGONAL, half / 5, TILES[0])
    write(image, "0", pixel(centre - half * (0.64 + 0.58j)), round(half * 0.5), INK)


def _cross_out(image: Image.Image, geometry: Geometry, square: int) -> None:
    radius = min(geometry.unit * 0.17, geometry.cell * 0.4)
    centre = geometry.corner(square) + complex(geometry.cell - radius * 1.15, radius * 1.15)
    with pen_on(image, [centre], radius * 1.2) as pen:
        pen.disc(centre, radius * 1.12, WHITE)
        pen.disc(centre, radius, RED)
        for arm in (0.4 + 0.4j, 0.4 - 0.4j):
            pen.line((centre - arm * radius, centre + arm * radius), radius * 0.3, WHITE)
