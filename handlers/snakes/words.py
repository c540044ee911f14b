"""The wording of boards, moves and chances, shared by /snakes and the game."""

import math
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from chat.formats import local_number
from chat.translation import _, ngettext, say
from readers.board.writing import OVERSHOOTS
from solvers.snakes.board import SIX, Board, Dice, Move, Overshoot, Void, jumps_taken

PLAIN_BELOW = 10**12
MOST_RIDES = 3
MOST_LISTED = 60


def describe_rules(board: Board) -> str:
    start = _("start on {square}") if board.rules.start else _("start off the board")
    dice = {
        Dice.ONE: _("a {die}-sided die"),
        Dice.TWO: _("two {die}-sided dice"),
        Dice.CHOOSE: _("the pick of two {die}-sided dice"),
    }[board.rules.dice]
    rules = {
        ngettext("{size} square", "{size} squares", board.size).format(size=board.size): True,
        start.format(square=board.rules.start): True,
        dice.format(die=board.rules.die): True,
        _("a six to start"): board.rules.entry == (SIX,),
        _("a 1 or a 6 to start"): board.rules.entry == (1, SIX),
        _("jumps chain"): board.rules.chain,
        _("a six rolls again but a third undoes the turn"): board.rules.three_sixes,
        say(OVERSHOOTS[board.rules.overshoot]): True,
    }
    return _("Rules: {rules}.").format(rules=_(", ").join(filter(rules.get, rules)))


def describe_roll(board: Board, move: Move) -> str:
    """Such as "4", or "3+5" for two dice that are added."""
    return "+".join(map(str, move.dice)) if board.rules.dice is Dice.TWO else str(move.roll)


def describe_move(board: Board, move: Move) -> str:
    """Such as "1 → 7 🪜 14"."""
    if move.void is Void.NOT_ENTERED:
        return _("not on the board yet")
    if move.void is Void.THIRD_SIX:
        return _("a third six, back to {square}").format(square=move.target)
    text = f"{move.source} → {move.landing}"
    if move.source + move.roll > board.size and board.rules.overshoot is not Overshoot.WIN:
        too_far = {
            Overshoot.STAY: _("too far, stays on {landing}"),
            Overshoot.BOUNCE: _("{source} → bounces back to {landing}"),
            Overshoot.RESTART: _("too far, back to {landing}"),
        }
        text = too_far[board.rules.overshoot].format(source=move.source, landing=move.landing)
    rides = [f"{'🪜' if end > start else '🐍'} {end}" for start, end in jumps_taken(board, move)]
    if len(rides) > MOST_RIDES:
        rides = [rides[0], "…", rides[-1]]
    return " ".join([text, *rides])


def percent(chance: float) -> str:
    """For a chance that is neither nil nor certain, and so must not be rounded to either."""
    if chance < 0.001:
        return local_number("<0.1%")
    return local_number(">99.9%" if chance > 0.999 else f"{chance:.1%}")


def precise_percent(chance: float) -> str:
    """To four figures, for a chance that is not nil."""
    if chance < 1e-6:
        return local_number("<0.0001%")
    return local_number(">99.99%" if 0.9999 < chance < 1 else f"{100 * chance:.4g}%")


def write_mean(rolls: float) -> str:
    return local_number(f"{rolls:,.2f}") if rolls < 10**6 else write_number(rolls)


def listing(numbers: Sequence[int], separator: str) -> str:
    words = list(map(str, numbers))
    if len(words) > MOST_LISTED:
        words = [*words[: MOST_LISTED - 12], "…", *words[-6:]]
    return separator.join(words)


def write_number(value: float | Fraction) -> str:
    """A whole number with its thousands parted, or a power of ten when it is too long for that."""
    if value < PLAIN_BELOW:
        return local_number(f"{round(value):,}")
    mantissa, exponent = f"{Decimal(math.floor(value)):.1e}".split("e+")
    return local_number(f"{mantissa}×10^{exponent}")
