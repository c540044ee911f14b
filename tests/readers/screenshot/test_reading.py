"""What is read, what is asked about, and what a caption changes."""

import pytest
from PIL import Image

from readers.errors import InputError, NotAPuzzleError
from readers.screenshot import read_screenshot
from tests.readers.screenshot.generator.brush import BLACK, WHITE, moved
from tests.readers.screenshot.pictures import ACCENT, LEVEL, TILE, board, saved, unmarked

RING = ("....", ".##.", ".##.", "....")
AROUND_RING = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3)]
BLUE = 40, 90, 220


def read(image, caption=""):
    return read_screenshot(saved(image, "JPEG", quality=85), caption)


def is_sure(reading):
    return not reading.doubtful and not reading.start_candidates


def draw_face(brush, cell):
    brush.box(cell, 0.9, ACCENT, 0.3)
    for side in -0.2, 0.2:
        brush.box(moved(cell, -0.08, side), 0.24, WHITE, 0.5)
        brush.box(moved(cell, -0.08, side), 0.12, BLACK, 0.5)


def test_a_plain_board_is_read_with_its_place_in_the_picture():
    reading = read(board()[0])
    assert (reading.grid.rows, reading.played) == (LEVEL, False)
    assert is_sure(reading)
    assert reading.board_box == pytest.approx((60, 60, 460, 540), abs=1.5)


@pytest.mark.parametrize("rows", [("S..",), (".", ".", "S"), ("S.", "#."), (".S", "..")])
def test_the_smallest_boards_are_read(rows):
    assert read(board(rows)[0]).grid.rows == rows


@pytest.mark.parametrize(
    "rows",
    [(".S..", "....", "#...", "...."), ("S.#.", "..#.", "..##", "...."), (".#.", "#S.", "...")],
)
def test_an_unsolvable_board_is_not_mended(rows):
    reading = read(board(rows)[0])
    assert reading.grid.rows == rows
    assert is_sure(reading)


def test_a_board_with_no_mark_has_no_start_and_no_candidates():
    reading = read(board(unmarked(LEVEL))[0])
    assert reading.grid.rows == unmarked(LEVEL)
    assert is_sure(reading)


@pytest.mark.parametrize(("start", "end"), [((0, 0), (0, 1)), ((3, 3), (2, 3))])
def test_letters_tell_the_start_from_the_end(start, end):
    image, brush = board(RING)
    brush.text(start, "S", 0.4, BLACK)
    brush.text(end, "E", 0.4, BLACK)
    grid = read(image).grid
    assert (grid.start, grid.end) == (start, end)


@pytest.mark.parametrize(("rows", "start"), [(unmarked(LEVEL), (4, 3)), (LEVEL, (2, 1))])
def test_a_scribbled_circle_marks_the_start_only_if_the_game_shows_none(rows, start):
    image, brush = board(rows)
    brush.box((4.05, 3.04), 1.2, None, 0.5, outline=BLUE, stroke=0.06)
    grid = read(image).grid
    assert (unmarked(grid.rows), grid.start, grid.end) == (unmarked(LEVEL), start, None)


def test_a_played_line_starts_at_its_marked_end():
    image, brush = board(RING)
    brush.line(AROUND_RING, 0.3, ACCENT)
    brush.box(AROUND_RING[-1], 0.6, BLUE, 0.5)
    reading = read(image)
    assert (reading.grid.start, reading.played) == (AROUND_RING[-1], True)


@pytest.mark.parametrize("has_sprite", [False, True])
def test_a_line_whose_ends_cannot_be_told_apart_is_asked_about(has_sprite):
    image, brush = board(RING)
    brush.line(AROUND_RING, 0.3, ACCENT)
    if has_sprite:
        draw_face(brush, AROUND_RING[0])
    reading = read(image)
    assert reading.grid.rows == RING
    assert reading.start_candidates == (AROUND_RING[0], AROUND_RING[-1])

    settled = read(image, "start 2,4")
    assert settled.grid.start == (1, 3)
    assert is_sure(settled)


def test_buttons_on_the_lattice_are_left_out():
    image, brush = board((*LEVEL, "#####"))
    for column, symbol in enumerate("?+#"):
        brush.box((6, column), 0.88, TILE, 0.15)
        brush.text((6, column), symbol, 0.5, BLACK, bold=True)
    reading = read(image)
    assert reading.grid.rows == LEVEL


def test_a_sprite_that_reaches_into_the_next_tile_is_no_played_line():
    image, brush = board()
    brush.box((1.9, 1), 1.1, ACCENT, 0.5, height=1.3)
    draw_face(brush, (2, 1))
    reading = read(image)
    assert (reading.grid.rows, reading.played) == (LEVEL, False)
    assert is_sure(reading)


def test_the_little_board_in_an_advert_is_not_solved():
    image = Image.new("RGB", (720, 1280), WHITE)
    image.paste(board(pitch=30, margin=10)[0], (20, 1060))
    with pytest.raises(NotAPuzzleError):
        read(image)


def test_a_board_that_runs_off_the_picture_is_asked_about():
    image, _ = board()
    assert read(image.crop((0, 0, image.width, 60 + 5 * 80 + 25))).doubtful


@pytest.mark.parametrize("degrees", [2, 4, 8, 20])
def test_a_tilted_board_is_never_misread(degrees):
    image, _ = board(margin=120)
    try:
        reading = read(image.rotate(degrees, Image.Resampling.BICUBIC, fillcolor=(248, 247, 243)))
    except NotAPuzzleError:
        return
    assert reading.grid.rows == LEVEL or reading.doubtful


def test_a_board_under_a_notice_is_never_misread():
    image, brush = board()
    brush.box((3.5, 2), 3.6, (60, 60, 70), 0.3, height=1.3)
    brush.text((3.5, 2), "Out of hints", 0.4, WHITE)
    try:
        assert read(image).doubtful
    except NotAPuzzleError:
        return


def test_an_unsure_cell_is_named_until_the_caption_settles_it():
    image, brush = board(("S..", "...", "..."))
    brush.box((2, 2), 0.88, (150, 100, 50), 0.15)
    brush.box((2, 2), 0.4, (90, 55, 25))
    assert read(image).doubtful == ((2, 2),)
    settled = read(image, "hole 3,3")
    assert settled.grid.rows == ("S..", "...", "..#")
    assert is_sure(settled)


def test_a_caption_corrects_the_reading():
    reading = read(board()[0], "help! start 1,1 end 6,5 hole 2,2 open 1,3")
    assert reading.grid.rows == ("S....", ".#...", ".....", "#....", ".....", "...#E")


@pytest.mark.parametrize("caption", ["6x5", "5x6", "level 12"])
def test_a_size_that_agrees_changes_nothing(caption):
    reading = read(board()[0], caption)
    assert reading.grid.rows == LEVEL
    assert is_sure(reading)


def test_a_size_restores_an_empty_row_on_the_side_that_centres_the_board():
    rows = ("#####", *LEVEL)
    reading = read(board(rows, margin=120)[0], "7x5")
    assert reading.grid.rows == rows
    assert {row for row, _ in reading.doubtful} == {0}


def test_a_size_settles_whether_distant_tiles_belong():
    image, _ = board((*LEVEL, "#####", ".#.##"))
    assert read(image).doubtful
    assert is_sure(read(image, "6x5"))


@pytest.mark.parametrize(
    ("caption", "named"), [("3x3", "6×5"), ("12x12", "6×5"), ("start 9,9", "9,9")]
)
def test_a_caption_that_does_not_fit_is_an_error(caption, named):
    with pytest.raises(InputError, match=named):
        read(board()[0], caption)


def test_a_sprite_that_hides_a_hairline_does_not_make_its_neighbour_a_hole():
    rows = ("#..#", "....", "#...", "..#S", "....")
    image, brush = board(("####",) * 5, ground=WHITE)
    for row, symbols in enumerate(rows):
        for column, symbol in enumerate(symbols):
            fill = (80, 82, 90) if symbol == "#" else WHITE
            brush.box((row, column), 1, fill, outline=(140, 140, 150), stroke=0.015)
    brush.box((2.95, 3), 1.1, ACCENT, 0.5)
    assert read(image).grid.rows == rows


def test_a_line_played_on_a_ruled_board_is_not_taken_for_the_whole_level():
    rows = ("S#...", ".....", ".....", "...#.", ".....", "#....")
    played = [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]
    image, brush = board(("#####",) * 6, ground=WHITE)
    for row, symbols in enumerate(rows):
        for column, symbol in enumerate(symbols):
            fill = ACCENT if (row, column) in played else (80, 82, 90) if symbol == "#" else WHITE
            brush.box((row, column), 1, fill, outline=(140, 140, 150), stroke=0.015)
    brush.line(played, 0.28, (150, 50, 30))
    brush.box(played[0], 0.65, (150, 50, 30), 0.5)
    reading = read(image)
    assert reading.grid.rows == rows
    assert is_sure(reading)
