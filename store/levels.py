"""Levels that are there to be played: made to order, daily, or set as a challenge."""

from typing import NamedTuple

from sqlalchemy import Connection, Row, select

from store.statements import insert_new
from store.tables.play import levels

DAY = 24 * 60 * 60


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
    """Only for a daily puzzle. See `day_of`."""
    language: str = ""
    """That of a challenge's sender, if it is known."""
    kind: str = ""
    """Only for a daily puzzle: `fill` or `zip`. Each day has one of each."""

    @property
    def is_challenge(self) -> bool:
        return not self.grade


def day_of(time: float) -> int:
    """The UTC day, counted from 1970."""
    return int(time // DAY)


def add(connection: Connection, level: Level, now: float) -> Level:
    """Store a level and return it, or else the one that already has its code, or day and kind."""
    row = level._asdict() | {"made_at": now}
    insert_new(connection, levels, row)
    if level.day is None:
        return find(connection, level.code) or level
    return daily(connection, level.day, level.kind) or level


def find(connection: Connection, code: str) -> Level | None:
    row = connection.execute(select(levels).filter_by(code=code)).first()
    return level_in(row) if row else None


def daily(connection: Connection, day: int, kind: str) -> Level | None:
    return next((level for level in dailies(connection, day) if level.kind == kind), None)


def dailies(connection: Connection, day: int) -> list[Level]:
    """Those of the day's puzzles that have been made."""
    return [level_in(row) for row in connection.execute(select(levels).filter_by(day=day))]


def level_in(row: Row[*tuple[object, ...]]) -> Level:
    return Level(*(row._mapping[levels.c[name]] for name in Level._fields))
