"""The answers to questions about a board, once they have been read."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chat.kinds import Given
from handlers.snakes.report import report
from handlers.snakes.saved import with_board
from handlers.snakes.show import show
from readers.board import TypedBoard
from readers.errors import InputError
from solvers.snakes.board import Board, Dice, Overshoot
from solvers.snakes.named import CLASSIC, DEFAULT, QUICK
from solvers.snakes.questions import BestLadder, From, HowLong, Rolled, WhoWins, Within, WorstSnake
from store import answers
from store.saved_answer import SavedAnswer, View
from tests.handlers.samples import ask, tap
from tests.solvers.snakes.boards import boards_with_rules
from tests.solvers.snakes.test_odds import EDITION_48, ONE_CHANCE_IN_SIX

CODE = "k27mztthfy43"
WALLED = Board(tuple((head, 2) for head in range(10, 16)))


def saved(board, *questions, before=None):
    blank = SavedAnswer(CODE, "terminal", "chat", "1", View.ROUTE, "")
    return with_board(blank, TypedBoard(board, questions=questions, before=before))


def reported(board, *questions, before=None):
    return report(Given("", saved=saved(board, *questions, before=before)))[0]


def test_from_a_square_every_figure_counts_from_there():
    found = reported(Board(), From(99), Within(2))
    assert (found["start"], found["rolls"], found["squares"]) == (99, [1], [100])
    assert (found["mean_rolls"], found["chance"]) == pytest.approx((6, 11 / 36))
    assert found["message"].startswith(
        "Counting from square 99:\nChance to finish within 2 rolls: 30.56%"
    )


def test_rolls_are_played_out_and_the_best_way_on_follows():
    found = reported(CLASSIC, Rolled((4, 2, 3, 6)))
    assert (found["start"], found["min_rolls"], found["chance"]) == (37, 6, None)
    assert found["message"].startswith("After 4 2 3 6 you are on square 37.\n🎲4  0 → 4 🪜 14\n")
    assert reported(DEFAULT, From(45), Rolled((1,)), Rolled((1,)))["start"] == 26


def test_sixes_that_were_just_rolled_count_against_the_next():
    board = Board(size=19).with_rules(three_sixes=True)
    assert reported(board, From(13))["min_rolls"] == 1
    assert reported(board, Rolled((6, 6)))["min_rolls"] == 2


def test_rolls_that_win_leave_nothing_to_do():
    found = reported(QUICK, Rolled((2, 5, 2)), Within(1))
    assert [found[key] for key in ("start", "min_rolls", "mean_rolls", "chance")] == [30, 0, 0, 1]
    assert "you have won" in found["message"]


@pytest.mark.parametrize(
    ("board", "questions", "told"),
    [
        (CLASSIC, [Within(7)], "within 7 rolls: 0.1511% (1 game in 662)"),
        (CLASSIC, [Within(6)], "within 6 rolls: 0%\nThe fastest win takes 7"),
        (CLASSIC, [Within(10**9)], ">99.99%"),
        (Board(size=2500).with_rules(die=2), [Within(1250)], "<0.0001%"),
        (
            CLASSIC,
            [HowLong()],
            "to finish:\n◆ On average: 39.23 rolls\n▲ Half of all games end within 32",
        ),
        (EDITION_48, [WhoWins(())], "🔴 on square 0: 50.9%\n🟦 on square 0: 49.1%"),
        (Board(), [WhoWins((99, 99))], "🔴 on square 99: 54.5%"),  # Six in eleven.
        (DEFAULT.with_rules(bump=True), [WhoWins((72, 80))], "without bump"),
        (ONE_CHANCE_IN_SIX, [WhoWins((5, 1))], "Everyone gets stuck for ever: 83.3%"),
        (CLASSIC, [WhoWins((72, 80))], "80 itself, though landing there takes you to 100"),
        (DEFAULT, [From(16)], "though landing there takes you to 6"),
        (DEFAULT, [WorstSnake()], "hurts most is 99→80.\nWith every snake and ladder: 40.03 rolls"),
        (CLASSIC, [BestLadder()], "helps most is 80→100."),
        (Board(((50, 3),)), [From(60), WorstSnake()], "No one snake makes the game longer."),
        (Board(((50, 3),)), [BestLadder()], "This board has no ladders."),
        (WALLED, [WorstSnake()], "With every snake and ladder: no way to finish."),
        (WALLED, [Within(50)], "0%\nNobody can reach square 100"),
        (DEFAULT.with_rules(dice=Dice.CHOOSE), [Within(9)], "always picks the die"),
    ],
)
def test_the_answer_is_in_the_message(board, questions, told):
    assert told in reported(board, *questions)["message"]


def test_an_edit_gives_the_mean_before_and_after():
    bouncing = DEFAULT.with_rules(overshoot=Overshoot.BOUNCE)
    message = reported(bouncing, before=DEFAULT)["message"]
    assert re.findall(r"A whole game .*: ([\d.]+) rolls", message) == ["40.03", "45.80"]
    message = reported(Board(((2, 38),)), before=Board(((16, 6),)))["message"]
    assert "Added: 2→38\nRemoved: 16→6" in message


@pytest.mark.parametrize(
    ("board", "questions", "cause"),
    [
        (DEFAULT, [From(101)], "no square 101"),
        (DEFAULT, [From(100)], "has won already"),
        (DEFAULT, [From(5), From(9)], "square 5 or from square 9"),
        (DEFAULT, [WhoWins((5, 120))], "no square 120"),
        (DEFAULT, [WhoWins((5,))], "2 to 8 players"),
        (DEFAULT, [WhoWins(tuple(range(9)))], "2 to 8 players"),
        (DEFAULT, [WhoWins((5, 9)), Rolled((3,))], "are on now"),
        (DEFAULT, [Rolled((4, 7))], "Roll 2 is 7, but under these rules it must be from 1 to 6"),
        (DEFAULT.with_rules(dice=Dice.TWO), [Rolled((1,))], "from 2 to 12"),
        (QUICK, [Rolled((2, 5, 2, 1))], "Roll 3 wins the game"),
        (WALLED, [Rolled((1,) * 501)], "up to 500 rolls"),
        (DEFAULT, [Within(rolls) for rolls in range(9)], "up to 8 things"),
    ],
)
def test_an_impossible_question_is_refused_with_the_cause(board, questions, cause):
    with pytest.raises(InputError, match=cause):
        show(saved(board, *questions), None)


numbers = st.integers(0, 12)
any_question = st.one_of(
    st.builds(From, numbers),
    st.builds(Rolled, st.lists(st.integers(1, 6), max_size=4).map(tuple)),
    st.builds(Within, numbers),
    st.builds(WhoWins, st.tuples(numbers, numbers)),
    st.sampled_from([HowLong(), WorstSnake(), BestLadder()]),
)


@settings(max_examples=40)
@given(
    boards_with_rules(),
    st.lists(any_question, max_size=3),
    st.sampled_from([View.ROUTE, View.ROUTE, View.ODDS, View.ANIMATION, View.SIMULATION]),
)
def test_any_questions_get_an_answer_with_a_picture_or_a_refusal(board, questions, view):
    try:
        shown = show(replace(saved(board, *questions, before=DEFAULT), view=view), "jpg")
    except InputError:
        return
    assert shown.picture.data
    assert not re.search(r"nan|inf\b|None|[{}]", shown.saved.caption)


async def test_a_shared_answer_and_its_buttons_keep_to_the_question(anywhere, router, clock):
    await router.database.run(answers.save, saved(Board(), From(99), Within(2)), clock())
    answer = await ask(anywhere, "snakes", CODE)
    assert "within 2 rolls: 30.56%" in answer.text
    watched = await tap(anywhere, answer, "Watch")
    assert "Counting from square 99:\nThe fastest win takes 1 roll" in watched.text
    assert "Route: 99→" in (await tap(anywhere, watched, "Simulate")).text
    odds = await tap(anywhere, await ask(anywhere, "snakes", CODE), "Odds")
    assert "On average: 6.00 rolls" in odds.text
    assert "start on 1" in (await tap(anywhere, odds, "Play")).text
