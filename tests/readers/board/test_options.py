import pytest
from hypothesis import given

from readers import (
    read_board,
    write_board,
)
from solvers.snakes.board import Board, Overshoot, Rules
from solvers.snakes.named import CLASSIC, DEFAULT
from solvers.snakes.random_board import random_board
from tests.readers import asking
from tests.solvers.snakes.boards import boards


@pytest.mark.parametrize(
    "text",
    [
        "size 30 start 0 die 4 overshoot bounce 3:22",
        "3:22 overshoot bounce die 4 start 0 size 30",
        "size 30 3 22 die 4 start 0 bounce",
        "Size=30, Start: 0, Dice=4, Overshoot: Bounce, 3-22",
        "--size 30 --start=0 --die 4 --overshoot bounce 3:22",
        "30 squares, start at 0, 4-sided die, bounce back, ladder 3 to 22",
        "6x5 d4 starting square 0 bounce 3→22",
        "start 0 end 30 die 1-4 bounce 3:22",
        "size,30\nstart,0\ndie,4\novershoot,bounce\nfrom,to\n3,22",
        "BOARD_SIZE = 30\nSTART = 0\nDIE_SIDES = 4\novershoot = 'bounce'\nladders = {3: 22}",
        '{"size": 30, "start": 0, "die": 4, "overshoot": "bounce", "jumps": {"3": 22}}',
        "大小30 起点0 骰子4 超出反弹 梯子3到22",
        "30格，从0开始，4面骰子，反弹，3→22",
    ],
)
def test_options_in_any_order_and_spelling(text):
    typed = asking.board(text)
    assert (typed.board, typed.notes) == (
        Board(((3, 22),), 30, Rules(start=0, die=4, overshoot=Overshoot.BOUNCE)),
        (),
    )


@pytest.mark.parametrize(
    ("text", "board", "name"),
    [
        ("", DEFAULT, "default"),
        (" \n", DEFAULT, "default"),
        ("and ladders", DEFAULT, "default"),
        ("默认", DEFAULT, "default"),
        ("the Classic board", CLASSIC, "classic"),
        ("经典棋盘", CLASSIC, "classic"),
        ("classic, have to land on 100 exactly", CLASSIC, "classic"),
        ("classic start 1", CLASSIC.with_rules(start=1), "classic"),
        ("overshoot win", DEFAULT.with_rules(overshoot=Overshoot.WIN), "default"),
        ("超出 重来", DEFAULT.with_rules(overshoot=Overshoot.RESTART), "default"),
        ("random", random_board(77), "random 77"),
        ("random 0", random_board(0), "random 0"),
        ("random #5", random_board(5), "random 5"),
        ("随机棋盘 5", random_board(5), "random 5"),
        ("随机5", random_board(5), "random 5"),
        ("seed 77", random_board(77), "random 77"),
        ("random seed=5", random_board(5), "random 5"),
        ("random 30 squares", random_board(77, 30), "random 77 size 30"),
        ("die 4 random 5 size 64", random_board(5, 64).with_rules(die=4), "random 5 size 64 die 4"),
        ("no jumps", Board(), ""),
    ],
)
def test_boards_by_name(text, board, name):
    typed = asking.board(text, seed=77)
    assert (typed.board, typed.name, typed.notes) == (board, name, ())
    if name.startswith("random"):
        assert read_board(name) == board


def test_a_size_alone_keeps_the_default_jumps_that_fit_and_says_so():
    typed = asking.board("size 30")
    assert typed.board == Board(((7, 14), (15, 26), (16, 6)), size=30)
    assert typed.name == ""
    assert "random size 30" in str(typed.notes[0])


def test_a_jump_from_square_one_moves_the_start_off_the_board():
    assert read_board("1:38").rules.start == 0
    assert read_board("1:38 start 1").rules.start == 1
    assert read_board("38:1").rules.start == 1
    assert read_board("38:1 start from zero").rules.start == 0


@pytest.mark.parametrize(
    ("text", "simulate", "six_again", "clock"),
    [
        ("classic", False, False, None),
        ("classic simulate", True, False, None),
        ("模拟经典", True, False, None),
        ("six again classic clock", False, True, True),
        ("classic Six-Again clock on", False, True, True),
        ("clock off classic", False, False, False),
        ("classic no clock, six again off", False, False, False),
        ("经典 六再掷 计时关", False, True, False),
    ],
)
def test_game_settings(text, simulate, six_again, clock):
    typed = asking.board(text)
    assert (typed.board.with_rules(six_again=False, clock=None), typed.notes) == (CLASSIC, ())
    assert (typed.simulate, typed.board.rules.six_again, typed.board.rules.clock) == (
        simulate,
        six_again,
        clock,
    )


@given(boards(max_size=2500))
def test_every_board_reads_back_as_written(board):
    typed = asking.board(write_board(board))
    assert (typed.board, typed.notes) == (board, ())


def test_a_board_is_written_with_every_rule():
    assert (
        write_board(Board(((1, 9), (5, 5)), 12)) == "1:9 5:5 size 12 start 1 die 6 overshoot stay"
    )
    assert write_board(Board()) == "no jumps size 100 start 1 die 6 overshoot stay"


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("no jumps size 30 start 0 die 4", "空白 大小 30 起点 0 骰子 4"),
        ("random 42 six again clock on", "随机 42 六再掷 计时 开"),
        ("classic overshoot win clock off", "经典 超出 获胜 计时 关"),
        ("overshoot stay", "超出 停留"),
    ],
)
def test_chinese_says_the_same(english, chinese):
    assert asking.board(chinese) == asking.board(english)


def test_a_board_with_the_clock_on_reads_back():
    board = CLASSIC.with_rules(clock=True)
    assert read_board(write_board(board)) == board
