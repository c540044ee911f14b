"""A board's squares and their numbers."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import cv2
import numpy as np

from readers.board_picture.layout import Layout
from readers.screenshot.pixels import Pixels
from training.boards.colours import colour, darker, lighter
from training.boards.ornaments import paint_landscape, paint_texture
from training.looks import shapes
from training.looks.canvas import Canvas, Point
from training.looks.dice import BLACK, WHITE, Colour, Dice, mix
from training.looks.glyphs import text_mask
from training.looks.surroundings import scenery

UNNUMBERED = -1
_PALETTES = {
    "bright": 22,
    "pastel": 28,
    "bright pastel": 24,
    "vivid": 8,
    "muted pastel": 8,
    "wood pastel": 6,
    "dark dark muted grey vivid": 4,
}


def choose_palette(dice: Dice) -> list[Colour]:
    kinds = dice.choices(list(_PALETTES), list(_PALETTES.values()))[0]
    count = dice.choice([1, 2, 2, 2, 3, 4, 5, 5, 7, 12])
    palette = [colour(dice, kinds) for _ in range(count)]
    if dice.chance(0.3):
        palette[0] = lighter(colour(dice, "pastel"), dice.uniform(0.5, 1))
    if dice.chance(0.04):
        return [WHITE]
    if dice.chance(0.2):
        towards = dice.choice([WHITE, WHITE, BLACK])
        palette = [mix(palette[-1], towards, dice.uniform(0, 0.55)) for _ in palette]
    return palette


def paint_squares(canvas: Canvas, dice: Dice, layout: Layout, palette: list[Colour]) -> np.ndarray:
    """Returns the colour of each."""
    rows, columns = np.mgrid[: layout.rows, : layout.columns]
    noise = np.random.default_rng(dice.getrandbits(32)).integers(99, size=rows.shape)
    orders = {
        "chequered": rows * dice.choice([1, 1, 1, 2, 3]) + columns,
        "random": noise,
        "mixed": (rows + columns) % 2 * noise,
        "sparse": noise * (noise < 20),
        "rows": rows,
        "columns": columns,
    }
    order = dice.pick(chequered=44, random=30, mixed=14, sparse=5, rows=5, columns=2)
    tones: np.ndarray = np.array(palette)[orders[order] % len(palette)]
    form = dice.pick(flat=60, gapped=10, rounded=12, bevelled=7, glowing=5, discs=2)
    with canvas.layer(dice.uniform(0.35, 0.9) if dice.chance(0.15) else 1):
        _paint_tiles(canvas, dice, form, tones)
    if dice.chance(0.25):
        with canvas.layer(dice.uniform(0.08, 0.4)):
            canvas.pixels[:] = scenery(dice, canvas.pixels.shape[:2])
            if dice.chance(0.5):
                paint_landscape(canvas, dice)
    if dice.chance(0.12):
        paint_texture(canvas, dice)
    if dice.chance(0.55) or (form == "flat" and (len(palette) == 1 or order != "chequered")):
        _paint_rules(canvas, dice, layout, palette[0])
    return tones


def _paint_tiles(canvas: Canvas, dice: Dice, form: str, tones: np.ndarray) -> None:
    side = 1 - dice.uniform(0.04, 0.16) if form in ("gapped", "rounded", "discs") else 1
    outline = shapes.box(side, 0.5 if form == "discs" else dice.uniform(0.08, 0.3))
    edge = colour(dice) if dice.chance(0.4) else None
    bevel = np.array([(1, -1), (-1, -1), (-1, 1)]) * 0.46
    for row, column in product(*map(range, tones.shape[:2])):
        at, tone = [(row, column)], tuple(tones[row, column].tolist())
        if form in ("rounded", "discs"):
            canvas.fill(at, outline, tone)
            if edge:
                canvas.stroke(at, outline, edge, 0.03)
            continue
        canvas.rectangle(
            (row - side / 2, column - side / 2), (row + side / 2, column + side / 2), tone
        )
        if form == "bevelled":
            canvas.stroke(at, bevel, lighter(tone, 0.4), 0.05, closed=False)
            canvas.stroke(at, -bevel, darker(tone, 0.35), 0.05, closed=False)
        for size in (0.84, 0.64, 0.4) if form == "glowing" else ():
            canvas.fill(at, shapes.disc(size), lighter(tone, 0.5 - size / 2))


def _paint_rules(canvas: Canvas, dice: Dice, layout: Layout, ground: Colour) -> None:
    ink = dice.choice([BLACK, BLACK, dice.unlike(ground, dull=0.6), dice.shade(ground, 25, 90)])
    ink = WHITE if min(ground) < 200 and dice.chance(0.2) else ink
    width = dice.choice([0.02, 0.02, 0.02, 0.05, 0.05, 0.08])
    bottom, right = layout.rows - 0.5, layout.columns - 0.5
    has_walls, dash = dice.chance(0.1), dice.scale(0.03, 0.15) * dice.chance(0.12)

    def rule(first: Point, last: Point) -> None:
        count = round(math.dist(first, last) / dash / 2) if dash else 1
        starts, step = np.linspace(first, last, count, endpoint=False, retstep=True)
        stroke = np.outer([0, 0.4 if dash else 1], step)
        canvas.stroke([*starts], stroke, ink, width, closed=False)

    for column in np.arange(-0.5, layout.columns):
        rule((-0.5, column), (bottom, column))
    for index, row in enumerate(np.arange(-0.5, layout.rows)):
        rule((row, -0.5), (row, right))
        if has_walls:
            canvas.line([(row, index % 2 - 0.5), (row, right - 1 + index % 2)], ink, width + 0.06)


@dataclass(frozen=True)
class Numerals:
    """The numbers as printed, and how."""

    printed: np.ndarray
    """For each square its number, or `UNNUMBERED`."""
    height: float
    anchor: tuple[int, int]
    """Down and to the right of the square's middle, each -1, 0 or 1."""


def choose_numerals(dice: Dice, layout: Layout) -> Numerals:
    printed = np.array(layout.squares) - dice.chance(0.03)
    missing = np.random.default_rng(dice.getrandbits(32)).random(printed.shape)
    printed[missing < dice.choices([0, 0.03, 0.1, 0.85, 1], [60, 18, 16, 2, 4])[0]] = UNNUMBERED
    anchors = [(0, 0)] * 4 + [(-1, -1)] * 3 + [(-1, 1), (-1, 1), (-1, 0), (1, -1), (1, 1), (1, 0)]
    height = dice.choice(
        [dice.uniform(0.1, 0.24), dice.uniform(0.2, 0.4), dice.uniform(0.25, 0.55)]
    )
    return Numerals(printed, height, dice.choice(anchors))


def paint_numbers(canvas: Canvas, dice: Dice, numerals: Numerals, tones: np.ndarray) -> None:
    pitch = canvas.pitch[0]
    mask = np.zeros(canvas.pixels.shape[:2], np.uint8)
    inks = np.zeros_like(canvas.pixels)
    shape = max(6, round(numerals.height * pitch)), dice.choice([0.65, 0.8, 0.9, 1, 1, 1.15])
    lean, wandering = dice.choice([0, 0, 0, 0, 0.25]), dice.choice([0, 0, 0, 0.15, 0.5])
    plate = colour(dice, "pastel grey vivid") if dice.chance(0.07) else None
    halo = dice.choice([2, 3, 3, 4]) if dice.chance(0.2) else 0
    usual = dice.ink(plate or tuple(tones.mean(axis=(0, 1))))
    inking = dice.pick(one=65, contrasting=25, many=10)
    for (row, column), number in np.ndenumerate(numerals.printed):
        if number == UNNUMBERED:
            continue
        glyphs: np.ndarray
        glyphs = np.hstack([_digit(digit, canvas.font, *shape, lean) for digit in str(number)])
        if glyphs.shape[1] > pitch - 2:
            glyphs = cv2.resize(glyphs, (int(pitch - 2), len(glyphs)), interpolation=cv2.INTER_AREA)
        anchor = dice.choices([-1, 0, 1], k=2) if dice.chance(wandering) else numerals.anchor
        room = np.maximum(0, (pitch - np.array(glyphs.shape)) / 2 - pitch * 0.06)
        middle = (row, column) + anchor * room / pitch
        top, left = np.rint((middle - canvas.corner) * pitch - np.divide(glyphs.shape, 2)).astype(
            int
        )
        window = np.s_[max(0, top) : top + len(glyphs), max(0, left) : left + glyphs.shape[1]]
        if mask[window].shape != glyphs.shape:
            continue
        if plate:
            canvas.fill([tuple(middle)], shapes.disc(min(0.7, numerals.height * 2.2)), plate)
        tone = plate or tuple(tones[row, column].tolist())
        ink = {"one": usual, "contrasting": BLACK if sum(tone) > 400 else WHITE}.get(inking)
        mask[window], inks[window] = glyphs, ink or dice.unlike(tone)
    if halo:
        rim = np.full_like(inks, 255 if sum(usual) < 330 else 0)
        _print(canvas, rim, cv2.dilate(mask, np.ones((halo, halo), np.uint8)), 1)
    _print(canvas, inks, mask, dice.choice([1, 1, dice.uniform(0.45, 1)]))


@lru_cache(20_000)
def _digit(digit: str, font: str, height: int, stretch: float, lean: float) -> Pixels:
    mask: np.ndarray = np.pad(text_mask(digit, font), ((0, 0), (2, 2)))
    tall, wide = mask.shape
    slant = np.array([[1, -lean, lean * tall * 0.6], [0, 1, 0]])
    mask = cv2.warpAffine(mask, slant, (wide + round(lean * tall * 0.3), tall))
    size = max(2, round(mask.shape[1] * height / tall * stretch)), height
    return np.asarray(cv2.resize(mask, size, interpolation=cv2.INTER_AREA))


def _print(canvas: Canvas, inks: Pixels, mask: np.ndarray, opacity: float) -> None:
    share = mask * np.float32(opacity / 255)
    canvas.pixels[:] = cv2.blendLinear(inks, canvas.pixels, share, 1 - share)
