"""The buttons under a board: only those that would work just now."""

from chat.actions import Action
from chat.conversation import Button
from chat.translation import _
from handlers.game.story import name_of
from handlers.game.switches import Rule, label_of, rules_of, rules_on_offer
from solvers.snakes.board import jumps_taken, move
from solvers.snakes.game import Game
from store.games import SavedGame

Row = tuple[Button, ...]

_RULE_ROWS = (
    (Rule.QUICK, Rule.TWO_DICE, Rule.CHOOSE),
    (Rule.SIX_AGAIN, Rule.THREE_SIXES, Rule.BUMP),
    (Rule.SIX_TO_START, Rule.ONE_OR_SIX),
    (Rule.NO_CLOCK, Rule.CHAIN),
)
"""With Roll, these are all of the five rows that Discord allows."""


def board_buttons(
    saved: SavedGame, game: Game, *, is_private: bool, is_away: bool, offers_last_rules: bool
) -> tuple[Row, ...]:
    def button(verb: str, label: str) -> Button:
        return Action(verb, game=saved.id, detail=game.count).button(label)

    if game.over:
        return rematch_buttons(saved)
    roll, auto = button("roll", _("🎲 Roll")), button("auto", _("🤖 Auto-roll"))
    if game.waiting:
        return (roll,), (button("bot", _("Play the bot")), button("alone", _("Play alone")))
    roll_for = (roll_for_button(saved, game),) if is_away else ()
    if not game.started:
        last_rules = (button("lastrules", _("↩️ Last rules")),) if offers_last_rules else ()
        rows = [(roll, *last_rules, *roll_for), *_switches(saved, game, is_private)]
    elif game.offer:
        join = () if is_private else (button("roll", _("Join")),)
        rows = [_picks(saved, game), (*join, auto), roll_for]
    else:
        rows = [(roll, auto), roll_for]
    return tuple(filter(None, rows))


def rematch_buttons(saved: SavedGame) -> tuple[Row, ...]:
    return ((Action("rematch", game=saved.id, detail=saved.count).button(_("Rematch")),),)


def roll_for_button(saved: SavedGame, game: Game) -> Button:
    label = _("⏰ Roll for {name}").format(name=name_of(saved.people[game.turn]))
    return Action("rollfor", game=saved.id, detail=game.count).button(label)


def _switches(saved: SavedGame, game: Game, is_private: bool) -> list[Row]:
    rules, offered = rules_of(game.board), rules_on_offer(game.board, is_private=is_private)

    def switch(rule: Rule) -> Button:
        label = f"✅ {label_of(rule)}" if rule in rules else label_of(rule)
        return Action("rule", rule, saved.id, int(rule not in rules)).button(label)

    return [tuple(switch(rule) for rule in row if rule in offered) for row in _RULE_ROWS]


def _picks(saved: SavedGame, game: Game) -> Row:
    """One for each face on offer, with where it leads, such as "🎲 3 → 🪜 14"."""
    row = []
    for face in sorted(set(game.offer)):
        made = move(game.board, game.players[game.turn].square, face)
        jumps = "".join(
            "🪜" if end > start else "🐍" for start, end in jumps_taken(game.board, made)
        )
        mark = "🏁" if made.target == game.board.size else jumps[:3]
        label = " ".join(filter(None, (f"🎲 {face} →", mark, str(made.target))))
        row.append(Action("take", str(face), saved.id, game.count).button(label))
    return tuple(row)
