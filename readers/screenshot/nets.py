"""The trained nets, run by OpenCV. `training/` makes them."""

from enum import IntEnum
from pathlib import Path

import numpy as np

from readers.screenshot.pixels import Floats
from readers.screenshot.runner import run_net

WEIGHTS = Path(__file__).with_name("weights")
LATTICE_STRIDE = 4
LATTICE_MULTIPLE = 16
"""The sides of what the lattice net is given are multiples of this."""


class Trait(IntEnum):
    """What the cell net says of each cell, as log-odds."""

    OPEN = 0
    BLOCK = 1
    """A hole that is drawn."""
    PLAYED = 2
    NUMBERED = 3
    LINK_RIGHT = 4
    LINK_DOWN = 5
    WALL_RIGHT = 6
    WALL_DOWN = 7
    # One cell at most has each of these three, so their odds are against no cell having it.
    START = 8
    END = 9
    HEAD = 10
    PUZZLE = 11
    """Averaged over the cells: whether they are those of a puzzle, and rightly cut out."""
    OTHER_GAME = 12
    """Averaged too: whether they are those of some other game."""


MARKS = Trait.START, Trait.END, Trait.HEAD
LINKS_AND_WALLS = (Trait.LINK_RIGHT, Trait.LINK_DOWN), (Trait.WALL_RIGHT, Trait.WALL_DOWN)
UNDOING = 0, 1, 2, 3, 4, 6, 5, 7
"""For each turn, the one that undoes it."""
QUARTER_TURNS, HALF_TURN = (5, 6), 3


def run(name: str, planes: Floats, **others: Floats) -> Floats:
    """The output of the net `name` for a batch of inputs."""
    return run_net(WEIGHTS / f"{name}.onnx", planes=planes, **others)


def probability(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def turned(planes: Floats, turn: int) -> Floats:
    """`planes` upside down if `turn` has the bit 1, mirrored for 2, and then transposed for 4."""
    planes = planes[..., :: -1 if turn & 1 else 1, :: -1 if turn & 2 else 1]
    return planes.swapaxes(-2, -1) if turn & 4 else planes


def turned_traits(traits: Floats, turn: int) -> Floats:
    """Like `turned`, for traits: what lay to a cell's right may now belong to its neighbour."""
    traits = turned(traits, turn & 3).copy()
    for right, down in LINKS_AND_WALLS:
        for bit, trait, axis in (1, down, -2), (2, right, -1):
            if turn & bit:
                traits[..., trait, :, :] = np.roll(traits[..., trait, :, :], -1, axis)
        if turn & 4:
            traits[..., [right, down], :, :] = traits[..., [down, right], :, :]
    return turned(traits, turn & 4)
