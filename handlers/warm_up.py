"""Loads the libraries and fills the commonest caches, so that no user waits for either."""

import importlib

from handlers.fill.answer import answer
from handlers.fill.canvas import Canvas
from handlers.fill.position import Position
from handlers.game.jobs import draw_turn
from handlers.snakes.answer import answer_route
from readers import read_board, read_grid
from readers.words.vocabulary import languages, vocabulary
from solvers.snakes.game import Game
from solvers.snakes.named import DEFAULT


def warm_up() -> None:
    importlib.import_module("readers.screenshot")
    for language in languages():
        vocabulary(language)
    warm_up_turns()
    answer_route(DEFAULT, "jpg")


def warm_up_turns() -> None:
    """A turn reads no picture and few words, so its worker has no OpenCV and just one table."""
    importlib.import_module("handlers.sharing.kinds")
    answer(Canvas(Position(read_grid("8x8 start 1,1")), "jpg"))
    read_board("size 100 2:38 16:6")
    draw_turn(Game(DEFAULT), "jpg")
