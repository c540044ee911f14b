"""What each snake or ladder is worth: how long a game would take without it."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace

from solvers.snakes.board import Board
from solvers.snakes.odds import Prospect, prospect
from solvers.snakes.turns import Spot

SECONDS = 5.0
"""Of processor time. The board is solved once for each jump, and may have a thousand."""

Jump = tuple[int, int]


def without_each(
    board: Board, jumps: Sequence[Jump], origin: Spot, seconds: float = SECONDS
) -> list[tuple[Jump, Prospect]] | None:
    """The game without each of `jumps` in turn, the quickest first. None if time runs out."""
    games, deadline = [], time.process_time() + seconds
    for jump in jumps:
        if time.process_time() >= deadline:
            return None
        games.append((jump, prospect(without(board, jump), origin)))
    return sorted(games, key=lambda game: slowness(game[1]))


def without(board: Board, jump: Jump) -> Board:
    return replace(board, jumps=tuple(other for other in board.jumps if other != jump))


def slowness(game: Prospect) -> tuple[bool, float]:
    """A game that may never end is slower than any that must. Rounding decides no ties."""
    figure = -game.finish_chance if game.can_be_trapped else game.mean
    if figure is None or math.isnan(figure):
        return game.can_be_trapped, math.inf
    return game.can_be_trapped, float(f"{figure:.10g}")
