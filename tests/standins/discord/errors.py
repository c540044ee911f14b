"""Discord's errors, each an HTTP status with a code of its own."""

from tests.standins.server import RefusalError, ViolationError

ERRORS = {
    "Unknown Channel": (404, 10003),
    "Unknown Message": (404, 10008),
    "Unknown Webhook": (404, 10015),
    "Unknown interaction": (404, 10062),
    "Request entity too large": (413, 40005),
    "Interaction has already been acknowledged.": (400, 40060),
    "Too many follow-up messages": (400, 40094),
    "Missing Access": (403, 50001),
    "Cannot send messages to this user": (403, 50007),
    "Missing Permissions": (403, 50013),
    "Invalid Webhook Token": (401, 50027),
    "Invalid Form Body": (400, 50035),
    "You cannot remove this app's Entry Point command": (400, 50240),
    "Cannot send messages to this user due to having no mutual guilds": (403, 50278),
    "401: Unauthorized": (401, 0),
}


def bad_luck(message):
    """What a correct bot can meet."""
    status, code = ERRORS[message]
    return RefusalError(status, message, code=code)


def require(condition, problem):
    """Refuses what a correct bot never sends."""
    if not condition:
        raise ViolationError(400, f"Invalid Form Body: {problem}", code=50035)
