from collections import Counter
from itertools import accumulate
from random import Random

import pytest

from benchmarks.advice import strayed
from benchmarks.zip_boards import planted
from solvers.fill import (
    Advice,
    Answer,
    CannotJoin,
    CutOff,
    DeadEnds,
    EndedEarly,
    Grid,
    OutOfOrder,
    Status,
    advise,
    advise_unordered,
    solve_grid,
)
from tests.solvers.fill.oracle import all_solutions, grid, walks

STEPS = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}


def line(moves, start=(0, 0)):
    steps = (STEPS[move] for move in moves)
    return tuple(accumulate(steps, lambda a, b: (a[0] + b[0], a[1] + b[1]), initial=start))


def played_boards(random, count):
    """Zip, and Fill with both ends, a start or neither: each with its solutions and a line."""
    for _ in range(count):
        parts = {"holes": random.randint(0, 3), "walls": random.randint(0, 2)}
        zipped = planted(random, 4, random.randint(3, 4), random.randint(2, 5), **parts)
        bare = Grid(zipped.rows, walls=zipped.walls)
        started = bare.with_symbol(zipped.start, "S")
        for board in zipped, started.with_symbol(zipped.end, "E"), started, bare:
            solutions = all_solutions(board)
            for _ in range(3):
                yield board, solutions, strayed(random, board, random.choice(solutions))


def most_to_keep(solutions, played):
    return max(n for n in range(len(played) + 1) if any(s[:n] == played[:n] for s in solutions))


def test_as_much_is_kept_as_brute_force_can_keep():
    undone = Counter()
    for board, solutions, played in played_boards(Random(0), 80):
        advice = advise(board, played)
        assert advice.keep == most_to_keep(solutions, played), (board, played)
        assert advice.answer.path in solutions
        assert advice.answer.path[: advice.keep] == played[: advice.keep]
        assert advice.finished == (played in solutions)
        assert advice.undo or advice.mistake is None
        if isinstance(mistake := advice.mistake, CannotJoin | OutOfOrder):
            assert board.numbers[mistake.second - 1] == mistake.cells[-1]
        undone[min(advice.undo, 5)] += 1
    assert all(undone[moves] > 10 for moves in range(6)), undone


def test_played_cells_in_no_known_order_agree_with_brute_force():
    outcomes = Counter()
    for board, solutions, played in played_boards(Random(1), 40):
        passed = tuple(cell for cell in played if cell in board.numbers)
        if passed != board.numbers[: len(passed)] or board.end in played[:-1]:
            continue
        cells, head = set(played), played[-1]
        rows = ("".join("#."[(r, c) in cells] for c in range(board.width)) for r in range(4))
        orders = [
            walk[::-1]
            for walk in walks(Grid(tuple(rows), walls=board.walls), (head,))
            if len(walk) == len(cells)
            and board.start in (None, walk[-1])
            and tuple(cell for cell in walk[::-1] if cell in passed) == passed
        ]
        advice = advise_unordered(board, cells, head)
        assert advice.answer.path in solutions
        assert advice.order_known == (len(orders) == 1)
        keep = most_to_keep(solutions, played)
        if len(orders) == 1 or keep == len(played):
            assert advice.line in orders and advice.keep == keep
            assert advice.answer.path[:keep] == advice.line[:keep]
        else:
            assert (advice.line, advice.keep) == ((), 0)
        outcomes[advice.order_known, keep == len(played)] += 1
    assert len(outcomes) == 4, outcomes


@pytest.mark.parametrize(
    ("text", "moves", "undo", "mistake"),
    [
        ("S.. ... ...", "RR", 0, None),
        ("S... .... ....", "RDRRDL", 3, CutOff(((0, 2), (0, 3)))),
        ("S.. ... ..E", "RRDD", 1, EndedEarly((2, 2))),
        ("1.3 2.. ..4", "RR", 2, OutOfOrder(1, 3, ((0, 0), (0, 1), (0, 2)))),
        ("S.. ... ..E", "RDR", 2, DeadEnds(((0, 2), (1, 0)), free_ends=0)),
    ],
)
def test_the_mistake_is_named(text, moves, undo, mistake):
    advice = advise(grid(text), line(moves))
    assert (advice.undo, advice.mistake) == (undo, mistake)


@pytest.mark.parametrize(
    ("played", "keep"),
    [(line("DR"), 1), (line("RL"), 2), (line("RU"), 2), (line("R", start=(1, 1)), 0), ((), 0)],
    ids=["through a wall", "back on itself", "off the grid", "from elsewhere", "not begun"],
)
def test_only_the_part_of_a_line_that_could_be_drawn_is_kept(played, keep):
    advice = advise(grid("S.. ...", walls="00-10"), played)
    assert (advice.keep, advice.answer.path) == (keep, line("RRDLL"))


def test_a_board_covered_in_an_unknown_order_is_finished():
    board = grid("S.. ... ...")
    advice = advise_unordered(board, board.open_cells, head=None)
    assert advice.finished and not advice.order_known


def test_a_head_is_not_guessed():
    advice = advise_unordered(grid("S... .... ...."), line("RDL"), head=None)
    assert (advice.line, advice.order_known) == ((), False)


def test_an_unsolvable_grid_is_not_blamed_on_the_player():
    board, played = grid(".S."), line("R", start=(0, 1))
    assert advise(board, played) == Advice(solve_grid(board), played)


def test_with_no_time_nothing_is_claimed():
    board, played = grid("S.. ..."), line("R")
    assert advise(board, played, seconds=0) == Advice(Answer(Status.UNDECIDED), played)
    assert advise_unordered(board, played, (0, 1), seconds=0).answer == Answer(Status.UNDECIDED)
