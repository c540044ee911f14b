"""What the board reader gives."""

from dataclasses import dataclass

from readers.errors import Phrase
from solvers.snakes.board import Board
from solvers.snakes.questions import Question


@dataclass(frozen=True)
class TypedBoard:
    """A board, and what else its message asked for."""

    board: Board
    notes: tuple[Phrase, ...] = ()
    """Whatever was assumed or skipped, for the reply to mention."""
    name: str = ""
    """"default", "classic", "quick", the words that give this random board again, or nothing."""
    simulate: bool = False
    cases: tuple[Board | Phrase, ...] = ()
    """If the text has several boards: each of them, or what is wrong with it."""
    questions: tuple[Question, ...] = ()
    before: Board | None = None
    """The board that an edit changed."""
