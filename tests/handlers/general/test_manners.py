"""Messages that are no puzzle and no command, as Telegram delivers them."""

import pytest

from readers import Topic, read
from readers.meanings import Command, Word
from tests.handlers.samples import SMALL, ask, says, screenshot, tap
from tests.standins.transcript import until

LEETCODE = (
    "[[-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1],"
    "[-1,35,-1,-1,13,-1],[-1,-1,-1,-1,-1,-1],[-1,15,-1,-1,-1,-1]]"
)


def command_in(text):
    said = read(text, Topic.COMMAND)
    return said.name if isinstance(said, Command) else ""


@pytest.fixture
def one(telegram):
    return telegram.person()


async def test_each_gets_a_fitting_reply(one):
    for words, reply in {
        "hi": "Hello!",
        "help": "/forget",
        "what can you do?": "/forget",
        "thanks": "welcome",
        "👍": "🙂",
        "roll": "rolled",
        "Snakes!": "fastest win",
        "bye": "Bye",
        "wrong": "did not follow",
        "lorem ipsum": "did not follow",
        "/slove": "Did you mean /solve?",
        "/xyzzy": "/help",
    }.items():
        answer = await says(one, words)
        assert reply in answer.text, words
        assert SMALL not in answer.text


@pytest.mark.parametrize(
    ("talk", "examples"),
    [
        (Word.GREETING, ["Hi!", "heyyy there", "Good morning", "你好呀", "在吗？", "👋"]),
        (Word.THANKS, ["Thank you so much", "thx", "ok thanks", "谢谢！", "多谢", "🙏🏻"]),
        (Word.PRAISE, ["ok", "nice one", "hahaha", "不错", "好的", "👍🏽", "❤️"]),
        (Word.COMPLAINT, ["thanks, but it is wrong", "no", "错了", "识别有误"]),
        (None, ["this", "which", "look", "typo", "今天"]),
    ],
)
def test_talk_is_told_by_whole_words(talk, examples):
    assert [getattr(read(text), "word", None) for text in examples] == [talk] * len(examples)


def test_only_a_harmless_command_needs_no_slash():
    assert [command_in(text) for text in ("Roll!", "掷骰子", "？")] == ["roll", "roll", "help"]
    assert not any(map(command_in, ("forget", "endgame", "leave", "rock and roll", "start 1,1")))


@pytest.mark.parametrize("label", ["Try /solve", "Try Zip", "Try /snakes", "Roll"])
async def test_a_greeting_gets_things_to_try(one, label):
    tried = await tap(one, await says(one, "hello"), label)
    assert tried.picture
    assert "no solution" not in tried.text


@pytest.mark.parametrize(
    ("text", "rolls"), [(LEETCODE, 4), (f"/solve {LEETCODE}", 4), ("2:100 16:6", 1), ("classic", 7)]
)
async def test_a_board_needs_no_command(one, text, rolls):
    assert f"fastest win takes {rolls} roll" in (await says(one, text)).text


async def test_after_being_asked_for_a_board_even_bare_numbers_are_one(one):
    await ask(one, "snakes", picture=screenshot())
    assert "off the board" in (await says(one, "2 200")).text
    assert "takes 1 roll" in (await says(one, "2 100")).text


async def test_but_a_grid_or_thanks_is_still_itself(one):
    for text, reply in (
        (SMALL, "Solved!"),
        ("1 . 2\n3 . .\n. . 4", "Solved!"),
        ("thanks", "welcome"),
    ):
        await ask(one, "snakes", picture=screenshot())
        assert reply in (await says(one, text)).text


async def test_a_voice_note_gets_a_word_in_private_only(telegram, one):
    voice, group = (
        {"voice": {"file_id": "v", "file_unique_id": "v", "duration": 2}},
        telegram.group(),
    )
    group.bot_is_admin = True
    await one.send_other(voice, chat=group)
    await one.send_other(voice)
    assert "screenshot" in (await one.chat.next_message()).text
    await group.expect_silence()


async def test_a_group_is_greeted_once(telegram, one):
    group = telegram.group()
    await one.add_bot(group)
    greeting = await group.next_message()
    await group.expect_silence()
    assert "rolled" in (await tap(one, greeting, "Roll")).text


async def test_group_help_names_the_bot_only_where_it_will_be_typed(telegram, one):
    group = telegram.group()
    assert (await ask(one, "help", chat=group)).text.count(telegram.username) == 2
    assert "Did you mean /roll@" in (await ask(one, "rol", chat=group)).text


async def test_the_first_screen_is_described_in_each_language(telegram):
    await until(lambda: telegram.descriptions.keys() >= {"", "zh"})
    assert "screenshot" in telegram.descriptions[""]
    assert "截图" in telegram.descriptions["zh"]


@pytest.mark.parametrize(
    "code",
    [
        "snakes = {16: 6, 47: 26}\nladders = {1: 38, 4: 14}",
        "N = 30\nmoves = [-1] * N\n# Ladders\nmoves[2] = 21\n# Snakes\nmoves[26] = 0",
        "jump[1] = 17;\njump[6] = 12;",
    ],
)
async def test_a_board_in_program_code_needs_no_command(telegram, code):
    one = telegram.person()
    assert (await says(one, code)).text == (await ask(one, "snakes", code)).text
