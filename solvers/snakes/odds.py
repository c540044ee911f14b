"""Exact odds from a board's Markov chain: how long a game takes, and who will win it."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from solvers.snakes.absorption import FINISHED, FIRST_STATE, ROLLS, TRAPPED, Floats, absorption
from solvers.snakes.board import Board, Dice
from solvers.snakes.chains import roll_steps, turn_steps
from solvers.snakes.choices import LONGEST_WEIGHED
from solvers.snakes.race import step_budget
from solvers.snakes.reach import hopeful_squares, reachable_squares

NEGLIGIBLE = 1e-9
"""The distribution stops once unfinished games are this small a share of finished ones."""
ROUNDING = 1e-12
"""Chances this close, in proportion, are equal."""


@dataclass(frozen=True)
class Odds:
    """How many rolls one player needs, who makes any choice as well as it can be made.

    A figure is None if it does not exist or is out of reach.
    """

    finish_chance: float
    """NaN if the board has traps and no game ends in under about 10²⁸⁰ rolls."""
    mean: float | None
    """None where a player can be trapped, or above about 10²⁸⁰ (10⁹ where there is a choice)."""
    median: int | None
    mode: int | None
    ninety: int | None
    """Nine games in ten are over by this roll. Trapped games count as never ending."""
    distribution: tuple[float, ...]
    """The chance of finishing on exactly each roll, from roll 0. Cut short on a very slow board."""
    can_be_trapped: bool = False
    """Reliable even where `finish_chance` rounds to 1."""


@lru_cache(maxsize=16)
def odds(board: Board) -> Odds:
    turns = turn_steps(board)
    table = turns.targets.tolist()
    reachable, hopeful = reachable_squares(table, board.rules.start), hopeful_squares(table)
    if board.rules.start not in hopeful:
        return Odds(0.0, None, None, None, None, (0.0,), can_be_trapped=True)
    can_be_trapped = not reachable <= hopeful

    squares = sorted((reachable & hopeful) - {board.size})
    finish_chance, mean = math.nan, math.inf
    if (fates := absorption(turns, squares)) is not None:
        finish_chance, mean = fates[board.rules.start, [FINISHED, ROLLS]].tolist()
    if board.rules.dice is Dice.CHOOSE and mean > LONGEST_WEIGHED:
        finish_chance, mean = math.nan, math.inf
    chances, later_peak = _distribution(board, squares)
    return Odds(
        finish_chance=finish_chance if can_be_trapped else 1.0,
        mean=None if can_be_trapped or math.isinf(mean) else mean,
        median=_quantile(chances, 0.5),
        mode=_mode(chances, later_peak),
        ninety=_quantile(chances, 0.9),
        distribution=tuple(chances.tolist()),
        can_be_trapped=can_be_trapped,
    )


def _distribution(board: Board, squares: list[int]) -> tuple[Floats, float]:
    """The chance of finishing on each roll, and a bound on that chance for any later roll.

    `squares` are those from which a turn of a game that may yet finish can begin.
    """
    steps = roll_steps(board)
    layers = range(0, len(steps.targets), board.size + 1)
    states = [layer + square for layer in layers for square in squares]
    column_of = np.full(len(steps.targets), TRAPPED)
    column_of[board.size] = FINISHED
    column_of[states] = FIRST_STATE + np.arange(len(states))
    destinations, weights = column_of[steps.targets[states]].ravel(), steps.chances[states].ravel()
    playing = before = np.eye(1, len(states), states.index(board.rules.start))[0]
    chances, finished = [0.0], 0.0
    for _ in range(step_budget(destinations.size)):
        moving = playing.repeat(steps.targets.shape[1]) * weights
        after = np.bincount(destinations, moving, FIRST_STATE + len(states))
        before, playing = playing, after[FIRST_STATE:]
        chances.append(after[FINISHED])
        finished += chances[-1]
        if playing.sum() <= NEGLIGIBLE * finished:
            break
    # If no square's chance rose on this roll, none can rise on any later roll.
    is_fading = (playing <= before).all()
    return np.array(chances), chances[-1] if is_fading else playing.sum()


def _quantile(chances: Floats, share: float) -> int | None:
    rolls = int(np.searchsorted(chances.cumsum(), share * (1 - ROUNDING)))
    return rolls if rolls < len(chances) else None


def _mode(chances: Floats, later_peak: float) -> int | None:
    """The likeliest length, and the shortest of several that are equally likely."""
    peak = chances.max()
    if peak <= later_peak:
        return None
    return int(np.argmax(chances >= peak * (1 - ROUNDING)))
