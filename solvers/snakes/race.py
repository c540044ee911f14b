"""Each player's chance of winning, where tokens never meet: a race of independent walks."""

import threading
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from solvers.snakes.absorption import Floats, Steps
from solvers.snakes.board import SIX, Board
from solvers.snakes.chains import turn_steps
from solvers.snakes.reach import hopeful_squares

SIXES_DOUBLINGS = 4
"""Runs of up to 2⁴ sixes are followed; longer ones are rarer than one turn in 10¹²."""
SETTLED = 1e-7
TOLERANCE = 1e-6
"""The most by which a reported chance may fall short because the table ends."""
MAX_TABLE_CELLS = 8_000_000
MAX_CACHED_BYTES = 64 * 2**20
MAX_CACHED_BOARDS = 256

WORK_BUDGET = 200_000_000
"""About a second, counted in moves applied to a vector of chances."""
STEP_OVERHEAD = 2000
"""What NumPy's calls cost on each step, in the same unit."""


def step_budget(moves: int) -> int:
    """How many steps of a chain with this many moves can be afforded."""
    return WORK_BUDGET // (moves + STEP_OVERHEAD)


class _Survival(NamedTuple):
    unfinished: NDArray[np.float32]
    """[square, turns]: the chance of not having finished after that many turns from there."""
    trapped: Floats
    """[square]: the part of the last of those chances that can never finish."""


def win_chances(board: Board, squares: Sequence[int]) -> tuple[float, ...] | None:
    """The chance that each token finishes first, given in turn order with the first about to roll.

    Right to six places. None if the race would outlast what can be computed in about a second.
    """
    if board.size in squares:
        winner = squares.index(board.size)
        return tuple(float(seat == winner) for seat in range(len(squares)))
    survival = _survival(board)
    unfinished = survival.unfinished[list(squares)].astype(np.float64)
    if unfinished[:, -1].prod() - survival.trapped[list(squares)].prod() > TOLERANCE:
        return None
    before, after = unfinished[:, :-1], unfinished[:, 1:]
    # To win in a round: finish in it, after those ahead have failed to in that round and those
    # behind in the one before.
    return tuple(
        float((before[seat] - after[seat]) @ (after[:seat].prod(0) * before[seat + 1 :].prod(0)))
        for seat in range(len(squares))
    )


def _weight(survival: _Survival) -> int:
    """Tables range from 1 kB to 32 MB. The floor bounds how many of the small ones are kept."""
    return max(survival.unfinished.nbytes, MAX_CACHED_BYTES // MAX_CACHED_BOARDS)


@cached(LRUCache(MAX_CACHED_BYTES, _weight), lock=threading.Lock())
def _survival(board: Board) -> _Survival:
    # With three sixes, the steps are whole turns already.
    six_again = board.rules.six_rolls_again and not board.rules.three_sixes
    steps = turn_steps(board)
    table = steps.targets.tolist()
    squares = np.arange(board.size + 1)
    is_trap = ~np.isin(squares, list(hopeful_squares(table)))
    affordable = step_budget(steps.targets.size) // (2 if six_again else 1)
    turns = min(affordable, MAX_TABLE_CELLS // len(table))

    traps_by_turn = _chances_by_turn(steps, is_trap, six_again)
    trapped = np.zeros(len(table))
    rows = []
    for unfinished in islice(_chances_by_turn(steps, squares != board.size, six_again), turns):
        rows.append(unfinished.astype(np.float32))
        if is_trap.any():
            trapped = next(traps_by_turn)
        if (unfinished - trapped).max() < SETTLED:
            break
    return _Survival(np.array(rows).T, trapped)


def _chances_by_turn(steps: Steps, wanted: NDArray[np.bool_], six_again: bool) -> Iterator[Floats]:
    """From each square, the chance of being on a `wanted` square after 0, 1, 2… turns."""
    targets, weights = steps.targets.T.copy(), steps.chances.T.copy()
    runs_of_sixes = []
    if six_again:
        after_run, chance = targets[SIX - 1], 1 / len(targets)
        weights[SIX - 1] = 0
        for _ in range(SIXES_DOUBLINGS):
            runs_of_sixes.append((after_run, chance))
            after_run, chance = after_run[after_run], chance**2
    chances = wanted.astype(np.float64)
    while True:
        yield chances
        chances = np.einsum("ws,ws->s", chances.take(targets), weights)
        # A turn is any number of sixes and then a last roll, and any number is a sum of powers
        # of two: 1 + x + x² + … = (1 + x)(1 + x²)(1 + x⁴)…
        for after_run, chance in runs_of_sixes:
            chances += chance * chances.take(after_run)
