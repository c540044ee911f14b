"""/forget waits for what its sender sent before, whichever replica has that in hand."""

import json
import time

import pytest
from sqlalchemy import select

from store import updates
from store.tables.answers import answers
from tests.handlers.samples import SMALL, ask


@pytest.fixture
def sent_elsewhere(telegram, database):
    async def send(person, *, ago=0):
        """Another replica has stored this /solve, and holds it."""
        telegram.updates.allowed, allowed = ["nothing"], telegram.updates.allowed
        message = await person.command("solve", SMALL)
        telegram.updates.allowed = allowed
        payload = json.dumps({"update_id": 1, "message": message.raw})
        await database.run(updates.accept, [updates.Pending("a", 1, payload)], time.time() - ago)

    return send


async def test_it_waits_until_the_other_replica_has_finished(telegram, database, sent_elsewhere):
    one, two = telegram.person(), telegram.person()
    await sent_elsewhere(one)
    await one.command("forget")
    assert (await ask(two, "forget")).text.startswith("Done")
    await one.chat.expect_silence(0.6)
    await database.run(updates.finish, "a")
    assert (await one.chat.next_message()).text.startswith("Done")


async def test_what_a_dead_replica_held_is_answered_and_then_forgotten(
    telegram, database, sent_elsewhere
):
    one = telegram.person()
    await sent_elsewhere(one, ago=updates.HOLD_SECONDS - 1)
    await one.command("forget")
    assert [(await one.chat.next_message()).text[:4] for _reply in range(2)] == ["Solv", "Done"]
    assert await database.run(lambda connection: connection.scalar(select(answers))) is None
