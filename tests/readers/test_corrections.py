import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from readers.corrections import Corrections, apply_corrections, read_corrections
from readers.errors import InputError
from solvers.fill.grid import Grid

SAYINGS = {
    Corrections(size=(7, 6)): [
        *("7x6", "7 X 6", "7×6", "7*6", "7 by 6", "it's 7x6, level 3", "size: 7,6", "7行6列"),
        *("7 rows and 6 columns", "6 columns, 7 rows", "6 wide 7 high", "rows: 7\ncols: 6"),
        *("宽6高7", "七行六列", "5x5\n7x6"),
    ],
    Corrections(start=(2, 1)): [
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
    Corrections(start=(11, 19)): ["起点第十二行第二十列"],
    Corrections(start=(0, 0), end=(2, 3)): [
        *("start 1,1 end 3,4", "from 1,1 to 3,4", "start 1,1 -> 3,4", "goal 3,4; begin 1,1"),
        *(
            "1,1 is the start and 3,4 is the end",
            "起点1,1终点3,4",
            "从1,1到3,4",
            "1,1 start 3,4 end",
        ),
    ],
    Corrections(holes=((1, 1), (3, 4))): [
        *("holes 2,2 4,5", "hole 2,2 hole 4,5", "holes at (2,2) and (4,5)", "holes 2 2 4 5"),
        *("holes 2,2,4,5", "2 holes: 2,2; 4,5", "walls:\n2,2\n4,5", "2,2 and 4,5 are holes"),
        *("空白2,2、4,5", "障碍2,2和4,5", "hole 2,2\n4,5 is not open", "open 2,2\nholes 2,2 4,5"),
    ],
    Corrections(opens=((3, 4),)): [
        *("open 4,5", "4,5 is open", "4,5 is not a hole", "4,5 isn’t a hole", "no hole at 4,5"),
        *("remove hole 4,5", "4,5不是洞", "4,5可以走", "hole 4,5\nopen 4,5"),
    ],
    Corrections(): [
        *("", "help me", "level 12", "Level 26-2", "26-2", "第641关", "帮我看看", "641", "👍"),
        *("where do I start?", "stuck for 2 days", "I always have 1 tile left", "dead end again"),
        *(
            "can't finish level 12",
            "no holes",
            "is this right?",
            "5 in a row",
            "怎么开始",
            "这一关不行",
        ),
        *("that cost me 1,000 coins", "第3关不行"),
    ],
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, meant) for meant, texts in SAYINGS.items() for text in texts]
)
def test_reads_each_saying(text, expected):
    assert read_corrections(text) == expected
    assert bool(read_corrections(text)) == (expected != Corrections())


@pytest.mark.parametrize(
    "text",
    [
        *("start", "start 3", "start 3,", "start b3", "start 3,2,1", "start row 3", "start 3x2"),
        *("start top left", "起点在左上角", "起点第3行", "3,2", "strat 3,2", "7 rows", "起点3"),
        *("holes 2,2 4", "holes 2,2-2,4", "holes from 2,2 to 2,4", "holes 2,2 lava 3,3"),
        *("start x=3 y=2", "start is not 3,2", "3,2 is not the start", "not start 3,2"),
        *("hole 1,1 and 2,2 is open", "start 1,1 holes", "can't finish, cat at 3,2"),
        *(
            "start 3,2\nend 4",
            "holes 2,2 except 3,3",
            "don't start at 2,2",
            "起点不是3,2",
            "不从3,2开始",
        ),
    ],
)
def test_a_half_understood_correction_is_refused(text):
    with pytest.raises(InputError, match="row and column"):
        read_corrections(text)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("start 0,2", "count from 1"),
        ("hole -1,2", "count from 1"),
        ("start 1,1 start 2,2", "two starts, at 1,1 and 2,2"),
        ("end 1,1 2,2", "two ends, at 1,1 and 2,2"),
        ("101x5", "100×100"),
    ],
)
def test_an_impossible_correction_is_refused(text, named):
    with pytest.raises(InputError, match=named):
        read_corrections(text)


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
        ("hole 1,1", "#../.#E"),
        ("hole 1,2\nstart 1,2\nopen 1,2", ".S./.#E"),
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
