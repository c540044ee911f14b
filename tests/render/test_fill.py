from itertools import pairwise, product

import pytest
from PIL import Image, ImageChops, ImageDraw

from render.encoding import encode
from render.fill import draw_grid, draw_over
from render.fill.layout import Layout
from render.fill.line import KEPT, SHADES, UNDONE
from render.palette import AMBER, BLUE, GROUND, INK, RED, WHITE
from solvers.fill.grid import Grid

GRID = Grid(("S...", "#...", "...."))
PATH = (0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (2, 2), (1, 2), (1, 1), (2, 1), (2, 0)
LAYOUT = Layout.of(GRID, labelled=False, chessboard=False)


def colour_at(image, row, column, layout=LAYOUT):
    """The colour at a place counted in cells, where whole numbers are their centres."""
    x, y = layout.centre((0, 0))
    return image.getpixel((round(x + column * layout.pitch), round(y + row * layout.pitch)))


def cell_picture(image, cell):
    (x, y), half = LAYOUT.centre(cell), LAYOUT.pitch // 2
    return image.crop((x - half, y - half, x + half, y + half))


def colours_in(image):
    return {colour for _, colour in image.getcolors(image.width * image.height)}


def is_dark(colour):
    return sum(colour) < 450


def screenshot(ground, tile, margin=50, pitch=30):
    """A small picture of GRID, and the box of its board."""
    size = GRID.width * pitch + 2 * margin, GRID.height * pitch + 2 * margin
    picture = Image.new("RGB", size, ground)
    for row, column in GRID.open_cells:
        x, y = margin + column * pitch, margin + row * pitch
        ImageDraw.Draw(picture).rectangle((x, y, x + pitch - 1, y + pitch - 1), tile)
    return picture, (margin, margin, size[0] - margin, size[1] - margin)


def test_open_cells_are_separate_tiles_and_holes_are_absent():
    image = draw_grid(GRID)
    for cell in product(range(GRID.height), range(GRID.width)):
        assert (colours_in(cell_picture(image, cell)) == {GROUND}) != GRID.is_open(cell)
    assert colour_at(image, 2, 1.5) == GROUND


@pytest.mark.parametrize("look", [None, ("white", "silver"), ("gray", "white")])
def test_the_line_joins_just_the_cells_that_follow_each_other(look):
    image = draw_over(*screenshot(*look), GRID, path=PATH) if look else draw_grid(GRID, path=PATH)
    joined = set(map(frozenset, pairwise(PATH)))
    for cell in GRID.open_cells:
        for other in GRID.neighbours(cell):
            # Off the middle of the line, where the direction mark is.
            row = (cell[0] + other[0]) / 2 + 0.2 * (cell[0] == other[0])
            column = (cell[1] + other[1]) / 2 + 0.2 * (cell[1] == other[1])
            assert is_dark(colour_at(image, row, column)) == ({cell, other} in joined)


def test_a_solution_has_a_start_and_an_end_of_different_shapes():
    image = draw_grid(GRID, path=PATH)
    assert colour_at(image, 0, -0.3) == SHADES[0] != colour_at(image, 0.29, -0.29)
    assert colour_at(image, 2, -0.3) == SHADES[-1] == colour_at(image, 2.29, -0.29)


def test_a_hint_gives_away_nothing_past_its_arrowhead():
    hint, bare = draw_grid(GRID, path=PATH[:3]), draw_grid(GRID)
    assert is_dark(colour_at(hint, 0, 2.3))
    assert SHADES[-1] not in colours_in(hint)
    for cell in PATH[3:]:
        assert cell_picture(hint, cell) == cell_picture(bare, cell)


ZIP = Grid(
    ("....", "#...", "...."),
    numbers=((0, 0), (0, 2), (1, 2), (2, 0)),
    walls=frozenset({((0, 1), (1, 1)), ((1, 2), (1, 3))}),
)


@pytest.mark.parametrize("look", [None, ("black", "black")])
@pytest.mark.parametrize("path", [(), PATH])
def test_numbers_and_walls_show_above_the_line(look, path):
    image = draw_over(*screenshot(*look), ZIP, path=path) if look else draw_grid(ZIP, path=path)
    discs = [cell_picture(image, cell).crop((50, 50, 110, 110)) for cell in ZIP.numbers]
    assert len({disc.tobytes() for disc in discs}) == len(discs)
    assert all({INK, WHITE} <= colours_in(disc) for disc in discs)
    for along in -0.45, 0, 0.45:
        assert colour_at(image, 0.5, 1 + along) == INK == colour_at(image, 1 + along, 2.5)
    assert colour_at(image, 0.6, 1) == WHITE
    assert colour_at(image, 1.5, 3.4) != INK


def test_only_a_level_without_numbers_has_step_numbers():
    def middle(grid):
        return colours_in(cell_picture(draw_grid(grid, path=PATH), (1, 3)).crop((60, 60, 100, 100)))

    assert WHITE in middle(GRID)
    assert WHITE not in middle(ZIP)


def test_the_way_on_is_drawn_from_the_head_of_the_played_line():
    image = draw_grid(GRID, path=PATH, line=PATH[:4])
    assert [colour_at(image, 0, column) for column in (0.5, 0.75, 2.5)] == [KEPT] * 3
    assert not is_dark(colour_at(image, 0.2, 1.5))
    assert colour_at(image, 0, 3.3) == SHADES[0]
    assert is_dark(colour_at(image, 0.5, 3.2))
    assert UNDONE not in colours_in(image)


def test_the_moves_to_undo_show_beside_the_way_on():
    line = (*PATH[:2], (1, 1), (1, 2), (0, 2), (0, 3))
    image = draw_grid(GRID, path=PATH, line=line, keep=2)
    assert colour_at(image, 0.5, 1.2) == UNDONE
    assert colour_at(image, -0.35, 2.5) == UNDONE != colour_at(image, -0.35, 1.5)
    assert is_dark(colour_at(image, -0.2, 2.5))
    assert colour_at(image, 0, 0.7) == SHADES[0]


def test_the_arrows_on_the_moves_to_undo_point_back():
    image = draw_grid(GRID, line=PATH[:3], keep=1)
    assert (colour_at(image, 0, 1.45), colour_at(image, 0, 1.55)) == (INK, UNDONE)


def test_on_a_screenshot_the_cells_still_to_cover_are_outlined():
    image = draw_over(*screenshot("white", "white"), GRID, line=PATH[:2])
    for cell in product(range(GRID.height), range(GRID.width)):
        is_outlined = is_dark(colour_at(image, cell[0] + 0.437, cell[1]))
        assert is_outlined == (cell in PATH[2:])


def test_a_first_hint_on_a_played_board_suggests_no_move():
    image = draw_grid(GRID, path=PATH[:3], line=PATH[:3])
    badge = cell_picture(image, PATH[2]).crop((50, 50, 110, 110)).convert("L")
    assert ImageChops.difference(badge, badge.rotate(180)).getextrema()[1] < 80
    for cell in PATH[3:]:
        assert cell_picture(image, cell) == cell_picture(draw_grid(GRID), cell)


def test_a_finished_line_is_drawn_whole():
    assert draw_grid(GRID, path=PATH, line=PATH) == draw_grid(GRID, path=PATH)


def test_a_single_cell_shows_only_the_start():
    colours = colours_in(draw_grid(Grid(("S",)), path=[(0, 0)]))
    assert SHADES[0] in colours
    assert SHADES[-1] not in colours


def test_marks_differ_in_shape_as_well_as_colour():
    image = draw_grid(GRID, marked=[(0, 2)], noted=[(2, 2)], candidates=[(1, 1), (1, 3)])
    assert (colour_at(image, 0, 2), colour_at(image, 0, 2.22) != RED) == (RED, True)
    assert (colour_at(image, 2, 2), colour_at(image, 2, 2.22)) == (WHITE, BLUE)
    first, second = (cell_picture(image, cell) for cell in [(1, 1), (1, 3)])
    assert first != second
    assert AMBER in colours_in(first) & colours_in(second)


def test_a_mark_does_not_hide_the_start():
    image = draw_grid(GRID, marked=[(0, 0)])
    assert colour_at(image, 0, 0) == WHITE
    assert {RED, SHADES[0]} <= colours_in(cell_picture(image, (0, 0)))


def test_a_lone_cross_on_a_vast_board_still_shows_in_a_preview():
    preview = draw_grid(Grid(("." * 100,) * 100), marked=[(40, 70)]).reduce(6)
    assert RED in colours_in(preview)


def test_the_chessboard_is_light_on_even_cells_and_shows_its_counts():
    layout = Layout.of(GRID, labelled=False, chessboard=True)
    image = draw_grid(GRID, chessboard=True)
    for row, column in GRID.open_cells:
        assert is_dark(colour_at(image, row + 0.36, column + 0.36, layout)) == (row + column) % 2

    def counts(*rows):
        picture = draw_grid(Grid(rows), chessboard=True)
        return picture.crop((0, layout.frame[3], *picture.size))

    assert counts("S...", "#...", "....") == counts("S#..", "....", "....")
    assert counts("S...", "#...", "....") != counts("S...", ".#..", "....")


def test_labels_lie_beside_each_row_and_column():
    layout = Layout.of(GRID, labelled=True, chessboard=False)
    image, half = draw_grid(GRID, labelled=True), layout.pitch // 2
    xs = [layout.centre((0, column))[0] for column in range(GRID.width)]
    ys = [layout.centre((row, 0))[1] for row in range(GRID.height)]
    above = [image.crop((x - half, 0, x + half, layout.gutter)) for x in xs]
    beside = [image.crop((0, y - half, layout.gutter, y + half)) for y in ys]
    for labels in above, beside:
        assert len({label.tobytes() for label in labels}) == len(labels)
        assert all(len(colours_in(label)) > 1 for label in labels)


@pytest.mark.parametrize("margin", [0, 3, 500])
def test_a_screenshot_is_cropped_and_scaled_onto_the_cells(margin):
    image = draw_over(*screenshot("black", "white", margin), GRID)
    assert image.size == LAYOUT.size
    for row, column in [(1, -0.4), (0.6, 0), (1.4, 0), (1, 0.4)]:
        assert is_dark(colour_at(image, row, column))
    for row, column in [(1.7, 0), (1, 0.7), (2.3, 3.3)]:
        assert not is_dark(colour_at(image, row, column))


def test_a_board_may_overhang_its_screenshot_which_is_left_unchanged():
    picture, _ = screenshot("black", "white", margin=0)
    picture = picture.convert("P")
    before = picture.copy()
    image = draw_over(picture, (-4.5, -3.2, 123.7, 95.1), GRID, path=PATH)
    assert (image.mode, image.size) == ("RGB", LAYOUT.size)
    assert ImageChops.difference(picture, before).getbbox() is None


@pytest.mark.parametrize(("height", "width"), [(1, 100), (100, 1), (100, 100), (1, 2)])
@pytest.mark.parametrize("extras", [False, True])
def test_every_shape_is_within_the_photo_limits(height, width, extras):
    grid = Grid(("." * width,) * height)
    path = [(row, column) for row in range(height) for column in range(width)[:: (-1) ** row]]
    shown = {"labelled": True, "chessboard": True} if extras else {"path": path}
    picture = Image.new("RGB", (width * 8, height * 8), "navy")
    for image in draw_grid(grid, **shown), draw_over(picture, (0, 0, *picture.size), grid, **shown):
        assert sum(image.size) <= 10_000
        assert max(image.size) <= 20 * min(image.size)
        assert len(encode(image)) <= 10_000_000
