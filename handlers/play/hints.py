"""Taking a hint in a level in play, and saying why it is right."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from chat.context import Context
from chat.translation import _, ngettext
from handlers.play.jobs import find_hint, line_on
from handlers.play.progress import commit
from solvers.fill import Cell, Path
from solvers.fill.levels.hints import Fault, Hint, WrongMove
from solvers.fill.playing import Line
from solvers.fill.stored_path import arrows_of
from store.attempts import Attempt


class Hinted(NamedTuple):
    attempt: Attempt
    remark: str
    """What was done, and on further lines why."""
    crossed: Path
    ringed: Path
    """The cells that the remark calls ✕ and ○."""


async def take_hint(context: Context, attempt: Attempt) -> Hinted:
    """Take back what cannot stay, or else make the next move. It is counted and committed."""
    played = line_on(attempt.level, attempt.line)
    hint = await context.work(partial(find_hint, attempt.level, attempt.line))
    if (taken_back := len(played.cells) - len(hint.line)) > 0:
        done = ngettext(
            "💡 Your line went wrong here, so I took back {count} move.",
            "💡 Your line went wrong here, so I took back {count} moves.",
            taken_back,
        ).format(count=taken_back)
    elif hint.line[-1] == hint.fork:
        done = _("💡 There was only one way left, so I followed it.")
    else:
        done = _("💡 You are on track. The next move is {arrow}, and I have made it.")
        done = done.format(arrow=arrows_of(hint.line[-2:]))
    reasons = _reasons(hint, has_numbers=bool(played.grid.numbers))
    counted = replace(attempt, hints=attempt.hints + 1)
    attempt = await commit(context, counted, Line(played.grid, hint.line))
    return Hinted(attempt, "\n".join((done, *reasons)), *_marks(hint))


def _reasons(hint: Hint, *, has_numbers: bool) -> list[str]:
    """Moves that are wrong in the same way share a sentence."""
    arrows = defaultdict[str, list[str]](list)
    for wrong in hint.wrong_moves:
        arrows[_sentence(wrong, has_numbers)].append(arrows_of((hint.fork, wrong.to)))
    return [sentence.format(arrow=" / ".join(each)) for sentence, each in arrows.items()]


def _sentence(wrong: WrongMove, has_numbers: bool) -> str:
    match wrong.fault:
        case Fault.SKIPS_CORNER:
            return _("The cell marked ○ has only one other way out, so it cannot wait.")
        case Fault.CUTS_OFF:
            return _("Going {arrow} would cut off what is marked ✕.")
        case Fault.RUNS_INTO_DEAD_END:
            return _("Going {arrow} would run into a dead end at ✕.")
        case Fault.LEAVES_NO_WAY_THROUGH if wrong.forced:
            return _("Going {arrow} would leave one way through each ○, and then none through ✕.")
        case Fault.LEAVES_NO_WAY_THROUGH if has_numbers:
            return _("Going {arrow} would leave no way through ✕ that keeps the numbers in order.")
        case Fault.LEAVES_NO_WAY_THROUGH:
            return _("Going {arrow} would leave no way through ✕.")


def _marks(hint: Hint) -> tuple[Path, Path]:
    crossed, ringed = set[Cell](), set[Cell]()
    for wrong in hint.wrong_moves:
        cells = set(wrong.cells)
        # A cross on the move just made looks like a mistake, so it is left out where it can be.
        cells = cells - {hint.line[-1]} or cells
        (ringed if wrong.fault is Fault.SKIPS_CORNER else crossed).update(cells)
        ringed.update(wrong.forced)
    return tuple(sorted(crossed)), tuple(sorted(ringed - crossed))
