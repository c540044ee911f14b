"""A saved answer as a plain value, apart from its queries so that using it loads no SQL library."""

from dataclasses import dataclass
from enum import StrEnum


class PuzzleKind(StrEnum):
    FILL = "fill"
    """A grid to cover with one line. Zip is one of these, with numbers."""
    SNAKES = "snakes"


class View(StrEnum):
    """What an answer shows of its puzzle."""

    SOLUTION = "solution"
    HINT = "hint"
    CHALLENGE = "challenge"
    ROUTE = "route"
    ODDS = "odds"
    ANIMATION = "animation"
    SIMULATION = "simulation"


@dataclass(frozen=True)
class SavedAnswer:
    code: str
    platform: str
    chat_id: str
    user_id: str
    view: View
    puzzle: str
    """The grid or the board, in its kind's stored form."""
    hint_moves: int = 0
    """How many moves a hint shows, or 0 for the first hint."""
    path: str = ""
    """The path that was shown, so that a later hint continues that one and no other."""
    caption: str = ""
    screenshot: str = ""
    """The platform's reference to the user's picture. The picture itself is never stored."""
    reading: str = ""
    """What was read besides the puzzle: the line played so far, and where the board lay."""
    file_id: str = ""
    """The platform's id for our picture, once it has been sent. Never that of a screenshot."""
    asked_in: str = ""
    """The id of the user's message."""
    listed: bool = True
    """Whether it is among its user's recent answers, as opposed to the mere target of a button."""
    seed: int = 0
    """What a simulation's rolls come from."""
    kind: PuzzleKind = PuzzleKind.FILL
