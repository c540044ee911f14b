"""People say what they want in their own words, and mean it of what is in front of them."""

import pytest

from chat.translation import speaking
from readers import Topic, read
from readers.meanings import Command, Unclear
from tests.handlers.play.playing import last_attempt, line_now, open_room
from tests.handlers.samples import LEVEL_TEXT, ask, says, tap


@pytest.mark.parametrize(
    ("language", "words", "command"),
    [
        ("en", "i wanna play snakes and ladders", Command("play")),
        ("es", "quiero jugar serpientes y escaleras", Command("play")),
        ("pt_BR", "quero jogar cobras e escadas", Command("play")),
        ("ru", "хочу сыграть в змеи и лестницы", Command("play")),
        ("id", "mau main ular tangga", Command("play")),
        ("zh_TW", "我想玩蛇梯棋", Command("play")),
        ("en", "how do i play?", Command("help")),
        ("en", "remind me every day at 7pm", Command("daily", "remind me every day at 7pm")),
        ("zh_CN", "每天8点提醒我", Command("daily", "每天8点提醒我")),
        ("en", "please stop reminding me", Command("daily", "off")),
        ("es", "deja de recordarme", Command("daily", "off")),
        ("pt_BR", "para de me lembrar", Command("daily", "off")),
        ("es", "quiero jugar el de hoy", Command("daily")),
        ("zh_TW", "我要玩今天的題目", Command("daily")),
        ("es", "quiero un zip dificil", Command("puzzle", "zip dificil")),
        ("en", "another puzzle", Command("puzzle")),
        ("en", "whats my streak", Command("stats")),
        ("en", "can you speak spanish", Command("language", "spanish")),
        ("en", "delete all my data", Command("forget", "my data")),
    ],
)
def test_a_command_in_words(language, words, command):
    with speaking(language):
        assert read(words, Topic.COMMAND) == command


@pytest.mark.parametrize(
    "words",
    [
        *("I don't want to play", "we play with two dice", "it is hard", "remind me how it works"),
        *("did you remind me at 9?", "remind me in 5", "no reminder today", "今天没提醒我"),
    ],
)
def test_words_that_are_no_command(words):
    assert not isinstance(read(words, Topic.COMMAND), Command)


@pytest.mark.parametrize("words", ["/forget what does this do?", "delete my data"])
async def test_words_about_forgetting_delete_nothing_until_a_tap(telegram, words):
    one = telegram.person()
    await ask(one, "roll")
    offer = await says(one, words)
    assert (await ask(one, "board")).picture
    assert "Done." in (await tap(one, offer, "Delete them all")).text
    assert "no game" in (await ask(one, "board")).text


@pytest.mark.parametrize(
    "words", ["theres a ladder from 3 to 60", "put a ladder from 3 to 60 and a snake from 99 to 2"]
)
async def test_a_jump_in_words_is_added_to_the_last_board(telegram, words):
    one = telegram.person()
    await ask(one, "snakes", "classic")
    assert "Added: 3→60" in (await says(one, words)).text


async def test_a_list_of_jumps_is_a_new_board(telegram):
    one = telegram.person()
    await ask(one, "snakes", "classic")
    assert "Added" not in (await says(one, "Ladders: 2-38 Snakes: 16-6")).text


async def test_in_a_game_words_are_about_that_game(telegram):
    one = telegram.person()
    await ask(one, "roll")
    assert "to win" in (standing := await says(one, "whos winning")).text
    assert "🎲 Roll" in standing.labels
    assert "Your game goes on" in (await says(one, "stop")).text
    assert "In your game" in (await says(one, "one more")).text
    assert "auto-roll" in (await ask(one, "roll", "auto")).text


async def test_one_more_is_like_the_last(telegram):
    one = telegram.person()
    await ask(one, "puzzle", "zip hard 1")
    assert (await says(one, "one more")).labels == ["💡 Hint", "Another puzzle"]
    await says(one, "give up")
    assert "Zip, hard" in (await says(one, "another one")).text


async def test_a_time_is_no_ladder(telegram):
    assert (await says(telegram.person(), "make it 9:30 instead")).picture is None


async def test_nobody_is_offered_a_button_that_forgets_them_in_a_group(telegram):
    offer = await ask(telegram.person(), "forget", "please", chat=telegram.group())
    assert "nothing after it" in offer.text
    assert not offer.labels


async def test_one_more_is_a_hint_after_a_hint_and_otherwise_a_puzzle(telegram):
    one = telegram.person()
    await ask(one, "hint", LEVEL_TEXT)
    assert "first 7 cells" in (await says(one, "one more")).text
    assert "Solution" in (await says(one, "just tell me")).labels
    assert "Solved!" in (await says(one, "ok show me the rest")).text
    assert "seed" in (await says(one, "one more")).text


@pytest.mark.parametrize(
    "words",
    ["whats up", "can i go right?", "is this right", "cancel", "cool", "下一个", "one more"],
)
async def test_chatter_makes_no_move(telegram, database, words):
    one = telegram.person()
    await open_room(one, "../S./..")
    assert "Send me a level" not in (await says(one, words)).text
    assert (len(line_now(database)), last_attempt(database).hints) == (1, 0)


async def test_a_correction_that_reads_two_ways_offers_both(telegram):
    one = telegram.person("One", "zh-hant")
    await ask(one, "solve", LEVEL_TEXT)
    question = await says(one, "第1列第3行是洞")
    assert "障礙 3,1" in question.text
    assert "障礙 1,3" in question.text
    assert {"圖 1", "圖 2"} <= set(question.labels)


@pytest.mark.parametrize("word", ["whole", "need", "sure", "go", "can i"])
def test_a_word_of_several_kinds_may_be_repeated(word):
    """Were each of its kinds tried in turn, this would never end."""
    assert isinstance(read(f"{word} " * 60 + "zzq", Topic.COMMAND, Topic.MOVES), Unclear)
