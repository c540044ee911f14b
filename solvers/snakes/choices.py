"""Which of two dice to pick: the one that leaves the fewest rolls to come, on average."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from solvers.snakes.absorption import ROLLS, TRAPPED, Floats, Steps, absorption
from solvers.snakes.board import Board
from solvers.snakes.reach import hopeful_squares, target_table
from solvers.snakes.turns import Ranking, ways_to_choose

EQUAL = 1e-12
"""Prospects this close, in proportion, differ only by rounding."""
LONGEST_WEIGHED = 1e9
"""In games of more rolls than this, rounding may hide which choice is the better."""
MOST_ROUNDS = 20
LOOKAHEAD = 200
"""Sweeps of value iteration before each exact evaluation, which costs far more."""


@lru_cache(maxsize=64)
def ranking(board: Board) -> Ranking:
    """By policy iteration. Where a token can be trapped, staying free comes before speed."""
    table = target_table(board)
    targets, hopeful = np.array(table), hopeful_squares(table)
    rolls = np.arange(board.size, -1, -1) / board.rules.die
    trapped = np.zeros(len(table))
    ranks = _ranks(trapped, rolls)
    for _ in range(MOST_ROUNDS):
        guess = rolls if trapped.any() else _look_ahead(targets, rolls)
        steps = chosen_steps(targets, _ranks(trapped, guess))
        fates = absorption(steps, hopeful)
        if fates is None:
            break
        trapped, rolls = fates[:, TRAPPED], fates[:, ROLLS]
        ranks = _ranks(trapped, rolls)
        if (np.diff(np.take(ranks, steps.targets)) >= 0).all():
            break
    return ranks


def chosen_steps(targets: NDArray[np.intp], ranks: Ranking) -> Steps:
    """The chain of a player who always picks as `best_rolls` lists first."""
    highest_first = targets[:, ::-1]
    order = np.take(ranks, highest_first).argsort(kind="stable")
    chances = np.tile(_chances(targets.shape[1]), (len(targets), 1))
    return Steps(np.take_along_axis(highest_first, order, 1), chances, np.ones(len(targets)))


def _chances(die: int) -> Floats:
    return np.array([ways / die**2 for ways in ways_to_choose(die)])


def _look_ahead(targets: NDArray[np.intp], rolls: Floats) -> Floats:
    chances = _chances(targets.shape[1])
    for _ in range(LOOKAHEAD):
        rolls = 1 + np.sort(rolls[targets]) @ chances
        rolls[-1] = 0
    return rolls


def _ranks(trapped: Floats, rolls: Floats) -> Ranking:
    """Squares that are sure to finish go by their rolls, and the rest by their risk."""
    is_risky = trapped > 0
    cost = np.where(is_risky, trapped, rolls)
    order = np.lexsort((cost, is_risky))
    is_worse = ~np.isclose(cost[order][1:], cost[order][:-1], rtol=EQUAL, atol=0)
    ranks = np.zeros(len(cost), int)
    ranks[order[1:]] = (is_worse | np.diff(is_risky[order])).cumsum()
    return tuple(ranks.tolist())
