import pytest

from tests.standins.discord import DiscordStandIn
from tests.standins.telegram import TelegramStandIn


@pytest.fixture
async def telegram():
    """With no bot listening to it yet."""
    async with TelegramStandIn() as telegram:
        yield telegram


@pytest.fixture
async def discord():
    async with DiscordStandIn() as discord:
        yield discord
