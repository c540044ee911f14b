"""A game's caption: the story so far and whose turn it is, and at times the whole table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chat.conversation import Mention
from chat.lengths import length
from chat.translation import _, ngettext
from handlers.game.story import Happening, name_of, player_label, tell
from handlers.game.switches import label_of, meaning_of, rules_of, rules_on_offer
from handlers.game.timing import is_automatic
from handlers.snakes.words import describe_rules, percent
from render.snakes.tokens import TOKEN_SYMBOLS
from solvers.snakes.board import Board
from solvers.snakes.game import EventKind, Game, Result
from store.games import FORGOTTEN, SavedGame

CAPTION_LENGTH = 1000
"""In UTF-16 units, and a little under the 1,024 that Telegram allows."""
SWING = 0.2
"""A chance of winning is news when it has moved by this much."""
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

Chances = Mapping[int, float]
"""Each player's chance of winning, or nothing if it is not known."""


class CaptionOptions(NamedTuple):
    """What a caption says besides the news."""

    remarks: Sequence[str] = ()
    in_full: bool = False
    """It was asked for, so it names the players and the rules."""
    nudges: int = 0
    """The turn that it is a nudge for, by its `turn_began`."""


def turn_caption(
    saved: SavedGame,
    game: Game,
    news: Sequence[Happening],
    options: CaptionOptions,
    chances: tuple[Chances, Chances],
    *,
    is_private: bool,
) -> tuple[str, tuple[Mention, ...]]:
    """`chances` are those before the news, and after it."""
    is_new = saved.shown < 0 or not game.started
    has_joiner = any(happening.event.kind is EventKind.SEATED for happening in news)
    head = [_("A new game of Snakes and Ladders!")] if is_new and not game.over else []
    if head or options.in_full:
        head += [*_rules(game.board), *options.remarks]
    players, story = [], tell(saved, news)
    if (head or has_joiner) and not game.over:
        players = _players(saved, game, chances[1] if options.in_full else {})
    else:
        story += _swing(saved, game, *chances)
    prompt, mentions = _prompt(saved, game, bool(options.nudges))
    caption = _laid_out(head, story, players, [prompt])
    if not (game.started or game.waiting or game.over):
        legend = _legend(game.board, is_private=is_private)
        # With no room for it, a button still tells its meaning when it is pressed.
        if length(caption) + length(legend) + 2 <= CAPTION_LENGTH:
            caption = _laid_out([*head, "", legend], story, players, [prompt])
    return caption, mentions


def win_caption(
    saved: SavedGame, game: Game, news: Sequence[Happening], results: Sequence[Result]
) -> str:
    assert game.finisher is not None
    headline = _("🏁 {player} reached the end.") if game.winner is None else _("🏆 {player} wins!")
    head = [headline.format(player=player_label(saved, game, game.finisher))]
    for best in results[:1]:
        recap = ngettext(
            "It took {rolls} roll. Ladders: {ladders}. Snakes: {snakes}.",
            "It took {rolls} rolls. Ladders: {ladders}. Snakes: {snakes}.",
            best.rolls,
        )
        head.append(recap.format(rolls=best.rolls, ladders=best.ladders, snakes=best.snakes))
    standings = []
    for result in results:
        line = _("{player}: square {square}")
        if result.choices:
            line = _("{player}: square {square}, picked the better die {best} of {choices} times")
        line = line.format(
            player=player_label(saved, game, result.player),
            square=result.square,
            best=result.best_choices,
            choices=result.choices,
        )
        standings.append(f"{MEDALS.get(result.place, f'{result.place}.')} {line}")
    return _laid_out(head, tell(saved, news), standings, [])


def last_rules_remark(last: Board) -> str:
    """What the Last rules button would bring, where buttons have names for it."""
    names = _(", ").join(map(label_of, rules_of(last)))
    return _("↩️ Last rules: {rules}").format(rules=names) if names else ""


def _rules(board: Board) -> list[str]:
    rules = (
        (board.rules.six_again and not board.rules.three_sixes, _("A six rolls again.")),
        (board.rules.bump, _("Landing on a rival sends them back to the start.")),
        (not board.rules.has_clock, _("No clock: nobody can roll for a player who is away.")),
    )
    return [describe_rules(board), *(words for is_on, words in rules if is_on)]


def _legend(board: Board, *, is_private: bool) -> str:
    """What the rule buttons do."""
    lines = (
        _("• {rule}: {meaning}").format(rule=label_of(rule), meaning=meaning_of(rule))
        for rule in rules_on_offer(board, is_private=is_private)
    )
    return "\n".join((_("Until the first roll, tap any house rules that you want:"), *lines))


def _players(saved: SavedGame, game: Game, chances: Chances) -> list[str]:
    lines = []
    for number in sorted(game.playing, key=lambda number: game.players[number].seat):
        line = _("{player}: square {square}")
        if number in chances:
            line = _("{player}: square {square}, {chance} to win")
        line = line.format(
            player=player_label(saved, game, number),
            square=game.players[number].square,
            chance=percent(chances.get(number, 0)),
        )
        lines.append(f"{line} 🤖" if game.players[number].auto else line)
    return lines


def _swing(saved: SavedGame, game: Game, before: Chances, after: Chances) -> list[str]:
    """The greatest change in anyone's chance, if it is great enough."""
    if not after or before.keys() != after.keys():
        return []
    # In a game of two, one's gain is the other's loss: prefer to speak of the one who moved.
    mover = game.last_move[0] if game.last_move else None
    number = max(after, key=lambda n: (round(abs(after[n] - before[n]), 3), n == mover))
    if abs(after[number] - before[number]) < SWING:
        return []
    return [
        _("{trend} {name}'s chance of winning: {before} → {after}").format(
            trend="📈" if after[number] > before[number] else "📉",
            name=name_of(saved.people[number]),
            before=percent(before[number]),
            after=percent(after[number]),
        )
    ]


def _prompt(saved: SavedGame, game: Game, nudges: bool) -> tuple[str, tuple[Mention, ...]]:
    if game.over:
        return _("The game was ended, with no winner."), ()
    if not game.playing:
        return _("Press Roll to take a seat."), ()
    if game.waiting:
        return _("Waiting for a second player: anyone can press Roll."), ()
    if is_automatic(saved, game, game.turn):
        return _("Playing on by itself. Press Auto-roll again to take over."), ()
    person = saved.people[game.turn]
    mention = Mention(person.user_id, name_of(person), notifies=nudges)
    mentions = () if person.user_id == FORGOTTEN else (mention,)
    one, other = sorted(game.offer or (0, 0))
    name = mention if mentions else name_of(person)
    player = f"{TOKEN_SYMBOLS[game.players[game.turn].seat]} {name}"
    return _call(game, nudges).format(player=player, one=one, other=other), mentions


def _call(game: Game, nudges: bool) -> str:
    """What the player in turn is to do."""
    if len(set(game.offer)) == 2:
        if nudges:
            return _("👋 {player}, it is your turn: pick {one} or {other}.")
        return _("{player} rolled {one} and {other}. Pick one.")
    if nudges:
        return _("👋 {player}, it is your turn.")
    if game.offer:
        return _("{player} rolled a double {one}. Tap it to move.")
    if game.rolls_again and game.last_move and game.last_move[0] == game.turn:
        return _("A six! Next to roll: {player}")
    return _("Next to roll: {player}")


def _laid_out(head: list[str], story: list[str], players: list[str], foot: list[str]) -> str:
    """The story gives way to the rest. A short caption has no empty lines."""
    room = CAPTION_LENGTH - sum(length(line) + 2 for line in (*head, *players, *foot))
    paragraphs = head, _fit(story, room), players, foot
    gap = "\n\n" if head or players else "\n"
    return gap.join("\n".join(lines) for lines in paragraphs if lines)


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
