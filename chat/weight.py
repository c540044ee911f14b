"""What counts as a heavy job, and how one moves itself to the slow lane."""

from contextvars import ContextVar

HEAVY_TEXT = 1000
HEAVY_CELLS = 900
HEAVY_SQUARES = 400
HEAVY_PICTURE_BYTES = 2_000_000
HEAVY_PIXELS = 6_000_000
"""More than any phone's screen."""

in_fast_lane = ContextVar("in_fast_lane", default=False)


class TooHeavyError(Exception):
    """The job is to be run again, in the slow lane."""


def leave_fast_lane() -> None:
    if in_fast_lane.get():
        raise TooHeavyError
