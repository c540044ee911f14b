"""How a Markov chain ends and how long it takes, by removing its states a block at a time.

This is the state reduction of Grassmann, Taksar and Heyman. It never subtracts, so it keeps
full precision where solving (I - Q)t = 1 loses all of it: on a board whose mean is 10²⁰ rolls.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

ROLLS, FINISHED, TRAPPED, FIRST_STATE = range(4)
"""The columns of the table: the rolls that a step takes, then the chance of each way it ends."""

BLOCK = 48
SMALLEST_TRUSTED = 1e-280
"""A chance below this may have lost digits to underflow."""


class Absorption(NamedTuple):
    finish_chance: float
    mean_rolls: float


def absorption(columns: NDArray[np.intp]) -> Absorption | None:
    """The fate of state 0, or None if the figures are beyond floating point.

    `columns[state]` holds the column that each equally likely roll leads to.
    """
    states, die = columns.shape
    table = np.zeros((states, FIRST_STATE + states))
    table[:, ROLLS] = 1
    np.add.at(table, (np.arange(states)[:, None], columns), 1 / die)
    try:
        with np.errstate(over="raise", invalid="raise", under="ignore"):
            for high in range(states, 0, -BLOCK):
                _remove_block(table, max(0, high - BLOCK), high)
    except FloatingPointError:
        return None
    return Absorption(float(table[0, FINISHED]), float(table[0, ROLLS]))


def _remove_block(table: Floats, low: int, high: int) -> None:
    """Rewrite every step into states `low` to `high` as the steps that lead out of them again."""
    kept = FIRST_STATE + low
    inside = np.arange(kept, FIRST_STATE + high)
    # Most boards have few jumps, so most columns and rows have nothing to do with this block.
    outside = np.flatnonzero(table[low:high, :kept].any(axis=0))
    exits = _exits(table[low:high, np.concatenate([outside, inside])])
    table[low:high, outside] = exits
    entering = np.flatnonzero(table[:low, kept : FIRST_STATE + high].any(axis=1))
    spread = np.zeros((high - low, kept))
    spread[:, outside] = exits
    table[entering, :kept] += table[np.ix_(entering, inside)] @ spread


def _exits(block: Floats) -> Floats:
    """Where each state of a block leaves it. The block's own states are its last columns."""
    first_own = block.shape[1] - len(block)
    for state in reversed(range(len(block))):
        row, own = block[state], first_own + state
        leaving = row[ROLLS + 1 : own].sum()
        if leaving < SMALLEST_TRUSTED:
            raise FloatingPointError
        row[own] = 0
        row /= leaving
        block[:, :own] += block[:, own, None] * row[:own]
        block[:, own] = 0
    return block[:, :first_own]
