"""A third family of looks: plain and faint, at a phone's full size, with a screen of its own."""

import random
from dataclasses import replace
from itertools import pairwise, product

import numpy as np
from PIL import Image

from tests.readers.screenshot.generator.brush import (
    BLACK,
    WHITE,
    Brush,
    bright_colour,
    brightness,
    hsv,
    ink_for,
    lighter,
    mix,
    moved,
)
from tests.readers.screenshot.generator.levels import grid_of, random_line, random_size
from tests.readers.screenshot.generator.looks import pick, random_look
from tests.readers.screenshot.generator.screens import Screenshot, sent


def screenshot(seed):
    rng = random.Random(seed + 2_000_000)
    look = _look(rng)
    line = random_line(rng, *random_size(rng))
    grid = grid_of(line, with_end=bool(look.end))
    played = line[: rng.randint(2, len(line) - 2)] if look.trail and len(line) > 8 else []

    size = rng.choice([(1080, 1920), (1170, 2532), (1536, 2048), (750, 1334)])
    image = _backdrop(rng, look, size)
    pitch = int(min(size[0] * rng.uniform(0.7, 1) / grid.width, size[1] * 0.58 / grid.height, 260))
    top = int((size[1] - pitch * grid.height) * rng.uniform(0.38, 0.55))
    brush = Brush(image, (size[0] - pitch * grid.width) // 2, top, pitch)
    _furniture(brush, rng, look, grid)
    _board(brush, rng, look, grid, played)

    if look.framing == "tight":
        image = image.crop(
            (brush.left, top, brush.left + pitch * grid.width, top + pitch * grid.height)
        )
    if rng.random() < 0.1:
        image = image.resize((round(image.width * rng.uniform(0.88, 1.12)), image.height))
    is_narrow = look.framing == "narrow" and grid.width <= 12
    image.thumbnail((268, 1280) if is_narrow else (1280, 1280), Image.Resampling.LANCZOS)
    return Screenshot(sent(rng, image), grid, look, bool(played))


def _look(rng):
    look = random_look(rng)
    away = 1 if brightness(look.ground) < 128 else -1
    tile = rng.choice([lighter(look.ground, away * rng.uniform(22, 45)), look.tile])
    return replace(
        look,
        tile=tile,
        tile_size=min(look.tile_size, 0.95),
        panel=None,
        block=mix(tile, rng.choice([BLACK, BLACK, (90, 50, 30), (20, 30, 80)]), 0.75),
        finish=pick(rng, flat=5, slit=2, ruled=2, hues=1),
        holes=pick(rng, absent=6, block=3, inset=1),
        start=pick(rng, colour=4, letter=3, corner=1, sprite=3, disc=2, scribble=2),
        end=rng.choice([None, None, None, None, "twin"]),
        trail=pick(rng, none=14, body=3, line=3),
        framing=pick(rng, phone=7, narrow=1.5, tight=1.5),
    )


def _backdrop(rng, look, size):
    other = mix(look.ground, hsv(rng.random(), 0.7, max(look.ground) / 255), 0.35)
    ends = [look.ground, other if look.backdrop == "gradient" else look.ground]
    column = np.linspace(*ends, 64).astype(np.uint8)[:, None]
    return Image.fromarray(column).resize(size, Image.Resampling.BILINEAR)


def _furniture(board, rng, look, grid):
    image = board.image
    screen = Brush(image, 0, 0, image.height / 24)
    width, ink = image.width / screen.pitch, ink_for(look.ground)
    screen.text((1, width / 2 - 0.5), f"LEVEL {rng.randint(1, 300)}", 0.8, ink)
    if "advert" in look.furniture:
        screen.box((22.3, width / 2 - 0.5), width, WHITE, height=2.4)
        for cell in product(range(3), range(5)):
            colour = look.accent if cell == (0, 0) else (190, 190, 200)
            screen.box((21.6 + cell[0] * 0.7, 0.5 + cell[1] * 0.7), 0.62, colour, 0.15)
        screen.text((22.3, width * 0.65), "INSTALL", 0.8, (20, 140, 60), bold=True)
    row = rng.choice([-2, grid.height + 1, grid.height + 1, grid.height + 0.35])
    if "tile_buttons" in look.furniture and 0.13 < board.point((row, 0))[1] / image.height < 0.85:
        is_blank = rng.random() < 0.3
        colour = bright_colour(rng, look.ground, look.tile) if is_blank else look.tile
        for column in range(rng.randrange(2), min(grid.width, 6), rng.choice([1, 2])):
            board.box((row, column), look.tile_size, colour, look.rounding)
            if not is_blank:
                board.box((row, column), 0.4, None, 0.5, outline=ink_for(colour), stroke=0.05)


def _tile(brush, look, cell, colour):
    if look.finish == "ruled":
        brush.box(
            cell,
            1 + 2 / brush.pitch,
            colour,
            outline=mix(look.tile, ink_for(look.tile), 0.35),
            stroke=2 / brush.pitch,
        )
    elif look.finish == "slit":
        brush.box(cell, 1 - 3 / brush.pitch, colour)
    else:
        brush.box(cell, look.tile_size, colour, look.rounding)


def _board(brush, rng, look, grid, played):
    far = mix(look.tile, look.second_accent, 0.3) if look.finish == "hues" else look.tile
    for cell in product(range(grid.height), range(grid.width)):
        if grid.is_open(cell):
            _tile(brush, look, cell, mix(look.tile, far, sum(cell) / (grid.height + grid.width)))
        elif look.holes == "block":
            _tile(brush, look, cell, look.block)
        elif look.holes == "inset":
            _tile(brush, look, cell, look.tile)
            brush.box(cell, look.tile_size * 0.75, look.block, look.rounding)
    if played:
        _trail(brush, look, played)
    if grid.end and look.start in ("letter", "corner"):
        _mark(brush, rng, look, grid.end, look.start, look.accent, "E")
    elif grid.end:
        kind = "disc" if look.start == "disc" else "colour"
        _mark(brush, rng, look, grid.end, kind, look.second_accent, "E")
    is_led = played and look.trail == "body" and look.start == "sprite"
    kind = "disc" if played and not is_led and look.start != "letter" else look.start
    if grid.end and kind == "scribble":
        kind = "colour"
    colour = ink_for(look.accent) if played and not is_led else look.accent
    _mark(brush, rng, look, played[-1] if is_led else grid.start, kind, colour, "S")


def _trail(brush, look, played):
    if look.trail == "line":
        for cell in played:
            _tile(brush, look, cell, mix(look.tile, look.accent, 0.45))
        brush.line(played, look.line_width, look.accent)
        return
    width = look.tile_size * 0.85
    for pair in pairwise(played):
        brush.line(pair, width, look.accent)
    for cell in played:
        brush.box(cell, width, look.accent, max(look.rounding, 0.2))
    if look.start == "sprite":
        (row, column), (next_row, next_column) = played[:2]
        tip = moved(played[0], 0.66 * (row - next_row), 0.66 * (column - next_column))
        brush.line([played[0], tip], 0.14, look.accent)


def _mark(brush, rng, look, cell, kind, colour, letter):
    if kind == "colour":
        _tile(brush, look, cell, colour)
    elif kind == "disc":
        brush.box(cell, 0.5 * look.tile_size, colour, 0.5)
    elif kind in ("letter", "corner"):
        shift = -0.2 * look.tile_size * (kind == "corner" and look.rounding < 0.3)
        brush.text(moved(cell, shift, shift), letter, 0.34, ink_for(look.tile), bold=True)
    elif kind == "sprite":
        brush.box(moved(cell, -0.08, 0), 1.1, colour, 0.5, height=1.25)
        brush.line([moved(cell, -0.6, 0), moved(cell, -0.85, 0.15)], 0.07, colour)
        brush.box(moved(cell, 0.15, 0), 0.6, WHITE, 0.5, height=0.45)
        for side in -0.2, 0.2:
            brush.box(moved(cell, -0.22, side), 0.12, BLACK, 0.5)
    else:
        at = moved(cell, rng.uniform(-0.1, 0.1), rng.uniform(-0.1, 0.1))
        pen = rng.choice([(255, 30, 30), colour])
        brush.box(
            at,
            rng.uniform(0.6, 1.3),
            None,
            0.5,
            height=rng.uniform(0.6, 1.2),
            outline=pen,
            stroke=0.07,
        )
