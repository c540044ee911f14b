"""The wording of boards, moves and chances, shared by /snakes and the game."""

import math
from decimal import Decimal
from fractions import Fraction

from chat.translation import _
from solvers.snakes.board import Board, Move, Overshoot

PLAIN_BELOW = 10**12


def describe_rules(board: Board) -> str:
    overshoot = {
        Overshoot.STAY: _("an exact roll to finish"),
        Overshoot.WIN: _("rolling too far still wins"),
        Overshoot.BOUNCE: _("rolling too far bounces you back"),
        Overshoot.RESTART: _("rolling too far sends you back to the start"),
    }[board.overshoot]
    start = _("start on {square}") if board.start else _("start off the board")
    return _("Rules: {size} squares, {start}, a {die}-sided die, {overshoot}.").format(
        size=board.size, start=start.format(square=board.start), die=board.die, overshoot=overshoot
    )


def describe_move(board: Board, move: Move) -> str:
    """Such as "1 → 7 🪜 14"."""
    text = f"{move.source} → {move.landing}"
    if move.source + move.roll > board.size and board.overshoot is not Overshoot.WIN:
        too_far = {
            Overshoot.STAY: _("too far, stays on {landing}"),
            Overshoot.BOUNCE: _("{source} → bounces back to {landing}"),
            Overshoot.RESTART: _("too far, back to {landing}"),
        }
        text = too_far[board.overshoot].format(source=move.source, landing=move.landing)
    if move.target == move.landing:
        return text
    return f"{text} {'🪜' if move.target > move.landing else '🐍'} {move.target}"


def percent(chance: float) -> str:
    """For a chance that is neither nil nor certain, and so must not be rounded to either."""
    if chance < 0.001:
        return "<0.1%"
    return ">99.9%" if chance > 0.999 else f"{chance:.1%}"


def write_number(value: float | Fraction) -> str:
    """A whole number with its thousands parted, or a power of ten when it is too long for that."""
    if value < PLAIN_BELOW:
        return f"{round(value):,}"
    mantissa, exponent = f"{Decimal(math.floor(value)):.1e}".split("e+")
    return f"{mantissa}×10^{exponent}"
