import io
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from PIL import Image, ImageChops, ImageDraw, ImageSequence

from chat.translation import languages, speaking
from handlers.snakes.answer import answer_route
from handlers.snakes.findings import how_long
from handlers.snakes.situation import situation_of
from render.palette import BLUE, CRIMSON, FAINT_INK, GROUND, RED, TEAL, VIOLET
from render.pen import pixel
from render.snakes import (
    TOKEN_SYMBOLS,
    animate_route,
    axes,
    draw_board,
    draw_game,
    draw_route,
    draw_simulation,
)
from render.snakes import chart as charts
from render.snakes.geometry import counted_squares, geometry_of
from render.snakes.jumps import RAIL, SKINS
from render.snakes.marks import die_sprite
from render.snakes.route import hop_colour
from render.snakes.scene import FRAME, LAST_TILE, TILES, skins_of
from render.snakes.tokens import TOKENS, token_sprite
from render.snakes.words import drawable
from solvers.snakes.board import Board, Dice, Overshoot, Rules, move
from solvers.snakes.named import CLASSIC, DEFAULT
from solvers.snakes.random_board import is_tidy, random_board
from solvers.snakes.routes import fewest_rolls, simulate
from solvers.snakes.winding import Winding
from tests.readers import asking
from tests.solvers.snakes.boards import boards

WALLED = Board(tuple((head, 2) for head in range(10, 16)))


def areas(image):
    """How many pixels have each colour."""
    return {colour: count for count, colour in image.getcolors(image.width * image.height)}


def chart(board):
    return how_long(situation_of(board)).draw()


def near(image, board, square):
    geometry = geometry_of(board)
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
    board = Board(size=10, rules=Rules(overshoot=Overshoot(rule)))
    assert counted_squares(board, move(board, 8, 5)) == squares


def test_the_chart_marks_only_the_figures_that_exist():
    marks = {TEAL, CRIMSON, VIOLET}
    assert marks <= areas(chart(DEFAULT)).keys()
    assert not marks & areas(chart(WALLED)).keys()


@pytest.mark.parametrize(
    "board", [DEFAULT, Board(size=900, rules=Rules(die=2))], ids=["short", "long"]
)
def test_an_animation_moves_and_stays_short(board):
    data = animate_route(board, fewest_rolls(board).moves)
    with Image.open(io.BytesIO(data)) as gif:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert 10 < len(durations) < 80
    assert sum(durations) < 20_000
    assert len(data) < 2_500_000


def test_the_largest_picture_is_within_a_photo_s_limits():
    board = Board(size=2500, rules=Rules(die=2))
    width, height = draw_route(board, fewest_rolls(board).moves).size
    assert width < height < 2560


@settings(max_examples=12)
@given(boards(max_size=450))
def test_any_board_and_game_can_be_drawn(board):
    dice = random.Random(0)
    moves = simulate(board, lambda: dice.randint(1, board.rules.die))
    turn = draw_game(board, {0: moves[-1].target, 7: board.rules.start}, last=(0, moves[-1]))
    for image in (
        draw_route(board, moves),
        draw_simulation(board, moves),
        turn,
        chart(board),
    ):
        assert image.mode == "RGB"
        assert 0.6 < image.height / image.width < 1.7


def test_drawing_and_reading_boards_needs_no_numpy():
    script = "import sys, readers.board, render.snakes; sys.exit('numpy' in sys.modules)"
    root = Path(__file__).resolve().parents[3]
    assert subprocess.run([sys.executable, "-c", script], cwd=root, check=False).returncode == 0


def test_the_squares_wind_up_from_the_bottom_left():
    one, ten, eleven, last = map(geometry_of(Board(size=100)).centre, (1, 10, 11, 100))
    assert one.real == last.real < ten.real == eleven.real
    assert one.imag == ten.imag > eleven.imag > last.imag


@pytest.mark.parametrize("size", [5, 7, 13, 50, 101, 397, 401, 2451])
def test_a_board_of_any_size_fills_its_frame(size):
    board = Board(size=size)
    image, geometry = draw_board(board), geometry_of(board)
    top_row = geometry.margin, geometry.edge, geometry.width - geometry.margin, geometry.edge + 9
    colours = areas(image.crop(top_row))
    assert LAST_TILE in colours and not {GROUND, FRAME} & colours.keys()


def test_rows_are_full_where_the_size_allows_but_random_boards_stay_tidy():
    half_the_default = Board(tuple(jump for jump in DEFAULT.jumps if max(jump) < 50), 50)
    for board in Board(size=50), half_the_default:
        assert geometry_of(board).winding == Winding(10, 5)
    for size in 18, 28, 32, 45, 50, 98, 200:
        for seed in range(5):
            board = random_board(seed, size)
            assert is_tidy(board, geometry_of(board).winding)


def test_every_size_has_a_picture_that_suits_a_phone():
    for size in range(4, 2501):
        geometry = geometry_of(Board(size=size))
        columns, rows = geometry.winding.columns, geometry.winding.rows
        assert columns * (rows - 1) < size <= columns * rows and rows <= columns <= 2 * rows


def test_a_route_shows_both_of_two_dice(monkeypatch):
    faces = []
    monkeypatch.setattr(
        "render.snakes.marks.die_sprite",
        lambda face, *rest: faces.append(face) or die_sprite(face, *rest),
    )
    board = DEFAULT.with_rules(dice=Dice.TWO)
    moves = fewest_rolls(board).moves
    draw_route(board, moves)
    assert faces == [face for step in moves for face in step.dice]
    assert len(faces) == 2 * len(moves)


@pytest.mark.parametrize("draw", [draw_route, draw_simulation])
def test_every_jump_of_a_chain_stands_out(draw):
    board = Board(((2, 20), (20, 45), (33, 80), (45, 33), (97, 84)), rules=Rules(chain=True))
    image = draw(board, [move(board, 1, 1)])
    assert RAIL in near(image, board, 62) and skins_of(board)[45].body in near(image, board, 35)
    assert skins_of(board)[97].body not in areas(image)


def test_a_simulation_charts_the_snakes_that_were_met_in_their_order():
    rolls = iter([1, 6, 2, 5, 5, 5, 5, 3, 1])  # Bitten on 46, and then on 49.
    moves = simulate(DEFAULT, rolls.__next__, limit=9)
    assert [step.landing for step in moves if step.target < step.landing] == [46, 49]
    image = draw_simulation(DEFAULT, moves)
    chart = image.crop((0, geometry_of(DEFAULT).height, *image.size))
    left, right = (areas(chart.crop((x, 0, x + 414, chart.height))) for x in (0, 414))
    first, second = (skins_of(DEFAULT)[head].body for head in (46, 49))
    assert first in left and second in right and second not in left


@pytest.mark.parametrize("size", [4, 100, 2500])
@pytest.mark.parametrize("limit", [1, 500])
def test_a_simulation_of_any_length_ends_in_the_token(size, limit):
    board = Board(((3, 1),), size, Rules(die=2))
    image = draw_simulation(board, simulate(board, lambda: 1, limit=limit))
    assert image.width == 828
    assert TOKENS[0].colour in areas(image.crop((760, image.height - 440, *image.size)))
    assert (TILES[0] in areas(image)) == (size <= 100)


def test_the_chart_says_how_many_games_never_end():
    some_are_trapped = replace(WALLED, jumps=((2, 50), *((head, 3) for head in range(10, 16))))
    assert RED in areas(chart(some_are_trapped))
    assert RED not in areas(chart(DEFAULT))


def test_rolls_that_were_played_are_grey_and_end_in_the_token():
    moves = fewest_rolls(DEFAULT).moves
    image = draw_route(DEFAULT, moves, played=2)
    assert near(image, DEFAULT, moves[0].landing)[FAINT_INK] > 500
    assert TOKENS[0].colour in near(image, DEFAULT, moves[1].target)
    assert near(image, DEFAULT, moves[2].landing)[BLUE] > 500


@pytest.mark.parametrize("language", languages())
def test_a_charts_words_are_drawn_whole_with_no_letter_missing(language, monkeypatch):
    def texts_given(owner, name, place):
        texts, real = [], getattr(owner, name)
        monkeypatch.setattr(
            owner, name, lambda *args, **how: texts.append(args[place]) or real(*args, **how)
        )
        return texts

    given, levels = texts_given(charts, "write_words", 1), texts_given(axes, "lettering", 0)
    drawn = texts_given(ImageDraw.ImageDraw, "text", 2)
    with speaking(language):
        typed = asking.board("I'm on 3, how long? What is the chance within 25 rolls?", DEFAULT)
        answer_route(DEFAULT, "png", typed.questions)
        chart(WALLED)
    assert len(given) == 11
    assert set(given) <= set(drawn)
    assert [drawable(text) for text in given] == [normalize("NFKC", text) for text in given]
    assert levels
    assert all(map(str.isascii, levels))
