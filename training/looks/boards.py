"""A level, painted in a look of its own."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from solvers.fill.grid import Cell, beside
from training.looks import shapes
from training.looks.canvas import Canvas
from training.looks.dice import Colour, Dice
from training.looks.holes import paint_holes
from training.looks.levels import Level, wandered
from training.looks.lines import Trail, choose_trail, paint_hint, paint_line, paint_tint
from training.looks.marks import Marker, choose_marker
from training.looks.tiles import Tiles, choose_rules, choose_tiles, paint_tiles

# From the bottom up. A broad line would hide the marks in all but the second.
_STACKINGS = (
    ("end", "start", "rules", "line", "head"),
    ("rules", "line", "end", "start", "head"),
    ("end", "start", "head", "line", "rules"),
)


@dataclass(frozen=True)
class Shown:
    """What a picture shows, and so what the reader should make of it."""

    level: Level
    blocks: tuple[Cell, ...] = ()
    """The holes that are drawn, with any beyond the level's own rows and columns."""
    shows_order: bool = True
    labels: tuple[int, ...] = ()
    """What is written on each of the level's numbered cells."""
    has_start: bool = True
    """If not, the player began where they liked."""
    is_covered: bool = False
    """Whether a notice hides some of it, so that the reader should ask."""


def paint_fill(
    canvas: Canvas, dice: Dice, level: Level, ground: Colour, frame: Sequence[Cell]
) -> Shown:
    """`frame` is the cells of the game's board, which may reach beyond the level."""
    tiles = choose_tiles(dice, ground)
    if tiles.layout == "gapless" and level.rows * level.columns < len(level.cells) + 2:
        tiles = replace(tiles, layout="ruled")
    trail = choose_trail(dice, tiles)
    marker = choose_marker(canvas, dice, tiles, trail, has_end=level.end is not None)
    holes = sorted(set(frame) - set(level.cells))
    paint_tiles(canvas, dice, tiles, level.cells)
    has_blocks = paint_holes(canvas, dice, tiles, holes)
    _paint_tile_buttons(canvas, dice, tiles, frame)

    marks = _choose_marks(dice, level, trail)
    line = level.line or ((level.start,) if level.start else ())
    if marks == "free":
        level = level if level.line else replace(level, start=None)
    elif dice.chance(0.11):
        marker.ways_on(sorted(beside(line[-1]) & set(level.cells) - set(line)))
    elif level.line and (trail.tint or trail.width > 0.3) and dice.chance(0.05):
        hinted = wandered(dice, level, line, len(line) + dice.randint(2, 8))
        paint_hint(canvas, dice, trail, hinted[len(line) - 1 :])
    if level.line or marks == "tinted" or (marks in ("head", "both") and dice.chance(0.6)):
        paint_tint(canvas, dice, tiles, trail, line)

    for layer in dice.choices(_STACKINGS, [4, 4, 2] if trail.width < 0.4 else [0, 1, 0])[0]:
        if layer == "end" and level.end:
            marker.end(level.end)
        elif layer == "start" and marks in ("start", "both"):
            marker.start(line[0], is_played=bool(level.line))
        elif layer == "head" and marks in ("head", "both", "tail"):
            marker.head(line, is_only_mark=marks == "head")
        elif layer == "line" and level.line:
            paint_line(canvas, dice, tiles, trail, line)
        elif layer == "rules" and tiles.layout == "ruled":
            choose_rules(dice, tiles).paint(canvas, frame if dice.chance(0.7) else level.cells)
    _paint_extras(marker, level, marks)
    paint_walls(canvas, dice, level, tiles)
    return Shown(level, tuple(holes) if has_blocks else (), trail.shows_order, (), marks != "free")


def _paint_tile_buttons(canvas: Canvas, dice: Dice, tiles: Tiles, frame: Sequence[Cell]) -> None:
    """Now and then, buttons that are made like the tiles and lie in line with them."""
    if not (0.6 < tiles.size < 1 and dice.chance(0.06)):
        return
    (top, left), (bottom, right) = frame[0], frame[-1]
    row, first = (
        dice.choice([top - 1, bottom + 1, bottom + 1, bottom + 2]),
        dice.randint(left, right),
    )
    buttons = [(row, first + step) for step in range(-1, dice.randint(1, 3))]
    colour = dice.choice([tiles.colour, tiles.colour, dice.vivid()])
    tiles.paint(canvas, buttons, colour)
    ink, height = dice.ink(colour), dice.uniform(0.25, 0.5)
    for cell, symbol in zip(buttons, dice.sample("?+#<>=!i↺⚙≡", len(buttons)), strict=True):
        canvas.text(cell, symbol, height, ink)


def _choose_marks(dice: Dice, level: Level, trail: Trail) -> str:
    if trail.kind == "body" and dice.chance(0.55):
        return "tail"
    is_open_ended = level.end is None
    return dice.pick(
        start=40,
        both=34,
        head=15 if trail.shows_order else 30,
        tinted=8 * (trail.tint is not None),
        free=(7 if level.line else 20) * is_open_ended,
        mascot=7 * (bool(level.line) and trail.shows_order and trail.kind != "body"),
        scribbled=5 * (is_open_ended and not level.line),
    )


def _paint_extras(marker: Marker, level: Level, marks: str) -> None:
    if level.start is None:
        return
    if marks == "tail":
        marker.tail(level.line or (level.start,))
    elif marks == "mascot":
        marker.creature(level.start, marker.dice.pick(creature=21, pixels=7, face=10))
    elif marks == "scribbled":
        marker.scribble(level.start)
    elif marks == "start" and marker.dice.chance(0.11):
        marker.scribble(marker.dice.choice([level.start, *level.cells[::9]]), ring_only=True)


def paint_walls(canvas: Canvas, dice: Dice, level: Level, tiles: Tiles) -> None:
    if not level.walls:
        return
    colour = dice.ink(tiles.colour) if dice.chance(0.7) else dice.unlike(tiles.colour, tiles.ground)
    # Between separate tiles a wall lies on the ground, and must show against that too.
    if tiles.size < 1 and math.dist(colour, tiles.ground) < 60:
        colour = dice.unlike(tiles.colour, tiles.ground)
    width = dice.triangular(0.05, 0.24, 0.1)
    length = dice.choice([1, 1, 1 + width, 1 + width, dice.uniform(0.7, 1)])
    roundness, shift = dice.choice([0, 0, 0.5]), dice.choice([0, 0, 0, width / 2, -width / 2])
    match dice.pick(solid=68, doubled=24, dashed=8):
        case "solid":
            bars = [shapes.box(width, roundness, length) + np.array([0, shift])]
        case "doubled":
            stroke = max(0.04, width * dice.uniform(0.3, 0.45))
            apart = np.array([0, stroke / 2 + dice.uniform(0.008, 0.035)])
            bars = [shapes.box(stroke, 0, length) + side * apart for side in (-1, 1)]
        case _:
            dash = shapes.box(max(0.08, width), roundness, 0.23)
            bars = [dash + np.array([along, 0]) for along in (-1 / 3, 0, 1 / 3)]
    for (first, second), bar in product(level.walls, bars):
        middle = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
        canvas.fill([middle], bar if first[0] == second[0] else bar[:, ::-1], colour)
