"""A board in a saved answer."""

import json
from dataclasses import replace

from readers.board import TypedBoard
from solvers.snakes.stored import dump_board, load_board
from store.saved_answer import PuzzleKind, SavedAnswer

_RULES_IN_READING = "six_again", "bump", "clock"
"""Where release 1.1 kept these."""


def with_board(blank: SavedAnswer, typed: TypedBoard) -> SavedAnswer:
    return replace(blank, kind=PuzzleKind.SNAKES, puzzle=dump_board(typed.board), reading="")


def board_of(saved: SavedAnswer) -> TypedBoard:
    """What `with_board` kept."""
    reading = json.loads(saved.reading or "{}")
    rules = {rule: reading[rule] for rule in _RULES_IN_READING if rule in reading}
    return TypedBoard(load_board(saved.puzzle).with_rules(**rules))
