"""Logging in, registering commands, and staying connected."""

import asyncio
import logging

import pytest

from chat.conversation import Reply
from chat.translation import closest_language, in_every_language
from handlers.menu import menu
from platforms.discord import check_discord
from platforms.setup_error import SetupError
from tests.standins.transcript import until


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr("platforms.discord.connection.FIRST_PAUSE_SECONDS", 0.02)


async def assert_answers(discord):
    person = discord.person()
    await person.command("help")
    assert (await person.chat.next_message()).text == "Done"


async def test_every_command_is_registered_for_servers_and_users(discord, adapter):
    assert discord.commands.keys() == {entry.name for entry in menu()} | {"Solve this"}
    assert all(one["integration_types"] == [0, 1] for one in discord.commands.values())
    options = discord.commands["solve"]["options"]
    assert [(one["name"], one["type"]) for one in options] == [("grid", 3), ("image", 11)]


async def test_each_locale_gets_the_menu_in_its_language(discord, adapter):
    names, ours = (
        discord.commands["Solve this"]["name_localizations"],
        in_every_language("Solve this"),
    )
    assert {closest_language(locale) for locale in names} == set(ours) - {"en"}
    assert (names["zh-CN"], names["zh-TW"]) == (ours["zh_CN"], ours["zh_TW"])
    puzzle = discord.commands["puzzle"]
    for described in (puzzle, *puzzle["options"]):
        assert described["description_localizations"].keys() == names.keys()
    assert puzzle["options"][-1]["choices"][0]["name_localizations"]["zh-TW"] == "簡單"


async def test_an_app_that_users_may_not_install_still_serves(discord, idle_adapter, caplog):
    discord.user_installs = False
    await idle_adapter.start()
    await assert_answers(discord)
    assert "User Install" in caplog.text


async def test_a_long_rate_limit_on_the_commands_does_not_delay_the_start(discord, adapter):
    discord.faults.rate_limit("put_commands", 3600)
    await adapter.restart()
    await assert_answers(discord)


async def test_the_log_has_the_invite_link_and_no_secrets(discord, idle_adapter, script, caplog):
    caplog.set_level(logging.DEBUG)
    await idle_adapter.start()
    script.reply = Reply("words of the bot")
    discord.faults.fail("callback", 400, times=2)
    interaction = await discord.person().command("solve", "words of the user", wait=False)
    await until(lambda: "did not reach" in caplog.text)
    assert caplog.text.count(f"authorize?client_id={discord.application_id}") == 2
    for secret in (discord.token, interaction.token, "words of the"):
        assert secret not in caplog.text


@pytest.mark.parametrize("token", ["wrong", "two\nlines"])
async def test_a_refused_token(discord, idle_adapter, token):
    idle_adapter.launch(token=token)
    with pytest.raises(SetupError, match="DISCORD_BOT_TOKEN"):
        await idle_adapter.task
    with pytest.raises(SetupError, match="DISCORD_BOT_TOKEN"):
        await check_discord(token=token, api_url=discord.api_url)


async def test_a_token_that_is_reset_while_running(discord, adapter):
    discord.token = "another"
    discord.gateway.drop()
    with pytest.raises(SetupError, match="DISCORD_BOT_TOKEN"):
        await adapter.task


async def test_the_check_names_the_bot_or_the_trouble(discord):
    assert await check_discord(token=discord.token, api_url=discord.api_url) == "Snakeline"
    await discord.go_offline()
    with pytest.raises(SetupError, match="could not be reached"):
        await check_discord(token=discord.token, api_url=discord.api_url)


async def test_another_api_names_its_own_gateway(discord, idle_adapter, monkeypatch):
    monkeypatch.setattr("discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", None)
    await idle_adapter.start(gateway_url=None)
    await assert_answers(discord)


async def test_what_came_during_a_dropped_connection_is_answered(discord, adapter):
    discord.gateway.drop()
    await assert_answers(discord)
    await adapter.healthy()
    assert (discord.gateway.identified, discord.gateway.resumed) == (1, 1)
    assert adapter.health == [True, False, True]


async def test_a_session_that_cannot_be_resumed(discord, adapter, monkeypatch):
    # The library would wait five seconds before it identifies again.
    monkeypatch.setattr("discord.Client.before_identify_hook", lambda *_, **__: asyncio.sleep(0))
    discord.gateway.forget_session()
    await discord.gateway.close(4009)
    await adapter.healthy()
    await assert_answers(discord)
    assert discord.gateway.identified == 2


async def test_no_network_at_start_up(discord, idle_adapter, caplog):
    await discord.go_offline()
    idle_adapter.launch()
    await until(lambda: "in 0.08 s" in caplog.text)
    await discord.come_back()
    await idle_adapter.healthy()
    await assert_answers(discord)


async def test_no_gateway_at_start_up(discord, idle_adapter):
    discord.faults.fail("gateway", 503, times=2)
    await idle_adapter.start()
    await assert_answers(discord)
    assert len(discord.calls_to("put_commands")) == 1


async def test_a_reply_in_hand_outlasts_an_outage(discord, one, adapter, script, slowly):
    script.reply = slowly(Reply("Kept"))
    await one.command("solve", "S..")
    await discord.go_offline()
    await until(lambda: adapter.health[-1] is False)
    await asyncio.sleep(0.2)
    await discord.come_back()
    assert (await one.chat.next_message()).text == "Kept"
    await adapter.healthy()


async def test_stopping_finishes_the_work_in_hand(one, adapter, script, slowly):
    script.reply = slowly(Reply("Finished"))
    await one.command("solve", "S..")
    await adapter.stop()
    assert [message.text for message in one.chat.messages] == ["Finished"]
    assert adapter.health[-1] is False


async def test_stopping_does_not_wait_for_a_login_that_hangs(discord, idle_adapter):
    held = discord.faults.hang("get_user")
    idle_adapter.launch()
    await held.struck()
    await asyncio.wait_for(idle_adapter.stop(), 5)
    assert discord.gateway.identified == 0
