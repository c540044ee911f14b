"""Which handler takes which command, button and follow-up. A new command is a line here."""

from typing import NamedTuple

from handlers import (
    board,
    correct,
    endgame,
    forget,
    hint,
    inline,
    language,
    leave,
    message,
    newgame,
    roll,
    share,
    snakes,
    solve,
    start,
    stats,
)
from handlers.actions import read_action
from handlers.context import Handler
from handlers.conversation import Request


class Route(NamedTuple):
    handler: Handler
    slow: bool = False
    """It reads, solves or draws a puzzle. Such a command changes nothing, so an edit redoes it."""
    in_place: bool = False
    """Though slow, it answers in the message whose button was pressed."""


COMMANDS = {
    "solve": Route(solve.solve, slow=True),
    "hint": Route(hint.hint, slow=True),
    "snakes": Route(snakes.snakes, slow=True),
    "roll": Route(roll.roll),
    "newgame": Route(newgame.newgame),
    "board": Route(board.board),
    "leave": Route(leave.leave),
    "endgame": Route(endgame.endgame),
    "stats": Route(stats.stats),
    "language": Route(language.language),
    "forget": Route(forget.forget),
    "help": Route(start.show_help),
    "start": Route(start.start, slow=True),
}

# These verbs are in buttons that have been sent, so none may be renamed or removed.
BUTTONS = {
    "example": Route(start.example, slow=True),
    "choose": Route(share.choose, slow=True),
    "share": Route(share.share, slow=True),
    "challenge": Route(share.challenge, slow=True),
    "reveal": Route(share.reveal, slow=True),
    "steps": Route(solve.as_text, slow=True),
    "more": Route(hint.more, slow=True, in_place=True),
    "misread": Route(correct.misread, slow=True),
    "from": Route(correct.start_from, slow=True),
    "confirm": Route(correct.confirm, slow=True),
    "anywhere": Route(correct.start_anywhere, slow=True),
    "odds": Route(snakes.odds, slow=True),
    "watch": Route(snakes.watch, slow=True),
    "simulate": Route(snakes.simulate, slow=True),
    "play": Route(newgame.play),
    "rematch": Route(newgame.rematch),
    "replace": Route(newgame.replace),
    "keep": Route(newgame.keep),
    "roll": Route(roll.roll),
    "rollfor": Route(roll.roll_for),
    "bot": Route(roll.play_the_bot),
    "alone": Route(roll.play_alone),
    "language": Route(language.choose),
}

FOLLOW_UPS = {
    "solve": COMMANDS["solve"],
    "hint": COMMANDS["hint"],
    "correct": Route(correct.correct, slow=True),
    "asked": Route(correct.correct, slow=True),
}


def route_for(request: Request) -> Route | None:
    if request.inline:
        return Route(inline.search, slow=True)
    if request.moved_from:
        return Route(board.follow_chat)
    if request.button:
        return BUTTONS.get(read_action(request.button).verb, Route(message.unknown_button))
    if request.command:
        route = COMMANDS.get(request.command, Route(message.unknown_command))
        return None if request.second_hand and not route.slow else route
    if request.answering:
        return FOLLOW_UPS.get(read_action(request.answering).verb)
    return Route(message.bare, slow=True) if request.chat.private else None
