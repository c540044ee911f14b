"""What the bot makes of a picture, given what the same person has sent or said before."""

import json

import pytest

import bot
from solvers.fill import Grid
from tests.handlers.samples import ask, tap
from tests.readers.screenshot.pictures import ACCENT, board, saved, zip_board

ROWS = "....", "....", "...."
LINE = (0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3), (1, 3), (0, 3)
"""It and its first three cells are symmetrical, so nothing tells which end is the start."""
ZIP = Grid(("....",) * 4, ((0, 0), (1, 3), (2, 0), (3, 0)))


def played(line=LINE):
    image, brush = board(ROWS)
    brush.line(line, 0.3, ACCENT)
    return saved(image)


def other_game():
    return saved(zip_board(ZIP, labels=(12, 12, 30, 45))[0])


async def test_a_start_that_was_settled_is_not_asked_for_again(anywhere):
    question = await ask(anywhere, "solve", picture=played(LINE[:3]))
    assert "Which cell is the start?" in question.text
    await tap(anywhere, question, next(it for it in question.labels if "row 1, col 1" in it))
    assert "on track" in (await ask(anywhere, "solve", picture=played())).text


async def test_where_any_start_would_do_the_one_that_we_gave_is_remembered(anywhere):
    question = await ask(anywhere, "solve", picture=saved(board(ROWS)[0]))
    text = (await tap(anywhere, question, "Any start")).text
    row, column = next(
        (r, c) for r in range(3) for c in range(4) if f"{r + 1}, column {c + 1}" in text
    )
    line = (row, column), (row, column ^ 1), (abs(row - 1), column ^ 1)
    assert "Which cell" not in (await ask(anywhere, "solve", picture=played(line))).text


async def test_another_level_of_that_shape_and_another_person_are_asked(standin):
    person = standin.person()
    await ask(person, "solve", picture=saved(board(("....", "....", "S..."))[0]))
    await ask(standin.person(), "solve", picture=saved(board(("S...", "....", "...."))[0]))
    assert "Which cell is the start?" in (await ask(person, "solve", picture=played())).text


async def test_a_start_that_was_corrected_is_forgotten(anywhere):
    answer = await ask(anywhere, "solve", "start 1,4", picture=saved(board(ROWS)[0]))
    await anywhere.answer(answer, "start 1,1")
    await anywhere.chat.next_message()
    assert "on track" in (await ask(anywhere, "solve", picture=played())).text


@pytest.mark.parametrize("command", ["solve", "hint"])
async def test_another_game_is_declined_until_its_sender_insists(anywhere, command):
    declined = await ask(anywhere, command, picture=other_game())
    assert "another game" in declined.text
    assert (declined.picture, declined.labels[0]) == (None, "It is a one-line puzzle")
    question = await tap(anywhere, declined, "It is")
    assert question.picture
    assert "Correct it" in question.labels


def test_on_the_command_line_another_game_is_an_error(tmp_path, capsys):
    (tmp_path / "game.png").write_bytes(other_game())
    bot.main(["solve", "--image", str(tmp_path / "game.png"), "--json"])
    found = json.loads(capsys.readouterr().out)
    assert (found["status"], "another game" in found["message"]) == ("error", True)
