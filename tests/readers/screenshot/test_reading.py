"""What is read, what is asked about, and what a caption changes."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageColor

from readers.errors import InputError, NotAPuzzleError, OtherGameError
from readers.screenshot import open_picture, read_screenshot
from solvers.fill import Grid
from tests.readers.screenshot.brush import BLACK, WHITE, moved
from tests.readers.screenshot.pictures import (
    ACCENT,
    GROUND,
    LEVEL,
    TILE,
    board,
    saved,
    unmarked,
    zip_board,
)
from training.looks.dice import Dice
from training.looks.levels import zip_level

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
    [
        (".S..", "....", "#...", "...."),
        ("S.#.", "..#.", "..##", "...."),
        (".#.", "#S.", "..."),
    ],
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


@pytest.mark.parametrize(
    ("rows", "start"),
    [(unmarked(LEVEL), (4, 3)), (LEVEL, (2, 1))],
)
def test_a_scribbled_circle_marks_the_start_only_if_the_game_shows_none(rows, start):
    image, brush = board(rows)
    brush.box((4.05, 3.04), 1.2, None, 0.5, outline=BLUE, stroke=0.06)
    grid = read(image).grid
    assert (unmarked(grid.rows), grid.start, grid.end) == (unmarked(LEVEL), start, None)


def test_the_marked_end_of_a_played_line_is_the_likelier_start():
    image, brush = board(RING)
    brush.line(AROUND_RING, 0.3, ACCENT)
    brush.box(AROUND_RING[-1], 0.6, BLUE, 0.5)
    reading = read(image)
    assert (reading.grid.start or reading.start_candidates[0]) == AROUND_RING[-1]
    assert (reading.line, reading.head) == (tuple(AROUND_RING[::-1]), AROUND_RING[0])


def test_a_creature_on_a_played_line_is_its_head():
    image, brush = board(RING)
    brush.line(AROUND_RING, 0.3, ACCENT)
    draw_face(brush, AROUND_RING[0])
    reading = read(image)
    assert (reading.grid.start, reading.head) == (AROUND_RING[-1], AROUND_RING[0])


def test_a_line_whose_ends_cannot_be_told_apart_is_asked_about():
    image, brush = board(RING)
    brush.line(AROUND_RING, 0.3, ACCENT)
    reading = read(image)
    assert reading.grid.rows == RING
    assert set(reading.start_candidates) == {AROUND_RING[0], AROUND_RING[-1]}
    assert tuple(grid.start for grid in reading.choices) == reading.start_candidates

    for caption, line in ("start 2,4", AROUND_RING[::-1]), ("start 1,1", AROUND_RING):
        settled = read(image, caption)
        assert (settled.grid.start, settled.line) == (line[0], tuple(line))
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
def test_a_tilted_board_is_read_and_straightened(degrees):
    image, _ = board(margin=120)
    data = saved(image.rotate(degrees, Image.Resampling.BICUBIC, fillcolor=GROUND))
    reading = read_screenshot(data)
    assert (reading.grid.rows, is_sure(reading)) == (LEVEL, True)
    # Near each corner of the start's tile, which a crooked picture would miss.
    left, top, right, bottom = reading.board_box
    for row, column in (2.2, 1.2), (2.2, 1.8), (2.8, 1.2), (2.8, 1.8):
        spot = left + (right - left) * column / 5, top + (bottom - top) * row / 6
        assert reading.picture.getpixel(spot) == pytest.approx(ACCENT, abs=10)
    assert open_picture(data, reading.straightening) == reading.picture


def test_a_board_under_a_notice_is_never_misread():
    image, brush = board()
    brush.box((3.5, 2), 3.6, (60, 60, 70), 0.3, height=1.3)
    brush.text((3.5, 2), "Out of hints", 0.4, WHITE)
    try:
        reading = read(image)
    except NotAPuzzleError:
        return
    assert not is_sure(reading) or reading.grid.rows == LEVEL


def test_a_cell_that_is_cut_off_is_named_until_the_caption_settles_it():
    image, _ = board(("S...", "....", "....", "###."))
    image = image.crop((0, 0, image.width, 60 + 3 * 80 + 35))
    assert (3, 3) in read(image).doubtful
    assert (3, 3) not in read(image, "open 4,4").doubtful


def test_an_unsure_cell_is_named_until_the_caption_settles_it():
    image, brush = board(("S..", "...", "..."))
    brush.box((2, 2), 0.88, (150, 100, 50), 0.15)
    brush.box((2, 2), 0.4, (90, 55, 25))
    asked = read(image)
    assert (2, 2) in asked.doubtful
    assert Grid(("S..", "...", "..#")) in asked.choices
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


def test_tiles_that_lie_apart_are_left_out():
    image, _ = board((*LEVEL, "#####", ".#.##"))
    assert read(image).grid.rows[:6] == LEVEL
    settled = read(image, "6x5")
    assert (settled.grid.rows, is_sure(settled)) == (LEVEL, True)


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


def test_tinted_tiles_give_the_played_cells_and_the_head_but_no_order():
    played = [(2, 1), (2, 0), (1, 0), (0, 0), (0, 1), (1, 1)]
    image, brush = board()
    for cell in played:
        brush.box(cell, 0.88, (120, 200, 240), 0.15)
    brush.text(played[0], "S", 0.4, BLACK)
    draw_face(brush, played[-1])
    reading = read(image)
    assert (reading.grid.rows, reading.line) == (LEVEL, ())
    assert (reading.played_cells, reading.head) == (set(played), played[-1])


def test_a_caption_counts_the_drawn_holes_at_the_edge():
    image, brush = board(("#...", "#.#.", "#..."))
    for cell in (0, 0), (1, 0), (2, 0), (1, 2):
        brush.box(cell, 0.88, (40, 40, 46), 0.15)
    assert read(image).grid.rows == ("...", ".#.", "...")
    assert read(image, "start 1,2").grid.rows == ("#S..", "#.#.", "#...")
    assert read(image, "the start is top left").grid.rows == ("S..", ".#.", "...")


ZIP = Grid(("....",) * 4, ((0, 0), (1, 3), (2, 0), (3, 0)), {((0, 1), (1, 1)), ((2, 1), (3, 1))})


def test_zip_is_read_with_its_numbers_and_walls():
    reading = read(zip_board(ZIP)[0])
    assert (reading.grid, is_sure(reading), reading.played) == (ZIP, True, False)


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_zip_on_its_side_is_read_as_it_lies(quarters):
    def turned(cell):
        for _ in range(quarters):
            cell = 3 - cell[1], cell[0]
        return cell

    reading = read(zip_board(ZIP)[0].rotate(90 * quarters))
    walls = {tuple(map(turned, wall)) for wall in ZIP.walls}
    assert reading.grid == Grid(ZIP.rows, tuple(map(turned, ZIP.numbers)), walls)
    assert is_sure(reading)


def test_a_board_of_other_numbers_is_another_game_unless_the_caller_insists():
    data = saved(zip_board(ZIP, labels=(12, 12, 30, 45))[0])
    with pytest.raises(OtherGameError, match="Fill and Zip"):
        read_screenshot(data)
    assert set(read_screenshot(data, insist=True).grid.numbers) == set(ZIP.numbers)


@pytest.mark.parametrize("roundness", [0.15, 0.5])
def test_zip_with_numbers_of_many_colours_is_not_taken_for_another_game(roundness):
    grid = zip_level(Dice(1), 6, 6).grid
    image, brush = zip_board(grid)
    for number, cell in enumerate(grid.numbers, 1):
        hue = 360 * number // len(grid.numbers)
        brush.box(cell, 0.7, ImageColor.getrgb(f"hsv({hue},75%,85%)"), roundness)
        brush.text(cell, str(number), 0.38, WHITE, bold=True)
    assert read(image).grid.numbers == grid.numbers


def test_a_zip_line_runs_from_the_first_number():
    line = (0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (1, 2)
    assert read(zip_board(ZIP, line)[0]).line == line


@pytest.mark.parametrize("labels", [(1, 2, 3, 7), (1, 3, 3, 4)])
def test_numbers_that_do_not_run_from_one_are_asked_about(labels):
    assert set(read(zip_board(ZIP, labels=labels)[0]).doubtful) & set(ZIP.numbers)


def test_threads_can_read_at_once():
    levels = [LEVEL, ("S..", ".#.", "..."), ("..S.", "....")] * 3
    with ThreadPoolExecutor(3) as pool:
        readings = pool.map(lambda rows: read(board(rows)[0]), levels)
    assert [reading.grid.rows for reading in readings] == levels


def test_a_piece_that_lies_apart_is_never_dropped_in_silence():
    rows = ("S....", ".....", "#####", "....#", ".....")
    reading = read(board(rows)[0])
    assert rows in [grid.rows for grid in (reading.grid, *reading.choices)]


def test_a_column_of_tiles_is_a_board_in_the_middle_and_a_list_at_the_side():
    assert read(board(("###.###", "###.###", "###.###", "###S###"))[0]).grid.rows == tuple("...S")
    with pytest.raises(NotAPuzzleError):
        read(board((".######", ".######", ".######", "S######"))[0])
