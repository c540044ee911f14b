"""Which handler takes which command, button and follow-up. A new command is a line here."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from chat.actions import read_action
from chat.context import Context
from chat.conversation import Reply, Request
from chat.handling import LIGHT_COST, Handling, last, move, puzzle, puzzle_or_move, quick
from handlers.board_picture import routes as board_picture
from handlers.daily import routes as daily
from handlers.daily import schedule
from handlers.daily.stats import with_daily_tables
from handlers.fill import routes as fill
from handlers.game import board, leave
from handlers.game import routes as game
from handlers.general import forget, language, message, slips, start
from handlers.general.scene import FOLLOW_UPS
from handlers.page import routes as page
from handlers.play import post
from handlers.play import routes as play
from handlers.play.puzzle import make_puzzle
from handlers.sharing import challenge, inline, share
from handlers.snakes import commands as snakes
from readers import InputError, Topic, read
from readers.grid import Moves
from readers.meanings import Command
from readers.message import Meaning
from store.saved_answer import View

COMMANDS = {
    "solve": puzzle(share.or_code(message.understand)),
    "hint": puzzle_or_move(share.or_code(message.understand, View.HINT)),
    "snakes": puzzle(share.or_code(message.understand)),
    "puzzle": puzzle_or_move(make_puzzle),
    **game.COMMANDS,
    **daily.COMMANDS,
    "stats": quick(with_daily_tables(game.COMMANDS["stats"].handler)),
    "language": quick(language.language),
    "forget": last(forget.forget),
    "cancel": quick(slips.cancel),
    "help": quick(start.show_help),
    "start": puzzle_or_move(start.start),
}

# These verbs are in buttons that have been sent, so none may be renamed or removed.
BUTTONS = {
    "example": puzzle(start.example),  # `detail` is 0 Fill, 1 Snakes and Ladders, 2 Zip.
    "choose": puzzle(share.choose),
    "share": puzzle(share.share),
    "challenge": puzzle(challenge.challenge),
    "reveal": puzzle(challenge.reveal, private=True),  # `detail` is 0 hint, 1 solution.
    "accept": puzzle_or_move(challenge.accept, private=True),
    **fill.BUTTONS,
    **play.BUTTONS,
    **daily.BUTTONS,
    "odds": puzzle(snakes.odds),
    "watch": puzzle(snakes.watch),
    "simulate": puzzle(snakes.simulate),
    **board_picture.BUTTONS,
    **game.BUTTONS,
    "language": quick(language.choose),  # `code` is the language.
    "forget": last(forget.forget),
}

# These verbs are stored, so none may be renamed or removed.
ALARMS: dict[str, Handling] = {
    **fill.ALARMS,
    **play.ALARMS,
    **page.ALARMS,
    **daily.ALARMS,
    **game.ALARMS,
}

LONGEST_GLANCE = 200
NO_COMMAND = puzzle_or_move(share.or_code(message.understand))


def spelt_out(request: Request) -> Request:
    """In a private chat, a word such as "roll" or "help" is as good as its command.

    And the words that play a level are understood with a slash too.
    """
    if request.chat.private and request.command in ("undo", "restart"):
        return replace(request, command="", text=request.command)
    is_bare = request.chat.private and not (request.command or request.attachment or request.inline)
    if is_bare and isinstance(command := _glance(request.text), Command):
        return replace(request, command=command.name, text=command.text, answering="")
    return request


@lru_cache(maxsize=64)
def _glance(text: str) -> Meaning | None:
    """Before a message waits its turn: is it a command without its slash, or moves?"""
    with suppress(InputError):
        return read(text, Topic.COMMAND, Topic.MOVES) if len(text) <= LONGEST_GLANCE else None
    return None


def handling_of(request: Request) -> Handling | None:
    if request.alarm:
        return ALARMS.get(read_action(request.alarm).verb)
    if request.member_left:
        return quick(_member_left)
    if request.bot_was_removed:
        return quick(schedule.forget_chat)
    if request.inline:
        return puzzle(inline.search, cost=LIGHT_COST)
    if request.moved_from:
        return quick(board.follow_chat)
    if request.bot_was_added:
        return quick(start.greet_group)
    if request.button:
        return BUTTONS.get(read_action(request.button).verb, quick(slips.unknown_button))
    if request.command:
        commands = COMMANDS | game.IN_PRIVATE if request.chat.private else COMMANDS
        handling = commands.get(request.command, quick(slips.unknown_command))
        file = request.attachment or request.quote.attachment
        if file and not request.chat.private:
            handling = game.WITH_A_FILE.get(request.command, handling)
        return None if request.second_hand and not handling.repeatable else handling
    return _handling_of_message(request)


async def _member_left(context: Context) -> Reply:
    await post.drop_entrant(context)
    return await leave.member_left(context)


def _handling_of_message(request: Request) -> Handling | None:
    verb = read_action(request.answering).verb
    if verb == post.ANSWERING:
        return quick(post.answered_in_public)
    if not (verb in FOLLOW_UPS if request.answering else request.chat.private):
        return None
    if request.unreadable and not request.answering:
        return quick(slips.unreadable)
    # Plain moves are as light as tapped ones, and wait only for other moves.
    said = None if request.attachment else _glance(request.text)
    is_move = isinstance(said, Moves) and said.letters and not said.is_from_start
    return move(message.understand) if is_move else NO_COMMAND
