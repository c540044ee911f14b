"""Who did what since the chat last saw the board, in as few lines as will tell it."""

from collections.abc import Sequence
from typing import NamedTuple

from chat.names import tidy_name
from chat.translation import _, ngettext
from handlers.snakes.words import describe_move
from render.snakes.tokens import TOKEN_SYMBOLS
from solvers.snakes.board import Dice
from solvers.snakes.game import MOVES, Event, EventKind, Game
from store.games import BOT, Person, SavedGame

MOST_REPEATS = 3
"""With more moves than this beyond one each, they are summed up in a line for each player."""


class Happening(NamedTuple):
    event: Event
    before: Game
    after: Game


def news(saved: SavedGame, states: Sequence[Game]) -> list[Happening]:
    """What has not been shown. A board that is drawn again still tells of its last move."""
    happened = list(map(Happening, saved.events, states, states[1:]))
    unseen = happened[max(saved.shown - saved.checkpoint.at, 0) :]
    return unseen or moves_among(happened)[-1:]


def moves_among(happened: Sequence[Happening]) -> list[Happening]:
    return [happening for happening in happened if happening.event.kind in MOVES]


def tell(saved: SavedGame, happened: Sequence[Happening]) -> list[str]:
    moves = moves_among(happened)
    repeats = len(moves) - len({happening.event.player for happening in moves})
    lines = []
    for happening in happened:
        if repeats <= MOST_REPEATS or happening.event.kind not in MOVES:
            lines.append(_line(saved, happening))
        elif happening is moves[-1]:
            lines += [*_sum_up(saved, moves[:-1]), _line(saved, happening)]
    return list(filter(None, lines))


def _sum_up(saved: SavedGame, moves: Sequence[Happening]) -> list[str]:
    game, lines = moves[-1].after, []
    for number in dict.fromkeys(happening.event.player for happening in moves):
        theirs = [happening for happening in moves if happening.event.player == number]
        line = ngettext(
            "{player} went from {source} to {target} in {count} roll.",
            "{player} went from {source} to {target} in {count} rolls.",
            len(theirs),
        )
        source, target = theirs[0].before.players[number].square, game.players[number].square
        if source == target:
            line = _("{player} is still on {target}.")
        player = player_label(saved, game, number)
        lines.append(line.format(player=player, source=source, target=target, count=len(theirs)))
    return lines


def _line(saved: SavedGame, happening: Happening) -> str:
    event, before, after = happening
    if event.kind in MOVES:
        return _move(saved, event, after)
    is_back = event.player < len(before.players)
    line = {
        EventKind.SEATED: _("{player} is back.") if is_back else "",
        EventKind.LEFT: _("{player} left."),
        EventKind.REMOVED: _("{player} was removed from the game."),
        EventKind.AUTO_ON: _("{player} is on auto-roll."),
        EventKind.AUTO_OFF: _("{player} is off auto-roll."),
    }.get(event.kind)
    return line.format(player=player_label(saved, after, event.player)) if line else ""


def _move(saved: SavedGame, event: Event, after: Game) -> str:
    assert after.last_move is not None
    player, made = player_label(saved, after, event.player), after.last_move[1]
    if event.kind is EventKind.ROLLED_FOR:
        player = _("{player} (away)").format(player=player)
    line, roll = _("{player} rolled {roll}: {move}"), "+".join(map(str, event.dice))
    if after.board.rules.dice is Dice.CHOOSE:
        roll = str(event.roll)
        if event.roll != event.other_die:
            line = _("{player} chose {roll} over {other}: {move}")
    move = describe_move(after.board, made)
    line = line.format(player=player, roll=roll, other=event.other_die, move=move)
    if after.bumped:
        rivals = ", ".join(player_label(saved, after, rival) for rival in after.bumped)
        return _("{move} 💥 {rival} goes back to the start!").format(move=line, rival=rivals)
    return line


def name_of(person: Person) -> str:
    return _("Snakeline (bot)") if person.user_id == BOT else tidy_name(person.name)


def player_label(saved: SavedGame, game: Game, number: int) -> str:
    return f"{TOKEN_SYMBOLS[game.players[number].seat]} {name_of(saved.people[number])}"
