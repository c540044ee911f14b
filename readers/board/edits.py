"""A board that is named or was answered before, with jumps put on and taken off."""

import re
from collections.abc import Sequence
from dataclasses import replace

from readers.board.checks import checked_size
from readers.board.listing import Jump, Listing, Readings, whole_number
from readers.board.options import Options
from readers.board.value import TypedBoard
from readers.board.words import LINK, kind_in
from readers.errors import InputError, phrase
from solvers.snakes.board import Board
from solvers.snakes.named import CLASSIC, DEFAULT, QUICK
from solvers.snakes.random_board import random_board

MOST_JUMPS_ADDED = 3
"""More than this in reply to a board may as well be a new one, unless they come with "add"."""
NAMED = {"default": DEFAULT, "classic": CLASSIC, "quick": QUICK, "empty": Board()}
_SQUARES = re.compile(rf"(\d+)(?: ?{LINK} ?(\d+))?")


def onto_board(
    readings: Readings, options: Options, editing: TypedBoard | None, *, is_added: bool
) -> Readings:
    """What the listed jumps come to, beside any board that was named or is being edited."""
    listed = readings[0]
    base = editing.board if editing else NAMED.get(options.name or "")
    if options.name == "random":
        base = random_board(options.seed or 0, checked_size(options.size))
    if base is None or listed.size or len(readings) > 1:
        return [replace(one, jumps=_without(one.jumps, options.removed)) for one in readings]
    added = replace(_edited(base, listed, options), label=phrase("Add them to that board"))
    is_few = editing and len(listed.jumps) <= MOST_JUMPS_ADDED
    if is_added or is_few or options.removed or not (listed.jumps and base.jumps):
        return [added]
    return [replace(listed, label=phrase("Only my jumps")), added]


def _edited(base: Board, listed: Listing, options: Options) -> Listing:
    """A listed jump takes the place of any from the same square."""
    size = checked_size(options.size, base.size)
    jumps = _without([Jump(*jump) for jump in base.jumps], options.removed)
    fitting = [jump for jump in jumps if jump.source < size and jump.target <= size]
    notes = listed.notes
    if size != base.size and base.jumps:
        notes += (
            phrase(
                "I kept those snakes and ladders of the {before}-square board that fit. For a "
                "board made for this size, write: random size {size}",
                before=base.size,
                size=size,
            ),
        )
    sources = {jump.source for jump in listed.jumps}
    kept = tuple(jump for jump in fitting if jump.source not in sources)
    # A token that began on square 1 could never take a new jump from it.
    start = 0 if base.rules.start == 1 and 1 in sources else base.rules.start
    return replace(listed, jumps=kept + listed.jumps, start=start, notes=notes, base=base)


def _without(jumps: Sequence[Jump], removed: Sequence[str]) -> tuple[Jump, ...]:
    """`jumps`, less those that are named by their first square, by both, or by their kind."""
    for words in removed:
        if not re.search(r"\d", words):
            jumps = [jump for jump in jumps if kind_in(words) not in (None, jump.direction)]
        last_target = None
        for source, target in _SQUARES.findall(words):
            if not target and whole_number(source) == last_target:  # As in "remove 16 6".
                continue
            jump = _jump_named(jumps, whole_number(source), target)
            last_target = None if target else jump.target
            jumps = [other for other in jumps if other != jump]
    return tuple(jumps)


def _jump_named(jumps: Sequence[Jump], source: int, target: str) -> Jump:
    jump = next((jump for jump in jumps if jump.source == source), None)
    if jump is None:
        raise InputError(
            phrase(
                "No snake or ladder starts on square {square}. Name the one to remove by the "
                "square that it leaves.",
                square=source,
            )
        )
    if target and whole_number(target) != jump.target:
        raise InputError(
            phrase(
                "The jump from square {square} is {jump}. To take it off, write: remove {square}",
                square=source,
                jump=str(jump),
            )
        )
    return jump
