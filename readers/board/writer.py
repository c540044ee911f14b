"""Boards as text that reads back the same."""

from readers.board.value import TypedBoard
from solvers.snakes.board import SIX, Board, Dice


def write_board(board: Board) -> str:
    """One line, with every rule spelled out."""
    jumps = " ".join(f"{source}:{target}" for source, target in board.jumps)
    return " ".join([*_rules(board), jumps or "no jumps"])


def write_typed_board(typed: TypedBoard) -> str:
    return " ".join(
        [write_board(typed.board), *write_game_rules(typed), *["simulate"][: typed.simulate]]
    )


def write_game_rules(typed: TypedBoard) -> list[str]:
    """Those that make no difference to one token's way across the board."""
    said = {
        "six again": typed.board.rules.six_again and not typed.board.rules.three_sixes,
        "bump": typed.board.rules.bump,
        "clock on": typed.board.rules.clock is True,
        "clock off": typed.board.rules.clock is False,
    }
    return [words for words, is_said in said.items() if is_said]


def write_unusual_rules(board: Board) -> list[str]:
    """The options that `board` needs beside its name."""
    return [rule for rule in _rules(board) if rule not in _rules(Board())]


def _rules(board: Board) -> list[str]:
    said = {
        f"size {board.size}": True,
        f"start {board.rules.start}": True,
        f"die {board.rules.die}": True,
        f"overshoot {board.rules.overshoot}": True,
        "two dice": board.rules.dice is Dice.TWO,
        "choose": board.rules.dice is Dice.CHOOSE,
        "six to start": board.rules.entry == (SIX,),
        "1 or 6 to start": board.rules.entry == (1, SIX),
        "jumps chain": board.rules.chain,
        "three sixes": board.rules.three_sixes,
    }
    return [words for words, is_said in said.items() if is_said]
