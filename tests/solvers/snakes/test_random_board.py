from itertools import combinations

import pytest

from solvers.snakes.board import Overshoot
from solvers.snakes.odds import odds
from solvers.snakes.random_board import random_board
from solvers.snakes.reach import trap_squares
from solvers.snakes.winding import Winding, winding_of


def test_a_seed_keeps_its_board():
    """People share seeds, so a change here changes boards that they have saved."""
    assert random_board(1, 30).jumps == ((5, 28), (15, 27), (19, 6), (24, 3))
    assert random_board(2, 30).jumps != random_board(1, 30).jumps
    assert random_board(1, 30).with_rules(die=3, start=0).jumps == random_board(1, 30).jumps


@pytest.mark.parametrize("size", [4, 5, 7, 12, 30, 61, 100, 900])
def test_nobody_is_trapped_under_any_rule(size):
    for seed in range(3):
        for rule in Overshoot:
            assert trap_squares(random_board(seed, size).with_rules(die=2, overshoot=rule)) == ()


@pytest.mark.parametrize("seed", range(15))
def test_the_usual_size_is_a_sensible_game_with_no_crossings(seed):
    board = random_board(seed)
    assert 22 < odds(board).mean < 55
    assert sum(target > source for source, target in board.jumps) >= 3
    assert sum(target < source for source, target in board.jumps) >= 3

    def side(a, b, point):
        return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

    segments = [tuple(map(winding_of(100).place, jump)) for jump in board.jumps]
    for (a, b), (c, d) in combinations(segments, 2):
        assert len({a, b, c, d}) == 4
        assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0


def test_windings_prefer_full_rows():
    assert [winding_of(size) for size in (4, 23, 30, 80, 2500)] == [
        Winding(2, 2),
        Winding(5, 5),
        Winding(6, 5),
        Winding(10, 8),
        Winding(50, 50),
    ]
    assert [winding_of(100).place(square) for square in (1, 10, 11, 100)] == [
        (0, 0),
        (9, 0),
        (9, 1),
        (0, 9),
    ]
