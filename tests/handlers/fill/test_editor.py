"""Correcting a reading with buttons alone."""

from dataclasses import replace

import pytest

from chat.actions import read_action
from handlers.fill.position import position_of
from handlers.fill.taps import Tap, numbered, tapped
from solvers.fill import Grid
from store import answers
from tests.handlers.samples import LEVEL, ask, says, screenshot, tap

GRID = Grid(LEVEL)
A, B, C, D = (0, 0), (0, 4), (3, 4), (3, 0)
ZIP = Grid((".....",) * 4, (A, B, C), {((0, 0), (1, 0))})


async def taps(person, message, *labels):
    for label in labels:
        message = await tap(person, message, label)
    return message


async def grid_behind(router, message):
    code = read_action(message.button("Misread?").data).code
    return position_of(await router.database.run(answers.find, code, 0)).grid


@pytest.mark.parametrize(
    ("grid", "labels", "expected"),
    [
        (GRID, ["Row 2", "Col 2", "A plain cell"], GRID.with_symbol((1, 1), ".")),
        (GRID, ["Row 4", "Col 5", "A hole"], GRID.with_symbol(C, "#")),
        (GRID, ["Row 1", "Col 5", "The start"], GRID.with_symbol(B, "S")),
        (GRID, ["Row 4", "Back", "Row 4", "Col 1", "The end"], GRID.with_symbol(D, "E")),
        (ZIP, ["Row 4", "Col 1", "A number…", "4"], replace(ZIP, numbers=(A, B, C, D))),
        (ZIP, ["Row 2", "Col 1", "No wall ↑"], replace(ZIP, walls=())),
        (
            replace(ZIP, walls=()),
            ["Row 1", "Col 5", "A plain cell", "Row 1", "Col 1", "Wall ↓"],
            replace(ZIP, numbers=(A, C)),
        ),
    ],
)
async def test_anything_can_be_put_right(standin, router, sees, grid, labels, expected):
    sees(grid)
    one = standin.person()
    editor = await tap(one, await ask(one, "solve", picture=screenshot()), "Misread?")
    answer = await taps(one, editor, *labels, "Done")
    assert await grid_behind(router, answer) == expected
    assert answer.id == editor.id


async def test_the_reading_is_shown_on_ones_own_picture_and_only_to_oneself(telegram, sees):
    sees(GRID)
    one, two, group = telegram.person(), telegram.person("Player Two"), telegram.group()
    answer = await ask(one, "solve", picture=screenshot(), chat=group)
    mine, theirs = [await tap(person, answer, "Misread?") for person in (one, two)]
    assert mine.picture != theirs.picture
    assert "Someone else" in (await two.press(mine, "Row 1")).notice


async def test_a_missing_start_can_be_picked(anywhere, sees):
    sees(GRID.with_symbol(A, "."))
    question = await ask(anywhere, "hint", picture=screenshot())
    answer = await taps(anywhere, question, "Pick a cell", "Row 4", "Col 5", "The start", "Done")
    assert "Hint: the first 4 cells of 18, from row 4, column 5" in answer.text


@pytest.mark.parametrize("size", ["20x20", "3x45"])
async def test_every_column_of_a_large_grid_is_within_reach(standin, size):
    one = standin.person()
    await one.answer(await ask(one, "solve", f"{size} start 1,1"), "wrong")
    columns = await tap(one, await one.chat.next_message(), "Row 3")
    last = size.partition("x")[2]
    columns = columns if last == "20" else await tap(one, columns, "41–45")
    answer = await taps(one, columns, f"Col {last}", "The start", "Done")
    assert f"from row 3, column {last}" in answer.text


@pytest.mark.parametrize(
    "words",
    ["wrong", "That's not right!", "不对", "认错了", "👎"],
)
async def test_a_complaint_leads_there(telegram, words):
    one = telegram.person()
    await ask(one, "solve", picture=screenshot())
    assert "Row 1" in (await says(one, words)).labels


@pytest.mark.parametrize("words", ["start 3", "hole 9,9", "the start is by the cat", "少了一格"])
async def test_so_does_a_correction_that_cannot_be_followed(telegram, words):
    one = telegram.person()
    await ask(one, "solve", picture=screenshot())
    assert "Row 1" in (await tap(one, await says(one, words), "by tapping")).labels


@pytest.mark.parametrize("words", ["The start is top right", "起点在右上角"])
async def test_a_corner_is_understood(telegram, words):
    one = telegram.person()
    await ask(one, "solve", "S../.../...")
    assert "from row 1, column 3" in (await says(one, words)).text


async def test_once_it_is_done_a_level_in_words_is_a_new_level(telegram):
    one = telegram.person()
    await taps(one, await ask(one, "solve", picture=screenshot()), "Misread?", "Done")
    assert "Solved! 20 cells" in (await says(one, "4x5 start 1,1")).text


async def test_small_talk_and_cancel_leave_it(telegram):
    one = telegram.person()
    answer = await ask(one, "solve", picture=screenshot())
    await tap(one, answer, "Misread?")
    assert "welcome" in (await says(one, "thanks anyway")).text
    await tap(one, answer, "Misread?")
    assert "never mind" in (await ask(one, "cancel")).text
    assert "Solved! 20 cells" in (await says(one, "4x5 start 1,1")).text


@pytest.mark.parametrize(
    ("cell", "number", "numbers"),
    [(D, 2, (A, D, B, C)), (D, 9, (A, B, C, D)), (C, 1, (C, B, A)), (B, 2, (A, B, C))],
)
def test_a_new_number_pushes_the_rest_up_and_an_old_one_swaps(cell, number, numbers):
    assert numbered(ZIP, cell, number) == replace(ZIP, numbers=numbers)


def test_a_number_makes_a_fill_level_a_zip_level():
    assert numbered(GRID.with_symbol(C, "E"), B, 2).numbers == (A, B, C)


def test_an_impossible_edit_changes_nothing():
    lone = Grid(("S#",))
    assert tapped(lone, A, Tap.HOLE) == tapped(lone, A, Tap.WALL_ABOVE) == lone
