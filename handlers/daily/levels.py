"""Each day's Fill and Zip, which are made when someone first asks for them."""

from functools import partial

from chat.context import Context, RefusalError
from chat.memory import Locks
from chat.translation import _
from handlers.play import words
from handlers.play.jobs import made_level
from solvers.fill import Grade, LevelKind
from store import levels
from store.level import Level
from store.levels import day_of

SEEDS = 2**128
WEEK = (Grade.EASY,) * 2 + (Grade.MEDIUM,) * 3 + (Grade.HARD,) * 2
"""From Monday."""
_FIRST_MONDAY = 4

_making = Locks()


async def todays_level(context: Context, kind: LevelKind | None = None) -> Level:
    return await daily_level(context, day_of(context.now()), kind)


async def daily_level(context: Context, day: int, kind: LevelKind | None = None) -> Level:
    """Its seed is random, and never kept. If two replicas make one, the first stored wins."""
    _require_published(context, day)
    kind, grade = kind or words.first_kind(day), WEEK[(day - _FIRST_MONDAY) % len(WEEK)]
    # So that a crowd at midnight has it made once.
    async with _making[day, kind]:
        if level := await context.database.run(levels.daily, day, kind.value):
            return level
        job = partial(made_level, kind, grade, str(context.roll_die(SEEDS)))
        level = (await context.work(job))._replace(day=day, kind=kind.value)
        return await context.database.run(levels.add, level, context.now())


def _require_published(context: Context, day: int) -> None:
    today = day_of(context.now())
    if day > today:
        text = _("That one is not out yet: each comes at midnight UTC. {daily} gives today's.")
    elif day < min(today, words.FIRST_DAY):
        text = _("The first daily puzzle is that of 1 January 2026. {daily} gives today's.")
    else:
        return
    raise RefusalError(text.format(daily=context.spell("daily")))
