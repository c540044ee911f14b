"""The rules written out again from the manual, sharing no code with the solvers."""

from fractions import Fraction
from functools import cache
from itertools import product

from solvers.snakes.board import Dice


def throws(board, square):
    """Every equally likely throw from `square`."""
    one_short = square + 1 == board.size and board.rules.overshoot in ("stay", "restart")
    count = 1 if board.rules.dice == "one" or (board.rules.dice == "two" and one_short) else 2
    return list(product(range(1, board.rules.die + 1), repeat=count))


def options(board, throw):
    return throw if board.rules.dice is Dice.CHOOSE else (sum(throw),)


def walk(board, square, roll):
    if board.rules.entry and not square and roll not in board.rules.entry:
        return 0
    excess = square + roll - board.size
    if excess > 0 and board.rules.overshoot in ("stay", "restart"):
        return square if board.rules.overshoot == "stay" else board.rules.start
    if excess > 0:
        square = board.size if board.rules.overshoot == "win" else max(board.size - excess, 1)
    else:
        square += roll
    jumps = dict(board.jumps)
    square = jumps.get(square, square)
    while board.rules.chain and square in jumps:
        square = jumps[square]
    return square


def step(board, turn, roll):
    """`turn` is the squares stood on in this turn so far."""
    if board.rules.three_sixes and roll == 6:
        return turn[:1] if len(turn) == 3 else (*turn, walk(board, turn[-1], roll))
    return (walk(board, turn[-1], roll),)


def fewest(board):
    """All that can be after one roll, after two and so on, until the same set comes round again."""
    turns, seen = frozenset({(board.rules.start,)}), []
    while turns not in seen:
        if any(turn[-1] == board.size for turn in turns):
            return len(seen)
        seen.append(turns)
        turns |= {
            step(board, turn, roll)
            for turn in turns
            for throw in throws(board, turn[-1])
            for roll in options(board, throw)
        }
    return None


def ways_within(board, rolls):
    """How many sequences of rolls finish in that many, and the best chance of doing so."""

    @cache
    def search(turn, left):
        if turn[-1] == board.size or not left:
            return (int(turn[-1] == board.size),) * 2
        every = [options(board, throw) for throw in throws(board, turn[-1])]
        after = {roll: search(step(board, turn, roll), left - 1) for roll in set().union(*every)}
        chance = sum(max(after[roll][1] for roll in offered) for offered in every)
        return sum(count for count, _chance in after.values()), Fraction(chance, len(every))

    return search((board.rules.start,), rolls)


@cache
def rolls_to_come(board):
    """From each square, with the best choices, by value iteration."""
    means = [0.0] * (board.size + 1)
    ends = [
        [[walk(board, square, roll) for roll in options(board, throw)] for throw in every]
        for square in range(board.size)
        for every in [throws(board, square)]
    ]
    while True:
        before = list(means)
        for square in reversed(range(board.size)):
            best = [min(means[end] for end in offered) for offered in ends[square]]
            means[square] = 1 + sum(best) / len(best)
        if max(now - then for now, then in zip(means, before, strict=True)) < 1e-11:
            return means


def race(board, squares, dice, six_again=False):
    """One game. Gives the winner's place in `squares`, and how many rolls there were."""
    every = _throws_by_square(board)
    turns, player, rolls = [(square,) for square in squares], 0, 0
    while True:
        turn = turns[player]
        roll = _roll(board, turn[-1], dice.choice(every[turn[-1]]))
        turns[player], rolls = step(board, turn, roll), rolls + 1
        if turns[player][-1] == board.size:
            return player, rolls
        if not (len(turns[player]) > 1 if board.rules.three_sixes else six_again and roll == 6):
            player = (player + 1) % len(squares)


def rolls_to_finish(board, turn, dice):
    """One game alone, from the middle of `turn`."""
    every, rolls = _throws_by_square(board), 0
    while turn[-1] != board.size:
        roll = _roll(board, turn[-1], dice.choice(every[turn[-1]]))
        turn, rolls = step(board, turn, roll), rolls + 1
    return rolls


def _roll(board, square, throw):
    roll, *other = options(board, throw)
    if not other:
        return roll
    means = rolls_to_come(board)
    return min(roll, *other, key=lambda roll: means[walk(board, square, roll)])


@cache
def _throws_by_square(board):
    return [throws(board, square) for square in range(board.size)]
