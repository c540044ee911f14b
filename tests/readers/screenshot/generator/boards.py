"""Painting a board: its tiles, holes, marks and played line."""

import math
from itertools import pairwise, product

from tests.readers.screenshot.generator.brush import BLACK, WHITE, ink_for, lighter, mix, moved


def paint_board(brush, rng, look, grid, played):
    for cell in product(range(grid.height), range(grid.width)):
        if grid.is_open(cell):
            shade = 36 * (cell[0] / grid.height - 0.5) * (look.finish == "shaded")
            paint_tile(brush, look, cell, lighter(look.tile, shade))
        else:
            _paint_hole(brush, rng, look, cell)
    if played:
        _paint_trail(brush, look, played)
    if grid.end:
        _paint_mark(brush, rng, look, grid.end, look.end, look.second_accent, "E")
    if look.trail == "body" and played and look.start == "sprite":
        _paint_tail(brush, look, *played[:2])
        _paint_face(brush, look, played[-1], look.accent)
    elif played and look.start == "sprite" and "line" in look.trail:
        # With nothing left on the start, no one could tell whether the sprite leads or waits.
        _paint_letter(brush, rng, look, grid.start, look.accent, "S", is_played=True)
        _paint_sprite(brush, rng, look, played[-1], look.accent)
    else:
        _paint_mark(brush, rng, look, grid.start, look.start, look.accent, "S", bool(played))
        if played and look.start == "colour" and "line" in look.trail:
            brush.line(played[:2], look.line_width, _line_colour(look))


def paint_tile(brush, look, cell, colour):
    size, rounding = look.tile_size, look.rounding
    if look.finish == "hairline":
        hair = max(0.012, 2 / brush.pitch)
        brush.box(cell, 1 + hair, mix(look.tile, ink_for(look.tile), 0.3))
        brush.box(cell, 1 - hair, colour)
        return
    if look.finish == "shadow":
        brush.box(moved(cell, 0.04, 0.015), size, mix(look.ground, BLACK, 0.3), rounding)
    if look.finish == "bevel":
        brush.box(cell, size, lighter(colour, -30), rounding)
        brush.box(moved(cell, -0.025, -0.025), size - 0.05, lighter(colour, 25), rounding)
        size -= 0.1
    border = mix(colour, ink_for(colour), 0.35) if look.finish == "border" else None
    brush.box(cell, size, colour, rounding, outline=border)
    if look.finish == "gloss":
        at = moved(cell, -size * 0.22, 0)
        brush.box(at, size * 0.6, lighter(colour, 14), 0.5, height=size * 0.25)


def _paint_hole(brush, rng, look, cell):
    if look.holes == "absent":
        return
    paint_tile(brush, look, cell, look.tile if look.holes == "cross" else look.block)
    reach = look.tile_size * 0.27
    ink = mix(look.block, ink_for(look.block), 0.4)
    if look.holes in ("crossed", "cross"):
        for slope in reach, -reach:
            ends = [moved(cell, -reach, -slope), moved(cell, reach, slope)]
            brush.line(ends, 0.07, ink if look.holes == "crossed" else look.block)
    elif look.holes == "hatched":
        for step in -1, -0.33, 0.33, 1:
            ends = [moved(cell, step * reach, -reach), moved(cell, step * reach, reach)]
            brush.line(ends, 0.05, ink)
    elif look.holes == "speckled":
        for _ in range(25):
            at = moved(cell, *(rng.uniform(-1.2, 1.2) * reach for _ in "xy"))
            brush.box(at, 0.07, lighter(look.block, rng.uniform(-25, 25)))


def _line_colour(look):
    return mix(look.accent, BLACK, 0.3) if look.trail == "tinted_line" else look.accent


def _paint_trail(brush, look, played):
    if look.trail == "body":
        size = min(look.tile_size, 0.9)
        for first, second in pairwise(played):
            middle = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
            across, down = (1, size) if first[0] == second[0] else (size, 1)
            brush.box(middle, across, look.accent, height=down)
        for cell in played:
            brush.box(cell, size, look.accent, look.rounding)
        return
    if look.trail != "line":
        for cell in played:
            paint_tile(brush, look, cell, mix(look.accent, WHITE, 0.25 * (look.trail != "tint")))
    if look.trail != "tint":
        brush.line(played, look.line_width, _line_colour(look))
        brush.box(played[-1], look.line_width, _line_colour(look), 0.5)


def _paint_mark(brush, rng, look, cell, kind, colour, letter, is_played=False):
    size = look.tile_size
    covered = is_played and look.trail != "line"
    if covered and kind in ("colour", "inset", "ring", "star", "dot"):
        brush.box(cell, size * 0.55, ink_for(colour), 0.5)
    elif kind == "colour":
        paint_tile(brush, look, cell, colour)
    elif kind == "dot":
        paint_tile(brush, look, cell, colour)
        brush.box(
            cell, size * rng.uniform(0.3, 0.7), rng.choice([WHITE, lighter(colour, -40)]), 0.5
        )
    elif kind == "inset":
        brush.box(cell, size * rng.uniform(0.4, 0.85), colour, rng.choice([look.rounding, 0.5]))
    elif kind == "ring":
        brush.box(cell, size * 0.7, None, 0.5, outline=colour, stroke=0.09)
    elif kind == "star":
        brush.star(cell, size * 0.42, colour)
    elif kind == "letter":
        _paint_letter(brush, rng, look, cell, colour, letter, is_played)
    elif kind == "sprite":
        _paint_sprite(brush, rng, look, cell, colour)
    else:
        _scribble(brush, rng, cell, colour)


def _paint_letter(brush, rng, look, cell, colour, letter, is_played):
    size = max(rng.uniform(0.28, 0.6) * look.tile_size, 18 / brush.pitch)
    style = "badge" if is_played else rng.choice(["bare", "bare", "tile", "badge"])
    if style == "tile":
        paint_tile(brush, look, cell, colour)
    elif style == "badge":
        brush.box(cell, min(size * 1.3, look.tile_size * 0.9), colour, 0.5)
    behind = look.tile if style == "bare" else colour
    brush.text(cell, letter, size, ink_for(behind), bold=rng.random() < 0.5)


def _paint_sprite(brush, rng, look, cell, colour):
    size = look.tile_size * rng.uniform(0.85, 1.25)
    for side in -1, 1:
        ear = [(-0.3, 0.1 * side), (-rng.uniform(0.6, 0.75), 0.3 * side), (-0.2, 0.45 * side)]
        brush.polygon(cell, [(down * size, right * size) for down, right in ear], colour)
        brush.box(moved(cell, size / 2, side * size / 4), 0.12, colour, 0.5, height=0.25)
    brush.box(cell, size, colour, rng.choice([0.2, 0.35, 0.5]))
    _paint_face(brush, look, cell, colour)


def _paint_face(brush, look, cell, colour):
    size = look.tile_size
    for side in -0.2, 0.2:
        brush.box(moved(cell, -0.06, side * size), size * 0.26, WHITE, 0.5)
        brush.box(moved(cell, -0.05, side * size), size * 0.13, BLACK, 0.5)
    brush.box(moved(cell, size * 0.2, 0), size * 0.25, lighter(colour, -70), 0.5, height=0.08)


def _paint_tail(brush, look, start, following):
    down, right = start[0] - following[0], start[1] - following[1]
    tip = moved(start, 0.72 * down + 0.08 * right, 0.72 * right + 0.08 * down)
    brush.line([start, moved(start, 0.58 * down, 0.58 * right), tip], 0.13, look.accent)


def _scribble(brush, rng, cell, colour):
    centre = moved(cell, rng.uniform(-0.08, 0.08), rng.uniform(-0.08, 0.08))
    if rng.random() < 0.35:
        brush.box(centre, rng.uniform(0.2, 0.45), colour, 0.5)
        return
    radius, first = rng.uniform(0.25, 0.62), rng.uniform(0, math.tau)
    points = []
    for step in range(rng.randint(29, 37)):
        turn = first + step * math.tau / 32
        reach = radius * (1 + 0.08 * math.sin(2 * turn + first) + step / 400)
        points.append(moved(centre, reach * math.sin(turn), reach * math.cos(turn)))
    brush.line(points, max(rng.uniform(0.04, 0.09), 4 / brush.pitch), colour)
