"""Every word on the page, so that a new language is only a catalogue."""

from chat.context import Context
from chat.translation import _
from handlers.play import words
from handlers.play.challenger import challenge_of
from solvers.fill import load_grid
from solvers.fill.playing import Obstacle
from store.attempts import Attempt


async def words_for(context: Context, attempt: Attempt, note: str) -> dict[str, str]:
    """The page fills in whatever is in braces."""
    level = attempt.level
    title, _dot, subtitle = words.title(level).partition(" · ")
    is_zip = bool(load_grid(level.puzzle).numbers)
    if await challenge_of(context, attempt):
        note = _("If you solve it, its sender will be told your name and how you did.")
    elif level.day is not None and not attempt.is_on_time:
        note = _("This one's day is over, so it does not count for your streak.")
    return {
        "title": title,
        "subtitle": subtitle,
        "rule": words.rule(level),
        "note": note,
        "begin": _("Drag from number 1.") if is_zip else _("Drag from the green dot."),
        "goOn": _("Drag on from the end of your line, or touch the line to cut it."),
        "stuck": _("No way on from here. Drag back, or touch the line to cut it."),
        **{obstacle.name.lower(): words.why_not(obstacle) for obstacle in Obstacle},
        "undo": _("Undo"),
        "restart": _("Restart"),
        "hint": _("Hint"),
        "offline": _("No connection. Draw on: your line will be saved when it is back."),
        "unreachable": _("No connection. Please try again."),
        "playedElsewhere": _("You have played on elsewhere. Undo brings back the line from here."),
        "solved": _("Solved!"),
        "group": _("In your group"),
        "share": _("Share my result"),
        "copied": _("Copied. Paste it into any chat."),
        "remind": _("🔔 Remind me daily"),
        # Translators: a screen reader says these of a cell, with commas between them.
        "cell": _("Row {row}, column {column}"),
        "noTile": _("no tile"),
        "number": _("number {number}"),
        "start": _("start of the line"),
        "end": _("end of the line"),
        "step": _("step {count} of {total}"),
        "wallL": _("wall on the left"),
        "wallU": _("wall above"),
        "wallD": _("wall below"),
        "wallR": _("wall on the right"),
    }
