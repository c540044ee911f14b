"""No tap is lost or doubled, whatever befalls it on the way."""

import asyncio

import pytest

from chat.actions import Action
from chat.conversation import Chat, Request, User
from handlers.router import Router
from platforms.terminal import Terminal
from readers.grid import write_moves
from tests.handlers.play.playing import ROOM, last_attempt, line_now, open_room, press_play
from tests.handlers.samples import ask, says, tap
from tests.harness import BotProcess, telegram_settings
from tests.standins.telegram import TelegramStandIn

FIELD = "30x30 start 1,1"
"""So wide that a line along its top always has a choice, and each tap is one move."""


async def test_taps_that_outrun_the_chat_share_a_picture(standin, database):
    one = standin.person()
    board = await open_room(one, FIELD)
    slow = standin.faults.hang(
        "editMessageMedia" if hasattr(standin, "updates") else "edit_original"
    )
    await one.press(board, "→")
    await slow.struck()
    for _tap in range(19):
        await one.press(board, "→", wait=False)
    await one.press(board, "↓")
    slow.release()
    last = await one.chat.message_where(lambda message: "22 of 900" in message.text)
    assert write_moves(line_now(database)) == "R20 D1"
    assert last.id == board.id
    assert sum(message.edited for message in one.chat.history if message.id == board.id) <= 3


async def test_a_crash_loses_no_tap_and_repeats_none(tmp_path, database):
    async with TelegramStandIn() as telegram:
        one = telegram.person()
        async with BotProcess(tmp_path, **telegram_settings(telegram)) as bot:
            await telegram.bot_is_listening(within=60)
            board = await open_room(one, FIELD)
            stuck = telegram.faults.hang("editMessageMedia")
            for label in "→→→↓":
                await one.press(board, label)
            await stuck.struck()
            await bot.kill()
            stuck.release()
            for label in "↓→":
                await one.press(board, label, wait=False)
            await bot.start()
            await one.chat.message_where(lambda message: "7 of 900" in message.text, within=60)
            await one.chat.expect_silence()
    assert write_moves(line_now(database)) == "R3 D2 R1"


async def test_replicas_apply_each_delivery_once_even_a_refused_one(
    router, database, workers, clock
):
    replicas = router, Router(database, workers, now=clock)
    chat, user = Chat("terminal", private=True), User("terminal", "")

    def deliver(replica, name, **sent):
        return replica.handle(Request(name, chat, user, **sent), Terminal(replica))

    answer = await deliver(router, "solve", command="solve", text=FIELD)
    challenge = await deliver(router, "pose", button=answer.buttons[0][1].data)
    await deliver(router, "play", button=challenge.buttons[0][0].data)
    up, down, right = (Action("move", game=last_attempt(database).id, detail=n) for n in (1, 2, 3))
    taps = [*enumerate((up, down, right, right))]
    for name, action in taps * 2:
        await asyncio.gather(*(deliver(each, str(name), button=str(action)) for each in replicas))
    assert write_moves(line_now(database)) == "D1 R2"


@pytest.mark.parametrize(
    ("burst", "moves"),
    [
        (["R1", "undo", "D1", "restart", "R2"], "R2"),
        (["R1", "line D2", "R1", "/undo", "D1"], "D3"),
        (["R1", "1,1 2,1", "R3"], "D1 R3"),
    ],
)
async def test_typed_words_and_moves_keep_their_order(router, telegram, database, burst, moves):
    one = telegram.person()
    await open_room(one, FIELD)
    await at_once(router, database, burst)
    assert write_moves(line_now(database)) == moves


@pytest.mark.parametrize("hint", ["hint", "/hint"])
async def test_a_move_waits_for_the_level_and_the_hint_before_it(router, telegram, database, hint):
    await open_room(telegram.person(), FIELD)
    await at_once(router, database, ["/puzzle easy 1", hint, "undo"])
    assert (last_attempt(database).hints, len(line_now(database))) == (1, 1)


async def at_once(router, database, texts):
    """As when a phone comes back into range."""
    attempt, platform = last_attempt(database), Terminal(router)
    platform.name = attempt.platform
    chat, user = Chat(attempt.user_id, private=True), User(attempt.user_id, "")

    def request(name, text):
        command, _, rest = text[1:].partition(" ") if text[0] == "/" else ("", "", text)
        return Request(name, chat, user, command, rest, message_id=name)

    await asyncio.gather(
        *(router.handle(request(f"burst{n}", text), platform) for n, text in enumerate(texts))
    )


async def test_no_level_is_played_on_the_worker_that_games_have(telegram, workers, monkeypatch):
    one, two = telegram.person(), telegram.person("Player Two")
    challenge = await tap(one, await ask(one, "solve", ROOM), "Challenge")
    on_turns, run = [], workers.run

    def noted(job, **how):
        on_turns.append(how["is_turn"])
        return run(job, **how)

    monkeypatch.setattr(workers, "run", noted)
    await tap(two, await press_play(two, challenge), "↓")
    await says(two, "line R2 D1 L2 D1 R1")
    await says(two, "R1")
    assert "Player Two" in (await one.chat.next_message()).text
    assert set(on_turns) == {False}
