"""The house rules as people say them, and deny them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readers import (
    InputError,
    read_board,
    write_board,
)
from readers.board import TypedBoard
from solvers.snakes.board import Board, Dice, Overshoot
from solvers.snakes.named import QUICK
from tests.readers import asking

PLAIN = TypedBoard(Board(((3, 40), (57, 12))))


def with_rules(**rules):
    return TypedBoard(PLAIN.board.with_rules(**rules))


SAYINGS = {
    with_rules(dice=Dice.TWO): [
        *(
            "two dice",
            "two-dice",
            "2 dice",
            "2d6",
            "a pair of dice",
            "a couple of dice",
            "two six-sided dice",
        ),
        *("两个骰子", "双骰"),
    ],
    with_rules(dice=Dice.CHOOSE): [
        *(
            "choose",
            "roll two dice and pick one",
            "pick one of two dice",
            "choose thanks",
            "二选一",
        ),
    ],
    with_rules(entry=(6,), start=0): [
        *("six to start", "need a 6 to start", "you must roll a six to enter", "start on a six"),
        *("you can't move until you roll a six", "六起步", "掷到6才能出发"),
    ],
    with_rules(entry=(1, 6), start=0): [
        *("1 or 6 to start", "a one or a six to begin", "6 or 1 to start", "1或6起步"),
    ],
    with_rules(chain=True): [
        "jumps chain",
        "chained jumps",
        "the chaining rule",
        "snakes and ladders chain",
        "连跳",
    ],
    with_rules(three_sixes=True): [
        *("three sixes", "3 sixes", "three 6s in a row lose your turn", "三个六", "连续三个6作废"),
    ],
    with_rules(six_again=True): [
        *("six again", "roll again on 6", "a six gives you another turn", "掷到6可以再掷一次"),
    ],
    with_rules(bump=True): [
        *("bump", "bumping on", "landing on a rival sends them back to the start"),
        *("撞人", "撞回起点"),
    ],
    with_rules(overshoot=Overshoot.WIN): [
        *(
            "you do not need an exact throw",
            "going past the end wins",
            "you may overshoot",
            "anything past the end wins",
            "不需要正好到终点",
        ),
    ],
    PLAIN: [
        *(
            "jumps do not chain",
            "a six does not roll again",
        ),
        *("no overshoot", "one die", "6不再掷"),
    ],
}
RULES = [
    *("two dice", "choose", "six to start", "1 or 6 to start", "jumps chain", "three sixes"),
    *(
        "six again",
        "bump",
        "bounce",
        "两个骰子",
        "二选一",
        "六起步",
        "连跳",
        "三个六",
        "撞人",
        "反弹",
    ),
]
DENIALS = [
    *(
        "no {}",
        "not {}",
        "without {}",
        "w/o {}",
        "don't use {}",
        "we do not play with {}",
        "turn off {}",
    ),
    *("{} off", "{}: false", "{} = no", "{} is not allowed", "不要{}", "不用 {}", "{} 关"),
]


@pytest.mark.parametrize(
    ("words", "meant"), [(words, meant) for meant, ways in SAYINGS.items() for words in ways]
)
def test_a_rule_before_or_after_the_jumps(words, meant):
    for text in f"3:40 57:12 {words}", f"{words}, 3 40 57 12", f"{words}\n3,40\n57,12":
        assert asking.board(text) == meant, text


@pytest.mark.parametrize("rule", RULES)
def test_a_denied_rule_is_off(rule):
    assert asking.board(f"3:40 57:12 {rule}") != PLAIN
    for denial in DENIALS:
        assert asking.board(f"3:40 57:12 {denial.format(rule)}") == PLAIN, denial


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("denial", ["I hate {}", "not without {}", "no {} off"])
def test_an_unclear_denial_is_asked_about(rule, denial):
    assert asking.offered(asking.board(f"3:40 57:12 {denial.format(rule)}"))


def test_a_denial_belongs_to_one_rule():
    typed = asking.board("3:40 57:12 bump no clock two dice")
    assert typed == with_rules(bump=True, dice=Dice.TWO, clock=False)


@given(st.lists(st.sampled_from(RULES), max_size=4, unique=True))
def test_any_rules_are_refused_together_or_read_back_as_written(rules):
    try:
        typed = asking.board(" ".join(["3:40 57:12", *rules]))
    except InputError as error:
        assert "need one die" in str(error)
    else:
        best = typed if isinstance(typed, TypedBoard) else typed.readings[0].value
        assert asking.board(write_board(best.board)) == best


def test_quick_is_a_board_whose_rules_can_be_changed():
    assert asking.board("快速") == TypedBoard(QUICK, name="quick")
    assert read_board("quick bounce") == QUICK.with_rules(overshoot=Overshoot.BOUNCE)
    assert read_board("quick question: 3:40 57:12") == PLAIN.board


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("two dice six again", "what counts as a six"),
        ("choose three sixes", "what counts as a six"),
        ("two dice 1 or 6 to start", "what counts as a six"),
        ("die 4 six to start", "4 sides has no six"),
        ("six to start start 5", "can't begin on square 5"),
        ("3:40 40:20 20:3 jumps chain", "3→40→20→3"),
    ],
)
def test_rules_that_cannot_go_together(text, reason):
    with pytest.raises(InputError, match=reason):
        read_board(text)


@pytest.mark.parametrize("words", ["dice: 2", "骰子：2"])
def test_dice_2_may_count_the_dice_or_the_sides(words):
    offered = asking.offered(asking.board(f"3:40 57:12 bump {words}"))
    assert set(offered) == {with_rules(bump=True, dice=Dice.TWO), with_rules(bump=True, die=2)}


def test_options_that_disagree_are_asked_about():
    offered = asking.offered(asking.board("size 60 3:40 57:12 size 80"))
    assert [typed.board.size for typed in offered] == [80, 60]
