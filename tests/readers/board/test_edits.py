from dataclasses import replace

import pytest

from readers import (
    InputError,
    Topic,
    read,
    read_board,
)
from readers.board import Setting, TypedBoard
from solvers.snakes.board import Board, Dice, Overshoot, Rules
from solvers.snakes.named import CLASSIC
from tests.readers import asking

BEFORE = TypedBoard(
    Board(((2, 38), (16, 6), (46, 25)), size=50, rules=Rules(dice=Dice.TWO, bump=True))
)
EDITS = {
    "2:38 5:20 16:6 46:25": [
        *("add 5:20", "please add a ladder from 5 to 20", "also 5-20", "+5:20", "添加 5:20"),
        *("再加一个梯子5到20", "加一条 5 到 20 的梯子", "you forgot 5:20"),
    ],
    "2:38 46:25": [
        *("remove 16", "delete 16:6", "remove 16 6", "take out the snake at 16", "no snake on 16"),
        *("without 16-6", "oops, remove 16", "删除16", "把16去掉", "去掉16的蛇", "16删掉"),
        *(
            "去掉 16 的蛇",
            "删除第 16 格上的蛇",
            "把 16 号那条蛇去掉",
            "去掉从 16 到 6 的蛇",
            "去掉 16 号蛇",
        ),
        *("不要 16 的蛇", "16 的蛇不要了", "去掉十六的蛇", "remove the 16 snake"),
    ],
    "2:38": [
        "remove 16 and 46",
        "remove 16, 46",
        "去掉 16 和 46 的蛇",
        "no snakes",
        "snakes off",
        "remove all the snakes",
        "不要蛇",
    ],
    "2:38 16:8 46:25": [
        *("change 16 to 8", "16:8 instead", "16:8 instead of 16:6", "16:8 not 16:6", "16改成8"),
        *("16 should go to 8", "把 16 的蛇改到 8", "16 的蛇改成 8"),
    ],
    "2:38 17:6 46:25": ["replace 16:6 with 17:6", "remove 16 add 17:6", "把16:6改成17:6"],
}


def unasked(text):
    """As a message after the board, and not in reply to it."""
    return read(text, Topic.BOARD, Topic.LEVEL, setting=Setting(BEFORE.board))


@pytest.mark.parametrize(("text", "jumps"), [(t, j) for j, texts in EDITS.items() for t in texts])
def test_an_edit_changes_what_it_names_and_keeps_the_rest(text, jumps):
    board = replace(BEFORE.board, jumps=read_board(jumps).jumps)
    assert unasked(text) == TypedBoard(board, before=BEFORE.board)


@pytest.mark.parametrize(
    ("text", "rules", "bump"),
    [
        ("what about one die?", {"dice": Dice.ONE}, True),
        ("no bump", {}, False),
        ("超过50也算赢", {"overshoot": Overshoot.WIN}, True),
        ("change the die to 8", {"die": 8}, True),
        ("不要两个骰子 连跳", {"dice": Dice.ONE, "chain": True}, True),
    ],
)
def test_a_rule_is_an_edit(text, rules, bump):
    after = asking.board(text, BEFORE.board)
    assert after == TypedBoard(BEFORE.board.with_rules(bump=bump, **rules), before=BEFORE.board)


def test_a_new_jump_from_square_one_moves_the_start_off_the_board():
    assert asking.board("add 1:38", BEFORE.board).board.rules.start == 0


def test_a_smaller_size_keeps_the_jumps_that_fit_and_says_so():
    after = asking.board("size 40", BEFORE.board)
    assert after.board.jumps == ((2, 38), (16, 6))
    assert "that fit" in str(after.notes[0])


def test_a_name_or_a_matrix_is_another_board_and_many_jumps_may_be():
    assert asking.board("classic", BEFORE.board) == TypedBoard(CLASSIC, name="classic")
    assert asking.board("[[-1,-1],[-1,3]]", BEFORE.board).board == Board(((2, 3),), 4)
    assert len(asking.offered(asking.board("3:9 4:11 5:12 30:7", BEFORE.board))) == 2


def test_a_named_board_can_be_edited_at_once():
    assert all(target > source for source, target in read_board("classic without snakes").jumps)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("remove 6", "No snake or ladder starts on square 6"),
        ("remove 16:7", "is 16→6"),
        ("add 7:70", "ends at 50"),
        ("six again", "need one die"),
    ],
)
def test_a_faulty_edit_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        asking.board(text, BEFORE.board)


@pytest.mark.parametrize(
    "text", ["thanks", "nice one", "S..\n.#.", "start 3,2", "hole 2,2", "that was quick!", "42"]
)
def test_other_messages_are_no_edit(text):
    assert not isinstance(unasked(text), TypedBoard)


@pytest.mark.parametrize("text", ["5:20", "7x6"])
def test_these_are_an_edit_only_in_a_reply(text):
    assert asking.board(text, BEFORE.board).before == BEFORE.board
    assert getattr(unasked(text), "before", None) is None
