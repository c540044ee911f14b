"""What each kind of puzzle hands to sharing and to the command line.

All of it is plain functions on plain values, so it can run in a worker, and needs no database.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from chat.conversation import Button, Picture
from readers.errors import InputError, phrase
from readers.text import decode_text
from store.saved_answer import SavedAnswer


@dataclass(frozen=True)
class Shown:
    """An answer that is ready to be saved and sent."""

    saved: SavedAnswer
    """Its caption is the text to show. If it is listed, it gets a Share button."""
    picture: Picture | None
    buttons: tuple[tuple[Button, ...], ...] = ()
    remarks: tuple[str, ...] = ()
    """For the one who asked, and left out when the answer is shared."""
    copyable: str = ""
    follow_up: str = ""
    helps: bool = True
    """False if it shows nothing but the user's own line."""


class Given(NamedTuple):
    """What the command line was given."""

    text: str
    file: bytes | None = None
    is_image: bool = False
    saved: SavedAnswer | None = None
    """The answer that `text` is the code of."""
    extension: str | None = None
    """That of the picture to draw, `png` or `gif`, if one is wanted."""
    accepts: bool = False
    """Whether to take the best reading, rather than ask."""

    def all_text(self) -> str:
        """The text of the file, and then that which came beside it."""
        contents = "" if self.file is None else decode_text(self.file)
        if self.file is not None and not contents.strip():
            raise InputError(phrase("That file is empty. Put the puzzle in it, and send it again."))
        return f"{contents}\n{self.text}"


Report = dict[str, object]


class Puzzles(NamedTuple):
    """One kind of puzzle."""

    command: str
    show: Callable[[SavedAnswer, str | None], Shown]
    """Answers a saved puzzle, with a picture if given its format."""
