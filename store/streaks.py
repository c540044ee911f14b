"""The days on which someone has finished a daily puzzle, as a row for each unbroken run."""

from typing import NamedTuple

from sqlalchemy import Connection, Label, case, delete, func, insert, select

from store.tables.play import streaks


class Streak(NamedTuple):
    current: int = 0
    best: int = 0
    total: int = 0


def add_day(connection: Connection, platform: str, user_id: str, day: int) -> None:
    """Join `day` to the runs that it touches. Yesterday's puzzle may be finished after today's."""
    touching = delete(streaks).filter_by(platform=platform, user_id=user_id)
    touching = touching.where(streaks.c.first_day <= day + 1, streaks.c.last_day >= day - 1)
    runs = connection.execute(touching.returning(streaks.c.first_day, streaks.c.last_day))
    days = [day, *(end for run in runs for end in run)]
    row = {"platform": platform, "user_id": user_id, "first_day": min(days), "last_day": max(days)}
    connection.execute(insert(streaks), row)


def as_of(connection: Connection, platform: str, user_id: str, day: int) -> Streak:
    theirs = select(*totals(day)).filter_by(platform=platform, user_id=user_id)
    return Streak._make(connection.execute(theirs.where(streaks.c.first_day <= day)).one())


def totals(day: int) -> tuple[Label[int], ...]:
    """A `Streak` on `day`, of runs begun by then. One that reaches the day before is alive."""
    last_day = case((streaks.c.last_day > day, day), else_=streaks.c.last_day)
    length = last_day - streaks.c.first_day + 1
    current = func.max(case((streaks.c.last_day >= day - 1, length)))
    amounts = current, func.max(length), func.sum(length)
    return tuple(
        func.coalesce(amount, 0).label(name)
        for name, amount in zip(Streak._fields, amounts, strict=True)
    )
