"""A board and what was asked about it, in a saved answer: `puzzle`, and JSON in `reading`."""

import json
from dataclasses import replace

from readers.board import TypedBoard
from solvers.snakes.stored import dump_board, dump_questions, load_board, load_questions
from store.saved_answer import PuzzleKind, SavedAnswer

_RULES_IN_READING = "six_again", "bump", "clock"
"""Where release 1.1 kept these."""


def with_board(blank: SavedAnswer, typed: TypedBoard) -> SavedAnswer:
    asked = {
        "questions": dump_questions(typed.questions),
        "before": dump_board(typed.before) if typed.before else "",
    }
    reading = json.dumps(asked) if any(asked.values()) else ""
    return replace(blank, kind=PuzzleKind.SNAKES, puzzle=dump_board(typed.board), reading=reading)


def board_of(saved: SavedAnswer) -> TypedBoard:
    """What `with_board` kept."""
    reading = json.loads(saved.reading or "{}")
    rules = {rule: reading[rule] for rule in _RULES_IN_READING if rule in reading}
    return TypedBoard(
        load_board(saved.puzzle).with_rules(**rules),
        questions=load_questions(reading.get("questions", "")),
        before=load_board(reading["before"]) if reading.get("before") else None,
    )
