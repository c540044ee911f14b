"""One person's go at one level.

A change is committed with its cause, which is the update that asked for it, so a redelivery can
be recognised. It names the version that it was made from, so of two replicas only one can make it.
"""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace

from sqlalchemy import ColumnElement, Connection, Row, and_, bindparam, func, select, update

from store import streaks, turnout
from store.database import ConflictError
from store.level import Level
from store.levels import DAY, dailies, day_of, level_in
from store.statements import insert_new, matching
from store.tables.play import attempt_causes, attempts, levels

MOST_RECENT = 6
"""How many of a player's last levels a picture or an answer is compared with."""
MOST_COMPARED = 500
"""How many of a level's latest finishes a time is compared with."""
CLOCK_SKEW_SECONDS = 2
"""How far two replicas' clocks may differ without being taken for a clock that was set back."""

IS_TIMED = and_(~attempts.c.untimed, attempts.c.finished_at > attempts.c.started_at)
SECONDS = attempts.c.finished_at - attempts.c.started_at

_SELECT = select(attempts, levels).join_from(attempts, levels)
_SELECT = _SELECT.order_by(attempts.c.active_at.desc(), attempts.c.id.desc())
_LATEST = _SELECT.where(matching(attempts, "platform", "user_id"), attempts.c.line != "")
_LATEST = _LATEST.limit(MOST_RECENT)
_DAILIES = select(levels).where(levels.c.day.between(bindparam("first"), bindparam("last")))
_LAST_ACTIVE = select(func.max(attempts.c.active_at)).where(
    matching(attempts, "platform", "user_id"),
    attempts.c.line != "",
    attempts.c.active_at < bindparam("before"),
)
_PLAYED = "name", "line", "hints", "started_at", "finished_at", "active_at", "untimed", "version"


@dataclass(frozen=True)
class Attempt:
    id: int
    level: Level
    platform: str
    user_id: str
    name: str = ""
    """Kept only for a challenge, whose sender is told it."""
    line: str = ""
    """Written as a saved answer's path is. Empty until the level is opened."""
    hints: int = 0
    helped: bool = False
    """The player has had the bot solve the level, or part of it, other than by Hint."""
    started_at: float | None = None
    finished_at: float | None = None
    active_at: float = 0
    version: int = 0
    shown: int = 0
    """The last version that was delivered, as the message `message_id` of `chat_id`."""
    chat_id: str = ""
    message_id: str = ""
    told: bool = False
    """A challenge's sender has heard that it was solved."""
    untimed: bool = False
    """The clock was set back while it was being played."""

    @property
    def is_finished(self) -> bool:
        return self.finished_at is not None

    @property
    def seconds(self) -> float:
        """0 if it has no time: the clock was set back, or the whole answer was sent unopened."""
        elapsed = (self.finished_at or self.active_at) - (self.started_at or self.active_at)
        return 0 if self.untimed else max(elapsed, 0)

    @property
    def is_on_time(self) -> bool:
        """A daily puzzle counts for a streak if begun on its day and finished by the next."""
        begun = day_of(self.started_at or 0)
        return begun == self.level.day and day_of(self.finished_at or self.active_at) <= begun + 1

    def is_untimed_at(self, now: float) -> bool:
        """What `untimed` becomes with a move at `now`."""
        is_running = self.started_at is not None and not self.is_finished
        return self.untimed or (is_running and now < self.active_at - CLOCK_SKEW_SECONDS)


_OWN_COLUMNS = [field.name for field in fields(Attempt) if field.name != "level"]


def begin(connection: Connection, platform: str, user_id: str, level: Level, now: float) -> Attempt:
    """The user's attempt at `level`, which is made if there is none."""
    blank = Attempt(0, level, platform, user_id, active_at=now)
    row = {name: getattr(blank, name) for name in _OWN_COLUMNS if name != "id"}
    insert_new(connection, attempts, row | {"level_code": level.code})
    if found := find(connection, platform, user_id, level):
        return found
    raise ConflictError


def find(connection: Connection, platform: str, user_id: str, level: Level) -> Attempt | None:
    return _first(connection, _of(platform, user_id) & (levels.c.code == level.code))


def load(connection: Connection, attempt_id: int) -> Attempt | None:
    return _first(connection, attempts.c.id == attempt_id)


def changed_by(connection: Connection, causes: Collection[str]) -> Attempt | None:
    changed = select(attempt_causes.c.attempt_id).where(attempt_causes.c.cause.in_(causes))
    return _first(connection, attempts.c.id.in_(changed))


def latest(connection: Connection, platform: str, user_id: str) -> list[Attempt]:
    """The last few levels that a user has opened, the most lately played first."""
    rows = connection.execute(_LATEST, {"platform": platform, "user_id": user_id})
    return [attempt_in(row) for row in rows]


def others_seconds(connection: Connection, attempt: Attempt) -> list[float]:
    """The times of the latest others who have finished the same level without help."""
    others = select(SECONDS).where(
        attempts.c.level_code == attempt.level.code,
        attempts.c.finished_at.is_not(None),
        attempts.c.id != attempt.id,
        ~attempts.c.helped,
        IS_TIMED,
    )
    latest_first = others.order_by(attempts.c.finished_at.desc())
    return [*connection.scalars(latest_first.limit(MOST_COMPARED))]


def finished_kinds(connection: Connection, platform: str, user_id: str, day: int) -> set[str]:
    """Which of a day's puzzles a user has finished."""
    found = (find(connection, platform, user_id, level) for level in dailies(connection, day))
    return {attempt.level.kind for attempt in found if attempt and attempt.is_finished}


def at_stake(connection: Connection, platform: str, user_id: str, now: float) -> list[Level]:
    """The levels that a user might want help with: two days' dailies, and their open ones."""
    rows = connection.execute(_DAILIES, {"first": day_of(now) - 1, "last": day_of(now)})
    found = [level_in(row) for row in rows]
    found += [each.level for each in latest(connection, platform, user_id) if not each.is_finished]
    return list(dict.fromkeys(found))


def change(connection: Connection, changed: Attempt, cause: str, now: float) -> Attempt:
    """Store `changed` as the next version. Raises `ConflictError` if there already is one."""
    new = replace(changed, version=changed.version + 1, active_at=now)
    if changed.version == 0 or day_of(changed.active_at) < day_of(now):
        _count_player(connection, changed, day_of(now))
    unchanged = update(attempts).filter_by(id=changed.id, version=changed.version)
    if not connection.execute(unchanged, {name: getattr(new, name) for name in _PLAYED}).rowcount:
        raise ConflictError
    add_cause(connection, new.id, cause)
    if new.level.day is not None and new.is_finished and new.is_on_time:
        streaks.add_day(connection, new.platform, new.user_id, new.level.day)
    return new


def add_cause(connection: Connection, attempt_id: int, cause: str) -> None:
    """Mark an update as applied. Raises `ConflictError` if it already is."""
    if not insert_new(connection, attempt_causes, {"cause": cause, "attempt_id": attempt_id}):
        raise ConflictError


def mark_helped(
    connection: Connection, platform: str, user_id: str, level: Level, now: float
) -> bool:
    """False if the user has already finished the level, and so cannot be helped."""
    attempt = begin(connection, platform, user_id, level, now)
    if not attempt.is_finished:
        connection.execute(update(attempts).filter_by(id=attempt.id), {"helped": True})
    return not attempt.is_finished


def mark_shown(connection: Connection, attempt: Attempt, chat_id: str, message_id: str) -> None:
    older = update(attempts).filter_by(id=attempt.id).where(attempts.c.shown <= attempt.version)
    connection.execute(older.values(shown=attempt.version, chat_id=chat_id, message_id=message_id))


def mark_told(connection: Connection, attempt_id: int) -> None:
    connection.execute(update(attempts).filter_by(id=attempt_id), {"told": True, "name": ""})


def fetch(
    connection: Connection, which: ColumnElement[bool], limit: int | None = None
) -> list[Attempt]:
    return [attempt_in(row) for row in connection.execute(_SELECT.where(which).limit(limit))]


def _count_player(connection: Connection, attempt: Attempt, today: int) -> None:
    player = {"platform": attempt.platform, "user_id": attempt.user_id}
    last_active = connection.scalar(_LAST_ACTIVE, player | {"before": (today + 1) * DAY})
    if (last_day := day_of(last_active or 0)) < today:
        turnout.add_player(connection, today, played_yesterday=last_day == today - 1)


def attempt_in(row: Row[*tuple[object, ...]]) -> Attempt:
    return Attempt(level=level_in(row), **{name: getattr(row, name) for name in _OWN_COLUMNS})


def _first(connection: Connection, which: ColumnElement[bool]) -> Attempt | None:
    return next(iter(fetch(connection, which, 1)), None)


def _of(platform: str, user_id: str) -> ColumnElement[bool]:
    return (attempts.c.platform == platform) & (attempts.c.user_id == user_id)
