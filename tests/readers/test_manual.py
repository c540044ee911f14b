"""Every example in the manual's tables is run, and gives what the manual says."""

import re
from dataclasses import replace

import pytest

from readers import Topic, read, read_board, read_grid
from readers.board import TypedBoard
from readers.grid import Corrections
from solvers.fill import Grid
from solvers.snakes.board import Board
from solvers.snakes.named import DEFAULT
from tests.harness import ROOT
from tests.readers import asking


def examples(page, heading, columns):
    """For each row of the first table under `heading`, the code in those columns."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8").split(f"## {heading}\n")[1]
    _header, _rule, *rows = re.search(r"(?:^\|.*\n)+", text, re.MULTILINE)[0].splitlines()
    found = [re.findall("`(.*?)`", "".join(row.split("|")[1:][columns])) for row in rows]
    assert all(found)
    return found


def blocks(page):
    return re.findall(r"```\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.S)


def test_the_first_examples():
    fill, zip_level = map(read_grid, blocks("grids.md"))
    assert fill == Grid(("S..#", ".#..", "...."))
    assert (len(zip_level.numbers), len(zip_level.walls)) == (4, 2)
    sizes = [read_board(line.split(" ", 1)[1]).size for line in blocks("boards.md")[0].splitlines()]
    assert sizes == [30, 100, 30]


@pytest.mark.parametrize("row", examples("grids.md", "Other layouts", slice(1, 2)), ids=str)
def test_each_layout_is_the_first_level(row):
    assert {read_grid(text) for text in row} == {read_grid(blocks("grids.md")[0])}


@pytest.mark.parametrize("row", examples("grids.md", "Corrections", slice(1, 3)), ids=str)
def test_each_way_to_say_a_correction_makes_the_same_change(row):
    rows = ("......",) * 3 + ("....#.",) + ("......",) * 3
    level = Grid(rows, tuple((6, column) for column in range(6)), {((0, 0), (0, 1))})
    said = [read(text, Topic.LEVEL) for text in row]
    assert all(isinstance(it, Corrections) for it in said)
    (result,) = {(it.made_to(level), it.line_on(level), it.size) for it in said}
    assert result != (level, (), None)


@pytest.mark.parametrize("row", examples("boards.md", "Names and rules", slice(0, 2)), ids=str)
def test_each_way_to_say_a_name_or_a_rule_gives_the_same_board(row):
    (typed,) = {asking.board(text) for text in row}
    is_usual = row[0] in ("default", "overshoot stay")
    assert (typed == TypedBoard(DEFAULT, name="default")) == is_usual
    assert isinstance(typed, TypedBoard)


@pytest.mark.parametrize(
    "row", examples("boards.md", "Changes and questions", slice(0, 2)), ids=str
)
def test_each_change_or_question_is_the_same_beside_a_board_and_in_reply(row):
    (typed,) = {asking.board(text, DEFAULT) for text in row}
    assert typed.before or typed.questions
    for text in row:
        beside = replace(asking.board(f"default, {text}"), name="")
        assert beside == replace(typed, before=None)


@pytest.mark.parametrize("row", examples("boards.md", "Listing jumps", slice(1, 2)), ids=str)
def test_each_list_is_the_same_board(row):
    assert {read_board(text) for text in row} == {Board(((2, 38), (16, 6)))}
