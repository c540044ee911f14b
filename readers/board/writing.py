"""Boards as text that reads back the same."""

from collections.abc import Sequence

from readers.errors import Phrase, phrase
from readers.text import shorten
from solvers.snakes.board import SIX, Board, Dice, Overshoot

OVERSHOOTS = {
    Overshoot.STAY: phrase("an exact roll to finish"),
    Overshoot.WIN: phrase("rolling too far still wins"),
    Overshoot.BOUNCE: phrase("rolling too far bounces you back"),
    Overshoot.RESTART: phrase("rolling too far sends you back to the start"),
}


def write_board(board: Board) -> str:
    """One line, with every rule spelled out."""
    # The jumps go first: "win 4:9" may be a score, and "on 2:13" a time.
    return " ".join([*(_jumps(board) or ["no jumps"]), *_rules(board)])


def write_unusual_rules(board: Board) -> list[str]:
    """The options that `board` needs beside its name."""
    return [rule for rule in _rules(board) if rule not in _rules(Board())]


def what_differs(board: Board, rivals: Sequence[Board]) -> Phrase:
    """What `board` has and some rival lacks, short enough for a button."""
    if any(rival.size != board.size for rival in rivals):
        return phrase("{size} squares", size=board.size)
    if any(rival.rules.dice is not board.rules.dice for rival in rivals):
        one_die = phrase("One die with {sides} sides", sides=board.rules.die)
        return phrase("Two dice") if board.rules.dice is not Dice.ONE else one_die
    if any(rival.rules.overshoot is not board.rules.overshoot for rival in rivals):
        return OVERSHOOTS[board.rules.overshoot]
    common = set.intersection(*({*_rules(rival), *_jumps(rival)} for rival in rivals))
    own = " ".join(part for part in (*_rules(board), *_jumps(board)) if part not in common)
    return phrase("{words}", words=shorten(own, 28)) if own else phrase("The usual rules")


def _jumps(board: Board) -> list[str]:
    return [f"{source}:{target}" for source, target in board.jumps]


def _rules(board: Board) -> list[str]:
    rules = board.rules
    said = {
        f"size {board.size}": True,
        f"start {rules.start}": True,
        f"die {rules.die}": True,
        "clock on": rules.clock is True,
        f"overshoot {rules.overshoot}": True,
        "two dice": rules.dice is Dice.TWO,
        "choose": rules.dice is Dice.CHOOSE,
        "six to start": rules.entry == (SIX,),
        "1 or 6 to start": rules.entry == (1, SIX),
        "jumps chain": rules.chain,
        "three sixes": rules.three_sixes,
        "six again": rules.six_again,
        "bump": rules.bump,
        "clock off": rules.clock is False,
    }
    return [words for words, is_said in said.items() if is_said]
