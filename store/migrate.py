"""Brings a database up to today's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

MIGRATION_LOCK = 0x534E414B
"""Any number that all replicas agree on."""
_SCRIPTS = Path(__file__).parent / "migrations"


class NewerSchemaError(Exception):
    """The database was written by a later release than this one."""


def outdated_revision(connection: Connection) -> str | None:
    """None if the schema is today's, and "" if there is none. Raises `NewerSchemaError`."""
    found = MigrationContext.configure(connection).get_current_revision() or ""
    newest, *older = (script.revision for script in ScriptDirectory(_SCRIPTS).walk_revisions())
    if found not in (newest, *older, ""):
        raise NewerSchemaError
    return None if found == newest else found


def migrate(connection: Connection, revision: str = "head") -> None:
    """Apply what is missing, all or nothing. Replicas that start together take turns."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    if outdated_revision(connection) is not None:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
        command.upgrade(config, revision)
