from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from readers import InputError, Topic, as_caption, read
from readers.grid import Corrections, Moves
from readers.grid.edits import AddNumber, Mark, PutNumber, RemoveNumber, SetWall, SwapNumbers
from solvers.fill.grid import Grid
from tests.solvers.fill.oracle import grid


def says(*edits):
    return Corrections(edits)


def read_corrections(text):
    corrections, unclear = as_caption(read(text, Topic.LEVEL))
    if unclear:
        raise InputError(unclear.question)
    return corrections


def apply_corrections(grid, corrections):
    return corrections.made_to(grid)


def effects(corrections):
    """What they make of a Fill level and of a Zip level, each with a hole and a wall."""
    rows = ("." * 20,) * 3 + ("....#" + "." * 15,) + ("." * 20,) * 8
    numbers = (5, 0), (5, 1), (5, 2), (2, 0), (5, 4), (5, 5)
    made = []
    for level in Grid(rows, (), {((0, 0), (0, 1))}), Grid(rows, numbers):
        with suppress(InputError):
            made.append(replace(corrections, size=None).made_to(level))
    return made, corrections.size, corrections.moves


SAYINGS = {
    Corrections(size=(7, 6)): [
        *("7x6", "7 X 6", "7×6", "7*6", "7 by 6", "it's 7x6, level 3", "size: 7,6", "7行6列"),
        *("7 rows and 6 columns", "6 columns, 7 rows", "6 wide 7 high", "rows: 7\ncols: 6"),
        *("宽6高7", "七行六列", "5x5\n7x6"),
    ],
    says(Mark((2, 1), "S")): [
        *("start 3,2", "Start: (3, 2)", "start 3 2", "start 3-2", "start=[3,2]", "S 3,2"),
        *("start at row 3 column 2", "start at column 2, row 3", "start r3c2", "start\n3,2"),
        *("the start is in the 3rd row, 2nd column", "starting from 3,2", "3,2 is the start"),
        *("start at the third row, second column", "start point should be 3,2", "from 3,2"),
        *(
            "no, start 3,2",
            "start 3,2 not 2,2",
            "level 12 start 3,2 thanks",
            "start 1,1\nstart 3,2",
        ),
        *("can't finish this, start 3,2", "start 3,2 no holes", "start cell: 3,2"),
        *("起点3，2", "起点：（３，２）", "起点在第3行第2列", "起点是第三行第二个", "起点3行2列"),
        *(
            "第3行第2列是起点",
            "从3,2开始",
            "从第3行第2列出发",
            "不对，起点应该是3、2",
            "第641关 起点3,2",
        ),
    ],
    says(Mark((11, 19), "S")): ["起点第十二行第二十列"],
    says(Mark((0, 0), "S"), Mark((2, 3), "E")): [
        *("start 1,1 end 3,4", "from 1,1 to 3,4", "start 1,1 -> 3,4", "goal 3,4; begin 1,1"),
        *(
            "1,1 is the start and 3,4 is the end",
            "起点1,1终点3,4",
            "从1,1到3,4",
            "1,1 start 3,4 end",
        ),
    ],
    says(Mark((1, 1), "#"), Mark((3, 4), "#")): [
        *("holes 2,2 4,5", "hole 2,2 hole 4,5", "holes at (2,2) and (4,5)", "holes 2 2 4 5"),
        *("holes 2,2,4,5", "2 holes: 2,2; 4,5", "walls:\n2,2\n4,5", "2,2 and 4,5 are holes"),
        *("空白2,2、4,5", "障碍2,2和4,5", "hole 2,2\n4,5 is not open", "open 2,2\nholes 2,2 4,5"),
    ],
    says(Mark((3, 4), ".")): [
        *("open 4,5", "4,5 is open", "4,5 is not a hole", "4,5 isn’t a hole", "no hole at 4,5"),
        *("remove hole 4,5", "4,5不是洞", "4,5可以走", "hole 4,5\nopen 4,5"),
    ],
    says(SetWall((1, 2), (1, 3))): [
        *("wall between 2,3 and 2,4", "wall 2,3-2,4", "walls: (2,4)–(2,3)", "wall 2,3 to 2,4"),
        *("there is a wall between row 2 column 3 and row 2 column 4", "add wall 2,3-2,4 please"),
        *("missing wall between 2,3 and 2,4", "2,3-2,4 is a wall", "wall from 2,3 to 2,4"),
        *("wall right of 2,3", "wall to the left of 2,4", "wall 2,3 right", "墙 2,3-2,4"),
        *("2,3和2,4之间有墙", "墙在2，3和2，4之间", "2,3和2,4中间有一堵墙", "2,3右边有墙"),
        *("no, wall 2,3-2,4", "no wall 2,3-2,4\nwall 2,3-2,4", "第2行第3列和第2行第4列之间有墙"),
    ],
    says(SetWall((0, 0), (0, 1), is_there=False)): [
        *("no wall 1,1-1,2", "remove the wall between 1,1 and 1,2", "delete wall 1,2-1,1"),
        *("there is no wall between 1,1 and 1,2", "there isn't a wall right of 1,1"),
        *("1,1-1,2 is not a wall", "1,1和1,2之间没有墙", "去掉墙 1,1-1,2", "没有墙 1,1-1,2"),
        *("去掉1,1和1,2之间的墙", "把1,1和1,2之间的墙去掉"),
    ],
    says(PutNumber(5, (2, 0))): [
        *("5 is at 3,1", "5 at (3, 1)", "number 5 is at row 3 column 1", "the 5 should be at 3,1"),
        *("3,1 is 5", "3,1 should be a 5", "move 5 to 3,1", "5: 3,1", "5=(3,1)", "put 5 at 3,1"),
        *("5在3,1", "5 在 3，1", "数字5在第3行第1列", "3,1是5", "第3行第1列应该是5", "把5移到3,1"),
    ],
    says(PutNumber(5, (2, 0)), PutNumber(6, (1, 1))): [
        *("5 is at 3,1 and 6 is at 2,2", "3,1 is 5, 2,2 is 6", "5在3，1，6在2，2"),
    ],
    says(AddNumber(5, (2, 0))): ["add 5 at 3,1", "missing a 5 at 3,1", "漏了5在3,1"],
    says(RemoveNumber(5)): ["remove 5", "there is no 5", "no number 5", "删除数字5"],
    says(RemoveNumber((2, 0))): [
        *("no number at 3,1", "remove the 5 at 3,1", "no 5 at 3,1", "3,1没有数字"),
        "3,1 is not a number",
    ],
    says(SwapNumbers(5, 6)): ["swap 5 and 6", "5 and 6 are swapped", "5和6反了"],
    Corrections(moves=Moves("RRD", is_from_start=True)): ["line R2 D1", "hint, line →→↓"],
    Corrections(): [
        *(
            "stuck in the top right",
            "I'm stuck top right, where do I start?",
        ),
        *("No.5", "Zip 481"),
        *("", "help me", "level 12", "Level 26-2", "第641关", "帮我看看", "641", "👍"),
        *("where do I start?", "stuck for 2 days", "I always have 1 tile left", "dead end again"),
        *(
            "can't finish level 12",
            "no holes",
            "is this right?",
            "怎么开始",
            "这一关不行",
        ),
        "第3关不行",
    ],
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, meant) for meant, texts in SAYINGS.items() for text in texts]
)
def test_reads_each_saying(text, expected):
    assert effects(read_corrections(text)) == effects(expected)


@pytest.mark.parametrize(
    "text",
    [
        *("start", "start 3", "start 3,", "start b3", "start 3,2,1", "start row 3", "start 3x2"),
        *("start at the top", "起点在中间", "起点第3行", "3,2", "strat 3,2", "7 rows", "起点3"),
        *("holes 2,2 4", "holes 2,2-2,4", "holes from 2,2 to 2,4", "holes 2,2 lava 3,3"),
        *("start x=3 y=2", "start is not 3,2", "3,2 is not the start", "not start 3,2"),
        *(
            "wall between 2,3",
            "hole 1: 2,2",
            "5 is not at 3,1",
        ),
        *("don't put a wall 2,3-2,4", "holes 2,2-2,3", "remove 5 and wall 2,3-2,4 3"),
        *("start 1,1 holes", "can't finish, cat at 3,2"),
        *(
            "start 3,2\nend 4",
            "holes 2,2 except 3,3",
            "don't start at 2,2",
            "起点不是3,2",
            "不从3,2开始",
        ),
    ],
)
def test_a_half_understood_correction_is_not_made(text):
    with pytest.raises(InputError, match=r"did not understand|both the rows"):
        read_corrections(text)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("start 0,2", "count from 1"),
        ("hole -1,2", "count from 1"),
        ("start 1,1 start 2,2", "two starts, at 1,1 and 2,2"),
        ("101x5", "100×100"),
    ],
)
def test_an_impossible_correction_is_refused(text, named):
    with pytest.raises(InputError, match=named):
        corrected(text)


def corrected(text):
    return "/".join(apply_corrections(Grid(("S..", ".#E")), read_corrections(text)).rows)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("2x3", "S../.#E"),
        ("start 1,2 end 2,1", ".S./E#."),
        ("hole 1,3 open 2,2", "S.#/..E"),
        ("start 2,2", ".../.SE"),
        ("start 2,3", "E../.#S"),
        ("end 1,1", "E../.#S"),
        ("open 2,3", "S../.#."),
        ("the start is top right", "..S/.#E"),
        ("起点在右上角", "..S/.#E"),
        ("top right is the start", "..S/.#E"),
        ("从右上角开始", "..S/.#E"),
        ("it starts in the upper-right corner and ends bottom left", "..S/E#."),
        ("左下角是洞", "S../##E"),
        ("hole 1,1", "#../.#E"),
    ],
)
def test_applies_corrections(text, rows):
    assert corrected(text) == rows


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("hole 3,1", "3,1 is off the 2×3 grid"),
        ("start 1,4", "1,4 is off the 2×3 grid"),
        ("3x2", "3×2, but the grid is 2×3"),
        ("start 1,2 hole 1,2", "1,2 is a hole"),
        ("start 1,2 end 1,2", "1,2 can't be both"),
        ("holes 1,1 1,2 1,3 2,1 2,3", "Every cell is a hole"),
    ],
)
def test_refuses_corrections_that_do_not_fit(text, named):
    with pytest.raises(InputError, match=named):
        corrected(text)


def test_asks_what_is_meant_by_a_corner_that_is_a_hole():
    with pytest.raises(InputError, match="hole in that corner, at 1,2"):
        apply_corrections(grid(".# .."), read_corrections("start top right"))


ZIP = grid("1.2 .#3 ..4", "00-10")


@pytest.mark.parametrize(
    ("text", "rows", "walls"),
    [
        ("2 is at 1,2", "12. .#3 ..4", "00-10"),
        ("2 is at 2,3", "1.3 .#2 ..4", "00-10"),
        ("2 is at 2,3, 3 is at 3,1", "1.. .#2 3.4", "00-10"),
        ("swap 2 and 4", "1.4 .#3 ..2", "00-10"),
        ("5 is at 3,1", "1.2 .#3 5.4", "00-10"),
        ("3 is at 2,2", "1.2 .3. ..4", "00-10"),
        ("add 2 at 1,2", "123 .#4 ..5", "00-10"),
        ("remove 2", "1.. .#2 ..3", "00-10"),
        ("hole 1,3", "1.# .#2 ..3", "00-10"),
        ("hole 1,3\n2 is at 1,2", "12# .#3 ..4", "00-10"),
        ("start bottom left", "..2 .#3 1.4", "00-10"),
        ("end 3,1", "1.2 .#3 4..", "00-10"),
        ("numbers 3,1 1,1", "2.. .#. 1..", "00-10"),
        ("wall 2,1", "1.2 ##3 ..4", "00-10"),
        ("wall 1,2 1,3", "1.2 .#3 ..4", "00-10 01-02"),
        ("walls 2,1 3,1 3,2", "1.2 ##3 ##4", "00-10"),
        ("no wall 1,1-2,1", "1.2 .#3 ..4", ""),
        ("no wall 1,1 2,1", "1.2 .#3 ..4", ""),
    ],
)
def test_corrects_a_zip_level(text, rows, walls):
    assert apply_corrections(ZIP, read_corrections(text)) == grid(rows, walls)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("6 is at 3,1", "Number 5 is missing"),
        ("2 is at 4,1", "off the 3×3 grid"),
        ("2 is at 3,1, 3 is at 3,1", "2 and 3 are both at 3,1"),
        ("add 2 at 1,1", "1 and 2 are both at 1,1"),
        ("2 at 3,1 and 2 at 3,2", "Number 2 is there twice"),
        ("remove 7", "no number 7"),
        ("no number at 3,1", "no number at 3,1"),
    ],
)
def test_refuses_numbers_that_do_not_fit(text, named):
    with pytest.raises(InputError, match=named):
        apply_corrections(ZIP, read_corrections(text))


def test_a_number_makes_a_fill_level_zip_and_keeps_its_ends_and_walls():
    level = apply_corrections(grid("S.. ..E", "00-10"), read_corrections("2 is at 1,3"))
    assert level == grid("1.2 ..3", "00-10")


PIECES = [*"0123 ,-x()\n第行列十三是", "start", "end", "hole", "open", "not", "row", "col", "to"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=15).map("".join))
def test_any_text_gives_a_sound_grid_or_our_own_error(text):
    try:
        rows = corrected(text)
    except InputError as error:
        assert str(error.phrase)
    else:
        assert rows.count("S") <= 1 and rows.count("E") <= 1 and len(rows) == len("S../.#E")


ZIP_PIECES = [
    *("1", "2", "3", "5", "1,1", "1,2", "2,2", "3,3", "-", " ", " ", "\n", " at ", " is ", "no "),
    *("wall ", "add ", "remove ", "swap ", " and ", "start ", "end ", "hole ", "numbers "),
    *("top right", "line ", "R", "between ", "below ", "在"),
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(ZIP_PIECES), max_size=12).map("".join), st.booleans())
def test_no_words_but_a_walls_own_take_it_away(text, is_zip):
    with suppress(InputError):
        corrections = read_corrections(text)
        level = apply_corrections(ZIP if is_zip else grid("S.. ... ..E", "00-10"), corrections)
        corrections.line_on(level)
        assert level.walls >= ZIP.walls or "wall" in text
