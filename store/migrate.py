"""Brings a database up to today's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, func, select

MIGRATION_LOCK = 0x534E414B
"""Any number that all replicas agree on."""


class NewerSchemaError(Exception):
    """The database was written by a later release than this one."""


def migrate(connection: Connection, revision: str = "head") -> None:
    """Apply what is missing, all or nothing. Replicas that start together take turns."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    scripts = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise NewerSchemaError from error
