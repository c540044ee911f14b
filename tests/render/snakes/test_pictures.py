import io
import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from PIL import Image, ImageChops, ImageSequence

from render.palette import CRIMSON, RED, TEAL, VIOLET
from render.pen import pixel
from render.snakes import (
    TOKEN_SYMBOLS,
    animate_route,
    draw_board,
    draw_game,
    draw_odds,
    draw_route,
)
from render.snakes.geometry import counted_squares, geometry_of
from render.snakes.jumps import RAIL, SKINS
from render.snakes.route import hop_colour
from render.snakes.tokens import TOKENS, token_sprite
from solvers.snakes.board import Board, Overshoot, move
from solvers.snakes.named import CLASSIC, DEFAULT
from solvers.snakes.odds import odds
from solvers.snakes.routes import fewest_rolls, simulate
from tests.solvers.snakes.boards import boards

WALLED = Board(tuple((head, 2) for head in range(10, 16)))


def areas(image):
    """How many pixels have each colour."""
    return {colour: count for count, colour in image.getcolors(image.width * image.height)}


def near(image, board, square):
    geometry = geometry_of(board.size)
    (x, y), reach = pixel(geometry.centre(square)), geometry.cell // 2
    return areas(image.crop((x - reach, y - reach, x + reach, y + reach)))


def test_a_route_fades_unused_jumps_and_marks_each_hop():
    moves = fewest_rolls(DEFAULT).moves
    image = draw_route(DEFAULT, moves)
    assert RAIL in near(image, DEFAULT, 55)
    assert RAIL not in near(image, DEFAULT, 90)
    assert RAIL in near(draw_board(DEFAULT), DEFAULT, 90)
    assert not {skin.body for skin in SKINS} & areas(image).keys()
    for index, step in enumerate(moves):
        assert near(image, DEFAULT, step.landing)[hop_colour(index, len(moves))] > 500


def test_only_blocked_squares_are_crossed_out():
    image = draw_board(WALLED, blocked=range(10, 16))
    crossed = [square for square in range(1, 101) if near(image, WALLED, square).get(RED, 0) > 150]
    assert crossed == list(range(10, 16))


@pytest.mark.parametrize(("size", "square"), [(100, 0), (100, 1), (100, 45), (100, 91), (900, 900)])
def test_eight_tokens_on_one_square_all_show(size, square):
    shown = areas(draw_game(Board(size=size), dict.fromkeys(range(8), square)))
    assert min(shown.get(token.colour, 0) for token in TOKENS) > 120


def test_tokens_differ_in_shape_colour_and_symbol():
    shapes = {token_sprite(seat, 20).getchannel("A").tobytes() for seat in range(8)}
    assert len(shapes) == len({token.colour for token in TOKENS}) == len(set(TOKEN_SYMBOLS)) == 8


def test_a_turn_shows_the_token_and_leaves_the_cached_board_clean():
    before = draw_board(CLASSIC)
    turn = draw_game(CLASSIC, {1: 84}, last=(1, move(CLASSIC, 24, 4)), winner=1)
    assert TOKENS[1].colour in near(turn, CLASSIC, 84)
    assert near(turn, CLASSIC, 26) != near(before, CLASSIC, 26)
    assert ImageChops.difference(before, draw_board(CLASSIC)).getbbox() is None


@pytest.mark.parametrize(
    ("rule", "squares"),
    [
        ("stay", [8]),
        ("win", [8, 9, 10]),
        ("bounce", [8, 9, 10, 9, 8, 7]),
        ("restart", [8, 9, 10, 1]),
    ],
)
def test_the_trail_of_an_overshoot(rule, squares):
    board = Board(size=10, overshoot=Overshoot(rule))
    assert counted_squares(board, move(board, 8, 5)) == squares


def test_the_chart_marks_only_the_figures_that_exist():
    marks = {TEAL, CRIMSON, VIOLET}
    assert marks <= areas(draw_odds(odds(DEFAULT))).keys()
    assert not marks & areas(draw_odds(odds(WALLED))).keys()


@pytest.mark.parametrize("board", [DEFAULT, Board(size=900, die=2)], ids=["short", "long"])
def test_an_animation_moves_and_stays_short(board):
    data = animate_route(board, fewest_rolls(board).moves)
    with Image.open(io.BytesIO(data)) as gif:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert 10 < len(durations) < 80
    assert sum(durations) < 20_000
    assert len(data) < 2_500_000


def test_the_largest_picture_is_within_a_photo_s_limits():
    board = Board(size=2500, die=2)
    width, height = draw_route(board, fewest_rolls(board).moves).size
    assert width < height < 2560


@settings(max_examples=12)
@given(boards(max_size=450))
def test_any_board_and_game_can_be_drawn(board):
    dice = random.Random(0)
    moves = simulate(board, lambda: dice.randint(1, board.die))
    turn = draw_game(board, {0: moves[-1].target, 7: board.start}, last=(0, moves[-1]))
    for image in (draw_route(board, moves), turn, draw_odds(odds(board))):
        assert image.mode == "RGB"
        assert 0.6 < image.height / image.width < 1.5


def test_drawing_and_reading_boards_needs_no_numpy():
    script = "import sys, readers.board, render.snakes; sys.exit('numpy' in sys.modules)"
    root = Path(__file__).resolve().parents[3]
    assert subprocess.run([sys.executable, "-c", script], cwd=root, check=False).returncode == 0


def test_the_squares_wind_up_from_the_bottom_left():
    one, ten, eleven, last = map(geometry_of(100).centre, (1, 10, 11, 100))
    assert one.real == last.real < ten.real == eleven.real
    assert one.imag == ten.imag > eleven.imag > last.imag
