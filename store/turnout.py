"""How many people play each day, and how many of them come back. Only the counts are kept."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import Connection, select

from store import counts
from store.counts import Series
from store.tables import operator

_PLAYERS, _BACK = Series("players", frozenset()), Series("players_back", frozenset())


class Turnout(NamedTuple):
    day: int
    players: int
    """Those who opened a level, or moved in one."""
    came_back: int
    """Those of them who played on the next day too."""


def add_player(connection: Connection, day: int, *, played_yesterday: bool) -> None:
    counts.add(connection, day, {_PLAYERS: 1, _BACK: int(played_yesterday)})


def by_day(connection: Connection, first_day: int, last_day: int) -> list[Turnout]:
    table = operator.counts
    query = select(table).where(
        table.c.day.between(first_day, last_day + 1), table.c.name.in_((_PLAYERS.name, _BACK.name))
    )
    found = Counter({(row.name, row.day): round(row.amount) for row in connection.execute(query)})
    return [
        Turnout(day, found[_PLAYERS.name, day], found[_BACK.name, day + 1])
        for day in range(first_day, last_day + 1)
    ]
