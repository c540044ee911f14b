"""No request, and no pruning that finds little to do, reads through other people's rows."""

from collections import Counter

from sqlalchemy import event

from store import retention
from tests.store.crowd import forget, multiply, visit

CROWD = 3000


def count_steps(database):
    """The most steps of SQLite's virtual machine that each statement has taken."""
    most, current = Counter(), {}

    def step():
        current["steps"] += 100
        most[current["statement"]] = max(most[current["statement"]], current["steps"])

    @event.listens_for(database.engine, "before_cursor_execute")
    def begin(_connection, cursor, statement, *_rest):
        current.update(statement=statement, steps=0)
        cursor.connection.set_progress_handler(step, 100)

    return most


async def rows_read(database):
    """By table. PostgreSQL counts a connection's once it has closed."""
    database.engine.dispose()
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    await database.run(
        lambda c: c.exec_driver_sql(f"SELECT pg_terminate_backend(pid, 20000) {others}").all()
    )
    query = "SELECT relname, seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables"
    return Counter(dict(await database.run(lambda c: c.exec_driver_sql(query).all())))


async def test_a_crowd_costs_a_visitor_nothing(telegram, database, clock):
    await visit(telegram)
    await database.run(multiply, CROWD)
    await database.run(retention.prune, clock())
    await database.run(retention.note_passed, clock())
    if database.file:
        work = count_steps(database)
    else:
        await database.run(lambda connection: connection.exec_driver_sql("ANALYZE"))
        before = await rows_read(database)
    await forget(await visit(telegram))
    await database.run(retention.prune, clock())
    if not database.file:
        work = await rows_read(database) - before
    assert work
    slow = [name for name, amount in work.items() if amount > CROWD]
    assert not slow, "\n\n".join(slow)
