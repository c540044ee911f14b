"""A mix of requests over 500 chats, on loopback, beside a bot that returns a ready-made picture.

The stand-in and its users share the machine with the bot. Our own pacing is off, so that the
figures show what the bot can do and not what Telegram allows. Every grid and screenshot is new, and
games go on to their end, so a picture repeats only where it would in life: on the named boards.
"""

import argparse
import asyncio
import functools
import io
import itertools
import random
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import numpy as np
import psutil
from PIL import Image

from benchmarks.fill_boards import walk
from render.encoding import encode
from render.fill import draw_grid
from solvers import solve_grid
from tests.harness import BOT, BotProcess, telegram_settings
from tests.standins.telegram import TelegramStandIn
from training.screens import screenshot

KINDS = "solve", "screenshot", "snakes", "roll"
CHATS = 500
PLAYERS = 32
"""The rolls come from so few of the chats, or most would be the first of their game."""
SCREENSHOTS = 1000
"""Only the run for memory comes round to the first again."""
UNLOADED = 60
PLATFORM_RATE = 30
AT_ONCE = 16
HEAVY_USERS = 4
PATIENCE_SECONDS = 300
READY_MADE_BOT = Path(__file__).with_name("ready_made_bot.py")


Plan = list[tuple[str, object]]
"""Each request's kind, and its text or photo."""


class Crowd:
    """Equal parts of typed grids, screenshots, /snakes (one in four a new board) and rolls."""

    def __init__(self, telegram: TelegramStandIn) -> None:
        self.telegram, self.random = telegram, random.Random(0)
        self.askers, self.players = asyncio.Queue(), asyncio.Queue()
        for number in range(CHATS):
            (self.players if number < PLAYERS else self.askers).put_nowait(telegram.person())
        self.screenshots = map(screenshot_file, itertools.cycle(range(SCREENSHOTS)))
        self.without_picture = 0

    def plan(self, requests: float, kinds=KINDS) -> Plan:
        """Made before the clock starts, since making them takes processor time too."""
        chosen = [kinds[number % len(kinds)] for number in range(int(requests))]
        self.random.shuffle(chosen)
        return [(kind, self._content(kind)) for kind in chosen]

    def _content(self, kind: str) -> object:
        if kind == "solve":
            return "\n".join(walk(self.random, 8).rows)
        if kind == "screenshot":
            return self.telegram.files.photo_from_person(next(self.screenshots))
        return self.random.choice(["", "", "classic", "random"]) if kind == "snakes" else ""

    async def one_request(self, kind: str, content: object) -> float:
        """Seconds from a request to its reply."""
        began, idle = time.perf_counter(), self.players if kind == "roll" else self.askers
        person = await idle.get()
        if kind == "screenshot":
            await person.send_other({"photo": content})
        else:
            await person.command(kind, content)
        reply = await person.chat.next_message(within=PATIENCE_SECONDS)
        self.without_picture += reply.picture is None
        idle.put_nowait(person)
        return time.perf_counter() - began

    async def flat_out(self, plan: Plan) -> float:
        """Replies a second, with a new request as soon as each is answered."""
        requests, began = iter(plan), time.perf_counter()

        async def keep_asking() -> None:
            for request in requests:
                await self.one_request(*request)

        await asyncio.gather(*(keep_asking() for _ in range(AT_ONCE)))
        return len(plan) / (time.perf_counter() - began)

    async def steady(self, plan: Plan, rate: float) -> list[float]:
        """The delays when requests come at `rate`, whether or not the bot keeps up."""
        began, pending = time.perf_counter(), []
        for number, request in enumerate(plan):
            await asyncio.sleep(began + number / rate - time.perf_counter())
            pending.append(asyncio.create_task(self.one_request(*request)))
        return await asyncio.gather(*pending)


@functools.cache
def screenshot_file(seed: int) -> bytes:
    return screenshot(seed).data


def heaviest_inputs(telegram: TelegramStandIn) -> list[dict]:
    """A 50-megapixel screenshot, a 100×100 grid, and the largest board, each as a message."""
    huge = io.BytesIO()
    Image.open(io.BytesIO(screenshot(0).data)).resize((5300, 9400)).save(huge, "WEBP", method=0)
    grid = "\n".join(walk(random.Random(0), 100).rows).encode()
    upload = telegram.files.document_from_person
    return [
        {"document": upload(huge.getvalue(), "level.webp", None)},
        {"document": upload(grid, "level.txt", None)},
        {"text": "/snakes random size 2500"},
    ]


async def hog(telegram: TelegramStandIn, inputs: list[dict], answered: list[object]) -> None:
    person = telegram.person()
    for content in itertools.cycle(inputs):
        await person.send_other(content)
        answered.append(await person.chat.next_message(within=PATIENCE_SECONDS))


def megabytes(bot: BotProcess) -> float:
    main = psutil.Process(bot.process.pid)
    return sum(part.memory_full_info().pss for part in (main, *main.children())) / 1e6


def processor_seconds(bot: BotProcess) -> np.ndarray:
    """The main process's, and its workers'."""
    main = psutil.Process(bot.process.pid)
    own, *workers = (sum(part.cpu_times()[:2]) for part in (main, *main.children()))
    return np.array([own, sum(workers)])


def slowest(delays: list[float]) -> float:
    return statistics.quantiles(delays, n=100)[-1]


def describe(delays: list[float]) -> str:
    median = statistics.median(delays)
    return f"median {median * 1000:.0f} ms, 99th percentile {slowest(delays) * 1000:.0f} ms"


@asynccontextmanager
async def crowd_around(program: Path):
    grid = walk(random.Random(0), 8)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "ready-made.jpg").write_bytes(encode(draw_grid(grid, path=solve_grid(grid).path)))
        async with TelegramStandIn(keep_pictures=False) as telegram:
            settings = telegram_settings(telegram) | {"workers": 2}
            async with BotProcess(folder, program=program, **settings) as bot:
                crowd = Crowd(telegram)
                await crowd.flat_out(crowd.plan(200))
                yield crowd, bot


async def speed(name: str, program: Path, seconds: float) -> float:
    async with crowd_around(program) as (crowd, bot):
        alone = crowd.plan(UNLOADED, ["screenshot"])
        hurried, paced = crowd.plan(PLATFORM_RATE * seconds), crowd.plan(PLATFORM_RATE * seconds)
        unloaded = statistics.median([await crowd.one_request(*request) for request in alone])
        before = processor_seconds(bot)
        rate = await crowd.flat_out(hurried)
        main, workers = 1000 * (processor_seconds(bot) - before) / len(hurried)
        delays = await crowd.steady(paced, PLATFORM_RATE)
        photos = [call.params.get("photo") for call in crowd.telegram.calls_to("sendPhoto")]
        repeats = sum(isinstance(photo, str) for photo in photos) / len(photos)
        print(f"{name}: {rate:.1f} replies a second flat out; {megabytes(bot):.0f} MB")
        print(f"  processor time a reply: {main:.1f} ms, and {workers:.1f} ms in workers")
        print(f"  a screenshot with nothing else to do: median {unloaded * 1000:.0f} ms")
        print(f"  at {PLATFORM_RATE} a second: {describe(delays)}", end=", ")
        print(f"which is {slowest(delays) / unloaded:.1f} times that")
        print(f"  replies without a picture: {crowd.without_picture}; by file id: {repeats:.0%}")
    return rate


async def fairness(seconds: float) -> None:
    async with crowd_around(BOT) as (crowd, _bot):
        inputs, answered = heaviest_inputs(crowd.telegram), []
        for rate in PLATFORM_RATE / 2, PLATFORM_RATE:
            first, second = crowd.plan(rate * seconds), crowd.plan(rate * seconds)
            calm = await crowd.steady(first, rate)
            answered.clear()
            hogs = [
                asyncio.create_task(hog(crowd.telegram, inputs, answered))
                for _ in range(HEAVY_USERS)
            ]
            crowded = await crowd.steady(second, rate)
            ratio = statistics.median(crowded) / statistics.median(calm)
            print(f"at {rate:g} a second: {describe(calm)}")
            print(f"  with {HEAVY_USERS} heavy users: {describe(crowded)}: {ratio:.2f} times")
            print(f"  heavy requests answered meanwhile: {len(answered)}")
            for task in hogs:
                task.cancel()
            # Their last requests must be out of the way before the next calm spell.
            await asyncio.sleep(10)


async def memory(requests: int) -> None:
    async with crowd_around(BOT) as (crowd, bot):
        for tenth in range(1, 11):
            await crowd.flat_out(crowd.plan(requests // 10))
            print(f"after {tenth * requests // 10} requests: {megabytes(bot):.0f} MB", flush=True)


async def measure(options: argparse.Namespace) -> None:
    if options.only in (None, "speed"):
        ours = await speed("Snakeline", BOT, options.seconds)
        yardstick = await speed("ready-made picture", READY_MADE_BOT, options.seconds)
        print(f"ours is {ours / yardstick:.2f} of the yardstick's rate")
    if options.only in (None, "fairness"):
        await fairness(options.seconds)
    if options.only in (None, "memory"):
        await memory(options.requests)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("speed", "fairness", "memory"))
    parser.add_argument("--seconds", type=float, default=30, help="of each spell")
    parser.add_argument("--requests", type=int, default=10_000, help="for the memory figure")
    asyncio.run(measure(parser.parse_args()))


if __name__ == "__main__":
    main()
