"""The two kinds of status 400."""

from tests.standins.server import RefusalError, ViolationError


def bad_luck(description, **parameters):
    """What a correct bot can meet, such as a message that someone has deleted."""
    return RefusalError(400, f"Bad Request: {description}", **parameters)


def require(condition, description):
    """Refuses what a correct bot never sends."""
    if not condition:
        raise ViolationError(400, f"Bad Request: {description}")
