"""Other games that are played on a grid, and so are easily taken for a one-line puzzle."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import product

import numpy as np

from solvers.fill.grid import Cell, beside
from training.looks import shapes
from training.looks.canvas import Canvas
from training.looks.dice import BLACK, WHITE, Colour, Dice, mix, turned_hue
from training.looks.holes import paint_holes
from training.looks.sigils import paint_sigil
from training.looks.tiles import Tiles, choose_rules, choose_tiles, paint_tiles

Painter = Callable[[Canvas, Dice, Colour, list[Cell]], None]


def _blank(canvas: Canvas, dice: Dice, ground: Colour, cells: list[Cell]) -> Tiles:
    tiles = choose_tiles(dice, ground, dice.pick(ruled=7, gapped=2, outlined=1))
    if tiles.layout == "ruled" and dice.chance(0.5):
        tiles = replace(tiles, colour=dice.shade(ground, 1, 10), finish="flat")
    tiles.paint(canvas, cells, tiles.colour)
    return tiles


def _rule(canvas: Canvas, dice: Dice, tiles: Tiles, cells: list[Cell]) -> None:
    if tiles.layout == "ruled":
        choose_rules(dice, tiles).paint(canvas, cells)


def _palette(dice: Dice, count: int) -> list[Colour]:
    """Colours that are well apart."""
    first, paleness = dice.vivid(), dice.choice([0, dice.uniform(0, 0.5)])
    hues = [turned_hue(first, index / count) for index in range(count)]
    colours = [mix(mix(hue, dice.any_colour(), 0.3), WHITE, paleness) for hue in hues]
    return dice.sample(colours, count)


def _regions(canvas: Canvas, dice: Dice, ground: Colour, cells: list[Cell]) -> None:
    """Patches of many colours, with a piece to be placed in each, as in Queens."""
    tiles = _blank(canvas, dice, ground, cells)
    count = min(len(cells), max(5, cells[-1][0] + 1))
    owners = dict(zip(dice.sample(cells, count), _palette(dice, count), strict=True))
    while len(owners) < len(cells):
        edge = [(a, b) for a in owners for b in sorted(beside(a)) if b in cells and b not in owners]
        for cell, other in dice.sample(edge, 1 + len(edge) // 4):
            owners.setdefault(other, owners[cell])
    for cell, colour in owners.items():
        tiles.paint(canvas, [cell], colour)
    _rule(canvas, dice, tiles, cells)
    if dice.chance(0.6):
        width = dice.uniform(0.03, 0.1)
        for step in (0, 1), (1, 0):
            ends = [
                (r, c) for r, c in cells if owners.get((r + step[0], c + step[1])) != owners[r, c]
            ]
            border = shapes.facing(np.array([(-0.5, 0.5), (0.5, 0.5)]), step)
            canvas.stroke(ends, border, BLACK, width)
    piece, crossed = dice.choice("♛♛★♚●"), dice.choice([0, 0, 0.2, 0.6])
    for cell in cells:
        if dice.chance(crossed):
            canvas.text(cell, "×", 0.25, BLACK)
    for cell in dice.sample(cells, dice.choice([0, dice.randint(1, count)])):
        canvas.text(cell, piece, 0.5, BLACK)


def _binary(canvas: Canvas, dice: Dice, ground: Colour, cells: list[Cell]) -> None:
    """Two kinds of piece, and signs between cells, as in Tango."""
    tiles = _blank(canvas, dice, ground, cells)
    has_signs = dice.chance(0.75)
    share = dice.scale(0.06, 0.8) if has_signs else dice.uniform(0.35, 1)
    placed = dice.sample(cells, max(2, round(share * len(cells))))
    if dice.chance(0.5):
        middle = dice.choice(cells)
        placed = sorted(cells, key=lambda cell: math.dist(cell, middle))[: len(placed)]
        dice.shuffle(placed)
    if dice.chance(0.7):
        tiles.paint(canvas, placed[: dice.randint(4, 14)], dice.shade(tiles.colour, 8, 35))
    _rule(canvas, dice, tiles, cells)
    size, emoji = dice.uniform(0.4, 0.75), dice.choice(["🌞🌙", "🟡🌙", "🔴🔵", "⚪⚫", "", "", ""])
    for side, colour in enumerate(_palette(dice, 2)):
        own = placed[side::2]
        if emoji:
            canvas.emoji(own, emoji[side], size)
        elif dice.chance(0.2):
            paint_sigil(canvas, dice, own, size, colour)
        else:
            canvas.fill(own, shapes.disc(size), colour)
            if side and dice.chance(0.6):
                canvas.fill(own, shapes.disc(size * 0.8) - size * 0.2, tiles.colour)
    signs, height = dice.choice(["=×", "=×", "=x", "<>", "●○"]), dice.scale(0.11, 0.32)
    ink = dice.choice([dice.ink(tiles.colour), dice.unlike(tiles.colour, dull=0.5)])
    is_backed = dice.chance(0.7)
    inner = [(r + down, c + 0.5 - down) for r, c in cells for down in (0, 0.5)]
    inner = [(r, c) for r, c in inner if r <= cells[-1][0] and c <= cells[-1][1]]
    for spot in dice.sample(inner, min(len(inner), dice.randint(4, 12) * has_signs)):
        canvas.fill([spot] if is_backed else [], shapes.disc(height * 1.2), tiles.colour)
        canvas.text(spot, dice.choice(signs), height, ink)


def _pairs(canvas: Canvas, dice: Dice, ground: Colour, cells: list[Cell]) -> None:
    """Pairs of dots to join with pipes, as in Flow."""
    tiles = _blank(canvas, dice, ground, cells)
    free = set(cells)
    pipes: list[list[Cell]] = []
    while free and len(pipes) < max(4, cells[-1][0] + 2):
        pipe = [dice.choice(sorted(free))]
        for _ in range(dice.randint(3, 12)):
            if ways := sorted(beside(pipe[-1]) & free - set(pipe)):
                pipe.append(dice.choice(ways))
        free -= set(pipe)
        pipes.append(pipe)
    size, width = dice.uniform(0.5, 0.85), dice.uniform(0.2, 0.45)
    joined, tint = dice.choice([0, 0, 0.5, 1]), dice.choice([0, 0.25])
    labels = dice.choice(["", "", "", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "123456789" * 3])
    _rule(canvas, dice, tiles, cells)
    for index, (pipe, colour) in enumerate(zip(pipes, _palette(dice, len(pipes)), strict=True)):
        if dice.chance(joined):
            canvas.fill(pipe if tint else [], tiles.outline * 0.96, mix(tiles.colour, colour, tint))
            canvas.line(pipe, colour, width)
        canvas.fill([pipe[0], pipe[-1]], shapes.disc(size), colour)
        for end in (pipe[0], pipe[-1]) if labels else ():
            canvas.text(end, labels[index], size * 0.5, dice.ink(colour))


def _boxes(canvas: Canvas, dice: Dice, ground: Colour, cells: list[Cell]) -> None:
    """Rectangles to be drawn round clues to their size, as in Patches."""
    tiles = _blank(canvas, dice, ground, cells)
    _rule(canvas, dice, tiles, cells)
    free, boxes = set(cells), []
    for top, left in cells:
        sizes = ((dice.randint(1, 4), dice.randint(1, 4)) for _ in range(12))
        tries = (list(product(range(top, top + h), range(left, left + w))) for h, w in sizes)
        if box := next((each for each in tries if free.issuperset(each)), None):
            free -= set(box)
            boxes.append(box)
    drawn, numbered = dice.choice([0, 0, 0.4, 1]), dice.choice([0.5, 0.8, 1])
    height, tint = dice.uniform(0.22, 0.4), dice.choice([0, 0.3])
    for box, colour in zip(boxes, _palette(dice, len(boxes)), strict=True):
        clue, (rows, columns) = dice.choice(box), np.subtract(box[-1], box[0]) + 0.9
        if dice.chance(drawn):
            middle, outline = tuple(np.mean(box, axis=0)), shapes.box(columns, 0.08, rows)
            canvas.fill([middle], outline, mix(tiles.colour, colour, 0.4))
            canvas.stroke([middle], outline, colour, 0.04)
        canvas.fill([clue] if tint else [], shapes.box(0.96), mix(tiles.colour, colour, tint))
        canvas.fill(
            [clue], shapes.box(dice.choice([0.5, 0.7]), 0.1, dice.choice([0.5, 0.7])), colour
        )
        if dice.chance(numbered):
            canvas.text(clue, str(len(box)), height, dice.ink(colour))


def _maze(canvas: Canvas, dice: Dice, ground: Colour, cells: list[Cell]) -> None:
    """Corridors, sunk into the ground, that a sliding ball paints."""
    # A maze that fills little of its field could not be told from a small level.
    visited = max((_corridors(dice, cells) for _ in range(6)), key=lambda each: len(set(each)))
    floor = dice.unlike(ground, dull=0.8)
    layout = dice.pick(ruled=6, gapless=3, gapped=1)
    tiles = replace(choose_tiles(dice, ground, layout), colour=floor, finish="flat")
    corridors = sorted(set(visited))
    walls = sorted(set(cells) - set(corridors))
    is_sunk = dice.chance(0.8)
    if not is_sunk:
        paint_holes(canvas, dice, tiles, walls)
    tiles.paint(canvas, corridors, floor)
    painted = visited[: dice.choice([1, dice.randint(1, len(visited))])]
    paint = dice.unlike(floor, ground)
    tiles.paint(canvas, painted if dice.chance(0.8) else [], paint)
    if layout == "ruled":
        replace(choose_rules(dice, tiles), colour=dice.shade(floor, 4, 30)).paint(canvas, corridors)
    depth, side = dice.uniform(0.1, 0.4), mix(ground, floor, dice.uniform(0.3, 0.8))
    for row, column in corridors if is_sunk else ():
        if (row - 1, column) not in corridors:
            top = row - 0.5 - depth / 2
            canvas.rectangle((top, column - 0.5), (top + depth, column + 0.5), side)
    size, ball = dice.uniform(0.65, 0.95), dice.choice([WHITE, paint, dice.vivid()])
    shades = mix(ball, WHITE, 0.4), mix(ball, BLACK, 0.45)
    canvas.grade(painted[-1:], shapes.disc(size), shades, dice.choice([0, 0.5]))


def _corridors(dice: Dice, cells: list[Cell]) -> list[Cell]:
    """The cells that a ball rolls over, in order, with a wall put wherever it stops."""
    free = set(cells)
    visited = [dice.choice([cells[0], (cells[-1][0], 0), dice.choice(cells)])]
    for _ in range(3 * len(cells)):
        (down, right), (row, column) = dice.choice(shapes.STEPS), visited[-1]
        length = dice.randint(2, 10)
        while (ahead := (row + down, column + right)) in free:
            if (length := length - 1) < 0 and ahead not in visited:
                free.remove(ahead)
                break
            visited.append(ahead)
            row, column = ahead
        if len(set(visited)) > 0.62 * len(cells):
            break
    return visited


def _coil(canvas: Canvas, dice: Dice, ground: Colour, cells: list[Cell]) -> None:
    """A large field, thick with blocks and with no start, to slide through as in Mortal Coil."""
    tiles = choose_tiles(dice, ground, dice.pick(ruled=5, gapped=3, gapless=2))
    share = dice.uniform(0.24, 0.42)
    blocks = dice.sample(cells, round(share * len(cells) * dice.uniform(0.4, 0.9)))
    while len(blocks) < share * len(cells):
        blocks += {dice.choice(sorted(beside(dice.choice(blocks))))} & set(cells) - set(blocks)
    paint_tiles(canvas, dice, tiles, sorted(set(cells) - set(blocks)))
    paint_holes(canvas, dice, tiles, blocks)
    _rule(canvas, dice, tiles, cells)


def _snakes(canvas: Canvas, dice: Dice, ground: Colour, cells: list[Cell]) -> None:
    tiles = _blank(canvas, dice, ground, cells)
    rows, columns = (last + 1 for last in cells[-1])
    colours = [mix(dice.vivid(), WHITE, dice.random()) for _ in range(dice.randint(1, 5))]
    down, right = dice.choice([(0, 0), (-0.25, -0.25), (-0.25, 0.22), (0.25, -0.22)])
    height, is_motley = dice.uniform(0.12, 0.4), dice.chance(0.3)
    first, ink = dice.choice([0, 0, 0, 40]), dice.choice([BLACK, dice.ink(colours[0])])
    for row, column in cells:
        rank = rows - 1 - row
        number = first + rank * columns + (columns - column if rank % 2 else column + 1)
        colour = dice.choice(colours) if is_motley else colours[number % len(colours)]
        tiles.paint(canvas, [(row, column)], colour)
        canvas.text((row + down, column + right), str(number), height, ink, 0.7)
    _rule(canvas, dice, tiles, cells)
    along, width = np.linspace(0, 1, 20)[:, None], dice.scale(0.06, 0.35)
    for _ in range(2 + len(cells) // dice.randint(6, 14)):
        head, tail = np.array(dice.choices(cells, k=2))
        points, colour = head + (tail - head) * along, dice.any_colour()
        if dice.chance(0.5):
            body = points + dice.uniform(0, 0.4) * np.sin(along * dice.uniform(5, 14) + [0, 2])
            canvas.line(body, colour, width)
            canvas.fill([tuple(body[0])], shapes.disc(width * 1.8), colour)
        else:
            rung = [(0.1, 0.12), (-0.1, -0.12)]
            canvas.stroke(rung, points[::19], colour, width / 3)
            canvas.stroke([tuple(at) for at in points[::2]], rung, colour, width / 4)


GAMES: dict[str, Painter] = {
    "regions": _regions,
    "binary": _binary,
    "pairs": _pairs,
    "boxes": _boxes,
    "maze": _maze,
    "coil": _coil,
    "snakes": _snakes,
}
SMALLEST_SIDES = dict.fromkeys(GAMES, 4) | {"maze": 8, "coil": 9}
"""On fewer cells, the game could not be told from a level."""
