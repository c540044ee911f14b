"""A level posted in a group: the board, a Play button, and one table of results."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from chat.actions import Action
from chat.codes import new_code
from chat.context import Context, RefusalError
from chat.conversation import Button, Receipt, Reply
from chat.intake import read_text
from chat.names import LONGEST_STORED_NAME, tidy_name
from chat.translation import _, speaking
from handlers.play import words
from handlers.play.picture import picture_of
from handlers.play.progress import no_such_level, open_level, tell_groups
from handlers.play.result import other_daily_button, reminder_button
from handlers.play.show import can_play_here
from handlers.play.standings import results_table
from readers import Topic
from readers.grid import Moves
from store import posts, standings
from store.level import Level
from store.levels import day_of
from store.posts import Post

PLAY_SUFFIX = "play"
ANSWERING = "posted"
"""The verb of a post's follow-up."""

Afterwards = Callable[[Connection], None] | None
"""What else to store, in the transaction that records a post as sent."""


async def offer(context: Context, level: Level) -> Reply:
    """Let the sender play `level`, and in a group everyone else too."""
    if context.request.chat.private or (context.request.button and can_play_here(context)):
        return await open_level(context, level)
    return await post_level(context, level)


async def post_level(context: Context, level: Level, afterwards: Afterwards = None) -> Reply:
    """Post `level` at the bottom of the chat. An earlier post of it is removed."""
    chat = context.request.chat
    place = context.platform.name, chat.id, chat.topic
    fresh = Post(new_code(), level, *place, context.language, context.can_post)
    post = await context.database.run(posts.add, fresh, context.now())
    return Reply(latest=partial(_draw, context, post.code, afterwards))


def play_button(context: Context, verb: str, code: str) -> Button:
    """A link where there are any, since that opens the page or a private chat from anywhere."""
    link = context.platform.page_link(code) or context.platform.link(f"{code}_{PLAY_SUFFIX}")
    return Button(_("▶️ Play"), url=link) if link else Action(verb, code).button(_("▶️ Play"))


async def press_play(context: Context) -> Reply:
    post = await _pressed_post(context)
    if not can_play_here(context):
        raise RefusalError(_("That button does not belong to this answer."))
    if context.request.chat.private:
        return await open_level(context, post.level)
    return await _enter_and_play(context, post)


async def follow_link(context: Context, code: str) -> Reply | None:
    """Play, as a link. None if `code` is not that of a post."""
    post = await context.database.run(posts.find, code)
    if post is None or post.platform != context.platform.name:
        return None
    if not can_play_here(context):
        return await post_level(context, post.level)
    return await _enter_and_play(context, post)


async def enter(context: Context, post: Post) -> str:
    """List the sender in the post's group, unless they are known not to be in it, and say which."""
    request = context.request
    # A link can be passed on to anyone.
    if request.chat.id != post.chat_id and await context.is_member(post.chat_id) is False:
        return _("You are not in the group where this was posted, so it will not list you.")
    name = request.user.name[:LONGEST_STORED_NAME]
    if await context.database.run(posts.enter, post, request.user.id, name, context.now()):
        await tell_groups(context, post.level)
    return _("When you finish, your name and result will be shown in the group.")


async def _enter_and_play(context: Context, post: Post) -> Reply:
    return await open_level(context, post.level, await enter(context, post))


async def update_results(context: Context) -> Reply:
    """The alarm that follows a finish, and the Refresh button of a post that gets no alarms."""
    post = await _pressed_post(context)
    return Reply(latest=partial(_draw, context, post.code, is_update=True), in_place=True)


async def announce_first(context: Context) -> Reply:
    """The alarm that follows a finish of today's puzzle, until the chat has heard of one."""
    post = await _pressed_post(context)
    first = await context.database.run(standings.first_finish, post)
    if first is None or post.level.day != day_of(context.now()):
        return Reply()
    if not await context.database.run(posts.mark_announced, post):
        return Reply()
    text = _("🏁 {name} is the first here to solve today's {kind}: {score}").format(
        name=tidy_name(first.name), kind=post.level.kind.title(), score=words.score(first.attempt)
    )
    return Reply(text, buttons=((play_button(context, "enter", post.code),),), silent=True)


async def drop_entrant(context: Context) -> Reply:
    """Someone has left the group, which is to hear no more of how they do."""
    request = context.request
    await context.database.run(posts.leave, context.platform.name, request.chat.id, request.user.id)
    return Reply()


async def answered_in_public(context: Context) -> Reply:
    """A reply to a post. Most are talk among the players."""
    request = context.request
    if request.attachment or isinstance(await read_text(context, request.text, Topic.MOVES), Moves):
        text = _("Press Play and send that to me there, so that it spoils nothing for the others.")
        return Reply(text, private=True)
    return Reply()


async def _pressed_post(context: Context) -> Post:
    post = await context.database.run(posts.find, context.action.code)
    # A reminder is posted under its user's id, which on Discord is not that of their messages.
    here = context.request.chat.id, context.request.user.id
    if post is None or post.platform != context.platform.name or post.chat_id not in here:
        raise no_such_level(context)
    return post


async def _draw(
    context: Context, code: str, afterwards: Afterwards = None, *, is_update: bool = False
) -> Reply:
    post = await context.database.run(posts.find, code)
    if post is None:
        return Reply()

    def record(connection: Connection, receipt: Receipt) -> None:
        posts.mark_shown(connection, code, receipt.message_id)
        # A new post that lists someone has told the chat who was first.
        if not is_update and post.level.day and standings.first_finish(connection, post):
            posts.mark_announced(connection, post)
        if afterwards:
            afterwards(connection)

    with speaking(context.language):
        is_private = context.request.chat.private
        reply = _as_reminder(context, post) if is_private else await _with_results(context, post)
    # A posted level is small, and the chat's game waits while it is drawn.
    picture = await picture_of(replace(context, is_turn=True), post.level)
    reply = replace(
        reply, picture=picture, on_sent=lambda receipt: context.database.run(record, receipt)
    )
    if not is_update:
        return replace(reply, supersedes=post.message_id)
    return replace(reply, in_place=True, edits="" if context.request.button else post.message_id)


def _as_reminder(context: Context, post: Post) -> Reply:
    """In a private chat, the clock must not start until its user is there."""
    play = Action("enter", post.code).button(_("▶️ Play"))
    buttons = (play,), (other_daily_button(context, post.level), reminder_button(on=False))
    return Reply(f"{words.title(post.level)}\n{words.rule(post.level)}", buttons=buttons)


async def _with_results(context: Context, post: Post) -> Reply:
    level = post.level
    lines = [words.title(level), words.rule(level), "", *await results_table(context, post)]
    buttons: tuple[Button, ...] = (play_button(context, "enter", post.code),)
    if level.day is not None:
        buttons += (other_daily_button(context, level, "postdaily"),)
    if not post.editable:
        lines.append(_("I cannot edit this by myself here, so press Refresh for the latest."))
        buttons += (Action("results", post.code).button(_("Refresh")),)
    follow_up = str(Action(ANSWERING, post.code)) if context.platform.hears_bare_messages else ""
    return Reply("\n".join(lines), buttons=(buttons,), follow_up=follow_up)
