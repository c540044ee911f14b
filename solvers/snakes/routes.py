"""Ways across a board: the shortest, or why there is none, and a random one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from operator import mul

from solvers.snakes.board import Board, Dice, Move, move
from solvers.snakes.turns import (
    Spot,
    best_rolls,
    dice_thrown,
    faces_of,
    play,
    rolls_from,
    spot_after,
    ways_to_choose,
    ways_to_roll,
)

MAX_SIMULATED_ROLLS = 500


@dataclass(frozen=True)
class Route:
    """One of the shortest ways to the last square."""

    moves: tuple[Move, ...]
    count: int
    """How many sequences of rolls are this short. Two dice count by their total."""
    chance: Fraction
    """The chance of rolling one of them, for a player who makes any choice to that end."""


@dataclass(frozen=True)
class Unreachable:
    """Why no rolls lead to the last square."""

    furthest: int
    """The highest square on which a token can come to rest."""
    blocking: tuple[int, ...]
    """The heads of the snakes within a roll of it."""


_Onward = dict[Spot, dict[int, Spot]]
"""For each spot, in the order found, where those rolls lead that waste no time."""


def fewest_rolls(board: Board, origin: Spot | None = None) -> Route | Unreachable:
    """Search breadth first, a roll at a time, from `origin` or else the start.

    A shortest sequence reaches every spot on its way as early as possible, so only the rolls that
    arrive in the round in which a spot is first seen need counting.
    """
    start, end = origin or Spot(board.rules.start), Spot(board.size)
    arrival: dict[Spot, tuple[Spot, int] | None] = {start: None}
    onward: _Onward = {}
    steps_from = _stepper(board)
    frontier = {start: None}  # A set that keeps its order.
    while frontier and end not in frontier:
        earlier, frontier = frontier, {}
        for spot in earlier:
            steps = onward[spot] = {}
            for roll, after in steps_from(spot):
                if after not in arrival:
                    arrival[after], frontier[after] = (spot, roll), None
                    steps[roll] = after
                elif after in frontier:
                    steps[roll] = after
    if not frontier:
        return _unreachable(board, max(arrival).square)
    moves = _trace_back(board, arrival)
    count = _sequences(board, onward, start)
    if board.rules.dice is Dice.ONE:
        return Route(moves, count, Fraction(count, board.rules.die ** len(moves)))
    return Route(
        moves, count, Fraction(_throws(board, onward, start), board.rules.die ** (2 * len(moves)))
    )


def _stepper(board: Board) -> Callable[[Spot], Iterable[tuple[int, Spot]]]:
    """What gives each roll from a spot, and the spot after it."""
    after_landing = [Spot(board.jump_end.get(square, square)) for square in range(board.size + 1)]
    usual = rolls_from(board, 0)

    def steps_from(spot: Spot) -> Iterable[tuple[int, Spot]]:
        square = spot.square
        # Away from both ends of the board, a roll only counts squares.
        if 0 < square <= board.size - usual.stop and not board.rules.three_sixes:
            return enumerate(after_landing[square + usual.start : square + usual.stop], usual.start)
        return [(roll, spot_after(board, spot, roll)) for roll in rolls_from(board, square)]

    return steps_from


def _unreachable(board: Board, furthest: int) -> Unreachable:
    landings = {move(board, furthest, roll).landing for roll in rolls_from(board, furthest)}
    heads = (square for square in landings if square > furthest and square in board.jump_from)
    return Unreachable(furthest, tuple(sorted(heads)))


def _trace_back(board: Board, arrival: Mapping[Spot, tuple[Spot, int] | None]) -> tuple[Move, ...]:
    moves, spot = [], Spot(board.size)
    while (step := arrival[spot]) is not None:
        spot, roll = step
        moves.append(play(board, spot, roll, faces_of(board, spot.square, roll))[0])
    return tuple(reversed(moves))


def _sequences(board: Board, onward: _Onward, start: Spot) -> int:
    """How many sequences of rolls are shortest."""
    counts = defaultdict(int, {start: 1})
    for spot, steps in onward.items():
        count = counts[spot]
        for after in steps.values():
            counts[after] += count
    return counts[Spot(board.size)]


def _throws(board: Board, onward: _Onward, start: Spot) -> int:
    """How many sequences of throws of two dice give one of those."""
    throws = {Spot(board.size): 1}
    for spot, steps in reversed(onward.items()):
        later = [throws.get(after, 0) for after in steps.values()]
        ways: Iterable[int] = (ways_to_roll(board, spot.square, roll) for roll in steps)
        if board.rules.dice is Dice.CHOOSE:
            ways, later = ways_to_choose(board.rules.die), sorted(later, reverse=True)
        throws[spot] = sum(map(mul, ways, later))
    return throws[start]


def simulate(
    board: Board,
    roll: Callable[[], int],
    origin: Spot | None = None,
    *,
    limit: int = MAX_SIMULATED_ROLLS,
) -> tuple[Move, ...]:
    """Play one game alone. If it was stopped at `limit` rolls, it ends short of the last square.

    `roll` throws one die. Where there is a choice, the best is made.
    """
    moves: list[Move] = []
    spot = origin or Spot(board.rules.start)
    while spot.square != board.size and len(moves) < limit:
        dice = (roll(),) if dice_thrown(board, spot.square) == 1 else (roll(), roll())
        played = sum(dice)
        if board.rules.dice is Dice.CHOOSE:
            from solvers.snakes.choices import ranking  # Only this needs NumPy.

            played = best_rolls(board, ranking(board), spot.square, dice)[0]
        made, spot = play(board, spot, played, dice)
        moves.append(made)
    return tuple(moves)
