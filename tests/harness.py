"""The real bot, in the test's own process or as a process of its own."""

import asyncio
import math
import os
import random
import socket
import sys
import time
from collections import deque
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from sqlalchemy import select

from chat.rate_limits import RateLimits
from handlers.router import Router
from platforms.network import PROXY_SETTINGS
from platforms.telegram import run_telegram
from service.settings import Settings
from store.tables.delivery import alarms
from tests.standins.transcript import PATIENCE

ROOT = Path(__file__).resolve().parents[1]
BOT = ROOT / "bot.py"
FAST = 1000
"""A `TELEGRAM_SPEED` at which pacing never makes a test wait."""


class Dice:
    """Rolls what the test has loaded, and after that a seeded sequence."""

    def __init__(self):
        self._loaded = deque()
        self._random = random.Random(1)

    def load(self, *rolls):
        self._loaded.extend(rolls)

    def __call__(self, faces):
        is_die = faces <= 20
        return self._loaded.popleft() if self._loaded and is_die else self._random.randint(1, faces)


class Clock:
    def __init__(self):
        self._ahead = 0
        self.watchers = []

    def advance(self, seconds):
        """Any alarm that is now due rings."""
        self._ahead += seconds
        for watcher in self.watchers:
            watcher()

    def __call__(self):
        return time.time() + self._ahead


def unlimited_router(database, workers, **options):
    """One that never tells a user to slow down."""
    return Router(database, workers, limits=RateLimits(burst=math.inf), **options)


@asynccontextmanager
async def running(adapter, router, standin, **options):
    """Runs `run_telegram` or `run_discord` until the block ends."""
    stopping = asyncio.Event()
    task = asyncio.create_task(
        adapter(router, stopping, token=standin.token, on_health=lambda _well: None, **options)
    )
    try:
        await standin.bot_is_listening()
        yield
    finally:
        stopping.set()
        await task


def on_telegram(router, telegram, speed=FAST):
    return running(run_telegram, router, telegram, api_url=telegram.url, speed=speed)


async def alarms_rung(router, clock):
    """Waits until every alarm that is due has been handled, and its reply delivered."""
    unfinished = select(alarms.c.id).where(alarms.c.key.is_(None) | (alarms.c.due <= clock()))
    async with asyncio.timeout(PATIENCE):
        while await router.database.run(lambda connection: connection.scalar(unfinished)):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def environment(**settings):
    """This process's environment, with only the given settings of the bot's."""
    ours = {name.upper() for name in (*Settings.model_fields, *PROXY_SETTINGS)}
    inherited = {name: value for name, value in os.environ.items() if name.upper() not in ours}
    given = {name.upper(): str(value) for name, value in settings.items()}
    return inherited | {"LC_ALL": "C.UTF-8"} | given


def telegram_settings(telegram):
    return {
        "telegram_bot_token": telegram.token,
        "telegram_api_url": telegram.url,
        "telegram_speed": FAST,
    }


def discord_settings(discord):
    return {
        "discord_bot_token": discord.token,
        "discord_api_url": discord.api_url,
        "discord_gateway_url": discord.gateway_url,
    }


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class BotProcess:
    """`async with BotProcess(folder, **telegram_settings(telegram)) as bot:` runs bot.py there."""

    def __init__(self, folder, *arguments, program=BOT, clock_ahead=0, **settings):
        """Its clock is wrong by `clock_ahead` seconds."""
        self._folder, self._command = folder, (sys.executable, program, *arguments)
        self._environment = environment(**{"workers": 1, **settings})
        ahead = float(os.environ.get("PYTHON_CLOCK_AHEAD", 0)) + clock_ahead
        self._environment["PYTHON_CLOCK_AHEAD"] = str(ahead)
        self._log = folder / f"output-{id(self)}.log"
        self.process = None

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, kind, error, traceback):
        await self.kill()
        if error is not None:
            error.add_note(f"The bot's output:\n{self.output}")

    async def start(self):
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command,
                cwd=self._folder,
                env=self._environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()

    async def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        return await self.exit_status()

    async def exit_status(self):
        return await asyncio.wait_for(self.process.wait(), 2 * PATIENCE)
