"""The reader, as the tests call it."""

from readers import Topic, as_board, as_level, read
from readers.board import Setting
from readers.meanings import Unclear


def level(text):
    return as_level(read(text, Topic.LEVEL))


def board(text, editing=None, *, seed=0):
    setting = Setting(editing, is_expected=True, seed=seed)
    return as_board(read(text, Topic.BOARD, setting=setting))


def offered(meaning):
    """The readings that are a tap away. It must be a question."""
    assert isinstance(meaning, Unclear), meaning
    return [reading.value for reading in meaning.readings]
