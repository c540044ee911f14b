"""Groups play games and the daily puzzle under flood control, while the bot is killed many times.

Afterwards the database is compared with everything that the players were told.
"""

import argparse
import asyncio
import random
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import select

from benchmarks.daily_clubs import MEMBERS, Club
from chat.actions import read_action
from handlers.game.replay import replay
from solvers.snakes.game import EventKind
from store import games
from store.database import Database
from store.tables import games as tables
from tests.harness import BotProcess, telegram_settings
from tests.standins.telegram import TelegramStandIn
from tests.standins.transcript import until

IMPATIENCE_SECONDS = 12
TYPED_SHARE, DOUBLE_TAP_SHARE = 0.15, 0.15
GIVE_UP_SECONDS = 40 * 60
SQUARE_TOLD = re.compile(r"(Player \d)(?:: square| rolled .*) (\d+)( 💥.*)?$", re.MULTILINE)
RULES = "", "six again", "", "bump", "quick"
FAULTS = "lost", "twice", "taps_lost", "taps_twice", "posts_twice", "errors"
REPORT = """\
{kills} kills in {seconds} s: {in_games} during games, {in_puzzles} during puzzles
{refused} calls refused with 429, {errors} errors logged
{finished} of {groups} games finished, in {rolls} rolls
  {announced} announcements: {lost} lost, {twice} applied twice
{solved} of {solvers} people solved the daily puzzle
  {taps} taps: {taps_lost} lost, {taps_twice} applied twice
{posts} scheduled posts made, each with its full table in the end
  repeated: {posts_cut_off} after a kill in mid-delivery, {posts_twice} otherwise"""


class Party:
    """A group whose members do what the newest board says, and press again when impatient."""

    def __init__(self, telegram: TelegramStandIn, seed: int) -> None:
        self.random = random.Random(seed)
        names = [f"Player {number}" for number in range(self.random.randint(2, 4))]
        self.people = {name: telegram.person(name) for name in names}
        self.group = telegram.group()
        self.rules = RULES[seed % len(RULES)]
        self.presses = []
        self.tried = None
        self.finished = False

    @property
    def boards(self):
        return [message for message in self.group.history if message.buttons]

    async def play(self) -> None:
        if self.rules:
            await self.people["Player 0"].command("newgame", self.rules, chat=self.group)
        for person in self.people.values():
            await person.command("roll", chat=self.group)
        await self.group.message_where(self._is_complete, within=GIVE_UP_SECONDS)
        while "wins!" not in (board := self.boards[-1]).text:
            await self._roll(board)
            with suppress(AssertionError):
                await self.group.message_where(self._is_after(board), within=IMPATIENCE_SECONDS)
        self.finished = True

    def _is_complete(self, message) -> bool:
        return "wins!" in message.text or message.text.count(": square") == len(self.people)

    def _is_after(self, board):
        return lambda message: message.buttons and count_on(message) > count_on(board)

    async def _roll(self, board) -> None:
        person = self.people[re.findall(r"Player \d", board.text)[-1]]
        # Only the first try is typed, since a late /roll could rightly start another game.
        is_first_try, self.tried = self.tried != count_on(board), count_on(board)
        if is_first_try and self.random.random() < TYPED_SHARE:
            await person.command("roll", chat=self.group)
            return
        for _ in range(1 + (self.random.random() < DOUBLE_TAP_SHARE)):
            press = await person.press(board, "🎲 Roll", wait=False)
            self.presses.append((person.name, count_on(board), press))


def count_on(board) -> int:
    return read_action(board.buttons[0].data).detail


def squares_told(caption: str, start: int) -> dict[str, int]:
    """Empty for a board that only opens the game or nudges a player."""
    told = {}
    for name, square, bump in SQUARE_TOLD.findall(caption):
        told |= {name: int(square)} | dict.fromkeys(re.findall(r"Player \d", bump), start)
    return told


def audit(connection, party: Party) -> Counter[str]:
    """What the party was told, against what is stored."""
    ids = connection.scalars(select(tables.games.c.id).filter_by(chat_id=str(party.group.id))).all()
    saved = games.load(connection, min(ids))
    states, names = replay(saved), [person.name for person in saved.people]
    rows = connection.execute(select(tables.events).filter_by(game_id=saved.id)).all()
    rolls = [row for row in rows if row.roll]
    tally = Counter(rolls=len(rolls), finished=int(party.finished and not saved.live))
    for board in party.boards:
        told = squares_told(board.text, states[0].board.rules.start)
        if told and read_action(board.buttons[0].data).game == saved.id:
            players = states[count_on(board)].players if count_on(board) < len(states) else ()
            stored = {name: player.square for name, player in zip(names, players, strict=False)}
            tally["announced"] += 1
            tally["lost"] += not told.items() <= stored.items()
    taps = Counter()
    for name, count, press in party.presses:
        applied = [row.roll for row in rolls if f":{press.id}:" in row.cause.split(":", 1)[1]]
        taps[name, count] += len(applied)
        if said := re.fullmatch(r"🎲 You rolled (\d)", press.notice):
            tally["announced"] += 1
            tally["lost"] += int(said[1]) not in applied
    # A newcomer's sixes are played out, so one update may rightly open with several rolls.
    deeds = Counter(row.cause for row in rows if row.kind in (EventKind.SEATED, EventKind.ROLLED))
    repeats = *taps.values(), *deeds.values()
    tally["twice"] += sum(times > 1 for times in repeats)
    return tally


class Killer:
    """Kills the bot at random once it is up, and also just as a minute's first post arrives."""

    def __init__(self, bot: BotProcess) -> None:
        self.bot = bot
        self.times: list[float] = []
        self.in_games = self.in_puzzles = 0
        self._now, self._minute = asyncio.Event(), 0

    def on_post(self) -> None:
        if (minute := int(time.time() // 60)) != self._minute:
            self._minute = minute
            self._now.set()

    async def run(self, kills: int, gap: float, parties: list[Party], clubs: list[Club]) -> None:
        intervals = random.Random(0)
        for _ in range(kills):
            await self._until_it_is_up()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._now.wait(), intervals.uniform(0.5, 1.5) * gap)
            self._now.clear()
            self.times.append(time.time())
            self.in_games += not all(party.finished for party in parties)
            self.in_puzzles += any(club.posts and not club.finished for club in clubs)
            await self.bot.kill()
            await self.bot.start()

    async def _until_it_is_up(self) -> None:
        starts = len(self.times) + 1
        await until(lambda: self.bot.output.count("running as") >= starts, GIVE_UP_SECONDS)


async def measure(folder: Path, options: argparse.Namespace) -> bool:
    began = time.monotonic()
    with closing(Database(f"sqlite:///{folder / 'snakeline.db'}")) as database:
        async with TelegramStandIn(flood_control=True, keep_pictures=False) as telegram:
            settings = telegram_settings(telegram) | {"telegram_speed": 1, "workers": 2}
            parties = [Party(telegram, seed) for seed in range(options.groups)]
            clubs = [Club(telegram, seed) for seed in range(options.clubs)]
            async with BotProcess(folder, **settings) as bot, asyncio.timeout(GIVE_UP_SECONDS):
                killer = Killer(bot)
                await asyncio.gather(
                    killer.run(options.kills, options.gap, parties, clubs),
                    *(party.play() for party in parties),
                    *(club.play(database, killer.on_post) for club in clubs),
                )
        total = sum([await database.run(audit, party) for party in parties], Counter())
        total = sum([await database.run(club.audit, killer.times) for club in clubs], total)
    total.update(
        seconds=round(time.monotonic() - began),
        refused=sum(call.status == 429 for call in telegram.calls),
        errors=bot.output.count(" ERROR "),
        in_games=killer.in_games,
        in_puzzles=killer.in_puzzles,
    )
    solvers = MEMBERS * options.clubs
    total.update(groups=options.groups, solvers=solvers, kills=options.kills)
    print(REPORT.format_map(total))
    all_finished = (total["finished"], total["solved"]) == (options.groups, solvers)
    return all_finished and not any(total[fault] for fault in FAULTS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--groups", type=int, default=50, help="that play a game")
    parser.add_argument("--clubs", type=int, default=21, help="groups that do the daily puzzle")
    parser.add_argument("--kills", type=int, default=24)
    parser.add_argument("--gap", type=float, default=10, help="mean seconds of life between kills")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(measure(Path(folder), parser.parse_args())))


if __name__ == "__main__":
    main()
