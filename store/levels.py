"""Levels that are there to be played: made to order, daily, or set as a challenge."""

from sqlalchemy import Connection, Row, select

from store.level import Level
from store.statements import insert_new
from store.tables.play import levels

DAY = 24 * 60 * 60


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
