"""The ways in which games show what has been played."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from readers.screenshot.pixels import Floats
from solvers.fill.grid import Cell, Path
from training.looks import shapes
from training.looks.canvas import Canvas
from training.looks.dice import BLACK, HELD_OUT, WHITE, Colour, Dice, mix, turned_hue
from training.looks.sigils import paint_sigil
from training.looks.tiles import Tiles

_ORDERLESS = "tint", "spots", "steps", "rims"
_TEETH = np.column_stack([[0, 0.1, -0.1, 0.1, -0.1, 0], [0, 0.125, 0.375, 0.625, 0.875, 1]])


@dataclass(frozen=True)
class Trail:
    """The look of a played line."""

    kind: str
    tint: Colour | None
    """Of the played tiles."""
    colour: Colour
    fade: Colour | None
    """The colour that it changes to along its length."""
    width: float
    is_numbered: bool = False
    """Whether each step has its number."""
    rainbow: float = 0
    """How many times its hue goes round along its length."""

    @property
    def shows_order(self) -> bool:
        return self.kind not in _ORDERLESS

    def colours(self, first: Colour, count: int) -> list[Colour]:
        shares = [step / count for step in range(count)]
        if self.rainbow:
            return [turned_hue(first, self.rainbow * share) for share in shares]
        return [mix(first, self.fade or first, share) for share in shares]


def choose_trail(dice: Dice, tiles: Tiles) -> Trail:
    kind = dice.pick(
        stroke=42, tint=25 + 50 * (tiles.layout == "gapless"), body=15 * (0.6 < tiles.size < 1),
        bridges=5 * (tiles.size < 0.9), spots=4, steps=6, arrows=2, finger=4, dashes=3,
        rims=1.5,
        rails=HELD_OUT, beads=HELD_OUT, zigzag=HELD_OUT,
    )  # fmt: skip
    accent = dice.unlike(tiles.colour, tiles.ground, dull=0.1)
    fade = mix(accent, dice.vivid(), dice.uniform(0.3, 1)) if dice.chance(0.16) else None
    width = dice.choice([dice.scale(0.03, 0.3), dice.uniform(0.1, 0.6)])
    if kind in ("body", "bridges"):
        broad = min(0.92, tiles.size * dice.uniform(0.85, 1)) if kind == "body" else width
        return Trail(kind, accent if kind == "bridges" else None, accent, fade, broad)
    if kind == "finger":
        return Trail(kind, None, accent, None, dice.scale(0.04, 0.25))
    if kind == "stroke" and dice.chance(0.07):
        width = dice.uniform(0.6, 0.92)
    is_numbered = kind == "steps" or (kind == "stroke" and dice.chance(0.13))
    if kind != "tint" and dice.chance(0.4):
        return Trail(kind, None, accent, fade, width, is_numbered)
    pale, dimmed = (
        mix(tiles.colour, accent, dice.uniform(0.3, 0.6)),
        dice.shade(tiles.colour, 25, 130),
    )
    tint = dice.choices([accent, pale, dimmed], [48, 28, 24])[0]
    inks = [dice.shade(tint, 22, 110), dice.ink(tint), dice.unlike(tint)]
    rainbow = dice.uniform(-0.9, 0.9) if fade and dice.chance(0.35) else 0
    colour = accent if tint == pale else dice.choice(inks)
    return Trail(kind, tint, colour, fade, width, is_numbered, rainbow)


def paint_tint(canvas: Canvas, dice: Dice, tiles: Tiles, trail: Trail, line: Path) -> None:
    if trail.tint and tiles.size < 1:
        if dice.chance(0.12):
            with canvas.layer(dice.uniform(0.3, 0.8), blur=dice.uniform(0.15, 0.35)):
                canvas.fill(line, tiles.outline * 1.1, trail.tint)
        if dice.chance(0.2):
            tiles = replace(tiles, border=dice.shade(trail.tint, 15, 70))
        if dice.chance(0.1):
            tiles = replace(tiles, outline=tiles.outline * min(0.99 / tiles.size, 1.25))
    if trail.tint and trail.fade and len(line) > 1:
        for cell, colour in zip(line, trail.colours(trail.tint, len(line)), strict=True):
            tiles.paint(canvas, [cell], colour if trail.rainbow else mix(trail.tint, colour, 0.6))
    elif trail.tint:
        tiles.paint(canvas, line, trail.tint)


def paint_line(canvas: Canvas, dice: Dice, tiles: Tiles, trail: Trail, line: Path) -> None:
    points = np.array(line, float)
    match trail.kind:
        case "stroke" | "bridges":
            _stroke(canvas, dice, trail, line)
            _embellish(canvas, dice, tiles, trail, line)
        case "rims":
            canvas.stroke(line, tiles.outline * 0.94, trail.colour, dice.uniform(0.04, 0.12))
        case "body":
            _body(canvas, dice, trail, line)
        case "finger":
            paint_finger(canvas, dice, line, trail.colour, trail.width)
        case "dashes":
            _dashes(canvas, dice, trail, points)
        case "rails":
            canvas.line(points, trail.colour, 0.4)
            canvas.line(points, trail.tint or tiles.colour, 0.22)
        case "beads":
            beads = [tuple(a + (b - a) * n / 3) for a, b in pairwise(points) for n in range(4)]
            canvas.fill(beads, shapes.polygon(0.3, 4), trail.colour)
        case "zigzag":
            teeth = [shapes.facing(_TEETH, step_between(a, b)) + a for a, b in pairwise(line)]
            canvas.line(np.concatenate(teeth), trail.colour, 0.08)
        case "arrows":
            _arrows(canvas, dice, trail, line)
        case "spots":
            _spots(canvas, dice, trail, line)
    if trail.is_numbered:
        _step_numbers(canvas, dice, tiles, trail, line)


def paint_finger(canvas: Canvas, dice: Dice, line: Path, colour: Colour, width: float) -> None:
    wobble = dice.uniform(0.05, 0.19)
    shaky = np.array([[dice.gauss(along, wobble) for along in cell] for cell in line])
    with canvas.layer(min(1, dice.uniform(0.4, 2))):
        canvas.line(_rounded(_rounded(shaky, 0.25), 0.25), colour, width)


def paint_hint(canvas: Canvas, dice: Dice, trail: Trail, way: Path) -> None:
    """A faint line that suggests the `way` on from the head."""
    thin = replace(trail, width=dice.uniform(0.05, 0.16))
    with canvas.layer(dice.uniform(0.2, 0.45)):
        if dice.chance(0.5):
            canvas.line(way, thin.colour, thin.width)
        else:
            _dashes(canvas, dice, thin, np.array(way, float))


def step_between(cell: Cell, following: Cell) -> Cell:
    return following[0] - cell[0], following[1] - cell[1]


def _stroke(canvas: Canvas, dice: Dice, trail: Trail, line: Path) -> None:
    points = np.array(line, float)
    if dice.chance(0.06):
        # On towards the finger, which is still on the screen.
        points[-1] += dice.uniform(-0.3, 0.3), dice.uniform(-0.3, 0.3)
    corners = dice.pick(round=65, sharp=23, curved=12)
    if corners == "curved":
        points = _rounded(_rounded(points, 0.25), 0.25)
    if dice.chance(0.12):
        with canvas.layer(dice.uniform(0.4, 0.9), blur=0.3):
            canvas.line(points, trail.colour, trail.width + 0.2)
    elif dice.chance(0.08):
        canvas.line(points, dice.choice([BLACK, WHITE]), trail.width + 0.09)
    segments = zip(pairwise(points), trail.colours(trail.colour, len(points) - 1), strict=True)
    if corners == "sharp":
        for pair, colour in segments:
            first, last = np.minimum(*pair) - trail.width / 2, np.maximum(*pair) + trail.width / 2
            canvas.rectangle(tuple(first), tuple(last), colour)
    elif trail.fade:
        for pair, colour in segments:
            canvas.line(pair, colour, trail.width)
    else:
        canvas.line(points, trail.colour, trail.width)
    if dice.chance(0.15):
        canvas.fill(line, shapes.disc(min(0.8, trail.width + dice.uniform(0.1, 0.3))), trail.colour)


def _embellish(canvas: Canvas, dice: Dice, tiles: Tiles, trail: Trail, line: Path) -> None:
    """Now and then, arrows or studs along a stroke, or the tiles' gaps cutting through it."""
    if dice.chance(0.05):
        ink = dice.ink(trail.colour) if trail.width > 0.25 else trail.colour
        _arrows(canvas, dice, replace(trail, colour=ink), line)
    elif dice.chance(0.07):
        stud = shapes.disc(min(0.25, trail.width * dice.uniform(0.3, 0.8)))
        canvas.fill(line, stud, dice.ink(trail.colour))
    if trail.tint and 0.8 < tiles.size < 1 and dice.chance(0.12):
        canvas.stroke(line, shapes.box(1), tiles.ground, 1 - tiles.size)


def _dashes(canvas: Canvas, dice: Dice, trail: Trail, points: Floats) -> None:
    count, duty = dice.randint(1, 3), dice.uniform(0.3, 0.6)
    for first, second in pairwise(points):
        step = (second - first) / count
        starts = [tuple(first + step * (n + 0.5 - duty / 2)) for n in range(count)]
        canvas.stroke(starts, [(0, 0), step * duty], trail.colour, trail.width / count / 2)


def _arrows(canvas: Canvas, dice: Dice, trail: Trail, line: Path) -> None:
    arrow = shapes.ARROW * dice.uniform(0.2, 0.5) + (0, dice.choice([0, 0.5]))
    for cell, following in pairwise(line):
        canvas.fill([cell], shapes.facing(arrow, step_between(cell, following)), trail.colour)


def _body(canvas: Canvas, dice: Dice, trail: Trail, line: Path) -> None:
    """Tiles fused into one creature, whose turns show only as narrow slits."""
    roundness = dice.uniform(0.05, 0.4)
    along = shapes.box(1 + trail.width, roundness, trail.width)
    colours = trail.colours(trail.colour, len(line) - 1)
    for (first, second), colour in zip(pairwise(line), colours, strict=True):
        middle = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
        canvas.fill([middle], shapes.facing(along, step_between(first, second)), colour)


def _spots(canvas: Canvas, dice: Dice, trail: Trail, line: Path) -> None:
    match dice.pick(dabs=55, symbols=30, prints=15, sigils=12):
        case "sigils":
            paint_sigil(canvas, dice, line, dice.uniform(0.35, 0.8), trail.colour)
        case "dabs":
            dab = shapes.box(dice.uniform(0.15, 0.75), dice.choice([0.1, 0.5, 0.5]))
            canvas.fill(line, dab, trail.colour)
        case "prints":
            canvas.emoji(line, dice.choice("🐾👣🌸✨🌷✅🔥💧"), dice.uniform(0.35, 0.7))
        case "symbols":
            sign, height = dice.choice("✓✓0*●+♥"), dice.uniform(0.25, 0.5)
            for cell in line:
                canvas.text(cell, sign, height, trail.colour)


def _step_numbers(canvas: Canvas, dice: Dice, tiles: Tiles, trail: Trail, line: Path) -> None:
    is_central = dice.chance(0.7)
    down, right = (0, 0) if is_central else (-0.28, dice.choice([-0.26, 0.26]))
    height = dice.uniform(0.18, 0.42) if is_central else dice.uniform(0.12, 0.2)
    is_on_line = is_central and trail.kind == "stroke" and trail.width > 0.25
    ink = dice.ink(trail.colour if is_on_line else trail.tint or tiles.colour)
    for number, (row, column) in enumerate(line, dice.choice([0, 1, 1, 1, 1, 1])):
        canvas.text((row + down, column + right), str(number), height, ink, 0.75)


def _rounded(points: Floats, cut: float) -> Floats:
    """One round of Chaikin's corner cutting."""
    first, second = points[:-1], points[1:]
    inner = np.stack([first + (second - first) * cut, second + (first - second) * cut], axis=1)
    return np.concatenate([points[:1], inner.reshape(-1, 2), points[-1:]])
