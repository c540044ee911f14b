import numpy as np
from PIL import Image

from readers.board_picture.layout import Layout
from render.board_picture import Pictured, draw_reading, draw_route
from render.palette import AMBER, BLUE, CRIMSON
from solvers.snakes.board import Board, move

BOARD = Board(((3, 43), (48, 8), (95, 55)))


def pictured(layout=Layout(10, 10), ways=None):  # noqa: B008
    middles = {n: (layout.place_of(n) + 0.5 + 0.5j) * 100 for n in range(1, 101)}
    return Pictured(Image.new("RGB", (1000, 1000), "grey"), middles, ways or {})


def has(image, point, colour):
    x, y = int(point.real), int(point.imag)
    return bool((np.asarray(image)[y - 30 : y + 30, x - 30 : x + 30] == colour).all(axis=2).any())


def is_marked(image, point):
    x, y = int(point.real), int(point.imag)
    return len(image.crop((x - 30, y - 30, x + 30, y + 30)).getcolors(9999)) > 1


def test_ladders_snakes_doubts_and_loose_heads_each_show():
    own = pictured()
    image = draw_reading(own, BOARD, doubtful=[(95, 55)], loose_heads=[70])
    for square, colour in (23, BLUE), (28, CRIMSON), (75, AMBER), (70, AMBER):
        assert has(image, own.middles[square], colour)
    assert not is_marked(image, own.middles[81])


def test_a_jump_is_drawn_along_the_way_that_was_seen():
    own = pictured(ways={(48, 8): [950 + 750j]})
    image = draw_reading(own, BOARD, ())
    assert has(image, 950 + 750j, CRIMSON)
    assert not is_marked(image, own.middles[28])


def test_a_jump_to_the_next_square_still_has_room_for_its_arrow():
    own = pictured(Layout(10, 10))
    assert has(draw_reading(own, Board(((5, 6),)), ()), own.middles[5] + 50, BLUE)


def test_a_route_does_not_cross_the_board_where_rows_start_from_one_side():
    own = pictured(Layout(10, 10, winds=False))
    image = draw_route(own, Board(), [move(Board(), 8, 4)])
    assert [n for n in range(1, 21) if is_marked(image, own.middles[n])] == [8, 9, 10, 11, 12]
