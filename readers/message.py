"""The one reader of text. It understands all of a message, or says what it could not."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import TypeAlias

from readers.board.reading import Setting, TypedBoard, read_board_text
from readers.errors import InputError
from readers.grid.moves import read_moves
from readers.grid.phrases import Moves
from readers.grid.reading import Corrections, TypedLevel, read_level
from readers.literals import without_judges_answer
from readers.meanings import Command, Talk, Unclear
from readers.orders import DailyOrder, Order, read_daily, read_order
from readers.text import normalise
from readers.words.commands import read_command

Puzzle: TypeAlias = TypedLevel | Corrections | TypedBoard | Moves | Order | DailyOrder
Meaning: TypeAlias = Puzzle | Command | Talk | Unclear[Puzzle]


class Topic(Enum):
    COMMAND = auto()
    MOVES = auto()
    LEVEL = auto()
    BOARD = auto()
    NEW_PUZZLE = auto()
    DAILY = auto()


def read(text: str, *topics: Topic, setting: Setting | None = None) -> Meaning:
    """What `text` says on the first of `topics` that it fits wholly. By default, any puzzle.

    An `InputError` is for a text that was understood, and cannot be: "3x4 start 9,9".
    """
    readers: dict[Topic, Callable[[str], Meaning]] = {
        Topic.COMMAND: read_command,
        Topic.MOVES: read_moves,
        Topic.LEVEL: read_level,
        Topic.BOARD: partial(read_board_text, setting=setting or Setting()),
        Topic.NEW_PUZZLE: read_order,
        Topic.DAILY: read_daily,
    }
    plain = without_judges_answer(normalise(text)).strip("\n")
    faults: list[InputError] = []
    others: list[Talk | Unclear[Puzzle]] = []
    for topic in topics or (Topic.LEVEL, Topic.BOARD):
        try:
            meaning = readers[topic](plain)
        except InputError as fault:
            faults.append(fault)
            continue
        # "Remove 2" on a board that has no such jump is not therefore about a level.
        if isinstance(meaning, Corrections) and faults:
            continue
        if not isinstance(meaning, Talk | Unclear):
            return meaning
        others.append(meaning)
    best = min(others, key=_distance, default=None)
    if best is None or (faults and not _has_only_rivals(best)):
        raise faults[0]
    return best


def likeliest(meaning: Meaning) -> Meaning:
    """The best reading of an unclear message, if it has one. Any other meaning is itself."""
    if isinstance(meaning, Unclear) and meaning.readings:
        return meaning.readings[0].value
    return meaning


def _has_only_rivals(meaning: Talk | Unclear[Puzzle]) -> bool:
    return isinstance(meaning, Unclear) and not meaning.left_over


def _distance(meaning: Talk | Unclear[Puzzle]) -> tuple[bool, bool, int]:
    """How far it is from being understood."""
    if isinstance(meaning, Talk):
        return False, False, 0
    return not meaning.readings, not meaning.is_about_puzzle, sum(map(len, meaning.left_over))
