from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from store.database import Database
from store.migrate import NewerSchemaError, migrate
from store.tables import metadata


def differences(connection):
    return compare_metadata(MigrationContext.configure(connection), metadata)


async def test_the_migrations_arrive_at_todays_tables_and_can_run_again(database):
    await database.run(migrate)
    assert await database.run(differences) == []


async def test_a_migration_that_is_cut_short_leaves_nothing_behind(database_url):
    def migrate_and_fail(connection):
        migrate(connection)
        raise ZeroDivisionError

    with closing(Database(database_url)) as database:
        with pytest.raises(ZeroDivisionError):
            await database.run(migrate_and_fail)
        assert inspect(database.engine).get_table_names() == []


async def test_a_later_releases_database_is_refused(database):
    await database.run(lambda c: c.exec_driver_sql("UPDATE alembic_version SET version_num = 'x'"))
    with pytest.raises(NewerSchemaError):
        await database.run(migrate)
