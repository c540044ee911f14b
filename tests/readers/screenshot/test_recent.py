"""A level that the user has just settled is not asked about again, nor seen where it is not."""

from dataclasses import replace

import pytest

from readers.screenshot import read_screenshot
from solvers.fill import Grid
from tests.readers.screenshot.brush import BLACK
from tests.readers.screenshot.pictures import ACCENT, LEVEL, board, saved, unmarked, zip_board
from training.marking import is_question

BARE = Grid(unmarked(LEVEL))
LINE = (2, 1), (2, 0), (1, 0), (0, 0), (0, 1), (1, 1), (1, 2)
ZIP = Grid(("....",) * 4, ((0, 0), (1, 3), (2, 0), (3, 0)), {((0, 1), (1, 1))})


def starting(cell):
    return BARE.with_symbol(cell, "S")


def with_a_bare_line():
    image, brush = board(BARE.rows)
    brush.line(LINE, 0.3, ACCENT)
    return saved(image)


@pytest.mark.parametrize("line", [LINE, LINE[::-1]])
def test_the_known_start_tells_which_way_a_bare_line_runs(line):
    assert is_question(read_screenshot(with_a_bare_line()))
    reading = read_screenshot(with_a_bare_line(), recent=[ZIP, starting(line[0]), Grid(("S..",))])
    assert (reading.grid, reading.line) == (starting(line[0]), line)
    assert not is_question(reading)


def test_a_level_is_known_whatever_holes_were_typed_around_it():
    padded = Grid(("######", *(f"#{row}" for row in LEVEL)))
    assert read_screenshot(with_a_bare_line(), recent=[padded]).grid == Grid(LEVEL)


def test_tinted_tiles_are_played_from_the_known_start():
    image, brush = board(BARE.rows)
    for cell in LINE:
        brush.box(cell, 0.88, (120, 200, 240), 0.15)
    reading = read_screenshot(saved(image), recent=[Grid(LEVEL)])
    assert (reading.grid, reading.played_cells) == (Grid(LEVEL), set(LINE))


@pytest.mark.parametrize(
    "recent",
    [
        [starting((4, 4))],
        [starting(LINE[3])],
        [Grid(LEVEL).with_symbol((4, 2), "#")],
        [starting(LINE[0]), starting(LINE[-1])],
    ],
    ids=["start off the line", "start amid the line", "another hole", "two that fit"],
)
def test_what_does_not_settle_it_is_still_asked(recent):
    reading = read_screenshot(with_a_bare_line(), recent=recent)
    assert (reading.grid, set(reading.start_candidates)) == (BARE, {LINE[0], LINE[-1]})


def test_a_start_that_is_plainly_marked_elsewhere_wins():
    reading = read_screenshot(saved(board()[0]), recent=[starting((0, 0))])
    assert (reading.grid, is_question(reading)) == (Grid(LEVEL), False)


def test_a_lettered_line_is_never_read_backwards_to_suit_a_known_level():
    image, brush = board(BARE.rows)
    brush.line(LINE, 0.3, ACCENT)
    brush.box(LINE[0], 0.7, (90, 200, 110), 0.5)
    brush.text(LINE[0], "S", 0.45, BLACK)
    assert read_screenshot(saved(image), recent=[starting(LINE[-1])]).grid.start != LINE[-1]


@pytest.mark.parametrize(
    "other", [replace(ZIP, walls=frozenset()), replace(ZIP, numbers=ZIP.numbers[::-1])]
)
def test_another_zip_of_the_same_size_is_read_as_it_is(other):
    reading = read_screenshot(saved(zip_board(ZIP)[0]), recent=[other])
    assert (reading.grid, is_question(reading)) == (ZIP, False)


def test_a_number_that_the_line_hides_is_remembered():
    line = (0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3)
    image, brush = zip_board(ZIP, line)
    brush.line(line[2:], 0.7, ACCENT)
    reading = read_screenshot(saved(image), recent=[ZIP])
    assert (reading.grid, reading.line, is_question(reading)) == (ZIP, line, False)


def test_a_caption_overrules_what_is_remembered():
    reading = read_screenshot(with_a_bare_line(), "start 2,3", recent=[Grid(LEVEL)])
    assert (reading.grid.start, reading.line) == (LINE[-1], LINE[::-1])
