"""Text and screenshots in, grids and boards out.

`readers.screenshot` is not imported here, because it brings OpenCV with it.
"""

from readers.board import Setting, TypedBoard, write_board
from readers.errors import InputError, NotAPuzzleError, Phrase, UnclearError, phrase
from readers.grid import Corrections, TypedLevel, write_grid
from readers.meanings import Reading, Talk, Unclear, settled
from readers.message import Meaning, Topic, read
from solvers.fill import Grid
from solvers.snakes.board import Board

__all__ = [
    "InputError",
    "NotAPuzzleError",
    "Topic",
    "UnclearError",
    "read",
    "read_board",
    "read_grid",
    "write_board",
    "write_grid",
]


def read_grid(text: str) -> Grid:
    """The grid that `text` draws or describes. If in doubt, an `UnclearError` with the reading."""
    level = as_level(read(text, Topic.LEVEL))
    if isinstance(level, Unclear):
        raise UnclearError(level.question, tuple(each.value.grid for each in level.readings))
    return level.grid


def read_board(text: str) -> Board:
    """The board that `text` lists or names. If in doubt, an `UnclearError` with the reading."""
    typed = as_board(read(text, Topic.BOARD, setting=Setting(is_expected=True)))
    if isinstance(typed, Unclear):
        raise UnclearError(typed.question, tuple(each.value.board for each in typed.readings))
    return typed.board


def as_level(meaning: Meaning) -> TypedLevel | Unclear[TypedLevel]:
    """`meaning`, where only a whole level will do. If it is unclear, it has a reading."""
    if isinstance(meaning, TypedLevel | Corrections):
        return _level(meaning)
    if not isinstance(meaning, Unclear):
        raise no_grid_error(Unclear())
    levels, faults = [], []
    for each in meaning.readings:
        value = each.value
        if isinstance(value, TypedLevel) or (isinstance(value, Corrections) and value.size):
            try:
                levels.append(Reading(_level(value), each.label))
            except InputError as fault:
                faults.append(fault)
    if not levels:
        raise faults[0] if faults else no_grid_error(meaning)
    if faults:
        return settled(levels, meaning.left_over, meaning.doubt)
    return Unclear(tuple(levels), meaning.left_over, meaning.doubt)


def as_board(meaning: Meaning) -> TypedBoard | Unclear[TypedBoard]:
    """`meaning`, where only a board will do. If it is unclear, it has a reading."""
    if isinstance(meaning, TypedBoard):
        return meaning
    if not isinstance(meaning, Unclear):
        raise no_board_error(Unclear())
    boards = tuple(
        Reading(each.value, each.label)
        for each in meaning.readings
        if isinstance(each.value, TypedBoard)
    )
    if not boards:
        raise no_board_error(meaning)
    return Unclear(boards, meaning.left_over, meaning.doubt)


def as_caption(meaning: Meaning) -> tuple[Corrections, Unclear[object] | None]:
    """What words beside a picture of a level say of it, and what is unclear in them."""
    match meaning:
        case Corrections():
            return meaning, None
        case Talk(wish=wish):
            return Corrections(wish=wish), None
        case Unclear(readings=[Reading(Corrections() as best), *_]):
            return best, meaning
        case Unclear():
            return Corrections(), meaning
    raise InputError(phrase("Send either a picture of the level or the typed grid, not both."))


def no_grid_error(unclear: Unclear[object]) -> InputError:
    cure = phrase("Type one row a line, with . for an open cell, # for a hole and S for the start.")
    return _no_puzzle(unclear, phrase("I can't find a grid in that."), cure)


def no_board_error(unclear: Unclear[object]) -> InputError:
    cure = phrase("List where each snake and ladder starts and ends, like this: 2:38 16:6")
    return _no_puzzle(unclear, phrase("I can't find a board in that."), cure)


def _no_puzzle(unclear: Unclear[object], cause: Phrase, cure: Phrase) -> InputError:
    if unclear.doubt:
        return InputError(unclear.question)
    if unclear.is_about_puzzle:
        return InputError(phrase("{first}\n{rest}", first=unclear.question, rest=cure))
    return NotAPuzzleError(phrase("{first}\n{rest}", first=cause, rest=cure))


def _level(level: TypedLevel | Corrections) -> TypedLevel:
    return level.as_level() if isinstance(level, Corrections) else level
