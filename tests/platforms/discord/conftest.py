"""Real discord.py and the adapter, against the stand-in."""

import asyncio
from types import SimpleNamespace

import pytest

from chat.conversation import Reply
from platforms.discord import run_discord
from tests.standins.discord import DiscordStandIn
from tests.standins.transcript import until


class Script:
    """In the router's place: gives `reply`, which may be a coroutine function of the request."""

    def __init__(self):
        self.reply = Reply("Done")
        self.requests = []
        self.platform = None
        self.alarms = SimpleNamespace(ring=lambda _name, _answer: asyncio.Future())

    async def name_for(self, platform, bot_id):
        return platform

    async def handle(self, request, platform):
        self.requests.append(request)
        self.platform = platform
        return await self.reply(request) if callable(self.reply) else self.reply

    async def language_for(self, request, platform):
        return "en"


class Adapter:
    def __init__(self, discord, router):
        self.health = []
        self.task = None
        self._discord = discord
        self._router = router
        self._stopping = asyncio.Event()

    def launch(self, **changed):
        discord = self._discord
        urls = {"api_url": discord.api_url, "gateway_url": discord.gateway_url}
        settings = {"token": discord.token, "on_health": self.health.append, **urls, **changed}
        self._stopping.clear()
        self.task = asyncio.create_task(run_discord(self._router, self._stopping, **settings))

    async def start(self, **changed):
        self.launch(**changed)
        await self.healthy()

    async def healthy(self):
        await self._discord.bot_is_listening()
        await until(lambda: self.health[-1:] == [True])

    async def stop(self):
        self._stopping.set()
        if self.task and not self.task.done():
            await self.task

    async def restart(self):
        await self.stop()
        await self.start()


@pytest.fixture
async def discord():
    async with DiscordStandIn() as discord:
        yield discord


@pytest.fixture
def script():
    return Script()


@pytest.fixture
def behind_adapter(script):
    return script


@pytest.fixture
async def idle_adapter(discord, behind_adapter):
    adapter = Adapter(discord, behind_adapter)
    yield adapter
    discord.faults.clear()
    await adapter.stop()


@pytest.fixture
async def adapter(idle_adapter, discord, caplog):
    """Running. Afterwards nothing may have crashed, and nobody may be left with a spinner."""
    await idle_adapter.start()
    yield idle_adapter
    await idle_adapter.stop()
    assert [one.message for one in caplog.get_records("call") if one.levelname == "ERROR"] == []
    assert [one for channel in discord.channels.values() for one in channel.placeholders] == []


@pytest.fixture
def one(discord, adapter):
    return discord.person("Player One")


@pytest.fixture
def slowly(monkeypatch):
    """Makes a reply that comes only after the adapter has had to defer."""
    monkeypatch.setattr("platforms.discord.exchange.PATIENCE_SECONDS", 0.05)

    def delayed(reply):
        async def handler(request):
            await asyncio.sleep(0.15)
            return reply

        return handler

    return delayed
