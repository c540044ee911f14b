"""The board itself: its squares, their numbers, and its snakes and ladders."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from render.lettering import lettering, write
from render.palette import AMBER, FAINT_INK, GROUND, INK, RED, WHITE, Colour, mix
from render.snakes.geometry import Geometry, geometry_of
from render.snakes.jumps import SKINS, draw_ladder, draw_snake
from render.snakes.pen import Point, around_circle, pen_on, pixel, place_sprite
from solvers.snakes.board import Board

TILES = (255, 247, 226), (222, 238, 236)
LAST_TILE = mix(AMBER, WHITE, 0.35)
BLOCKED_TILE = mix(RED, WHITE, 0.72)
FRAME = 62, 84, 104
NUMBER_SIZE = 0.35
"""As a share of a square's side."""

UNCROWDED = 0.5
"""Jumps are drawn thinner once their total length, per square of the board, is above this."""
THINNEST = 0.5
MAX_FADED_JUMPS = 300
"""More would merge into a blur, so then unused jumps are left out."""


def draw_board(board: Board, *, blocked: Collection[int] = ()) -> Image.Image:
    """The board. Any `blocked` squares are crossed out, and only the jumps from them stand out."""
    geometry = geometry_of(board.size)
    squares = frozenset(blocked)
    picture = scene(board, geometry, squares or None, blocked=squares)
    image = with_tray(picture, geometry, geometry.tray if board.start == 0 else 0)
    if board.start == 0:
        draw_square_zero(image, geometry)
    for square in squares:
        _cross_out(image, geometry, square)
    number_squares(image, geometry, squares)
    return image


@lru_cache(maxsize=12)
def scene(
    board: Board,
    geometry: Geometry,
    vivid: frozenset[int] | None = None,
    *,
    blocked: frozenset[int] = frozenset(),
) -> Image.Image:
    """Squares and jumps, faded unless they leave a `vivid` square. It is shared: draw on a copy."""
    image = _squares(geometry).copy()
    for square in blocked:
        _fill(image, geometry, square, BLOCKED_TILE)
    jumps = [(source, target) for source, target in board.jumps if source != target]
    faded = [] if vivid is None else [jump for jump in jumps if jump[0] not in vivid]
    bright = [jump for jump in jumps if vivid is None or jump[0] in vivid]
    scale = jump_scale(board, geometry)
    with pen_on(image, (0, complex(*image.size)), 0) as pen:
        for group, is_faded in (
            (faded if len(faded) <= MAX_FADED_JUMPS else [], True),
            (bright, False),
        ):
            # Ladders first, so that snakes lie across them.
            for source, target in sorted(group, key=lambda jump: jump[0] > jump[1]):
                ends = geometry.anchor(source), geometry.anchor(target)
                if target > source:
                    draw_ladder(pen, *ends, scale, is_faded=is_faded)
                else:
                    skin = SKINS[(source + 2 * target) % len(SKINS)]
                    draw_snake(pen, *ends, scale, skin, is_faded=is_faded)
    return image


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
    draw = ImageDraw.Draw(image)
    rim, columns = max(2, geometry.width // 200), geometry.layout.columns
    for first in range(1, geometry.size + 1, columns):
        ends = geometry.corner(first), geometry.corner(min(first + columns - 1, geometry.size))
        (left, top), (right, _) = sorted(map(pixel, ends))
        far = geometry.cell + rim - 1
        draw.rounded_rectangle((left - rim, top - rim, right + far, top + far), rim, FRAME)
    for square in range(1, geometry.size):
        _fill(image, geometry, square, TILES[square % 2])
    _fill(image, geometry, geometry.size, LAST_TILE)
    star, radius = geometry.anchor(geometry.size), geometry.cell * 0.3
    with pen_on(image, [star], radius) as pen:
        points = enumerate(around_circle(10))
        pen.polygon((star + way * radius * (0.48 if odd % 2 else 1) for odd, way in points), WHITE)
    if not geometry.is_fully_numbered:
        _number_row_ends(image, geometry)
    return image


def _fill(image: Image.Image, geometry: Geometry, square: int, colour: Colour) -> None:
    left, top = pixel(geometry.corner(square))
    image.paste(colour, (left, top, left + geometry.cell, top + geometry.cell))


def _number_row_ends(image: Image.Image, geometry: Geometry) -> None:
    columns, size = geometry.layout.columns, round(geometry.margin * 0.34)
    for square in range(1, geometry.size + 1):
        column, _ = geometry.layout.place(square)
        if column in (0, columns - 1):
            x = round(geometry.margin * 0.45)
            _, y = pixel(geometry.centre(square))
            write(image, str(square), (geometry.width - x if column else x, y), size, FAINT_INK)


def number_squares(image: Image.Image, geometry: Geometry, notable: Iterable[int]) -> None:
    """Number every square, over whatever is drawn. On a large board, only the `notable` ones."""
    if geometry.is_fully_numbered:
        for sprite, corner in _numbers(geometry):
            image.paste(sprite, corner, sprite)
        return
    for square in {geometry.size, *notable} - {0}:
        sprite = _haloed(str(square), round(geometry.unit * 0.3))
        above = geometry.anchor(square) - geometry.unit * 0.42j
        place_sprite(image, sprite, complex(above.real, max(above.imag, sprite.height / 2)))


@lru_cache(maxsize=8)
def _numbers(geometry: Geometry) -> Sequence[tuple[Image.Image, tuple[int, int]]]:
    size = round(min(geometry.cell, geometry.unit) * NUMBER_SIZE)
    inset = geometry.cell * (0.035 + 0.035j)
    return [
        (_haloed(str(square), size), pixel(geometry.corner(square) + inset))
        for square in range(1, geometry.size + 1)
    ]


@lru_cache(maxsize=2048)
def _haloed(digits: str, size: int) -> Image.Image:
    """Digits with a pale rim, which keeps them legible on top of a snake."""
    rim = max(2, size // 9)
    ink = ImageOps.expand(_digit_by_digit(digits, size), rim)
    sprite = Image.new("RGB", ink.size, mix(*TILES, 0.4))
    sprite.paste(INK, mask=ink)
    sprite.putalpha(ink.filter(ImageFilter.BoxBlur(rim - 0.5)).point(_HALO_OPACITY))
    return sprite


_HALO_OPACITY = [min(255, 7 * level) for level in range(256)]


def _digit_by_digit(digits: str, size: int) -> Image.Image:
    """A mask of a number, put together from ten cached glyphs: setting 400 afresh is slow."""
    glyphs = [lettering(digit, size) for digit in digits]
    space, height = max(1, size // 14), lettering("0", size).height
    mask = Image.new("L", (sum(glyph.width + space for glyph in glyphs) - space, height))
    left = 0
    for glyph in glyphs:
        mask.paste(glyph, (left, (height - glyph.height) // 2))
        left += glyph.width + space
    return mask


def draw_square_zero(image: Image.Image, geometry: Geometry) -> None:
    """The place in the tray for tokens that are not yet on the board."""
    centre, half = geometry.centre(0), (geometry.tray - geometry.edge) / 2
    with pen_on(image, [centre], half) as pen:
        pen.tile(centre, half, half / 4, FRAME)
        pen.tile(centre, half * 0.95, half / 5, TILES[0])
    write(image, "0", pixel(centre - half * (0.64 + 0.58j)), round(half * 0.5), INK)


def _cross_out(image: Image.Image, geometry: Geometry, square: int) -> None:
    radius = min(geometry.unit * 0.17, geometry.cell * 0.4)
    centre: Point = geometry.corner(square) + complex(geometry.cell - radius * 1.15, radius * 1.15)
    with pen_on(image, [centre], radius * 1.2) as pen:
        pen.disc(centre, radius * 1.12, WHITE)
        pen.disc(centre, radius, RED)
        for arm in (0.4 + 0.4j, 0.4 - 0.4j):
            pen.line((centre - arm * radius, centre + arm * radius), radius * 0.3, WHITE)
