"""The colours that printed boards and their apps use."""

import colorsys
import math
from collections.abc import Sequence
from statistics import median_low

import numpy as np

from readers.screenshot.pixels import Floats
from training.looks.dice import BLACK, WHITE, Colour, Dice, mix

RED, YELLOW, PINK = (215, 25, 30), (255, 220, 0), (240, 110, 150)
_PRIMARY_HUES = 0, 0.08, 0.15, 0.3, 0.58
_RANGES = {
    # Of hue, saturation and value. What lies above 1 makes the purest colours commoner.
    "vivid": ((0, 1), (0.5, 1.2), (0.55, 1.2)),
    "bright": ((0, 1), (0.5, 1.15), (0.7, 1.2)),
    "pastel": ((0, 1), (0, 0.5), (0.85, 1.1)),
    "muted": ((0, 1), (0.15, 0.55), (0.4, 0.85)),
    "dark": ((0, 1), (0, 0.8), (0, 0.3)),
    "black": ((0, 0), (0, 0), (0, 0.05)),
    "wood": ((0.04, 0.12), (0.35, 0.95), (0.3, 0.95)),
    "leaf": ((0.18, 0.42), (0.4, 1), (0.35, 0.95)),
    "grey": ((0, 1), (0, 0.05), (0, 1.1)),
}


def colour(dice: Dice, kinds: str = "vivid vivid vivid pastel muted dark wood grey") -> Colour:
    """One of any of the `kinds`."""
    kind = dice.choice(kinds.split())
    hue, saturation, value = (min(1, dice.uniform(*limits)) for limits in _RANGES[kind])
    if kind in ("vivid", "bright") and dice.chance(0.6):
        hue = dice.gauss(dice.choice(_PRIMARY_HUES), 0.02) % 1
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(hue, saturation, value))
    return red, green, blue


def visible_on(dice: Dice, grounds: Sequence[Colour], kinds: str) -> Colour:
    """One that stands out from most of `grounds`, as an artist would choose, but not always."""
    for _ in range(4):
        chosen = colour(dice, kinds)
        if median_low(math.dist(chosen, ground) for ground in grounds) > 90:
            break
    return chosen


def darker(base: Colour, share: float) -> Colour:
    return mix(base, BLACK, share)


def lighter(base: Colour, share: float) -> Colour:
    return mix(base, WHITE, share)


def blended(below: Floats | Colour, above: Floats | Colour, shares: Floats) -> Floats:
    """A colour for each of `shares`."""
    below = np.asarray(below, np.float32)
    return np.asarray(below + (np.asarray(above, np.float32) - below) * shares[:, None], np.float32)
