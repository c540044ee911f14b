"""Zip levels and walls, typed."""

import json
from random import Random

import pytest

from benchmarks.advice import strayed
from benchmarks.zip_boards import from_record, planted
from readers import (
    InputError,
    NotAPuzzleError,
    UnclearError,
    read_grid,
    write_grid,
)
from readers.grid import write_arrows
from solvers.fill import solve_grid
from tests.readers import asking
from tests.shared_data import needs_shared, shared_records
from tests.solvers.fill.oracle import grid, random_board

ROWS = "1 . . 2\n. . 3 .\n. . . 4"
MATRIX = [[1, 0, 0, 2], [0, 0, 3, 0], [0, 0, 0, 4]]
BARE = grid("1..2 ..3. ...4")
WALLED = grid("1..2 ..3. ...4", "01-11 12-22")
FROM_0 = [[[0, 1], [1, 1]], [[1, 2], [2, 2]]]

FORMS = {
    grid("1.2 ... ..3"): ["1-2\n---\n--3", "1,,.,2\n.,,.,.\n.,,.,3"],
    BARE: [
        *(ROWS.replace(".", plain) for plain in [*".0_-*ox·⬜", "-1", "None", "null", "00"]),
        *(ROWS.replace(" ", gap) for gap in ["", ",", ", ", ";", "\t", " | ", "   "]),
        *(ROWS.replace("\n", end) for end in ["/", " / ", "\r\n", "\n\n", "; ", "\\n"]),
        *(str(MATRIX).replace("0", plain) for plain in ["0", "-1", "None", "null", "''", "'.'"]),
        *(f"grid = {MATRIX}".replace("0", plain) for plain in ["0", "-1", "None", "''", "' '"]),
        *("1,,,2\n,,3,\n,,,4", "1\t\t\t2\n\t\t3\t\n\t\t\t4", "S . . 2\n. . 3 .\n. . . E"),
        *("1.0,0.0,0.0,2.0\n0.0,0.0,3.0,0.0\n0.0,0.0,0.0,4.0", "3x4 1..2..3....4"),
        *(
            "[[1 0 0 2]\n [0 0 3 0]\n [0 0 0 4]]",
            "[[1. nan nan 2.]\n[nan nan 3. nan]\n[nan nan nan 4.]]",
        ),
        *("1️⃣⬜⬜2️⃣\n⬜⬜3️⃣⬜\n⬜⬜⬜4️⃣", "１ ． ． ２\n． ． ３ ．\n． ． ． ４", "①..②\n..③.\n...④"),
        *(f"Zip #481\n{ROWS}", f"3 4\n{ROWS}", f"```\n{ROWS}\n```", f"{ROWS}\nno walls"),
        *(f"Zip 2025-06-01\n{ROWS}\nwalls: none", f"LinkedIn Zip No. 12\n{ROWS}\nthanks"),
        "| 1 |   |   | 2 |\n|---|---|---|---|\n|   |   | 3 |   |\n|   |   |   | 4 |",
        "+---+---+---+---+\n| 1 |   |   | 2 |\n+---+---+---+---+\n|   |   | 3 |   |\n"
        "+---+---+---+---+\n|   |   |   | 4 |\n+---+---+---+---+",
        "  1 2 3 4\n1 1 . . 2\n2 . . 3 .\n3 . . . 4",
        ",0,1,2,3\n0,1,0,0,2\n1,0,0,3,0\n2,0,0,0,4",
        *(f"Zip: {ROWS}", f"Today {ROWS.replace('.', '0')} please", f"Zip 2025.06.01\n{ROWS}"),
        *("01 .. .. 02\n.. .. 03 ..\n.. .. .. 04", ROWS.replace(".", "__"), f"{ROWS}\n墙：无"),
        *(f"{ROWS.replace('.', '0')}\n0 = empty", "1 . . 2\n. . . .\n. . . 4\n2,3是3"),
        "1,0,0,2,\n0,0,3,0,\n0,0,0,4,\n,,,,",
        "1 . . 2\n. . . .\n. . . 4\n3 is at 2,3",
        "3x4 1 at 1,1, 2 at 1,4, 3 at 2,3, 4 at 3,4",
        "3x4 numbers 1,1 1,4 2,3 3,4",
        "3x4\nnumbers:\n1: 1,1\n2: 1,4\n3: 2,3\n4: 3,4",
        "3x4 start 1,1, 2 is at 1,4, 3 is at 2,3, end 3,4",
        "3行4列，1在1，1；2在1，4；3在第2行第3列；4在右下角",
        "rows = 3\ncols = 4\nnumbers = {1: (0, 0), 2: (0, 3), 3: (1, 2), 4: (2, 3)}",
    ],
    WALLED: [
        *(
            f"{ROWS}\n{walls}"
            for walls in [
                *("walls 1,2-2,2 2,3-3,3", "Walls: (1,2)-(2,2), (3,3)-(2,3)"),
                *("walls:\n1,2-2,2\n2,3-3,3", "wall 1,2 - 2,2\nwall 2,3 to 3,3"),
                *("walls 1,2 2,2 2,3 3,3", "walls 1,2|2,2 2,3|3,3"),
                "wall between 1,2 and 2,2, wall between 2,3 and 3,3",
                "walls [((1,2),(2,2)), ((2,3),(3,3))]",
                *("wall south of 1,2, wall north of 3,3", f"walls = {FROM_0}"),
                *("walls r1c2-r2c2 r2c3-r3c3", "wall below 1,2, wall above 3,3"),
                *("墙 1，2-2，2 2，3-3，3", "1,2和2,2之间有墙\n2,3与3,3之间有一堵墙"),
            ]
        ),
        f"walls 1,2-2,2 2,3-3,3\n{ROWS}",
        f"Zip 12\ngrid = {MATRIX}\nwalls = {FROM_0}\nthanks",
        "1 . . 2/. . 3 ./. . . 4 walls 1,2-2,2 2,3-3,3",
        "1 . . 2 / . . 3 . / . . . 4 / walls 1,2-2,2 2,3-3,3",
        f"{MATRIX}\nwalls 1,2-2,2 2,3-3,3",
        f"grid = {MATRIX}\nwalls = [((0, 1), (1, 1)), ((1, 2), (2, 2))]",
        f"grid = {MATRIX}\nblocked = {FROM_0}",
        f"grid = {MATRIX}\nwalls = {{(0, 1, 1, 1), (1, 2, 2, 2)}}",
        f"# today's\nconst walls = {FROM_0};\nconst board = {MATRIX};",
        f"grid = np.array({MATRIX})\n"
        "walls = {frozenset({(0,1),(1,1)}), frozenset({(1,2),(2,2)})}",
        f"grid = {MATRIX}\nwalls = [((1, 2), (2, 2)), ((2, 3), (3, 3))]",
        json.dumps({"id": 481, "grid": MATRIX, "walls": FROM_0}, indent=2),
        json.dumps({"rows": 3, "columns": 4, "numbers": BARE.numbers, "walls": FROM_0}),
        json.dumps(
            {"grid": MATRIX, "walls": [{"from": a, "to": b} for a, b in FROM_0], "solution": FROM_0}
        ),
    ],
    grid("1.. ... ..2"): ["1 . ./. . ./. . 2", "1,,\n,,\n,,2", "Zip\n1 -1 -1\n-1 -1 -1\n-1 -1 2"],
    grid("1#2 ... ..3"): [
        "1 # 2\n. . .\n. . 3",
        "1 -1 2\n0 0 0\n0 0 3",
        "1 # 2\n-1 -1 -1\n-1 -1 3",
        "1,x,2\n0,0,0\n0,0,3",
        "1,#,2\n,,\n,,3",
        "1 . 2\n. . .\n. . 3\nwall 1,2",
    ],
    grid("123 ... ..4"): ["1 2 3\n. . .\n. . 4", "1 2 3\n0 0 0\n0 0 4"],
    grid("123 ... ..."): ["Zip\n1 2 3\n. . .\n. . .", "[[1,2,3],[0,0,0],[0,0,0]]"],
    grid("1.. 2.."): ["Zip 12\n1 . .\n2 . .", "1,,\n2,,\n这是zip", "1..\n2.."],
    grid("1.. 2.#"): ["1 . .\n2 . #\nzip"],
    grid("1.. 2..", "01-02"): ["1 . .\n2 . .\nwall 1,2-1,3"],
    grid("1.. 2.3"): ["1 . .\n2 . .\n3 is at 2,3"],
    grid("1. .2"): ["1 . .\n2 . .\n1 at 1,1, 2 at 2,2"],
    grid("3.4 .2. 1.."): [
        "3.4\n.2.\n1..",
    ],
    grid("1.2 ... ..."): ["Zip\n1.2\n...\n..."],
    grid("1.. .2. ..3"): ["01 .. ..\n.. 02 ..\n.. .. 03"],
    grid("2.1 ... ..3"): ["2.1\n...\n..3"],
    grid("1.. 2.. 3.4"): ["1 . .\n2 . .\n3 . 4"],
    grid("4..3 .21. ...."): ["4 . . 3\n. 2 1 .\n. . . .", "4..3\n.21.\n....", "4,,,3\n,2,1,\n,,,"],
    grid("1..2 .#.. ...."): ["1 . . 2\n. # . .\n. . . ."],
    grid("3... 4... ..21"): ["3,,,\n4,,,\n,,2,1"],
    grid("1.2.3"): ["1 . 2 . 3"],
    grid("S.. ...", "00-01"): [
        "S..\n...\nwall 1,1-1,2",
        "1 S . .\n2 . . .\nwall 1,1-1,2",
        "2x3 start 1,1 wall 1,1-1,2",
    ],
    # These are Fill, for all their digits and "walls".
    grid("S.. .#. ..E"): [
        "1 0 0\n0 -1 0\n0 0 2",
        "S..\n...\n..E\nwall 2,2",
        "S..\n...\n..E\n墙 2,2",
    ],
    grid("S.. .## ..."): [
        "3x3 start 1,1 walls 2,2 2,3",
        "2 . .\n. # #\n. . .",
        "S . .\n. 1 1\n. . .",
    ],
    grid("..# ... ..."): ["1 . . #\n2 . . .\n3 . . .", "1 2 3\n. . #\n. . .\n. . ."],
}


@pytest.mark.parametrize(
    ("text", "level"), [(text, level) for level, texts in FORMS.items() for text in texts]
)
def test_reads_each_form(text, level):
    assert read_grid(text) == level


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1 . 2\n. . .\n. . 4", "Number 3 is missing"),
        ("3.5\n.2.\n1..", "Number 4 is missing"),
        ("1 . .\n. . 3", "Number 2 is missing"),
        ("2 0 0\n0 3 0\n0 0 4", "Number 1 is missing"),
        ("3x3 1 at 1,1, 3 at 3,3", "Number 2 is missing"),
        ("1 . 2\n. 2 .\n. . 3", "Number 2 is there twice, at 1,3 and 2,2"),
        ("1 0 2\n0 2 0", "Number 2 is there twice"),
        ("2..\n.1.\n...", "more than one way"),
        ("1 . 1\n. # 2", "Number 1 is there twice"),
        ("1 . 2\n. S .\n. . 3", "two starts"),
        ("1 . 2\n. . \n. . 3", "Row 2"),
        ("1 0 2\n0 None 0\n0 0 3", "“None” at row 2, column 2"),
        ("1,.,2\n.,,.\n.,.,3", "row 2, column 2 is empty"),
        (f"{ROWS}\nwalls 1,2-3,2", "1,2 and 3,2 don't share a side"),
        (f"{ROWS}\nwalls 1,2 2,2 2,1 3,3", "2,1 and 3,3 don't share a side"),
        (f"Zip 12\ngrid = {MATRIX}\nwalls = [((1, 1), (1, 2))]", "more than one way"),
        (f"{ROWS}\nwalls = [((1, 1), (1, 2))]", "more than one way"),
        (f"grid = {MATRIX}\nwalls = [((1, 0), (1, 1))]  # (x, y)", "x"),
        (f"{ROWS}\nvertical wall 1,2", "did not understand"),
        (f"{ROWS}\nwall 1,2 horizontal", "did not understand"),
        (f"{ROWS}\nwalls 3,4-3,5", "3,5 is off the 3×4 grid"),
        (f"{ROWS}\nwalls 1,2-2,2 3,3", "did not understand"),
        (f"{ROWS}\nwalls 0,1-1,1", "count from 1"),
        ("1 . | . 2\n. . 3 .\n. . . 4", "walls that are drawn"),
        ("S.|..\n..|..", "walls that are drawn"),
        ("1 . . 2\n  ---\n. . 3 .\n. . . 4", "walls that are drawn"),
        ("+-+-+-+\n|1 . 2|\n+ +-+ +\n|. . 3|\n+-+-+-+", "walls that are drawn"),
        (f"grid = {MATRIX}\nportals = [(0, 1), (2, 2)]", "portals"),
    ],
)
def test_a_refusal_names_the_cause(text, named):
    with pytest.raises(InputError, match=named) as caught:
        read_grid(text)
    assert not isinstance(caught.value, NotAPuzzleError)


def test_asks_whether_code_counts_from_0_or_1():
    with pytest.raises(UnclearError) as caught:
        read_grid(f"grid = {MATRIX}\nwalls = [((1, 1), (1, 2))]")
    readings = list(caught.value.readings)
    assert readings == [grid("1..2 ..3. ...4", wall) for wall in ("00-01", "11-12")]


def test_the_written_form():
    assert write_grid(WALLED) == ROWS + "\nwalls 1,2-2,2 2,3-3,3"
    assert write_grid(grid("S.. ..."), ((0, 0), (0, 1), (0, 2), (1, 2))) == "S..\n...\nline R2 D1"


def test_arrows_show_the_numbers_and_the_way():
    level = grid("1.2 3..")
    assert write_arrows(level, solve_grid(level).path) == "1→  → 2↓\n 3  ←  ←"


def test_any_written_level_reads_back():
    random = Random(0)
    for _ in range(600):
        size = random.randint(1, 5), random.randint(1, 5)
        parts = {name: random.choice([0, 1, 2, 3, 4, 12]) for name in ("holes", "walls", "numbers")}
        level = random_board(random, *size, **parts)
        line = strayed(random, level, (level.start or level.open_cells[0],))
        typed = asking.level(write_grid(level, line))
        assert (typed.grid, typed.line) == (level, line)


def as_matrix(level, plain):
    numbers = {cell: number for number, cell in enumerate(level.numbers, 1)}
    return [[numbers.get((r, c), plain) for c in range(level.width)] for r in range(level.height)]


def check_forms(level):
    walls = sorted(level.walls)
    words = "walls " + " ".join(f"{a + 1},{b + 1}-{c + 1},{d + 1}" for (a, b), (c, d) in walls)
    for plain, gap in (".", " "), ("0", " "), ("0", ","), ("", ","), ("-1", "\t"), ("None", ", "):
        rows = "\n".join(gap.join(map(str, row)) for row in as_matrix(level, plain))
        assert read_grid(f"{rows}\n{words}" if walls else rows) == level
    assert read_grid(f"{as_matrix(level, None)}\n{words if walls else ''}") == level


def test_the_way_of_typing_makes_no_difference():
    random = Random(1)
    for _ in range(60):
        side = random.randint(4, 7)
        check_forms(planted(random, side, side, random.randint(3, 14), random.choice([0, 6])))


@needs_shared
def test_outside_levels_in_each_form():
    for level in map(from_record, shared_records("levels/zip.jsonl")[::4]):
        assert read_grid(write_grid(level)) == level
        if len(level.numbers) > 2 and "#" not in "".join(level.rows):
            check_forms(level)


@pytest.mark.parametrize(
    "moves",
    [
        *("line R2 D1", "line RRD", "line r2d1", "Line: R, R, D", "line →→↓", "line →2 ↓1"),
        *("line ➡️➡️⬇️", "line R 2 D", "line R×2 D", "line 2R 1D", "moves: right 2, down"),
        *("line right right then down", "my line so far: R2 D1, thanks", "line\nR2 D1"),
        *("路线 右2 下1", "已走：右右下", "路线：向右2步，再向下1步", "line 1,1 1,2 1,3 2,3"),
        *("line R2 D1 level 12", "line R2 D1 holes: none", "line (1,2), (1,3), (2,3)"),
    ],
)
@pytest.mark.parametrize("level", ["S....\n.#...\n.....", ROWS, "3x4 start 1,1"])
def test_reads_the_line_played_so_far(level, moves):
    typed = asking.level(f"{level}\n{moves}")
    assert typed.line == ((0, 0), (0, 1), (0, 2), (1, 2))
    assert typed.grid == read_grid(level)


@pytest.mark.parametrize("words", ["is my line right?", "one line, level 2"])
def test_talk_of_a_line_is_no_line(words):
    assert asking.level(f"S..\n...\n{words}").line == ()


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("line R3", "Move 3 of your line, from 1,3, goes off the grid"),
        ("line R D", "Move 2 of your line, from 1,2, goes into a hole"),
        ("line R L", "already covered"),
        ("line D wall 1,1-2,1", "Move 1 of your line, from 1,1, crosses a wall"),
        ("line 1,1 1,3", "skips a cell"),
        ("line 1,3 2,3", "begins at 1,3"),
        ("open 1,1 line R", "I need the start"),
        *((moves, "did not understand") for moves in ["line R2 Q1", "line RRX", "line X2"]),
        *((moves, "did not understand") for moves in ["line R0", "line R99999", "line R1 5"]),
    ],
)
def test_a_line_that_cannot_be_drawn_is_refused(words, named):
    with pytest.raises(InputError, match=named):
        read_grid(f"S..\n.#.\n{words}")


def test_reads_numbers_as_numpy_saves_them():
    level = planted(Random(2), 4, 4, numbers=12)
    rows = (" ".join(f"{number:.18e}" for number in row) for row in as_matrix(level, 0))
    assert read_grid("\n".join(rows)) == level
