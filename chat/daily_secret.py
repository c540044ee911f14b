"""Keeping today's puzzle a secret: an answer to it counts as help, and is its owner's alone."""

from dataclasses import replace
from enum import Enum, auto

from sqlalchemy import Connection

from chat.actions import read_action
from chat.context import Context, RefusalError
from chat.conversation import Button, Reply
from chat.translation import _
from solvers.fill import load_grid
from solvers.fill.likeness import Solved, is_disguise
from solvers.fill.stored_path import read_path
from store import answers, attempts, levels
from store.level import Level
from store.levels import day_of
from store.saved_answer import SavedAnswer, View


class Secret(Enum):
    """An answer shows the way through today's puzzle."""

    COUNTED_AS_HELP = auto()
    NO_HELP = auto()
    """Its owner is unknown, or had already found the way."""


def save_fairly(
    connection: Connection, answer: SavedAnswer, now: float, *, helps: bool = True
) -> tuple[SavedAnswer, Secret | None]:
    """Save `answer`, and mark its owner as helped on each level that it gives away."""
    secret, player = None, (answer.platform, answer.user_id)
    shows_a_path = answer.path and answer.view is not View.CHALLENGE
    for level in attempts.at_stake(connection, *player, now) if shows_a_path else ():
        if gives_away(answer, level):
            counts = (
                helps and answer.user_id and attempts.mark_helped(connection, *player, level, now)
            )
            if level.day == day_of(now):
                secret = Secret.COUNTED_AS_HELP if counts else Secret.NO_HELP
    answer = replace(answer, listed=False) if secret else answer
    answers.save(connection, answer, now)
    return answer, secret


def for_its_owner(context: Context, saved: SavedAnswer, secret: Secret, reply: Reply) -> Reply:
    """`reply`, so that nobody but the one who asked sees it or can pass it on."""
    note = _("📅 This is today's daily puzzle, so it counts as help. {daily} takes you to it.")
    if secret is Secret.NO_HELP:
        note = _("📅 This is today's daily puzzle. {daily} takes you to it.")
    note = note.format(daily=context.spell("daily"))
    is_alone, link = context.request.chat.private, context.platform.link(saved.code)
    if link and not is_alone:
        if not saved.user_id:
            raise _refusal(context)
        opener = Button(_("Open in the bot"), url=link)
        text = _("So as not to spoil it, I will show the answer only to you.")
        return Reply(f"{note}\n{text}", buttons=((opener,),), private=True)
    buttons = (
        tuple(button for button in row if read_action(button.data).verb != "challenge")
        for row in reply.buttons
    )
    return replace(
        reply,
        text=f"{reply.text}\n{note}",
        buttons=tuple(filter(None, buttons)),
        private=not is_alone,
        spoiler=False,
    )


async def unless_anothers(context: Context, saved: SavedAnswer) -> SavedAnswer:
    """`saved`, unless it is a secret and someone else's."""
    if (saved.platform, saved.user_id) != (context.platform.name, context.request.user.id):
        await check_may_pass_on(context, saved)
    return saved


async def check_may_pass_on(context: Context, saved: SavedAnswer) -> None:
    if await is_secret(context, saved):
        raise _refusal(context)


async def unseen_by_group(context: Context, saved: SavedAnswer, reply: Reply) -> Reply | None:
    """`reply` for its sender's eyes only, if it tells a secret in a group. Otherwise None."""
    if context.request.chat.private or not await is_secret(context, saved):
        return None
    if context.platform.link(saved.code):  # A platform with links has no such messages.
        raise _refusal(context)
    return replace(reply, private=True)


async def is_secret(context: Context, answer: SavedAnswer) -> bool:
    """Whether `answer` holds the way through today's puzzle."""
    if not answer.path:
        return False
    todays = await context.database.run(levels.dailies, day_of(context.now()))
    return any(gives_away(answer, level) for level in todays)


def gives_away(answer: SavedAnswer, level: Level) -> bool:
    if answer.puzzle == level.puzzle:
        return True
    return is_disguise(_solved(answer.puzzle, answer.path), _solved(level.puzzle, level.solution))


def _refusal(context: Context) -> RefusalError:
    text = _("That is today's daily puzzle, and its answer is not to be passed on. Try {daily}")
    return RefusalError(text.format(daily=context.spell("daily")))


def _solved(puzzle: str, path: str) -> Solved:
    return Solved(load_grid(puzzle), read_path(path))
