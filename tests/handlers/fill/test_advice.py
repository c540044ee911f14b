"""A player who is part of the way through."""

import json

import pytest

import bot
from handlers.fill.reasons import explain_mistake
from solvers.fill import Grid
from solvers.fill.answer import Bottleneck, CannotJoin, Crossing, DeadEnds, EndedEarly, OutOfOrder
from tests.handlers.samples import ask, screenshot, tap

RING = Grid(("S...", ".##.", "...."))
# The way round is right, but the last two moves cut off the top right corner.
ASTRAY = Grid(("S...", "....", "....")), ((0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (2, 3))
ROUND = (0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (2, 2), (2, 1), (2, 0), (1, 0)


@pytest.fixture
def one(anywhere):
    return anywhere


async def test_a_good_line_is_continued_from_its_head(one, sees):
    sees(RING, line=ROUND[:4])
    answer = await ask(one, "solve", picture=screenshot())
    assert "You are on track!\nFollow the new line: 6 moves to go." in answer.text
    assert "\n↓2 ←3 ↑1\n" in (await tap(one, answer, "As text")).text


async def test_a_bad_line_is_taken_back_as_little_as_will_do_with_the_reason(one, sees):
    sees(ASTRAY[0], line=ASTRAY[1])
    text = (await ask(one, "solve", picture=screenshot())).text
    assert "Undo 2 moves, back to the green dot (row 2, column 3)." in text
    assert "cuts off the cell marked ✕" in text


@pytest.mark.parametrize("seen", [{"line": ROUND}, {"played_cells": frozenset(ROUND)}])
@pytest.mark.parametrize("command", ["solve", "hint"])
async def test_a_finished_board_is_said_to_be(telegram, sees, seen, command):
    sees(RING, **seen)
    answer = await ask(telegram.person(), command, picture=screenshot())
    assert "finished" in answer.text
    assert "More" not in answer.labels


async def test_a_hint_is_at_first_only_the_verdict_and_grows(one, sees):
    sees(ASTRAY[0], line=ASTRAY[1])
    first = await ask(one, "hint", picture=screenshot())
    assert "Undo 2 moves" in first.text
    assert "✕" not in first.text
    assert "As text" not in first.labels
    more = await tap(one, first, "More")
    assert "which way to go" in more.text
    assert "7" in (steps := (await tap(one, more, "As text")).text)
    assert " 8" not in steps


async def test_tinted_tiles_are_continued_or_else_solved_from_the_start(telegram, sees):
    one, block = (
        telegram.person(),
        frozenset((row, column) for row in (0, 1, 2) for column in (0, 1, 2)),
    )
    sees(Grid(("S...", "....", "....")), played_cells=block, head=(2, 2))
    assert "3 moves to go" in (await ask(one, "solve", picture=screenshot())).text
    sees(Grid(("S...", "....", "....")), played_cells=block, head=(1, 1))
    assert "in which order" in (await ask(one, "solve", picture=screenshot())).text


async def test_choosing_the_start_turns_the_line_round(one, sees):
    no_start = RING.with_symbol((0, 0), ".")
    sees(no_start, line=ROUND[3::-1], start_candidates=((0, 3), (0, 0), (2, 0)))
    question = await ask(one, "solve", picture=screenshot())
    answer = await tap(one, question, "2: row")
    assert "↓2 ←3 ↑1" in (await tap(one, answer, "As text")).text


async def test_a_challenge_leaves_the_senders_line_behind(telegram, sees):
    sees(RING, line=ROUND[:4])
    one = telegram.person()
    challenge = await tap(one, await ask(one, "solve", picture=screenshot()), "Challenge")
    code = challenge.button("Solution").url.partition("=")[2]
    assert "Solved! 10 cells" in (await ask(telegram.person(), "start", code)).text


@pytest.mark.parametrize(("grid", "line", "keep"), [(*ASTRAY, 4), (RING, ROUND, 10)])
def test_the_json_says_how_much_can_stay(sees, tmp_path, capsys, grid, line, keep):
    sees(grid, line=line)
    (tmp_path / "level.png").write_bytes(screenshot())
    assert bot.main(["solve", "--image", str(tmp_path / "level.png"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["line"] == [[row + 1, column + 1] for row, column in line]
    assert (found["keep"], found["path"][:keep]) == (keep, found["line"][:keep])


A, B, C, D = (0, 0), (0, 1), (0, 2), (0, 3)


@pytest.mark.parametrize(
    ("mistake", "words", "marked"),
    [
        (DeadEnds((A,), 0), "a dead end", (A,)),
        (DeadEnds((A, B), 1), "too many dead ends", (A, B)),
        (Bottleneck(A, (B, C)), "no way out", (A,)),
        (CannotJoin(2, 3, (A, B), ()), "blocks the way to 3", (B,)),
        (OutOfOrder(5, 2, (A, B, C)), "5 too soon: 3 has to come first", (A,)),
        (Crossing(2, 5, (A, B, C, D)), "to 3 and to 6", (B, D)),
        (EndedEarly(A), "cells left over", (A,)),
    ],
)
def test_each_short_reason_is_worded_and_marked(mistake, words, marked):
    why = explain_mistake(mistake)
    assert words in why.sentence
    assert why.marked == marked
