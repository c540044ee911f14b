"""What becomes of a screenshot's reading: questions about it, and corrections to it."""

import io
import json
from dataclasses import replace

import pytest
from PIL import Image

import bot
from chat.context import Context
from handlers.fill.position import Position, position_of, with_position
from readers.doubt import doubt_among
from solvers.fill import Grid
from store.saved_answer import SavedAnswer, View
from tests.handlers.samples import LEVEL, ask, screenshot, tap

GRID = Grid(LEVEL)
NO_START = GRID.with_symbol((0, 0), ".")
FULLER = GRID.with_symbol((1, 1), ".").with_symbol((2, 3), ".")
LINE = (0, 0), (0, 1), (0, 2), (1, 2)


@pytest.fixture
def one(anywhere):
    return anywhere


@pytest.fixture
def report(tmp_path, capsys):
    def report():
        (tmp_path / "level.png").write_bytes(screenshot())
        bot.main(["solve", "--image", str(tmp_path / "level.png"), "--json"])
        return json.loads(capsys.readouterr().out)

    return report


async def correct(one, message, text):
    await one.answer(await tap(one, message, "Misread?"), text)
    return await one.chat.next_message()


async def test_one_tap_chooses_among_the_likeliest_readings(one, sees):
    reads = sees(GRID, doubtful=((1, 1), (2, 3)), choices=(GRID, FULLER, NO_START, FULLER, GRID))
    question = await ask(one, "solve", picture=screenshot())
    assert question.picture
    assert "2: open 2,2 · open 3,4 · start 1,1" in question.text
    assert question.labels[:5] == [*(f"Picture {n}" for n in "1234"), "Correct it"]
    assert "Solved! 20 cells" in (await tap(one, question, "Picture 2")).text
    assert len(reads) == 1


def in_doubt(sees, *contenders, others=()):
    choices = *contenders, *others
    return sees(choices[0], doubtful=((1, 1),), choices=choices, doubt=doubt_among(contenders))


@pytest.mark.parametrize(("word", "cells"), [("Yes", 20), ("No", 18)])
async def test_the_one_doubt_is_settled_by_yes_or_no_tapped_or_typed(one, sees, word, cells):
    in_doubt(sees, GRID, FULLER, others=(NO_START,))
    question = await ask(one, "solve", picture=screenshot())
    assert "Must the line pass through the framed cell (row 2, column 2)?" in question.text
    assert question.picture
    assert question.labels[:3] == ["Yes", "No", "Correct it"]
    assert f"Solved! {cells} cells" in (await tap(one, question, word)).text
    await one.answer(await ask(one, "solve", picture=screenshot()), word.lower())
    assert f"Solved! {cells} cells" in (await one.chat.next_message()).text


async def test_a_second_doubt_is_asked_about_only_if_it_still_matters(one, sees):
    in_doubt(sees, GRID, FULLER, replace(FULLER, walls={((0, 0), (0, 1))}))
    assert "Hint" in (await tap(one, await ask(one, "hint", picture=screenshot()), "No")).text
    second = await tap(one, await ask(one, "hint", picture=screenshot()), "Yes")
    assert "Is there a wall here" in second.text
    assert "cells of 20" in (await tap(one, second, "Yes")).text


def test_the_json_has_every_choice_though_the_question_has_two(sees, report):
    in_doubt(sees, GRID, FULLER, others=(NO_START,))
    found = report()
    assert (found["status"], len(found["choices"])) == ("needs_input", 3)
    assert "row 2, column 2" in found["message"]


async def test_no_solution_in_a_picture_may_be_another_game(one, sees):
    sees(Grid((".S.", "#.#")))
    assert "may be another game" in (await ask(one, "solve", picture=screenshot())).text
    assert "another game" not in (await ask(one, "solve", ".S./#.#")).text


async def test_a_reading_with_a_free_start_needs_no_second_question(one, sees):
    sees(NO_START, doubtful=((1, 1),), choices=(NO_START,))
    question = await ask(one, "solve", picture=screenshot())
    assert "Solved! 18 cells" in (await tap(one, question, "That is right")).text


async def test_an_unclear_start_is_offered_as_buttons(one, sees):
    sees(NO_START, start_candidates=((3, 4), (0, 0)))
    question = await ask(one, "hint", picture=screenshot())
    assert question.labels[:2] == ["1: row 4, col 5", "2: row 1, col 1"]
    assert "cells of 18, from row 1, column 1" in (await tap(one, question, "2: row")).text


async def test_any_start_is_remembered_at_the_next_correction(one, sees):
    sees(NO_START)
    answer = await tap(one, await ask(one, "solve", picture=screenshot()), "Any start")
    assert "Solved! 20 cells" in (await correct(one, answer, "open 2,2 3,4")).text


async def test_a_correction_can_take_back_an_earlier_one_and_nothing_is_read_again(one, sees):
    reads = sees(GRID)
    holed = await correct(one, await ask(one, "solve", picture=screenshot()), "hole 4,5")
    answer = await correct(one, holed, "start 4,5")
    assert "Solved! 18 cells, from row 4, column 5" in answer.text
    assert len(reads) == 1


async def test_more_of_a_hint_stays_on_the_screenshot(one, sees):
    sees(GRID)
    whole = await ask(one, "solve", picture=screenshot())
    more = await tap(one, await ask(one, "hint", picture=screenshot()), "More")
    assert "Misread?" in more.labels
    assert (await tap(one, more, "Show all")).picture == whole.picture


async def test_only_another_size_has_the_picture_read_again(one, sees):
    reads = sees(GRID)
    answer = await ask(one, "solve", picture=screenshot())
    await correct(one, await correct(one, answer, "4x5"), "5x5")
    assert [caption.size for caption in reads] == [None, (5, 5)]


def test_the_json_gives_the_choices(sees, report):
    zip_level = Grid(("." * 5,) * 4, ((0, 0), (3, 4)), {((0, 0), (1, 0))})
    sees(zip_level, doubtful=((0, 0),), choices=(zip_level, GRID), line=LINE)
    found = report()
    assert (found["status"], found["line"][-1], found["keep"]) == ("needs_input", [2, 3], None)
    assert found["choices"] == [
        {"grid": ["....."] * 4, "numbers": [[1, 1], [4, 5]], "walls": [[[1, 1], [2, 1]]]},
        {"grid": list(LEVEL), "numbers": None, "walls": None},
    ]


def test_the_json_offers_a_free_start_after_the_likely_ones(sees, report):
    sees(NO_START, start_candidates=((0, 0),))
    assert [choice["grid"] for choice in report()["choices"]] == [list(LEVEL), list(NO_START.rows)]


@pytest.mark.parametrize(
    ("grid", "line"),
    [
        (GRID, LINE),
        (NO_START, LINE),
        (NO_START.with_symbol((1, 2), "S"), LINE[::-1]),
        (NO_START.with_symbol((3, 4), "S"), ()),
        (GRID.with_symbol((0, 2), "#"), ()),
        (replace(GRID, walls={((0, 1), (0, 2))}), ()),
    ],
)
def test_the_line_is_turned_round_or_dropped_to_suit_the_grid(grid, line):
    assert Position(grid, LINE).line == line


def test_a_position_is_stored_whole():
    walled = replace(GRID, walls={((0, 1), (0, 2))})
    position = Position(
        walled,
        LINE,
        frozenset(LINE),
        (1, 2),
        False,
        ((1, 1),),
        (walled,),
        (1.5, 2, 3, 4),
        (5.0,),
        2,
    )
    saved = with_position(SavedAnswer("code", "test", "chat", "1", View.HINT, ""), position)
    assert position_of(saved) == position
    assert json.loads(saved.reading).keys() == {
        *("line", "played", "head", "unsettled", "doubtful", "choices", "box", "straightening"),
        "contenders",
    }


@pytest.mark.parametrize("name", ["PNG", "JPEG"])
@pytest.mark.parametrize(("side", "gives_way"), [(700, False), (3700, True)])
async def test_only_a_huge_picture_gives_way(telegram, monkeypatch, name, side, gives_way):
    jobs, work = [], Context.work

    async def noted(context, job, *, heavy=False):
        jobs.append(heavy)
        return await work(context, job)  # On a busy machine the slow lane would hardly run.

    monkeypatch.setattr(Context, "work", noted)
    file = io.BytesIO()
    Image.new("L", (side, side)).save(file, name, progressive=True)
    person = telegram.person()
    await person.send_document(file.getvalue(), f"blank.{name.lower()}")
    assert "one-line puzzle" in (await person.chat.next_message()).text
    assert jobs == [gives_way] * 2  # It is tried as a level, and then as a board.
