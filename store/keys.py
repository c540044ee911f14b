"""Secrets that the bot makes for itself, and that outlive a restart."""

import secrets

from sqlalchemy import Connection, select

from store.statements import insert_new
from store.tables.delivery import keys


def named(connection: Connection, name: str) -> bytes:
    """It is made on first use. If two replicas make one, the first stored wins."""
    insert_new(connection, keys, {"name": name, "secret": secrets.token_hex()})
    stored = connection.execute(select(keys.c.secret).filter_by(name=name))
    return bytes.fromhex(stored.scalar_one())
