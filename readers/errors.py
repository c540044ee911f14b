"""How a reader refuses its input, in words that the handlers can translate."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Phrase:
    """A sentence not yet put into a language: its English template, and the values to fill in."""

    template: str
    values: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.template.format_map(self.values)


def phrase(template: str, /, **values: object) -> Phrase:
    """Mark `template` for the catalogues. It must be a literal; a value may be a phrase too."""
    return Phrase(template, values)


class InputError(ValueError):
    """The input cannot be used. The phrase names the cause and the cure."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase


class NotAPuzzleError(InputError):
    """The input is no attempt at a puzzle at all: small talk, or a picture of something else."""


class OtherGameError(NotAPuzzleError):
    """The picture shows a board, but it seems to be that of another game."""


class UnclearError(InputError):
    """The input was not wholly understood. `reading` is the best that could be made of it."""

    def __init__(self, phrase: Phrase, readings: tuple[object, ...] = ()) -> None:
        super().__init__(phrase)
        self.readings = readings
        self.reading = readings[0] if readings else None
