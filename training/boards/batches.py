"""What each net is shown and told, cut from the generator's boards."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import TypeVar

import cv2
import numpy as np

from readers.board_picture import nets
from readers.board_picture.nets import DIRECTIONS, STRIDE
from readers.board_picture.numbering import number_patches
from readers.board_picture.seeing import View, view_of
from readers.screenshot.lattice import Lattice
from readers.screenshot.pixels import Floats, Pixels, Pyramid, features, moved, project
from training.boards.scenes import Scene, as_sent, choose_layout, paint_board, stretched
from training.boards.squares import UNNUMBERED
from training.looks.dice import Dice
from training.looks.glyphs import installed_fonts
from training.looks.scenes import choose_subject, paint_scene

Batch = tuple[np.ndarray, ...]
"""A net's input, and then what its loss needs."""

T = TypeVar("T")

_CROP = 192
_CROPS = 6
_SQUARES_CROP = 144
_SKIN_PLACES = 64
_AROUND = np.mgrid[-3:4, -3:4].reshape(2, 1, -1)


@dataclass(frozen=True)
class _Lesson:
    """A straightened board, and the truth at every fourth pixel."""

    pixels: Pixels
    maps: Pixels
    owners: Pixels
    """Which snake, from 1, has its middle line here. 0 where there is none, or more than one."""
    knots: list[tuple[int, int]]
    """Rows and columns to cut around: on snakes, and most often where something crosses one."""

    @property
    def is_large_enough(self) -> bool:
        return bool(min(self.pixels.shape[:2]) >= _CROP)


def pooled(
    name: str, first: int, make: Callable[[Dice], T], every: int, size: int
) -> Iterator[tuple[Dice, Sequence[T]]]:
    """For each step, the latest things made. Painting costs more than learning, so each is reused.

    A new one is made at `every` so many steps, and `size` of them are kept. While there are so few
    that a net could learn them by heart, one is made at each step.
    """
    pool = deque((make(Dice(f"{name} {first} {n}")) for n in range(8)), size)
    for step in count(first):
        dice = Dice(f"{name} {step}")
        if step % every == 0 or len(pool) < size // 4:
            pool.append(make(dice))
        yield dice, pool


def square_batches(first: int) -> Iterator[Batch]:
    for dice, screens in pooled("squares", first, _screen, 2, 800):
        yield stacked([_square_crop(dice, *screen) for screen in dice.sample(screens, 8)])


def _screen(dice: Dice) -> tuple[Pyramid, Lattice | None]:
    """A picture as it is sent, and its squares if it is of such a board."""
    margins = dice.choice(
        [[0.01] * 4, [dice.scale(0.05, 1)] * 4, [dice.scale(0.05, 3.5) for _ in range(4)]]
    )
    if dice.chance(0.15):
        subject, size = choose_subject(dice, 0.6), (dice.randint(5, 10), dice.randint(5, 10))
        subject = "chess" if subject == "snakes" else subject
        other = paint_scene(dice, installed_fonts(), subject, size, 28, margins)
        return Pyramid(other.pixels), None
    scene = paint_board(dice, installed_fonts(), choose_layout(dice), 32, margins)
    if dice.chance(0.2):
        scene = stretched(scene, dice.scale(0.65, 1.9))
    scene = as_sent(dice, scene, 0.3)
    return Pyramid(scene.pixels), scene.lattice


def _square_crop(dice: Dice, pyramid: Pyramid, lattice: Lattice | None) -> Batch:
    step = (lattice.pitch if lattice else 28) / dice.choice([dice.scale(9, 36), dice.scale(15, 26)])
    x, y = (dice.uniform(0.1, 0.9) * length for length in (pyramid.width, pyramid.height))
    turn = np.exp(1j * dice.choice([0, 0, dice.gauss(0, 0.2)])) * step
    to_pixels = np.array([[turn.real, -turn.imag, x], [turn.imag, turn.real, y], [0, 0, 1]])
    to_pixels = moved(to_pixels, -_SQUARES_CROP / 2, -_SQUARES_CROP / 2)
    patch, inside = pyramid.cut(to_pixels, _SQUARES_CROP, _SQUARES_CROP)
    planes = features(patch, inside)[0]
    planes[:3] = planes[dice.sample(range(3), 3)]
    truth = np.zeros((6, *inside[::STRIDE, ::STRIDE].shape), np.float32)
    if lattice:
        points = np.indices(truth.shape[1:])[::-1].transpose(1, 2, 0) * STRIDE
        places = project(np.linalg.inv(lattice.to_pixels) @ to_pixels, points)
        beyond = np.maximum(-places, places + 1 - (lattice.columns, lattice.rows)).max(axis=2)
        truth[0] = truth[5] = inside[::STRIDE, ::STRIDE] * (beyond < 0.5)
        angles = 2 * np.pi * places.transpose(2, 0, 1)
        truth[1:5:2], truth[2:5:2] = np.cos(angles), np.sin(angles)
    return planes, truth


def number_batches(first: int) -> Iterator[Batch]:
    for dice, boards in pooled("numbers", first, _numbered_squares, 4, 1000):
        planes, truth = stacked([dice.choice(board) for board in dice.choices(boards, k=64)])
        signs = np.float32(dice.choice([-1, 1]))
        yield planes[:, [*dice.sample(range(3), 3), 3]] * signs, truth


def _numbered_squares(dice: Dice) -> list[Batch]:
    layout, pitch = choose_layout(dice), dice.uniform(40, 66)
    scene = as_sent(dice, paint_board(dice, installed_fonts(), layout, pitch, [0.4] * 4), 0.15)
    slip = moved(scene.to_pixels, dice.gauss(0, 0.04), dice.gauss(0, 0.04))
    slipped = Lattice(slip, layout.rows, layout.columns)
    patches = number_patches(Pyramid(scene.pixels), slipped).astype(np.float16)
    printed = scene.printed.ravel()
    digits = np.eye(10, dtype=np.float32)[np.column_stack([printed // 10 % 10, printed % 10])]
    digits[printed == UNNUMBERED] = 0.1
    return list(zip(patches, digits, strict=True))


def seeing_batches(first: int) -> Iterator[Batch]:
    for dice, pool in pooled("seeing", first, _lesson, 3, 2000):
        lessons = (lesson for lesson in dice.choices(pool, k=50) if lesson.is_large_enough)
        yield stacked([_crop(dice, lesson) for lesson in islice(lessons, _CROPS)])


def viewed_board(dice: Dice) -> tuple[Scene, View]:
    """A board as the seeing net meets it."""
    layout = choose_layout(dice)
    pitch = 47 * max(1, 10 / layout.columns) ** 0.5
    margins = [dice.choice([0.02, 0.4, 0.4])] * 4
    scene = as_sent(dice, paint_board(dice, installed_fonts(), layout, pitch, margins), 0.1)
    return scene, view_of(Pyramid(scene.pixels), scene.lattice, dice.scale(0.9, 1.2))


def _lesson(dice: Dice) -> _Lesson:
    scene, view = viewed_board(dice)
    size = view.pixels.shape[0] // STRIDE, view.pixels.shape[1] // STRIDE
    maps = np.zeros((nets.SKIN.start, *size), np.float32)
    owners, crowd = np.zeros((2, *size), np.uint8)
    for owner, jump in enumerate(scene.drawn, 1):
        kind, curve = jump.kind, view.points_of(jump.curve)
        points = np.column_stack([curve.real, curve.imag])
        ends = {"ladder": [nets.LADDER_END] * 2, "snake": [nets.HEAD, nets.TAIL]}
        _spot(maps, np.array(ends.get(kind, [nets.TAIL] * 2)), points[[0, -1]], 1.2, np.ones(2))
        across, down = np.gradient(points, axis=0).T
        direction = np.arctan2(down, across) / np.pi * DIRECTIONS
        line = nets.LADDER_LINE if kind == "ladder" else nets.SNAKE_LINE
        for nearby in np.floor(direction), np.floor(direction) + 1:
            channels = line.start + nearby.astype(int) % DIRECTIONS
            _spot(maps, channels, points, 0.9, np.exp(-((direction - nearby) ** 2) / 0.9))
        if kind != "ladder":
            outline = [np.rint(points).astype(np.int32)]
            cv2.polylines(owners, outline, False, owner)
            crowd += cv2.polylines(np.zeros_like(crowd), outline, False, 1, 2)
    is_crossed = (crowd > 1) | (maps[nets.LADDER_LINE].max(axis=0) > 0.3)
    weights = (owners > 0) * (1 + 5 * is_crossed) + 0.02
    knots = dice.choices(range(weights.size), cum_weights=weights.cumsum().tolist(), k=30)
    maps = (maps * 255).astype(np.uint8)
    return _Lesson(view.pixels, maps, owners * (crowd == 1), [divmod(k, size[1]) for k in knots])


def _spot(maps: Floats, channels: np.ndarray, at: Floats, spread: float, heights: Floats) -> None:
    """Raises a small hill at each point, in that point's channel."""
    exact = at.T[..., None]
    near = np.rint(exact).astype(int) + _AROUND
    hills = heights[:, None] * np.exp(-((near - exact) ** 2).sum(axis=0) / (2 * spread**2))
    rows, columns = near[1].clip(0, maps.shape[1] - 1), near[0].clip(0, maps.shape[2] - 1)
    flat = np.ravel_multi_index((channels[:, None], rows, columns), maps.shape)
    np.maximum.at(maps.reshape(-1), flat.ravel(), hills.ravel().astype(np.float32))


def _crop(dice: Dice, lesson: _Lesson) -> Batch:
    side = _CROP // STRIDE
    middle = dice.choice(lesson.knots)
    top, left = (
        min(max(0, round(dice.gauss(at - side / 2, side / 5))), length - side)
        for at, length in zip(middle, lesson.owners.shape, strict=True)
    )
    pixels = lesson.pixels[STRIDE * top :, STRIDE * left :][:_CROP, :_CROP]
    maps = lesson.maps[:, top : top + side, left : left + side]
    owners = lesson.owners[top : top + side, left : left + side]
    if dice.chance(0.5):
        pixels, maps, owners = pixels[:, ::-1], maps[nets.MIRRORED, :, ::-1], owners[:, ::-1]
    planes = nets.planes_of(np.ascontiguousarray(pixels))
    if dice.chance(0.5):
        planes = planes[dice.sample(range(3), 3)] * np.float32(dice.uniform(0.65, 1.15))
    places = np.array(dice.choices(np.flatnonzero(owners).tolist() or [0], k=_SKIN_PLACES))
    return planes, maps / np.float32(255), places, owners.ravel()[places].astype(np.int32)


def stacked(examples: Sequence[Batch]) -> Batch:
    return tuple(np.stack(parts) for parts in zip(*examples, strict=True))
