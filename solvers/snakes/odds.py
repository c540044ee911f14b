"""Exact odds from a board's Markov chain: how long a game takes, from anywhere on it."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from solvers.snakes.absorption import FINISHED, FIRST_STATE, ROLLS, TRAPPED, Floats, absorption
from solvers.snakes.board import Board, Dice
from solvers.snakes.chains import roll_steps, turn_steps
from solvers.snakes.choices import LONGEST_WEIGHED
from solvers.snakes.race import step_budget
from solvers.snakes.reach import hopeful_squares, reachable_squares
from solvers.snakes.turns import Spot, spot_after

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
    is_bounded: bool = False
    """Whether every game is sure to end within `distribution`."""

    def within(self, rolls: int) -> float | None:
        """The chance of finishing in so many rolls or fewer. None if it is out of reach."""
        if self.is_bounded and rolls >= len(self.distribution) - 1:
            return 1.0
        chance = min(math.fsum(self.distribution[: max(0, rolls + 1)]), math.nextafter(1, 0))
        is_all = math.isclose(chance, self.finish_chance, rel_tol=2 * NEGLIGIBLE)
        return chance if is_all or rolls < len(self.distribution) else None


class Prospect(NamedTuple):
    """The figures of `Odds` that need no distribution, and so cost far less."""

    finish_chance: float
    mean: float | None
    can_be_trapped: bool


@lru_cache(maxsize=16)
def odds(board: Board, origin: Spot | None = None) -> Odds:
    """For a token at `origin`, or else at the start."""
    origin = origin or Spot(board.rules.start)
    if origin.square == board.size:
        return Odds(1.0, 0.0, 0, 0, 0, (1.0,), is_bounded=True)
    (finish_chance, mean, can_be_trapped), squares = _prospect(board, origin)
    if not squares:
        return Odds(0.0, None, None, None, None, (0.0,), can_be_trapped=True)
    chances, later_peak, unfinished = _distribution(board, origin, squares)
    return Odds(
        finish_chance=finish_chance,
        mean=mean,
        median=_quantile(chances, 0.5),
        mode=_mode(chances, later_peak),
        ninety=_quantile(chances, 0.9),
        distribution=tuple(chances.tolist()),
        can_be_trapped=can_be_trapped,
        is_bounded=not (unfinished or can_be_trapped),
    )


def prospect(board: Board, origin: Spot | None = None) -> Prospect:
    return _prospect(board, origin or Spot(board.rules.start))[0]


def _prospect(board: Board, origin: Spot) -> tuple[Prospect, list[int]]:
    """It comes with the squares from which a turn of a game that may yet finish can begin."""
    turns = turn_steps(board)
    table = turns.targets.tolist()
    ends, rolls_first = _rest_of_turn(board, origin)
    hopeful = hopeful_squares(table)
    if hopeful.isdisjoint(ends):
        return Prospect(0.0, None, can_be_trapped=True), []
    reachable = reachable_squares(table, *ends)
    can_be_trapped = not reachable <= hopeful

    squares = sorted((reachable & hopeful | {origin.turn_start}) - {board.size})
    finish_chance, mean = math.nan, math.inf
    if (fates := absorption(turns, squares)) is not None:
        fate = np.array([*ends.values()]) @ fates[[*ends]]
        finish_chance, mean = float(fate[FINISHED]), rolls_first + float(fate[ROLLS])
    if board.rules.dice is Dice.CHOOSE and mean > LONGEST_WEIGHED:
        finish_chance, mean = math.nan, math.inf
    if can_be_trapped:
        return Prospect(finish_chance, None, can_be_trapped), squares
    return Prospect(1.0, None if math.isinf(mean) else mean, can_be_trapped), squares


def _rest_of_turn(board: Board, spot: Spot) -> tuple[dict[int, float], float]:
    """Where a token next has no sixes against it, by chance, and the mean rolls until then."""
    if not spot.sixes:
        return {spot.square: 1.0}, 0.0
    die, ends, rolls = board.rules.die, defaultdict[int, float](float), 1.0
    for roll in range(1, die + 1):
        later_ends, later_rolls = _rest_of_turn(board, spot_after(board, spot, roll))
        rolls += later_rolls / die
        for square, chance in later_ends.items():
            ends[square] += chance / die
    return ends, rolls


def _distribution(board: Board, origin: Spot, squares: list[int]) -> tuple[Floats, float, float]:
    """The chance of finishing on each roll, a bound on it for any later roll, and their total."""
    steps = roll_steps(board)
    layers = range(0, len(steps.targets), board.size + 1)
    states = [layer + square for layer in layers for square in squares]
    column_of = np.full(len(steps.targets), TRAPPED)
    column_of[board.size] = FINISHED
    column_of[states] = FIRST_STATE + np.arange(len(states))
    destinations, weights = column_of[steps.targets[states]].ravel(), steps.chances[states].ravel()
    first = origin.turn_start + layers.step * origin.sixes
    playing = before = np.eye(1, len(states), states.index(first))[0]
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
    return np.array(chances), chances[-1] if is_fading else playing.sum(), playing.sum()


def _quantile(chances: Floats, share: float) -> int | None:
    rolls = int(np.searchsorted(chances.cumsum(), share * (1 - ROUNDING)))
    return rolls if rolls < len(chances) else None


def _mode(chances: Floats, later_peak: float) -> int | None:
    """The likeliest length, and the shortest of several that are equally likely."""
    peak = chances.max()
    if peak <= later_peak:
        return None
    return int(np.argmax(chances >= peak * (1 - ROUNDING)))
