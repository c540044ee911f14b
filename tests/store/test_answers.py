from dataclasses import replace

from store import answers, chats, retention
from store.retention import DAY
from store.saved_answer import PuzzleKind, SavedAnswer, View

ANSWER = SavedAnswer("code", "test", "chat", "1", View.HINT, "S..\n...", 2, "0 0 →→", "提示", "ref")


async def test_an_answer_comes_back_as_it_was_stored(database):
    await database.run(answers.save, ANSWER, 0)
    assert await database.run(answers.find, "code", 0) == ANSWER
    assert await database.run(answers.find, "other", 0) is None


async def test_a_simulation_keeps_its_kind_and_seed(database):
    simulation = replace(ANSWER, kind=PuzzleKind.SNAKES, view=View.SIMULATION, hint_moves=0, seed=7)
    await database.run(answers.save, simulation, 0)
    assert await database.run(answers.find, "code", 0) == simulation


async def test_recent_answers_are_the_users_own_and_newest_first(database):
    changes = {"user_id": "2"}, {"platform": "other"}, {"listed": False}, {}, {}
    for number, change in enumerate(changes):
        await database.run(answers.save, replace(ANSWER, code=str(number), **change), number)
    assert [saved.code for saved in await database.run(answers.recent, "test", "1", 9)] == [
        "4",
        "3",
    ]


async def test_a_picture_is_found_by_its_puzzle_once_it_has_been_sent(database):
    await database.run(answers.save, ANSWER, 0)
    assert await database.run(answers.with_picture, ANSWER) is None
    await database.run(answers.set_file_id, "code", "file")
    found = await database.run(answers.with_picture, replace(ANSWER, code="other", user_id="2"))
    assert found.file_id == "file"
    for change in {"view": View.SOLUTION}, {"hint_moves": 3}, {"path": ""}, {"reading": "{}"}:
        assert await database.run(answers.with_picture, replace(ANSWER, **change)) is None


async def test_an_answer_lasts_a_year_from_its_last_use_and_its_screenshot_a_month(database):
    await database.run(answers.save, ANSWER, 0)
    await database.run(retention.prune, 300 * DAY)
    assert await database.run(answers.find, "code", 300 * DAY) == replace(ANSWER, screenshot="")
    await database.run(retention.prune, 600 * DAY)
    assert await database.run(answers.recent, "test", "1", 1)
    await database.run(retention.prune, 700 * DAY)
    assert await database.run(answers.find, "code", 0) is None


async def test_an_edited_messages_follow_up_replaces_the_old(database):
    for value in "first", "second":
        await database.run(chats.set_follow_up, "test", "chat", "5", value, 0)
    assert await database.run(chats.follow_up, "test", "chat", "5") == "second"
    assert await database.run(chats.follow_up, "test", "other", "5") == ""


async def test_a_follow_up_lasts_a_month(database):
    await database.run(chats.set_follow_up, "test", "chat", "5", "asked", 0)
    for days, kept in (29, "asked"), (31, ""):
        await database.run(retention.prune, days * DAY)
        assert await database.run(chats.follow_up, "test", "chat", "5") == kept


async def test_answers_follow_their_chat_to_its_new_id(database):
    await database.run(answers.save, ANSWER, 0)
    await database.run(chats.move, "test", "chat", "new")
    assert (await database.run(answers.find, "code", 0)).chat_id == "new"
