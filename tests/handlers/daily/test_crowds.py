"""What a request costs does not depend on how many others have played, in steps of SQLite's."""

from sqlalchemy import event, insert

from store import levels
from store.level import Level
from store.levels import DAY, day_of
from store.tables import play
from tests.handlers.play.playing import finish, press_play
from tests.handlers.samples import ask, tap


def add_crowd(connection, people, now):
    """Each has a group with posts, a streak, a level of their own and today's results."""
    today, rows = day_of(now), {table: [] for table in play.metadata.sorted_tables}
    for person in people:
        own = Level(f"own{person}", "S.", "0 0 →", "easy")
        who, where = {"user_id": f"u{person}"}, {"chat_id": f"c{person}"}
        rows[play.levels].append(own._asdict() | {"made_at": now - 3 * DAY})
        rows[play.streaks].append(who | {"first_day": today - 5, "last_day": today})
        rows[play.entrants].append(who | where | {"entered_at": now})
        rows[play.schedules].append(where)
        for level in own, *levels.dailies(connection, today):
            times = {"started_at": now - 90, "finished_at": now - 1, "active_at": now - 1}
            played = {"level_code": level.code, "line": level.solution}
            rows[play.attempts].append(who | played | times)
            key = {"code": f"{level.code}{person}", "level_code": level.code}
            rows[play.posts].append(where | key | {"made_at": now})
    for table, new in rows.items():
        needed = (column for column in table.c if not column.nullable and column.name != "id")
        blank = {column.name: column.type.python_type() for column in needed}
        if new:
            connection.execute(insert(table), [blank | row | _platform(table) for row in new])


def _platform(table):
    return {"platform": "telegram"} if "platform" in table.c else {}


async def test_ten_times_the_players_cost_a_group_nothing_more(telegram, database, clock, posts_in):
    steps = 0

    def count():
        nonlocal steps
        steps += 1

    def start_counting(connection, *_others):
        connection.set_progress_handler(count, 1)

    async def steps_of_a_visit():
        before, one, group = steps, telegram.person(), telegram.group()
        for which in "fill", "zip":
            board = await press_play(one, await ask(one, "daily", which, chat=group))
            board = await tap(one, board, "Hint")
            await one.answer(board, "undo")
            board = await one.chat.next_message()
            assert "Faster than" in (await finish(one, board, database)).text
            await posts_in(group)
            group.skip_unread()
        assert "2 solved" in (await ask(one, "stats", chat=group)).text
        await ask(one, "forget")
        await posts_in(group)
        return steps - before

    for which in "fill", "zip":
        await ask(telegram.person(), "daily", which)
    costs = []
    for crowd in range(600), range(600, 6000):
        await database.run(add_crowd, crowd, clock())
        event.listen(database.engine, "checkout", start_counting)
        costs.append(await steps_of_a_visit())
    assert costs[1] < 1.1 * costs[0]
