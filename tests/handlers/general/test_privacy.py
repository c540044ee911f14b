from sqlalchemy import select

from store import retention
from store.levels import DAY
from store.tables.answers import answers
from store.tables.delivery import follow_ups
from tests.handlers.samples import ask, screenshot


def stored(database):
    with database.engine.connect() as connection:
        return connection.execute(select(answers)).all()


async def test_forget_waits_for_a_screenshot_that_was_sent_just_before(standin, database):
    one = standin.person()
    slow = standin.faults.hang("download")
    await one.command("solve", picture=screenshot())
    await slow.struck()
    await one.command("forget")
    await one.chat.expect_silence()
    slow.release()
    replies = [(await one.chat.next_message()).text[:4] for _reply in range(2)]
    assert sorted(replies) == ["Done", "Solv"]
    assert stored(database) == []


async def test_forget_waits_for_an_answer_that_is_being_delivered(telegram, database):
    one, slow = telegram.person(), telegram.faults.hang("sendPhoto")
    await one.command("solve", "S../...")
    await slow.struck()
    await one.command("forget")
    await one.chat.expect_silence()
    slow.release()
    await one.chat.message_where(lambda message: "Done" in message.text)
    with database.engine.connect() as connection:
        assert connection.execute(select(follow_ups)).all() == []


async def type_inline(person, query):
    for length in range(len(query) + 1):
        results = (await person.inline(query[:length])).results
    return results[0]


async def test_only_the_whole_of_an_inline_query_is_kept(telegram, database):
    one = telegram.person()
    first = await type_inline(one, "2:38 16:6")
    assert len(stored(database)) == 1
    await type_inline(one, "2:38 16:6 40:99")
    assert len(stored(database)) == 2
    await one.open_link(first.buttons[0].url)
    assert (await one.chat.next_message()).picture


async def test_an_inline_answer_that_nobody_opens_goes_after_a_month(telegram, database, clock):
    one = telegram.person()
    opened = (await one.inline("S../...")).results[-1]
    await one.inline("S./..")
    await one.open_link(opened.buttons[0].url)
    await one.chat.next_message()
    await database.run(retention.prune, clock() + 31 * DAY)
    assert {row.puzzle for row in stored(database)} == {"S..\n..."}
    assert len(stored(database)) == 2


async def test_forget_takes_the_private_chats_language(standin):
    one = standin.person()
    await ask(one, "language", "zh_CN")
    await ask(one, "forget")
    assert (await ask(one, "forget")).text.startswith("Done")
