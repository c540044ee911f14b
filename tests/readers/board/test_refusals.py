from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from readers import (
    InputError,
    NotAPuzzleError,
    read_board,
)
from solvers.snakes.named import CLASSIC
from tests.readers import asking


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2:38 5:120", "5→120 is off the board"),
        ("size 30 2:38", "2→38 is off the board"),
        ("0:5", "0→5 is off the board"),
        ("9:-5", "9→-5 is off the board"),
        ("-3:10", "-3→10 is off the board"),
        ("[(2, 38), (9, -1)]", "9→-1 is off the board"),
        ("[[-1,-1,-1],[-1,12,-1],[-1,-1,-1]]", "5→12 is off the board"),
        ("100:5", "100→5 leaves the last square"),
        ("2:38 2:40", "2→38 and 2→40"),
        ("snakes: 16-6, 5-50", "snake 5→50 goes up"),
        ("snakes = {5: 50}", "snake 5→50 goes up"),
        ("蛇：5→50", "snake 5→50 goes up"),
        ("5,50,snake", "snake 5→50 goes up"),
        ("type,from,to\nsnake,5,50", "snake 5→50 goes up"),
        ("ladders 50-5", "ladder 50→5 goes down"),
        ("3\n3 40\n33 9\n4 50\n1\n57 12", "ladder 33→9 goes down"),
        ("[[-1,-1,-1],[-1,5,-1]]", "must be square"),
        ("size 30 [[-1,-1],[-1,3]]", "has 4 squares"),
        ("size 3", "from 4 to 2500"),
        ("size 0 2:3", "from 4 to 2500"),
        ("random size 2501", "from 4 to 2500"),
        (str([[-1] * 51] * 51), "from 4 to 2500"),
        ("die 1", "from 2 to 20"),
        ("die 21", "from 2 to 20"),
        ("3d6", "one die or two"),
        ("3 dice", "one die or two"),
        ("start 100", "to 99"),
        ("start -1", "to 99"),
    ],
    ids=lambda value: value[:30],
)
def test_the_cause_is_named(text, cause):
    with pytest.raises(InputError) as refusal:
        read_board(text)
    assert cause in str(refusal.value.phrase)
    assert not isinstance(refusal.value, NotAPuzzleError)


def readings(text):
    return asking.offered(asking.board(text))


@pytest.mark.parametrize("pairs", ["5 40\n57 12\n9 33\n8 20\n70 7", "5 40\n9 33\n57 12\n70 7"])
def test_a_first_line_that_nearly_counts_the_rest_is_asked_about(pairs):
    as_counts, as_jump = readings(f"3 2\n{pairs}")
    assert as_counts.board == read_board(pairs)
    assert as_jump.board.jumps == ((3, 2), *as_counts.board.jumps)


def test_counts_above_a_list_that_was_cut_short_are_asked_about():
    assert len(readings("2 7\n5 40\n9 33\n57 12")) == 2


def test_two_unnamed_lists_are_asked_about():
    side_by_side, in_turn = readings("a = [2, 7, 8, 15]\nb = [38, 14, 31, 26]")
    assert in_turn.board.jumps == ((2, 7), (8, 15), (31, 26), (38, 14))
    assert side_by_side.board.jumps == ((2, 38), (7, 14), (8, 31), (15, 26))


def test_a_name_beside_jumps_is_asked_about_and_keeps_the_settings():
    alone, added = readings("classic 5:50 simulate clock off")
    assert alone.board.jumps == ((5, 50),)
    assert added.board.jump_from == CLASSIC.jump_from | {5: 50}
    assert added.simulate
    assert added.board.rules.clock is False


@pytest.mark.parametrize(
    "text", ["N = 8\nmoves = [-1] * N\nmoves[2] = 5", "[-1, -1, 5, -1, -1, -1, -1, -1]"]
)
def test_an_array_is_asked_where_its_squares_count_from(text):
    jumps = [typed.board.jumps for typed in readings(text)]
    assert jumps[0] == ((3, 6),)
    assert ((2, 5),) in jumps


SIGNS = '0 1 2 3 -1 38 100 2500 : - -> , ; . [ ] { } ( ) = # " | ² ٣ \ud800'
WORDS = "x d n to from end top size start die random classic overshoot win snakes ladder 蛇 到 格"
WORDS += " no two dice six chain remove add case return output: board == + 不 六 十"
PIECES = [*SIGNS.split(), *WORDS.split(), " ", " ", "\n", "\n", "\t"]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text())
def test_any_text_is_refused_or_gives_a_legal_board(text):
    with suppress(InputError):
        board = read_board(text)
        assert all(1 <= square <= board.size for jump in board.jumps for square in jump)
        assert 0 <= board.rules.start < board.size
