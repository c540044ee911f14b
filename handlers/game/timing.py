"""Who is being waited for, and for how long they have been."""

import math

from solvers.snakes.game import Game
from store.games import BOT, SavedGame

NUDGE_SECONDS = 30
AWAY_SECONDS = 60
AUTO_SECONDS = 5
"""Between the pictures of a game that plays itself. A Telegram group takes one every 3 s."""
ALARM = "game"
"""The key of a game's one alarm, which is always for whatever falls due next."""


def is_automatic(saved: SavedGame, game: Game, number: int) -> bool:
    return game.players[number].auto or saved.people[number].user_id == BOT


def is_on_the_clock(saved: SavedGame, game: Game) -> bool:
    """Whether the player in turn is keeping another person waiting, in a game that minds."""
    humans = [number for number in game.playing if saved.people[number].user_id != BOT]
    is_running = saved.board.rules.has_clock and len(humans) > 1 and not game.over
    return is_running and not is_automatic(saved, game, game.turn)


def turn_began_at(saved: SavedGame, game: Game) -> float:
    return saved.times[max(game.turn_began - 1 - saved.checkpoint.at, 0)]


def seconds_left(saved: SavedGame, game: Game, now: float) -> int:
    """Until others may roll for the player in turn."""
    return max(0, math.ceil(turn_began_at(saved, game) + AWAY_SECONDS - now))


def is_away(saved: SavedGame, game: Game, now: float) -> bool:
    return is_on_the_clock(saved, game) and not seconds_left(saved, game, now)
