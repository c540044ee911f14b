import re

import pytest

from tests.handlers.samples import ask, screenshot, tap

WALL = " ".join(f"{square}:2" for square in range(20, 26))


@pytest.fixture
def one(telegram):
    return telegram.person()


async def test_the_answer_gives_each_roll_its_rarity_and_the_rules(one):
    text = (await ask(one, "snakes", "size 9 2:8 overshoot stay")).text
    assert "The fastest win takes 2 rolls" in text
    assert len(re.findall(r"🎲\d", text)) == 2
    # 1 then 1 by the ladder, and 2+6, 3+5, 4+4, 5+3 and 6+2 without it.
    assert "6 ways to win that fast. It happens in 1 game in 6." in text
    assert "9 squares, start on 1, a 6-sided die, an exact roll to finish" in text


async def test_an_unreachable_end_is_explained(one):
    answer = await ask(one, "snakes", WALL)
    assert "past square 19" in answer.text
    assert "20, 21, 22, 23, 24, 25" in answer.text
    assert answer.labels == ["Share"]


async def test_a_trap_has_a_chance_of_finishing_and_no_mean_and_cannot_be_played(one):
    answer = await ask(one, "snakes", "size 12 die 2 2:9 5:3 6:3")
    odds = await tap(one, answer, "Odds")
    assert "The chance of finishing is 50.0%" in odds.text
    assert "On average" not in odds.text
    assert "trapped" in (await one.press(answer, "Play")).notice


async def test_a_hopeless_simulation_stops_and_says_so(one):
    assert "stopped it at 500 rolls" in (await ask(one, "snakes", f"simulate {WALL}")).text


async def test_a_random_board_can_be_had_again(one):
    first = await ask(one, "snakes", "random")
    again = await ask(one, "snakes", re.search("/snakes (.*)", first.text)[1])
    assert again.picture == first.picture


async def test_the_longest_route_fits_a_caption(one):
    answer = await ask(one, "snakes", "size 2500 die 2 5:3")
    assert answer.picture
    assert answer.text.endswith("remove 5, two dice")


async def test_a_board_in_a_file_but_not_in_a_picture(one):
    await one.send_document(b"from,to\r\n2,100\r\n", "board.csv", "/snakes")
    assert "The fastest win takes 1 roll: 1" in (await one.chat.next_message()).text
    assert "like this: 2:38" in (await ask(one, "snakes", picture=screenshot())).text


async def test_in_reply_to_a_file_or_to_a_typed_board(telegram, one):
    group = telegram.group()
    file = await one.send_document(b"2:100", "board.txt", chat=group)
    for quoted in file, await one.say("2:100", chat=group):
        assert "takes 1 roll" in (await ask(one, "snakes", chat=group, reply_to=quoted)).text
    await one.send_document(b" \n", "board.txt", "/snakes")
    assert "empty" in (await one.chat.next_message()).text


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("size 12 no jumps two dice", ["takes 1 roll: 11", "🎲6+5  1 → 12"]),
        ("size 50 4:21 21:46 46:30 30:50 jumps chain", ["1 → 4 🪜 21 … 🪜 50", "jumps chain"]),
        ("size 12 no jumps six to start", ["takes 2 rolls: 6 6", "a six to start"]),
        ("size 19 no jumps three sixes", ["takes 4 rolls", "a third undoes the turn"]),
        ("size 12 no jumps six again", ["takes 2 rolls", "if you press Play: six again"]),
    ],
)
async def test_each_rule_is_played_or_acknowledged(one, text, told):
    answer = await ask(one, "snakes", text)
    assert all(words in answer.text for words in told), answer.text
