"""What people ask about a board, besides the fewest rolls. A message may hold several."""

from dataclasses import dataclass


@dataclass(frozen=True)
class From:
    """The token stands on this square. The rules' own start stays what it was."""

    square: int


@dataclass(frozen=True)
class Rolled:
    """These rolls have been played, from the start or `From` a square. Two dice give a total."""

    rolls: tuple[int, ...]


@dataclass(frozen=True)
class Within:
    """The chance of finishing in at most so many rolls."""

    rolls: int


@dataclass(frozen=True)
class HowLong:
    """How many rolls a game takes."""


@dataclass(frozen=True)
class WhoWins:
    """The chances of tokens on these squares, in turn order. The first moves next."""

    squares: tuple[int, ...]


@dataclass(frozen=True)
class WorstSnake:
    """The snake that makes the mean game longest."""


@dataclass(frozen=True)
class BestLadder:
    """The ladder that makes the mean game shortest."""


Question = From | Rolled | Within | HowLong | WhoWins | WorstSnake | BestLadder
