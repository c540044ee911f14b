"""The win, the rematch, and losing a seat."""

import pytest
from sqlalchemy import select

from store import games
from store.games import players
from tests.handlers.game.party import MINUTE, squares, turn
from tests.handlers.samples import ask, tap
from tests.standins.transcript import until


async def test_a_win_is_a_new_message_and_a_rematch_seats_the_same_players(friends):
    await friends.begin("size 12 3:9 six again")
    await friends.roll(friends.three, 4)
    board = await friends.roll(friends.admin, 3)
    win = await friends.tap(friends.one, board, "🎲 Roll", 3)
    assert (win.edited, win.labels, bool(win.picture)) == (False, ["Rematch"], True)
    assert win.text.splitlines()[-4:] == [
        "🥇 🔴 P One: square 12",
        "🥈 ⭐ P Three: square 5",
        "🥉 🟦 P Two: square 4",
        "🥉 💚 P Admin: square 4",
    ]
    await until(lambda: board.id not in [seen.id for seen in friends.group.messages])
    assert await friends.wait(MINUTE) == []

    fresh = await friends.tap(friends.three, win, "Rematch")
    assert squares(fresh) == {"One": 1, "Two": 1, "Three": 1, "Admin": 1}
    assert (turn(fresh), "✅ Six again" in fresh.labels) == ("P One", True)
    assert "is ready" in await friends.refusal(friends.two, win, "Rematch")
    assert turn(await friends.tap(friends.one, fresh, "🎲 Roll", 1)) == "P Two"
    assert win in friends.group.messages


async def test_a_rematch_against_the_bot(anywhere, dice):
    await ask(anywhere, "newgame", "size 9 8:7")
    dice.load(2, 1, 6)
    await ask(anywhere, "roll")
    fresh = await tap(anywhere, await ask(anywhere, "roll"), "Rematch")
    assert "(bot): square 1" in fresh.text
    dice.load(1, 1)
    assert "(bot) rolled 1" in (await ask(anywhere, "roll")).text


async def test_a_rematch_leaves_out_those_who_left_or_were_forgotten(party):
    await party.begin()
    await party.roll(party.three)
    await party.ask(party.two, "leave")
    ended = await party.ask(party.one, "endgame")
    await ask(party.three, "forget")
    assert list(squares(await party.tap(party.two, ended, "Rematch"))) == ["One"]


async def test_leaving_the_group_gives_up_the_seat_in_every_topic(telegram, party):
    forum = telegram.group(forum=True)
    topics = forum.topic(), forum.topic()
    for topic in topics:
        for person in party.one, party.two, party.three:
            await ask(person, "roll", chat=topic)
    await party.admin.leave(forum)
    await party.one.leave(forum)
    for topic in topics:
        board = await topic.next_message()
        assert ("P One left" in board.text, turn(board)) == (True, "P Two")
    await forum.expect_silence()


@pytest.mark.parametrize("who", ["one", "admin"])
async def test_the_starter_or_an_admin_removes_a_player(friends, who):
    await friends.begin()
    await friends.roll(friends.three)
    assert "Only an admin" in (await friends.ask(friends.two, "remove")).text
    question = await friends.ask(getattr(friends, who), "remove")
    assert "Only an admin" in await friends.refusal(friends.two, question, "P One")
    answer = await friends.tap(getattr(friends, who), question, "P One")
    assert (answer.id, answer.labels) == (question.id, [])
    assert turn(await friends.group.next_message()) == "P Two"
    assert list(await friends.squares()) == ["Two", "Three"]


async def test_a_name_removes_at_once_only_if_it_is_one_players(party):
    await party.begin()
    assert (await party.ask(party.one, "remove", "p")).labels == ["🔴 P One", "🟦 P Two"]
    assert "P Two was removed" in (await party.ask(party.one, "remove", " @two ")).text


async def test_the_bot_can_be_removed_and_invited_back(party):
    await party.tap(party.one, await party.roll(party.one), "Play the bot")
    await party.tap(party.one, await party.ask(party.one, "remove"), "(bot)")
    board = await party.tap(party.one, await party.group.next_message(), "Play the bot")
    assert board.text.count("(bot): square") == 1


async def test_a_rematch_leaves_out_those_who_have_since_left_the_group(party):
    await party.begin()
    await party.roll(party.three)
    ended = await party.ask(party.one, "endgame")
    await party.two.leave(party.group)
    await party.three.leave(party.group)
    # Three must have come back, to be pressing it.
    assert list(squares(await party.tap(party.three, ended, "Rematch"))) == ["One", "Three"]


async def stored_people(router):
    query = select(players.c.user_id, players.c.name).order_by(players.c.number)
    return await router.database.run(lambda connection: connection.execute(query).all())


async def test_forget_takes_a_player_out_of_a_game_that_then_goes_on(friends, router):
    await friends.begin()
    await friends.roll(friends.three, 4)
    assert "Done" in (await ask(friends.one, "forget")).text
    board = await friends.group.message_where(lambda seen: "Someone left" in seen.text)
    assert (turn(board), "P One" in board.text) == ("P Two", False)
    assert (await stored_people(router))[0] == ("", "")
    assert await friends.squares() == {"Two": 4, "Three": 5}


async def test_a_forgotten_player_is_nameless_even_before_the_seat_is_given_up(party, router):
    await party.begin()
    await router.database.run(games.forget, "telegram", str(party.one.id))
    board = await party.ask(party.two, "board")
    assert (board.text.endswith("Next to roll: 🔴 Someone"), board.mentioned) == (True, ())


async def test_forget_deletes_an_unfinished_game_against_the_bot(anywhere, router):
    await ask(anywhere, "roll")
    await ask(anywhere, "forget")
    assert await stored_people(router) == []
    assert "no game here" in (await ask(anywhere, "board")).text
