"""What a player can do to their line by a button, or by a word that stands for one."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from chat.context import Context, Handler
from chat.conversation import Reply
from chat.saved import draft
from chat.translation import _
from handlers.fill.position import Position, with_position
from handlers.fill.solve import show_again
from handlers.play import words
from handlers.play.hints import take_hint
from handlers.play.jobs import line_on
from handlers.play.progress import commit, no_such_level, once, refuse
from handlers.play.show import ARROWS, show
from solvers.fill.playing import STEPS
from solvers.fill.stored_path import read_path
from store import attempts
from store.attempts import Attempt
from store.saved_answer import View

Move = Callable[[Context, Attempt], Awaitable[Reply]]


def by_button(move: Move) -> Handler:
    @once
    async def pressed(context: Context) -> Reply:
        attempt = await named_attempt(context)
        if attempt.is_finished:
            # Taps that were on their way when it was finished.
            return replace(show(context, attempt), notice=_("You have already solved this one."))
        return await move(context, attempt)

    return pressed


async def named_attempt(context: Context) -> Attempt:
    """The one that a button or a follow-up names, which must be the sender's."""
    attempt = await context.database.run(attempts.load, context.action.game)
    sender = context.platform.name, context.request.user.id
    if attempt is None or (attempt.platform, attempt.user_id) != sender:
        raise no_such_level(context)
    return attempt


async def arrow(context: Context, attempt: Attempt) -> Reply:
    letter = [*ARROWS.values()][context.action.detail % len(ARROWS)]
    line = line_on(attempt.level, attempt.line)
    if obstacle := line.move(STEPS[letter]):
        return await refuse(context, attempt, words.why_not(obstacle))
    line.run_on()
    return show(context, await commit(context, attempt, line))


async def undo(context: Context, attempt: Attempt) -> Reply:
    line = line_on(attempt.level, attempt.line)
    if len(line.cells) == 1:
        return await refuse(context, attempt, _("You are at the start."))
    line.undo()
    return show(context, await commit(context, attempt, line))


async def restart(context: Context, attempt: Attempt) -> Reply:
    """The clock runs on."""
    if len(read_path(attempt.line)) == 1:
        return await refuse(context, attempt, _("You are at the start."))
    return show(context, await commit(context, attempt, line_on(attempt.level)))


async def hint(context: Context, attempt: Attempt) -> Reply:
    return show(context, *await take_hint(context, attempt))


async def give_up(context: Context, attempt: Attempt) -> Reply:
    """The ordinary answer, from where the player is. Like any other, it counts as help."""
    line = line_on(attempt.level, attempt.line)
    blank = replace(draft(context, View.SOLUTION), path=attempt.level.solution)
    reply = await show_again(context, with_position(blank, Position(line.grid, line.cells)))
    return replace(reply, private=not context.request.chat.private, spoiler=False)
