from chat.kinds import Given
from handlers.snakes.report import BOARD_KEYS, report
from tests.handlers.snakes.test_amend import JUDGES_INPUT


def test_the_keys_describe_the_first_board_and_cases_each():
    found, _picture = report(Given(JUDGES_INPUT))
    cases = found["cases"]
    assert [case["min_rolls"] for case in cases] == [1, None, 3]
    assert "1, -1, 3" in found["message"]
    assert all(case.keys() == {"status", "message", *BOARD_KEYS, "picture"} for case in cases)
    assert [case["status"] for case in cases] == ["solved", "unreachable", "solved"]
    assert all(found[key] == cases[0][key] for key in BOARD_KEYS if key != "cases")


def test_one_board_has_no_cases_and_two_dice_are_added():
    found, _picture = report(Given("size 12 no jumps two dice"))
    assert (found["cases"], found["rolls"]) == (None, [11])
