"""Tells a Snakes and Ladders board from a grid or small talk, when no command says which it is."""

import re
from contextlib import suppress

from readers.board.arrays import NO_JUMP
from readers.board.typed import read_typed_board
from readers.board.words import ARROW, LABEL
from readers.errors import InputError
from readers.text import normalise

_ENTRY = re.compile(r"-?\d{1,9}")
_BLANK = re.compile(r"(?<![\w-])-1(?!\d)")
_EXPECTED = re.compile(r"(?:output|输出).*", re.DOTALL)
_TIED_PAIR = re.compile(rf"\d ?(?::|{ARROW}) ?\d")
_DRAWN_ROW = re.compile(r"[.#][ ,]?[.#][ ,]?[.#se\d]|\d[ ,]?[.#][ ,]?[.#]")
_TIME_OF_DAY = re.compile(r"(?:[01]?\d|2[0-3]):[0-5][05]")


def is_surely_board(text: str) -> bool:
    """Whether `text` is meant as a board, even if it is one with a mistake in it."""
    plain = normalise(text).lower()
    entries = [int(entry) for entry in _ENTRY.findall(plain)]
    if _BLANK.search(plain):
        return _are_jump_targets([int(entry) for entry in _ENTRY.findall(_EXPECTED.sub("", plain))])
    if _DRAWN_ROW.search(plain) or _TIME_OF_DAY.fullmatch(plain.strip()):
        return False
    is_labelled = any(
        len(label[0]) > 1 or not label[0].isascii() for label in LABEL.finditer(plain)
    )
    if (is_labelled and len(entries) > 1) or len(_TIED_PAIR.findall(plain)) > 1:
        return "wall" not in plain and "墙" not in plain
    if _TIED_PAIR.search(plain) or not entries or re.search("random|classic|随机|经典", plain):
        with suppress(InputError):
            typed = read_typed_board(text)
            return not typed.notes and typed.name != "default"
    return False


def _are_jump_targets(entries: list[int]) -> bool:
    """Beside -1, a Fill matrix has 0s, and a Zip matrix counts up from 1, give or take a slip."""
    others = [entry for entry in entries if entry != NO_JUMP]
    if 0 in others or not others:
        return False
    is_counted = 1 in others and max(others) <= len(others) + 1
    return not is_counted or 2 * len(set(others)) < len(others)
