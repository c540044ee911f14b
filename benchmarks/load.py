"""A mix of requests over 500 chats, on loopback, beside a bot that returns a ready-made picture.

The stand-in and its users share the machine with the bot. Our own pacing is off, so that the
figures show what the bot can do and not what Telegram allows.
"""

import argparse
import asyncio
import io
import itertools
import random
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import psutil
from PIL import Image

from benchmarks.fill_boards import walk
from render.encoding import encode
from render.fill import draw_grid
from solvers import solve_grid
from tests.harness import BOT, BotProcess, telegram_settings
from tests.standins.telegram import TelegramStandIn
from training.screens import screenshot

CHATS = 500
PLATFORM_RATE = 30
AT_ONCE = 16
HEAVY_USERS = 4
PATIENCE_SECONDS = 300
READY_MADE_BOT = Path(__file__).with_name("ready_made_bot.py")


class Crowd:
    """Equal parts of typed grids, screenshots, /snakes (one in four a new board) and rolls."""

    def __init__(self, telegram: TelegramStandIn) -> None:
        self.telegram, self.random = telegram, random.Random(0)
        self.people = [telegram.person() for _ in range(CHATS)]
        self.idle = asyncio.Queue()
        for person in self.people:
            self.idle.put_nowait(person)
        self.grids = ["\n".join(walk(self.random, 8).rows) for _ in range(200)]
        self.photos = [
            telegram.files.photo_from_person(screenshot(seed).data) for seed in range(30)
        ]
        self.without_picture = 0

    async def one_request(self) -> float:
        """Seconds from a request to its reply."""
        person, kind = await self.idle.get(), self.random.randrange(4)
        began = time.perf_counter()
        if kind == 0:
            await person.command("solve", self.random.choice(self.grids))
        elif kind == 1:
            await person.send_other({"photo": self.random.choice(self.photos)})
        elif kind == 2:
            await person.command("snakes", self.random.choice(["", "", "classic", "random"]))
        else:
            await person.command("roll")
        reply = await person.chat.next_message(within=PATIENCE_SECONDS)
        self.without_picture += reply.picture is None
        self.idle.put_nowait(person)
        return time.perf_counter() - began

    async def flat_out(self, requests: int) -> float:
        """Replies a second, with a new request as soon as each is answered."""
        tickets, began = iter(range(requests)), time.perf_counter()

        async def keep_asking() -> None:
            for _ in tickets:
                await self.one_request()

        await asyncio.gather(*(keep_asking() for _ in range(AT_ONCE)))
        return requests / (time.perf_counter() - began)

    async def steady(self, rate: float, seconds: float) -> list[float]:
        """The delays when requests come at `rate`, whether or not the bot keeps up."""
        began, pending = time.perf_counter(), []
        for number in range(int(rate * seconds)):
            await asyncio.sleep(began + number / rate - time.perf_counter())
            pending.append(asyncio.create_task(self.one_request()))
        return await asyncio.gather(*pending)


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


def describe(delays: list[float]) -> str:
    median, slowest = statistics.median(delays), statistics.quantiles(delays, n=100)[-1]
    return f"median {median * 1000:.0f} ms, 99th percentile {slowest * 1000:.0f} ms"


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
                await crowd.flat_out(200)
                yield crowd, bot


async def speed(name: str, program: Path, seconds: float) -> float:
    async with crowd_around(program) as (crowd, bot):
        rate = await crowd.flat_out(int(PLATFORM_RATE * seconds))
        delays = await crowd.steady(PLATFORM_RATE, seconds)
        print(f"{name}: {rate:.1f} replies a second flat out; {megabytes(bot):.0f} MB")
        print(f"  at {PLATFORM_RATE} a second: {describe(delays)}")
        print(f"  replies without a picture: {crowd.without_picture}")
    return rate


async def fairness(seconds: float) -> None:
    async with crowd_around(BOT) as (crowd, _bot):
        inputs, answered = heaviest_inputs(crowd.telegram), []
        for rate in PLATFORM_RATE / 2, PLATFORM_RATE:
            calm = await crowd.steady(rate, seconds)
            answered.clear()
            hogs = [
                asyncio.create_task(hog(crowd.telegram, inputs, answered))
                for _ in range(HEAVY_USERS)
            ]
            crowded = await crowd.steady(rate, seconds)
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
            await crowd.flat_out(requests // 10)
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
