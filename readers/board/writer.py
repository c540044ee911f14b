"""Boards as text that reads back the same."""

from solvers.snakes.board import Board


def write_board(board: Board) -> str:
    """One line, with every rule spelled out."""
    jumps = " ".join(f"{source}:{target}" for source, target in board.jumps)
    return " ".join([*_rules(board), jumps or "no jumps"])


def write_unusual_rules(board: Board) -> list[str]:
    """The options that `board` needs beside its name."""
    return [rule for rule in _rules(board) if rule not in _rules(Board())]


def _rules(board: Board) -> list[str]:
    return [
        f"size {board.size}",
        f"start {board.start}",
        f"die {board.die}",
        f"overshoot {board.overshoot}",
    ]
