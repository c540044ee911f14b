"""Figures for a token that is already under way, against the rules written out again."""

import random
from collections import Counter
from dataclasses import replace
from statistics import fmean, stdev

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from solvers.snakes.board import Board, Dice, Overshoot, Rules
from solvers.snakes.named import CLASSIC, DEFAULT
from solvers.snakes.odds import odds, prospect
from solvers.snakes.routes import Route, fewest_rolls
from solvers.snakes.turns import Spot, rolls_from, spot_after
from solvers.snakes.worth import without_each
from tests.solvers.snakes import by_hand
from tests.solvers.snakes.boards import boards_with_rules
from tests.solvers.snakes.test_house_rules import ERRORS, EVERY_BOARD

GAMES = 800


def both_ways(board, square, rolls):
    """Where those rolls lead: as the solvers see it, and as `by_hand` does."""
    spot, turn = Spot(square), (square,)
    for roll in rolls:
        if roll in rolls_from(board, spot.square) and spot.square != board.size:
            spot, turn = spot_after(board, spot, roll), by_hand.step(board, turn, roll)
    return spot, turn


def finishing_by_roll(board, turn, rolls):
    """The chance of having finished after 0, 1, 2… rolls, where nobody chooses."""
    chances, totals = Counter({turn: 1.0}), [0.0]
    for _ in range(rolls):
        before, chances, finished = chances, Counter(), 0.0
        for turn, chance in before.items():
            throws = by_hand.throws(board, turn[-1])
            for throw in throws:
                after = by_hand.step(board, turn, sum(throw))
                if after[-1] == board.size:
                    finished += chance / len(throws)
                else:
                    chances[after] += chance / len(throws)
        totals.append(totals[-1] + finished)
    return totals


@settings(max_examples=250)
@given(
    boards_with_rules(max_size=20),
    st.integers(0, 19),
    st.lists(st.sampled_from([6, 6, 2]), max_size=3),
)
def test_the_chance_within_so_many_rolls_is_that_of_a_brute_force(board, square, rolls):
    spot, turn = both_ways(board, square % board.size, rolls)
    assume(board.rules.dice is not Dice.CHOOSE and spot.square != board.size)
    expected, figures = finishing_by_roll(board, turn, 8), odds(board, spot)
    assert [figures.within(count) for count in range(9)] == pytest.approx(expected, abs=1e-8)
    route = fewest_rolls(board, spot)
    if expected[-1]:
        assert len(route.moves) == next(count for count, total in enumerate(expected) if total)
        assert float(route.chance) == pytest.approx(expected[len(route.moves)])
    else:
        assert not isinstance(route, Route) or len(route.moves) > 8


@EVERY_BOARD
def test_from_the_middle_of_a_game_the_figures_are_those_of_a_simulation(board):
    spot, turn = both_ways(board, 5, [6])
    dice, figures = random.Random(0), odds(board, spot)
    lengths = [by_hand.rolls_to_finish(board, turn, dice) for _ in range(GAMES)]
    assert figures.mean == pytest.approx(fmean(lengths), abs=ERRORS * stdev(lengths) / GAMES**0.5)
    share = fmean(length <= figures.median for length in lengths)
    assert figures.within(figures.median) == pytest.approx(share, abs=ERRORS * 0.5 / GAMES**0.5)


@pytest.mark.parametrize("sixes", [1, 2])
def test_in_the_middle_of_a_turn_the_mean_is_that_of_the_distribution(sixes):
    board = DEFAULT.with_rules(three_sixes=True)
    figures = odds(board, both_ways(board, 70, [6] * sixes)[0])
    mean = sum(rolls * chance for rolls, chance in enumerate(figures.distribution))
    assert figures.mean == pytest.approx(mean, rel=1e-7)


def test_the_published_chances_of_the_classic_board():
    figures = odds(CLASSIC)
    assert figures.within(6) == 0
    assert figures.within(7) == pytest.approx(0.00151105967, abs=1e-11)
    for share, rolls in {0.025: 11, 0.25: 22, 0.5: 32, 0.75: 50, 0.9: 72, 0.975: 106}.items():
        assert figures.within(rolls - 1) < share <= figures.within(rolls)


def test_a_chance_is_certain_only_where_every_game_is_over():
    assert odds(Board(size=4, rules=Rules(overshoot=Overshoot.WIN))).within(3) == 1
    assert 1 - 1e-8 < odds(DEFAULT).within(10**12) < 1


def test_rolling_too_far_goes_back_to_the_start_and_not_to_the_square_asked_about():
    board = Board(size=50, rules=Rules(overshoot=Overshoot.RESTART))
    assert odds(board, Spot(49)).mean == pytest.approx(1 + 5 / 6 * odds(board).mean)


def test_each_jump_is_ranked_by_the_game_without_it():
    board = Board(((3, 11), (9, 18), (14, 4), (19, 8)), size=20)
    ranked = without_each(board, board.jumps, Spot(1))
    for jump, game in ranked:
        rest = replace(board, jumps=tuple(sorted({*board.jumps} - {jump})))
        assert game.mean == pytest.approx(by_hand.rolls_to_come(rest)[1])
    means = [game.mean for _jump, game in ranked]
    assert means == sorted(means)
    assert means[0] < prospect(board).mean < means[-1]
    assert without_each(board, board.jumps, Spot(1), seconds=0) is None
