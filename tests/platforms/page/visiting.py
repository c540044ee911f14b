"""The bot with its page on loopback, and someone who calls it as the page's script does."""

from contextlib import asynccontextmanager
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

import aiohttp

from platforms.discord import run_discord
from platforms.page import Page, serving
from platforms.telegram import run_telegram
from solvers.fill.stored_path import arrows_of
from tests.harness import FAST, running
from tests.standins.discord import DiscordStandIn
from tests.standins.telegram import TelegramStandIn

PAGE_URL = "https://page.example"
"""It is only ever written in links. Visits go to loopback, as a proxy would pass them on."""
DRAW = "Draw by finger"


@asynccontextmanager
async def with_page(platform, router, **options):
    """Gives the stand-in, and the port of the page."""
    standin = TelegramStandIn(**options) if platform == "telegram" else DiscordStandIn()
    async with standin:
        page = await Page.at(PAGE_URL, router, standin.token if platform == "telegram" else "")
        if platform == "telegram":
            adapter, where = run_telegram, {"api_url": standin.url, "speed": FAST}
        else:
            adapter = run_discord
            where = {"api_url": standin.api_url, "gateway_url": standin.gateway_url}
        async with (
            serving(page, "127.0.0.1", 0) as port,
            running(adapter, router, standin, page=page, **where),
        ):
            yield standin, port


def address(person, message, port, label=DRAW, **how):
    """Where a button takes `person`."""
    button = message.button(label)
    url = button.url if button.url.startswith(PAGE_URL) else person.launch(button, **how)
    return url.replace(PAGE_URL, f"http://127.0.0.1:{port}")


def moves_of(path):
    return arrows_of(path).translate(str.maketrans("←↑↓→", "LUDR"))


class Answer(NamedTuple):
    status: int
    body: dict


class Visit:
    def __init__(self, session: aiohttp.ClientSession, url: str):
        parts = urlsplit(url)
        query, fragment = parse_qs(parts.query), parse_qs(parts.fragment)
        self.level = (query.get("level") or query["tgWebAppStartParam"])[0]
        scheme, name = ("Bearer", "key") if "key" in fragment else ("tma", "tgWebAppData")
        self.headers = {"Authorization": f"{scheme} {fragment[name][0]}"}
        self.root, self.attempt = f"http://{parts.netloc}", {}
        self._session = session

    async def call(self, route, **body):
        url = f"{self.root}/api/{route}"
        async with self._session.post(url, json=body, headers=self.headers) as response:
            answer = Answer(response.status, await response.json())
        self.attempt = answer.body.get("attempt", self.attempt)
        return answer

    async def open(self, level=None):
        return await self.call("open", level=self.level if level is None else level)

    async def send(self, moves, route="line", **instead):
        stroke = {"attempt": self.attempt["id"], "version": self.attempt["version"], "moves": moves}
        return await self.call(route, **stroke | instead)
