"""Snakes' heads: from above, from the side, and as the faces of cartoons."""

import cmath
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from training.boards.colours import PINK, RED, YELLOW, colour, darker
from training.boards.curves import Curve
from training.boards.ornaments import paint_sprite
from training.looks.canvas import Canvas
from training.looks.dice import BLACK, WHITE, Colour, Dice

_SPRITES = "🐸🐲🐸🐲😀😠😈👽😛🤪🐢🐠🐡🦖🐊😎"
_CIRCLE = np.exp(2j * np.pi * np.arange(18) / 18)


@dataclass(frozen=True)
class HeadStyle:
    kind: str
    size: float
    """As a multiple of the body's width."""
    eye: float
    tongue: float
    """The chance of one."""
    colour: Colour | None = None
    """Where every snake's head has the same, whatever its body's."""


def choose_head(dice: Dice) -> HeadStyle:
    kind = dice.pick(oval=16, viper=10, side=15, jaws=13, face=24, sprite=6, blunt=10, arrow=3)
    size, eye, tongue = dice.scale(0.95, 3), dice.scale(0.12, 0.58), dice.choice([0, 0.8, 1])
    return HeadStyle(kind, size, eye, tongue, colour(dice) if dice.chance(0.05) else None)


@dataclass(frozen=True)
class Head:
    """Draws in the head's own units: its half width is 1, it faces right, and its chin is down."""

    canvas: Canvas
    dice: Dice
    style: HeadStyle
    middle: complex
    facing: complex
    """As long as the head's half width."""
    colours: tuple[Colour, Colour, Colour]
    """Its own, its markings' and its throat's."""
    edge: Colour | None

    def paint(self) -> None:
        dice, kind = self.dice, self.style.kind
        length = dice.uniform(1.05, min(2.3, max(1.15, 0.58 / abs(self.facing))))
        if dice.chance(self.style.tongue):
            self._tongue(length)
        if kind == "sprite":
            paint_sprite(self.canvas, dice, self.middle, abs(self.facing) * 3.1, _SPRITES)
        elif kind == "arrow":
            self._fill([1.3, -0.9 - 1.1j, -0.6, -0.9 + 1.1j], self.colours[0], self.edge)
        elif kind == "jaws":
            self._jaws(length)
        else:
            self._skull(length)

    def _skull(self, length: float) -> None:
        dice, kind, (base, marking, throat) = self.dice, self.style.kind, self.colours
        narrowing = dice.uniform(
            *{"viper": (0.25, 0.55), "face": (-0.25, 0.2)}.get(kind, (0, 0.35))
        )
        outline = length * _CIRCLE.real + 1j * _CIRCLE.imag * (1 - narrowing * _CIRCLE.real)
        self._fill(outline, base, self.edge)
        if dice.chance(0.5):
            # The neck runs into the head with no line between them.
            self._fill(_oval(-length * 0.75, 0.55, 0.4), base)
        for _ in range(dice.choice([0, 0, 0, 2, 5])):
            spot = complex(dice.uniform(-0.8, 0.3), dice.uniform(-0.5, 0.5))
            self._fill(_oval(spot, dice.uniform(0.1, 0.3)), marking)
        if kind == "blunt":
            if dice.chance(0.7):
                self._fill(_oval(0.3 - 0.2j, 0.2), dice.choice([BLACK, WHITE]))
        elif kind in ("oval", "viper"):
            forward = dice.uniform(-0.3, 0.6)
            self._eyes(forward - 0.55j, forward + 0.55j)
        else:
            if dice.chance(0.45):
                mouth = dice.choice([throat, throat, darker(RED, 0.3), WHITE])
                self._fill(_oval(0.3 + 0.45j, length * 0.7, dice.uniform(0.3, 0.55)), mouth)
            self._line([-0.4 + 0.1j, 0.2 + 0.42j, length * 0.9 + 0.22j], darker(base, 0.75))
            eye = complex(dice.uniform(-0.5, 0.1), dice.uniform(-1.05, -0.3))
            self._eyes(eye, *[eye + max(0.6, self.style.eye * 1.8)] * (kind == "face"))

    def _jaws(self, length: float) -> None:
        dice, gape = self.dice, self.dice.uniform(0.25, 1.1) * 1j
        upper, lower = length - gape, length * 0.85 + gape
        inside = dice.choice([RED, darker(RED, 0.6), PINK])
        self._fill([-0.3, upper - 0.1, length * dice.uniform(0.3, 0.8), lower - 0.1], inside)
        back = [-0.3 + 0.85j, -length * 0.8 + 0.4j, -length * 0.7 - 0.6j, -0.1 - 1j]
        jaws = [upper - 0.2 - 0.45j, upper, -0.1, lower, lower - 0.3 + 0.35j]
        self._fill(back + jaws, self.colours[0], self.edge)
        self._fill([upper * 0.6, upper * 0.87, length * 0.8], WHITE)
        self._eyes(-0.65j)

    def _eyes(self, *places: complex) -> None:
        dice, size = self.dice, self.style.eye
        white, tall = dice.choice([WHITE, WHITE, WHITE, YELLOW]), dice.uniform(1, 1.35)
        pupil, share = dice.choice([BLACK] * 8 + [WHITE, RED]), dice.uniform(0.3, 0.65)
        for place in places:
            if size > 0.22:
                rim = BLACK if self.edge and size * abs(self.facing) > 0.06 else None
                self._fill(_oval(place, size, size * tall), white, rim)
            self._fill(_oval(place + size * 0.2, max(0.12, size * share)), pupil)

    def _tongue(self, length: float) -> None:
        dice = self.dice
        tip = complex(length + dice.scale(0.6, 1.8), dice.uniform(-0.7, 0.7))
        ink = dice.choice([RED] * 4 + [BLACK, PINK, self.colours[0]])
        stem = [length * 0.6, (length + tip.real) / 2 - 0.2j * tip.imag, tip - 0.4]
        for fork in -0.25j, 0.25j:
            self._line([*stem, tip + fork], ink)

    def _fill(self, outline: ArrayLike, ink: Colour, edge: Colour | None = None) -> None:
        self.canvas.fill([(0, 0)], self._placed(outline), ink)
        if edge:
            self.canvas.stroke([(0, 0)], self._placed(outline), edge, 0.03)

    def _line(self, points: ArrayLike, ink: Colour) -> None:
        self.canvas.line(self._placed(points), ink, abs(self.facing) * 0.16)

    def _placed(self, points: ArrayLike) -> np.ndarray:
        # Facing left, it is mirrored, so that the eyes stay on top.
        own = np.conj(points) if self.facing.real < 0 else np.asarray(points)
        places = self.middle + own * self.facing
        return np.column_stack([places.imag, places.real])


def facing_of(dice: Dice, style: HeadStyle, curve: Curve, half_width: float) -> complex:
    """Where a head at the start of `curve` looks, and how large it is."""
    angle = cmath.phase(curve[0] - curve[3]) + dice.gauss(0, 0.25)
    if style.kind in ("side", "jaws", "face") and dice.chance(0.5):
        angle = dice.choice([0, np.pi]) + dice.gauss(0, 0.45)
    size = min(style.size, 1.25) if style.kind == "blunt" else style.size
    radius = np.clip(half_width * size * dice.uniform(0.9, 1.15), 0.06, dice.uniform(0.32, 0.52))
    return cmath.rect(radius, angle)


def _oval(middle: complex, across: float, down: float | None = None) -> Curve:
    return np.asarray(middle + across * _CIRCLE.real + 1j * (down or across) * _CIRCLE.imag)
