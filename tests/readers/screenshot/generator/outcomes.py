"""Marking a reading against the level that was drawn."""

from enum import StrEnum

from readers.errors import NotAPuzzleError
from readers.screenshot import read_screenshot

_SWAP = str.maketrans("SE", "ES")


class Outcome(StrEnum):
    EXACT = "exact"
    ASKED = "asked"
    DECLINED = "declined"
    WRONG = "wrong"


def outcome(data, rows, *, either_way=False):
    """How the picture `data` of the level `rows` is read. Unlettered ends may go `either_way`."""
    try:
        reading = read_screenshot(data)
    except NotAPuzzleError:
        return Outcome.DECLINED
    if reading.doubtful or reading.grid.start is None:
        return Outcome.ASKED
    turned = tuple(row.translate(_SWAP) for row in rows)
    is_right = reading.grid.rows == tuple(rows) or (either_way and reading.grid.rows == turned)
    return Outcome.EXACT if is_right else Outcome.WRONG


def outcome_of(shot):
    is_lettered = "letter" in (shot.look.start, shot.look.end)
    return outcome(shot.data, shot.grid.rows, either_way=not (is_lettered or shot.is_played))
