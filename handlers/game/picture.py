"""The costly part of showing a game, which a worker does: its picture, and everyone's chances."""

from render.encoding import encode
from render.snakes import draw_game
from solvers.snakes.game import Game


def draw_turn(game: Game, extension: str) -> tuple[bytes, dict[int, float]]:
    """The picture, and each player's chance of winning if there is a race to win."""
    from solvers.snakes.odds import win_chances

    players, playing = game.players, game.playing
    last = None
    if game.last_move and game.last_move[0] in playing:
        last = players[game.last_move[0]].seat, game.last_move[1]
    image = draw_game(
        game.board,
        {players[number].seat: players[number].square for number in playing},
        last=last,
        winner=None if game.finisher is None else players[game.finisher].seat,
    )
    chances = None
    if len(playing) > 1 and not game.over:
        squares = [players[number].square for number in playing]
        chances = win_chances(game.board, squares, six_again=game.six_again)
    return encode(image, extension), dict(zip(playing, chances or (), strict=False))
