"""The look of a board before anything is marked on it: its tiles and its rules."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from readers.screenshot.pixels import Floats, Pixels
from solvers.fill.grid import Cell
from training.looks import shapes
from training.looks.canvas import Canvas
from training.looks.dice import BLACK, HELD_OUT, WHITE, Colour, Dice, mix
from training.looks.sigils import paint_sigil

_ORNAMENTS = "🌱🌿🍪🪙🍎⭐🌸💎🍬🟩⬜🐟🌾💡"


@dataclass(frozen=True)
class Tiles:
    layout: str
    ground: Colour
    """What shows between the tiles."""
    colour: Colour
    size: float
    outline: Floats
    finish: str
    border: Colour | None
    border_width: float
    relief: float

    def paint(self, canvas: Canvas, cells: Sequence[Cell], colour: Colour) -> None:
        outline, depth = self.outline, self.relief
        if self.finish == "shadow":
            canvas.fill(cells, outline + np.array([0.2, 0.05]) * depth, mix(colour, BLACK, depth))
        if self.size == 1:
            for row, column in cells:
                canvas.rectangle((row - 0.5, column - 0.5), (row + 0.5, column + 0.5), colour)
        else:
            canvas.fill(cells, outline, colour)
        if self.finish in ("graded", "slanted"):
            shades = mix(colour, WHITE, depth / 2), mix(colour, BLACK, depth / 2)
            canvas.grade(cells, outline, shades, 0.5 * (self.finish == "slanted"))
        elif self.finish == "bevel":
            half = len(outline) // 2
            turned = np.roll(outline * 0.93, -half // 4, axis=0)
            canvas.stroke(cells, turned[:half], mix(colour, BLACK, depth), 0.06, closed=False)
            canvas.stroke(cells, turned[half:], mix(colour, WHITE, depth), 0.06, closed=False)
        elif self.finish == "gloss":
            shine = outline * (0.45, 0.88) - (0.23 * self.size, 0)
            canvas.fill(cells, shine, mix(colour, WHITE, depth / 2))
        elif self.finish == "inset":
            canvas.fill(cells, outline * (0.95 - depth), mix(colour, self.ground, depth))
        if self.border:
            canvas.stroke(cells, outline, self.border, self.border_width)


def choose_ground(dice: Dice) -> Colour:
    return {
        "light": dice.dull(0.88, 1.06),
        "dark": dice.dull(-0.02, 0.26),
        "coloured": dice.any_colour(),
    }[dice.pick(light=46, dark=36, coloured=18)]


def choose_tiles(dice: Dice, ground: Colour, layout: str | None = None) -> Tiles:
    layout = layout or dice.pick(gapped=48, ruled=28, outlined=11, dots=8, gapless=9)
    is_ruled = layout == "ruled"
    colour = {
        "near": dice.shade(ground, 10, 75),
        "white": dice.dull(0.9, 1.08),
        "same": ground,
        "own": dice.unlike(ground, dull=0.55),
    }[dice.pick(near=45, white=20 + 25 * is_ruled, own=25, same=20 * is_ruled)]
    size = {"gapped": dice.triangular(0.68, 0.98, 0.93), "dots": dice.uniform(0.14, 0.6)}
    size["outlined"] = dice.triangular(0.72, 0.99, 0.97)
    side = size.get(layout, 1)
    has_border = layout == "outlined" or (side < 1 and dice.chance(0.3))
    if layout == "outlined":
        colour = dice.choice([ground, dice.shade(ground, 2, 12)])
    elif math.dist(colour, ground) < (70 if layout == "dots" else 16) and not is_ruled:
        colour = dice.shade(ground, *((45, 130) if layout == "dots" else (12, 60)))
    border = dice.shade(colour, 10, 150) if dice.chance(0.8) else dice.unlike(colour, dull=0.5)
    is_faint = layout == "outlined" and dice.chance(0.33)
    return Tiles(
        layout,
        ground,
        colour,
        side,
        _outline(dice, layout, side),
        "flat"
        if layout == "outlined"
        else dice.pick(flat=64, shadow=11, bevel=7, gloss=6, inset=5, graded=5, slanted=7),
        dice.shade(colour, 12, 40) if is_faint else border if has_border else None,
        0.015 if is_faint else dice.scale(0.015, 0.12),
        dice.uniform(0.1, 0.45),
    )


def _outline(dice: Dice, layout: str, side: float) -> Floats:
    if side == 1:
        return shapes.box(1)
    circles = 300 if layout == "dots" else 9
    shape = dice.pick(
        square=30, rounded=58, circle=circles, diamond=1, octagon=HELD_OUT, leaf=HELD_OUT
    )
    if shape == "leaf":
        is_round = np.repeat([True, False, True, False], 5)[:, None]
        return np.where(is_round, shapes.box(side, 0.45), shapes.box(side))
    if shape in ("diamond", "octagon"):
        return (
            shapes.polygon(side, 4) if shape == "diamond" else shapes.polygon(side * 1.08, 8, 0.5)
        )
    return shapes.box(side, {"square": 0, "circle": 0.5}.get(shape, dice.uniform(0.04, 0.3)))


def paint_tiles(canvas: Canvas, dice: Dice, tiles: Tiles, cells: Sequence[Cell]) -> None:
    if tiles.layout == "dots" and dice.chance(0.35):
        edge, width = mix(tiles.ground, tiles.colour, dice.uniform(0.3, 1)), dice.scale(0.03, 0.12)
        for down, right in (0, 1), (1, 0):
            joined = [(r, c) for r, c in cells if (r + down, c + right) in cells]
            canvas.stroke(joined, [(0, 0), (down, right)], edge, width)
    _paint_underlay(canvas, dice, tiles, cells)
    tiles.paint(canvas, cells, tiles.colour)
    detail = dice.shade(tiles.colour, 15, 140)
    match dice.pick(plain=78, chequer=4, uneven=2, speck=5, digit=3, icon=2, grain=5, sigil=2):
        case "chequer":
            dark = [cell for cell in cells if sum(cell) % 2]
            tiles.paint(canvas, dark, dice.shade(tiles.colour, 5, 22))
        case "uneven":
            for cell in cells:
                tiles.paint(canvas, [cell], dice.shade(tiles.colour, 1, 10))
        case "speck":
            speck = shapes.box(tiles.size * dice.uniform(0.08, 0.4), dice.choice([0, 0.5, 0.5]))
            canvas.fill(cells, speck, detail)
        case "digit" if tiles.size > 0.6:
            text, height = dice.choice("0111112?+.o"), dice.uniform(0.25, 0.6)
            colour = dice.choice([detail, dice.ink(tiles.colour)])
            for cell in cells:
                canvas.text(cell, text, height, colour)
        case "icon":
            canvas.emoji(cells, dice.choice(_ORNAMENTS), tiles.size * dice.uniform(0.3, 0.8))
        case "sigil":
            paint_sigil(canvas, dice, cells, tiles.size * dice.uniform(0.3, 0.9), detail)
        case "grain" if tiles.size > 0.8:
            canvas.paste(cells, grain(dice, tiles.colour, dice.uniform(4, 16)), tiles.size * 0.95)


def _paint_underlay(canvas: Canvas, dice: Dice, tiles: Tiles, cells: Sequence[Cell]) -> None:
    """What lies under the tiles, and follows the shape of the level."""
    match dice.pick(nothing=82, blurred=11, plinth=7):
        case "blurred":
            with canvas.layer(dice.uniform(0.1, 0.5), blur=dice.uniform(0.08, 0.25)):
                canvas.fill(cells, tiles.outline + np.array([dice.uniform(0, 0.08), 0]), BLACK)
        case "plinth":
            plinth = shapes.box(dice.uniform(1.05, 1.3), dice.choice([0, 0.12]))
            colour = dice.shade(tiles.ground, 15, 120)
            if math.dist(colour, tiles.colour) > 30:
                canvas.fill(cells, plinth, colour)


@dataclass(frozen=True)
class Rules:
    """The lines between the cells of a ruled board."""

    colour: Colour
    width: float

    def paint(self, canvas: Canvas, cells: Sequence[Cell]) -> None:
        near, far = 0.5 - self.width / 2, 0.5 + self.width / 2
        present = set(cells)
        for r, c in cells:
            canvas.rectangle((r - far, c - far), (r - near, c + far), self.colour)
            canvas.rectangle((r - far, c - far), (r + far, c - near), self.colour)
            if (r + 1, c) not in present:
                canvas.rectangle((r + near, c - far), (r + far, c + far), self.colour)
            if (r, c + 1) not in present:
                canvas.rectangle((r - far, c + near), (r + far, c + far), self.colour)


def choose_rules(dice: Dice, tiles: Tiles) -> Rules:
    colour = {
        "faint": dice.shade(tiles.colour, 5, 18),
        "soft": dice.shade(tiles.colour, 12, 60),
        "clear": dice.shade(tiles.colour, 25, 125),
        "inked": dice.ink(tiles.colour),
    }[dice.pick(faint=22, soft=24, clear=28, inked=26)]
    if math.dist(tiles.ground, tiles.colour) > 30 and dice.chance(0.25):
        colour = tiles.ground
    return Rules(colour, dice.scale(0.012, 0.08))


def grain(dice: Dice, colour: Colour, strength: float) -> Pixels:
    """A square of texture."""
    side = dice.choice([4, 8, 16])
    size = dice.choice([(side, side), (side, side), (side, 2), (2, side)])
    noise = np.random.default_rng(dice.getrandbits(32)).normal(0, strength, (*size, 1))
    if dice.chance(0.3):
        noise *= 2 * (abs(noise) > 1.3 * strength)
    method = dice.choice([cv2.INTER_NEAREST, cv2.INTER_CUBIC])
    coarse = np.clip(noise + colour, 0, 255).astype(np.uint8)
    return np.asarray(cv2.resize(coarse, (48, 48), interpolation=method))
