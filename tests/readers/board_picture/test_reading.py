"""Whole pictures, through the shipped nets."""

import cv2
import numpy as np
import pytest

from readers.board_picture.layout import Layout
from readers.board_picture.nets import WEIGHTS
from readers.board_picture.reading import read_board_picture
from readers.errors import InputError, NotAPuzzleError
from render.snakes import draw_board
from solvers.snakes.named import CLASSIC, QUICK
from tests.board_pictures import JUMPS, TEN, board_file, board_pixels
from training.boards.marking import as_file, marked, unseen_board
from training.boards.squares import UNNUMBERED
from training.screens import other_picture, photo_of, screenshot


def test_a_clear_board_is_read_exactly_and_without_doubt():
    reading = read_board_picture(board_file())
    assert (reading.board.jump_from, reading.board.size) == (JUMPS, 100)
    assert (reading.doubtful, reading.loose_heads) == ((), ())
    for (start, end), way in reading.ways.items():
        assert (TEN.square_at(way[0]), TEN.square_at(way[-1])) == (start, end)


@pytest.mark.parametrize("layout", TEN.rivals[1:], ids=str)
def test_the_printed_numbers_say_which_way_the_squares_run(layout):
    jumps = dict(TEN.renumbered([(8, 31), (41, 79), (54, 27), (97, 63)], layout))
    reading = read_board_picture(board_file(jumps, layout))
    assert reading.layout == layout
    assert reading.board.jump_from == jumps


@pytest.mark.parametrize(
    ("layout", "jumps"),
    [
        (Layout(5, 6), {2: 15, 18: 29, 23: 12, 27: 8}),
        (Layout(8, 8), {3: 29, 24: 41, 50: 32, 60: 37}),
        (Layout(12, 12), {4: 43, 60: 110, 100: 54, 140: 92}),
    ],
    ids=str,
)
def test_the_squares_are_counted(layout, jumps):
    reading = read_board_picture(board_file(jumps, layout))
    assert (reading.layout, reading.board.jump_from) == (layout, jumps)


@pytest.mark.parametrize("board", [QUICK, CLASSIC], ids=["quick", "classic"])
def test_the_bots_own_pictures_are_read_with_no_silent_slip(board):
    reading = read_board_picture(as_file(np.asarray(draw_board(board).convert("RGB"))))
    assert reading.board.size == board.size
    marks = marked(reading.board.jumps, board.jumps, reading.layout)
    assert marks.corrections <= 1
    assert marks.invented <= set(reading.doubtful)


@pytest.mark.parametrize("seed", range(3))
def test_a_tilted_photo_is_straightened(seed):
    reading = read_board_picture(photo_of(board_file(), seed))
    assert set(JUMPS.items()) <= set(reading.board.jumps) <= {*JUMPS.items(), *reading.doubtful}
    assert reading.picture.size == (1000, 1000)


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_board_on_its_side_is_turned_upright(turns):
    assert read_board_picture(as_file(np.rot90(board_pixels(), turns))).board.jump_from == JUMPS


def test_a_small_stretched_board_is_found_in_a_large_screen():
    screen = np.full((1500, 900, 3), 235, np.uint8)
    screen[500:920, 150:750] = cv2.resize(board_pixels(), (600, 420), interpolation=cv2.INTER_AREA)
    assert read_board_picture(as_file(screen)).board.jump_from == JUMPS


def test_with_no_numbers_the_usual_numbering_is_taken():
    reading = read_board_picture(board_file(printed=np.full((10, 10), UNNUMBERED)))
    assert (reading.layout, reading.board.jump_from, reading.is_legible) == (TEN, JUMPS, False)


def test_a_row_of_squares_with_no_numbers_is_no_part_of_the_board():
    printed = np.vstack([np.full(10, UNNUMBERED), TEN.squares])
    reading = read_board_picture(board_file(JUMPS, Layout(11, 10), printed=printed))
    assert (reading.layout, reading.board.jump_from) == (TEN, JUMPS)


def test_numbers_from_zero_are_noticed():
    reading = read_board_picture(board_file(printed=np.array(TEN.squares) - 1))
    assert (reading.counts_from_zero, reading.board.jump_from) == (True, JUMPS)


def test_a_ladder_from_square_one_starts_the_game_off_the_board():
    assert read_board_picture(board_file()).board.rules.start == 1
    assert read_board_picture(board_file(JUMPS | {1: 40})).board.rules.start == 0


def test_a_head_with_no_tail_is_reported_and_not_made_a_jump():
    reading = read_board_picture(board_file(loose_head=57))
    assert (reading.loose_heads, reading.board.jump_from) == ((57,), JUMPS)


def test_most_jumps_are_found_on_boards_in_any_look():
    right = total = 0
    for scene in map(unseen_board, range(12)):
        total += len(scene.jumps)
        try:
            reading = read_board_picture(as_file(scene.pixels))
        except NotAPuzzleError:
            continue
        marks = marked(reading.board.jumps, scene.jumps.items(), scene.layout)
        right += len(scene.jumps) - len(marks.missed)
    assert right > 0.65 * total


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(lambda: board_file({}), id="numbers only"),
        pytest.param(lambda: board_file(printed=np.array(TEN.squares).T), id="another track"),
        pytest.param(
            lambda: board_file(
                {3: 37, 8: 31, 41: 79, 67: 94}, printed=np.full((10, 10), UNNUMBERED)
            ),
            id="unnumbered ladders",
        ),
        pytest.param(lambda: as_file(np.zeros((300, 300, 3), np.uint8)), id="black"),
        pytest.param(lambda: as_file(board_pixels()[:20]), id="a sliver"),
        *(pytest.param(lambda s=s: screenshot(s).data, id=f"one line {s}") for s in range(4)),
        *(pytest.param(lambda s=s: other_picture(s), id=f"other {s}") for s in range(6)),
    ],
)
def test_what_is_no_such_board_is_refused_with_how_to_type_one(data):
    with pytest.raises(NotAPuzzleError, match="2:38 16:6"):
        read_board_picture(data())


def test_a_damaged_file_is_called_that():
    with pytest.raises(InputError, match="damaged"):
        read_board_picture(board_file()[:2000])


def test_the_weights_are_small():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) <= 5_000_000
