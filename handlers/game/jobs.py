"""The costly parts of a game, which a worker does: its pictures, chances and best choices."""

from collections.abc import Sequence

from render.encoding import encode
from render.snakes import draw_game
from render.snakes.podium import Placing, draw_podium
from solvers.snakes.board import Board, Move, move
from solvers.snakes.game import Game, Result


def draw_turn(game: Game, extension: str) -> bytes:
    players = game.players
    offer = None
    if game.offer and not (game.waiting or game.over):
        chooser = players[game.turn]
        offer = chooser.seat, [move(game.board, chooser.square, face) for face in game.offer]
    tokens = {players[number].seat: players[number].square for number in game.playing}
    image = draw_game(game.board, tokens, last=_last(game), bumped=bool(game.bumped), offer=offer)
    return encode(image, extension)


def draw_race(
    before: Game | None, game: Game, extension: str
) -> tuple[bytes, tuple[dict[int, float], dict[int, float]]]:
    """A turn's picture, and the chances of winning as they were `before` and as they are."""
    return draw_turn(game, extension), (_chances(before) if before else {}, _chances(game))


def draw_win(game: Game, results: Sequence[Result], names: Sequence[str], extension: str) -> bytes:
    placings = [
        Placing(game.players[result.player].seat, result.place, names[result.player])
        for result in results
    ]
    return encode(draw_podium(game.board, placings), extension)


def _last(game: Game) -> tuple[int, Move] | None:
    if game.last_move is None or game.last_move[0] not in game.playing:
        return None
    return game.players[game.last_move[0]].seat, game.last_move[1]


def _chances(game: Game) -> dict[int, float]:
    """They are exact or left out: so not where tokens meet, nor with sixes counting against one."""
    from solvers.snakes.race import win_chances

    playing = game.playing
    if len(playing) < 2 or game.over or game.board.rules.bump or game.players[game.turn].sixes:
        return {}
    squares = [game.players[number].square for number in playing]
    chances = win_chances(game.board, squares)
    return dict(zip(playing, chances or (), strict=False))


def ranking_of(board: Board) -> Sequence[int]:
    from solvers.snakes.choices import ranking  # Only workers load NumPy.

    return ranking(board)
