"""What is asked, given what the nets saw. Their doubts are set by the test."""

from dataclasses import replace

import numpy as np
import pytest

from readers.doubt import Topic
from readers.errors import OtherGameError
from readers.screenshot import read_screenshot, reading
from readers.screenshot.nets import Trait
from readers.screenshot.sight import span
from solvers.fill import Grid, is_solution, solve_grid
from tests.readers.screenshot.pictures import LEVEL, board, saved, zip_board
from training.marking import is_question

# Its only solution runs along each row in turn.
ZIP = Grid(("....",) * 3, ((0, 0), (0, 3), (1, 3), (1, 0), (2, 0), (2, 3)))
TWO_WAYS = Grid(("...",) * 3, ((0, 0), (2, 2)))


@pytest.fixture
def read_with(monkeypatch):
    """Reads a picture as if the nets were sure of all but the chances given."""
    look = reading.with_marks_told_apart

    def read(image, chances):
        def altered(*arguments):
            sight = look(*arguments)
            (top, left), _ = span(sight.cells(Trait.OPEN))
            traits = np.rint(sight.traits)
            for (trait, row, column), chance in chances.items():
                traits[trait, top + row, left + column] = chance
            return replace(sight, traits=traits)

        monkeypatch.setattr(reading, "with_marks_told_apart", altered)
        return read_screenshot(saved(image))

    return read


@pytest.mark.parametrize("chance", [0.3, 0.5, 0.7])
def test_a_wall_that_the_only_solution_never_touches_is_not_asked_about(read_with, chance):
    read = read_with(zip_board(ZIP)[0], {(Trait.WALL_DOWN, 0, 1): chance})
    assert not is_question(read)
    assert solve_grid(read.grid).path == solve_grid(ZIP).path


def test_nor_are_more_such_walls_than_can_be_listed(read_with):
    grid = Grid(("......",) * 3, ((0, 0), (0, 5), (1, 5), (1, 0), (2, 0), (2, 5)))
    walls = {(Trait.WALL_DOWN, row, row + n): 0.45 for row in (0, 1) for n in range(5)}
    read = read_with(zip_board(grid)[0], walls)
    assert (read.grid, is_question(read)) == (grid, False)


def test_of_two_solutions_the_one_that_avoids_a_doubtful_wall_is_given(read_with):
    read = read_with(zip_board(TWO_WAYS)[0], {(Trait.WALL_RIGHT, 0, 0): 0.4})
    assert not is_question(read)
    assert is_solution(replace(TWO_WAYS, walls={((0, 0), (0, 1))}), solve_grid(read.grid).path)


def test_a_wall_that_decides_whether_there_is_a_solution_is_the_one_doubt(read_with):
    doubt = read_with(zip_board(ZIP)[0], {(Trait.WALL_RIGHT, 1, 1): 0.92}).doubt
    wall = (1, 1), (1, 2)
    assert (doubt.topic, doubt.cells) == (Topic.WALL, wall)
    assert (doubt.yes, doubt.no) == ((replace(ZIP, walls={wall}),), (ZIP,))


def test_a_doubtful_cell_is_the_one_doubt(read_with):
    doubt = read_with(board(("S...", "....", "...."))[0], {(Trait.OPEN, 2, 3): 0.6}).doubt
    assert (doubt.topic, doubt.cells) == (Topic.OPEN, ((2, 3),))
    assert [grid.rows[2] for grid in doubt.yes + doubt.no] == ["....", "...#"]


@pytest.mark.parametrize(("cell", "chance"), [((2, 3), 0.3), ((2, 1), 0.7)])
def test_a_closer_look_settles_whether_a_cell_has_a_number(read_with, cell, chance):
    read = read_with(zip_board(ZIP)[0], {(Trait.NUMBERED, *cell): chance})
    assert (read.grid, is_question(read)) == (ZIP, False)


def test_zips_rules_count_for_more_than_the_look_of_another_game(read_with):
    looks = {(Trait.PUZZLE, -1, -1): 0, (Trait.OTHER_GAME, -1, -1): 1}
    assert read_with(zip_board(ZIP)[0], looks).grid == ZIP
    with pytest.raises(OtherGameError):
        read_with(board()[0], looks)


def test_a_lone_guess_that_was_barely_seen_is_not_answered(read_with):
    """Both marks are seen on holes, which leaves only a level with none."""
    marks = {(Trait.START, 2, 1): 0, (Trait.START, 0, 2): 1, (Trait.END, 3, 0): 1}
    assert read_with(board(LEVEL)[0], marks).doubtful


def test_a_sliding_balls_maze_is_declined_though_it_looks_like_a_level(read_with):
    maze = (
        "S......",
        ".#####.",
        ".#.....",
        ".#.#.##",
        ".....##",
        "##.####",
        "##.....",
    )
    with pytest.raises(OtherGameError):
        read_with(board(maze)[0], {})


def test_a_level_with_no_solution_is_another_game_only_if_it_may_look_like_one(read_with):
    rows = ("S....", ".....", "..#..", "#...#", ".#...")
    assert read_with(board(rows)[0], {}).grid == Grid(rows)
    window = {(Trait.OTHER_GAME, -1, -1): 0.2}
    assert read_with(board()[0], window).grid == Grid(LEVEL)
    with pytest.raises(OtherGameError):
        read_with(board(rows)[0], window)


@pytest.mark.parametrize(("start", "is_asked"), [(0.75, True), (0.99, False)])
def test_a_creature_may_be_on_the_start_unless_another_cell_is_marked(read_with, start, is_asked):
    played = {(Trait.PLAYED, 0, column): 1 for column in range(4)}
    marks = {(Trait.START, 0, 0): start, (Trait.HEAD, 0, 3): 1}
    read = read_with(board(("S...", "....", "....", "...."))[0], played | marks)
    assert is_question(read) == is_asked
