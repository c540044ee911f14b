"""What else is on a board, and must not be taken for a jump."""

from collections.abc import Sequence
from itertools import product

import cv2
import numpy as np

from readers.screenshot.pixels import Pixels
from training.boards.colours import colour, darker
from training.looks import shapes
from training.looks.canvas import Canvas, Point
from training.looks.dice import BLACK, WHITE, Dice

_RANGES = (0x1F330, 0x1F3C5), (0x1F400, 0x1F480), (0x1F680, 0x1F6A5), (0x1F938, 0x1F9AE)
_FIGURES = "".join(
    figure for limits in _RANGES for figure in map(chr, range(*limits)) if figure not in "🐍🐉🐛"
)
_WORDS = "START", "Finish", "HOME", "Win!", "GO", "Snakes", "Ladders", "Roll again", "PRIDE"
_ARROW = np.array([[-1, -5], [-1, 1], [-3, 1], [0, 5], [3, 1], [1, 1], [1, -5]]) / 13


def paint_ornaments(canvas: Canvas, dice: Dice, places: Sequence[complex]) -> None:
    """Mostly of one kind, as a board's are."""
    usual = _choose_kind(dice)
    for place in places:
        _paint_ornament(canvas, dice, usual if dice.chance(0.6) else _choose_kind(dice), place)


def _choose_kind(dice: Dice) -> str:
    return dice.pick(sprite=52, star=7, token=10, arrow=6, word=9, tuft=7, flake=4, bunting=3)


def _paint_ornament(canvas: Canvas, dice: Dice, kind: str, place: complex) -> None:
    at: list[Point] = [(place.imag, place.real)]
    ink, size = colour(dice), dice.uniform(0.5, 1)
    match kind:
        case "sprite":
            paint_sprite(canvas, dice, place, dice.scale(0.45, 1.35))
        case "star" | "token":
            outline = shapes.star(size) if kind == "star" else shapes.disc(size * 0.7)
            canvas.fill(at, outline, ink)
            canvas.stroke(at, outline, dice.choice([BLACK, WHITE, darker(ink, 0.3)]), 0.04)
        case "arrow":
            canvas.fill(at, shapes.facing(_ARROW * size, dice.choice(shapes.STEPS)), ink)
        case "word":
            canvas.text(at[0], dice.choice(_WORDS), size * 0.3, ink, dice.choice([0.95, 2]))
        case "tuft":
            ink = colour(dice, "leaf")
            for root in np.linspace(-0.4, 0.4, 7):
                tip = 0.3 - size * dice.uniform(0.3, 0.8), root * 1.5 + dice.gauss(0, 0.1)
                canvas.fill(at, np.array([(0.3, root - 0.07), tip, (0.3, root + 0.07)]), ink)
        case "flake":
            for spoke in shapes.polygon(size * 0.8, 6):
                canvas.stroke(at, [(0, 0), spoke], ink, 0.05)
                canvas.stroke(at, shapes.polygon(0.15, 3) + spoke * 0.7, ink, 0.03)
        case "bunting":
            across = np.linspace(-size, size, 6)
            string = np.column_stack([across * dice.gauss(0, 0.4) - across**2 * 0.3, across])
            canvas.stroke(at, string, ink, 0.02, closed=False)
            for hook in string:
                canvas.fill(at, hook - shapes.polygon(0.32, 3) + (0.08, 0), colour(dice))


def paint_sprite(
    canvas: Canvas, dice: Dice, place: complex, size: float, figures: str = _FIGURES
) -> None:
    def restyled(sprite: Pixels) -> Pixels:
        if dice.chance(0.4):
            sprite = sprite[..., [*dice.sample(range(3), 3), 3]]
        turn = cv2.getRotationMatrix2D((34, 32), dice.gauss(0, 15), 1)
        return np.asarray(cv2.warpAffine(sprite[:, :: dice.choice([1, -1])], turn, (68, 64)))

    canvas.emoji([(place.imag, place.real)], dice.choice(figures), size, restyled)


def paint_landscape(canvas: Canvas, dice: Dice) -> None:
    """Hills, clouds and large figures."""
    (top, left), (height, width) = canvas.corner, canvas.size
    angles = np.linspace(0, 2 * np.pi, 48)
    for _ in range(dice.randint(2, 12)):
        row, column = top + dice.random() * height, left + dice.random() * width
        size = dice.scale(0.4, 2.6)
        if dice.chance(0.5):
            paint_sprite(canvas, dice, complex(column, row), size * 1.5)
            continue
        radii = size * (1 + dice.uniform(0, 0.35) * np.sin(angles * dice.randint(2, 9)))
        outline = np.column_stack([np.sin(angles), np.cos(angles) * dice.uniform(0.6, 2)])
        canvas.fill([(row, column)], outline * radii[:, None], colour(dice))


def paint_wallpaper(canvas: Canvas, dice: Dice) -> None:
    """One small figure all over, which has rows and columns of its own."""
    (top, left), (height, width) = canvas.corner, canvas.size
    spacing, wander = dice.scale(0.6, 1.8), dice.choice([0, 0.15, 0.4])
    places = [
        (row + dice.gauss(0, wander), column + dice.gauss(0, wander))
        for row in np.arange(top, top + height, spacing)
        for column in np.arange(left, left + width, spacing)
    ]
    scribble = [(dice.uniform(-0.3, 0.3), across) for across in np.linspace(-0.3, 0.3, 6)]
    with canvas.layer(dice.uniform(0.2, 0.8)):
        canvas.stroke(places, scribble, colour(dice), dice.scale(0.02, 0.15), closed=False)


def paint_texture(canvas: Canvas, dice: Dice) -> None:
    """Dots, hatching, grass or the grain of wood, all over."""
    (top, left), (height, width) = canvas.corner, canvas.size
    spacing, wander = dice.scale(0.16, 0.5), dice.choice([0, 0.1, 0.3])
    places = np.mgrid[top : top + height : spacing, left : left + width : spacing].reshape(2, -1).T
    places += np.random.default_rng(dice.getrandbits(32)).normal(0, wander, places.shape)
    heading = dice.choice([(0, 1), (1, 0), (0.7, 0.7), (0.9, -0.4)])
    stroke = np.outer([0, dice.scale(0.02, 0.8)], heading)
    with canvas.layer(dice.uniform(0.1, 0.45)):
        canvas.stroke([*places], stroke, colour(dice), dice.scale(0.02, 0.07), closed=False)


def paint_frame(canvas: Canvas, dice: Dice, box: tuple[float, float, float, float]) -> None:
    """Lines around the squares, which with beads or bars between them look like ladders."""
    top, left, bottom, right = box
    ink, gap = colour(dice), dice.uniform(0.08, 0.35)
    for out in dice.sample([0.03, gap], dice.randint(1, 2)):
        rows, columns = (top - out, bottom + out), (left - out, right + out)
        corners = [
            (rows[down], columns[across]) for down, across in ((0, 0), (0, 1), (1, 1), (1, 0))
        ]
        canvas.stroke([(0, 0)], corners, ink, dice.scale(0.02, 0.1))
    if dice.chance(0.5):
        spacing, bar = dice.scale(0.08, 0.5), shapes.box(gap * dice.uniform(0.2, 0.9), 0.01)
        down, across = np.arange(top, bottom, spacing), np.arange(left, right, spacing)
        beads = [*product(down, (left - gap / 2, right + gap / 2))]
        beads += product((top - gap / 2, bottom + gap / 2), across)
        canvas.fill(beads, bar, dice.choice([ink, colour(dice)]))


def paint_watermark(canvas: Canvas, dice: Dice) -> None:
    (top, left), (height, width) = canvas.corner, canvas.size
    word, ink, size = dice.choice(_WORDS), dice.choice([WHITE, BLACK]), dice.scale(0.25, 0.9)
    with canvas.layer(dice.uniform(0.15, 0.5)):
        for _ in range(dice.randint(1, 12)):
            at = top + dice.random() * height, left + dice.random() * width
            canvas.text(at, word, size, ink)
