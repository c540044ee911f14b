"""Zip, through everything that Fill goes through."""

import json

import pytest

import bot
from tests.handlers.samples import ask, says, tap

LEVEL = "1 . 2\n3 . .\n. . 4"
ONE_LINE = LEVEL.replace("\n", "/")
WALLED = f"{LEVEL}\nwalls 1,2-2,2"


@pytest.fixture
def one(anywhere):
    return anywhere


async def test_it_is_solved_and_its_text_has_arrows_beside_its_own_numbers(one):
    answer = await ask(one, "solve", ONE_LINE)
    assert "Solved! 9 cells" in answer.text
    text = " ".join((await tap(one, answer, "As text")).text.split())
    assert "1→ → 2↓ 3↓ ← ← → → 4" in text


async def test_a_hint_grows(one):
    hint = await ask(one, "hint", ONE_LINE)
    assert "first 4 cells of 9" in hint.text
    assert "Solved!" in (await tap(one, hint, "Show all")).text


@pytest.mark.parametrize(
    ("grid", "reason"),
    [
        ("1 . ./. 2 ./. 3 .", "only an end on a light cell"),
        ("1 . 3/. # ./4 . 2", "from 1 to 2"),
        ("1 . ./. . ./. . 3", "Number 2 is missing"),
    ],
)
async def test_what_is_wrong_is_said(telegram, grid, reason):
    assert reason in (await ask(telegram.person(), "solve", grid)).text


@pytest.mark.parametrize(
    ("moves", "advice"),
    [
        ("R2 D1", "on track"),
        ("D1", "3 too soon: 2 has to come first"),
        ("R2 D1 L2 D1 R2", "finished"),
    ],
)
async def test_a_typed_line_gets_advice_whether_it_comes_with_the_grid_or_after(
    telegram, moves, advice
):
    one = telegram.person()
    assert advice in (await says(one, f"{LEVEL}\nline {moves}")).text
    await says(one, LEVEL)
    assert advice in (await says(one, f"line {moves}")).text


async def test_words_correct_it_and_a_faulty_new_level_is_no_correction(telegram):
    one = telegram.person()
    await says(one, LEVEL)
    assert "no solution" in (await says(one, "wall between 1,1 and 1,2")).text
    assert "Solved!" in (await says(one, "没有墙 1,1-1,2")).text
    assert "Number 2 is missing" in (await says(one, "1 . .\n. . .\n. . 3\nwall 1,1-2,1")).text


async def test_its_code_and_its_challenge_keep_the_numbers_and_walls(standin):
    one, two = standin.person(), standin.person("Player Two")
    answer = await ask(one, "solve", WALLED)
    challenge = await tap(one, answer, "Challenge")
    assert "numbers in order" in challenge.text
    code = answer.button("As text").data.split(":")[1]
    opened = await ask(two, "solve", code)
    assert opened.picture == answer.picture != (await ask(two, "solve", LEVEL)).picture


async def test_inline(telegram):
    one = telegram.person()
    *_invitation, words = (await one.inline(ONE_LINE)).results
    assert "→2 ↓1 ←2 ↓1 →2" in words.text
    answer = await ask(one, "solve", ONE_LINE)
    await one.chat.expect_silence(0.2)
    *_invitation, drawn = (await one.inline(ONE_LINE)).results
    assert (drawn.picture, drawn.text) == (answer.picture, answer.text)


def test_the_command_line(capsys):
    assert bot.main(["solve", f"{WALLED}\nline R2 D2", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["grid"] == ["..."] * 3
    assert found["numbers"] == [[1, 1], [1, 3], [2, 1], [3, 3]]
    assert found["walls"] == [[[1, 2], [2, 2]]]
    assert (len(found["line"]), found["keep"], found["choices"]) == (5, 4, None)
