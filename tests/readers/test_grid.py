import re
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from readers import (
    InputError,
    NotAPuzzleError,
    read_grid,
    write_grid,
)
from readers.grid import write_steps
from solvers.fill.grid import END, MAX_SIDE, START, Grid
from tests.readers import asking
from tests.readers.typed_forms import FORMS


@st.composite
def grids(draw, least_side=1):
    height, width = (draw(st.integers(least_side, 6)) for _ in range(2))
    row = st.text("...#", min_size=width, max_size=width)
    grid = Grid(tuple(draw(row) for _ in range(height)))
    cells = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    for symbol in draw(st.sampled_from([".", START, END, END + START])):
        grid = grid.with_symbol(draw(cells), symbol)
    return grid


def refusal(text):
    with pytest.raises(InputError) as caught:
        read_grid(text)
    return caught.value


@pytest.mark.parametrize(("text", "rows"), FORMS.items())
def test_reads_each_form(text, rows):
    assert read_grid(text) == Grid(tuple(rows.split("/")))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("S...\n..#\n....", ["Row 2", "3", "4", "```"]),
        ("S..\n.#..\n....", ["Row 1", "3", "4"]),
        ("S...\n.#..\n..", ["Row 3", "2", "4"]),
        ("Level 2\nsoo\noxoo\noooo", ["Row 1"]),
        ("so\noxoo\noooo", ["Row 1"]),
        ("⬜\n🟩⬜⬜\n⬜⬜⬜", ["Row 1"]),
        ("S.q\n.#..\n....", ["Row 1"]),
        ("S... .#. ....", ["Row 2"]),
        ("[[1,0,0],[0,0],[0,0,0]]", ["Row 2"]),
        ("S...\noops\n....", ["“p”", "row 2, column 3"]),
        ("S.ab\n.#..\n....", ["“a”", "row 1, column 3"]),
        ("S...\n.#..\n..Z.", ["“Z”", "row 3, column 3"]),
        ("S..\n.%.", ["“%”", "row 2, column 2"]),
        ("S.?.", ["“?”", "row 1, column 3"]),
        ("S.0.\n.#..", ["“0”"]),
        ("1 0 0\n0 17 -1", ["“17”"]),
        ("nan,0,0\n0,-1,0", ["“nan”", "row 1, column 1"]),
        ("S,.,#\n.,,.", ["row 2, column 2", "empty"]),
        ("1,0,0\n0,,-1", ["row 2, column 2", "empty"]),
        ("S..\n..s", ["1,1", "2,3"]),
        ("🟩⬜⬜\n⬜⬜🟩", ["start", "1,1", "2,3"]),
        ("211\n012", ["start", "1,1", "2,3"]),
        ("1 0 1\n0 -1 0", ["start", "1,1", "1,3"]),
        ("SE.\n..E", ["end", "1,2", "2,3"]),
        ("##\n##", ["Every cell is a hole"]),
        ("4x4\nS...\n....\n....", ["4×4", "3×4"]),
        ("4 4\nS...\n....\n....", ["4×4", "3×4"]),
        ("...\n.#.\nstart 2,2", ["2,2"]),
        ("...\n.#.\nstart 2", ["start 2"]),
        ("2x5 start 1,1 holes 3,1", ["3,1", "2×5"]),
        ("2x5\nstart 1,2\nholes 1,2", ["1,2"]),
        ("2x5 start 0,1", ["count from 1"]),
        ("3\n4\n0,0\n1,1", ["count from 1"]),
        ("3x4 start 1,1 holes 0,1 1,1 2,1", ["count from 1"]),
        ("start 1,1 holes 2,2", ["size"]),
        ("101x3 start 1,1", ["100×100"]),
        ("0x3 start 1,1", ["100×100"]),
        ("0 " * (MAX_SIDE + 1), ["100×100"]),
        ("S" + "." * MAX_SIDE, ["100×100"]),
        ("..\n" * (MAX_SIDE + 1), ["100×100"]),
        ("S . . . . # . . . . . .", ["12", "/"]),
        ("w=3 h=2 cells=S...#.", ["6", "/"]),
        ("3x4 3 holes 2,2 3,3", ["“3”"]),
        ("S..\n...\ndiagonals allowed", ["“diagonals allowed”"]),
        ("4x4 start 1,1, then return to the start", ["return to the start"]),
        ("S..\n...\n可以斜着走", ["斜着走"]),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(text, named):
    error = refusal(text)
    assert not isinstance(error, NotAPuzzleError)
    for part in named:
        assert part in str(error.phrase)


@pytest.mark.parametrize(
    "text",
    [
        *("", " \n", "hello", "thanks", "ok", "so", "see", "sos", "xoxo", "so so", "so...", "no"),
        *(
            "你好",
            "谢谢",
            "哈哈哈",
            "。。。",
            "…",
            "?",
            "???",
            "!!",
            ":)",
            "-_-",
            "o_o",
            "---",
        ),
        *("123", "1", "100", "666", "2024", "1 2 3", "10/10", "12:30", "3.14", "2024-01-01"),
        *(
            "👍",
            "👍👍👍",
            "😂😂\n😂😂",
            "❤️",
            "⭐",
            "hi\nhow are you",
            "wait ... what",
        ),
        *(
            "https://example.com/a/b",
            "(ok)",
            "x",
        ),
    ],
)
def test_small_talk_is_no_puzzle(text):
    assert isinstance(refusal(text), NotAPuzzleError)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("211\n001\n000", {"S../##./###", "S##/..#/..."}),
        ("S🟦🟦\n🟨🟨🟦\n🟨🟨🟨", {"S../##./###", "S##/..#/..."}),
        ("🟩⬛⬛\n⬛⬛⬜", {"S##/##.", "S../..#"}),
        ("2101\n0010", {"S.#./##.#", "S#.#/..#."}),
    ],
)
def test_asks_which_symbol_is_open(text, readings):
    unclear = asking.level(text)
    assert {"/".join(level.grid.rows) for level in asking.offered(unclear)} == readings
    for reading in unclear.readings:
        answer = f"{reading.label.values['symbol']} = open"
        assert answer in str(unclear.question)
        assert read_grid(f"{text}\n{answer}") == reading.value.grid


@pytest.mark.parametrize(
    ("text", "legend"),
    [
        ("1 0 0\n0 -1 2", "0 = open, -1 = hole, 1 = start, 2 = end"),
        ("211\n101\n111", "1 = open, 0 = hole, 2 = start"),
        ("S..\n.*.", ". = open, * = hole, S = start"),
    ],
)
def test_says_which_legend_it_inferred(text, legend):
    assert legend in str(asking.level(text).legend)


@pytest.mark.parametrize("text", ["S..\n.#E", "soo\noxo", "3x4 start 1,1"])
def test_plain_symbols_need_no_legend(text):
    assert asking.level(text).legend is None


@given(grids())
def test_a_written_grid_reads_back(grid):
    assert read_grid(write_grid(grid)) == grid


@settings(max_examples=400)
@given(
    grids(least_side=2),
    st.sampled_from([".#SE", "oxse", "OXSE", "．＃ＳＥ"]),
    st.sampled_from(["", " ", ",", ", ", ";", "\t", "|"]),
    st.sampled_from(["\n", "\r\n", "/", " / "]),
    st.sampled_from(["{}", "Level 9\n{}", "```\n{}\n```", "{}\nthanks"]),
)
def test_the_way_of_typing_makes_no_difference(grid, symbols, gap, row_end, wrapping):
    rows = [gap.join(row.translate(str.maketrans(".#SE", symbols))) for row in grid.rows]
    if symbols.isalpha() and grid.height * grid.width < 6:
        return  # "so/xo" is taken for small talk.
    assert read_grid(wrapping.format(row_end.join(rows))) == grid


@pytest.mark.parametrize("symbols", [".#S", "oxs", "102", "⬜⬛🟩", "口墙起"])
@pytest.mark.parametrize("gap", ["", " ", ","])
def test_no_slip_of_the_finger_makes_a_row_vanish(symbols, gap):
    rows = ["S..#", ".#..", "...."]
    text = "\n".join(gap.join(row) for row in rows).translate(str.maketrans(".#S", symbols))
    places = [index for index, character in enumerate(text) if character != "\n"]
    for index, slip, replaces in product(places, ["", *"aqlsx7=:?-#关👍"], [False, True]):
        with suppress(InputError):
            mistyped = text[:index] + slip + text[index + replaces :]
            assert read_grid(mistyped).height == len(rows), mistyped


@pytest.mark.parametrize(
    "text",
    [
        "S . . #\n. # . .\n. . . .",
        "1 0 0 -1\n0 -1 0 0\n0 0 0 0\nend 3,3",
        "[[2, 1, 1, 0], [1, 0, 1, 1], [1, 1, 1, 1]]",
        "3x4 start 1,1 end 3,3 holes 1,4 2,2",
        "3行4列 起点1,1 障碍1,4 2,2",
        "3x4 S..#.#......",
        "1 . . 2\n. . 3 .\n. . . 4\nwalls 1,2-2,2 2,3-3,3\nline R2 D1",
        "4x4 1 at 1,1, 2 at 2,3, 3 at 4,1 wall between 1,1 and 1,2",
        '{"grid": [[1, 0, 2], [0, 3, 0]], "walls": [[[0, 0], [1, 0]]]}',
    ],
)
@pytest.mark.parametrize("stray", ["7", "35"])
def test_a_stray_number_is_never_passed_over(text, stray):
    clean = asking.level(text)
    for gap in re.finditer(r"[ \n]|$", text):
        with suppress(InputError):
            mistyped = f"{text[: gap.start()]} {stray}{text[gap.start() :]}"
            assert asking.level(mistyped) != clean, mistyped


PIECES = [
    *"S.#Eox012 ,;|/\t\n[](){}\"'-=:+*`⬜⬛🟩٣²\ud800İ",
    "-1",
    "start ",
    "holes ",
    "3x4",
    "row ",
    "3",
    "grid = ",
    "line R",
    "wall 1,1-1,2",
]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text())
def test_any_text_gives_a_sound_grid_or_our_own_error(text):
    try:
        grid = read_grid(text)
    except InputError as error:
        assert str(error.phrase).encode()
    else:
        assert grid.open_cells
        assert read_grid(write_grid(grid)) == grid


@pytest.mark.parametrize(
    "text",
    [
        "." * 30_000_000,
        "[" * 200_000,
        "9" * 5000 + "x3 start 1,1",
        "3x3 start 1," + "9" * 5000,
        f"grid = [[0x{'f' * 9000}]]",
    ],
    ids=["long line", "brackets", "long size", "long cell", "long literal"],
)
def test_a_huge_input_gets_a_short_refusal(text):
    assert len(str(refusal(text).phrase)) < 200


def test_reads_the_largest_grid():
    grid = Grid(("." * MAX_SIDE,) * MAX_SIDE).with_symbol((99, 99), START)
    assert read_grid("\n".join(", ".join(row) for row in grid.rows)) == grid


def test_steps_line_up():
    grid = Grid(("S...", "#...", "...."))
    path = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (2, 2), (1, 2), (1, 1), (2, 1), (2, 0)]
    assert write_steps(grid, path) == " 1  2  3  4\n #  9  8  5\n11 10  7  6"
    assert write_steps(grid, path[:2]) == "1 2 . .\n# . . .\n. . . ."
