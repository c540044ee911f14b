from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.zip_boards import from_record, planted
from solvers.fill import (
    Answer,
    CannotJoin,
    Crossing,
    Grid,
    OutOfOrder,
    Status,
    find_second,
    order_search,
    solve_grid,
)
from solvers.fill.reasons import short_proof
from tests.shared_data import needs_shared, shared_records
from tests.solvers.fill.oracle import all_solutions, check_path, check_reason, grid, random_board


def small_boards(random, count):
    """Scattered anywhere, planted along a line, and planted but with two numbers swapped."""
    for _ in range(count):
        size = random.randint(3, 4), random.randint(4, 5)
        parts = {"holes": random.randint(0, 2), "walls": random.randint(0, 3)}
        yield random_board(random, *size, numbers=random.randint(0, 6), **parts)
        board = planted(random, *size, numbers=random.randint(4, 7), **parts)
        yield board
        numbers = list(board.numbers)
        one, other = random.sample(range(1, len(numbers) - 1), 2)
        numbers[one], numbers[other] = numbers[other], numbers[one]
        yield replace(board, numbers=numbers)


def check_against_brute_force(board):
    """Returns what kind of board it was."""
    solutions = all_solutions(board)
    answer = solve_grid(board)
    if not solutions:
        assert answer.status is Status.UNSOLVABLE, board
        check_reason(board, answer.reason)
        return type(answer.reason).__name__
    assert answer.path in solutions and short_proof(board) is None, board
    others = set(solutions) - {answer.path, answer.path[::-1]}
    second = find_second(board, answer.path)
    assert second.path in others if others else second.status is Status.UNSOLVABLE, board
    return "several" if others else "unique"


def test_small_boards_agree_with_brute_force():
    kinds = Counter(map(check_against_brute_force, small_boards(Random(0), 150)))
    wanted = "unique", "several", "CannotJoin", "OutOfOrder", "Crossing", "Exhausted"
    assert all(kinds[kind] >= 3 for kind in wanted), kinds


@pytest.mark.parametrize(("side", "numbers", "count"), [(7, 7, 60), (8, 10, 40), (12, 36, 3)])
def test_jumping_back_and_restarting_skip_no_solution(side, numbers, count):
    random = Random(side)
    for _ in range(count):
        board = planted(random, side, side, numbers, walls=random.randint(0, side))
        check_path(board, solve_grid(board).path)
        assert short_proof(board) is None


def test_a_long_search_rescales_its_activities(monkeypatch):
    monkeypatch.setattr(order_search, "ACTIVITY_GROWTH", 1e60)
    board = planted(Random(1), 9, 9, 9)
    check_path(board, solve_grid(board).path)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("13. 4.. ..2", CannotJoin(1, 2, ((0, 0), (2, 2)), blockers=((0, 1), (1, 0)))),
        ("..2. ...4 .3.. 1...", OutOfOrder(2, 4, ((0, 2), (0, 3), (1, 3)))),
        ("1...3 ..... 4...2", Crossing(1, 3, ((0, 0), (2, 4), (0, 4), (2, 0)))),
    ],
)
def test_the_numbers_at_fault_are_named(text, reason):
    assert solve_grid(grid(text)) == Answer(Status.UNSOLVABLE, reason=reason)


@pytest.mark.parametrize(
    "reason",
    [
        CannotJoin(1, 2, ((0, 0), (0, 2)), blockers=((2, 0), (2, 2))),
        OutOfOrder(1, 3, ((0, 0), (1, 0), (2, 0))),
        Crossing(1, 3, ((0, 0), (0, 2), (2, 0), (2, 2))),
    ],
)
def test_the_judge_refuses_a_false_reason(reason):
    with pytest.raises(AssertionError):
        check_reason(grid("1.2 ... 3.4"), reason)


def test_a_crossing_is_found_on_a_board_too_large_to_search():
    board = Grid(("." * 31,) * 31, ((0, 0), (30, 30), (0, 30), (30, 0)))
    assert isinstance(solve_grid(board).reason, Crossing)


def test_with_no_time_nothing_is_claimed_of_a_second_solution():
    board = grid("1.. ... ..2")
    assert find_second(board, solve_grid(board).path, seconds=0) == Answer(Status.UNDECIDED)


def test_a_second_solution_needs_a_first():
    with pytest.raises(ValueError, match="must be a solution"):
        find_second(grid("1.2"), ((0, 0), (0, 1)))


@needs_shared
def test_outside_levels():
    for level in shared_records("levels/zip.jsonl"):
        board = from_record(level)
        path = solve_grid(board).path
        check_path(board, path)
        second = find_second(board, path)
        assert second.status is (Status.SOLVED if level["solutions"] > 1 else Status.UNSOLVABLE)
        if second.path:
            check_path(board, second.path)
            assert second.path != path
