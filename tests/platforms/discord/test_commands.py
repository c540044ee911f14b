"""The real commands, in the ways that only Discord has."""

import pytest

from chat.translation import in_every_language, languages
from handlers.menu import menu
from tests.harness import BotProcess, discord_settings
from tests.standins.transcript import until

GRID = "S....\n.#...\n....."


@pytest.fixture
def behind_adapter(router):
    return router


@pytest.mark.parametrize("language", languages())
async def test_every_command_is_answered_within_the_limits(discord, adapter, language):
    person = discord.person("@everyone **One**", language.replace("_", "-"))
    channel = discord.group()
    for entry in menu():
        await person.command(entry.name, chat=channel)
        await channel.next_message()
    form = channel.history[0]
    if not form.prompts:
        form = (await person.press(form, form.labels[-1])).form
    label = form.raw["components"][0]["label"]
    assert label == in_every_language("Type or paste it here")[language]
    assert any(person.name in message.text for message in channel.history)


async def test_a_hint_through_a_form_and_two_restarts(one, adapter):
    await one.command("hint")
    form = await one.chat.next_message()
    await adapter.restart()
    await one.answer(form, "S....\n.....\n.....\n.....")
    hint = await one.chat.next_message()
    await adapter.restart()
    await one.press(hint, "More")
    more = await one.chat.next_message()
    assert more.id == hint.id
    assert more.picture not in (None, hint.picture)
    assert more.raw["attachments"][0]["description"]


async def test_solve_this_on_a_screenshot_and_a_correction_in_a_form(discord, one):
    channel, two = discord.group(), discord.person("Player Two")
    await two.command("solve", GRID, chat=channel)
    await two.press(await channel.next_message(), "Challenge")
    level = (await channel.next_message()).picture
    await one.use_on(await two.say("Stuck!", picture=level, chat=channel))
    await one.press(await channel.next_message(), "Misread?")
    reading = await channel.next_message()
    assert reading.copyable == GRID
    await one.answer(reading, "start 3,3")
    await one.press(await channel.next_message(), "text")
    assert (await channel.next_message()).copyable.partition("\n\n")[2].splitlines()[2].split()[
        2
    ] == "1"


async def test_an_error_and_a_challenges_solution_are_private(discord, one):
    channel, two = discord.group(), discord.person("Player Two")
    await one.command("solve", "S...\n..\n....", chat=channel)
    assert (await channel.next_message()).only_for is one
    await one.command("solve", GRID, chat=channel)
    await one.press(await channel.next_message(), "Challenge")
    await two.press(await channel.next_message(), "Solution")
    solution = await channel.next_message()
    await two.press(solution, "text")
    assert (solution.only_for, (await channel.next_message()).only_for) == (two, two)


async def test_a_game_keeps_one_board_for_each_channel_or_thread(discord, one, adapter, dice):
    channel, two = discord.group(), discord.person("Player Two")
    thread = channel.topic()
    dice.load(2, 3, 4, 5)
    await one.command("roll", chat=channel)
    await two.press(await channel.next_message(), "🎲 Roll")
    board = await channel.next_message()
    await two.press(board, "🎲 Roll")
    notice = await channel.next_message()
    assert ("Player One's turn" in notice.text, notice.only_for) == (True, two)

    await two.command("roll", chat=thread)
    assert "Player One" not in (await thread.next_message()).text
    await one.command("roll", chat=channel)
    newest = await channel.next_message()
    await adapter.stop()
    assert channel.messages == [notice, newest]


async def test_the_bot_as_a_process(discord, tmp_path):
    async with BotProcess(tmp_path, **discord_settings(discord)) as bot:
        await discord.bot_is_listening()
        one = discord.person()
        await one.command("solve", GRID)
        assert (await one.chat.next_message()).picture
        await until(lambda: f"client_id={discord.application_id}" in bot.output)
        assert await bot.stop() == 0
        assert discord.token not in bot.output
        assert "WARNING" not in bot.output


async def test_an_entry_point_command_survives_the_sync(discord, adapter):
    launch = {"type": 4, "name": "launch", "description": "Launch an activity", "handler": 2}
    discord.commands = {"launch": launch | {"id": discord.new_id()}}
    await adapter.restart()
    assert {"launch", "solve"} < set(discord.commands)


@pytest.mark.parametrize(
    ("command", "text", "chosen", "expected"),
    [
        ("puzzle", "42", {"kind": "zip", "grade": "easy"}, "Zip, easy · seed 42"),
        ("daily", "", {"kind": "fill", "day": "#12"}, "#12 · Fill"),
        ("daily", "", {"kind": "zip", "day": "yesterday"}, "Zip"),
        ("snakes", "two dice", {"preset": "quick"}, "30 squares, start on 1, two 6-sided dice"),
        ("language", "", {"language": "zh_TW"}, "繁體中文"),
    ],
)
async def test_what_is_chosen_from_a_list_joins_what_is_typed(one, command, text, chosen, expected):
    await one.command(command, text, chosen=chosen)
    assert expected in (await one.chat.next_message()).text
