"""Whole pictures, with the truth about each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import cv2
import numpy as np

from readers.screenshot.pixels import Floats, Pixels
from training.looks import camera
from training.looks.boards import Shown, paint_fill
from training.looks.canvas import Canvas
from training.looks.dice import Dice
from training.looks.games import GAMES
from training.looks.glyphs import Fonts
from training.looks.levels import fill_level, zip_level
from training.looks.others import KINDS, paint_other
from training.looks.ours import paint_ours
from training.looks.surroundings import paint_backdrop, paint_controls, paint_intrusions
from training.looks.tiles import choose_ground
from training.looks.zips import paint_zip


@dataclass(frozen=True)
class Scene:
    pixels: Pixels
    to_pixels: Floats
    """The matrix from a cell's (column, row, 1) to its centre."""
    size: tuple[int, int] | None
    """Rows and columns, if the picture has any."""
    shown: Shown | None
    """None for a picture of something else."""

    def changed(self, pixels: Pixels, matrix: Floats) -> "Scene":
        return replace(self, pixels=pixels, to_pixels=matrix @ self.to_pixels)


def choose_subject(dice: Dice, others: float) -> str:
    """`others` is the share of pictures that are no puzzle."""
    if dice.chance(others):
        hardest = "binary", "maze", "pairs", "menu"
        likelier = "binary", "boxes", "coil", "sudoku", "keypad", "crossword", "text"
        return dice.choice([*KINDS, *GAMES, *likelier, *hardest * 3])
    return dice.pick(fill=68, zip=28, ours=4)


def choose_surround(dice: Dice, subject: str) -> list[int]:
    """How many rows and columns of holes the game's board has on each side of the level."""
    widths = {"none": [0], "uneven": [0, 0, 1, 1, 2], "walled": [1], "deep": [1, 1, 2, 2]}
    kind = dice.pick(none=83, uneven=9, walled=4, deep=4) if subject == "fill" else "none"
    return dice.choices(widths[kind], k=4)


def paint_scene(
    dice: Dice,
    fonts: Fonts,
    subject: str,
    size: tuple[int, int],
    pitch: float,
    margins: Sequence[float],
    surround: Sequence[int] = (0, 0, 0, 0),
) -> Scene:
    """A screen with a level of `size` on it. `subject` may also be "digits", for Zip at random.

    `surround` and the `margins` beyond it are in cells: above, before, below and after.
    """
    rows, columns = size
    if subject == "ours":
        canvas, level = paint_ours(dice, size, pitch)
        return Scene(canvas.pixels, canvas.to_pixels, size, Shown(level))
    above, before, below, after = np.add(margins, surround).tolist()
    ground = choose_ground(dice)
    canvas = Canvas(
        (-0.5 - above, -0.5 - before),
        (above + rows + below, before + columns + after),
        (pitch * (dice.scale(0.65, 1.4) if dice.chance(0.1) else 1), pitch),
        ground,
        fonts,
        dice.choice(fonts.latin),
    )
    top, left, bottom, right = -surround[0], -surround[1], rows + surround[2], columns + surround[3]
    board = top - 0.5, left - 0.5, bottom - 0.5, right - 0.5
    behind = paint_backdrop(canvas, dice, ground, board)
    paint_controls(canvas, dice, ground, board)
    if subject in KINDS:
        has_rows = paint_other(canvas, dice, subject, behind, rows, columns)
        return Scene(canvas.pixels, canvas.to_pixels, size if has_rows else None, None)
    if subject == "fill":
        frame = list(product(range(top, bottom), range(left, right)))
        shown = paint_fill(canvas, dice, fill_level(dice, rows, columns), behind, frame)
    else:
        level = zip_level(dice, rows, columns, 0.65 * (subject == "digits"))
        labels = [dice.randint(1, dice.choice([9, 25, 25, 99])) for _ in level.numbers]
        shown = paint_zip(canvas, dice, level, behind, labels if subject == "digits" else ())
    shown = replace(shown, is_covered=paint_intrusions(canvas, dice, board))
    return Scene(canvas.pixels, canvas.to_pixels, size, shown)


def as_sent(dice: Dice, scene: Scene) -> Scene:
    """`scene` as it might reach the bot, if it was painted at a pitch of 30 to 60 pixels."""
    if scene.size and min(scene.size) > 2 and dice.chance(0.1):
        scene = _uneven(dice, scene, scene.size)
    match dice.pick(screenshot=65, photo=31, leaning=4):
        case "photo":
            scene = scene.changed(*camera.photograph(dice, scene.pixels))
        case "leaning":
            height, width = scene.pixels.shape[:2]
            lean = dice.uniform(-0.12, 0.12)
            matrix = np.array([[1, lean, -lean * height / 2], [0, 1, 0], [0, 0, 1]])
            leant = cv2.warpAffine(
                scene.pixels, matrix[:2], (width, height), borderMode=cv2.BORDER_REPLICATE
            )
            scene = scene.changed(np.asarray(leant), matrix)
    if dice.chance(0.15):
        scene = scene.changed(*camera.resized(scene.pixels, dice.uniform(0.5, 0.85)))
    if dice.chance(0.4):
        scene = replace(scene, pixels=camera.compressed(scene.pixels, dice.randint(55, 95)))
    return scene


def _uneven(dice: Dice, scene: Scene, size: tuple[int, int]) -> Scene:
    """With some rows or columns narrower than the rest, as when a page fits each to its text."""
    axis = dice.choice([0, 0, 0, 1])
    count, pitch, first = size[axis], *scene.to_pixels[1 - axis, [1 - axis, 2]]
    narrow = dice.sample(range(count), dice.choice([1, 1, 2, count // 2]))
    lost = np.cumsum([0, *(np.isin(range(count), narrow) * dice.uniform(0.1, 0.42))])
    # The lattice stays, as one that was fitted to the usual rows, or to all, would lie.
    steps = np.arange(count + 1)
    lost -= dice.random() * np.polyfit(steps, lost, 1)[0] * steps
    lost = (lost - np.median(lost)).clip(-0.42, 0.42)
    edges = first + (steps - 0.5 - lost) * pitch
    places = np.arange(scene.pixels.shape[axis])
    sources = np.rint(places + np.interp(places, edges, lost * pitch)).astype(int)
    return replace(scene, pixels=scene.pixels.take(sources, axis, mode="clip"))
