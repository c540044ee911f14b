"""A picture's board as `snakeline snakes --image` gives it."""

from chat.conversation import Picture
from chat.kinds import Given, Report
from chat.translation import _
from handlers.board_picture.show import (
    describe,
    lists_jumps,
    read_with_caption,
    reading_picture,
    route_picture,
)
from handlers.snakes.report import report as report_typed
from handlers.snakes.report import report_on
from readers.board_picture import NO_BOARD
from readers.errors import NotAPuzzleError


def report(given: Given) -> tuple[Report, Picture | None]:
    """Only `--yes` has the reading solved, since nobody is there to confirm it."""
    data = given.file or b""
    if (in_picture := read_with_caption(data, given.text)) is None:
        if not lists_jumps(given.text):
            raise NotAPuzzleError(NO_BOARD)
        return report_typed(given._replace(file=None))
    typed, seen, remarks = in_picture
    board, still = typed.board, given.extension and "png"
    if given.accepts:
        own = route_picture(seen, typed, data, "png") if given.extension == "png" else None
        found, picture = report_on(typed, None if own else given.extension)
        message = "\n".join((describe(seen, board), *remarks, "", str(found["message"])))
        return found | {"message": message}, own or picture
    cure = _(
        "If that is right, add --yes. If not, add the corrections, like this: {start} goes to {end}"
    )
    start, end = seen.example(board)
    return {
        "status": "needs_input",
        "message": "\n".join((describe(seen, board), *remarks, cure.format(start=start, end=end))),
        "size": board.size,
        "start": board.rules.start,
        "jumps": board.jump_from,
    }, reading_picture(seen, board, data, still) if still else None
