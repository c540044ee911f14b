"""How a job that finds itself heavy gets out of the fast lane before it does the work."""

from contextvars import ContextVar

HEAVY_CELLS = 900
HEAVY_PIXELS = 6_000_000
"""More than any phone's screen."""

in_fast_lane = ContextVar("in_fast_lane", default=False)


class TooHeavyError(Exception):
    """The job is to be run again, in the slow lane."""


def leave_fast_lane() -> None:
    if in_fast_lane.get():
        raise TooHeavyError
