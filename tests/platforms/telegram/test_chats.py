"""Less common chats, a change of bot, and pictures that Telegram already has."""

import pytest

from chat.actions import Action
from chat.conversation import Prompt, Reply
from tests.handlers.samples import LEVEL_TEXT, SMALL, ask, screenshot, tap
from tests.harness import on_telegram
from tests.standins.server import Upload
from tests.standins.telegram import TelegramStandIn
from tests.standins.transcript import until


async def test_a_channels_post_is_no_input_and_replies_stay_in_its_comments(telegram):
    one, group = telegram.person(), telegram.group(supergroup=True)
    post = group.channel_post("Good morning to our 300 readers!")
    prompt = await ask(one, "solve", chat=group, reply_to=post)
    assert prompt.prompts
    await one.answer(prompt, SMALL)
    answer = await group.next_message()
    editor = await tap(one, answer, "As text")
    board = await ask(one, "roll", chat=group, reply_to=post)
    assert {one.raw.get("message_thread_id") for one in (prompt, answer, editor, board)} == {
        post.id
    }


async def test_a_prompt_after_a_press_opens_the_pressers_reply_box(telegram, route):
    @route
    async def question(context):
        if context.request.button:
            return Reply("Which cell?", prompt=Prompt("Cell", "1,1"), follow_up="correct::0:0")
        return Reply("Board", buttons=((Action("test").button("Misread?"),),))

    one, two, group = telegram.person(), telegram.person("Player Two"), telegram.group()
    prompt = await tap(two, await ask(one, "newgame", chat=group), "Misread?")
    assert (prompt.prompts, prompt.mentioned) == (True, (two,))


async def test_a_second_bot_on_the_database_keeps_to_its_own_messages_and_files(router):
    async with TelegramStandIn() as first, TelegramStandIn(bot_id=7_000_000_002) as second:
        one, same_one = first.person(), second.person()
        async with on_telegram(router, first):
            await ask(one, "roll")
            code = (await ask(one, "solve", SMALL)).button("Share").share
        async with on_telegram(router, second):
            await same_one.say("hello")
            await same_one.chat.next_message()
            await ask(same_one, "roll")
            _invitation, result = (await same_one.inline(code)).results
        assert second.calls_to("deleteMessage") == []
        assert (result.picture, len(second.calls_to("answerInlineQuery"))) == (None, 1)
        async with on_telegram(router, first):
            assert (await one.inline(code)).results[-1].picture


async def test_one_bad_file_id_does_not_silence_inline_mode(telegram):
    one = telegram.person()
    await ask(one, "solve", SMALL)
    telegram.files.forget_all()
    good = await ask(one, "solve", LEVEL_TEXT)
    await ask(one, "help")
    solutions = (await one.inline()).results[1::2]  # Each follows its invitation.
    assert [result.picture for result in solutions] == [good.picture, None]


@pytest.mark.parametrize("forgotten", [False, True])
async def test_a_repeated_picture_is_sent_by_its_file_id(telegram, monkeypatch, forgotten):
    sources, from_bot = [], telegram.files.from_bot

    def spy(kind, source):
        sources.append(source)
        return from_bot(kind, source)

    monkeypatch.setattr(telegram.files, "from_bot", spy)
    first = await ask(telegram.person(), "solve", SMALL)
    if forgotten:
        telegram.files.forget_all()
    assert (await ask(telegram.person(), "solve", SMALL)).picture == first.picture
    assert [isinstance(source, Upload) for source in sources] == [True, False] + [True] * forgotten


async def test_in_a_group_misread_offers_the_reply_box_beside_its_buttons(telegram):
    one, group = telegram.person(), telegram.group()
    answer = await ask(one, "solve", picture=screenshot(), chat=group)
    prompt = await tap(one, await tap(one, answer, "Misread?"), "Type it instead")
    assert (prompt.prompts, prompt.mentioned) == (True, (one,))
    await one.answer(prompt, "start 1,5")
    assert (await group.next_message()).picture


async def test_an_admin_is_known_where_the_bot_may_not_look_members_up(telegram):
    admin, member = telegram.person(), telegram.person()
    group = telegram.group(admins=[admin])
    telegram.faults.fail("getChatMember", 400, "Bad Request: CHAT_ADMIN_REQUIRED", times=2)
    assert "Only an admin" in (await ask(member, "daily", "on", chat=group)).text
    assert "I will post" in (await ask(admin, "daily", "on", chat=group)).text


async def test_a_board_that_is_too_old_to_delete_loses_its_buttons(telegram):
    one, group = telegram.person(), telegram.group()
    old = await ask(one, "roll", chat=group)
    group.stored[old.id]["date"] -= 49 * 60 * 60
    await ask(one, "board", chat=group)
    await until(lambda: [bool(message.buttons) for message in group.messages] == [False, True])


async def test_being_shut_out_between_a_reply_and_its_overflow_ends_it(telegram, route, requests):
    one = telegram.person()

    async def block(_receipt):
        one.chat.blocked = True

    @route
    async def long(context):
        return Reply("Here" * 100, copyable="." * 4000, on_sent=block)

    await ask(one, "newgame")
    await until(lambda: requests[-1].bot_was_removed)
    assert [call.status for call in telegram.calls_to("sendMessage")] == [200, 403]


@pytest.mark.parametrize(
    ("refusal", "expected"),
    [(None, "False"), ("USER_NOT_PARTICIPANT", "False"), ("member list is inaccessible", "None")],
)
async def test_asking_whether_someone_is_in_a_group(telegram, route, refusal, expected):
    member, outsider, group = telegram.person(), telegram.person(), telegram.group()

    @route
    async def look_up(context):
        return Reply(str(await context.is_member(str(group.id))))

    group.outsiders.add(outsider)
    assert (await ask(member, "newgame")).text == "True"
    if refusal:
        telegram.faults.fail("getChatMember", 400, f"Bad Request: {refusal}")
    assert (await ask(outsider, "newgame")).text == expected
