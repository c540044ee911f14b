"""What happens around a move: the dice that are thrown for it, and the sixes that came before."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.snakes.board import SIX, Board, Dice, Move, Overshoot, Void, landing_and_target, move

Ranking = Sequence[int]
"""For each square, how many classes of squares it is better to be on. Equals share a rank."""


class Spot(NamedTuple):
    """All that decides where a token's next roll takes it. Only `three_sixes` needs a past."""

    square: int
    sixes: int = 0
    """How many have been rolled in this turn."""
    began: int = 0
    """Where this turn began, if there have been sixes."""

    @property
    def turn_start(self) -> int:
        return self.began if self.sixes else self.square


def play(board: Board, spot: Spot, roll: int, dice: tuple[int, ...] = ()) -> tuple[Move, Spot]:
    """The move that `roll` makes from `spot`, and the spot after it."""
    after = spot_after(board, spot, roll)
    if spot.sixes == 2 and roll == SIX:
        return Move(spot.square, roll, after.square, after.square, void=Void.THIRD_SIX), after
    return move(board, spot.square, roll, dice), after


def spot_after(board: Board, spot: Spot, roll: int) -> Spot:
    square, sixes, began = spot
    _landing, target = landing_and_target(board, square, roll)
    if roll != SIX or not board.rules.three_sixes:
        return Spot(target)
    if sixes == 2:
        return Spot(began)
    if target == board.size:
        return Spot(target)
    return Spot(target, sixes + 1, spot.turn_start)


def dice_thrown(board: Board, square: int) -> int:
    """How many dice are thrown from `square`. Two cannot add up to the 1 that may be needed."""
    must_be_exact = board.rules.overshoot in (Overshoot.STAY, Overshoot.RESTART)
    needs_a_one = must_be_exact and square == board.size - 1
    return (
        1 if board.rules.dice is Dice.ONE or (board.rules.dice is Dice.TWO and needs_a_one) else 2
    )


def faces_of(board: Board, square: int, roll: int) -> tuple[int, ...]:
    """Dice to show for a roll of which only the total is known."""
    is_a_total = board.rules.dice is Dice.TWO and dice_thrown(board, square) == 2
    return (roll - roll // 2, roll // 2) if is_a_total else (roll,)


def rolls_from(board: Board, square: int) -> range:
    """The rolls that can be played from `square`."""
    added = dice_thrown(board, square) if board.rules.dice is Dice.TWO else 1
    return range(added, added * board.rules.die + 1)


def ways_to_roll(board: Board, square: int, roll: int) -> int:
    """In how many of the `die`² throws of two dice `roll` comes up, where nobody chooses."""
    rolls = rolls_from(board, square)
    if roll not in rolls:
        return 0
    return (
        board.rules.die if rolls.start == 1 else board.rules.die - abs(roll - board.rules.die - 1)
    )


def ways_to_choose(die: int) -> range:
    """In how many of the `die`² throws the best face is picked, the second best, and so on."""
    return range(2 * die - 1, 0, -2)


def best_rolls(board: Board, ranks: Ranking, square: int, dice: Sequence[int]) -> list[int]:
    """Those of `dice` that no other beats, the highest first."""
    rank_of = {roll: ranks[move(board, square, roll).target] for roll in sorted(dice, reverse=True)}
    return [roll for roll, rank in rank_of.items() if rank == min(rank_of.values())]
