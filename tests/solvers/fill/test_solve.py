from itertools import count, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.fill_boards import MAKERS, lace, walk
from solvers.fill import Answer, Exhausted, Grid, Status, paths, search, solve, solve_grid
from tests.shared_data import needs_shared, shared_records
from tests.solvers.fill.oracle import (
    all_boards,
    check_against,
    check_every_start,
    check_path,
    check_reason,
    grid,
    line_ends,
    random_board,
)


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (".", [(0, 0)]),
        ("#S", [(0, 1)]),
        ("E #", [(0, 0)]),
        ("ES", [(0, 1), (0, 0)]),
        ("E..", [(0, 2), (0, 1), (0, 0)]),
        ("SE ..", [(0, 0), (1, 0), (1, 1), (0, 1)]),
    ],
)
def test_the_smallest_boards(text, path):
    assert solve_grid(grid(text)) == Answer(Status.SOLVED, tuple(path))


@pytest.mark.parametrize(("height", "width"), list(product(range(1, 5), repeat=2)))
def test_a_sample_of_every_size_up_to_4x4_with_every_start(height, width):
    boards = all_boards(height, width)
    for board in Random(0).sample(boards, min(len(boards), 150)):
        check_every_start(board)


def test_every_3x3_board_with_every_start_and_end():
    for board in all_boards(3, 3):
        for cell in board.open_cells:
            check_every_start(board.with_symbol(cell, "E"))


@settings(max_examples=60)
@given(st.integers(3, 5), st.integers(4, 6), st.randoms(use_true_random=True))
def test_larger_boards_agree_with_brute_force(height, width, random):
    board = Grid(("." * width,) * height)
    for cell in random.sample(board.open_cells, height * width // random.randint(5, 7)):
        board = board.with_symbol(cell, "#")
    ends = line_ends(board)
    for symbols in "", "S", "S", "S", "E", "SE", "SE", "SE":
        placed = board
        for symbol, cell in zip(symbols, random.sample(board.open_cells, 2), strict=False):
            placed = placed.with_symbol(cell, symbol)
        check_against(placed, ends)


def test_boards_with_walls_agree_with_brute_force():
    random = Random(2)
    for _ in range(150):
        size = random.randint(2, 4), random.randint(3, 5)
        holes, walls = random.randint(0, 2), random.randint(1, 4)
        check_every_start(random_board(random, *size, holes=holes, walls=walls))


@pytest.mark.parametrize("maker", [walk, lace])
@pytest.mark.parametrize(("side", "boards"), [(10, 40), (30, 5), (100, 1)])
def test_boards_drawn_from_a_line_are_solved(maker, side, boards):
    random = Random(side)
    for _ in range(boards):
        board = maker(random, side)
        check_path(board, solve_grid(board).path)


@pytest.mark.parametrize("maker", MAKERS.values())
def test_every_kind_of_board_is_decided(maker):
    random = Random(1)
    for _ in range(8):
        board = maker(random, 14)
        answer = solve_grid(board)
        if answer.status is Status.SOLVED:
            check_path(board, answer.path)
        else:
            # The judge cannot check "every possibility was tried", and none of these needs it.
            assert answer.reason != Exhausted()
            check_reason(board, answer.reason)


@pytest.mark.parametrize(
    "rows",
    [
        ("S" + "." * 99,),
        (".",) * 100,
        ("." * 100,) * 100,
        ("." * 100, "#" * 99 + ".", "." * 100, "." + "#" * 99) * 25,
    ],
    ids=["row", "column", "open", "one corridor"],
)
def test_the_longest_lines_need_no_deep_recursion(rows):
    check_path(Grid(rows), solve_grid(Grid(rows)).path)


def test_the_same_grid_gives_the_same_path():
    board = walk(Random(3), 30)
    first = solve_grid(board)
    solve_grid(walk(Random(4), 30))
    assert solve_grid(Grid(board.rows)) == first


def test_a_wrong_path_is_never_returned(monkeypatch):
    monkeypatch.setattr(paths, "loop_through", lambda *_: [3, 4, 0, 2, 1])
    with pytest.raises(AssertionError, match="wrong path"):
        solve_grid(grid("S.."))


@pytest.mark.parametrize("text", ["S..", ".S.", "S#."])
def test_with_no_time_nothing_is_claimed(text):
    assert solve_grid(grid(text), seconds=0) == Answer(Status.UNDECIDED)


def test_another_start_keeps_the_end():
    assert solve_grid(grid(".S.E")).other_start == (0, 0)
    assert solve_grid(grid(".SE.")).other_start is None


def test_a_proof_does_not_wait_long_for_another_start(monkeypatch):
    readings = count(step=solve.OTHER_START_SECONDS)
    monkeypatch.setattr(search, "thread_time", lambda: next(readings))
    answer = solve_grid(grid(".S."), seconds=1000)
    assert (answer.status, answer.other_start) == (Status.UNSOLVABLE, None)


@needs_shared
@pytest.mark.parametrize("name", ["fill-official", "fixed-end", "hard", "large"])
def test_outside_levels(name):
    for level in shared_records(f"levels/{name}.jsonl"):
        board = Grid(tuple(level["grid"]))
        answer = solve_grid(board)
        assert answer.status is (Status.SOLVED if level["solvable"] else Status.UNSOLVABLE), level
        if level["solvable"]:
            check_path(board, answer.path)
        elif board.width <= 14:
            check_reason(board, answer.reason)
