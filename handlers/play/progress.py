"""Committing what a player has done, exactly once, and letting others know when they finish."""

from dataclasses import replace
from functools import wraps

from chat.actions import Action
from chat.context import Context, Handler, RefusalError
from chat.conversation import Chat, Reply
from chat.names import LONGEST_STORED_NAME
from chat.translation import _
from handlers.play.challenger import challenge_of, tell_challenger
from handlers.play.jobs import line_on
from handlers.play.show import can_play_here, show
from solvers.fill.playing import Line
from solvers.fill.stored_path import write_path
from store import attempts, posts
from store.attempts import Attempt
from store.level import Level
from store.levels import day_of
from store.posts import Post


def once(handler: Handler) -> Handler:
    """Skip `handler` for an update that has been applied, and do only what may be left undone."""

    @wraps(handler)
    async def guarded(context: Context) -> Reply:
        return await repeated(context) or await handler(context)

    return guarded


async def repeated(context: Context) -> Reply | None:
    """The reply to a redelivery. None if the update is new."""
    causes = {_delivery(context), _cause(context)}
    attempt = await context.database.run(attempts.changed_by, causes)
    if attempt is None:
        return None
    if attempt.is_finished:
        await _announce(context, attempt)
    return show(context, attempt) if can_play_here(context) else Reply()


async def attempt_at(context: Context, level: Level) -> Attempt:
    player = context.platform.name, context.request.user.id
    return await context.database.run(attempts.begin, *player, level, context.now())


async def open_level(context: Context, level: Level, remark: str = "") -> Reply:
    """Start the sender's attempt at `level`, or show it again as they left it."""
    if reply := await repeated(context):
        return reply
    attempt = await attempt_at(context, level)
    return show(context, await commit(context, attempt, line_on(level, attempt.line)), remark)


async def commit(context: Context, attempt: Attempt, line: Line) -> Attempt:
    """Store `line`. The clock starts with an attempt's first, and stops with a whole one."""
    now, finishes = context.now(), line.is_finished and not attempt.is_finished
    changed = replace(
        attempt,
        line=write_path(line.cells),
        started_at=attempt.started_at or now,
        untimed=attempt.is_untimed_at(now),
    )
    if finishes:
        name = context.request.user.name if await challenge_of(context, attempt) else ""
        changed = replace(changed, finished_at=now, name=name[:LONGEST_STORED_NAME])
    changed = await context.database.run(attempts.change, changed, _cause(context), now)
    if finishes:
        await _announce(context, changed)
    return changed


async def refuse(context: Context, attempt: Attempt, text: str) -> Reply:
    """Change nothing, and remember it: delivered again later, the same move might fit."""
    await context.database.run(attempts.add_cause, attempt.id, _delivery(context))
    if not context.request.button:
        return Reply(text, private=True)
    # After drawing on the page, the picture that was tapped does not show why.
    return show(context, attempt, text) if attempt.shown < attempt.version else Reply(notice=text)


def no_such_level(context: Context) -> RefusalError:
    text = _("I no longer have that puzzle. {puzzle} makes a new one.")
    return RefusalError(text.format(puzzle=context.spell("puzzle")))


async def refresh(context: Context, stale: list[Post]) -> None:
    """Have the results of these posts brought up to date."""
    for post in stale:
        await _ring_in_chat(context, post, "results")


async def tell_groups(context: Context, level: Level) -> None:
    """Have the sender's finish of `level`, if any, shown on the posts of their groups."""
    player = context.platform.name, context.request.user.id
    listing = await context.database.run(posts.listing, *player, level)
    await refresh(context, listing)
    for post in listing:
        if level.day == day_of(context.now()) and not post.announced:
            await _ring_in_chat(context, post, "first")


async def _ring_in_chat(context: Context, post: Post, verb: str) -> None:
    if post.editable:
        chat, action = Chat(post.chat_id, private=False, topic=post.topic), Action(verb, post.code)
        await replace(context, language=post.language).set_alarm(str(action), action, chat=chat)


async def _announce(context: Context, attempt: Attempt) -> None:
    await tell_challenger(context, attempt)
    await tell_groups(context, attempt.level)


def _delivery(context: Context) -> str:
    return f"{context.platform.name}:{context.request.id}"


def _cause(context: Context) -> str:
    """Moves and their edits count once between them, so only a refused message can be mended."""
    request = context.request
    if request.message_id and not (request.button or request.command):
        return f"{context.platform.name}:{request.chat.id}:{request.message_id}"
    return _delivery(context)
