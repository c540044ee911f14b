"""A whole screenshot: backdrop, board, the game's furniture, and what a chat app does to it."""

import io
import random
from dataclasses import dataclass

import numpy as np
from PIL import Image

from solvers.fill.grid import Grid
from tests.readers.screenshot.generator.boards import paint_board, paint_tile
from tests.readers.screenshot.generator.brush import (
    WHITE,
    Brush,
    bright_colour,
    ink_for,
    lighter,
    mix,
    moved,
)
from tests.readers.screenshot.generator.levels import grid_of, random_line, random_size
from tests.readers.screenshot.generator.looks import Look, random_look

SUPERSAMPLING = 2
_SCREENS = {"phone": [(720, 1280), (592, 1280)], "narrow": [(268, 480)], "desktop": [(1280, 720)]}
_MOST_COLUMNS_WHEN_NARROW = 12


@dataclass(frozen=True)
class Screenshot:
    data: bytes
    grid: Grid
    look: Look
    is_played: bool


def screenshot(seed, new_look=random_look, paint=paint_board):
    """The screenshot numbered `seed`. Another family of looks brings its own two functions."""
    rng = random.Random(seed)
    look = new_look(rng)
    height, width = random_size(rng)
    if look.framing == "narrow":
        height, width = min(height, 14), min(width, _MOST_COLUMNS_WHEN_NARROW)
    line = random_line(rng, height, width)
    grid = grid_of(line, with_end=bool(look.end))
    played = line[: rng.randint(2, len(line) - 2)] if look.trail and len(line) > 8 else []

    size = [SUPERSAMPLING * side for side in rng.choice(_SCREENS.get(look.framing, [(720, 1280)]))]
    image = _backdrop(rng, look, size)
    pitch = min(
        size[0] * rng.uniform(0.78, 0.96) / grid.width,
        size[1] * (0.62 if size[1] > size[0] else 0.74) / grid.height,
        min(size) * rng.uniform(0.17, 0.26),
    )
    left = (size[0] - pitch * grid.width) / 2
    top = (size[1] - pitch * grid.height) / 2 + rng.uniform(-0.02, 0.02) * size[1]
    brush = Brush(image, left, top, pitch)
    _paint_furniture(image, brush, rng, look, grid)
    paint(brush, rng, look, grid, played)

    if look.framing in ("tight", "crop"):
        margin = pitch * (rng.uniform(0, 0.08) if look.framing == "tight" else rng.uniform(0.2, 1))
        right, bottom = left + pitch * grid.width, top + pitch * grid.height
        box = np.array([left - margin, top - margin, right + margin, bottom + margin])
        image = image.crop(tuple(np.clip(box, 0, size * 2).round()))
    return Screenshot(sent(rng, image.reduce(SUPERSAMPLING)), grid, look, bool(played))


def sent(rng, image):
    """`image` as a chat app might deliver it."""
    file = io.BytesIO()
    if rng.random() < 0.25:
        image.save(file, "PNG", compress_level=1)
    else:
        image.save(file, "JPEG", quality=rng.choice([70, 80, 80, 87]))
    return file.getvalue()


def _backdrop(rng, look, size):
    faint = mix(look.ground, ink_for(look.ground), rng.uniform(0.04, 0.09))
    if look.backdrop in ("gradient", "glow"):
        y, x = np.mgrid[0:1:64j, 0:1:64j]
        slant = rng.choice([0, 0, 0.5])
        share = np.hypot(x - 0.5, y - 0.5) if look.backdrop == "glow" else y + slant * (x - y)
        change = np.array([rng.uniform(-45, 45) for _ in "rgb"])
        shades = np.clip(look.ground + (share[..., None] - 0.5) * change, 0, 255)
        return Image.fromarray(shades.astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)
    image = Image.new("RGB", size, look.ground)
    brush = Brush(image, 0, 0, min(size) / rng.uniform(9, 25))
    rows, columns = int(size[1] / brush.pitch) + 1, int(size[0] / brush.pitch) + 1
    if look.backdrop == "dots":
        for cell in np.ndindex(rows, columns):
            brush.box(cell, 0.3, faint, 0.5)
    elif look.backdrop == "stripes":
        for row in range(-columns, rows + 1):
            brush.line([(row, -2), (row + columns + 3, columns + 1)], 0.3, faint)
    elif look.backdrop == "bubbles":
        for _ in range(25):
            at = rng.uniform(0, rows), rng.uniform(0, columns)
            brush.box(at, rng.uniform(0.3, 3), faint, 0.5)
    return image


def _paint_furniture(image, board, rng, look, grid):
    # In these units the screen is 20 high, whatever its shape.
    screen = Brush(image, -image.height / 40, -image.height / 40, image.height / 20)
    width = 20 * image.width / image.height
    ink = ink_for(look.ground)
    if "header" in look.furniture:
        bar = rng.choice([look.accent, look.tile, lighter(look.ground, -15)])
        screen.box((1, width / 2), width, bar, height=2)
        screen.text((1.3, width / 2), f"Level {rng.randint(1, 999)}", 0.7, ink_for(bar), bold=True)
        for place in 0.9, width - 0.9:
            screen.box((1.3, place), 0.9, mix(bar, WHITE, 0.5), look.rounding)
    if "status" in look.furniture:
        screen.text((0.3, 1), "9:41", 0.35, ink)
        screen.box((0.3, width - 0.8), 0.6, ink, 0.2, height=0.28)
    if "advert" in look.furniture:
        screen.box((19.3, width / 2), width, bright_colour(rng), height=1.4)
        screen.text((19.3, width * 0.65), "PLAY NOW", 0.55, WHITE, bold=True)
        for cell in np.ndindex(2, 4):
            screen.box((19.05 + cell[0] / 2, 0.6 + cell[1] / 2), 0.44, bright_colour(rng), 0.15)
    if look.panel:
        middle, margin = ((grid.height - 1) / 2, (grid.width - 1) / 2), rng.uniform(0.15, 0.7)
        board.box(middle, grid.width + margin, look.panel, 0.03, height=grid.height + margin)

    row = grid.height + rng.choice([0.45, 0.7, 1, 1])
    has_room = board.point((row + 0.5, 0))[1] < 0.93 * image.height
    if "tile_buttons" in look.furniture and has_room:
        colour = rng.choice([look.tile, look.tile, look.accent, look.second_accent])
        for column in rng.sample(range(grid.width), min(grid.width, rng.randint(1, 4))):
            paint_tile(board, look, (row, column), colour)
            board.text((row, column), rng.choice("?<+#=2"), 0.5, ink_for(colour), bold=True)
    elif "buttons" in look.furniture and width < 20:
        for place in range(4):
            at, colour = (17.6, width * (place + 1) / 5), bright_colour(rng)
            screen.box(at, 1.4, colour, rng.choice([0.2, 0.5]))
            screen.star(moved(at, 0, 0), 0.4, WHITE)
