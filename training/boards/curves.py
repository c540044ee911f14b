"""The middle lines of jumps, and the pixels beside them.

A curve is an array of places, each column + row × 1j, from the jump's upper end to its lower.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from readers.screenshot.pixels import Floats
from training.boards.colours import blended
from training.looks.canvas import Canvas
from training.looks.dice import Dice

Curve = NDArray[np.complexfloating]

_STEP = 0.05
"""Between a curve's points, in squares."""
_SHARES = np.linspace(0, 1, 240)


@dataclass(frozen=True)
class Gait:
    """How the snakes of one board bend."""

    kind: str
    wavelength: float
    swing: float
    """How far the heading swings to each side, in radians."""
    loops: float
    coils: float


def choose_gait(dice: Dice) -> Gait:
    return Gait(
        dice.pick(swinging=62, waving=22, sweeping=16),
        dice.scale(0.9, 6.5),
        dice.uniform(0.4, 2.05),
        loops=dice.choice([0, 0, 0, 0.15, 0.4]),
        coils=dice.choice([0, 0, 0, 0.1, 0.3]),
    )


def bowed(first: complex, last: complex, bow: float, bends: int = 1) -> Curve:
    """A line that leaves the straight one by the share `bow` of its length."""
    return evenly(first + (last - first) * (_SHARES + 1j * bow * np.sin(np.pi * bends * _SHARES)))


def slithering(dice: Dice, head: complex, tail: complex, gait: Gait) -> Curve:
    length = abs(tail - head)
    waves = max(0.5, length / (gait.wavelength * dice.uniform(0.7, 1.4)))
    if length < 3.2 and dice.chance(gait.coils):
        return _coiled(dice, head, tail)
    if gait.kind != "waving":
        waves = dice.uniform(0.6, 1.6) if gait.kind == "sweeping" else waves
        path = np.cumsum(np.exp(1j * _headings(dice, length, waves, gait)))
        path = (path - path[0]) / (path[-1] - path[0])
        widest = dice.uniform(1, 2.2) / length
        path.imag *= min(1, widest / (abs(path.imag).max() + 1e-6))
        if abs(path.real - 0.5).max() < 0.5 + 1.2 / length:
            return evenly(head + path * (tail - head))
    aside = np.sin(2 * np.pi * waves * _SHARES ** dice.uniform(0.8, 1.25) + dice.uniform(0, 7))
    aside *= _drift(dice, 0.5, 1.2) * gait.swing**2 * dice.uniform(0.1, 0.25) / max(length, 2.5)
    aside += np.sin(np.pi * _SHARES) * dice.gauss(0, 0.07) - np.linspace(aside[0], aside[-1], 240)
    return evenly(head + (_SHARES + 1j * aside) * (tail - head))


def _headings(dice: Dice, length: float, waves: float, gait: Gait) -> Floats:
    """A real snake swings its heading, and may loop, curl its tail and crook its neck."""
    waves = min(max(waves, dice.uniform(0.7, 1.6)), 6)
    phases = 2 * np.pi * waves * _SHARES ** dice.uniform(0.75, 1.35) + dice.uniform(0, 7)
    headings = gait.swing * dice.uniform(0.75, 1.15) * _drift(dice, 0.65, 1.1) * np.sin(phases)
    headings += (_SHARES - 0.5) * dice.gauss(0, 0.8)
    if dice.chance(gait.loops):
        span = np.clip(dice.uniform(2, 3.4) / (length + 3), 0.12, 0.35)
        headings += (
            sign(dice) * 2 * np.pi * ((_SHARES - dice.uniform(0.15, 0.65)) / span).clip(0, 1)
        )
    if dice.chance(0.3):
        curl = (1 - (1 - _SHARES) * (length + 1) / dice.uniform(0.5, 1.2)).clip(0, 1)
        headings += sign(dice) * dice.uniform(1, 4.5) * curl**2
    if dice.chance(0.45):
        crook = (1 - _SHARES * (length + 1) / dice.uniform(0.6, 1.2)).clip(0, 1)
        headings += sign(dice) * dice.uniform(0.5, 2.2) * crook
    return np.asarray(headings)


def _coiled(dice: Dice, head: complex, tail: complex) -> Curve:
    """A raised neck over a pile of flat rings."""
    growth = ((_SHARES - dice.uniform(0.05, 0.2)) * 3).clip(0, 1) * dice.uniform(0.3, 0.65)
    angles = sign(dice) * 2 * np.pi * dice.uniform(1.3, 2.8) * _SHARES + dice.uniform(0, 7)
    rings = growth * (np.cos(angles) + 1j * dice.uniform(0.25, 0.8) * np.sin(angles))
    return evenly(head + (tail - head - rings[-1]) * _SHARES ** dice.uniform(0.5, 0.9) + rings)


def _drift(dice: Dice, low: float, high: float) -> Floats:
    return np.interp(_SHARES, np.linspace(0, 1, 5), [dice.uniform(low, high) for _ in range(5)])


def sign(dice: Dice) -> int:
    return dice.choice([-1, 1])


def evenly(curve: Curve) -> Curve:
    gone = np.append(0, np.cumsum(abs(np.diff(curve))))
    return np.interp(np.linspace(0, gone[-1], max(12, int(gone[-1] / _STEP))), gone, curve)


def covered(depth: Floats) -> Floats:
    """How much of a pixel a shape covers, from how many pixels inside its edge it is."""
    return np.asarray(np.clip(depth + 0.5, 0, 1))


@dataclass(frozen=True)
class Finish:
    """What all the jumps of one board share."""

    opacity: float = 1
    shadow: float = 0
    fall: tuple[int, int] = (0, 0)
    """How far down and to the right the shadow falls, in pixels."""


class Ribbon:
    """The pixels within `reach` of a curve. Where it overlaps itself, the upper end is on top.

    For each pixel, `nearest` is the curve's point beside it, and `along` and `across` are its
    distances from the upper end and from the middle line. All lengths are in pixels.
    """

    def __init__(self, canvas: Canvas, curve: Curve, reach: Floats) -> None:
        self.canvas = canvas
        height, width = canvas.pixels.shape[:2]
        points = (curve - complex(*canvas.corner[::-1])) * canvas.pitch[0] - (0.5 + 0.5j)
        points = points.astype(np.complex64)
        headings = np.gradient(points)
        headings /= abs(headings) + 1e-6
        step = float(abs(np.diff(points)).mean())
        self.length = step * (len(points) - 1)

        # Each point stamps its index across the ribbon, densely enough to leave no holes.
        forward = np.linspace(-0.9, 0.9, 7, dtype=np.float32)[:, None] * step
        sideways = np.linspace(-1, 1, int(reach.max() * 2.8) + 5, dtype=np.float32)
        stamps = forward + 1j * sideways * (reach[:, None, None].astype(np.float32) + 1.5)
        stamps = (points[:, None, None] + stamps * headings[:, None, None])[::-1]
        rows = np.rint(stamps.imag).astype(np.int32).clip(0, height - 1)
        columns = np.rint(stamps.real).astype(np.int32).clip(0, width - 1)
        top, left = rows.min(), columns.min()
        owners = np.zeros((rows.max() - top + 1, columns.max() - left + 1), np.int16)
        owners[rows - top, columns - left] = np.arange(len(points), 0, -1)[:, None, None]

        rows, columns = owners.nonzero()
        self.nearest = owners[rows, columns].astype(int) - 1
        self.rows, self.columns = rows + top, columns + left
        offsets = (self.columns + 1j * self.rows - points[self.nearest]) / headings[self.nearest]
        self.along = (self.nearest * step + offsets.real).astype(np.float32)
        self.across = offsets.imag.astype(np.float32)

    def paint(self, colours: Floats, cover: Floats, finish: Finish) -> None:
        pixels = self.canvas.pixels
        if finish.shadow:
            rows = (self.rows + finish.fall[0]).clip(0, pixels.shape[0] - 1)
            columns = (self.columns + finish.fall[1]).clip(0, pixels.shape[1] - 1)
            pixels[rows, columns] = pixels[rows, columns] * (1 - cover[:, None] * finish.shadow)
        below = pixels[self.rows, self.columns]
        pixels[self.rows, self.columns] = blended(below, colours, cover * finish.opacity).clip(
            0, 255
        )
