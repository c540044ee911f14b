"""The same conversations on every adapter."""

import re

import pytest

from tests.handlers.samples import LEVEL_TEXT, SMALL, ask, screenshot, sunset, tap


@pytest.fixture
def one(anywhere):
    return anywhere


async def test_help_teaches_an_example_that_can_be_tapped_or_copied(one):
    manual = await ask(one, "help")
    tapped = await tap(one, manual, "Try /solve")
    copied = await ask(one, "solve", re.search(r"/solve (?:grid:)?(S\S+)", manual.text)[1])
    assert all(answer.picture and "Solved! 18 cells" in answer.text for answer in (tapped, copied))


async def test_a_typed_grid_is_solved_and_can_be_had_as_text(one):
    answer = await ask(one, "solve", "S../##./...")
    assert answer.picture
    assert "→" not in answer.text
    text = (await tap(one, answer, "As text")).text
    assert "→2 ↓2 ←2" in text
    assert re.search(r"1 +2 +3\n.*4\n *7 +6 +5", text)


async def test_solve_alone_asks_and_takes_the_answer(one):
    await one.answer(await ask(one, "solve"), SMALL)
    assert "Solved! 8 cells" in (await one.chat.next_message()).text


async def test_a_bad_grid_names_its_row(one):
    answer = await ask(one, "solve", "S...\n.#.\n....")
    assert "row 2" in answer.text.lower()
    assert not answer.picture


async def test_no_solution_gives_the_reason_and_another_start(one):
    answer = await ask(one, "solve", ".S./.../...")
    assert "5 light and 4 dark" in answer.text
    assert "Solved! 9 cells" in (await tap(one, answer, "Start at")).text


async def test_a_hint_grows_into_the_solution(one):
    hint = await ask(one, "hint", LEVEL_TEXT)
    assert "first 4 cells of 18" in hint.text
    more = await tap(one, hint, "More")
    assert "first 7 cells of 18" in more.text
    whole = await tap(one, more, "Show all")
    assert "Solved! 18 cells" in whole.text
    assert hint.id == more.id == whole.id
    assert len({hint.picture, more.picture, whole.picture}) == 3


async def test_a_screenshot_is_solved_and_a_misreading_corrected(one):
    answer = await ask(one, "solve", picture=screenshot())
    assert "Solved! 18 cells, from row 1, column 1" in answer.text
    reading = await tap(one, answer, "Misread?")
    assert LEVEL_TEXT in reading.text
    await one.answer(reading, "open 2,2 3,4")
    corrected = await one.chat.next_message()
    assert "Solved! 20 cells" in corrected.text
    assert "Misread?" in corrected.labels


async def test_a_picture_of_something_else_gets_no_path(one):
    answer = await ask(one, "solve", picture=sunset())
    assert answer.text
    assert not answer.picture


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("Odds", "average: 40.03"),
        ("Watch", "5 rolls"),
        ("Simulate", "One random"),
        ("Play", "new game"),
    ],
)
async def test_snakes_and_its_buttons(one, label, expected):
    answer = await ask(one, "snakes")
    assert "The fastest win takes 5 rolls" in answer.text
    follow_on = await tap(one, answer, label)
    assert expected in follow_on.text
    assert follow_on.picture not in (None, answer.picture)


async def test_a_game_against_the_bot_to_its_rematch(one, dice):
    await ask(one, "newgame", "size 12 3:9")
    dice.load(2, 1, 3)
    board = await ask(one, "roll")
    assert "rolled 2: 1 → 3 🪜 9" in board.text
    assert "(bot) rolled 1: 1 → 2" in board.text
    end = await tap(one, board, "Roll")
    assert "wins!" in end.text
    assert "12 squares" in (await tap(one, end, "Rematch")).text
    assert "won 1 of 1" in (await ask(one, "stats")).text


async def test_a_challenge_shows_the_grid_and_not_the_path(one):
    answer = await ask(one, "solve", LEVEL_TEXT)
    challenge = await tap(one, answer, "Challenge")
    assert challenge.picture not in (None, answer.picture)
    assert "→" not in challenge.text
    assert challenge.labels == ["▶️ Play", "Hint", "Solution", "Share"]


async def test_the_chats_language_can_be_chosen(one):
    await tap(one, await ask(one, "language"), "简体中文")
    answer = await ask(one, "solve", SMALL)
    assert "第 1 行第 1 列" in answer.text
    assert "分享" in answer.labels
    await ask(one, "language", "en")
    assert "Solved!" in (await ask(one, "solve", SMALL)).text
