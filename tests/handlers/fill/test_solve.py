"""The ways in to /solve and /hint, as Telegram offers them."""

import pytest

from tests.handlers.samples import LEVEL, LEVEL_TEXT, SMALL, ask, says, screenshot, sunset, tap

NO_START = tuple(row.replace("S", ".") for row in LEVEL)


@pytest.fixture
def one(telegram):
    return telegram.person()


async def test_a_bare_grid_is_solved_in_private(one):
    assert "Solved!" in (await says(one, SMALL)).text


async def test_a_group_is_left_alone_unless_the_bot_is_asked(telegram, one):
    group = telegram.group()
    group.bot_is_admin = True
    for text in SMALL, "/nonsense", f"/solve@another_bot {SMALL}":
        await one.say(text, chat=group)
    await one.send_photo(screenshot(), chat=group)
    answer = await says(one, f"/Solve@{telegram.username.upper()} {SMALL}", chat=group)
    await one.answer(answer, "thanks!")
    await group.expect_silence(1)
    assert group.history == [answer]


async def test_an_edit_gets_a_corrected_answer_unless_nothing_changed(one):
    message = await one.command("solve", "S..\n.#\n...")
    assert not (await one.chat.next_message()).picture
    await one.edit(message, f"/solve {SMALL}")
    assert "Solved!" in (await one.chat.next_message()).text
    await one.edit(message, f"/solve {SMALL}")
    await one.chat.expect_silence()


async def test_ambiguous_digits_are_asked_about(one):
    question = await says(one, "2111\n0011\n0000")
    assert len(question.labels) == 2
    answers = [await tap(one, question, label) for label in question.labels]
    assert answers[0].picture != answers[1].picture


async def test_the_legend_is_stated(one):
    assert "-1" in (await says(one, "1 0 0\n0 -1 0\n0 0 0")).text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
async def test_a_text_file(one, encoding):
    await one.send_document("第3关\r\nS,.,.\r\n.,#,.\r\n.,.,.\r\n".encode(encoding), "level.csv")
    assert "Solved! 8 cells" in (await one.chat.next_message()).text


@pytest.mark.parametrize(
    ("grid", "reason"),
    [
        ("S.#.", "The cell marked ✕ is cut off"),
        ("#.#/S../#.#", "3 dead ends, marked ✕"),
        ("S../.../.E.", "only an end on a light cell"),
        ("..#../..S../##.../##...", "pass it twice"),
        (".S../...#/...#", "always of the other colour"),
        (".S.#/..../..#.", "too few of those"),
        ("S.##/..../.#..", "Each of 2 areas"),
    ],
)
async def test_reasons_are_worded(one, grid, reason):
    answer = await ask(one, "solve", grid)
    assert reason in answer.text
    assert answer.picture


@pytest.mark.parametrize("size", ["1x100", "100x1", "100x100"])
async def test_extreme_grids_stay_within_telegrams_limits(one, size):
    answer = await ask(one, "solve", f"{size} start 1,1")
    assert answer.picture
    steps = await tap(one, answer, "As text")
    if size == "100x100":
        assert "…" in steps.text
        assert b"10000" in (await one.chat.next_message()).document
    else:
        assert "100" in steps.copyable


async def test_a_hint_prompt_is_answered_with_a_hint_even_without_a_reply(one):
    await ask(one, "hint")
    assert "first 4 cells" in (await says(one, LEVEL_TEXT)).text
    assert "Solved!" in (await says(one, LEVEL_TEXT)).text


async def test_only_the_asker_can_spoil_a_hint(telegram, one):
    group = telegram.group()
    hint = await ask(one, "hint", LEVEL_TEXT, chat=group)
    press = await telegram.person("Player Two").press(hint, "Show all")
    assert "Only the one who asked" in press.notice
    await group.expect_silence()


@pytest.mark.parametrize("file_format", ["PNG", "JPEG", "WEBP"])
async def test_a_screenshot_as_a_file_whatever_it_is_called(one, file_format):
    await one.send_document(screenshot(file_format=file_format), "level.dat", "/solve")
    assert "Solved! 18 cells" in (await one.chat.next_message()).text


async def test_in_a_group_by_the_prompt_and_in_reply_to_a_picture(telegram, one):
    topic = telegram.group(forum=True).topic()
    prompt = await ask(one, "solve", chat=topic)
    assert prompt.prompts
    await one.answer(prompt, picture=screenshot())
    assert "Solved! 18 cells" in (await topic.next_message()).text
    theirs = await telegram.person("Player Two").send_photo(screenshot(), chat=topic)
    assert "first 4 cells" in (await ask(one, "hint", chat=topic, reply_to=theirs)).text


async def test_each_picture_of_an_album_is_answered_by_its_one_caption(one):
    await one.send_album([screenshot(), screenshot(("S...", ".##.", "...."))], "/hint")
    texts = sorted([(await one.chat.next_message()).text for _ in range(2)])
    assert "cells of 10" in texts[0]
    assert "cells of 18" in texts[1]


async def test_an_album_of_something_else_is_refused_once(one):
    await one.send_album([sunset()] * 3)
    await one.chat.next_message()
    await one.chat.expect_silence(1)


async def test_with_no_start_in_the_picture_the_bot_asks(one):
    question = await ask(one, "solve", picture=screenshot(NO_START))
    assert "Which cell is the start?" in question.text
    assert "from row 4, column 5" in (await says(one, "start 4,5")).text
    assert "Solved!" in (await tap(one, question, "Any start")).text


async def test_a_caption_completes_the_reading(one):
    await one.send_photo(screenshot(NO_START), "起点4，5")
    assert "from row 4, column 5" in (await one.chat.next_message()).text


async def test_corrections_add_up_and_outlast_the_screenshot(telegram, one):
    await one.answer(await ask(one, "solve", picture=screenshot()), "open 2,2")
    first = await one.chat.next_message()
    telegram.faults.fail("getFile", 400, "Bad Request: invalid file_id")
    await one.answer(first, "open 3,4")
    assert "Solved! 20 cells" in (await one.chat.next_message()).text


async def test_a_copied_grid_is_a_correction_too(one):
    reading = await tap(one, await ask(one, "solve", picture=screenshot()), "Misread?")
    await one.answer(reading, reading.copyable.replace("#", "."))
    assert "Solved! 20 cells" in (await one.chat.next_message()).text


async def test_a_broken_file_and_an_oversized_one(telegram, one):
    await one.send_document(screenshot()[:900], "level.png")
    assert not (await one.chat.next_message()).picture
    await one.send_document(bytes(25_000_000), "level.png")
    assert "20 MB" in (await one.chat.next_message()).text
    assert len(telegram.calls_to("getFile")) == 1


async def test_a_bare_correction_is_for_the_last_puzzle_and_its_edit_replaces_it(telegram, one):
    earlier = await says(one, SMALL)
    await says(one, LEVEL_TEXT)
    await ask(telegram.person("Player Two"), "solve", earlier.button("Share").share)
    await one.inline("S./..")
    correction = await one.say("open 2,2 3,4")
    assert "Solved! 20 cells" in (await one.chat.next_message()).text
    await one.edit(correction, "start 4,5")
    assert "18 cells, from row 4, column 5" in (await one.chat.next_message()).text


async def test_after_a_screenshot_a_whole_level_in_words_is_a_new_level(one):
    await ask(one, "solve", picture=screenshot())
    assert "Misread?" in (await says(one, "4x5")).labels
    assert "Solved! 20 cells" in (await says(one, "4x5 start 1,1")).text


async def test_a_typed_grid_wins_over_the_picture_beside_it(one):
    assert "Solved! 8 cells" in (await ask(one, "solve", SMALL, picture=screenshot())).text


@pytest.mark.parametrize("in_group", [True, False])
async def test_a_second_try_after_a_slip_is_still_a_hint(telegram, one, in_group):
    chat = telegram.group() if in_group else one.chat
    error = await ask(one, "hint", "S....\n.#..\n.....", chat=chat)
    await one.say(LEVEL_TEXT, chat=chat, reply_to=error if in_group else None)
    assert "first 4 cells" in (await chat.next_message()).text


async def test_chatter_under_an_answer_is_let_be_but_a_complaint_is_followed_up(telegram, one):
    group = telegram.group()
    answer = await ask(one, "solve", picture=screenshot(), chat=group)
    for chatter in "the end", "lol 1,2,3", "好的 3，2，1", "...", "nice solution", "hi":
        await one.answer(answer, chatter)
    await group.expect_silence(1)
    await one.answer(answer, "that one is wrong")
    assert "hole 2,2" in (await group.next_message()).text


async def test_someone_elses_correction_takes_no_hold_of_the_screenshot(telegram, one):
    group = telegram.group()
    answer = await ask(one, "solve", picture=screenshot(), chat=group)
    await telegram.person("Player Two").answer(answer, "start 4,5")
    assert "Misread?" not in (await group.next_message()).labels
    assert len(telegram.calls_to("getFile")) == 1
