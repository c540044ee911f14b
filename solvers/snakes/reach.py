"""Where each roll leads from each square, and which squares lead to the last."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from solvers.snakes.board import SIX, Board, Dice, landing_and_target
from solvers.snakes.turns import rolls_from


def target_table(board: Board) -> list[list[int]]:
    """For each square from 0, where each roll from 1 ends, unless it is a third six.

    A token on the last square stays there, and so does one whose dice cannot give that roll.
    """
    highest = board.rules.die * (2 if board.rules.dice is Dice.TWO else 1)
    table = []
    for square in range(board.size):
        rolls = rolls_from(board, square)
        row = [landing_and_target(board, square, roll)[1] for roll in rolls]
        table.append([square] * (rolls.start - 1) + row + [square] * (highest - rolls[-1]))
    return [*table, [board.size] * highest]


def turn_table(board: Board) -> list[list[int]]:
    """Where a token can be when it next has no sixes against it: usually, after one roll.

    With `three_sixes`, a row has the other rolls after no six, one and two, and then the third six.
    """
    table = target_table(board)
    if not board.rules.three_sixes:
        return table
    others = [row[: SIX - 1] + row[SIX:] for row in table]
    turns = []
    for square, row in enumerate(table):
        once = row[SIX - 1]
        twice = table[once][SIX - 1]
        thrice = twice if twice == board.size else square
        turns.append([*others[square], *others[once], *others[twice], thrice])
    return turns


def reachable_squares(table: list[list[int]], *starts: int) -> set[int]:
    """The squares on which a token from any of `starts` can come to rest."""
    return _spread(starts, table.__getitem__)


def hopeful_squares(table: list[list[int]]) -> set[int]:
    """The squares from which the last can be reached."""
    sources = defaultdict(list)
    for square, targets in enumerate(table):
        for target in targets:
            sources[target].append(square)
    return _spread([len(table) - 1], sources.__getitem__)


def trap_squares(board: Board) -> tuple[int, ...]:
    """The squares that a token can reach, and from which it can never finish."""
    table = turn_table(board)
    return tuple(sorted(reachable_squares(table, board.rules.start) - hopeful_squares(table)))


def _spread(origins: Collection[int], neighbours: Callable[[int], Iterable[int]]) -> set[int]:
    seen, pending = set(origins), list(origins)
    while pending:
        fresh = set(neighbours(pending.pop())) - seen
        seen |= fresh
        pending += fresh
    return seen
