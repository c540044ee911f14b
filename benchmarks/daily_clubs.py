"""For `benchmarks.crashes`: groups that have the daily puzzle posted, and members who solve it."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import pairwise

from sqlalchemy import select

from solvers.fill import Grid, Path, load_grid
from solvers.fill.playing import STEPS, Line
from solvers.fill.stored_path import read_path
from store import attempts
from store.database import Database
from store.tables import play as tables
from tests.standins.telegram import TelegramStandIn
from tests.standins.transcript import until

PATIENCE_SECONDS = 15 * 60
MEMBERS = 2
POSTING_MINUTES = 3
SLIP_SHARE = 0.5
QUICK_SHARE = 0.5
LONGEST_THOUGHT_SECONDS = 10
UNRECORDED_SECONDS = 2
"""A post that arrives this close to a kill may not have been recorded."""
ARROWS = {STEPS[letter]: arrow for letter, arrow in zip("LUDR", "←↑↓→", strict=True)}


class Solver:
    """Taps on without waiting for the picture, so one tap lost, doubled or late spoils the line."""

    def __init__(self, person, seeded: random.Random) -> None:
        self.person, self.random = person, seeded
        self.presses = []
        self.line = ()

    async def solve(self, database: Database) -> None:
        chat = self.person.chat
        board = await chat.message_where(lambda shown: "Undo" in shown.labels, PATIENCE_SECONDS)
        level = await database.run(lambda sql: sql.execute(select(tables.levels)).first())
        self.line = read_path(level.solution)
        for label in self._taps(load_grid(level.puzzle), self.line):
            if self.random.random() > QUICK_SHARE:
                await asyncio.sleep(self.random.uniform(0, LONGEST_THOUGHT_SECONDS))
            self.presses.append(await self.person.press(board, label, wait=False))
        await chat.message_where(lambda shown: "Solved!" in shown.text, PATIENCE_SECONDS)

    def _taps(self, grid: Grid, solution: Path) -> Iterator[str]:
        """The right ones, and wrong turnings that are undone at once."""
        line = Line(grid, solution[:1])
        while not line.is_finished:
            right, ways = solution[len(line.cells)], line.ways_on()
            if len(ways) > 1 and self.random.random() < SLIP_SHARE:
                yield _arrow(line, self.random.choice([way for way in ways if way != right]))
                yield "Undo"
            else:
                yield _arrow(line, right)
                line = Line(grid, (*line.cells, right))
                line.run_on()

    def audit(self, connection) -> Counter[str]:
        (attempt,) = attempts.latest(connection, "telegram", str(self.person.id))
        rows = select(tables.attempt_causes.c.cause).filter_by(attempt_id=attempt.id)
        causes = connection.scalars(rows).all()
        times = [sum(f":{press.id}:" in cause for cause in causes) for press in self.presses]
        # Opening the level is the first version, and each tap that changed the line one more.
        surplus = attempt.version - 1 - len(self.presses)
        return Counter(
            solved=attempt.is_finished and read_path(attempt.line) == self.line,
            taps=len(self.presses),
            taps_lost=max(times.count(0), -surplus),
            taps_twice=max(surplus, 0),
        )


class Club:
    def __init__(self, telegram: TelegramStandIn, seed: int) -> None:
        self.seed, seeded = seed, random.Random(seed)
        self.solvers = [Solver(telegram.person(f"Member {n}"), seeded) for n in range(MEMBERS)]
        self.group = telegram.group(admins=[self.solvers[0].person])
        self.finished = False

    @property
    def posts(self):
        return [
            shown for shown in self.group.history if shown.buttons and shown.text.startswith("📅")
        ]

    async def play(self, database: Database, on_post: Callable[[], None]) -> None:
        due = datetime.fromtimestamp(time.time() + 80 + 60 * (self.seed % POSTING_MINUTES), UTC)
        await self.solvers[0].person.command("daily", f"on {due:%H:%M} UTC", chat=self.group)
        post = await self.group.message_where(lambda shown: shown.buttons, PATIENCE_SECONDS)
        on_post()
        for solver in self.solvers:
            await solver.person.open_link(post.button("Play").url)
        await asyncio.gather(*(solver.solve(database) for solver in self.solvers))
        await until(lambda: self.posts[-1].text.count("Member") == MEMBERS, PATIENCE_SECONDS)
        self.finished = True

    def audit(self, connection, kills: list[float]) -> Counter[str]:
        arrivals = [post.shown_at for post in self.posts if not post.edited]
        excused = cut_off(arrivals, kills)
        if excused < len(arrivals) - 1:
            print(f"A post was repeated for no known cause. Copies: {arrivals}. Kills: {kills}")
        tally = Counter(posts=1, posts_cut_off=excused, posts_twice=len(arrivals) - 1 - excused)
        return sum((solver.audit(connection) for solver in self.solvers), tally)


def cut_off(arrivals: list[float], kills: list[float]) -> int:
    """How many of a post's repeats follow a kill that came as the copy before was arriving.

    A kill excuses one repeat at most.
    """
    excuses = {
        next((k for k in kills if abs(k - copy) < UNRECORDED_SECONDS and k < repeat), None)
        for copy, repeat in pairwise(arrivals)
    }
    return len(excuses - {None})


def _arrow(line: Line, cell) -> str:
    return ARROWS[cell[0] - line.head[0], cell[1] - line.head[1]]
