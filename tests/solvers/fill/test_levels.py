import hashlib
import os
import random
import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import islice, product
from pathlib import Path

import pytest

from solvers.fill import Grade, Grid, LevelKind, dump_grid, grade_of, make_level
from solvers.fill.levels.grading import by_step
from solvers.fill.levels.random_paths import random_paths
from solvers.fill.levels.rivals import Rivals, rival_cuts
from solvers.fill.levels.seeds import Chance
from tests.solvers.fill.oracle import all_solutions, beside, check_path, grid, random_board

SORTS = list(product(LevelKind, Grade))
SEEDS = range(5)
FINGERPRINT = "7d2e25019e2bf0c7"
"""Seeds are shared and written down, so this must never change."""


@cache
def levels(kind, grade):
    return [make_level(kind, grade, seed) for seed in SEEDS]


def count_to_two(level):
    """Brute force that turns back at a wrong number, or once the rest is in two parts or has more
    dead ends than the line has ends."""
    near = {cell: set(beside(level, cell)) for cell in level.open_cells}

    def is_hopeless(head, left):
        reached = [head]
        for cell in reached:
            reached += (near[cell] & left).difference(reached)
        dead_ends = {cell for cell in left if len(near[cell] & (left | {head})) < 2}
        return len(reached) <= len(left) or len(dead_ends | ({level.end} & left)) > 1

    @cache
    def count(head, left):
        if not left:
            return level.end in (None, head)
        if head == level.end or is_hopeless(head, left):
            return 0
        too_soon = [cell for cell in level.numbers if cell in left][1:]
        found = 0
        for step in sorted(near[head] & left):
            if found < 2 and step not in too_soon:
                found += count(step, left - {step})
        return min(found, 2)

    return count(level.start, frozenset(near) - {level.start})


def moved(level, move):
    """`level` with every cell where `move` puts it."""
    symbols = {move(r, c): it for r, row in enumerate(level.rows) for c, it in enumerate(row)}
    height, width = (side + 1 for side in max(symbols))
    return Grid(
        tuple("".join(symbols[r, c] for c in range(width)) for r in range(height)),
        tuple(move(*cell) for cell in level.numbers),
        frozenset((move(*a), move(*b)) for a, b in level.walls),
    )


def mirrors_and_half_turn(height, width):
    return (
        lambda r, c: (r, width - 1 - c),
        lambda r, c: (height - 1 - r, c),
        lambda r, c: (height - 1 - r, width - 1 - c),
    )


def stretches_of_wall(level):
    """The walls, in groups that touch."""
    stretches = []
    for wall in level.walls:
        (r1, c1), (r2, c2) = wall
        corners = {(r2, c2), (r1 + 1, c1 + 1)}
        touching = [one for one in stretches if one[0] & corners]
        stretches = [one for one in stretches if one not in touching]
        walls = {wall}.union(*(one[1] for one in touching))
        stretches.append((corners.union(*(one[0] for one in touching)), walls))
    return [walls for _, walls in stretches]


@pytest.mark.parametrize(("kind", "grade"), SORTS)
def test_a_level_has_a_start_one_solution_and_its_grade(kind, grade):
    for level in levels(kind, grade):
        assert level.start and count_to_two(level) == 1, level
        assert grade_of(level) is grade
        assert bool(level.numbers) == (kind is LevelKind.ZIP)
        assert level.height <= 9 and level.width <= 9
    assert len(set(levels(kind, grade))) == len(SEEDS)


@pytest.mark.parametrize("grade", Grade)
def test_without_any_one_number_there_is_a_second_solution(grade):
    for level in levels(LevelKind.ZIP, grade)[:3]:
        for spare in level.numbers[1:-1]:
            fewer = replace(level, numbers=tuple(cell for cell in level.numbers if cell != spare))
            assert count_to_two(fewer) == 2


@pytest.mark.parametrize("grade", Grade)
def test_walls_come_in_stretches_that_the_grade_needs(grade):
    walled = [level for level in levels(LevelKind.ZIP, grade) if level.walls]
    assert walled
    too_hard = [*Grade, None][list(Grade).index(grade) + 1 :]
    for level in walled:
        for stretch in stretches_of_wall(level):
            assert len(stretch) > 1
            assert grade_of(replace(level, walls=level.walls - stretch)) in too_hard


@pytest.mark.parametrize("grade", Grade)
def test_opening_a_hole_spoils_the_level_or_only_lengthens_its_tail(grade):
    for level in levels(LevelKind.FILL, grade):
        tail = [cell for cell in level.open_cells if len(beside(level, cell)) == 1]
        for cell in product(range(level.height), range(level.width)):
            if not level.is_open(cell) and beside(level, cell) != tail:
                assert grade_of(level.with_symbol(cell, ".")) is None, (level, cell)


@pytest.mark.parametrize("grade", Grade)
def test_zip_is_symmetric(grade):
    for level in levels(LevelKind.ZIP, grade):
        images = (moved(level, move) for move in mirrors_and_half_turn(level.height, level.width))
        assert (set(level.numbers), level.walls) in [(set(i.numbers), i.walls) for i in images]


@pytest.mark.parametrize("grade", Grade)
def test_fill_is_symmetric_but_for_its_tail(grade):
    for level in levels(LevelKind.FILL, grade):
        figure = {cell for cell in level.open_cells if len(beside(level, cell)) > 1}
        assert len(figure) == len(level.open_cells) - 1
        height, width = (min(axis) + max(axis) + 1 for axis in zip(*figure, strict=True))
        moves = mirrors_and_half_turn(height, width)
        assert figure in [{move(*cell) for cell in figure} for move in moves]


@pytest.mark.parametrize(("kind", "grade"), SORTS)
def test_the_grade_is_the_same_whichever_way_up(kind, grade):
    for level in levels(kind, grade):
        for move in *mirrors_and_half_turn(level.height, level.width), lambda r, c: (c, r):
            assert grade_of(moved(level, move)) is grade


def test_only_a_level_with_one_solution_gets_a_grade():
    source, seen = random.Random(1), set()
    for _ in range(2500):
        level = random_board(
            source,
            source.randint(1, 4),
            source.randint(1, 5),
            holes=source.randint(0, 2),
            walls=source.randint(0, 2),
            numbers=source.randint(1, 5),
        )
        count = min(len(all_solutions(level)), 2)
        assert count_to_two(level) == count
        assert (grade_of(level) is not None) == (count == 1), level
        seen.add(count)
    assert seen == {0, 1, 2}


def test_a_level_with_no_start_has_no_grade():
    with pytest.raises(ValueError, match="start"):
        grade_of(grid("... ..."))


def test_rivals_are_solutions_unless_the_numbers_rule_them_out():
    board, chance, verdicts = Grid(("." * 5,) * 5), Chance("rivals"), set()
    for path in islice(random_paths(board.adjacency(), chance), 0, 1000, 10):
        steps, line = by_step(path, board.adjacency()), [board.open_cells[v] for v in path]
        rivals = []
        for a, b, c, d in ([cut + 1 for cut in cuts] for cuts in rival_cuts(steps)):
            rivals.append(line[:a] + line[c:d] + line[b:c] + line[a:b] + line[d:])
            check_path(board, rivals[-1])
        singles = [[step] for step in range(1, 24)]
        numbered = next(Rivals(steps).numberings([0, 24], singles, chance))
        numbers = [line[step] for step in numbered]
        assert all([cell for cell in rival if cell in numbers] != numbers for rival in rivals)
        assert Rivals(steps).needs_each(numbered)
        assert not Rivals(steps).needs_each(range(25))
        verdicts.add(bool(rivals))
    assert True in verdicts


def fingerprint():
    made = (
        dump_grid(make_level(*sort, seed)) for sort in SORTS for seed in (1, 2, "猫", "x" * 200)
    )
    return hashlib.sha256("\n\n".join(made).encode()).hexdigest()[:16]


def test_seeds_give_the_levels_that_they_always_did():
    assert make_level("fill", "easy", 1) == grid(
        "#........ #.#....#. #...##... ......... ##..##.S#"
    )
    assert make_level("zip", "easy", 2) == grid(
        ".4.... ...5.. 6..... 1..... ...2.. .3....", "23-24 33-34"
    )
    assert fingerprint() == FINGERPRINT


def test_a_seed_gives_the_same_level_under_another_hash_seed():
    code = f"from {__name__} import fingerprint; print(fingerprint())"
    other = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == FINGERPRINT


@pytest.mark.parametrize(
    "spellings", [(7, "7", " 007", "７"), ("cat", "Cat ", "ＣＡＴ"), (0, "00"), ("\ud800",)]
)
def test_untidy_seeds_are_the_same_seed(spellings):
    assert len({make_level("zip", "easy", seed) for seed in spellings}) == 1


def test_all_of_a_long_seed_counts():
    assert len({make_level("zip", "easy", "secret" * 500 + last) for last in "abc"}) == 3
