"""One correction of a reading, as a button carries it, and the likeliest ones to offer."""

from typing import NamedTuple, Self

from chat.actions import Action
from chat.conversation import Button
from handlers.board_picture.saved import Seen
from readers.board_picture.layout import Jump, Layout

MOST_OFFERED = 4
_BASE = 1000
"""More than the squares of any board that is read from a picture."""


class Change(NamedTuple):
    """The jump from `old` gives way to one from `start` to `end`. 0 is none, or not yet chosen."""

    old: int = 0
    start: int = 0
    end: int = 0

    @classmethod
    def of(cls, action: Action) -> Self:
        rest, end = divmod(action.detail, _BASE)
        return cls(*divmod(rest, _BASE), end)

    def button(self, verb: str, code: str, label: str) -> Button:
        detail = (self.old * _BASE + self.start) * _BASE + self.end
        return Action(verb, code, detail=detail).button(label)


def name_of(jump: Jump) -> str:
    return f"{jump[0]}→{jump[1]}"


def likeliest_endings(seen: Seen, start: int, end: int = 0) -> list[Jump]:
    """Other jumps from `start`: those that the reader weighed, then those to beside `end`."""
    weighed = [jump for jump in seen.rivals if jump[0] == start]
    beside = [(start, square) for square in _beside(seen.layout, end)]
    return _best(weighed, beside, (start, end))


def likeliest_starts(seen: Seen, start: int, end: int) -> list[Jump]:
    weighed = [jump for jump in seen.rivals if jump[1] == end]
    beside = [(square, end) for square in _beside(seen.layout, start) if square < seen.layout.size]
    return _best(weighed, beside, (start, end))


def _best(weighed: list[Jump], beside: list[Jump], present: Jump) -> list[Jump]:
    jumps = dict.fromkeys([*weighed, *beside])
    return [jump for jump in jumps if jump != present and jump[0] != jump[1]][:MOST_OFFERED]


def _beside(layout: Layout, square: int) -> list[int]:
    if not square:
        return []
    return [layout.square_at(layout.place_of(square) + step) for step in (1j, -1j, -1, 1)]
