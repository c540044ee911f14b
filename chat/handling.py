"""How a request is handled: by what, behind whose requests, and at what cost."""

from enum import Enum, auto
from typing import NamedTuple

from chat.context import Handler

PUZZLE_COST, LIGHT_COST = 1.0, 0.2


class Queue(Enum):
    """Whose earlier requests a request waits for."""

    USER = auto()
    CHAT = auto()
    MOVES = auto()
    """The user's other moves, but not their puzzles."""
    USER_AND_MOVES = auto()
    NOBODY = auto()
    ALL_OF_USER = auto()
    """Everything of the user's, in any chat. Such a request is never turned away as busy."""


class Handling(NamedTuple):
    handler: Handler
    queue: Queue
    cost: float
    """What it counts for in its user's rate limit."""
    repeatable: bool
    """It does no harm twice, so an edited or forwarded command is answered too."""
    in_place: bool
    """As a button, it is expected to answer in the message that was pressed."""
    private: bool = False
    """Its answer is expected to be for the sender's eyes only."""


def puzzle(
    handler: Handler, *, in_place: bool = False, cost: float = PUZZLE_COST, private: bool = False
) -> Handling:
    """For reading, solving and drawing, which may take long and must not hold up the chat."""
    return Handling(handler, Queue.USER, cost, repeatable=True, in_place=in_place, private=private)


def quick(handler: Handler) -> Handling:
    """For games and settings, where the order in the chat matters."""
    return Handling(handler, Queue.CHAT, LIGHT_COST, repeatable=False, in_place=True)


def move(handler: Handler, *, private: bool = False) -> Handling:
    """For a step in a puzzle that one person plays. Steps come fast, and keep their order."""
    return Handling(handler, Queue.MOVES, LIGHT_COST, False, in_place=True, private=private)


def puzzle_or_move(handler: Handler, *, private: bool = False) -> Handling:
    """For a `puzzle` that may open a level or change its line, and so keeps its place in both."""
    return puzzle(handler, private=private)._replace(queue=Queue.USER_AND_MOVES)


def aside(handler: Handler) -> Handling:
    """For an alarm that may wait behind people's puzzles and replies, while its chat goes on."""
    return quick(handler)._replace(queue=Queue.NOBODY)


def last(handler: Handler) -> Handling:
    """For what must not be overtaken by anything that its user sent before."""
    return Handling(handler, Queue.ALL_OF_USER, 0, repeatable=False, in_place=True)
