"""The boards that can be asked for by name."""

from solvers.snakes.board import Board, Overshoot, Rules


def _board(ladders: dict[int, int], snakes: dict[int, int], start: int) -> Board:
    return Board(tuple(sorted((ladders | snakes).items())), rules=Rules(start=start))


DEFAULT = _board(
    ladders={2: 38, 7: 14, 8: 31, 15: 26, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 78: 98, 87: 94},
    snakes={16: 6, 46: 25, 49: 11, 62: 19, 64: 60, 74: 53, 89: 68, 92: 88, 95: 75, 99: 80},
    start=1,
)

CLASSIC = _board(
    ladders={1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100},
    snakes={16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78},
    start=0,
)
"""Milton Bradley's Chutes and Ladders."""

QUICK = Board(
    jumps=((3, 15), (6, 18), (11, 26), (17, 4), (20, 28), (24, 12), (27, 16), (29, 19)),
    size=30,
    rules=Rules(overshoot=Overshoot.WIN),
)
"""Five full rows, and no wait for an exact roll: four players finish in under 20 rolls."""
