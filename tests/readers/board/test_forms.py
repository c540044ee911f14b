"""Every way to write one small board gives that board."""

import json

import pytest

from readers import read_board
from solvers.snakes.board import Board, Rules
from solvers.snakes.routes import Route, fewest_rolls
from tests.readers import asking
from tests.shared_data import needs_shared, shared_records

JUMPS = ((3, 40), (9, 33), (57, 12))
BOARD = Board(JUMPS)

LINKS = [
    *[":", ": ", " : ", "-", " - ", "->", " -> ", "-->", "→", " → ", "=>", "=", ">", "~"],
    *[" to ", "to", " TO ", "到", "至", ",", ", ", " ", "\t", "/", "：", "，", "－", "–", "—"],
    *[" ➡️ ", " goes to ", "⟶"],
]
SEPARATORS = [" ", ", ", "; ", ";", "\n", "\r\n", "\n\n", ",\n", " | ", " and "]


@pytest.mark.parametrize("link", LINKS)
def test_any_link_with_any_separator(link):
    for separator in SEPARATORS:
        text = separator.join(f"{source}{link}{target}" for source, target in JUMPS)
        typed = asking.board(text)
        assert (typed.board, typed.notes) == (BOARD, ()), text


LISTS = [
    "3:40 9-33 57,12",
    "3:40 9:33 57:12 3:40",
    "(3,40) (9,33) (57,12)",
    "03:040 09:33 57:12.",
    "3.0,40.0\n9.0,33.0\n57.0,12.0",
    "3E+00 4.0e+01\n9.0e+00 3.3e+01\n5.7e+01 1.2E+01",
    "- 3-40\n- 9-33\n- 57-12",
    "• 3 40\n• 9 33\n• 57 12",
    "1. 3-40\n2. 9-33\n3. 57-12",
    "1) 3 40\n2) 9 33\n3) 57 12",
    "```\n3:40 9:33 57:12\n```",
    "`3:40` `9:33` **57:12**",
    "please solve this board: 3:40 9:33 57:12 thanks",
    "\ufeff3:40\u200b 9:33\xa057:12",
    "Board 1:\n3 40\n9 33\n57 12",
]
LABELLED = [
    "Ladders: 3-40, 9-33\nSnakes: 57-12",
    "SNAKES 57 12 LADDERS 3 40 9 33",
    "ladders -> 3-40 9-33 snakes -> 57-12",
    "Ladders - 3:40, 9:33\nSnakes - 57:12",
    "Ladders:- 3-40, 9-33 Chutes:- 57-12",
    "Snakes and Ladders\nLadders\n3 40\n9 33\nSnakes\n57 12",
    "snakes & ladders: 3-40 57-12 9-33",
    "Ladders/Snakes: 57-12 3-40 9-33",
    "## Ladders\n3-40\n9-33\n## Snakes\n57-12",
    "Ladders (2): 3-40, 9-33\nSnakes (1): 57-12",
    "2 ladders: 3 40 9 33 1 snake: 57 12",
    "Ladders: 2\n3 40\n9 33\nSnakes: 1\n57 12",
    "Ladder 1: 3 to 40\nLadder 2: 9 to 33\nSnake #1: 57 to 12",
    "L 3 40\nL 9 33\nS 57 12",
    "L3-40 S57-12 L9-33",
    "3-40 ladder, 57-12 snake, 9-33 ladder",
    "3→40 (ladder)\n57→12 (snake)\n9→33",
    "🪜 3-40 9-33 🐍 57-12",
    "3 🪜 40, 57 🐍 12, 9 🪜 33",
    "a ladder from 3 to 40, a snake from 57 to 12 and a ladder from 9 to 33",
    "There is a ladder at 3 to 40. 57 is a snake to 12. 9 climbs up to 33.",
    "ladder starts at 3 and ends at 40; ladder starts at 9 ends at 33; 57 slides down to 12",
    "ladder bottom 3 top 40, ladder top 33 bottom 9, snake top 57 bottom 12",
    "ladder from three to forty, ladder from nine to thirty-three, snake 57 to 12",
    "ladders: 3-40 9-33\nothers: 57-12",
    "梯子：3到40，9到33。蛇：57到12。",
    "蛇梯棋 3-40 57-12 9-33",
    "梯子从3到40，从第9格爬到第33格；蛇头57蛇尾12",
    "2个梯子：3-40、9-33\n1条蛇：57-12",
    "滑梯 57-12 梯子 3-40 9-33",
]
CODE = [
    "{3: 40, 9: 33, 57: 12}",
    "board2 = {3: 40, 9: 33, 57: 12,}",
    "```python\nmoves = dict([(3, 40), (9, 33), (57, 12)])\n```",
    "int jumps[3][2] = {{3, 40}, {9, 33}, {57, 12}};",
    "board[3] = 40\nboard[9] = 33\nboard[57] = 12",
    "[Ladder(3, 40), Snake(57, 12), Ladder(start=9, end=33)]",
    "{1: (3, 40), 2: (9, 33), 3: (57, 12)}",
    "[3, 40, 9, 33, 57, 12]",
    "starts = [3, 9, 57]\nends = [40, 33, 12]",
    "ladder_bottoms = [3, 9]\nladder_tops = [40, 33]\nsnake_tails = [12]\nsnake_heads = [57]",
    "const L: Link[] = [{id: 'l1', from: 3, to: 40, color: '#0a0'}, {from: 9, to: 33, rungs: 5}]"
    "\nconst S = [{from: 57, to: 12, curve: -0.2, label: 'No 2'}]",
    '{"players": [{"position": 0}, {"position": 5}], "jumps": {"3": 40, "9": 33, "57": 12}}',
    "step[03] = +37; step[09] = +24; step[57] = -45",
    "snakes = {}\njumps = {3: 40, 9: 33, 57: 12}",
    json.dumps(dict(JUMPS)),
    json.dumps({"size": 100, "start": 1, "ladders": JUMPS[:2], "snakes": JUMPS[2:]}, indent=2),
    json.dumps([{"id": 7, "start": a, "end": b} for a, b in JUMPS]),
    json.dumps([{"to": b, "from": a} for a, b in JUMPS], indent=1),
    json.dumps(
        [{"from": a, "to": b, "type": "ladder" if b > a else "snake"} for a, b in JUMPS], indent=2
    ),
    json.dumps([{"kind": "ladder" if b > a else "snake", "src": a, "dst": b} for a, b in JUMPS]),
]
TABLES = [
    "from,to\n3,40\n9,33\n57,12",
    "start;end\n3;40\n9;33\n57;12\n;",
    '"To","From"\n"40","3"\n"33","9"\n"12","57"',
    "id\ttype\tfrom\tto\tlength\n7\tladder\t3\t40\t37\n8\tsnake\t57\t12\t45\n9\tladder\t9\t33\t24",
    "| From | To |\n|---|---|\n| 3 | 40 |\n| 9 | 33 |\n| 57 | 12 |",
    "3,40,ladder\n57,12,snake\n9,33,ladder",
    "ladder_start,ladder_end,snake_start,snake_end\n3,40,57,12\n9,33,,",
    "起点,终点\n3,40\n9,33\n57,12",
    "type,top,bottom\nladder,40,3\nsnake,57,12\nladder,33,9",
]
COUNTED = [
    "2\n3 40\n9 33\n1\n57 12",
    "1\n57 12\n2\n3 40\n9 33",
    "1\n2\n3 40\n9 33\n1\n57 12",
    "3\n3 40\n57 12\n9 33",
    "1\n3\n3 40 57 12 9 33",
    "1\n2,1\n3,40 9,33\n57,12",
    "Sample Input\n2\n3 40\n9 33\n1\n57 12",
]


@pytest.mark.parametrize("text", LISTS + LABELLED + CODE + TABLES + COUNTED)
def test_form_is_read_without_remark(text):
    typed = asking.board(text)
    assert (typed.board, typed.notes, typed.name) == (BOARD, (), "")


@pytest.mark.parametrize(
    "text",
    ["2:1 3:40 9:33 57:12", "[(2,1),(3,40),(9,33),(57,12)]", "from,to\n2,1\n3,40\n9,33\n57,12"],
)
def test_a_first_pair_written_as_a_jump_is_no_count(text):
    assert read_board(text).jumps == ((2, 1), *JUMPS)


@pytest.mark.parametrize(
    "text",
    [
        "[[-1,2,-1],[6,-1,8],[5,-1,-1]]",
        "int[][] board = {{-1,2,-1},{6,-1,8},{5,-1,-1}};",
        "-1 2 -1\n6 -1 8\n5 -1 -1",
        "3\n-1 2 -1\n6 -1 8\n5 -1 -1",
        "-1;2;-1\r\n6;-1;8\r\n5;-1;-1\r\n",
        "[[−1,2,−1],[6,−1,8],[5,−1,−1]]",
        "[[0,2,0],[6,0,8],[5,0,0]]",
        "[[-1,2,-1],[6,-1,8],[5,-1,-1]]\n[[-1,-1],[-1,3]]",
    ],
)
def test_a_matrix_winds_from_the_bottom_left_and_starts_on_one(text):
    assert read_board(text) == Board(((1, 5), (4, 8), (6, 6), (8, 2)), size=9, rules=Rules(start=1))


@pytest.mark.parametrize(
    "text",
    [
        "#define SIZE 64\n{{3, 40}, {9, 33}, {57, 12}}",
        "// an 8x8 board\n{3: 40, 9: 33, 57: 12}",
        "BOARD_SIZE = 8\n{3: 40, 9: 33, 57: 12}",
        "BOARD_SIZE = 8\nWINNING_POSITION = 64\n{3: 40, 9: 33, 57: 12}",
        '{"width": 8, "height": 8, "jumps": [[3, 40], [9, 33], [57, 12]]}',
        "3:40 9:33 57:12, and the first to 64 wins",
        "3:40 9:33 57:12, and you have to land on 64 exactly",
        "sixty-four squares 3:40 9:33 57:12",
        "六十四格 3:40 9:33 57:12",
        "size 64 to,from\n40,3\n33,9\n12,57",
        "8x8 | From | To |\n|---|---|\n| 3 | 40 |\n| 9 | 33 |\n| 57 | 12 |",
        "3:40 9:33 57:12\nOutput: 3\nsize 64",
    ],
)
def test_the_size_is_found_however_it_is_given(text):
    assert read_board(text) == Board(JUMPS, size=64)


@pytest.mark.parametrize(
    "text",
    [
        "2\n2\n3 40\n9 33\n1\n57 12\n1\n5 50\n1\n60 6",
        "2\n3\n3 40\n57 12\n9 33\n2\n5 50\n60 6",
        "2 1\n3 40\n9 33\n57 12\n1 1\n5 50\n60 6",
        "Board 1: 3-40 9-33 57-12\nBoard 2: 5-50 60-6",
        "board1 = {3: 40, 9: 33, 57: 12}\nboard2 = {5: 50, 60: 6}",
        json.dumps({"easy": {"jumps": JUMPS}, "hard": {"ladders": {5: 50}, "snakes": {60: 6}}}),
    ],
)
def test_every_board_of_several_is_read_with_the_options_that_follow(text):
    typed = asking.board(f"{text}\ndie 4")
    assert typed.cases == (
        Board(JUMPS, rules=Rules(die=4)),
        Board(((5, 50), (60, 6)), rules=Rules(die=4)),
    )
    assert typed.board == typed.cases[0]


def test_a_fault_in_a_later_board_spares_the_others():
    first, second, third = asking.board("Case 1: 3:40\nCase 2: 5:500\nCase 3: 9:33").cases
    assert (first.jumps, third.jumps) == (((3, 40),), ((9, 33),))
    assert "5→500 is off the board" in str(second)


def test_a_matrix_may_have_no_jumps():
    assert read_board("[[-1,-1],[-1,-1]]") == Board(size=4)


def test_two_pairs_in_brackets_are_no_matrix():
    assert read_board("[[3,40],[57,12]]").jumps == ((3, 40), (57, 12))


def test_a_very_long_list_is_read_whole_with_the_options_at_its_ends():
    jumps = tuple((source, source - 20) for source in range(30, 2000))
    pairs = ", ".join(f"{source} {target}" for source, target in jumps)
    assert read_board(f"size 2000 {pairs} die 4") == Board(jumps, size=2000, rules=Rules(die=4))


@needs_shared
@pytest.mark.parametrize("record", shared_records("snakes/boards.jsonl"), ids=lambda r: r["name"])
def test_published_boards_give_their_published_answers(record):
    board = read_board(record["text"])
    assert board.size == record["size"]
    assert board.jump_from == {int(source): target for source, target in record["jumps"].items()}
    answer = fewest_rolls(board)
    assert (len(answer.moves) if isinstance(answer, Route) else None) == record["min_rolls"]


def every_square_a_jump():
    jumps = [(square, 7 * square % 2497 + 2) for square in range(2, 2450)]
    return [(source, target) for source, target in jumps if source != target]


@pytest.mark.parametrize(
    ("opening", "row", "closing"),
    [
        ("type,from,to\n", "{kind},{source},{target}\n", ""),
        ("[", '{{"type": "{kind}", "start": {source}, "end": {target}}}, ', "]"),
        ("jumps = [", "[{source}, {target}], ", "]"),
        ("jumps = {", "{source}: {target}, ", "}"),
        ("", "case {source}: return {target};\n", ""),
        ("", "{kind} {source} {target}\n", ""),
    ],
)
def test_the_largest_board_is_read_in_each_form(opening, row, closing):
    jumps = every_square_a_jump()
    rows = (row.format(kind="ladder" if a < b else "snake", source=a, target=b) for a, b in jumps)
    assert read_board(f"size 2500\n{opening}{''.join(rows)}{closing}").jumps == tuple(jumps)
