import asyncio
import re

import pytest
from sqlalchemy import event

from solvers.snakes.board import Board
from solvers.snakes.game import Event, EventKind, Game, history
from store import chats, games, retention
from store.database import ConflictError
from store.games import Checkpoint, Person, Place
from store.retention import DAY

HERE = Place("test", "chat", "")
ONE, TWO = Person("1", "Robert'); DROP TABLE games;-- 玩家 🎲"), Person("2", "Player Two")
SEATING = Event(EventKind.SEATED, 0), Event(EventKind.SEATED, 1)
WIN = Event(EventKind.ROLLED, 0, 4)


async def start(database, place=HERE, **options):
    started = await database.run(
        games.start, place, Board(size=5), starter_id="1", cause="start", now=0, **options
    )
    assert started == await database.run(games.load, started.id)
    return started


async def append(database, saved, *events, cause="roll"):
    result = history(Game(Board(size=5)), (*saved.events, *events))[-1]
    people = (ONE, TWO)[len(saved.people) : len(result.players)]
    await database.run(games.append, saved, events, people, result=result, cause=cause, now=10)
    return await database.run(games.load, saved.id)


async def test_a_game_comes_back_as_it_was_stored(database):
    saved = await append(database, await start(database), *SEATING)
    assert (saved.events, saved.people, saved.times) == (SEATING, (ONE, TWO), (10, 10))
    assert await database.run(games.load_live, HERE) == saved
    assert await database.run(games.changed_by, "roll") == saved.id
    assert await database.run(games.changed_by, "another") is None


async def test_a_place_has_one_live_game(database):
    first = await start(database)
    await start(database, HERE._replace(topic="7"))
    with pytest.raises(ConflictError):
        await start(database)
    second = await start(database, replacing=first)
    assert await database.run(games.load_live, HERE) == second
    with pytest.raises(ConflictError):
        await append(database, first, *SEATING)


async def test_a_game_that_has_moved_since_it_was_loaded_is_not_replaced(database):
    empty = await start(database)
    await append(database, empty, *SEATING)
    with pytest.raises(ConflictError):
        await start(database, replacing=empty)


async def test_of_rivals_that_saw_the_same_game_exactly_one_appends(database):
    saved = await append(database, await start(database), *SEATING)
    rivals = [append(database, saved, Event(EventKind.ROLLED, 0, roll)) for roll in (1, 2, 3)]
    outcomes = await asyncio.gather(*rivals, return_exceptions=True)
    assert sum(isinstance(outcome, ConflictError) for outcome in outcomes) == 2
    assert len((await database.run(games.load, saved.id)).events) == 3


async def test_a_board_that_arrives_late_does_not_pass_for_the_newest(database):
    saved = await append(database, await start(database), *SEATING)
    await database.run(games.mark_shown, saved.id, 2, "newer")
    await database.run(games.mark_shown, saved.id, 1, "older")
    saved = await database.run(games.load, saved.id)
    assert (saved.shown, saved.message_id) == (2, "newer")


async def test_only_the_events_after_a_checkpoint_are_loaded(database):
    saved, roll = await append(database, await start(database), *SEATING), WIN._replace(other_die=2)
    done = {"result": Game(Board()), "cause": "", "now": 0, "checkpoint": Checkpoint(2, "{}")}
    await database.run(games.append, saved, [roll], (), **done)
    saved = await database.run(games.load, saved.id)
    assert (saved.checkpoint, saved.events, saved.count) == ((2, "{}"), (roll,), 3)


async def test_a_reminder_is_claimed_once_and_never_after_a_later_one(database):
    saved = await start(database)
    claims = [await database.run(games.claim_reminder, saved.id, number) for number in (2, 2, 1, 3)]
    assert claims == [True, False, False, True]


async def test_a_game_has_seats_while_it_lasts_and_is_the_last_once_played(database):
    saved = await append(database, await start(database), *SEATING)
    assert await database.run(games.live_seats, "test", "2") == [("chat", "", saved.id, 1)]
    assert await database.run(games.last_board, HERE) is None
    await append(database, saved, WIN)
    assert await database.run(games.live_seats, "test", "2") == []
    assert await database.run(games.last_board, HERE._replace(topic="7")) == saved.board


async def test_standings_count_only_games_played_to_the_end(database):
    for ending in WIN, WIN, Event(EventKind.ENDED):
        await append(database, await start(database), *SEATING, ending)
    assert await database.run(games.standings, "test", "chat", 9) == [(ONE, 2, 2), (TWO, 2, 0)]
    assert await database.run(games.standings, "test", "chat", 1) == [(ONE, 2, 2)]


async def test_forgetting_unnames_games_past_and_present_on_that_platform(database):
    past = await append(database, await start(database), *SEATING, WIN)
    live = await append(database, await start(database), *SEATING)
    assert await database.run(games.forget, "elsewhere", "1") == []
    assert await database.run(games.load, live.id) == live
    assert await database.run(games.forget, "test", "1") == [("chat", "", live.id, 0)]
    for game in past, live:
        saved = await database.run(games.load, game.id)
        assert (saved.people, saved.starter_id) == ((Person("", ""), TWO), "")


async def test_forgetting_deletes_the_games_that_nobody_else_had_a_part_in(database):
    alone = await append(database, await start(database), SEATING[0])
    private = await start(database, HERE._replace(chat_id="1"))
    assert await database.run(games.forget, "test", "1") == []
    assert [await database.run(games.load, game.id) for game in (alone, private)] == [None, None]


async def test_a_move_under_a_clock_that_is_behind_does_not_age_the_game(database):
    saved = await append(database, await start(database), *SEATING)
    done = {"result": Game(Board()), "cause": "", "now": -400 * DAY}
    await database.run(games.append, saved, [WIN._replace(roll=1)], (), **done)
    assert (await database.run(games.load, saved.id)).active_at == 10


async def test_no_query_reads_a_whole_table_or_a_whole_platform(database):
    if database.engine.name != "sqlite":
        pytest.skip("PostgreSQL rightly scans tables as small as these")
    steps = []

    @event.listens_for(database.engine, "before_cursor_execute")
    def explain(_connection, cursor, statement, parameters, _context, is_many):
        if not is_many and statement.startswith(("SELECT", "UPDATE", "DELETE")):
            plan = cursor.execute(f"EXPLAIN QUERY PLAN {statement}", parameters).fetchall()
            steps.extend((step[-1], statement) for step in plan)

    saved = await append(database, await start(database, replacing=await start(database)), *SEATING)
    for query, *arguments in (
        (games.load_live, HERE),
        (games.last_board, HERE),
        (games.mark_left_chat, "test", "chat", "1"),
        (games.left_chat, saved.id),
        (games.changed_by, "roll"),
        (games.mark_shown, saved.id, 2, "board"),
        (games.claim_notice, saved.id, 1),
        (games.claim_reminder, saved.id, 1),
        (games.rewind, saved, 5),
        (games.standings, "test", "chat", 9),
        (games.forget, "test", "1"),
    ):
        await database.run(query, *arguments)
    wide = re.compile(r"SCAN (games|players|events)|\(platform=\?\)|AUTOMATIC")
    assert len(steps) > 20
    assert [step for step in steps if wide.search(step[0])] == []


async def test_an_idle_game_ends_after_a_week_and_is_deleted_after_a_year(database):
    saved = await append(database, await start(database), *SEATING)
    for days, live in (6, True), (8, False):
        await database.run(retention.prune, days * DAY)
        assert (await database.run(games.load, saved.id)).live is live
    await database.run(retention.prune, 366 * DAY)
    assert await database.run(games.load, saved.id) is None
    assert await database.run(games.changed_by, "roll") is None
    assert (await start(database)).id > saved.id


async def test_a_chat_moves_once_with_its_game_and_language(database):
    saved = await start(database)
    await database.run(chats.set_language, "test", "chat", "zh_CN")
    await start(database, HERE._replace(chat_id="new"))
    assert await database.run(chats.move, "test", "chat", "new")
    assert not await database.run(chats.move, "test", "chat", "new")
    assert (await database.run(games.load_live, HERE._replace(chat_id="new"))).id == saved.id
    assert await database.run(chats.language, "test", "new") == "zh_CN"
