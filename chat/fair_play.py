"""Noticing that an answer helps with a level in play, and keeping today's puzzle a secret."""

from dataclasses import replace
from enum import Enum, auto

from sqlalchemy import Connection

from chat.context import Context
from solvers.fill import load_grid
from solvers.fill.likeness import Solved, is_disguise
from solvers.fill.stored_path import read_path
from store import answers, attempts, levels
from store.levels import Level, day_of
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


def _solved(puzzle: str, path: str) -> Solved:
    return Solved(load_grid(puzzle), read_path(path))
