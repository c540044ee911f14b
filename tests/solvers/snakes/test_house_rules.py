"""Every rule, alone and together, against the same rules written out by hand."""

import math
import random
import statistics
from functools import partial
from itertools import product

import pytest
from hypothesis import assume, given, settings

from solvers.snakes.board import (
    Board,
    Dice,
    Move,
    Overshoot,
    Rules,
    Void,
    jump_cycle,
    jumps_taken,
    move,
)
from solvers.snakes.choices import ranking
from solvers.snakes.named import DEFAULT, QUICK
from solvers.snakes.odds import odds
from solvers.snakes.race import win_chances
from solvers.snakes.reach import trap_squares
from solvers.snakes.routes import Unreachable, fewest_rolls, simulate
from solvers.snakes.turns import best_rolls
from tests.solvers.snakes import by_hand
from tests.solvers.snakes.boards import boards_with_rules

# 4 chains up twice and then down, and sixes from 0 or 1 meet no jump.
TANGLED = Board(((2, 9), (4, 10), (10, 17), (16, 3), (17, 14), (21, 8)), size=23)
RULES = [
    {"dice": dice, "die": die, "chain": chain}
    for dice, (die, chain) in product(Dice, [(6, False), (3, True), (7, True)])
] + [
    {"entry": entry, "start": 0 if entry else 1, "three_sixes": sixes, "die": die, "chain": die > 6}
    for entry, sixes, die in product([(), (6,), (1, 6)], [False, True], [6, 7])
    if entry or sixes
]
EVERY_BOARD = pytest.mark.parametrize(
    "board",
    [TANGLED.with_rules(overshoot=rule, **rules) for rules in RULES for rule in Overshoot],
    ids=lambda board: "-".join(map(str, list(vars(board.rules).values())[1:7])),
)
GAMES = 1500
ERRORS = 4
"""How many standard errors a simulation may be out."""


@settings(max_examples=300)
@given(boards_with_rules())
def test_the_fewest_rolls_are_those_of_a_brute_force(board):
    route, rolls = fewest_rolls(board), by_hand.fewest(board)
    if isinstance(route, Unreachable):
        assert rolls is None
        assert board.rules.start in trap_squares(board)
        return
    assert len(route.moves) == rolls
    assert (route.count, route.chance) == by_hand.ways_within(board, rolls)
    turn = (board.rules.start,)
    for made in route.moves:
        assert board.rules.dice is Dice.CHOOSE or made.dice in by_hand.throws(board, turn[-1])
        turn = by_hand.step(board, turn, made.roll)
        assert turn[-1] == made.target


@EVERY_BOARD
def test_the_odds_are_those_of_a_simulation(board):
    dice, figures = random.Random(1), odds(board)
    lengths = [by_hand.race(board, [board.rules.start], dice)[1] for _ in range(GAMES)]
    error = statistics.stdev(lengths) / math.sqrt(GAMES)
    assert figures.mean == pytest.approx(statistics.mean(lengths), abs=ERRORS * error)
    for rolls in figures.mode, figures.median, figures.ninety:
        chance = sum(figures.distribution[: rolls + 1])
        assert is_near(sum(length <= rolls for length in lengths), chance)


@EVERY_BOARD
def test_the_win_chances_are_those_of_a_simulation(board):
    dice, squares = random.Random(2), [board.rules.start, 7, 13]
    six_again = board.rules.dice is Dice.ONE and board.rules.die == 7
    winners = [by_hand.race(board, squares, dice, six_again)[0] for _ in range(GAMES)]
    for player, chance in enumerate(win_chances(board.with_rules(six_again=six_again), squares)):
        assert is_near(winners.count(player), chance)


def is_near(count, chance):
    return abs(count - GAMES * chance) <= ERRORS * math.sqrt(GAMES * chance * (1 - chance))


@settings(max_examples=60)
@given(boards_with_rules(max_size=20, max_die=6))
def test_the_best_choice_is_that_of_value_iteration(board):
    board = board.with_rules(dice=Dice.CHOOSE, entry=(), three_sixes=False)
    everywhere = [odds(board.with_rules(start=square)).mean for square in range(board.size)]
    assume(all(mean and mean < 50 for mean in everywhere))
    means = by_hand.rolls_to_come(board)
    assert odds(board).mean == pytest.approx(means[board.rules.start], rel=1e-8)
    for square, dice in product(range(board.size), by_hand.throws(board, 0)):
        after = {roll: means[by_hand.walk(board, square, roll)] for roll in dice}
        best = {roll for roll in dice if after[roll] < min(after.values()) + 1e-9}
        assert set(best_rolls(board, ranking(board), square, dice)) == best


def test_the_best_choice_is_not_always_the_furthest():
    board = DEFAULT.with_rules(dice=Dice.CHOOSE)
    assert best_rolls(board, ranking(board), 23, (4, 6)) == [4]  # Just short of the ladder at 28.


def test_a_chooser_keeps_out_of_a_trap():
    board = Board(((2, 50), *((head, 4) for head in range(10, 16))), rules=Rules(dice=Dice.CHOOSE))
    assert odds(board).finish_chance == pytest.approx(11 / 36)


@given(boards_with_rules())
def test_a_simulation_keeps_the_rules(board):
    turn = (board.rules.start,)
    for made in simulate(board, partial(random.Random(3).randint, 1, board.rules.die), limit=200):
        assert made.dice in by_hand.throws(board, turn[-1])
        assert made.roll in by_hand.options(board, made.dice)
        turn = by_hand.step(board, turn, made.roll)
        assert turn[-1] == made.target


def test_a_third_six_goes_back_even_if_it_would_win():
    board = Board(size=19, rules=Rules(three_sixes=True))
    assert len(fewest_rolls(board).moves) == 4
    third = simulate(board, lambda: 6, limit=3)[-1]
    assert (third, third.void) == ((13, 6, 1, 1), Void.THIRD_SIX)


def test_the_entering_roll_is_also_moved():
    board = Board(rules=Rules(start=0, entry=(1, 6)))
    assert [move(board, 0, roll).target for roll in range(1, 7)] == [1, 0, 0, 0, 0, 6]


def test_a_chain_is_told_jump_by_jump():
    board = TANGLED.with_rules(chain=True)
    assert jumps_taken(board, move(board, 1, 3)) == [(4, 10), (10, 17), (17, 14)]
    assert jumps_taken(TANGLED, move(TANGLED, 1, 3)) == [(4, 10)]
    assert jumps_taken(board, move(board, 1, 2)) == []


def test_a_cycle_of_jumps_is_found():
    assert jump_cycle(TANGLED.jumps) == ()
    assert jump_cycle([(2, 5), (5, 9), (9, 7), (7, 5)]) == (5, 9, 7)
    with pytest.raises(ValueError, match="cycle"):
        move(Board(((5, 9), (9, 5)), rules=Rules(chain=True)), 1, 1)


def test_a_move_is_still_four_numbers():
    source, roll, landing, target = move(DEFAULT, 1, 6, (2, 4))
    assert Move(source, roll, landing, target) == (1, 6, 7, 14)


def test_four_players_finish_the_quick_board_in_a_median_of_at_most_25_rolls():
    dice = random.Random(4)
    assert statistics.median(by_hand.race(QUICK, [1] * 4, dice)[1] for _ in range(GAMES)) <= 25
