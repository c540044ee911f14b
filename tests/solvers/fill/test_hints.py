import random
from collections import Counter
from itertools import product

import pytest

from solvers.fill import Grade, LevelKind, make_level, solve_grid
from solvers.fill.levels.hints import Fault, hint_for
from solvers.fill.playing import Line
from tests.solvers.fill.oracle import all_solutions, beside, grid, random_board, walks


def hints_along(board, solution):
    line = Line(board, solution[:1])
    while not line.is_finished:
        hint = hint_for(line, solution)
        assert len(hint.line) > len(line.cells) and hint.line == solution[: len(hint.line)]
        yield hint
        line = Line(board, hint.line)


def check_claim(board, before, wrong):
    """What a reason says is so, as far as can be seen without the grader's rules."""
    strayed = (*before, wrong.to)
    assert wrong.to in beside(board, before[-1])
    assert not set(before) & {*wrong.cells, *wrong.forced}
    if wrong.fault is Fault.CUTS_OFF:
        near = {other for cell in wrong.cells for other in beside(board, cell)}
        assert near <= {*wrong.cells, *strayed}
        assert len(wrong.cells) + len(strayed) < len(board.open_cells)
    if wrong.fault is Fault.RUNS_INTO_DEAD_END:
        assert any(walk[-1] == wrong.cells[0] for walk in walks(board, strayed))


def test_a_move_that_is_called_wrong_is_in_no_solution():
    seeded, faults = random.Random(1), Counter()
    for _board in range(3000):
        holes, walls, numbers = seeded.randrange(3), seeded.randrange(4), seeded.randrange(7)
        board = random_board(seeded, 4, 4, holes=holes, walls=walls, numbers=numbers)
        if not board.start:
            board = board.with_symbol(seeded.choice(board.open_cells), "S")
        solutions = [tuple(path) for path in all_solutions(board)]
        for hint in hints_along(board, solutions[0]) if solutions else ():
            for wrong in hint.wrong_moves:
                strayed = (*hint.line[:-1], wrong.to)
                assert all(path[: len(strayed)] != strayed for path in solutions), board
                check_claim(board, hint.line[:-1], wrong)
                faults[wrong.fault] += 1
    assert set(faults) == set(Fault)


@pytest.mark.parametrize("kind", LevelKind)
def test_nearly_every_choice_in_our_levels_has_a_reason(kind):
    has_reason = []
    for grade, seed in product(Grade, range(3)):
        level = make_level(kind, grade, seed)
        *choices, _last = hints_along(level, solve_grid(level).path)
        has_reason += [bool(hint.wrong_moves) for hint in choices]
    assert sum(has_reason) > 0.85 * len(has_reason)


def test_a_corner_beside_the_head_is_named():
    board = grid("S.. ... ..E")
    solution = (0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (2, 0), (2, 1), (2, 2)
    ahead = hint_for(Line(board, solution[:2]), solution)
    back = hint_for(Line(board, (*solution[:2], (1, 1), (2, 1))), solution)
    assert (ahead.line, back.line) == (solution[:3], solution[:2])
    assert ahead.wrong_moves == back.wrong_moves == (((1, 1), Fault.SKIPS_CORNER, ((0, 2),), ()),)
