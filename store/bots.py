"""Which bot a database's rows belong to."""

from sqlalchemy import Connection, exists, select

from store.statements import insert_new
from store.tables.answers import answers
from store.tables.delivery import bots, updates
from store.tables.games import games


def name_for(connection: Connection, platform: str, bot_id: str) -> str:
    """The first bot of a platform has its plain name, and any other a name of its own."""
    insert_new(connection, bots, {"platform": platform, "bot_id": bot_id})
    name = _name(connection, platform, bot_id)
    insert_new(connection, bots, {"platform": name, "bot_id": bot_id})
    return name


def has_served(connection: Connection, platform: str, bot_id: str) -> bool:
    """Earlier releases did not list every bot, so its rows count as well."""
    name = _name(connection, platform, bot_id)
    traces = (exists().where(table.c.platform == name) for table in (bots, answers, games, updates))
    return any(connection.scalar(select(trace)) for trace in traces)


def platform_of(name: str) -> str:
    return name.partition("/")[0]


def _name(connection: Connection, platform: str, bot_id: str) -> str:
    first = connection.scalar(select(bots.c.bot_id).filter_by(platform=platform))
    return platform if first in (bot_id, None) else f"{platform}/{bot_id}"
