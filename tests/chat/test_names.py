import re

import pytest

from chat.names import tidy_name

LINK = re.compile(r"://|\w[.。]\w|(?<!\S)/\w")


@pytest.mark.parametrize(
    "name",
    ["https://evil.example/x", "Win at evil.com", "t.me/prize", "赢。中国", "/endgame", "tg://x"],
)
def test_a_name_looks_the_same_and_is_no_link(name):
    tidy = tidy_name(name)
    assert LINK.search(name)
    assert not LINK.search(tidy)
    assert tidy.replace("\N{WORD JOINER}", "") == name
    assert tidy_name(tidy) == tidy


@pytest.mark.parametrize("name", ["Player One", "P. One", "Hmm...", "玩家", "One: the best"])
def test_an_ordinary_name_is_left_alone(name):
    assert tidy_name(name) == name
