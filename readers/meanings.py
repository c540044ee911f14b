"""What a message can mean, apart from a level (`readers.grid`) or a board (`readers.board`)."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from readers.errors import Phrase, phrase
from readers.text import shorten

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")
MOST_READINGS = 4
_LONGEST_QUOTE = 80


class Wish(Enum):
    """How much of a level's answer someone wants to see."""

    HINT = auto()
    SOLUTION = auto()
    ALWAYS_HINT = auto()
    ALWAYS_SOLUTION = auto()

    @property
    def is_hint(self) -> bool:
        return self in (Wish.HINT, Wish.ALWAYS_HINT)

    @property
    def lasts(self) -> bool:
        return self in (Wish.ALWAYS_HINT, Wish.ALWAYS_SOLUTION)


class Word(Enum):
    """Of several in one message, the earliest here counts: "thanks, but wrong" is a complaint."""

    COMPLAINT = auto()
    UNDO = auto()
    RESTART = auto()
    GIVE_UP = auto()
    AUTO_ON = auto()
    AUTO_OFF = auto()
    AUTO = auto()
    MORE = auto()
    ANOTHER = auto()
    YES = auto()
    THANKS = auto()
    HELP = auto()
    GREETING = auto()
    FAREWELL = auto()
    PRAISE = auto()


@dataclass(frozen=True)
class Talk:
    """A message with no puzzle in it, all of which was understood. It may say nothing at all."""

    word: Word | None = None
    wish: Wish | None = None
    number: int | None = None
    """That of a message which is only a number."""
    request: Wish | None = None
    """The help that is plainly asked for. "I hate hints" has a `wish`, but no request."""


@dataclass(frozen=True)
class Reading(Generic[T_co]):
    value: T_co
    label: Phrase | None = None
    """What tells it from its rivals, short enough for a button."""


@dataclass(frozen=True)
class Unclear(Generic[T_co]):
    """A message with words left over, or that reads in more than one way."""

    readings: tuple[Reading[T_co], ...] = ()
    """The best first. There may be none."""
    left_over: tuple[str, ...] = ()
    doubt: Phrase | None = None
    """What the rivals differ in, or why there is no reading."""
    is_about_puzzle: bool = False
    """What is left over names a part of a puzzle, and so is more than chatter."""

    @property
    def question(self) -> Phrase:
        if not self.left_over:
            return self.doubt or phrase("I can read that in more than one way. Which do you mean?")
        words = shorten(" … ".join(self.left_over), _LONGEST_QUOTE)
        missed = phrase("I did not understand “{words}”.", words=words)
        return phrase("{first}\n{rest}", first=missed, rest=self.doubt) if self.doubt else missed


def settled(
    readings: Sequence[Reading[T]], left_over: Sequence[str], doubt: Phrase | None = None
) -> T | Unclear[T]:
    """The one reading of a message that was wholly understood, or else the question."""
    distinct: dict[T, Reading[T]] = {}
    for reading in readings:
        distinct.setdefault(reading.value, reading)
    if len(distinct) == 1 and not left_over:
        return readings[0].value
    best = tuple(distinct.values())[:MOST_READINGS]
    return Unclear(best, tuple(left_over), doubt if best[1:] else None, is_about_puzzle=True)


class Command(NamedTuple):
    """A harmless command without its slash, such as "roll"."""

    name: str
    text: str = ""
