"""A level as a plain value, apart from its queries so that using it loads no SQL library."""

from typing import NamedTuple


class Level(NamedTuple):
    code: str
    """A challenge's is that of its saved answer."""
    puzzle: str
    solution: str
    """Both are written as in a saved answer."""
    grade: str = ""
    """A challenge has none."""
    seed: str = ""
    """Only for a level made to order. A daily puzzle's is thrown away."""
    day: int | None = None
    """Only for a daily puzzle. See `levels.day_of`."""
    language: str = ""
    """That of a challenge's sender, if it is known."""
    kind: str = ""
    """Only for a daily puzzle: `fill` or `zip`. Each day has one of each."""

    @property
    def is_challenge(self) -> bool:
        return not self.grade
