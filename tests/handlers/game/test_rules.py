"""House rules at the table: their buttons, and playing by them."""

import re

import pytest

from chat.translation import languages
from tests.handlers.game.party import MINUTE, turn
from tests.handlers.samples import ask, tap

PLAIN = "size 50 45:40"


def switched_on(board):
    return [label.removeprefix("✅ ") for label in board.labels if "✅" in label]


async def with_buttons(party, text, *labels):
    board = await party.ask(party.one, "newgame", text)
    for label in labels:
        board = await party.tap(party.two, board, label)
    return board


async def test_rules_are_buttons_until_the_first_roll(friends):
    board = await with_buttons(friends, "", "Quick", "Three sixes", "Bump", "Six to start")
    assert switched_on(board) == ["Quick", "Six again", "Three sixes", "Bump", "Six to start"]
    assert board.edited
    assert "30 squares, start off the board" in board.text
    assert switched_on(await friends.roll(friends.one)) == []
    assert "settled" in await friends.refusal(friends.two, board, "Bump")


@pytest.mark.parametrize("language", languages())
async def test_the_caption_says_what_each_rule_button_does(friends, language):
    await friends.ask(friends.admin, "language", language)
    board = await friends.ask(friends.one, "newgame", "5:9 9:20")
    assert re.findall(r"^• (.*?)[:：] ?\S", board.text, re.MULTILINE) == board.labels[1:]
    assert "•" not in (await friends.roll(friends.one)).text


async def test_a_rule_button_tells_its_meaning_when_pressed(party):
    press = await party.one.press(await party.ask(party.one, "newgame"), "Bump")
    assert press.notice == "Bump is on: land on a rival to send them back"


async def test_the_legend_gives_way_to_a_full_table_of_long_names(telegram, party):
    await party.ask(party.one, "newgame", "three sixes bump six to start clock off bounce")
    for number in range(8):
        await party.roll(telegram.person(f"{number}" + "n" * 40), 1)
    board = await party.tap(party.one, await party.ask(party.one, "endgame"), "Rematch")
    assert (board.text.count("square 0"), "•" in board.text) == (8, False)


@pytest.mark.parametrize("typed", ["", "classic", "size 40 start 5 bounce 7:20 20:30"])
async def test_each_rule_switched_on_and_off_leaves_the_game_as_it_was(party, typed):
    first = board = await party.ask(party.one, "newgame", typed)
    for label in first.labels[1:]:
        board = await party.tap(party.one, board, label)
        assert label in switched_on(board)
        board = await party.tap(party.one, board, label)
        assert (board.labels, board.picture) == (first.labels, first.picture)
        assert board.text.splitlines()[1] == first.text.splitlines()[1]


@pytest.mark.parametrize(
    ("typed", "first", "second", "reason"),
    [
        ("", "Two dice", "Six again", "need a single die. Switch off “Two dice”"),
        ("", "1 or 6", "Choose", "need a single die. Switch off “1 or 6 to start”"),
        ("die 4", "Bump", "Three sixes", "no six"),
        ("5:9 9:5", "Bump", "Jumps chain", "5 → 9 → 5"),
        ("size 4 die 2 start 0 3:1", "Bump", "Six to start", "no six"),
    ],
)
async def test_rules_that_clash_are_refused_with_the_reason(party, typed, first, second, reason):
    board = await with_buttons(party, typed, first)
    assert reason in await party.refusal(party.one, board, second)


@pytest.mark.parametrize("language", languages())
async def test_a_rule_can_be_typed_as_its_button_spells_it(party, language):
    await party.ask(party.admin, "language", language)
    for label in (await party.ask(party.one, "newgame", "5:9 9:20")).labels[1:]:
        assert label in switched_on(await party.ask(party.one, "newgame", label))


async def test_the_chats_last_rules_are_offered_again(friends):
    await with_buttons(friends, "bounce", "Quick", "Two dice", "Bump", "Clock off")
    await friends.roll(friends.one)
    await friends.ask(friends.one, "endgame")
    await friends.ask(friends.one, "newgame", "classic")  # Never played, so not the last.
    board = await friends.ask(friends.two, "newgame")
    assert switched_on(board) == []
    assert "Last rules: Quick, Two dice, Bump, Clock off" in board.text
    board = await friends.tap(friends.two, board, "Last rules")
    assert switched_on(board) == ["Quick", "Two dice", "Bump", "Clock off"]
    assert not any("Last rules" in label for label in board.labels)


async def test_plain_rules_are_not_offered_again(party):
    await party.begin("classic")
    await party.ask(party.one, "endgame")
    assert "Last rules" not in str((await party.ask(party.one, "newgame", "bounce")).labels)


async def test_two_dice_are_added_until_one_square_short(party):
    await with_buttons(party, "size 13 10:2", "Two dice")
    assert "rolled 5+6: 1 → 12" in (await party.roll(party.one, 5, 6)).text
    await party.roll(party.two, 1, 1)
    assert "P One rolled 1: 12 → 13" in (await party.roll(party.one, 1)).text


async def test_the_third_six_undoes_the_turn_and_ends_it(party):
    await with_buttons(party, PLAIN, "Three sixes")
    await party.begin()
    assert [turn(await party.roll(party.one, 6)) for _ in range(3)] == ["P One", "P One", "P Two"]
    await party.roll(party.three, 6, 6, 6)
    assert await party.squares() == {"One": 3, "Two": 4, "Three": 1}


async def test_landing_on_a_rival_sends_them_back_to_enter_again(party):
    await with_buttons(party, PLAIN, "Bump", "Six to start")
    await party.roll(party.one, 6)
    assert "💥 🔴 P One goes back" in (await party.roll(party.two, 6)).text
    await party.roll(party.one, 5)
    assert await party.squares() == {"One": 0, "Two": 6}
    assert "to win" not in party.group.history[-1].text


async def test_a_choice_is_one_tap_and_the_recap_counts_the_best(friends, dice):
    await with_buttons(friends, "size 20 3:17 6:2", "Choose")
    await friends.roll(friends.one)
    first = await friends.roll(friends.two, 5, 2)
    assert first.labels[:2] == ["🎲 2 → 🪜 17", "🎲 5 → 🐍 2"]
    assert "P One's turn" in await friends.refusal(friends.two, first, "🎲 2")
    board = await friends.tap(friends.one, first, "🎲 2", 2, 4)
    assert "P One chose 2 over 5" in board.text
    assert "rolled since" in await friends.refusal(friends.one, first, "🎲 5")
    board = await friends.tap(friends.two, board, "🎲 4", 3, 3)
    win = await friends.tap(friends.one, board, "🏁")
    assert "P One: square 20, picked the better die 1 of 1 times" in win.text
    assert "P Two: square 5, picked the better die 0 of 1 times" in win.text


async def test_dice_on_offer_cannot_be_thrown_again_or_swapped(party):
    await with_buttons(party, PLAIN, "Choose")
    await party.roll(party.one)
    board = await party.roll(party.two, 1, 2)
    forged = board.button("🎲 1").data.replace(":1:", ":6:", 1)
    assert "Pick one" in await party.refusal(party.one, board, data=forged)
    await party.ask(party.two, "leave")
    await party.ask(party.two, "roll")
    assert (await party.ask(party.one, "roll")).labels == board.labels
    assert "chose 2 over 1" in (await party.ask(party.one, "roll", "2")).text


async def test_the_best_is_picked_for_a_player_who_is_away(party):
    await with_buttons(party, "", "Choose")
    await party.roll(party.one)
    await party.roll(party.two, 4, 1)
    [overdue] = await party.wait(MINUTE)
    assert "(away) chose 1 over 4" in (await party.tap(party.two, overdue, "⏰")).text


async def test_the_bot_picks_the_fewest_rolls_to_come(anywhere, dice):
    await tap(anywhere, await ask(anywhere, "newgame"), "Choose")
    dice.load(2, 3, 6, 1)
    board = await ask(anywhere, "roll")
    await anywhere.press(board, "🎲 2")
    await anywhere.chat.message_where(lambda seen: "(bot) chose 1 over 6" in seen.text)


async def test_chances_are_given_only_when_they_swing(party):
    await party.begin("size 100 6:95")
    assert "%" not in (await party.roll(party.one, 1)).text
    swing = re.search(r"📈 P Two.*: (.*)% → (.*)%", (await party.roll(party.two, 2)).text)
    assert float(swing[1]) < 60 < 90 < float(swing[2])


async def test_a_question_about_the_board_keeps_the_rules(party):
    question = await party.ask(party.one, "newgame", "classic 3:40 six again")
    assert switched_on(await party.tap(party.one, question, "Add them")) == ["Six again"]


@pytest.mark.parametrize(("words", "count"), [("", 3), (" please", 3), ("\n5:9 7:12", 3)])
async def test_a_share_code_brings_the_rules_of_its_game(party, words, count):
    answer = await party.ask(party.one, "snakes", "size 40 3:22 six again bump clock off")
    board = await party.ask(party.one, "newgame", answer.button("Share").share + words)
    assert sum(label.startswith("✅") for label in board.labels) == count
