"""What is said about a level and an attempt at it."""

from datetime import date

from chat.translation import _, ngettext
from solvers.fill import Grade, LevelKind, load_grid
from solvers.fill.playing import Line, Obstacle
from store.attempts import Attempt
from store.level import Level

FIRST_DAY = (date(2026, 1, 1) - date(1970, 1, 1)).days
"""That of daily puzzle number 1. Results that were shared carry the numbers, so it must stay."""


def number_of(day: int) -> int:
    return day - FIRST_DAY + 1


def day_numbered(number: int) -> int:
    return FIRST_DAY + number - 1


def day_on(when: date) -> int:
    return (when - date(1970, 1, 1)).days


def first_kind(day: int) -> LevelKind:
    """Which of a day's two puzzles is given when none is named. They take turns."""
    return LevelKind.ZIP if day % 2 else LevelKind.FILL


def kind_of(level: Level) -> LevelKind:
    return LevelKind.ZIP if load_grid(level.puzzle).numbers else LevelKind.FILL


def title(level: Level) -> str:
    if level.is_challenge:
        return _("🎯 A challenge")
    grades = {Grade.EASY: _("easy"), Grade.MEDIUM: _("medium"), Grade.HARD: _("hard")}
    sort = {"kind": kind_of(level).title(), "grade": grades[Grade(level.grade)]}
    if level.day is None:
        return _("🧩 {kind}, {grade} · seed {seed}").format(seed=level.seed, **sort)
    number = number_of(level.day)
    return _("📅 Daily puzzle #{number} · {kind}, {grade}").format(number=number, **sort)


def other_kind(level: Level) -> LevelKind:
    return LevelKind.FILL if kind_of(level) is LevelKind.ZIP else LevelKind.ZIP


def rule(level: Level) -> str:
    grid = load_grid(level.puzzle)
    if grid.numbers:
        return _("Draw one line through every cell, passing the numbers in order.")
    if grid.end:
        return _("Draw one line through every tile, ending on the flag.")
    return _("Draw one line through every tile, going on from the green dot.")


def progress(line: Line) -> str:
    total = len(line.grid.open_cells)
    text = ngettext("{count} of {total} cell", "{count} of {total} cells", total)
    return text.format(count=len(line.cells), total=total)


def score(attempt: Attempt) -> str:
    """Such as "⏱ 1:23 · no hints"."""
    parts = [f"⏱ {duration(attempt.seconds)}"] if attempt.seconds else []
    if attempt.hints:
        parts.append(hints(attempt.hints))
    if attempt.helped:
        parts.append(_("🤖 with the bot's help"))
    if not (attempt.hints or attempt.helped):
        parts.append(_("no hints"))
    return " · ".join(parts)


def hints(count: int) -> str:
    return ngettext("💡 {count} hint", "💡 {count} hints", count).format(count=count)


def streak(days: int) -> str:
    return ngettext("🔥 {count}-day streak", "🔥 {count}-day streak", days).format(count=days)


def duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def why_not(obstacle: Obstacle) -> str:
    return {
        Obstacle.EDGE: _("That way leads off the board."),
        Obstacle.HOLE: _("There is no tile that way."),
        Obstacle.WALL: _("A wall is in the way."),
        Obstacle.COVERED: _("Your line has already been there."),
        Obstacle.NUMBER_OUT_OF_TURN: _("That number has to wait for its turn."),
        Obstacle.END_TOO_SOON: _("The line may end only when every other cell is covered."),
    }[obstacle]
