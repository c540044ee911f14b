"""What might keep a person waiting: another chat's flood, daily posts, and a large database.

The floods run on loopback at Telegram's own pace, against the stand-in's flood control.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path

from sqlalchemy import func, select

from benchmarks.load import PATIENCE_SECONDS, processor_seconds
from store import alarms, schedules
from store.database import Database
from store.tables import metadata
from tests.handlers.samples import SMALL, ask
from tests.harness import FAST, BotProcess, telegram_settings
from tests.standins.telegram import TelegramStandIn
from tests.store.crowd import forget, multiply, visit

FLOODERS, REPEATS = 350, 15
POSTS = 5000
PRIVATE_CHATS, EACH = 50, 14
VISITS = 10


@asynccontextmanager
async def warm_bot(speed: float = 1):
    with tempfile.TemporaryDirectory() as folder:
        async with TelegramStandIn(flood_control=speed <= 1, keep_pictures=False) as telegram:
            settings = telegram_settings(telegram) | {"telegram_speed": speed}
            async with BotProcess(Path(folder), **settings) as bot:
                await telegram.bot_is_listening(PATIENCE_SECONDS)
                await ask(telegram.person(), "solve", SMALL)
                with closing(Database(f"sqlite:///{folder}/snakeline.db")) as database:
                    yield telegram, bot, database


async def seconds_to_answer(telegram) -> float:
    person, began = telegram.person(), time.perf_counter()
    await person.command("help")
    await person.chat.next_message(within=PATIENCE_SECONDS)
    return time.perf_counter() - began


async def flood() -> None:
    async with warm_bot() as (telegram, bot, _database):
        group, people = telegram.group(), [telegram.person() for _ in range(FLOODERS)]
        spent = processor_seconds(bot)
        for person in people * REPEATS:
            await person.command("help", chat=group)
        seconds = await seconds_to_answer(telegram)
        cost = (processor_seconds(bot) - spent).sum()
    print(f"Behind {FLOODERS * REPEATS} in one group: {seconds:.1f} s, {cost:.1f} s of processor")


async def posts(speed: float) -> None:
    def schedule_for_now(connection, groups) -> None:
        now = time.time()
        schedule = schedules.Schedule("", int(now // 60 % (24 * 60)), "UTC")
        for chat_id in (str(group.id) for group in groups):
            schedules.put(connection, "telegram", chat_id, schedule)
            alarm = alarms.Alarm(chat_id, "", "daily", "daily::0:0", now, "en", private=False)
            alarms.put(connection, "telegram", alarm)

    def posted() -> int:
        return sum(bool(group.history) for group in groups)

    async with warm_bot(speed) as (telegram, bot, database):
        idle = statistics.median([await seconds_to_answer(telegram) for _ in range(9)])
        groups = [telegram.group() for _ in range(POSTS)]
        await bot.stop()
        await database.run(schedule_for_now, groups)
        await bot.start()
        while posted() < 100:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        before, spent, waits = posted(), processor_seconds(bot), []
        for _ in range(15):
            waits.append(await seconds_to_answer(telegram))
            await asyncio.sleep(0.5)
        cost = 1000 * (processor_seconds(bot) - spent).sum() / (posted() - before)
    print(f"A reply takes {idle:.2f} s on an idle bot, and {statistics.median(waits):.2f} s")
    print(f"(at worst {max(waits):.2f} s) among {POSTS} posts, of {cost:.0f} ms of processor each")


async def private() -> None:
    async with warm_bot() as (telegram, _bot, _database):
        people = [telegram.person() for _ in range(PRIVATE_CHATS)]
        for person in people:
            for _ in range(EACH):
                await person.command("help")
        for person in people * EACH:
            await person.chat.next_message(within=PATIENCE_SECONDS)
        refused = sum(call.status == 429 for call in telegram.calls_to("sendMessage"))
    print(f"{refused} of {PRIVATE_CHATS * EACH} sends to private chats drew a 429")


async def large(copies: int) -> None:
    async def cost_of_visits() -> float:
        spent = processor_seconds(bot)
        for _ in range(VISITS):
            await forget(await visit(telegram))
        return (processor_seconds(bot) - spent)[0]

    async with warm_bot(FAST) as (telegram, bot, database):
        await visit(telegram)
        await bot.stop()
        with tempfile.TemporaryDirectory() as folder:
            crowded = Path(folder) / "snakeline.db"
            crowded.write_bytes(database.file.read_bytes())
            with closing(Database(f"sqlite:///{crowded}")) as other:
                await other.run(multiply, copies)
                for name in "answers", "games", "attempts":
                    count = select(func.count()).select_from(metadata.tables[name])
                    print(f"{await other.run(lambda c, count=count: c.scalar(count)):,} {name}")
            costs = []
            for place in database.file.parent, crowded.parent:
                async with BotProcess(place, **telegram_settings(telegram)) as bot:
                    await telegram.bot_is_listening(PATIENCE_SECONDS)
                    await cost_of_visits()
                    costs.append(await cost_of_visits())
    print(f"The main process spends {costs[1] / costs[0]:.2f} times what it does with few rows")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["flood", "posts", "private", "large"])
    parser.add_argument("--copies", type=int, default=100_000, help="of a visit, for `large`")
    parser.add_argument("--speed", type=float, default=1, help="TELEGRAM_SPEED, for `posts`")
    given = parser.parse_args()
    kinds = {
        "flood": flood,
        "posts": lambda: posts(given.speed),
        "private": private,
        "large": lambda: large(given.copies),
    }
    asyncio.run(kinds[given.kind]())
