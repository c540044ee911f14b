"""No request, and no pruning that finds little to do, reads through other people's rows."""

from collections import Counter

import pytest
from sqlalchemy import event

from store import retention
from tests.store.crowd import forget, multiply, visit

CROWD = 3000


@pytest.fixture
def database_url(tmp_path):
    """Only SQLite counts its steps."""
    return f"sqlite:///{tmp_path / 'snakeline.db'}"


def count_steps(database):
    """The most steps of SQLite's virtual machine, in hundreds, that each statement has taken."""
    most, current = Counter(), {}

    def step():
        current["steps"] += 1
        most[current["statement"]] = max(most[current["statement"]], current["steps"])

    @event.listens_for(database.engine, "before_cursor_execute")
    def begin(_connection, cursor, statement, *_rest):
        current.update(statement=statement, steps=0)
        cursor.connection.set_progress_handler(step, 100)

    return most


async def test_a_crowd_costs_a_visitor_nothing(telegram, database, clock):
    await visit(telegram)
    await database.run(multiply, CROWD)
    await database.run(retention.prune, clock())
    await database.run(retention.note_passed, clock())
    steps = count_steps(database)
    await forget(await visit(telegram))
    await database.run(retention.prune, clock())
    assert steps
    slow = [statement for statement, hundreds in steps.items() if 100 * hundreds > CROWD]
    assert not slow, "\n\n".join(slow)
