import random
from functools import partial

import pytest
from hypothesis import given, settings
from PIL import ImageChops

from render.palette import GROUND
from render.snakes import draw_game
from render.snakes.geometry import geometry_of
from render.snakes.podium import Placing, draw_podium
from render.snakes.tokens import TOKENS
from render.snakes.words import drawable
from solvers.snakes.board import Board, Dice, Rules, move
from solvers.snakes.named import QUICK
from solvers.snakes.routes import simulate
from tests.solvers.snakes.boards import boards_with_rules


def colours(image):
    return {colour: count for count, colour in image.getcolors(image.width * image.height)}


@pytest.mark.parametrize("players", [1, 2, 3, 8])
def test_the_podium_shows_everyone_and_the_winner_largest(players):
    seats = [3, 0, 1, 2, 4, 5, 6, 7][:players]
    shown = colours(
        draw_podium(QUICK, [Placing(seat, n, "Player") for n, seat in enumerate(seats, 1)])
    )
    areas = [shown.get(TOKENS[seat].colour, 0) for seat in seats]
    assert min(areas) > 800
    assert max(areas) == areas[0]


@pytest.mark.parametrize("place", [1, 2, 3, 4, 8])
def test_a_name_is_on_the_podium_and_keeps_to_its_own_room(place):
    def podium(name):
        return draw_podium(QUICK, [Placing(n - 1, n, name * (n == place)) for n in range(1, 9)])

    left, top, right, bottom = ImageChops.difference(podium("W" * 32), podium("")).getbbox()
    assert 150 < right - left <= 250 and 18 < bottom - top < 50


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        *((name, name) for name in ("Ana María", "Саша", "玩家 一號", "김민준", "Nguyễn")),
        ("🎲 Sam \N{HEAVY BLACK HEART}\N{VARIATION SELECTOR-16}", "Sam"),
        ("\N{MATHEMATICAL BOLD SCRIPT CAPITAL J}o", "Jo"),
        ("محمد A", ""),
    ],
)
def test_a_name_is_never_drawn_with_letters_missing(name, drawn):
    assert drawable(name) == drawn


def test_the_dice_on_offer_lie_where_they_lead():
    image = draw_game(QUICK, {1: 1}, offer=(1, [move(QUICK, 1, 3), move(QUICK, 1, 4)]))
    geometry = geometry_of(QUICK)

    def is_framed(square):
        at = geometry.anchor(square)
        return TOKENS[1].colour in colours(
            image.crop((at.real, at.imag - 60, at.real + 1, at.imag))
        )

    assert [square for square in range(2, 7) if is_framed(square)] == [4, 5]


def test_the_longest_move_fits_in_the_tray():
    jumps = (2012, 2400), (2400, 1000), (1000, 2222)
    board = Board(jumps, 2500, Rules(dice=Dice.TWO, chain=True))
    image = draw_game(board, {0: 2222}, last=(0, move(board, 2000, 12, (6, 6))))
    edge = image.crop(
        (image.width - 8, geometry_of(Board(size=2500)).height, image.width, image.height)
    )
    assert list(colours(edge)) == [GROUND]


@settings(max_examples=25, deadline=None)
@given(boards_with_rules(max_size=60))
def test_a_turn_under_any_rules_shows_its_token(board):
    made = simulate(board, partial(random.Random(0).randint, 1, board.rules.die), limit=3)[-1]
    offer = 1, [move(board, board.rules.start, face) for face in (1, board.rules.die)]
    image = draw_game(board, {0: made.target}, last=(0, made), bumped=True, offer=offer)
    assert colours(image)[TOKENS[0].colour] > 1000
