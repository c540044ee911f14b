"""Whose turn it is, the nudge, and rolling for someone who is away."""

from tests.handlers.game.party import DAY, MINUTE, squares, turn
from tests.handlers.samples import ask
from tests.harness import alarms_rung
from tests.standins.transcript import until


def has_roll_for(board):
    return any("⏰" in label for label in board.labels)


async def test_the_next_player_is_mentioned_nudged_once_and_then_rolled_for(friends):
    board = await friends.tap(friends.one, await friends.begin(), "🎲 Roll", 2)
    assert (board.mentioned, board.notified) == ((friends.two,), ())
    assert await friends.wait(25) == []

    [nudge] = await friends.wait(5)
    assert (nudge.notified, nudge.edited, has_roll_for(nudge)) == ((friends.two,), False, False)
    assert "P One rolled 2" in nudge.text
    await until(lambda: [seen.id for seen in friends.group.messages if seen.picture] == [nudge.id])
    forged = nudge.button("🎲 Roll").data.replace("roll", "rollfor")
    assert "still has" in await friends.refusal(friends.one, nudge, data=forged)

    [overdue] = await friends.wait(30)
    assert (overdue.id, overdue.notified, has_roll_for(overdue)) == (nudge.id, (), True)
    assert await friends.wait(5 * MINUTE) == []
    assert "for the players" in await friends.refusal(friends.three, overdue, "⏰")
    after = await friends.tap(friends.one, overdue, "⏰")
    assert "P Two (away) rolled" in after.text
    assert (turn(after), has_roll_for(after)) == ("P One", False)
    assert "already been played" in await friends.refusal(friends.one, overdue, "⏰")


async def test_a_roll_puts_the_nudge_off_and_a_newcomer_does_not_repeat_it(party):
    await party.begin()
    assert await party.wait(20) == []
    await party.roll(party.one, 1)
    assert await party.wait(20) == []
    assert len(await party.wait(10)) == 1
    await party.roll(party.three, 2)
    assert await party.wait(20) == []
    assert has_roll_for(*await party.wait(10))


async def test_a_nudge_that_was_held_up_is_dropped_if_the_player_has_rolled(telegram, party, clock):
    board = await party.begin()
    flood = telegram.faults.rate_limit("sendPhoto", retry_after=1, chat=party.group)
    clock.advance(30)
    await flood.struck()
    after = await party.tap(party.one, board, "🎲 Roll")
    assert (after.edited, turn(after)) == (True, "P Two")
    await party.group.expect_silence()


async def test_nobody_is_nudged_who_keeps_nobody_waiting(party, router, clock):
    await party.roll(party.one, 2)
    await ask(party.two, "roll")
    assert await party.wait(MINUTE) == []
    await alarms_rung(router, clock)
    await party.two.chat.expect_silence()


async def test_a_player_who_stays_away_is_unseated_and_may_come_back(party):
    await party.begin("90:5")
    for _ in range(3):
        [overdue] = await party.wait(MINUTE)
        board = await party.tap(party.two, overdue, "⏰", 1)
        if "P One left" not in board.text:
            await party.roll(party.two, 1)
    assert list(await party.squares()) == ["Two"]
    assert squares(await party.ask(party.one, "roll"))["One"] == 6


async def test_with_no_alarms_a_press_out_of_turn_brings_the_button(party, router, monkeypatch):
    monkeypatch.setattr(router.alarms, "set", lambda *_arguments: until(lambda: True))
    board = await party.begin()
    assert await party.wait(MINUTE) == []
    assert has_roll_for(await party.tap(party.two, board, "🎲 Roll"))
    assert has_roll_for(await party.ask(party.two, "roll"))


async def test_a_buried_board_comes_back_to_the_bottom(friends):
    board = await friends.begin()
    for _ in range(4):
        await friends.ask(friends.three, "stats")
    again = await friends.tap(friends.one, board, "🎲 Roll")
    assert not again.edited
    await until(lambda: [seen.id for seen in friends.group.messages if seen.picture] == [again.id])
    assert (await friends.tap(friends.two, again, "🎲 Roll")).id == again.id


async def test_after_the_clock_steps_back_a_player_is_away_in_a_minute_as_ever(party, clock):
    await party.begin()
    clock.advance(-700 * DAY)
    await party.ask(party.two, "board")
    [nudge] = await party.wait(30)
    assert (nudge.notified, has_roll_for(nudge)) == ((party.one,), False)
    assert has_roll_for(*await party.wait(30))
    await party.wait(9 * MINUTE)
    assert "was ended" in (await party.ask(party.three, "endgame")).text


async def test_a_roll_under_a_clock_that_is_far_ahead_ends_no_game(party, clock):
    await party.begin("clock off")
    for jump, player in (700 * DAY, party.one), (-700 * DAY, party.two):
        clock.advance(jump)
        await party.roll(player, 1)
    assert await party.squares() == {"One": 4, "Two": 5}
