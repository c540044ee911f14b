"""The rules that can be switched on and off with a button, and what each does to a board."""

from dataclasses import replace
from enum import StrEnum

from chat.translation import _
from solvers.snakes.board import SIX, Board, Dice
from solvers.snakes.named import DEFAULT, QUICK


class Rule(StrEnum):
    """The values are in buttons that have been sent."""

    QUICK = "quick"
    TWO_DICE = "two_dice"
    CHOOSE = "choose"
    SIX_AGAIN = "six_again"
    THREE_SIXES = "three_sixes"
    BUMP = "bump"
    SIX_TO_START = "six_to_start"
    ONE_OR_SIX = "one_or_six"
    NO_CLOCK = "no_clock"
    CHAIN = "chain"


ABOUT_SIXES = Rule.SIX_AGAIN, Rule.THREE_SIXES, Rule.SIX_TO_START, Rule.ONE_OR_SIX
_DICE = {Rule.TWO_DICE: Dice.TWO, Rule.CHOOSE: Dice.CHOOSE}
_ENTRIES: dict[Rule, tuple[int, ...]] = {Rule.SIX_TO_START: (SIX,), Rule.ONE_OR_SIX: (1, SIX)}


def label_of(rule: Rule) -> str:
    return {
        Rule.QUICK: _("Quick"),
        Rule.TWO_DICE: _("Two dice"),
        Rule.CHOOSE: _("Choose"),
        Rule.SIX_AGAIN: _("Six again"),
        Rule.THREE_SIXES: _("Three sixes"),
        Rule.BUMP: _("Bump"),
        Rule.SIX_TO_START: _("Six to start"),
        Rule.ONE_OR_SIX: _("1 or 6 to start"),
        Rule.NO_CLOCK: _("Clock off"),
        Rule.CHAIN: _("Jumps chain"),
    }[rule]


def meaning_of(rule: Rule) -> str:
    return {
        Rule.QUICK: _("a short game, on 30 squares"),
        Rule.TWO_DICE: _("roll two and add them"),
        Rule.CHOOSE: _("roll two dice and pick one"),
        Rule.SIX_AGAIN: _("a six earns another roll"),
        Rule.THREE_SIXES: _("a third six undoes your turn"),
        Rule.BUMP: _("land on a rival to send them back"),
        Rule.SIX_TO_START: _("wait for a six to get on"),
        Rule.ONE_OR_SIX: _("wait for a 1 or a 6 to get on"),
        Rule.NO_CLOCK: _("no hurry, nobody rolls for you"),
        Rule.CHAIN: _("one snake or ladder leads into the next"),
    }[rule]


def rules_on_offer(board: Board, *, is_private: bool) -> list[Rule]:
    """A rule that would change nothing here is left out, unless it is on."""
    rules, jumps = rules_of(board), board.jump_from
    is_idle = {Rule.NO_CLOCK: is_private, Rule.CHAIN: jumps.keys().isdisjoint(jumps.values())}
    return [rule for rule in Rule if rule in rules or not is_idle.get(rule)]


def rules_of(board: Board) -> list[Rule]:
    rules = board.rules
    is_on = {
        Rule.QUICK: _is_drawn_like(board, QUICK),
        **{rule: rules.dice is dice for rule, dice in _DICE.items()},
        Rule.SIX_AGAIN: rules.six_again or rules.three_sixes,
        Rule.THREE_SIXES: rules.three_sixes,
        Rule.BUMP: rules.bump,
        **{rule: rules.entry == entry for rule, entry in _ENTRIES.items()},
        Rule.NO_CLOCK: not rules.has_clock,
        Rule.CHAIN: rules.chain,
    }
    return [rule for rule in Rule if is_on[rule]]


def switched(board: Board, first: Board, rule: Rule, is_on: bool) -> Board:
    """`board` with `rule` on or off. `first` is the board that the game was started with."""
    if is_on == (rule in rules_of(board)):
        return board
    match rule:
        case Rule.QUICK:
            full = DEFAULT if _is_drawn_like(first, QUICK) else first
            board = _under_rules_of(board, QUICK if is_on else full)
        case Rule.TWO_DICE | Rule.CHOOSE:
            board = board.with_rules(dice=_DICE[rule] if is_on else Dice.ONE)
        case Rule.SIX_TO_START | Rule.ONE_OR_SIX if is_on:
            board = board.with_rules(entry=_ENTRIES[rule], start=0)
        case Rule.SIX_TO_START | Rule.ONE_OR_SIX:
            board = board.with_rules(entry=(), start=_usual_start(board, first))
        case Rule.SIX_AGAIN:
            board = board.with_rules(six_again=is_on, three_sixes=False)
        case Rule.THREE_SIXES:
            board = board.with_rules(six_again=is_on, three_sixes=is_on)
        case Rule.BUMP:
            board = board.with_rules(bump=is_on)
        case Rule.NO_CLOCK:
            board = board.with_rules(clock=False if is_on else None)
        case Rule.CHAIN:
            board = board.with_rules(chain=is_on)
    return board


def with_last_rules(first: Board, last: Board) -> Board:
    """The rules of the `last` game on the board `first`. Only the default gives way to `quick`."""
    was_quick = _is_drawn_like(last, QUICK)
    board = QUICK if was_quick and _is_drawn_like(first, DEFAULT) else first
    board = _under_rules_of(last, board).with_rules(die=last.rules.die)
    if last.rules.overshoot is not (QUICK if was_quick else DEFAULT).rules.overshoot:
        board = board.with_rules(overshoot=last.rules.overshoot)
    return board


def _under_rules_of(other: Board, board: Board) -> Board:
    """The start, the die and the way to finish belong to the board, so it keeps its own."""
    return replace(board, rules=other.rules).with_rules(
        start=0 if other.rules.entry else _usual_start(board, board),
        die=board.rules.die,
        overshoot=board.rules.overshoot,
    )


def _usual_start(board: Board, first: Board) -> int:
    """Where `board` starts when no roll is needed to enter it."""
    if _is_drawn_like(board, first) and not first.rules.entry:
        return first.rules.start
    return 0 if 1 in board.jump_from else 1


def _is_drawn_like(board: Board, other: Board) -> bool:
    return (board.size, board.jumps) == (other.size, other.jumps)
