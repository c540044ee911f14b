from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import func, select

from handlers.play.words import first_kind
from store import attempts, levels, posts, retention, schedules, standings, streaks, turnout
from store.database import ConflictError, Database
from store.level import Level
from store.levels import DAY
from store.migrate import migrate
from store.posts import Post
from store.schedules import Schedule
from store.tables import metadata

TODAY = 20_000
NOW = TODAY * DAY + 100.0
DAILY = Level("daily", "S.", "0 0 →", "easy", day=TODAY, kind="fill")
ORDERED = Level("ordered", "S.", "0 0 →", "easy", "my seed")


def filled_tables(connection):
    tables = metadata.tables.items()
    return {
        name for name, table in tables if connection.scalar(select(func.count()).select_from(table))
    }


def play_everything(connection, user_id):
    for level in DAILY, ORDERED:
        attempt = attempts.begin(connection, "p", user_id, levels.add(connection, level, NOW), NOW)
        done = replace(attempt, line=level.solution, started_at=NOW, finished_at=NOW)
        attempts.change(connection, done, f"{user_id} {level.code}", NOW)
    post = posts.add(connection, Post("post", DAILY, "p", "group", "", "en", True), NOW)
    posts.enter(connection, post, user_id, "Name", NOW)
    return post


async def test_a_day_keeps_its_first_level(database):
    assert await database.run(levels.add, DAILY, NOW) == DAILY
    assert await database.run(levels.add, DAILY._replace(code="later", puzzle=".S"), NOW) == DAILY


async def test_a_version_and_a_cause_are_each_used_once(database):
    first = await database.run(
        attempts.begin, "p", "1", await database.run(levels.add, DAILY, NOW), NOW
    )
    second = await database.run(attempts.change, replace(first, line="0 0 "), "a", NOW)
    for attempt, cause in (first, "b"), (second, "a"):
        with pytest.raises(ConflictError):
            await database.run(attempts.change, replace(attempt, hints=9), cause, NOW)
    assert await database.run(attempts.changed_by, ["a"]) == second
    assert await database.run(attempts.changed_by, ["b"]) is None


async def test_days_join_into_runs_in_any_order(database):
    for day in 1, 2, 3, 8, 6, 7, 7, 9:
        await database.run(streaks.add_day, "p", "1", day)
    found = [await database.run(streaks.as_of, "p", "1", day) for day in (2, 5, 10, 11)]
    assert found == [(2, 2, 2), (0, 3, 3), (4, 4, 7), (0, 4, 7)]


async def test_each_thing_is_kept_as_long_as_the_privacy_page_says(database):
    await database.run(play_everything, "1")
    a_year = {"levels", "streaks", "counts"}
    a_month = a_year | {"attempts", "posts", "entrants"}
    for days, kept in (
        (1, a_month | {"attempt_causes"}),
        (29, a_month),
        (31, a_year),
        (364, a_year),
        (367, {"levels"}),
    ):
        await database.run(retention.prune, NOW + days * DAY)
        assert await database.run(filled_tables) == kept
    assert await database.run(levels.find, ORDERED.code) is None


async def test_forgetting_leaves_only_what_is_the_groups(database):
    post = await database.run(play_everything, "1")
    await database.run(play_everything, "2")
    await database.run(schedules.put, "p", "1", Schedule("", 0, "UTC"))
    await database.run(retention.forget, "p", "1")
    (finish,), in_all = await database.run(standings.best_finishes, post, 10)
    assert (finish.attempt.user_id, in_all) == ("2", 1)
    await database.run(retention.forget, "p", "2")
    assert await database.run(filled_tables) == {"levels", "posts", "counts"}
    assert await database.run(levels.find, ORDERED.code) is None


async def test_a_chats_entrants_are_ranked_counted_and_told_of_one_first(database):
    def finish(connection, name, seconds, **how):
        attempt = attempts.begin(connection, "p", name, DAILY, NOW)
        times = {"started_at": NOW, "finished_at": NOW + seconds}
        attempts.change(connection, replace(attempt, line="0 0 →", **times, **how), name, NOW)
        posts.enter(connection, post, name, name, NOW)

    await database.run(levels.add, DAILY, NOW)
    post = await database.run(posts.add, Post("post", DAILY, "p", "group", "", "en", True), NOW)
    await database.run(attempts.mark_helped, "p", "helped", DAILY, NOW)
    await database.run(finish, "helped", 1)
    await database.run(finish, "hinted", 2, hints=1)
    await database.run(finish, "negative", -5)
    await database.run(finish, "slow", 60)
    await database.run(finish, "quick", 30)
    await database.run(streaks.add_day, "p", "slow", TODAY - 1)

    finishes, in_all = await database.run(standings.best_finishes, post, 4)
    ranked = [(name, attempt.seconds, streak) for name, attempt, streak in finishes]
    assert ranked == [("quick", 30, 1), ("slow", 60, 2), ("negative", 0, 1), ("hinted", 2, 1)]
    assert in_all == 5
    tallies = await database.run(standings.tallies, "p", "group", range(TODAY, TODAY + 1), 9)
    assert [(name, mean) for name, *_counts, mean in tallies] == [
        ("quick", 30),
        ("slow", 60),
        ("negative", None),
        ("hinted", 2),
    ]
    best = await database.run(standings.best_streaks, "p", "group", TODAY, 1)
    assert best == [("slow", (2, 2, 2))]
    assert sorted(await database.run(attempts.others_seconds, finishes[0].attempt)) == [2, 60]
    assert [await database.run(posts.mark_announced, post) for _try in range(2)] == [True, False]
    assert await database.run(turnout.by_day, TODAY, TODAY) == [(TODAY, 5, 0)]


async def test_a_daily_puzzle_of_release_1_1_is_its_days_first_kind(database_url):
    def upgrade(connection):
        migrate(connection, "0009")
        for day in TODAY, TODAY + 1:
            connection.exec_driver_sql(
                f"INSERT INTO levels VALUES ('{day}', 'S.', '0 0 →', 'easy', '', {day}, '', 0)"
            )
        migrate(connection)
        return [levels.daily(connection, day, first_kind(day).value) for day in (TODAY, TODAY + 1)]

    with closing(Database(database_url)) as database:
        assert [level.kind for level in await database.run(upgrade)] == ["fill", "zip"]
