"""Exact odds from a board's Markov chain: how long a game takes, and who will win it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from solvers.snakes.absorption import FINISHED, FIRST_STATE, TRAPPED, Floats, absorption
from solvers.snakes.board import Board
from solvers.snakes.race import step_budget, win_chances
from solvers.snakes.routes import hopeful_squares, reachable_squares, target_table

__all__ = ["Odds", "odds", "win_chances"]

NEGLIGIBLE = 1e-9
"""The distribution stops once unfinished games are this small a share of finished ones."""
ROUNDING = 1e-12
"""Chances this close, in proportion, are equal."""


@dataclass(frozen=True)
class Odds:
    """How many rolls one player needs. A figure is None if it does not exist or is out of reach."""

    finish_chance: float
    """NaN if the board has traps and no game ends in under about 10²⁸⁰ rolls."""
    mean: float | None
    """None where a player can be trapped, or above about 10²⁸⁰."""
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
    table = target_table(board)
    reachable, hopeful = reachable_squares(table, board.start), hopeful_squares(table)
    if board.start not in hopeful:
        return Odds(0.0, None, None, None, None, (0.0,), can_be_trapped=True)
    can_be_trapped = not reachable <= hopeful

    states = [board.start, *sorted((reachable & hopeful) - {board.start, board.size})]
    column_of = np.full(board.size + 1, TRAPPED)
    column_of[board.size] = FINISHED
    column_of[states] = FIRST_STATE + np.arange(len(states))
    columns = column_of[np.array(table)[states]]

    fate = absorption(columns)
    chances, later_peak = _distribution(columns)
    finish_chance = fate.finish_chance if fate else float("nan")
    return Odds(
        finish_chance=finish_chance if can_be_trapped else 1.0,
        mean=fate.mean_rolls if fate and not can_be_trapped else None,
        median=_quantile(chances, 0.5),
        mode=_mode(chances, later_peak),
        ninety=_quantile(chances, 0.9),
        distribution=tuple(chances.tolist()),
        can_be_trapped=can_be_trapped,
    )


def _distribution(columns: np.ndarray) -> tuple[Floats, float]:
    """The chance of finishing on each roll, and a bound on that chance for any later roll."""
    states, die = columns.shape
    destinations = columns.ravel()
    playing = before = np.eye(1, states)[0]
    chances, finished = [0.0], 0.0
    for _ in range(step_budget(columns.size)):
        after = np.bincount(destinations, playing.repeat(die), FIRST_STATE + states) / die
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
