"""A game's caption: what has happened since the last one, where everyone is, and what is next."""

import unicodedata
from collections.abc import Mapping, Sequence

from chat.lengths import cut, length
from chat.translation import _, ngettext
from handlers.snakes.words import describe_move, describe_rules, percent
from render.snakes.tokens import TOKEN_SYMBOLS
from solvers.snakes.game import Event, EventKind, Game
from store.games import BOT, Person, SavedGame

LONGEST_NAME = 32
CAPTION_LENGTH = 1000
"""In UTF-16 units, and a little under the 1,024 that Telegram allows."""
_RIGHT_TO_LEFT = {"R", "AL"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def name_of(person: Person) -> str:
    """A name that keeps to one line, and cannot turn the words around it back to front."""
    if person.user_id == BOT:
        return _("Snakeline (bot)")
    name = "".join(
        character
        for character in " ".join(person.name.split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and unicodedata.bidirectional(character) not in _DIRECTION_CONTROLS
    )
    name = cut(name, LONGEST_NAME)
    if any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name or _("Someone")


def player_label(saved: SavedGame, game: Game, number: int) -> str:
    return f"{TOKEN_SYMBOLS[game.players[number].seat]} {name_of(saved.people[number])}"


def caption(
    saved: SavedGame, history: Sequence[Game], chances: Mapping[int, float], remarks: Sequence[str]
) -> str:
    game = history[-1]
    unseen = range(max(saved.shown, 0), len(saved.events))
    news = [line for n in unseen if (line := _tell(saved, saved.events[n], history[n + 1]))]
    paragraphs = [
        [*_rules(saved, game), *remarks] if saved.shown < 0 else [],
        _standings(saved, game, chances),
        _ending(saved, history) if game.over else [_whose_turn(saved, game)],
    ]
    room = CAPTION_LENGTH - sum(length(line) + 2 for lines in paragraphs for line in lines)
    paragraphs.insert(1, _fit(news, room))
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _rules(saved: SavedGame, game: Game) -> list[str]:
    lines = [_("A new game of Snakes and Ladders!"), describe_rules(game.board)]
    if game.six_again:
        lines.append(_("A six rolls again."))
    if not saved.setup.clock:
        lines.append(_("No clock: nobody can roll for a player who is away."))
    return lines


def _tell(saved: SavedGame, event: Event, after: Game) -> str:
    if event.kind in (EventKind.ALONE, EventKind.ENDED):
        return ""
    player = player_label(saved, after, event.player)
    if event.kind is EventKind.LEFT:
        return _("{player} left.").format(player=player)
    if event.kind is EventKind.SEATED or after.last_move is None:
        is_back = after.players[event.player].rolled_at > 0
        return _("{player} is back.").format(player=player) if is_back else ""
    line = _("{player} rolled {roll}: {move}")
    if event.kind is EventKind.ROLLED_FOR:
        line = _("{player} (away) rolled {roll}: {move}")
    move = describe_move(after.board, after.last_move[1])
    return line.format(player=player, roll=event.roll, move=move)


def _standings(saved: SavedGame, game: Game, chances: Mapping[int, float]) -> list[str]:
    lines = []
    for number in sorted(game.playing, key=lambda number: game.players[number].seat):
        line = _("{player}: square {square}")
        if number in chances:
            line = _("{player}: square {square}, {chance} to win")
        lines.append(
            line.format(
                player=player_label(saved, game, number),
                square=game.players[number].square,
                chance=percent(chances.get(number, 0)),
            )
        )
    return lines


def _whose_turn(saved: SavedGame, game: Game) -> str:
    if not game.playing:
        return _("Press Roll to take a seat.")
    if game.waiting:
        return _("Waiting for a second player: anyone can press Roll.")
    return _("Next to roll: {player}").format(player=player_label(saved, game, game.turn))


def _ending(saved: SavedGame, history: Sequence[Game]) -> list[str]:
    game = history[-1]
    if game.finisher is None:
        return [_("The game was ended, with no winner.")]
    moves = [
        after.last_move[1]
        for event, after in zip(saved.events, history[1:], strict=True)
        if event.roll and event.player == game.finisher and after.last_move
    ]
    result = _("🏁 {player} reached the end.") if game.winner is None else _("🏆 {player} wins!")
    recap = ngettext(
        "It took {rolls} roll. Ladders: {ladders}. Snakes: {snakes}.",
        "It took {rolls} rolls. Ladders: {ladders}. Snakes: {snakes}.",
        len(moves),
    ).format(
        rolls=len(moves),
        ladders=sum(move.target > move.landing for move in moves),
        snakes=sum(move.target < move.landing for move in moves),
    )
    return [result.format(player=player_label(saved, game, game.finisher)), recap]


def _fit(news: list[str], room: int) -> list[str]:
    """As many of the newest lines as there is room for, and how many came before them."""
    if sum(length(line) + 1 for line in news) <= room:
        return news
    earlier = _("(Earlier moves: {count})")
    room -= length(earlier)
    kept = 0
    while kept < len(news) and (room := room - length(news[-1 - kept]) - 1) >= 0:
        kept += 1
    return [earlier.format(count=len(news) - kept), *news[len(news) - kept :]]
