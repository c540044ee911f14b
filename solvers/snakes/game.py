"""A live game. It is its board, its rules and its list of events; all else is derived."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from solvers.snakes.board import Board, Move, move

SEATS = 8
ROLLS_AGAIN = 6


class EventKind(StrEnum):
    SEATED = "seated"
    """A new player sits down, or one who left comes back to the square that they had."""
    OPENED = "opened"
    """A newcomer's roll on sitting down, which leaves the turn where it is."""
    ROLLED = "rolled"
    ROLLED_FOR = "rolled_for"
    """Rolled by someone else, because the player was away."""
    LEFT = "left"
    ALONE = "alone"
    """The only player has chosen not to wait for another."""
    ENDED = "ended"


class Event(NamedTuple):
    kind: EventKind
    player: int = 0
    """Players are numbered in order of first arrival."""
    roll: int = 0


class Player(NamedTuple):
    seat: int
    square: int
    playing: bool = True
    rolled_at: int = 0
    """The game's event count just after this player's latest roll."""
    missed: int = 0
    """How many turns in a row others have had to roll for this player."""


@dataclass(frozen=True)
class Game:
    board: Board
    six_again: bool = False
    players: tuple[Player, ...] = ()
    turn: int = 0
    count: int = 0
    """How many events have happened."""
    turn_began: int = 0
    """The event count at which the player in turn became free to roll."""
    last_move: tuple[int, Move] | None = None
    alone: bool = False
    over: bool = False
    finisher: int | None = None

    @property
    def playing(self) -> list[int]:
        """The seated players in the order that they will roll, from the one in turn."""
        seated = [number for number, player in enumerate(self.players) if player.playing]
        first = self.players[self.turn].seat if self.players else 0
        return sorted(seated, key=lambda number: (self.players[number].seat - first) % SEATS)

    @property
    def waiting(self) -> bool:
        """Whether a lone player is waiting for a second."""
        return len(self.playing) == 1 and not self.alone

    @property
    def winner(self) -> int | None:
        """Reaching the end is a win only with someone to beat."""
        return self.finisher if len(self.playing) > 1 else None

    def rolls_again(self, roll: int) -> bool:
        return self.six_again and roll == ROLLS_AGAIN and not self.over


def history(game: Game, events: Iterable[Event]) -> list[Game]:
    """`game`, and then the game as it stood after each event."""
    return list(accumulate(events, apply, initial=game))


def apply(game: Game, event: Event) -> Game:
    """The game after `event`. Whatever comes after the end is ignored."""
    if game.over:
        return game
    game = replace(game, count=game.count + 1)
    match event.kind:
        case EventKind.SEATED:
            return _seat(game, event.player)
        case EventKind.OPENED:
            return _advance(game, event)
        case EventKind.ROLLED | EventKind.ROLLED_FOR:
            game = replace(_advance(game, event), turn_began=game.count)
            return game if game.rolls_again(event.roll) else _pass_turn(game)
        case EventKind.LEFT:
            return _leave(game, event.player)
        case EventKind.ALONE:
            return replace(game, alone=True, turn_began=game.count)
        case EventKind.ENDED:
            return replace(game, over=True)


def _seat(game: Game, number: int) -> Game:
    if game.waiting:
        game = replace(game, turn_began=game.count)
    taken = {player.seat for player in game.players if player.playing}
    free = [seat for seat in range(SEATS) if seat not in taken]
    if number < len(game.players):
        before = game.players[number]
        seat = before.seat if before.seat in free else free[0]
        return _with_player(game, number, before._replace(seat=seat, playing=True, missed=0))
    # A seat that someone left is kept for them for as long as there are others.
    used = {player.seat for player in game.players}
    seat = min(free, key=lambda seat: seat in used)
    return _with_player(game, number, Player(seat, game.board.start))


def _advance(game: Game, event: Event) -> Game:
    number, player = event.player, game.players[event.player]
    made = move(game.board, player.square, event.roll)
    missed = player.missed + 1 if event.kind is EventKind.ROLLED_FOR else 0
    player = player._replace(square=made.target, rolled_at=game.count, missed=missed)
    game = _with_player(game, number, player)
    if made.target == game.board.size:
        game = replace(game, over=True, finisher=number)
    return replace(game, last_move=(number, made))


def _leave(game: Game, number: int) -> Game:
    if game.turn == number:
        game = _pass_turn(game)
    game = _with_player(game, number, game.players[number]._replace(playing=False))
    return replace(game, over=not game.playing)


def _pass_turn(game: Game) -> Game:
    order = game.playing
    return replace(game, turn=order[1 % len(order)], turn_began=game.count)


def _with_player(game: Game, number: int, player: Player) -> Game:
    return replace(game, players=(*game.players[:number], player, *game.players[number + 1 :]))
