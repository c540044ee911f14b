"""What each net is shown and told, cut from the generator's scenes."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count, pairwise

import numpy as np

from readers.screenshot.nets import (
    LATTICE_STRIDE,
    LINKS_AND_WALLS,
    MARKS,
    QUARTER_TURNS,
    Trait,
    turned,
    turned_traits,
)
from readers.screenshot.pixels import (
    Floats,
    Pyramid,
    digit_patch,
    features,
    moved,
    pitch_at,
    project,
    sign_patch,
    window,
)
from training.looks.boards import Shown
from training.looks.dice import Dice
from training.looks.games import SMALLEST_SIDES
from training.looks.glyphs import installed_fonts
from training.looks.others import GAME_KINDS, KINDS
from training.looks.scenes import Scene, as_sent, choose_subject, choose_surround, paint_scene
from training.looks.sheets import paint_sheet

Batch = tuple[np.ndarray, ...]
"""A net's inputs, and then the truth."""

SHEET = -1
"""In place of 0 or 1 for `Trait.PUZZLE`: a sheet of marks."""
_COVERED = 0.8
"""For `Trait.PUZZLE`: enough to be asked about, and too little to be answered."""
_CROP = 144
_LARGE = 8


def lattice_batches(first: int) -> Iterator[Batch]:
    for seed in count(first):
        dice = Dice(f"lattice {seed}")
        crops = []
        for _ in range(15):
            side = dice.choice([3, 4, 5, 5, 6, 6, 7, 8, 10, 13])
            size = side + dice.randint(-1, 2), side + dice.randint(-1, 1)
            subject = choose_subject(dice, 0.13)
            surround = choose_surround(dice, subject)
            scene = _scene(dice, subject, size, surround, room=4, pitch=26 if side > 7 else 34)
            pyramid = Pyramid(scene.pixels)
            crops += [_lattice_crop(dice, scene, pyramid) for _ in range(4)]
        yield from (_stacked(crops[offset::5]) for offset in range(5))


def _lattice_crop(dice: Dice, scene: Scene, pyramid: Pyramid) -> Batch:
    rows, columns = scene.size or (5, 5)
    pitch = dice.scale(7.5, min(44, max(16, 260 / max(rows, columns))))
    step = pitch_at(scene.to_pixels, 2, 2) / pitch
    middle = project(scene.to_pixels, (dice.uniform(0, columns - 1), dice.uniform(0, rows - 1)))
    if dice.chance(0.15):
        middle = np.array([dice.uniform(0, pyramid.width), dice.uniform(0, pyramid.height)])
    to_pixels = moved(np.eye(3), middle[0] - step * _CROP / 2, middle[1] - step * _CROP / 2, step)
    patch, inside = pyramid.cut(to_pixels, _CROP, _CROP)

    places = np.mgrid[:_CROP:LATTICE_STRIDE, :_CROP:LATTICE_STRIDE][::-1].transpose(1, 2, 0)
    x, y = project(np.linalg.inv(scene.to_pixels) @ to_pixels, places).transpose(2, 0, 1)
    top, left, bottom, right = 0, 0, rows - 1, columns - 1
    if scene.shown:
        (top, left), (bottom, right) = (f(scene.shown.level.cells, 0) for f in (np.min, np.max))
    beyond = np.maximum.reduce([top - y, left - x, y - bottom, x - right])
    seen = inside[::LATTICE_STRIDE, ::LATTICE_STRIDE] * (scene.size is not None)
    phases = [wave(2 * np.pi * along) for along in (x, y) for wave in (np.cos, np.sin)]
    counts = seen * np.select([beyond < 0.5, beyond < 1], [1, 0.3])
    truth = np.array([seen * (beyond < 0.5), *phases, counts], np.float32)
    return features(patch, inside)[0], truth


def cell_batches(first: int) -> Iterator[Batch]:
    """Each batch comes three times more, turned over: painting costs as much as learning."""
    earlier: deque[Batch] = deque(maxlen=150)
    for seed in count(first):
        dice = Dice(f"cells {seed}")
        side = dice.choices(
            [2, 3, 4, 5, 6, 7, 8, 10, 12, 15], [4, 12, 12, 20, 23, 17, 10, 7, 3.5, 1.5]
        )[0]
        size = side + dice.choice([2, 2, 2, 3, 3, 4]), side + dice.choice([1, 2, 2, 2, 3])
        if dice.chance(0.025):
            size = (3, side + 2) if dice.chance(0.5) else (side + 2, 3)
        boards = min(20, 820 // (size[0] * size[1]))
        sheets = [_sheet(dice, *size) for _ in range(max(1, boards // 7))]
        earlier.append(_stacked([_cell_window(dice, *size) for _ in range(boards)] + sheets))
        yield earlier[-1]
        yield from (_turned(dice, earlier[len(earlier) * third // 3]) for third in range(3))


def _cell_window(dice: Dice, rows: int, columns: int) -> Batch:
    subject = _subject_within(dice, min(rows, columns) - 2)
    surround = choose_surround(dice, subject)
    margins = dice.choices([1, 2, 0, -1], [87, 9, 3, 1], k=4)
    if dice.chance(0.6) and min(rows - sum(surround[::2]), columns - sum(surround[1::2])) > 4:
        margins = [margin + width for margin, width in zip(margins, surround, strict=True)]
    above, before, below, after = margins
    size = max(1, rows - above - below), max(1, columns - before - after)
    if min(size) < SMALLEST_SIDES.get(subject, 0):
        subject = "fill"
    is_miscut = dice.chance(0.3 if subject in KINDS else 0.06)
    miscut = _miscut(dice) if is_miscut else np.eye(3)
    across, down = miscut[0, 0], miscut[1, 1]
    if is_miscut:
        size = max(1, min(14, round(size[0] * down))), max(1, min(14, round(size[1] * across)))
    if size[0] * size[1] < 3:
        size = (size[0], 3) if columns > rows else (3, size[1])
    # A cut of half the pitch must be as sharp as any other, or blur would give it away.
    pitch = 30 / max(across, down)
    scene = _scene(dice, subject, size, surround, room=2 * max(across, down), pitch=pitch)
    cut = moved(scene.to_pixels @ miscut, -before, -above)
    pyramid = Pyramid(scene.pixels)
    planes, tone = features(*window(pyramid, _jittered(dice, cut, rows, columns), rows, columns))
    truth = np.zeros((len(Trait), rows + 14, columns + 14), np.float32)
    truth[Trait.OTHER_GAME] = subject in GAME_KINDS and min(size) >= SMALLEST_SIDES.get(subject, 0)
    if scene.shown and not is_miscut:
        _tell(truth, scene.shown, above + 4, before + 4)
    return planes, tone, truth[:, 4 : 4 + rows, 4 : 4 + columns]


def _subject_within(dice: Dice, side: int) -> str:
    # Large boards are few, so the games that need one get a larger share of them.
    large = [game for game, least in SMALLEST_SIDES.items() if _LARGE <= least <= side]
    if large and dice.chance(0.13 * len(large)):
        return dice.choice(large)
    subject = choose_subject(dice, 0.24)
    return subject if SMALLEST_SIDES.get(subject, 0) <= side else _subject_within(dice, side)


def _miscut(dice: Dice) -> Floats:
    """From the cells of a lattice that was wrongly found to those of the board."""
    factor = dice.choice([0.5, 0.5, 0.5, 0.5, 1, 1, 2, 1 / 3, 1 / 3, dice.uniform(0.2, 0.8), 1.4])
    shift = [dice.choice([0, factor / 2, 0.5]) - 0.5 * (factor < 1) for _ in "xy"]
    matrix = moved(np.eye(3), shift[0], shift[1], factor)
    axis = dice.randrange(2)
    if factor == 1:
        matrix[axis, 2] = dice.uniform(0.35, 0.65)
    elif dice.chance(0.15):
        matrix[axis] = np.eye(3)[axis]
    return matrix


def _sheet(dice: Dice, rows: int, columns: int) -> Batch:
    sheet = paint_sheet(dice, installed_fonts(), rows, columns, dice.uniform(34, 52))
    scene = as_sent(dice, Scene(sheet.canvas.pixels, sheet.canvas.to_pixels, None, None))
    cut = _jittered(dice, scene.to_pixels, rows, columns)
    truth = np.zeros((len(Trait), rows, columns), np.float32)
    truth[Trait.PUZZLE] = SHEET
    for (row, column), marks in sheet.marks.items():
        truth[marks, row, column] = 1
    return *features(*window(Pyramid(scene.pixels), cut, rows, columns)), truth


def _tell(truth: Floats, shown: Shown, top: int, left: int) -> None:
    level = shown.level
    truth[Trait.PUZZLE] = _COVERED if shown.is_covered else 1
    traits = {
        Trait.OPEN: level.cells,
        Trait.BLOCK: shown.blocks,
        Trait.PLAYED: level.line,
        Trait.NUMBERED: level.numbers,
        Trait.START: [level.start] if level.start and not level.numbers else [],
        Trait.END: [level.end] if level.end and not level.numbers else [],
        Trait.HEAD: level.line[-1:],
    }
    links = [(min(step), max(step)) for step in pairwise(level.line) if shown.shows_order]
    for pairs, (right, down) in zip((links, level.walls), LINKS_AND_WALLS, strict=True):
        traits[right] = [first for first, second in pairs if first[0] == second[0]]
        traits[down] = [first for first, second in pairs if first[0] != second[0]]
    for trait, cells in traits.items():
        for row, column in cells:
            truth[trait, top + row, left + column] = 1


def _turned(dice: Dice, batch: Batch) -> Batch:
    planes, tone, truth = batch
    turn = dice.randint(1, 7)
    return turned(planes, turn), tone, turned_traits(truth, turn)


def digit_batches(first: int) -> Iterator[Batch]:
    """Each patch comes about three times, in other colours."""
    for seed in count(first):
        dice = Dice(f"digits {seed}")
        patches: list[Batch] = []
        while len(patches) < 1280:
            scene = _scene(dice, "digits", (4, 4), [0] * 4, room=0.3, pitch=dice.uniform(30, 56))
            patches += _digit_patches(dice, scene)
        for _ in range(60):
            planes, truth = _stacked(dice.sample(patches, 64))
            planes = planes[:, [*dice.sample(range(3), 3), 3]] * dice.choice([1, 1, -1])
            yield planes, truth


def _digit_patches(dice: Dice, scene: Scene) -> Iterator[Batch]:
    """A cell with no number, or with one on its side, is told as 0."""
    assert scene.shown
    pyramid, level = Pyramid(scene.pixels), scene.shown.level
    labels = dict(zip(level.numbers, scene.shown.labels, strict=True))
    for cell in level.cells if not scene.shown.is_covered else ():
        cut = moved(scene.to_pixels, cell[1], cell[0], dice.scale(0.75, 1.15))
        cut = cut @ np.diag([dice.scale(0.88, 1.12), 1, 1])
        spread = dice.choice([0.02, 0.04, 0.08])
        patch = digit_patch(pyramid, cut, dice.gauss(0, spread), dice.gauss(0, spread))
        if dice.chance(0.07):
            yield turned(patch, dice.choice(QUARTER_TURNS)), np.array([0, 0])
        else:
            yield patch, np.array(divmod(labels.get(cell, 0), 10))


def sign_batches(first: int) -> Iterator[Batch]:
    for seed in count(first):
        dice = Dice(f"signs {seed}")
        patches: list[Batch] = []
        for _ in range(24):
            sheet = paint_sheet(dice, installed_fonts(), 4, 4, dice.uniform(44, 80))
            scene = as_sent(dice, Scene(sheet.canvas.pixels, sheet.canvas.to_pixels, None, None))
            pyramid = Pyramid(scene.pixels)
            for (row, column), signs in sheet.signs.items():
                place = dice.gauss(row, 0.03), dice.gauss(column, 0.03)
                truth = np.array([mark in signs for mark in MARKS], np.float32)
                patches.append((sign_patch(pyramid, scene.to_pixels, *place), truth))
        yield from (_stacked(dice.sample(patches, 48)) for _ in range(10))


def _scene(
    dice: Dice,
    subject: str,
    size: tuple[int, int],
    surround: Sequence[int],
    *,
    room: float,
    pitch: float,
) -> Scene:
    """A board with up to `room` cells of screen around it, and at least that pitch."""
    tight = dice.chance(0.15)
    margins = [
        dice.uniform(-0.12, 0.4)
        if tight or (is_side and dice.chance(0.3))
        else room * dice.uniform(0.5, 1)
        for is_side in (False, True, False, True)
    ]
    if dice.chance(0.04) and min(size) > 2 and not any(surround):
        margins[dice.randrange(4)] = dice.uniform(-0.85, -0.3)
    pitch *= dice.uniform(1, 1.7)
    return as_sent(
        dice, paint_scene(dice, installed_fonts(), subject, size, pitch, margins, surround)
    )


def _jittered(dice: Dice, to_pixels: Floats, rows: int, columns: int) -> Floats:
    """The lattice as it might be found, a little off."""
    spread = dice.choice([0.015, 0.03, 0.06])
    error = np.array([[dice.gauss(0, spread) for _ in range(3)] for _ in "xy"] + [[0, 0, 0]])
    error[:, :2] *= 1.5 / np.array([columns, rows])
    return moved(
        moved(to_pixels, columns / 2, rows / 2) @ (np.eye(3) + error), -columns / 2, -rows / 2
    )


def _stacked(samples: Sequence[Batch]) -> Batch:
    return tuple(np.stack(parts) for parts in zip(*samples, strict=True))
