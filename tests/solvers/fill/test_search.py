"""Boards that take many guesses, found by hill-climbing. Smaller ones hardly reach the search."""

from itertools import count
from random import Random
from unittest import mock

import pytest

from benchmarks.fill_boards import buried, drawn, pillars, square
from benchmarks.fill_hard_boards import search_steps
from solvers.fill import Bottleneck, Exhausted, Grid, Status, search, solve_grid
from tests.solvers.fill.oracle import check_path, check_reason, grid

# Blaming too few decisions, in any of several ways, makes one of these come out unsolvable.
SOLVABLE = [
    "##....S. ........ ..##..## ..##.... ..#..... ......#. ...#.#.. ..##...#",
    "..##..... .....#... ......... .#......# ...#..#.. ##...S... ......... ......### .....####",
    "#..###### ......#.. ....#.#.. #........ ##...#.#. #........ #...#..#S ......... ......#..",
    "##....... .....##.. ....##S.. #........ ..#...... .......## .#.###..# .#....... .........",
    """..#...##.. ....#....# #..#....## #......#.. ..#.......
       ..#.....#. #..#..#... .....##..# .#.......# ...##....#""",
    """#...#.....# ..#.#.....# ....#.....# ....#...... ...#....... .#.........
       .#...#.#... .#..S#..... ......#.... ###.......# ###.......#""",
    """........#..# ...........# #..........# ....#...##.. ..#####..#.. #######.....
       ....###..... ....##..##.. ............ ##.#.......# ##...#..#### ##..########""",
]
# CP-SAT agrees that these have no solution.
UNSOLVABLE = [
    "...#.... ...#.... .......# .#...### ...#..## ...#..## .##..... ....#...",
    "###...... ##....... #......## ..#..#### .....#... ####...#. #..#.#... #.......# #...#...#",
    """#.....#### .......#.. .#.....#.. .....###.. ..........
       #.S....... ..##..#### ..##...... .......... ....####..""",
]


def turned_and_mirrored(board):
    """The same puzzle eight ways, each of which sends the search down other paths."""
    rows = board.rows
    for _ in range(4):
        rows = tuple(map("".join, zip(*reversed(rows), strict=True)))
        yield Grid(rows)
        yield Grid(rows[::-1])


@pytest.mark.parametrize("text", SOLVABLE)
def test_jumping_back_skips_no_solution(text):
    for board in turned_and_mirrored(grid(text)):
        path = solve_grid(board).path
        check_path(board, path)
        with_end = board.with_symbol(path[-1], "E")
        for easier in with_end, with_end.with_symbol(path[0], "."), board.with_symbol(path[0], "."):
            check_path(easier, solve_grid(easier).path)


@pytest.mark.parametrize("text", UNSOLVABLE)
def test_every_possibility_is_tried(text):
    for board in turned_and_mirrored(grid(text)):
        assert solve_grid(board).reason == Exhausted()
    check_reason(board, Exhausted())


@pytest.mark.parametrize(
    ("text", "truth"), [(SOLVABLE[5], Status.SOLVED), (UNSOLVABLE[0], Status.UNSOLVABLE)]
)
def test_a_deadline_at_any_point_of_the_search_leaves_it_undecided(monkeypatch, text, truth):
    def status_after(steps):
        readings = count()
        monkeypatch.setattr(search, "thread_time", lambda: next(readings))
        # The clock is read twice before the first step.
        return solve_grid(grid(text), seconds=steps + 2).status

    needed = search_steps(grid(text))
    assert needed > 10
    assert {status_after(steps) for steps in range(needed)} == {Status.UNDECIDED}
    assert status_after(needed) is truth


@pytest.mark.parametrize("side", [20, 60])
def test_open_ground_does_not_lengthen_the_proof_about_its_corners(side):
    corner = grid("....### ....#.. ...#... ....... ..#.... #....#. #......")
    board = buried(Random(1), side, [corner, corner])
    assert solve_grid(board).reason == Exhausted()
    assert search_steps(board) < 200


def test_a_hard_search_gives_way_to_a_short_proof():
    cells = set(pillars(Random(2), 40).open_cells)
    for left in 2, 14, 26:
        cells |= square(4, top=40, left=left)
    with mock.patch.object(search, "check_time") as step:
        assert isinstance(solve_grid(drawn(44, cells, start=None)).reason, Bottleneck)
    assert step.call_count < 3 * search.CONFLICTS_BEFORE_PROOFS
