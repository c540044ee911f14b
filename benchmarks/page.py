"""300 people drawing on the page at once: is every stroke kept, and do the chats notice?

Each sends a stroke about once a second, and finishes after two minutes on average, when a newcomer
takes their place. They run in a process of their own, on the same machine. The chats send the mix
of `benchmarks.load`, in spells with and without the drawers that take turns.
"""

import argparse
import asyncio
import multiprocessing
import os
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp

from benchmarks.load import Crowd, describe, processor_seconds
from solvers.fill.stored_path import read_path
from tests.handlers.samples import ask
from tests.harness import BotProcess, free_port, telegram_settings
from tests.platforms.page.visiting import PAGE_URL, Visit, address, moves_of
from tests.standins.telegram import TelegramStandIn

DRAWERS = 300
STROKES_TO_FINISH = 120
ARRIVING_SECONDS = 10


@dataclass
class Drawn:
    delays: list[float] = field(default_factory=list)
    lines: dict[int, str] = field(default_factory=dict)
    """By attempt, the last that was sent."""
    unsaved: int = 0


async def draw(visits: Iterator[Visit], solution: str, end: float, seed: int, drawn: Drawn) -> None:
    chance = random.Random(seed)
    await asyncio.sleep(chance.uniform(0, ARRIVING_SECONDS - 2))
    for visit in visits:
        await visit.open()
        moves = ""
        while moves != solution:
            await asyncio.sleep(chance.uniform(0.5, 1.5))
            if (began := time.time()) > end:
                return
            finishes = chance.randrange(STROKES_TO_FINISH) == 0
            moves = solution if finishes else solution[: chance.randrange(len(solution))]
            answer = await visit.send(moves)
            drawn.delays.append(time.time() - began)
            drawn.lines[visit.attempt["id"]] = moves
            drawn.unsaved += answer.status != 200 or visit.attempt["moves"] != moves


def draw_together(urls: list[str], solution: str, end: float) -> Drawn:
    async def everyone() -> None:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            visits = (Visit(session, url) for url in urls)
            await asyncio.gather(*(draw(visits, solution, end, n, drawn) for n in range(DRAWERS)))

    drawn = Drawn()
    asyncio.run(everyone())
    return drawn


def stored(file: Path, query: str) -> dict[object, str]:
    with closing(sqlite3.connect(file)) as database:
        return {key: moves_of(read_path(line)) for key, line in database.execute(query)}


async def measure(seconds: float, rounds: int, rate: float, folder: Path) -> None:
    port, file, loop = free_port(), folder / "snakeline.db", asyncio.get_running_loop()
    calm, crowded, spells, calm_time, crowded_time = [], [], [], 0, 0
    async with TelegramStandIn(keep_pictures=False) as telegram:
        settings = telegram_settings(telegram) | {"page_url": PAGE_URL, "page_port": port}
        async with BotProcess(folder, workers=2, **settings) as bot:
            crowd = Crowd(telegram)
            await crowd.flat_out(crowd.plan(40))
            board = await ask(telegram.person(), "daily", "zip")
            (solution,) = stored(file, "SELECT code, solution FROM levels").values()
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as elsewhere:
                await loop.run_in_executor(elsewhere, draw_together, [], solution, 0)
                for _round in range(rounds):
                    first, second = crowd.plan(rate * seconds), crowd.plan(rate * seconds)
                    people = (telegram.person() for _ in range(DRAWERS + int(10 * seconds)))
                    urls = [address(person, board, port) for person in people]

                    before = processor_seconds(bot)[0]
                    calm += await crowd.steady(first, rate)
                    calm_time += processor_seconds(bot)[0] - before

                    end = time.time() + ARRIVING_SECONDS + seconds
                    drawing = loop.run_in_executor(elsewhere, draw_together, urls, solution, end)
                    await asyncio.sleep(ARRIVING_SECONDS)
                    before = processor_seconds(bot)[0]
                    crowded += await crowd.steady(second, rate)
                    crowded_time += processor_seconds(bot)[0] - before
                    spells.append(await drawing)

    # The bot has been killed, so this is what it had committed.
    kept = stored(file, "SELECT id, line FROM attempts")
    lines = {attempt: moves for spell in spells for attempt, moves in spell.lines.items()}
    lost = sum(kept[attempt] != moves for attempt, moves in lines.items())
    delays = [delay for spell in spells for delay in spell.delays]
    finishes = sum(moves == solution for moves in lines.values())
    print(f"{DRAWERS} drawers: {len(delays)} strokes, {finishes} finishes; {describe(delays)}")
    print(f"  strokes not saved: {sum(spell.unsaved for spell in spells)}; lines lost: {lost}")
    for name, chats, spent in ("without", calm, calm_time), ("with", crowded, crowded_time):
        share = spent / (rounds * seconds)
        print(f"chats {name} them: {describe(chats)}; main process at {share:.0%} of a core")
    print(f"the median is {statistics.median(crowded) / statistics.median(calm):.2f} times as long")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="of each spell")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--rate", type=float, default=10, help="the chats' requests a second")
    options = parser.parse_args()
    print(f"load average beforehand: {os.getloadavg()[0]:.1f}")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(options.seconds, options.rounds, options.rate, Path(folder)))


if __name__ == "__main__":
    main()
