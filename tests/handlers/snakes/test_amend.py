"""Changing a board by replying to it, boards in photos, and several boards at once."""

import pytest

from tests.handlers.samples import ask, says, sunset, tap

JUDGES_INPUT = (
    "3\n1\n2 100\n1\n50 3\n1\n2 9\n6\n10 3\n11 3\n12 3\n13 3\n14 3\n15 3\n1\n8 99\n1\n60 6"
)


async def reply(person, message, text):
    await person.answer(message, text)
    return await message.chat.next_message()


async def test_replies_change_the_board_one_after_another(anywhere):
    answer = await ask(anywhere, "snakes", "size 40 2:20 30:4 bump")
    answer = await reply(anywhere, answer, "add 21:40")
    assert "takes 2 rolls" in answer.text
    assert "Added: 21→40" in answer.text
    answer = await reply(anywhere, answer, "remove 2")
    assert "takes 4 rolls" in answer.text
    refusal = await reply(anywhere, answer, "remove 2")
    assert "No snake or ladder starts on square 2" in refusal.text
    answer = await reply(anywhere, refusal, "two dice")
    assert "takes 2 rolls" in answer.text
    assert "40 squares, start on 1, two 6-sided dice" in answer.text
    assert "bump" in answer.text


async def test_in_a_private_chat_an_edit_needs_no_reply_and_jumps_alone_are_a_new_board(telegram):
    one = telegram.person(language="zh-hans")
    await ask(one, "snakes", "大小 40 2:20 30:4")
    assert "已删除：30→4" in (await says(one, "把30去掉")).text
    assert "100 格" in (await says(one, "2:38 16:6")).text


async def test_anyone_in_a_group_may_edit_and_chatter_gets_no_answer(telegram):
    group, one, other = telegram.group(), telegram.person(), telegram.person()
    answer = await ask(one, "snakes", "size 40 2:20", chat=group)
    for chatter in "nice", "I got there in 12 once", "that was quick":
        await other.answer(answer, chatter)
    assert "Added: 21→40" in (await reply(other, answer, "21:40")).text


async def test_after_a_photo_the_jumps_are_asked_for_and_its_caption_is_kept(standin):
    one, group = standin.person(), standin.group()
    question = await ask(one, "snakes", "size 30 two dice", picture=sunset(), chat=group)
    assert question.prompts
    answer = await reply(one, question, "3 22, 5 8, 11 26, 27 2")
    assert "takes 2 rolls" in answer.text
    assert "30 squares, start on 1, two 6-sided dice" in answer.text


async def test_a_photo_needs_no_command_if_its_caption_names_the_game(telegram):
    one = telegram.person()
    await one.send_photo(sunset(), "snakes and ladders")
    assert (await one.chat.next_message()).prompts
    assert "takes 1 roll" in (await says(one, "2 100")).text


async def test_a_caption_that_lists_the_jumps_is_the_board(telegram):
    answer = await ask(telegram.person(), "snakes", "2:100", picture=sunset())
    assert "takes 1 roll" in answer.text


async def test_every_case_of_a_judges_input_is_answered(telegram):
    one = telegram.person()
    answer = await ask(one, "snakes", JUDGES_INPUT)
    assert answer.text.startswith("The fewest rolls for each of the 3 boards: 1, -1, 3\n")
    assert "Nobody can reach" in (await tap(one, answer, "Board 2")).text


async def test_the_most_cases_that_are_taken_are_all_answered(telegram):
    one = telegram.person()
    answer = await ask(one, "snakes", "100\n" + "1\n2 9\n1\n50 3\n" * 100)
    assert answer.picture
    assert answer.text.count("17,") == 99


@pytest.mark.parametrize("first", ["Odds", "Simulate", "Two dice"])
async def test_play_carries_every_rule_past_other_buttons(telegram, first):
    one = telegram.person()
    dice = "dice 2" if first == "Two dice" else "two dice"
    answer = await tap(one, await ask(one, "snakes", f"2:38 {dice} bump clock off"), first)
    assert "bump, clock off" in answer.text
    game = (await tap(one, answer, "Play")).text
    assert all(rule in game for rule in ("two 6-sided dice", "Landing on a rival", "No clock"))
