"""A text is answered at once only if all of it is understood, and ordinary ones are."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chat.kinds import Given
from chat.translation import speaking
from handlers.fill.report import report as report_level
from handlers.snakes.report import report as report_board
from readers import InputError, Topic, UnclearError, read, read_board, read_grid, write_board
from readers.board import Setting, TypedBoard
from readers.grid import TypedLevel
from readers.meanings import Talk, Unclear, Wish, Word
from solvers.fill import Grid
from solvers.snakes.board import Board, Dice, Overshoot
from solvers.snakes.named import CLASSIC, DEFAULT
from solvers.snakes.questions import (
    BestLadder,
    From,
    HowLong,
    Rolled,
    WhoWins,
    Within,
    WorstSnake,
)
from tests.readers import asking
from tests.readers.test_grid import grids
from tests.shared_data import needs_shared, shared_records
from tests.solvers.snakes.boards import boards

ROWS, JUMPS = "S...\n.#..\n....", "2:38 16:6"
LEVEL, BOARD = Grid(("S...", ".#..", "....")), Board(((2, 38), (16, 6)))

LEVEL_WORDS = {
    "en": {"size": "{} by {}", "S": "the start is at {}", "E": "end {}", "#": "{} is a hole"},
    "zh": {"size": "{}行{}列", "S": "起点在{}", "E": "终点{}", "#": "{}是洞"},
    "es": {"size": "{} por {}", "S": "empieza en {}", "E": "termina en {}", "#": "{} es un hueco"},
    "pt": {"size": "{} por {}", "S": "começa na {}", "E": "fim na {}", "#": "buraco na {}"},
    "ru": {"size": "{} на {}", "S": "старт: {}", "E": "финиш: {}", "#": "дырка: {}"},
    "id": {"size": "{} kali {}", "S": "mulai di {}", "E": "selesai di {}", "#": "lubang di {}"},
}
CELL_WORDS = {
    "en": "row {} column {}",
    "zh": "第{}行第{}列",
    "es": "fila {} columna {}",
    "pt": "linha {} coluna {}",
    "ru": "строка {} столбец {}",
    "id": "baris {} kolom {}",
}
BOARD_WORDS = {
    "en": ("{} squares", "a ladder from {} to {}", "a snake from {} down to {}", "start at {}"),
    "zh": ("{}格", "梯子从{}到{}", "蛇从{}滑到{}", "起点{}"),
    "es": ("{} casillas", "escalera del {} al {}", "serpiente de {} a {}", "inicio {}"),
    "pt": ("{} casas", "escada do {} ao {}", "cobra de {} para {}", "início {}"),
    "ru": ("{} клеток", "лестница с {} на {}", "змея от {} до {}", "старт {}"),
    "id": ("{} kotak", "tangga dari {} ke {}", "ular {} turun ke {}", "mulai di {}"),
}
EDIT_WORDS = {
    "en": ("remove {}", "add {} to {}"),
    "zh": ("删除{}", "添加{}到{}"),
    "es": ("quita {}", "añade {} a {}"),
    "pt": ("remover {}", "adicionar {} para {}"),
    "ru": ("убери {}", "добавь {} на {}"),
    "id": ("hapus {}", "tambah {} ke {}"),
}
LANGUAGES = st.sampled_from(sorted(LEVEL_WORDS))


def level_in_words(grid, language):
    words, cell = LEVEL_WORDS[language], CELL_WORDS[language]
    marks = (
        words[symbol].format(cell.format(r, c))
        for r, row in enumerate(grid.rows, 1)
        for c, symbol in enumerate(row, 1)
        if symbol != "."
    )
    return [words["size"].format(grid.height, grid.width), *marks]


def board_in_words(board, language):
    size, ladder, snake, start = BOARD_WORDS[language]
    jumps = ((ladder if b > a else snake).format(a, b) for a, b in board.jumps)
    return [size.format(board.size), *jumps, start.format(board.rules.start)]


LEVELS = grids().filter(lambda grid: grid.open_cells)
BOARDS = (
    boards(max_size=400)
    .filter(lambda board: board.jumps and board.size > 12)
    .map(lambda board: Board(board.jumps, board.size).with_rules(start=board.rules.start))
)


@given(LEVELS, LANGUAGES)
def test_a_level_in_words_reads_back(grid, language):
    assert read_grid(", ".join(level_in_words(grid, language))) == grid


@given(BOARDS, LANGUAGES)
def test_a_board_in_words_reads_back(board, language):
    assert read_board(", ".join(board_in_words(board, language))) == board


@given(st.sampled_from(DEFAULT.jumps), st.integers(2, 99), LANGUAGES)
def test_an_edit_in_words_is_made(jump, target, language):
    remove, add = EDIT_WORDS[language]
    edited = asking.board(f"{remove.format(jump[0])}, {add.format(3, target)}", DEFAULT).board
    assert set(edited.jumps) == set(DEFAULT.jumps) - {jump} | {(3, target)}


UNKNOWN = st.text("qzjvk", min_size=4, max_size=7) | st.text("鲲鹏翱翔", min_size=1, max_size=3)
TEXTS = st.one_of(
    st.tuples(st.just(Topic.LEVEL), st.builds(level_in_words, LEVELS, LANGUAGES).map(", ".join)),
    st.tuples(st.just(Topic.BOARD), st.builds(board_in_words, BOARDS, LANGUAGES).map(", ".join)),
    st.tuples(st.just(Topic.BOARD), boards(max_size=60).map(write_board)),
    st.sampled_from(
        [
            *((Topic.LEVEL, it) for it in (ROWS, "1 . 2\n. . .\n4 . 3\nwall 1,1-2,1 line R2")),
            (Topic.LEVEL, '{ "rows": 3, "cols": 4, "start": [1, 1], "holes": [[2, 2]] }'),
            (Topic.BOARD, "snakes = { 16: 6 }\nladders = [ {from: 2, to: 38} ]"),
            (Topic.BOARD, "type, from, to\nsnake, 16, 6"),
            (Topic.BOARD, "1\n2 38\n1\n16 6"),
        ]
    ),
)


@settings(max_examples=600)
@given(TEXTS, UNKNOWN, st.data())
def test_a_word_in_no_table_is_never_passed_over(case, word, data):
    topic, text = case
    place = data.draw(st.sampled_from([gap.start() for gap in re.finditer(r"^|\s|$", text)]))
    try:
        meaning = read(f"{text[:place]} {word} {text[place:]}", topic, setting=Setting(None, True))
    except InputError:
        return
    assert isinstance(meaning, Unclear)


CHATTER = [
    "hi! can you solve this one for me please?",
    "Good evening, my daughter and I have been trying this for an hour",
    "I've tried 20 times but I can't figure it out 😭",
    "could you take a look when you have a moment? thanks in advance!",
    "sorry to bother you again",
    "Level 3-12",
    "here goes",
    "my coworker sent me this and it looks easy but it really isnt haha",
    "this one is driving me crazy, any ideas?",
    "你好，麻烦帮我看一下这个，卡了好久了，谢谢！",
    "大佬，第37关怎么过",
]


@pytest.mark.parametrize("order", ["{chatter}\n{puzzle}", "{puzzle}\n{chatter}"])
@pytest.mark.parametrize("chatter", CHATTER)
def test_chatter_costs_no_question(chatter, order):
    assert read_grid(order.format(chatter=chatter, puzzle=ROWS)) == LEVEL
    assert read_board(order.format(chatter=chatter, puzzle=JUMPS)) == BOARD


@pytest.mark.parametrize(
    "words",
    [
        *("it cannot end at 3,4", "don't start at 1,2", "extra hole at 2,3", "is 1,3 a hole?"),
        *("why is 1,3 a hole?", "I tried ending at 3,4", "maybe end 3,4", "end at the start"),
        *("the line may only turn right", "without the corners", "终点不能在3,4", "1,3是洞吗"),
        *("should I start at 3,1?", "my friend says the end is 3,4", "I doubt it ends at 3,4"),
        *("termina en el centro", "visit each cell twice", "all but 1,3 are holes"),
    ],
)
def test_words_that_could_change_a_level_are_asked_about_and_not_acted_on(words):
    with pytest.raises(UnclearError, match="did not understand") as question:
        read_grid(f"{ROWS}\n{words}")
    assert question.value.reading == LEVEL


@pytest.mark.parametrize(
    "words",
    [
        *("my game starts at 9:30", "and the star sends you home", "see you at 10:30"),
        *("snakes only bite on even rolls", "you may decline a ladder", "每次只能走双数"),
        *("I lost 3-1 to my sister", "should we use two dice?", "my son is 6 again"),
        *("do I need a six to start?", "we start at 8 tomorrow", "要删除16吗"),
        *("I won 3-12", "rolls = [3, 5]", "# 5:50", "snakes go up", "time: 9:30"),
    ],
)
def test_words_that_could_change_a_board_are_asked_about_and_not_acted_on(words):
    with pytest.raises(UnclearError, match="did not understand") as question:
        read_board(f"{JUMPS} {words}")
    assert question.value.reading == BOARD


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("chutes and ladders", CLASSIC),
        (f"Chutes and Ladders: {JUMPS}", BOARD),
        (f"{JUMPS} ladders go up", BOARD),
        (f"for ages 4-8: {JUMPS}", BOARD),
        (f"{JUMPS}, fewest rolls from 1 to 100?", BOARD),
        ('{"ladders": [{"from": 2.0, "to": "38"}], "snakes": {"16": "6"}}', BOARD),
        (f"{JUMPS} but with two dice", BOARD.with_rules(dice=Dice.TWO)),
        (f"{JUMPS} no exact roll", BOARD.with_rules(overshoot=Overshoot.WIN)),
    ],
)
def test_boards_that_could_mislead(text, board):
    assert read_board(text) == board


@pytest.mark.parametrize(
    "code",
    [
        "if (p == 2) p = 38; else if (p == 16) p = 6;",
        "switch (p) {\ncase 2: return 38;\ncase 16: return 6;\n}",
        "# ladders: 2,38\n# snakes: 16,6",
        "yyy = [2, 38]\nzzz = [16, 6]",
    ],
)
def test_code_with_no_format_of_its_own_is_a_tap_away(code):
    assert asking.offered(asking.board(code))[0].board == BOARD


def test_a_lone_trip_among_pairs_is_first_offered_as_a_jump():
    offered = asking.offered(asking.board(f"{JUMPS} from 10 to 90"))
    assert [10 in typed.board.jump_from for typed in offered] == [True, False]


def test_blank_lines_part_no_cases_of_a_judge():
    typed = asking.board("2\n\n3\n4 42\n9 30\n16 8\n\n1\n5 50")
    assert [len(board.jumps) for board in typed.cases] == [3, 1]


def test_of_rows_and_columns_either_way_round_only_one_may_fit():
    with speaking("zh_TW"):
        assert read_grid("3行4列 起点1，1 空白1，4 2，2").rows == ("S..#", ".#..", "....")


@pytest.mark.parametrize(
    ("words", "questions"),
    [
        ("from square 50", (From(50),)),
        ("I'm on 72", (From(72),)),
        ("I rolled 4, 2, 3, 6, where am I?", (Rolled((4, 2, 3, 6)),)),
        ("chance to finish within 20 rolls", (Within(20),)),
        ("what's the probability of winning in 7 rolls or fewer from 30?", (Within(7), From(30))),
        ("how long does a game take?", (HowLong(),)),
        ("I'm on 72 and she is on 80, who wins?", (WhoWins((72, 80)),)),
        ("which snake hurts most?", (WorstSnake(),)),
        ("which is the best ladder", (BestLadder(),)),
        ("我在72，她在80，谁会赢", (WhoWins((72, 80)),)),
        ("20次以内到终点的概率是多少", (Within(20),)),
    ],
)
def test_questions_beside_a_board_and_after_one(words, questions):
    assert asking.board(f"{JUMPS}, {words}") == TypedBoard(BOARD, questions=questions)
    after = read(words, Topic.BOARD, Topic.LEVEL, setting=Setting(BOARD))
    assert after == TypedBoard(BOARD, questions=questions)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("nothing wrong, thanks", Talk(Word.THANKS)),
        ("thanks, but it is wrong", Talk(Word.COMPLAINT)),
        ("hints only from now on", Talk(wish=Wish.ALWAYS_HINT)),
        ("以后只要提示", Talk(wish=Wish.ALWAYS_HINT)),
        ("please do not reveal the solution", Talk(wish=Wish.HINT)),
        ("I want to solve it myself", Talk(wish=Wish.HINT)),
        ("2", Talk(number=2)),
        (f"{ROWS} no spoilers", TypedLevel(LEVEL, wish=Wish.HINT)),
    ],
)
def test_talk(text, meaning):
    assert read(text) == meaning


@pytest.mark.parametrize(
    "text",
    [
        *("Zip #412 | 0:23 🏁\nWith 2 backtracks", "I have 2 cats and 3 dogs", "see you at 10:31"),
        *(
            "Zip #412 | 1:23",
            "2,2 3,4 please",
            "I like snakes",
            "that was quick!",
            "我们明天10:30见面吧",
        ),
    ],
)
def test_unasked_these_are_no_puzzle(text):
    meaning = read(text, Topic.BOARD)
    assert isinstance(meaning, Talk) or meaning.readings == ()


def outcome(case):
    """Right at once, right in a tap, a question, a refusal, or wrong."""
    report_on = report_board if case.get("command") == "snakes" else report_level
    right = case.get("right") or ({"grid": case["grid"]} if "grid" in case else {})

    def is_right(report):
        report["jumps"] = {str(a): b for a, b in report.get("jumps", {}).items()}
        report["grid"] = list(report.get("grid", ()))
        close = {"mean_rolls": pytest.approx(right.get("mean_rolls"), abs=1e-4)}
        return right and all(report[key] == close.get(key, right[key]) for key in right)

    try:
        report = report_on(Given(case["text"]))[0]
        if report["status"] != "needs_input":
            return "at once" if is_right(report) else "wrong"
        return "tap" if is_right(report_on(Given(case["text"], accepts=True))[0]) else "question"
    except InputError:
        return "refusal"


@needs_shared
@pytest.mark.parametrize("name", ["words", "pasted", "grids"])
def test_collected_messages(name):
    allowed = {
        "read": {"at once", "tap"} if name == "pasted" else {"at once"},
        "ask": {"question"},
        "not misread": {"at once", "tap", "question", "refusal"},
        "refuse": {"question", "refusal"},
    }
    for case in shared_records(f"typed/{name}.jsonl"):
        must = case.get("must") or ("read" if "grid" in case else "refuse")
        assert outcome(case) in allowed[must], case["name"]


def test_a_lone_jump_reads_back_beside_a_rule_about_winning():
    board = Board(((4, 9),), 9).with_rules(overshoot=Overshoot.WIN)
    assert read_board(write_board(board)) == board
