"""This checkout beside another release, turn and turn about: speed, memory and a cold start.

git worktree add ../release 4eb19eb && python -m benchmarks.releases ../release
"""

import argparse
import asyncio
import compileall
import itertools
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from benchmarks.load import Crowd, Plan, crowd_around, megabytes, processor_seconds
from tests.harness import BOT, BotProcess

COLD_STARTS = 11
COLD_GRIDS = "S..../.#.../.....", "3x5 start 1,1"


def cold_seconds(program: Path, grid: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, program, "solve", grid], capture_output=True, check=True)
    return time.perf_counter() - began


def cold_starts(other: Path) -> None:
    for program in BOT, other:  # As installing does.
        compileall.compile_dir(program.parent, quiet=2)
    for grid in COLD_GRIDS:
        pairs = [(cold_seconds(BOT, grid), cold_seconds(other, grid)) for _ in range(COLD_STARTS)]
        ours, theirs = map(statistics.median, zip(*pairs, strict=True))
        print(f"a cold solve of {grid}: {ours:.2f} s against {theirs:.2f}: {ours / theirs:.2f}")


def with_new_boards(plan: Plan) -> Plan:
    return [(kind, "random" if kind == "snakes" else content) for kind, content in plan]


async def spell(crowd: Crowd, bot: BotProcess, requests: int) -> list[float]:
    """Replies a second, and processor milliseconds a reply in the main process and the workers."""
    plan, before = with_new_boards(crowd.plan(requests)), processor_seconds(bot)
    rate = await crowd.flat_out(plan)
    return [rate, *1000 * (processor_seconds(bot) - before) / requests]


async def under_load(other: Path, spells: int, requests: int, files: list[Path]) -> None:
    async with crowd_around(BOT) as ours, crowd_around(other) as theirs:
        for crowd, _bot in (ours, theirs) if files else ():
            crowd.screenshots = itertools.cycle(file.read_bytes() for file in files)
        rounds = [[await spell(*side, requests) for side in (ours, theirs)] for _ in range(spells)]
        memory = [megabytes(bot) for _crowd, bot in (ours, theirs)]
    for name, figures, size in zip(("ours", "theirs"), np.mean(rounds, 0), memory, strict=True):
        rate, main, workers = figures
        print(f"{name}: {rate:.1f} replies a second; {size:.0f} MB", end="; ")
        print(f"a reply takes {main:.1f} ms, and {workers:.1f} ms in workers")
    ratios = [first[0] / second[0] for first, second in rounds]
    print(f"replies a second: median {statistics.median(ratios):.2f} times", end=", ")
    print(f"from {min(ratios):.2f} to {max(ratios):.2f}; memory: {memory[0] / memory[1]:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="the folder of the other release")
    parser.add_argument("--only", choices=("cold", "load"))
    parser.add_argument("--spells", type=int, default=8)
    parser.add_argument("--requests", type=int, default=188, help="in each spell")
    parser.add_argument("--screenshots", type=Path, nargs="+", default=[], help="or else generated")
    options = parser.parse_args()
    other = options.checkout.resolve() / BOT.name
    if options.only != "load":
        cold_starts(other)
    if options.only != "cold":
        asyncio.run(under_load(other, options.spells, options.requests, options.screenshots))


if __name__ == "__main__":
    main()
