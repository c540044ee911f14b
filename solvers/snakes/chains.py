"""A board and its rules as a Markov chain: roll by roll, or from one turn to the next."""

import numpy as np

from solvers.snakes.absorption import Steps
from solvers.snakes.board import SIX, Board, Dice
from solvers.snakes.choices import chosen_steps, ranking
from solvers.snakes.reach import target_table, turn_table
from solvers.snakes.turns import ways_to_roll


def roll_steps(board: Board) -> Steps:
    """A state is a square. With `three_sixes` it is where the turn began + (size + 1) × sixes."""
    targets = np.array(target_table(board))
    if board.rules.dice is Dice.CHOOSE:
        return chosen_steps(targets, ranking(board))
    if board.rules.three_sixes:
        targets = _counting_sixes(targets)
    chances = np.full(targets.shape, 1 / board.rules.die)
    if board.rules.dice is Dice.TWO:
        rolls = range(1, 2 * board.rules.die + 1)
        ways = [[ways_to_roll(board, at, roll) for roll in rolls] for at in range(len(targets))]
        chances = np.array(ways) / board.rules.die**2
    return Steps(targets, chances, np.ones(len(targets)))


def turn_steps(board: Board) -> Steps:
    """A state is a square, and a step is a row of `turn_table`."""
    if not board.rules.three_sixes:
        return roll_steps(board)
    targets, face = np.array(turn_table(board)), 1 / board.rules.die
    chances = [*np.repeat([face, face**2, face**3], board.rules.die - 1), face**3]
    after_six = np.array(target_table(board))[:, SIX - 1]
    rolls = 1 + face * (after_six != board.size) + face**2 * (after_six[after_six] != board.size)
    return Steps(targets, np.tile(chances, (len(targets), 1)), rolls)


def _counting_sixes(targets: np.ndarray) -> np.ndarray:
    began, last = np.arange(len(targets)), len(targets) - 1
    once = targets[:, SIX - 1]
    twice = once[once]
    layers = np.stack([targets, targets[once], targets[twice]])
    layers[0, :, SIX - 1] = np.where(once == last, last, began + len(targets))
    layers[1, :, SIX - 1] = np.where(twice == last, last, began + 2 * len(targets))
    layers[2, :, SIX - 1] = began
    return layers.reshape(-1, targets.shape[1])
