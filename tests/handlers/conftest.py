import re
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from platforms.discord import run_discord
from platforms.terminal import Terminal
from tests.harness import alarms_rung, on_telegram, running
from tests.standins.discord import DiscordStandIn
from tests.standins.telegram import TelegramStandIn
from tests.standins.transcript import Button, Message, Transcript


class AtTheTerminal:
    """Types into the terminal chat, with the same methods as a stand-in's person."""

    def __init__(self, router, folder):
        self.chat = Transcript()
        self._terminal, self._file = Terminal(router, folder), folder / "my screenshot.png"

    async def command(self, name, text="", *, picture=None):
        await self._type(f"/{name} ", text, picture)

    async def answer(self, message, text="", *, picture=None):
        await self._type("", text, picture)

    async def press(self, message, label):
        await self._type(message.button(label).data, "", None)

    async def _type(self, start, text, picture):
        if picture:
            self._file.write_bytes(picture)
            text = f"'{self._file}' {text}"
        self.chat.show(self._read(await self._terminal.say(start + text)))

    def _read(self, output):
        file = re.search(r"^🖼  (.*)$", output, re.MULTILINE)
        offered = re.findall(r"(/\d+) (.+?)(?:   |$)", output.splitlines()[-1])
        row = tuple(Button(label, data) for data, label in offered)
        picture = Path(file[1]).read_bytes() if file else None
        return Message(0, self.chat, output, picture=picture, rows=(row,))


@asynccontextmanager
async def serving(platform, router):
    if platform == "telegram":
        async with TelegramStandIn() as telegram, on_telegram(router, telegram):
            yield telegram
    else:
        async with DiscordStandIn() as discord:
            addresses = {"api_url": discord.api_url, "gateway_url": discord.gateway_url}
            async with running(run_discord, router, discord, **addresses):
                yield discord


@pytest.fixture(params=["telegram", "discord"])
async def standin(request, router):
    """Each platform that has groups, in turn."""
    async with serving(request.param, router) as standin:
        yield standin


@pytest.fixture(params=["telegram", "discord", "terminal"])
async def anywhere(request, router, tmp_path):
    """A person alone with the bot, on each platform in turn."""
    if request.param == "terminal":
        yield AtTheTerminal(router, tmp_path)
    else:
        async with serving(request.param, router) as standin:
            yield standin.person()


@pytest.fixture
def posts_in(router, clock):
    """What everyone in a chat can see, once the bot has caught up."""

    async def posts_in(chat, after=0):
        clock.advance(after)
        await alarms_rung(router, clock)
        return [m for m in chat.messages if not m.only_for and m.text.startswith(("📅", "🧩"))]

    return posts_in
