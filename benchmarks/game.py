"""How many taps a game takes, and what a roll costs late in a long one. Through the handlers."""

import asyncio
import itertools
import math
import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from functools import partial

from chat.conversation import Chat, Receipt, Request, User
from chat.rate_limits import RateLimits
from chat.workers import Workers
from handlers.game.replay import replay
from handlers.router import Router
from platforms.terminal import Terminal
from solvers.snakes.game import Event, EventKind, history
from store import games
from store.database import Database
from store.migrate import migrate

GAMES = 200
MOST_TAPS = 25
LONG_GAME = 13_000
ROLLS_TIMED = 100
MOST_GROWTH = 2
ENDLESS = "size 400 die 2 " + " ".join(f"{head}:1" for head in range(2, 399, 2))
FRIENDS = [User(str(number), f"Player {number}") for number in range(4)]

_ids = map(str, itertools.count())


async def send(router: Router, chat: Chat, user: User, command: str, text: str = ""):
    request = Request(next(_ids), chat, user, command=command, text=text)
    return await router.handle(request, Terminal(router))


async def live_game(router: Router, chat: Chat) -> games.SavedGame | None:
    return await router.database.run(games.load_live, games.Place(Terminal.name, chat.id, ""))


async def taps_to_finish(router: Router, board: str) -> int:
    """Four friends roll in turn, from the first to sit down until one has won."""
    chat = Chat(next(_ids), private=False)
    await send(router, chat, FRIENDS[0], "newgame", board)
    for taps, friend in enumerate(itertools.cycle(FRIENDS), 1):
        await send(router, chat, friend, "roll")
        if await live_game(router, chat) is None:
            return taps
    raise AssertionError


async def roll_seconds(router: Router, events: int) -> float:
    """The mean of this process's time for a roll and its board. Drawing is a worker's."""
    chat, pair = Chat(next(_ids), private=False), FRIENDS[:2]
    await send(router, chat, pair[0], "newgame", ENDLESS)
    for friend in pair:
        await send(router, chat, friend, "roll")
    saved = await live_game(router, chat)
    past = [Event(EventKind.ROLLED, number % 2, 1) for number in range(events)]
    result = history(replay(saved)[-1], past)[-1]
    await router.database.run(
        games.append, saved, past, (), result=result, cause="", now=time.time()
    )
    times = []
    for friend in itertools.islice(itertools.cycle(pair), ROLLS_TIMED + 1):
        began = time.process_time()
        board = await (await send(router, chat, friend, "roll")).latest()
        await board.on_sent(Receipt())
        times.append(time.process_time() - began)
    print(f"  {events:6,} events: first {times[0] * 1000:.0f} ms, then", end=" ")
    print(f"{statistics.mean(times[1:]) * 1000:.1f} ms")
    return statistics.mean(times[1:])


async def measure(router: Router) -> bool:
    await router.database.run(migrate)
    taps = [await taps_to_finish(router, "quick") for _ in range(GAMES)]
    median, ninety = statistics.median(taps), statistics.quantiles(taps, n=10)[-1]
    print(f"Taps for four on `quick`, in {GAMES} games (target: a median of {MOST_TAPS})")
    print(f"  median {median:g}, nine in ten within {ninety:g}")
    print(f"A roll in a long game, beside one in a short game (target {MOST_GROWTH}×)")
    short, long = await roll_seconds(router, 100), await roll_seconds(router, LONG_GAME)
    print(f"  {long / short:.2f}×")
    return median <= MOST_TAPS and long <= MOST_GROWTH * short


def main() -> int:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(f"sqlite:///{folder}/games.db")) as database,
        closing(Workers(1)) as workers,
    ):
        roll_die = partial(random.Random(0).randint, 1)
        router = Router(database, workers, limits=RateLimits(burst=math.inf), roll_die=roll_die)
        return int(not asyncio.run(measure(router)))


if __name__ == "__main__":
    sys.exit(main())
