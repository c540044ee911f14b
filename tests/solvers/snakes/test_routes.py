from fractions import Fraction
from itertools import product

from hypothesis import given, settings

from solvers.snakes.board import Board, Overshoot, Rules, move
from solvers.snakes.named import CLASSIC, DEFAULT
from solvers.snakes.reach import trap_squares
from solvers.snakes.routes import (
    MAX_SIMULATED_ROLLS,
    Unreachable,
    fewest_rolls,
    simulate,
)
from tests.solvers.snakes.boards import boards

WALL = tuple((head, 2) for head in range(10, 16))


def play(board, rolls):
    square = board.rules.start
    for roll in rolls:
        square = move(board, square, roll).target
    return square


def distances_to_the_end(board):
    """Bellman and Ford's relaxation, backwards: nothing in common with the search under test."""
    distances = {board.size: 0}
    for _ in range(board.size):
        for square, roll in product(range(board.size), range(1, board.rules.die + 1)):
            onward = distances.get(move(board, square, roll).target)
            if onward is not None:
                distances[square] = min(distances.get(square, board.size), onward + 1)
    return distances


def test_the_named_boards():
    assert [step.target for step in fewest_rolls(DEFAULT).moves] == [14, 26, 84, 94, 100]
    assert len(fewest_rolls(CLASSIC).moves) == 7
    assert round(float(fewest_rolls(CLASSIC).chance), 11) == 0.00151105967


def test_a_ladder_onto_the_last_square_ends_the_game():
    assert len(fewest_rolls(Board(((2, 100),))).moves) == 1


def test_jumps_do_not_chain():
    assert len(fewest_rolls(Board(((2, 50), (50, 100)))).moves) == 9  # Not 1.


def test_a_roll_past_the_end_counts_only_if_it_wins():
    board = Board(size=10, rules=Rules(start=8))
    assert fewest_rolls(board).count == 1
    assert fewest_rolls(board.with_rules(overshoot=Overshoot.WIN)).count == 5


def test_a_wall_of_snakes_is_named():
    assert fewest_rolls(Board(WALL)) == Unreachable(9, (10, 11, 12, 13, 14, 15))


def test_a_wall_that_a_ladder_passes_traps_those_who_miss_it():
    assert trap_squares(Board(((2, 50), *((head, 4) for head in range(10, 16))))) == tuple(
        range(3, 10)
    )
    assert trap_squares(DEFAULT) == ()


@settings(max_examples=200)
@given(boards(max_size=24, max_die=7))
def test_agrees_with_relaxation_under_every_rule(board):
    answer, distances = fewest_rolls(board), distances_to_the_end(board)
    assert not set(trap_squares(board)) & set(distances)
    if isinstance(answer, Unreachable):
        assert board.rules.start not in distances
        assert board.rules.start in trap_squares(board)
        assert all(board.jump_from[square] <= answer.furthest for square in answer.blocking)
    else:
        assert len(answer.moves) == distances[board.rules.start]
        assert play(board, [step.roll for step in answer.moves]) == board.size


@given(boards(max_size=12, max_die=4))
def test_the_count_is_that_of_trying_every_sequence(board):
    route = fewest_rolls(board)
    if not isinstance(route, Unreachable):
        sequences = list(product(range(1, board.rules.die + 1), repeat=len(route.moves)))
        winners = sum(play(board, rolls) == board.size for rolls in sequences)
        assert (route.count, route.chance) == (winners, Fraction(winners, len(sequences)))


def test_a_simulation_stops_at_the_end_or_at_the_limit():
    rolls = iter([6, 1, 2, 3, 6, 6])
    assert simulate(DEFAULT, rolls.__next__) == fewest_rolls(DEFAULT).moves
    assert len(simulate(Board(WALL), lambda: 3)) == MAX_SIMULATED_ROLLS
