"""A live game. It is its board and its list of events; all else, down to the recap, is derived."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from solvers.snakes.board import SIX, Board, Dice, Move, Void, jumps_taken, move
from solvers.snakes.turns import Spot, play

SEATS = 8


class EventKind(StrEnum):
    SEATED = "seated"
    """A new player sits down, or one who left comes back to the square that they had."""
    OPENED = "opened"
    """A newcomer's roll on sitting down, which leaves the turn where it is."""
    ROLLED = "rolled"
    ROLLED_FOR = "rolled_for"
    """Rolled by someone else, because the player was away."""
    AUTO_ROLLED = "auto_rolled"
    """Rolled for the bot, or for a player who has auto-roll on."""
    OFFERED = "offered"
    """Two dice are thrown for the player in turn to choose from."""
    AUTO_ON = "auto_on"
    AUTO_OFF = "auto_off"
    LEFT = "left"
    REMOVED = "removed"
    ALONE = "alone"
    """The only player has chosen not to wait for another."""
    RULES_CHANGED = "rules_changed"
    """Only before the first roll. The game is replayed under its latest rules."""
    ENDED = "ended"


MOVES = EventKind.OPENED, EventKind.ROLLED, EventKind.ROLLED_FOR, EventKind.AUTO_ROLLED


class Event(NamedTuple):
    kind: EventKind
    player: int = 0
    """Players are numbered in order of first arrival."""
    roll: int = 0
    """A die's face. After a choice, it is the one that was picked."""
    other_die: int = 0

    @property
    def dice(self) -> tuple[int, ...]:
        return (self.roll, self.other_die) if self.other_die else (self.roll,)


class Player(NamedTuple):
    seat: int
    square: int
    playing: bool = True
    rolled_at: int = 0
    """The game's event count just after this player's latest roll."""
    missed: int = 0
    """How many turns in a row others have had to roll for this player."""
    sixes: int = 0
    began: int = 0
    """These two are the rest of the token's `Spot`."""
    auto: bool = False
    switched_at: int = 0
    """The game's event count just after auto-roll was last switched on or off."""


@dataclass(frozen=True)
class Game:
    board: Board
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
    bumped: tuple[int, ...] = ()
    """The players whom `last_move` sent back."""
    offer: tuple[int, ...] = ()
    """The dice from which the player in turn has yet to choose."""
    unattended: int = 0
    """How many automatic rolls there have been since anybody did anything."""

    @property
    def started(self) -> bool:
        """Whether any die has been thrown."""
        return bool(self.offer) or any(player.rolled_at for player in self.players)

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

    @property
    def rolls_again(self) -> bool:
        """Whether `last_move` has earned another."""
        if self.last_move is None or self.over or not self.board.rules.six_rolls_again:
            return False
        made = self.last_move[1]
        return made.roll == SIX and made.void is not Void.THIRD_SIX


def history(game: Game, events: Iterable[Event]) -> list[Game]:
    """`game`, and then the game as it stood after each event."""
    return list(accumulate(events, apply, initial=game))


def apply(game: Game, event: Event) -> Game:
    """The game after `event`. Whatever comes after the end is ignored."""
    if game.over:
        return game
    is_automatic = event.kind in (EventKind.AUTO_ROLLED, EventKind.OFFERED)
    unattended = game.unattended + (event.kind in MOVES) if is_automatic else 0
    game = replace(game, count=game.count + 1, unattended=unattended)
    match event.kind:
        case EventKind.SEATED:
            game = _seat(game, event.player)
        case EventKind.OPENED:
            game = _advance(game, event)
        case EventKind.ROLLED | EventKind.ROLLED_FOR | EventKind.AUTO_ROLLED:
            game = _advance(game, event)
            game = replace(game, turn_began=game.count) if game.rolls_again else _pass_turn(game)
        case EventKind.OFFERED:
            game = replace(game, offer=event.dice)
        case EventKind.AUTO_ON | EventKind.AUTO_OFF:
            game = _switch_auto(game, event.player, event.kind is EventKind.AUTO_ON)
        case EventKind.LEFT | EventKind.REMOVED:
            game = _leave(game, event.player)
        case EventKind.ALONE:
            game = replace(game, alone=True, turn_began=game.count)
        case EventKind.RULES_CHANGED:
            game = replace(game, turn_began=game.count)
        case EventKind.ENDED:
            game = replace(game, over=True)
    return game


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
    return _with_player(game, number, Player(seat, game.board.rules.start))


def _advance(game: Game, event: Event) -> Game:
    board, number, player = game.board, event.player, game.players[event.player]
    roll = sum(event.dice) if board.rules.dice is Dice.TWO else event.roll
    made, spot = play(board, Spot(player.square, player.sixes, player.began), roll, event.dice)
    missed = player.missed + 1 if event.kind is EventKind.ROLLED_FOR else 0
    player = player._replace(**spot._asdict(), rolled_at=game.count, missed=missed)
    game = _with_player(game, number, player)
    if made.target == board.size:
        game = replace(game, over=True, finisher=number)
    bumped = _landed_on(game, number, made) if board.rules.bump else ()
    for rival in bumped:
        sent_back = game.players[rival]._replace(square=board.rules.start, began=board.rules.start)
        game = _with_player(game, rival, sent_back)
    return replace(game, last_move=(number, made), bumped=bumped)


def _landed_on(game: Game, number: int, made: Move) -> tuple[int, ...]:
    """The rivals where a move comes to rest. A token that goes nowhere lands on nobody."""
    if made.void or made.target in (made.source, game.board.rules.start):
        return ()
    rivals = (rival for rival in game.playing if rival != number)
    return tuple(rival for rival in rivals if game.players[rival].square == made.target)


def _switch_auto(game: Game, number: int, is_on: bool) -> Game:
    if game.turn == number:
        game = replace(game, turn_began=game.count)
    player = game.players[number]._replace(auto=is_on, switched_at=game.count)
    return _with_player(game, number, player)


def _leave(game: Game, number: int) -> Game:
    if game.turn == number:
        game = _pass_turn(game)
    player = game.players[number]._replace(playing=False, sixes=0, auto=False)
    game = _with_player(game, number, player)
    return replace(game, over=not game.playing)


def _pass_turn(game: Game) -> Game:
    order = game.playing
    return replace(game, turn=order[1 % len(order)], turn_began=game.count, offer=())


def _with_player(game: Game, number: int, player: Player) -> Game:
    return replace(game, players=(*game.players[:number], player, *game.players[number + 1 :]))


@dataclass
class Result:
    """How one player fared in a finished game."""

    player: int
    place: int
    """From 1. Players on the same square share a place."""
    square: int
    rolls: int = 0
    ladders: int = 0
    snakes: int = 0
    choices: int = 0
    """Only those that the player made themselves, and in which one die was the better."""
    best_choices: int = 0


def recap(events: Sequence[Event], states: Sequence[Game], ranks: Sequence[int]) -> list[Result]:
    """The seated players, best first, from the game's whole `history`.

    `ranks` is the board's `ranking`, or empty if there was nothing to choose.
    """
    game = states[-1]
    squares = {number: game.players[number].square for number in sorted(game.playing)}
    results = {
        number: Result(number, 1 + sum(other > square for other in squares.values()), square)
        for number, square in squares.items()
    }
    for event, after in zip(events, states[1:], strict=True):
        if event.kind not in MOVES or event.player not in results or after.last_move is None:
            continue
        result, made = results[event.player], after.last_move[1]
        jumps = jumps_taken(game.board, made)
        result.rolls += 1
        result.ladders += sum(end > start for start, end in jumps)
        result.snakes += sum(end < start for start, end in jumps)
        if ranks and event.kind is EventKind.ROLLED:
            passed_over = move(game.board, made.source, event.other_die).target
            result.choices += ranks[made.target] != ranks[passed_over]
            result.best_choices += ranks[made.target] < ranks[passed_over]
    return sorted(results.values(), key=lambda result: result.place)
