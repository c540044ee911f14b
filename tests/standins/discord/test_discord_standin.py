"""The stand-in is only worth having if it refuses what Discord refuses."""

import aiohttp
import pytest

from tests.shared_data import needs_shared
from tests.standins.discord import DiscordStandIn
from tests.standins.discord.markdown import rendered

ROLL = {
    "type": 1,
    "name": "roll",
    "description": "Roll",
    "contexts": [0, 1],
    "integration_types": [0],
}


@pytest.fixture
async def discord():
    async with DiscordStandIn() as discord:
        discord.commands["roll"] = ROLL | {"id": "1"}
        yield discord


async def call(discord, verb, path, body):
    """Discord's error code, or None."""
    headers = {"Authorization": f"Bot {discord.token}"}
    async with aiohttp.request(
        verb, discord.api_url + path, json=body, headers=headers
    ) as response:
        return None if response.ok else (await response.json())["code"]


async def respond(discord, interaction, body):
    path = f"/interactions/{interaction.id}/{interaction.token}/callback"
    return await call(discord, "POST", path, body)


def with_buttons(*custom_ids):
    buttons = [{"type": 2, "style": 2, "label": "Roll", "custom_id": one} for one in custom_ids]
    return {"type": 4, "data": {"components": [{"type": 1, "components": buttons}]}}


@pytest.mark.parametrize(
    "body",
    [
        {"type": 4, "data": {"content": "a" * 2001}},
        {"type": 4, "data": {"content": ""}},
        {"type": 4, "data": {"content": "@everyone"}},
        {"type": 6},
        {"type": 9, "data": {"custom_id": "a", "title": "a" * 46, "components": []}},
        with_buttons("a" * 101),
        with_buttons("a", "a"),
        with_buttons(*"abcdef"),
        pytest.param({"type": 4, "data": {"content": "a", "flgas": 64}}, marks=needs_shared),
    ],
)
async def test_a_broken_rule_is_refused_and_recorded(discord, body):
    interaction = await discord.person().command("roll", wait=False)
    assert await respond(discord, interaction, body) == 50035
    assert discord.violations.pop().startswith("callback")
    assert await respond(discord, interaction, with_buttons(*"abcde")) is None


async def test_an_interaction_is_acknowledged_once_and_in_time(discord):
    one = discord.person()
    timely, late = await one.command("roll", wait=False), await one.command("roll", expired=True)
    original = f"/webhooks/{discord.application_id}/{timely.token}/messages/@original"
    assert await call(discord, "PATCH", original, {"content": "a"}) == 10015
    assert await respond(discord, timely, {"type": 5}) is None
    assert await respond(discord, timely, {"type": 5}) == 40060
    assert await respond(discord, late, {"type": 5}) == 10062


async def test_a_follow_up_may_not_replace_the_placeholder(discord):
    interaction = await discord.person().command("roll", wait=False)
    await respond(discord, interaction, {"type": 5})
    webhook = f"/webhooks/{discord.application_id}/{interaction.token}"
    await call(discord, "POST", webhook, {"content": "a", "flags": 64})
    assert "placeholder" in discord.violations.pop()


async def test_a_command_needs_a_valid_name(discord):
    path = f"/applications/{discord.application_id}/commands"
    assert await call(discord, "PUT", path, [ROLL]) is None
    assert await call(discord, "PUT", path, [ROLL | {"name": "Roll"}]) == 50035
    discord.violations.clear()


async def test_the_gateway_refuses_a_privileged_intent(discord):
    async with aiohttp.ClientSession() as http, http.ws_connect(discord.gateway_url) as socket:
        await socket.receive_json()
        await socket.send_json({"op": 2, "d": {"token": discord.token, "intents": 1 << 15}})
        assert (await socket.receive()).data == 4014
    assert "privileged" in discord.violations.pop()


def test_markup_that_is_not_escaped_goes_missing():
    assert rendered("# a **b** \\*c\\* <@1>\n```\n*S*\n```") == ("a b *c* \n*S*", "*S*")
