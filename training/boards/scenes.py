"""Whole pictures of boards, with the truth about each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace

import cv2
import numpy as np

from readers.board_picture.layout import Layout
from readers.screenshot.lattice import Lattice
from readers.screenshot.pixels import Floats, Pixels
from training.boards import curves, ladders, ornaments, snakes, squares
from training.boards.colours import colour
from training.boards.curves import Curve, Finish
from training.looks import camera
from training.looks.canvas import Canvas
from training.looks.dice import Colour, Dice
from training.looks.glyphs import Fonts
from training.looks.surroundings import paint_backdrop, paint_controls

_TOUCHING = 0.5
"""Two jumps lie on each other where they are nearer than this, in squares."""


@dataclass(frozen=True)
class Drawn:
    """A jump as it is drawn."""

    kind: str
    """A "ladder", a "snake", or a "chute", which has no head."""
    curve: Curve
    """From a snake's head, or else from the upper end."""


@dataclass(frozen=True)
class Scene:
    pixels: Pixels
    to_pixels: Floats
    """The matrix from a square's (column, row, 1) to its middle."""
    layout: Layout
    printed: np.ndarray
    drawn: Sequence[Drawn]

    @property
    def lattice(self) -> Lattice:
        return Lattice(self.to_pixels, self.layout.rows, self.layout.columns)

    @property
    def jumps(self) -> dict[int, int]:
        jumps: dict[int, int] = {}
        for jump in self.drawn:
            low, high = sorted(self.layout.square_at(end) for end in jump.curve[[0, -1]])
            jumps |= {low: high} if jump.kind == "ladder" else {high: low}
        return jumps

    def changed(self, pixels: Pixels, matrix: Floats) -> "Scene":
        return replace(self, pixels=pixels, to_pixels=matrix @ self.to_pixels)


def choose_layout(dice: Dice) -> Layout:
    columns = dice.choice([10] * 18 + [5, 6, 6, 7, 8, 8, 9, 12])
    rows = columns if dice.chance(0.85) else max(4, columns + dice.randint(-3, 2))
    return Layout(rows, columns, dice.chance(0.8), dice.chance(0.1), dice.chance(0.04))


def paint_board(
    dice: Dice, fonts: Fonts, layout: Layout, pitch: float, margins: Sequence[float]
) -> Scene:
    """`margins` are in squares: above, before, below and after."""
    above, before, below, after = margins
    size = above + layout.rows + below, before + layout.columns + after
    ground, font = colour(dice), dice.choice(fonts.latin)
    canvas = Canvas((-0.5 - above, -0.5 - before), size, (pitch, pitch), ground, fonts, font)
    box = -0.5, -0.5, layout.rows - 0.5, layout.columns - 0.5
    paint_backdrop(canvas, dice, ground, box)
    if dice.chance(0.3):
        ornaments.paint_landscape(canvas, dice)
    if dice.chance(0.1):
        ornaments.paint_texture(canvas, dice)
    if dice.chance(0.25):
        ornaments.paint_frame(canvas, dice, box)
    if max(margins) > 1:
        if dice.chance(0.3):
            ornaments.paint_wallpaper(canvas, dice)
        paint_controls(canvas, dice, ground, box)
    palette = squares.choose_palette(dice)
    tones = squares.paint_squares(canvas, dice, layout, palette)
    numerals, are_numbers_on_top = squares.choose_numerals(dice, layout), dice.chance(0.3)
    if dice.chance(0.5):
        ornaments.paint_ornaments(canvas, dice, _anywhere(dice, layout, dice.scale(1, 30)))
    if not are_numbers_on_top:
        squares.paint_numbers(canvas, dice, numerals, tones)
    drawn = _paint_jumps(canvas, dice, layout, palette)
    if are_numbers_on_top:
        squares.paint_numbers(canvas, dice, numerals, tones)
    if dice.chance(0.3):
        ornaments.paint_ornaments(canvas, dice, _anywhere(dice, layout, dice.uniform(1, 8)))
    if dice.chance(0.08):
        riders = [dice.choice(jump.curve) + _scatter(dice, 0.15) for jump in drawn]
        ornaments.paint_ornaments(canvas, dice, riders)
    if dice.chance(0.07):
        ornaments.paint_watermark(canvas, dice)
    return Scene(canvas.pixels, canvas.to_pixels, layout, numerals.printed, drawn)


def as_sent(dice: Dice, scene: Scene, photos: float) -> Scene:
    """`scene` as it might reach the bot. `photos` is the chance that a camera took it."""
    if dice.chance(photos):
        scene = scene.changed(*camera.photograph(dice, scene.pixels))
    elif dice.chance(0.35):
        scene = scene.changed(*camera.resized(scene.pixels, dice.scale(0.5, 0.95)))
    if dice.chance(0.5):
        scene = replace(scene, pixels=camera.compressed(scene.pixels, dice.randint(40, 92)))
    return scene


def stretched(scene: Scene, across: float) -> Scene:
    height, width = scene.pixels.shape[:2]
    pixels: Pixels = np.asarray(cv2.resize(scene.pixels, (round(width * across), height)))
    across = pixels.shape[1] / width
    return scene.changed(pixels, np.array([[across, 0, (across - 1) / 2], [0, 1, 0], [0, 0, 1]]))


def _paint_jumps(canvas: Canvas, dice: Dice, layout: Layout, palette: list[Colour]) -> list[Drawn]:
    descent = dice.pick(snakes=72, prints=17, chutes=5, lines=6)
    snake, ladder = snakes.choose_snake(dice), ladders.choose_ladder(dice, palette)
    restyled = {"prints": snakes.as_print, "chutes": snakes.as_chute, "lines": snakes.as_line}
    snake = restyled[descent](dice, snake) if descent in restyled else snake
    choose_skin = snakes.printed_skin if descent == "prints" else snakes.choose_skin
    gait, skin = curves.choose_gait(dice), choose_skin(dice, palette)
    if descent in ("chutes", "lines"):
        swing = dice.uniform(0.3, 1.1) * (descent == "chutes" or dice.chance(0.4))
        gait = curves.Gait("sweeping", 5, swing, loops=0, coils=0)
    if descent == "lines" and dice.chance(0.4):
        ladder = replace(ladder, width=dice.uniform(0.15, 0.4), rail=0.25, rung=0, backing=0)
    drawn = list(_placed(dice, layout, "snake" if snake.head else "chute", gait, ladder.bow))
    if dice.chance(0.75):
        drawn.sort(key=lambda jump: jump.kind == "ladder", reverse=dice.chance(0.5))
    if dice.chance(0.12):
        ends = [end + _scatter(dice, 0.2) for jump in drawn for end in jump.curve[[0, -1]]]
        ornaments.paint_ornaments(canvas, dice, dice.sample(ends, len(ends) * 2 // 3))

    finish = Finish(
        opacity=dice.uniform(0.6, 1) if dice.chance(0.1) else 1,
        shadow=dice.uniform(0.2, 0.6) if dice.chance(0.25) else 0,
        fall=(dice.randint(1, 4), dice.randint(-3, 4)),
    )
    variety = dice.choice([0, 0, 0.15, 0.4, 1]) * (descent == "snakes")
    new_skins, new_ladders = dice.choice([0, 0.6, 1, 1]), dice.chance(0.12)
    for jump in drawn:
        if jump.kind == "ladder":
            ladder = ladders.choose_ladder(dice, palette) if new_ladders else ladder
            ladders.paint_ladder(canvas, dice, jump.curve, ladder, finish)
            continue
        other = snakes.choose_snake(dice)
        changes = {f.name: getattr(other, f.name) for f in fields(other) if dice.chance(variety)}
        skin = choose_skin(dice, palette) if dice.chance(new_skins) else skin
        snakes.paint_snake(canvas, dice, jump.curve, replace(snake, **changes), skin, finish)
    return drawn


def _placed(
    dice: Dice, layout: Layout, descent: str, gait: curves.Gait, bow: float
) -> Iterator[Drawn]:
    """Jumps with no square in common, which cross as much as this board's artist allows."""
    density = dice.uniform(0.13, 0.38) * layout.size**0.75
    kinds = ["ladder"] * round(density * dice.uniform(0.55, 1.05))
    kinds += [descent] * round(density * dice.uniform(0.85, 1.35))
    dice.shuffle(kinds)
    reach, spread = dice.uniform(1.5, 5.5), dice.choice([0.05, 0.14, 0.22])
    tolerance = dice.choice([0.05, 0.25, 0.4, 0.5])
    upside_down = dice.choice([0] * 14 + [0.5, 1])
    tucked = dice.choice([0, 0.15, 0.4])
    free = {complex(column, row) for row, column in np.ndindex(layout.rows, layout.columns)}
    free.remove(layout.place_of(layout.size))
    taken = {kind: np.array([-9j]) for kind in ("ladder", descent)}
    for kind in kinds:
        for attempt in range(12):
            upper, lower = _span(dice, layout, reach, kind)
            if kind != "ladder" and dice.chance(tucked):
                lower = _under(taken["ladder"], lower)
            if upper == lower or not {upper, lower} <= free:
                continue
            first, last = upper + _scatter(dice, spread), lower + _scatter(dice, spread)
            if abs(first - last) < 0.8:
                continue
            if kind == "ladder":
                curve = curves.bowed(first, last, bow * dice.uniform(-1, 1), dice.choice([1, 1, 2]))
            else:
                if kind == "snake" and dice.chance(upside_down):
                    first, last = last, first
                curve = _kept_on(layout, curves.slithering(dice, first, last, gait))
            overlap = sum(
                # Snakes wind over anything, but ladders seldom lie on each other.
                (abs(curve[::6, None] - places).min(axis=1) < _TOUCHING).mean()
                * (3 if kind == other == "ladder" else 1)
                for other, places in taken.items()
            )
            if overlap <= tolerance + attempt / 80:
                free -= {upper, lower}
                taken[kind] = np.append(taken[kind], curve[::6])
                yield Drawn(kind, curve)
                break


def _span(dice: Dice, layout: Layout, reach: float, kind: str) -> tuple[complex, complex]:
    """The middles of a jump's upper and lower squares. The lower may be off the board."""
    least = 1 + (kind != "ladder" and dice.chance(0.5))
    drop = min(layout.rows - 1, least + int(dice.expovariate(1 / reach) * layout.rows / 12))
    drop *= dice.chance(0.95)
    aside = dice.gauss(0, 3 if drop < 2 and dice.chance(0.4) else 0.9 + 0.35 * drop)
    upper = complex(dice.randrange(layout.columns), dice.randrange(layout.rows - drop))
    return upper, upper + complex(round(aside), drop)


def _under(ladders: Curve, place: complex) -> complex:
    """The nearest square that a ladder crosses, if one is near. A tail there is half hidden."""
    nearest = ladders[abs(ladders - place).argmin()]
    return complex(np.round(nearest)) if abs(nearest - place) < 1.5 else place


def _kept_on(layout: Layout, curve: Curve) -> Curve:
    """`curve`, pressed gently back where it would leave the board."""

    def pressed(values: Floats, count: int) -> Floats:
        within = values.clip(0, count - 1)
        return np.asarray(within + 0.48 * np.tanh((values - within) / 0.48))

    return curves.evenly(
        pressed(curve.real, layout.columns) + 1j * pressed(curve.imag, layout.rows)
    )


def _anywhere(dice: Dice, layout: Layout, count: float) -> list[complex]:
    chosen = dice.choices(range(1, layout.size + 1), k=int(count))
    return [layout.place_of(square) + _scatter(dice, 0.12) for square in chosen]


def _scatter(dice: Dice, spread: float) -> complex:
    return complex(*(min(max(dice.gauss(0, spread), -0.4), 0.4) for _ in "xy"))
