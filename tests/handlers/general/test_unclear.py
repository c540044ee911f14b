"""Words that are not all understood cost one tap, and never lead to a solution by themselves."""

import json

import pytest

from platforms.command_line import Question, run
from readers import UnclearError
from readers.screenshot import read_screenshot
from tests.handlers.samples import LEVEL, LEVEL_TEXT, ask, says, screenshot, tap

DOUBTFUL_LEVEL = f"{LEVEL_TEXT}\nit cannot end at 3,5"
DOUBTFUL_BOARD = "2:100 16:6 and the star sends you home"


async def test_a_level_is_shown_unsolved_with_hint_and_solution(anywhere):
    for label, words in ("Hint", "first 4 cells"), ("Solution", "Solved!"):
        question = await ask(anywhere, "solve", DOUBTFUL_LEVEL)
        assert "I did not understand “it cannot end at 3,5”" in question.text
        assert question.picture
        assert words in (await tap(anywhere, question, label)).text


async def test_a_board_is_shown_unsolved_and_can_be_solved_or_played(anywhere):
    question = await ask(anywhere, "snakes", DOUBTFUL_BOARD)
    assert ("the star sends you home" in question.text, "fastest" in question.text) == (True, False)
    assert "takes 1 roll" in (await tap(anywhere, question, "Solve")).text
    question = await ask(anywhere, "newgame", DOUBTFUL_BOARD)
    assert "100 squares" in (await tap(anywhere, question, "Play")).text


@pytest.mark.parametrize("caption", ["por favorzinho só uma dica", "keep the answer secret"])
async def test_a_caption_that_is_not_understood_reveals_nothing(anywhere, caption):
    question = await ask(anywhere, "solve", caption, picture=screenshot())
    assert "did not understand" in question.text
    assert question.labels[:2] == ["Hint", "Solution"]


async def test_nor_does_it_once_the_start_is_settled(telegram):
    one = telegram.person()
    no_start = screenshot(tuple(row.replace("S", ".") for row in LEVEL))
    question = await ask(one, "solve", "zzz", picture=no_start)
    assert "Hint:" in (await tap(one, question, "Any start")).text


async def test_a_number_under_a_numbered_question_picks_that_one(telegram):
    one = telegram.person()
    question = await says(one, "2111\n0011\n0000")
    typed = await says(one, "2")
    assert typed.picture == (await tap(one, question, "2:")).picture


async def test_half_a_correction_shows_what_was_taken(telegram):
    one = telegram.person()
    await says(one, LEVEL_TEXT)
    question = await says(one, "open 2,2 3,4 and the cat is lava")
    assert "Solved! 20 cells" in (await tap(one, question, "Solution")).text


async def test_talk_that_could_mislead(telegram):
    one = telegram.person()
    await ask(one, "solve", picture=screenshot())
    assert "welcome" in (await says(one, "nothing wrong, thanks")).text
    assert "did not follow" in (await says(one, "Zip #412 | 0:23 🏁\nWith 2 backtracks")).text
    assert "From now on" in (await says(one, "hints only from now on")).text
    assert "Hint:" in (await says(one, LEVEL_TEXT)).text


async def test_a_word_is_a_seed_only_after_a_tap(anywhere):
    question = await ask(anywhere, "puzzle", "banana")
    assert "did not understand “banana”" in question.text
    assert "seed banana" in (await tap(anywhere, question, "as the seed")).text


async def test_a_question_goes_on_from_where_the_last_left_the_token(telegram):
    one = telegram.person()
    await ask(one, "snakes", "size 12 no jumps")
    await says(one, "I'm on 11")
    assert "16.67%" in (await says(one, "chance to finish within 1 roll?")).text


@pytest.mark.parametrize(
    ("command", "text", "key"),
    [("solve", DOUBTFUL_LEVEL, "grid"), ("snakes", DOUBTFUL_BOARD, "jumps")],
)
def test_the_command_line_asks_unless_told_yes(capsys, command, text, key):
    assert run(Question(command, text, as_json=True)) == 2
    asked = json.loads(capsys.readouterr().out)
    assert run(Question(command, text, as_json=True, accepts=True)) == 0
    answered = json.loads(capsys.readouterr().out)
    assert (asked["status"], answered["status"]) == ("needs_input", "solved")
    assert asked[key] == answered[key]


def test_from_python_the_error_has_the_reading():
    with pytest.raises(UnclearError, match="zzz") as question:
        read_screenshot(screenshot(), "zzz")
    assert question.value.reading.grid.rows == LEVEL
