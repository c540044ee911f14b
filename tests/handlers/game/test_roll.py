"""The group game, as it is played on Telegram."""

import re

import pytest

from chat.conversation import Chat, Request, User
from platforms.terminal import Terminal
from store import games, retention
from store.database import ConflictError
from tests.handlers.game.party import DAY, MINUTE, squares, turn
from tests.handlers.samples import ask, says, tap
from tests.standins.transcript import until


async def test_no_lobby_and_a_late_joiner_does_not_take_the_turn(party):
    first = await party.roll(party.one, 1)
    assert "P One rolled 1: 1 → 2 🪜 38" in first.text
    assert first.labels == ["🎲 Roll", "Play the bot", "Play alone"]
    assert "second player" in (await party.ask(party.one, "roll")).text
    assert turn(await party.roll(party.two, 2)) == "P One"
    assert turn(await party.roll(party.one, 1)) == "P Two"
    board = await party.roll(party.three, 3)
    assert (turn(board), squares(board)) == ("P Two", {"One": 39, "Two": 3, "Three": 4})
    board = await party.ask(party.one, "board")
    chances = map(float, re.findall(r"([\d.]+)% to win", board.text))
    assert sum(chances) == pytest.approx(100, abs=0.2)


async def test_a_press_edits_in_place_and_a_typed_roll_replaces_the_board(party, dice):
    board = await party.begin()
    dice.load(2)
    assert (await party.one.press(board, "🎲 Roll")).notice == "🎲 You rolled 2"
    edited = await party.group.next_message()
    assert (edited.id, edited.text) == (
        board.id,
        "🔴 P One rolled 2: 3 → 5\nNext to roll: 🟦 P Two",
    )
    newest = await party.roll(party.two, 1)
    await until(lambda: party.group.messages == [newest])


async def test_out_of_turn_a_press_is_told_privately_and_typing_once_a_turn(party):
    board = await party.begin()
    assert "P One's turn" in (await party.two.press(board, "🎲 Roll")).notice
    assert "P One's turn" in (await party.ask(party.two, "roll")).text
    await party.two.command("roll", chat=party.group)
    await party.group.expect_silence()
    await party.roll(party.one, 1)
    assert "P Two's turn" in (await party.ask(party.one, "roll")).text


async def test_an_old_button_is_stale_only_for_one_who_has_rolled_since(party):
    board = await party.begin()
    for person in party.one, party.two:
        await tap(person, board, "🎲 Roll")
    assert "You have rolled since" in (await party.one.press(board, "🎲 Roll")).notice
    await party.group.expect_silence()


async def test_a_double_tap_and_a_redelivery_roll_once(telegram, dice):
    one = telegram.person("P One")
    dice.load(2, 2, 1, 1, 5, 5)
    board = await ask(one, "roll")
    telegram.redeliver()
    for _ in range(2):
        await one.press(board, "Roll", wait=False)
    assert "P One rolled 1: 3 → 4" in (await one.chat.next_message()).text
    await one.chat.expect_silence()


async def test_edited_and_forwarded_commands_never_roll(telegram, party):
    command = await party.one.command("board", chat=party.group)
    await party.group.next_message()
    await party.one.forward(
        await party.one.edit(command, f"/roll@{telegram.username}"), chat=party.group
    )
    await party.group.expect_silence()


async def test_an_anonymous_admin_plays_by_the_button(party):
    advice = await party.ask(party.admin, "roll", anonymous=True)
    assert "Admin" not in advice.text
    assert "P Admin rolled" in (await tap(party.admin, advice, "Roll")).text
    assert "was ended" in (await party.ask(party.admin, "endgame", anonymous=True)).text


async def test_each_topic_has_its_own_game(telegram, party):
    forum = telegram.group(forum=True)
    for person, place in (
        (party.one, forum.topic()),
        (party.two, forum.topic()),
        (party.three, forum),
    ):
        assert len(squares(await ask(person, "roll", chat=place))) == 1


async def test_there_are_eight_seats_and_any_names_fit_and_ping_nobody(telegram, party):
    names = [
        "@admin <b>*_[",
        "玩家一",
        "لاعب",
        "🎲" * 64,
        "\u202eP\n/leave",
        "x" * 64,
        "é",
        "\u3164",
    ]
    for name in names:
        board = await party.roll(telegram.person(name))
    for shown in "<b>*_[", "玩家一", "\u2068لاعب\u2069", "P /\N{WORD JOINER}leave":
        assert shown in board.text
    assert "@admin" not in board.text
    assert "\u202e" not in board.text
    assert "Next to roll" in board.text
    assert "seats are taken" in (await party.ask(party.one, "roll")).text


async def test_playing_the_bot_or_alone_is_the_waiting_players_choice(party, dice):
    board = await party.roll(party.one, 2)
    assert "for the players" in (await party.two.press(board, "Play alone")).notice
    board = await tap(party.one, board, "Play the bot")
    assert "(bot) rolled" in board.text
    assert "under way" in (await party.one.press(board, data="alone::1:0")).notice
    assert turn(await party.roll(party.one)) == "P One"
    assert "was ended" in (await party.ask(party.one, "leave")).text


async def test_sixes_roll_again_and_a_newcomers_are_played_out(party):
    await party.begin("size 100 90:5 six again")
    assert turn(await party.roll(party.one, 6)) == "P One"
    board = await party.roll(party.three, 6, 6, 1)
    assert (turn(board), squares(board)["Three"]) == ("P One", 14)


async def test_with_the_clock_off_nobody_is_hurried(party, clock):
    board = await party.begin("clock off")
    assert await party.wait(60 * MINUTE) == []
    forged = board.buttons[0].data.replace("roll", "rollfor")
    assert "No clock" in (await party.two.press(board, data=forged)).notice
    assert "a quiet day" in (await party.ask(party.two, "endgame")).text
    clock.advance(DAY)
    assert "was ended" in (await party.ask(party.two, "endgame")).text


async def test_leaving_passes_the_turn_and_rejoining_gives_no_roll(party):
    await party.begin()
    await party.roll(party.three, 4)
    assert turn(await party.ask(party.one, "leave")) == "P Two"
    back = await party.ask(party.one, "roll")
    assert (turn(back), squares(back)["One"]) == ("P Two", 3)


async def test_the_last_player_left_records_no_win(party):
    await party.begin("size 9 8:7")
    await tap(party.one, await party.ask(party.two, "leave"), "Play alone")
    assert "P One reached the end" in (await party.roll(party.one, 6)).text
    assert "P One: won 0 of 1" in (await party.ask(party.one, "stats")).text


async def test_the_end_shows_the_winner_and_a_recap(party):
    await party.begin("size 12 3:9")
    end = await party.roll(party.one, 3)
    assert "P One wins!\nIt took 2 rolls. Ladders: 1. Snakes: 0." in end.text
    table = (await party.ask(party.two, "stats")).text
    assert "1. P One: won 1 of 1\n2. P Two: won 0 of 1" in table


@pytest.mark.parametrize(("who", "idle"), [("one", 0), ("admin", 0), ("three", 10 * MINUTE)])
async def test_who_may_end_a_game(party, clock, who, idle):
    await party.begin()
    assert "Ask an admin" in (await party.ask(party.two, "endgame")).text
    await party.wait(idle)
    assert "was ended" in (await party.ask(getattr(party, who), "endgame")).text
    assert "no game here" in (await party.ask(party.two, "board")).text


async def test_a_game_idle_for_a_week_is_quietly_gone(party, router, clock):
    board = await party.begin()
    clock.advance(8 * DAY)
    await router.database.run(retention.end_idle_games, clock())
    assert "That game is over" in (await party.one.press(board, "🎲 Roll")).notice
    assert list(squares(await party.roll(party.two))) == ["Two"]


@pytest.mark.parametrize("way", ["newgame", "Play", "Rematch"])
async def test_nothing_wipes_a_game_without_a_confirmation(party, way):
    await party.begin()
    sources = {"Rematch": await party.ask(party.one, "endgame")}
    sources["Play"] = await party.ask(party.two, "snakes", "classic")
    await party.begin()
    if way == "newgame":
        question = await party.ask(party.two, "newgame", "classic six again")
    else:
        question = await tap(party.two, sources[way], way)
    assert "Ask an admin" in (await party.two.press(question, "Start the new")).notice
    assert squares(await party.ask(party.two, "board")) == {"One": 3, "Two": 4}
    fresh = await tap(party.admin, question, "Start the new")
    assert squares(fresh) == ({"One": 1, "Two": 1} if way == "Rematch" else {})
    assert ("A six rolls again" in fresh.text) == (way == "newgame")
    assert "That game is over" in (await party.admin.press(question, "Start the new")).notice


async def test_a_games_buttons_are_no_good_in_another_chat(party):
    board = await party.begin()
    await ask(party.one, "roll")
    for data in *(button.data for button in board.buttons), "rematch::1:0":
        press = await party.one.press(party.one.chat.messages[-1], data=data)
        assert "That game is over" in press.notice
    assert squares(await party.ask(party.two, "board")) == {"One": 3, "Two": 4}


async def test_a_deleted_board_missing_rights_and_an_upgrade_do_not_stop_the_game(party):
    board = await party.begin()
    party.group.delete(board)
    board = await tap(party.one, board, "🎲 Roll")
    assert board.picture
    party.group.allows_photos = False
    board = await party.roll(party.two)
    assert (board.picture, turn(board)) == (None, "P One")
    party.group.allows_photos = True
    party.group.migrate()
    moved = await party.group.next_message()
    assert (turn(moved), list(squares(moved))) == ("P One", ["One", "Two"])
    assert turn(await tap(party.one, moved, "🎲 Roll")) == "P Two"


async def test_rolls_that_outrun_the_limit_share_a_picture_that_tells_them_all(
    telegram, party, dice
):
    await party.begin("90:5")
    flood = telegram.faults.rate_limit("sendPhoto", retry_after=2, chat=party.group)
    dice.load(1, 2, 3, 4)
    for person in party.one, party.two, party.one, party.two:
        await person.command("roll", chat=party.group)
    await flood.struck()
    await ask(party.three, "help")
    await party.group.expect_silence(0)
    board = await party.group.next_message()
    assert re.findall(r"rolled (\d)", board.text) == ["1", "2", "3", "4"]
    await party.group.expect_silence()


async def test_the_helps_roll_button_starts_a_game_and_later_finds_it(telegram):
    one = telegram.person("P One")
    manual = await ask(one, "help")
    first, second = [await tap(one, manual, "Roll") for _ in range(2)]
    assert squares(first) == squares(second) != {}


async def test_a_pile_of_other_replies_does_not_hold_up_the_board(telegram, party):
    await party.begin()
    stuck = telegram.faults.hang("sendMessage")
    for _ in range(40):
        await party.three.command("stats", chat=party.group)
    await stuck.struck()
    assert turn(await party.roll(party.one)) == "P Two"
    stuck.release()
    await party.group.message_where(lambda message: "I am busy" in message.text)
    await party.group.expect_silence()
    assert len(telegram.calls_to("sendMessage")) == 16


async def test_without_photo_rights_a_roll_is_still_one_call(telegram, party):
    party.group.allows_photos = False
    board = await party.begin()
    telegram.calls.clear()
    assert (await tap(party.one, board, "🎲 Roll")).edited
    assert not telegram.calls_to("sendPhoto") + telegram.calls_to("editMessageMedia")


async def test_newgame_takes_no_board_from_chatter_and_asks_when_unsure(party):
    chatter = await party.two.say("see you at 8:30", chat=party.group)
    assert "default board" in (await party.ask(party.one, "newgame", reply_to=chatter)).text
    question = await party.ask(party.one, "newgame", "classic 3:40")
    assert "start off the board" in (await tap(party.one, question, "Add them")).text


async def test_play_keeps_the_house_rules_given_to_snakes(party):
    answer = await party.ask(party.one, "snakes", "six again clock off")
    text = (await tap(party.one, answer, "Play")).text
    assert "A six rolls again" in text
    assert "No clock" in text


@pytest.mark.parametrize(
    ("bits", "rules"),
    [(1, ["Six again"]), (2, ["Clock off"]), (7, ["Six again", "Bump", "Clock off"])],
)
async def test_an_old_play_button_carries_its_rules_as_bits(party, bits, rules):
    answer = await party.ask(party.one, "snakes", "classic")
    await party.one.press(answer, data=answer.button("Play").data[:-1] + str(bits))
    labels = (await party.group.next_message()).labels
    assert [label[2:] for label in labels if "✅" in label] == rules


async def test_a_roll_that_loses_a_race_is_decided_again(telegram, monkeypatch):
    append = games.append

    def lose_once(*_arguments, **_options):
        monkeypatch.setattr(games, "append", append)
        raise ConflictError

    monkeypatch.setattr(games, "append", lose_once)
    assert (await ask(telegram.person(), "roll")).text.count("Player One rolled") == 1


async def test_a_roll_that_is_handled_again_after_a_crash_changes_nothing(router):
    request = Request("1", Chat("1", private=True), User("1", "Player One"), command="roll")
    events = []
    for _attempt in range(2):
        await router.handle(request, Terminal(router))
        events.append((await router.database.run(games.load, 1)).events)
    assert events[0] == events[1] != ()


async def test_the_word_play_is_the_button_under_a_board_and_otherwise_a_roll(telegram):
    one, two = telegram.person(), telegram.person()
    await ask(one, "snakes", "size 30 3:22")
    assert "30 squares" in (await says(one, "play")).text
    assert "rolled" in (await says(one, "play")).text
    assert "100 squares" in (await says(two, "play")).text
