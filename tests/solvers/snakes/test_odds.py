import math
import random
import statistics
from itertools import accumulate

import numpy as np
import pytest
from hypothesis import given, settings

from solvers.snakes import race
from solvers.snakes.board import Board, Overshoot, Rules, move
from solvers.snakes.named import CLASSIC, DEFAULT
from solvers.snakes.odds import odds
from solvers.snakes.race import win_chances
from solvers.snakes.reach import trap_squares
from solvers.snakes.routes import simulate
from tests.solvers.snakes.boards import boards, boards_with_rules

EDITION_48 = Board(
    tuple((48 if source == 47 else source, target) for source, target in CLASSIC.jumps),
    rules=Rules(start=0, overshoot=Overshoot.WIN),
)
ONE_CHANCE_IN_SIX = Board(((2, 50), *((head, 4) for head in range(10, 16))))


def gauntlet(snakes):
    """Only a run of twos finishes, and any one sends the token back to the start."""
    return Board(
        tuple((head, 1) for head in range(2, 2 * snakes + 1, 2)), 2 * snakes + 1, Rules(die=2)
    )


@pytest.mark.parametrize(
    ("board", "rule", "mean"),
    [
        (DEFAULT, "stay", "40.029799"),
        (DEFAULT, "win", "30.718559"),
        (DEFAULT, "bounce", "45.804338"),
        (DEFAULT, "restart", "92.303790"),
        (CLASSIC, "stay", "39.2251223"),
        (CLASSIC, "win", "35.834938"),
        (CLASSIC, "bounce", "43.324597"),
        (Board(rules=Rules(start=0)), "stay", "33.333333"),
    ],
)
def test_known_means_to_their_printed_digits(board, rule, mean):
    computed = odds(board.with_rules(overshoot=Overshoot(rule))).mean
    assert f"{computed:.{len(mean) - 3}f}" == mean


def test_the_published_distribution_of_the_classic_board():
    figures = odds(CLASSIC)
    assert (figures.median, figures.mode, figures.ninety) == (32, 22, 72)
    assert figures.distribution[:7] == (0,) * 7
    assert round(figures.distribution[7], 11) == 0.00151105967
    points = np.searchsorted(list(accumulate(figures.distribution)), [0.025, 0.25, 0.75, 0.975])
    assert points.tolist() == [11, 22, 50, 106]


def test_the_published_figures_for_two_players():
    assert round(win_chances(EDITION_48, [0, 0])[0], 3) == 0.509
    unfinished = 1 - np.cumsum(odds(EDITION_48).distribution)
    # The first player rolls in a round if both are still going, and the second if the first fails.
    rolls = unfinished @ unfinished + unfinished[1:] @ unfinished[:-1]
    assert round(rolls, 2) == 47.76


@pytest.mark.parametrize("rule", Overshoot)
def test_agrees_with_a_seeded_simulation(rule):
    board = Board(((3, 11), (9, 18), (14, 4), (19, 8)), size=20, rules=Rules(die=4, overshoot=rule))
    dice = random.Random(1)
    lengths = [len(simulate(board, lambda: dice.randint(1, 4), limit=9999)) for _ in range(2000)]
    error = statistics.stdev(lengths) / math.sqrt(len(lengths))
    assert odds(board).mean == pytest.approx(statistics.mean(lengths), abs=3 * error)
    assert odds(board).median == pytest.approx(statistics.median(lengths), abs=1)


@settings(max_examples=150)
@given(boards(max_size=130) | boards_with_rules(max_size=110))
def test_the_two_methods_agree(board):
    """State reduction gives the mean and the chance, and stepping gives the distribution."""
    figures = odds(board)
    assert figures.can_be_trapped == bool(trap_squares(board))
    if len(figures.distribution) < 20_000:
        assert sum(figures.distribution) == pytest.approx(figures.finish_chance, rel=1e-7)
        mean = sum(rolls * chance for rolls, chance in enumerate(figures.distribution))
        assert figures.mean == (None if figures.can_be_trapped else pytest.approx(mean, rel=1e-6))


def test_a_trap_gives_a_chance_of_finishing_and_no_mean():
    figures = odds(ONE_CHANCE_IN_SIX)
    assert figures.finish_chance == pytest.approx(1 / 6)
    assert (figures.mean, figures.median, figures.ninety) == (None, None, None)


def test_an_unreachable_end_has_no_figures():
    figures = odds(Board(tuple((head, 2) for head in range(10, 16))))
    assert (figures.finish_chance, figures.mean, figures.mode) == (0, None, None)


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(race, "WORK_BUDGET", 1_000_000)


@pytest.mark.usefixtures("small_budget")
def test_an_astronomical_mean_keeps_its_digits_and_the_rest_is_withheld():
    figures = odds(gauntlet(200))
    assert figures.mean == pytest.approx(2.0**201 - 2, rel=1e-12)
    assert (figures.median, figures.ninety) == (None, None)
    assert win_chances(gauntlet(200), [1, 1]) is None


@pytest.mark.usefixtures("small_budget")
def test_a_mean_beyond_floating_point_is_withheld():
    figures = odds(gauntlet(1100))
    assert (figures.finish_chance, figures.mean, figures.can_be_trapped) == (1, None, False)


def first_player_wins(board, six_again):
    """The two-player game solved as one chain over both squares, with the mover's first."""
    size = board.size
    system, wins = np.eye(size * size), np.zeros(size * size)
    for state in range(size * size):
        mover, other = divmod(state, size)
        for roll in range(1, board.rules.die + 1):
            target = move(board, mover, roll).target
            if target == size:
                wins[state] += 1 / board.rules.die
            elif six_again and roll == 6:
                system[state, target * size + other] -= 1 / board.rules.die
            else:
                wins[state] += 1 / board.rules.die
                system[state, other * size + target] += 1 / board.rules.die
    return np.linalg.solve(system, wins).reshape(size, size)


@pytest.mark.parametrize("six_again", [False, True])
@pytest.mark.parametrize("die", [4, 6, 8])
@pytest.mark.parametrize("rule", Overshoot)
def test_win_chances_agree_with_the_joint_chain(rule, die, six_again):
    board = Board(((1, 5), (4, 10), (9, 3), (12, 6)), 14, Rules(start=0, die=die, overshoot=rule))
    for (mover, other), expected in np.ndenumerate(first_player_wins(board, six_again)):
        chances = win_chances(board.with_rules(six_again=six_again), [mover, other])
        assert chances == pytest.approx((expected, 1 - expected), abs=1e-6)


def test_among_equals_each_earlier_seat_is_better_off():
    chances = win_chances(DEFAULT, [1] * 8)
    assert sum(chances) == pytest.approx(1)
    assert list(chances) == sorted(set(chances), reverse=True)


def test_win_chances_at_the_extremes():
    assert win_chances(DEFAULT, [5, 100, 7]) == (0, 1, 0)
    assert win_chances(DEFAULT, [5]) == pytest.approx((1,))
    assert win_chances(ONE_CHANCE_IN_SIX, [5, 1]) == pytest.approx((0, 1 / 6), abs=1e-6)


def test_the_cache_of_tables_is_bounded():
    for size in range(4, race.MAX_CACHED_BOARDS + 20):
        win_chances(Board(((2, size),), size, Rules(die=20)), [1, 1])
    assert 0 < len(race._survival.cache) <= race.MAX_CACHED_BOARDS
