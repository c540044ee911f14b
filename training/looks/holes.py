"""The ways in which games show the cells that are not to be filled."""

import math
from collections.abc import Sequence

import numpy as np

from solvers.fill.grid import Cell
from training.looks import shapes
from training.looks.canvas import Canvas, Point
from training.looks.dice import BLACK, GOLD, HELD_OUT, Colour, Dice, mix
from training.looks.sigils import paint_sigil
from training.looks.tiles import Tiles, grain

_OBSTACLES = "🧱🪨🌲🌳🌵🔥💣🚧⛔🚫❌⬛🌊📦🗿💀🕳🌑🟫🍄🪵🔒"


def paint_holes(canvas: Canvas, dice: Dice, tiles: Tiles, holes: Sequence[Cell]) -> bool:
    """Returns whether anything was drawn."""
    is_bare = tiles.size == 1 and math.dist(tiles.ground, tiles.colour) < 25
    kind = dice.pick(
        absent=0 if is_bare else 20 if tiles.size == 1 else 70,
        block=47, ghost=0 if is_bare else 7, hatched=5, crossed=7, obstacle=9, bricks=3, pebble=2,
        signed=2, rough=6, sigil=6,
        spikes=HELD_OUT, target=HELD_OUT, waves=HELD_OUT,
    )  # fmt: skip
    if kind == "absent":
        return False
    if kind == "ghost":
        faint = mix(tiles.ground, tiles.border or tiles.colour, dice.uniform(0.12, 0.35))
        if dice.chance(0.6):
            canvas.fill(holes, tiles.outline, mix(tiles.ground, tiles.colour, 0.25))
        if dice.chance(0.35):
            for dash in shapes.dashes(tiles.size):
                canvas.stroke(holes, dash, faint, 0.03, closed=False)
        else:
            canvas.stroke(holes, tiles.outline, faint, 0.03)
        return True
    colour = _block_colour(dice, tiles)
    # One bright block alone would be a mark.
    if len(holes) == 1 and max(colour) > 170:
        colour = min(colour, _block_colour(dice, tiles), key=lambda each: max(each) - min(each))
    if kind not in ("block", "bricks", "rough") and dice.chance(0.5):
        colour = dice.choice([tiles.colour, tiles.ground])
    size = tiles.size
    if dice.chance(0.7 if tiles.layout == "dots" else 0.1):
        size = dice.choice([1, dice.uniform(0.6, 1)])
        canvas.fill(holes, shapes.box(size, 0.15 * (size < 1)), colour)
    elif dice.chance(0.3):
        canvas.fill(holes, tiles.outline, colour)
    else:
        tiles.paint(canvas, holes, colour)
    _decorate_holes(canvas, dice, holes, kind, colour, max(size, 0.5))
    if dice.chance(0.08):
        inner = shapes.box(max(size, 0.6) * dice.uniform(0.5, 0.95), dice.uniform(0, 0.3))
        canvas.stroke(holes, inner, dice.shade(colour, 15, 70), 0.03)
    return True


def _block_colour(dice: Dice, tiles: Tiles) -> Colour:
    for _ in range(20):
        colour = {
            "black": dice.dull(-0.05, 0.3),
            "grey": dice.dull(0.25, 0.75),
            "darker": mix(tiles.colour, BLACK, dice.uniform(0.2, 0.7)),
            "earthy": mix(dice.vivid(GOLD / 2), BLACK, dice.uniform(0.25, 0.55)),
            "other": dice.any_colour(),
        }[dice.pick(black=39, grey=26, darker=14, earthy=9, other=12)]
        if math.dist(colour, tiles.colour) > 32:
            break
    return colour


def _decorate_holes(
    canvas: Canvas, dice: Dice, holes: Sequence[Cell], kind: str, colour: Colour, size: float
) -> None:
    ink = dice.shade(colour, 18, 130) if dice.chance(0.75) else dice.unlike(colour)
    width = dice.scale(0.03, 0.12)
    match kind:
        case "hatched" | "crossed" | "bricks" | "waves" | "target":
            for line in _pattern(dice, kind, size * 0.46):
                canvas.stroke(holes, line, ink, width, closed=False)
        case "obstacle":
            few = dice.sample(_OBSTACLES, dice.choice([1, 1, 1, 3]))
            scale = dice.uniform(0.55, 1.05)
            for cell in holes:
                canvas.emoji([cell], dice.choice(few), size * scale)
        case "rough":
            canvas.paste(holes, grain(dice, colour, dice.uniform(8, 45)), size * 0.96)
        case "pebble":
            pebble = shapes.box(size * dice.uniform(0.5, 0.85), dice.uniform(0, 0.5))
            canvas.fill(holes, pebble, dice.unlike(colour, dull=0.9))
        case "signed":
            sign, height = dice.choice("XX#×■✖"), size * dice.uniform(0.35, 0.6)
            for cell in holes:
                canvas.text(cell, sign, height, ink)
        case "sigil":
            paint_sigil(canvas, dice, holes, size * dice.uniform(0.6, 1), ink)
        case "spikes":
            canvas.fill(holes, shapes.star(size * 0.9, 9), ink)


def _pattern(dice: Dice, kind: str, half: float) -> list[list[Point]]:
    """Strokes across a square that reaches `half` a side from the origin."""
    if kind == "crossed":
        half *= dice.uniform(0.3, 1)
        return [[(-half, -half), (half, half)], [(-half, half), (half, -half)]]
    if kind == "target":
        return [shapes.disc(half * ring)[[*range(20), 0]].tolist() for ring in (0.75, 1.5)]
    if kind == "waves":
        across = np.linspace(-0.87, 0.87, 13)
        rows = (middle + 0.11 * np.sin(7.4 * across) for middle in (-0.48, 0, 0.48))
        return [(np.column_stack([row, across]) * half).tolist() for row in rows]
    if kind == "bricks":
        courses = [[(at, -half), (at, half)] for at in (-half / 3, half / 3)]
        joints = [[(-half / 3, at), (half / 3, at)] for at in (-half / 2, half / 2)]
        return [*courses, *joints, [(-half, 0), (-half / 3, 0)], [(half / 3, 0), (half, 0)]]
    way, places = dice.choice([-1, 1]), np.linspace(-half, half, dice.randint(2, 4), endpoint=False)
    lower = [[(at, -half * way), (half, -at * way)] for at in places]
    return lower + [[(-half, at * way), (-at, half * way)] for at in places]
