"""A second family of looks, which shares no painting with the first."""

import math
from dataclasses import replace
from itertools import pairwise, product

import numpy as np
from PIL import Image

from tests.readers.screenshot.generator import screens
from tests.readers.screenshot.generator.brush import (
    BLACK,
    WHITE,
    brightness,
    hsv,
    ink_for,
    lighter,
    mix,
    moved,
)
from tests.readers.screenshot.generator.looks import pick, random_look


def screenshot(seed):
    return screens.screenshot(seed + 1_000_000, _look, _paint)


def _look(rng):
    look = random_look(rng)
    finish = pick(rng, outline=2, chequered=1, uneven=1, ramp=2, neon=1, dotted=1, grain=1, thick=2)
    return replace(
        look,
        finish=finish,
        tile_size=rng.uniform(0.7, 0.94),
        holes=pick(rng, absent=10, wall=3, rock=2, pit=2, crate=2, ghost=1),
        start=pick(rng, halo=3, pin=2, arrow=2, ball=3, frame=2, word=1, pale=2, face=3),
        end=pick(rng, none=16, pennant=2, target=2),
        trail=pick(rng, none=30, bridges=3, rainbow=3, pipe=3, dashes=1),
    )


def _paint(brush, rng, look, grid, played):
    if rng.random() < 0.15:
        _add_scenery(brush.image, rng, look)
    for cell in product(range(grid.height), range(grid.width)):
        if grid.is_open(cell):
            _tile(brush, rng, look, cell, look.tile)
        else:
            _hole(brush, rng, look, cell)
    if played:
        _trail(brush, rng, look, played)
    if grid.end:
        _end(brush, look, grid.end)
    _start(brush, rng, look, grid.start)


def _add_scenery(image, rng, look):
    """Soft clouds of colour over all that has been drawn so far."""
    noise = np.random.default_rng(rng.getrandbits(32)).normal(0, 45, (14, 8, 3))
    clouds = Image.fromarray(np.clip(noise + look.ground, 0, 255).astype(np.uint8))
    image.paste(Image.blend(image, clouds.resize(image.size, Image.Resampling.BICUBIC), 0.3))


def _tile(brush, rng, look, cell, colour):
    size, rounding = look.tile_size, look.rounding
    if look.finish in ("outline", "neon") and colour == look.tile:
        if look.finish == "neon":
            glow = mix(look.ground, colour, 0.3)
            brush.box(cell, size + 0.05, None, rounding, outline=glow, stroke=0.1)
        brush.box(cell, size, None, rounding, outline=colour, stroke=max(0.04, 3 / brush.pitch))
        return
    if look.finish == "thick":
        brush.box(moved(cell, 0.035, 0), size, lighter(colour, -35), rounding, height=size - 0.07)
        brush.box(moved(cell, -0.035, 0), size, colour, rounding, height=size - 0.07)
        return
    change = {"chequered": 12 * (sum(cell) % 2), "uneven": rng.uniform(-6, 6)}.get(look.finish, 0)
    brush.box(cell, size, lighter(colour, change), rounding)
    if look.finish == "ramp":
        for step in range(1, 9):
            at, height = moved(cell, size * step / 20, 0), size * (1 - step / 10)
            brush.box(
                at,
                size * (1 - rounding * step / 8),
                lighter(colour, -3 * step),
                rounding,
                height=height,
            )
    elif look.finish == "dotted":
        brush.box(cell, 0.14, mix(colour, ink_for(colour), 0.25), 0.5)
    elif look.finish == "grain":
        for _ in range(6):
            at = moved(cell, rng.uniform(-0.25, 0.25) * size, 0)
            brush.box(at, size * 0.7, lighter(colour, rng.uniform(-12, 12)), height=0.03)


def _hole(brush, rng, look, cell):
    size = look.tile_size
    if look.holes == "wall":
        brush.box(cell, 1.01, look.block)
    elif look.holes == "rock":
        corners = [
            (size * 0.45 * math.sin(turn), size * 0.48 * math.cos(turn)) for turn in range(6)
        ]
        brush.polygon(cell, corners, (110, 105, 100))
        brush.box(moved(cell, -0.1, -0.1), 0.2, (160, 155, 150), 0.5)
    elif look.holes == "pit":
        brush.box(cell, size * 0.8, mix(look.ground, BLACK, 0.6), 0.5)
    elif look.holes == "crate":
        brush.box(cell, size, (150, 100, 50), 0.05, outline=(90, 55, 25), stroke=0.07)
        brush.line(
            [moved(cell, -size / 3, -size / 3), moved(cell, size / 3, size / 3)], 0.08, (90, 55, 25)
        )
    elif look.holes == "ghost":
        brush.box(cell, size, mix(look.panel or look.ground, look.tile, 0.15), look.rounding)


def _trail(brush, rng, look, played):
    hue = rng.random()
    for index, (first, second) in enumerate(pairwise(played)):
        if look.trail == "rainbow":
            colour = hsv(hue + index / 60, 0.75, 0.9)
            brush.line([first, second], 0.4, colour)
            brush.box(second, 0.4, colour, 0.5)
        elif look.trail == "dashes":
            for share in 0.17, 0.5, 0.83, 1:
                at = [a + (b - a) * share for a, b in zip(first, second, strict=True)]
                brush.box(at, 0.2, look.accent, 0.5)
    if look.trail == "bridges":
        brush.line(played, 0.3, look.accent)
        for cell in played:
            brush.box(cell, look.tile_size, look.accent, look.rounding)
    elif look.trail == "pipe":
        for width, colour in (0.62, lighter(look.accent, -50)), (0.5, look.accent):
            brush.line(played, width, colour)
            brush.box(played[-1], width, colour, 0.5)


def _end(brush, look, cell):
    if look.end == "target":
        for size, colour in (0.62, look.second_accent), (0.42, WHITE), (0.22, look.second_accent):
            brush.box(cell, size, colour, 0.5)
    else:
        brush.polygon(cell, [(-0.3, -0.15), (-0.13, 0.28), (0.04, -0.15)], look.second_accent)
        brush.line([moved(cell, -0.3, -0.15), moved(cell, 0.3, -0.15)], 0.05, ink_for(look.tile))


def _start(brush, rng, look, cell):
    size, colour = look.tile_size, look.accent
    if look.start == "halo":
        for step in range(6):
            glow = mix(look.ground, colour, (step + 1) / 8)
            brush.box(cell, size + 0.24 - step * 0.04, glow, max(look.rounding, 0.2))
        brush.box(cell, size, colour, look.rounding)
        brush.box(cell, size * 0.3, WHITE, 0.5)
    elif look.start == "pin":
        brush.polygon(cell, [(-0.2, -0.2), (0.25, 0), (-0.2, 0.2)], colour)
        brush.box(moved(cell, -0.27, 0), 0.46, colour, 0.5)
        brush.box(moved(cell, -0.27, 0), 0.17, WHITE, 0.5)
    elif look.start == "arrow":
        brush.box(cell, size, colour, look.rounding)
        brush.polygon(cell, [(-0.2, -0.13), (0, 0.22), (0.2, -0.13)], ink_for(colour))
    elif look.start == "ball":
        brush.box(moved(cell, 0.06, 0.04), 0.62, mix(look.tile, BLACK, 0.4), 0.5)
        brush.box(cell, 0.62, colour, 0.5)
        brush.box(moved(cell, -0.12, -0.12), 0.16, WHITE, 0.5)
    elif look.start == "frame":
        brush.box(cell, size, None, look.rounding, outline=colour, stroke=0.1)
    elif look.start == "word":
        brush.box(cell, size, colour, look.rounding)
        brush.text(cell, rng.choice(["GO", "START"]), size * 0.27, ink_for(colour), bold=True)
    elif look.start == "pale":
        brush.box(cell, size, WHITE if brightness(look.tile) < 170 else BLACK, look.rounding)
        brush.box(cell, size * 0.3, colour, 0.5)
    else:
        brush.box(cell, size * 1.1, (255, 205, 60), 0.5, outline=(120, 80, 0), stroke=0.03)
        for side in -0.15, 0.15:
            brush.box(moved(cell, -0.1, side), 0.1, BLACK, 0.5, height=0.16)
        brush.line(
            [moved(cell, 0.12, -0.2), moved(cell, 0.24, 0), moved(cell, 0.12, 0.2)], 0.05, BLACK
        )
