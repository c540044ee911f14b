"""Pictures of Snakes and Ladders: boards, routes, odds and live games."""

from render.snakes.animation import animate_route
from render.snakes.chart import draw_odds
from render.snakes.game import draw_game
from render.snakes.route import draw_route
from render.snakes.scene import draw_board
from render.snakes.simulation import draw_simulation
from render.snakes.tokens import TOKEN_SYMBOLS

__all__ = [
    "TOKEN_SYMBOLS",
    "animate_route",
    "draw_board",
    "draw_game",
    "draw_odds",
    "draw_route",
    "draw_simulation",
]
