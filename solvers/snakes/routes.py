"""Ways across a board: the shortest, a random one, and the squares from which there is none."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from solvers.snakes.board import Board, Move, move

MAX_SIMULATED_ROLLS = 500


@dataclass(frozen=True)
class Route:
    """One of the shortest ways to the last square."""

    moves: tuple[Move, ...]
    count: int
    """How many sequences of rolls are this short."""
    chance: Fraction
    """The chance of rolling one of them."""


@dataclass(frozen=True)
class Unreachable:
    """Why no rolls lead to the last square."""

    furthest: int
    """The highest square on which a token can come to rest."""
    blocking: tuple[int, ...]
    """The squares within a roll of it, each the head of a snake."""


def moves_from(board: Board, square: int) -> list[Move]:
    return [move(board, square, roll) for roll in range(1, board.die + 1)]


def fewest_rolls(board: Board) -> Route | Unreachable:
    """Search breadth first, a roll at a time, counting the sequences that reach each square.

    A shortest sequence reaches every square on its way as early as possible, so only the
    sequences that arrive in the round in which a square is first seen need counting.
    """
    arrival: dict[int, Move | None] = {board.start: None}
    sequences = {board.start: 1}
    while sequences and board.size not in sequences:
        following: dict[int, int] = {}
        for square, count in sequences.items():
            for step in moves_from(board, square):
                if step.target not in arrival:
                    arrival[step.target] = step
                    following[step.target] = count
                elif step.target in following:
                    following[step.target] += count
        sequences = following
    if not sequences:
        furthest = max(arrival)
        within_reach = range(furthest + 1, min(furthest + board.die, board.size) + 1)
        return Unreachable(furthest, tuple(within_reach))
    moves = _trace_back(arrival, board.size)
    count = sequences[board.size]
    return Route(moves, count, Fraction(count, board.die ** len(moves)))


def _trace_back(arrival: Mapping[int, Move | None], square: int) -> tuple[Move, ...]:
    moves = []
    while (step := arrival[square]) is not None:
        moves.append(step)
        square = step.source
    return tuple(reversed(moves))


def target_table(board: Board) -> list[list[int]]:
    """For each square from 0, where each roll ends. A token on the last square stays there."""
    table = [[step.target for step in moves_from(board, square)] for square in range(board.size)]
    return [*table, [board.size] * board.die]


def reachable_squares(table: list[list[int]], start: int) -> set[int]:
    """The squares on which a token from `start` can come to rest."""
    return _spread(start, table.__getitem__)


def hopeful_squares(table: list[list[int]]) -> set[int]:
    """The squares from which the last can be reached."""
    sources = defaultdict(list)
    for square, targets in enumerate(table):
        for target in targets:
            sources[target].append(square)
    return _spread(len(table) - 1, sources.__getitem__)


def trap_squares(board: Board) -> tuple[int, ...]:
    """The squares that a token can reach, and from which it can never finish."""
    table = target_table(board)
    return tuple(sorted(reachable_squares(table, board.start) - hopeful_squares(table)))


def _spread(origin: int, neighbours: Callable[[int], Iterable[int]]) -> set[int]:
    seen, pending = {origin}, [origin]
    while pending:
        fresh = set(neighbours(pending.pop())) - seen
        seen |= fresh
        pending += fresh
    return seen


def simulate(
    board: Board, roll: Callable[[], int], *, limit: int = MAX_SIMULATED_ROLLS
) -> tuple[Move, ...]:
    """Play one game alone. If it was stopped at `limit` rolls, it ends short of the last square."""
    moves: list[Move] = []
    square = board.start
    while square != board.size and len(moves) < limit:
        moves.append(move(board, square, roll()))
        square = moves[-1].target
    return tuple(moves)
