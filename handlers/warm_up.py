"""Loads the libraries and fills the commonest caches, so that no user waits for either."""

import importlib

from handlers.fill import answer as fill
from handlers.game.picture import draw_turn
from handlers.snakes import answer as snakes
from solvers.snakes.game import Game
from solvers.snakes.named import DEFAULT


def warm_up() -> None:
    importlib.import_module("readers.screenshot")
    fill.answer_text("8x8 start 1,1", fill.Wanted("jpg"))
    snakes.answer_route(DEFAULT, "jpg")
    draw_turn(Game(DEFAULT), "jpg")
