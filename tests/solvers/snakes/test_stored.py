import pytest

from solvers.snakes.board import Board, Dice, Overshoot, Rules
from solvers.snakes.named import CLASSIC, DEFAULT
from solvers.snakes.questions import BestLadder, From, HowLong, Rolled, WhoWins, Within, WorstSnake
from solvers.snakes.stored import dump_board, dump_questions, load_board, load_questions


@pytest.mark.parametrize(
    ("stored", "board"),
    [
        ("size 12 start 1 die 6 overshoot stay 3:9 11:2", Board(((3, 9), (11, 2)), 12)),
        (
            "size 4 start 0 die 20 overshoot bounce no jumps",
            Board((), 4, Rules(start=0, die=20, overshoot=Overshoot.BOUNCE)),
        ),
        (
            "size 100 start 1 die 6 overshoot stay dice two no jumps",
            Board(rules=Rules(dice=Dice.TWO)),
        ),
        (
            "size 100 start 0 die 6 overshoot stay entry 1,6 chain three_sixes 3:9",
            Board(((3, 9),), rules=Rules(start=0, entry=(1, 6), chain=True, three_sixes=True)),
        ),
        (
            "size 100 start 1 die 6 overshoot stay six_again bump clock off no jumps",
            Board(rules=Rules(six_again=True, bump=True, clock=False)),
        ),
        ("size 100 start 1 die 6 overshoot stay clock on no jumps", Board(rules=Rules(clock=True))),
    ],
)
def test_the_form_is_fixed(stored, board):
    assert (dump_board(board), load_board(stored)) == (stored, board)


@pytest.mark.parametrize("board", [DEFAULT, CLASSIC])
def test_a_board_comes_back_the_same(board):
    assert load_board(dump_board(board)) == board


@pytest.mark.parametrize(
    "text",
    [
        "",
        "classic",
        "2:38",
        "size 9 start 1 die 6 overshoot stay",
        "size 9 start 1 die 6 overshoot x 2:3",
    ],
)
def test_nothing_else_is_guessed_at(text):
    with pytest.raises(ValueError, match="not a"):
        load_board(text)


def test_the_form_of_questions_is_fixed():
    asked = From(7), Rolled((4,)), Within(20), HowLong(), WhoWins((7, 0)), WhoWins(())
    asked += WorstSnake(), BestLadder()
    stored = (
        "from 7; rolled 4; within 20; how_long; who_wins 7 0; who_wins; worst_snake; best_ladder"
    )
    assert (dump_questions(asked), load_questions(stored)) == (stored, asked)
