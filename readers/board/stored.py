"""The form in which boards are stored. It is strict, and must never change.

It shares no code with the forgiving reader, so that no change there can alter a saved game.
"""

import re
from functools import lru_cache

from solvers.snakes.board import Board, Overshoot

_STORED = re.compile(
    r"size (\d+) start (\d+) die (\d+) overshoot (\w+)(?: no jumps|((?: \d+:\d+)+))", re.ASCII
)


def dump_board(board: Board) -> str:
    rules = f"size {board.size} start {board.start} die {board.die} overshoot {board.overshoot}"
    jumps = " ".join(f"{source}:{target}" for source, target in board.jumps)
    return f"{rules} {jumps or 'no jumps'}"


@lru_cache(maxsize=256)  # A game needs its board at every roll.
def load_board(stored: str) -> Board:
    """The board that `dump_board` wrote. Anything else is a `ValueError`."""
    match = _STORED.fullmatch(stored)
    if match is None:
        raise ValueError("not a stored board")
    size, start, die, overshoot, jumps = match.groups("")
    pairs = (jump.split(":") for jump in jumps.split())
    return Board(
        tuple((int(source), int(target)) for source, target in pairs),
        int(size),
        int(start),
        int(die),
        Overshoot(overshoot),
    )
