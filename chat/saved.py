"""Saving an answer under a code and sending it, and finding it again from a button or a code."""

from dataclasses import replace

from chat import daily_secret
from chat.actions import Action
from chat.codes import new_code, read_code
from chat.context import Context, RefusalError
from chat.conversation import Button, Receipt, Reply
from chat.kinds import Shown
from chat.translation import _
from store import answers
from store.saved_answer import PuzzleKind, SavedAnswer, View

ANYONE = ""
"""The owner of an answer that was asked for anonymously."""
FRESH_SECONDS = 60 * 60
"""For so long, a message may be about its sender's last answer without replying to it."""


def draft(context: Context, view: View, of: SavedAnswer | None = None) -> SavedAnswer:
    """A new answer that belongs to this user in this chat: blank, or to the puzzle `of` another."""
    request = context.request
    owner = ANYONE if request.user.anonymous else request.user.id
    place = context.platform.name, request.chat.id
    blank = SavedAnswer(new_code(), *place, owner, view, "", asked_in=request.message_id)
    if of is None:
        return blank
    return replace(blank, kind=of.kind, puzzle=of.puzzle, reading=of.reading, path=of.path)


def is_senders(context: Context, saved: SavedAnswer) -> bool:
    return saved.user_id in (context.request.user.id, ANYONE)


async def save(context: Context, answer: SavedAnswer) -> SavedAnswer:
    await context.database.run(answers.save, answer, context.now())
    return answer


async def publish(context: Context, shown: Shown) -> Reply:
    """Save an answer, and make the reply that shows it. Every answer comes this way."""
    saved, secret = await context.database.run(
        daily_secret.save_fairly, shown.saved, context.now(), helps=shown.helps
    )

    async def keep_file_id(receipt: Receipt) -> None:
        if receipt.file_id and not saved.screenshot:
            await context.database.run(answers.set_file_id, saved.code, receipt.file_id)

    *rows, last_row = shown.buttons or [()]
    if saved.listed:
        last_row += (_share_button(context, saved),)
    reply = Reply(
        "\n".join((saved.caption, *shown.remarks)),
        copyable=shown.copyable,
        picture=shown.picture,
        buttons=tuple(filter(None, (*rows, last_row))),
        follow_up=shown.follow_up,
        on_sent=keep_file_id,
        spoiler=is_spoiler(context, saved),
    )
    return daily_secret.for_its_owner(context, saved, secret, reply) if secret else reply


def in_place(reply: Reply) -> Reply:
    """`reply` in the pressed message, unless that would let others see what is private."""
    return replace(reply, in_place=not reply.private)


def is_spoiler(context: Context, saved: SavedAnswer) -> bool:
    """Others in a group may want to solve it themselves."""
    return saved.view is View.SOLUTION and bool(saved.path) and not context.request.chat.private


async def recall(context: Context, kind: PuzzleKind | None = None) -> SavedAnswer:
    """The answer that the pressed button belongs to, which must have been given in this chat."""
    saved = await context.database.run(answers.find, context.action.code, context.now())
    here = context.platform.name, context.request.chat.id
    if saved is None or (saved.platform, saved.chat_id) != here:
        raise RefusalError(_("I no longer have that answer. Please send the puzzle again."))
    if kind not in (None, saved.kind):
        raise RefusalError(_("That button does not belong to this answer."))
    return await daily_secret.unless_anothers(context, saved)


async def last_answer(context: Context, *, since: float | None = None) -> SavedAnswer | None:
    """The sender's last answer in this chat, if it is fresh, or else was given `since`."""
    request = context.request
    return await context.database.run(
        answers.last_in_chat,
        context.platform.name,
        request.chat.id,
        request.user.id,
        since=context.now() - FRESH_SECONDS if since is None else since,
        other_than=request.message_id,
    )


async def find_by_code(context: Context, text: str) -> SavedAnswer:
    """The answer whose code is in `text`. Whoever has the code may see it, from any chat."""
    code, _suffix = read_code(text) or ("", "")
    saved = await context.database.run(answers.find, code, context.now())
    if saved is None:
        raise RefusalError(
            _("I have no answer with that code. It may be mistyped, or its owner deleted it.")
        )
    return await daily_secret.unless_anothers(context, saved)


def _share_button(context: Context, saved: SavedAnswer) -> Button:
    """Straight to the chat picker if this very picture may travel, or else by way of `share`."""
    if context.platform.shares_inline and not saved.screenshot:
        return Button(_("Share"), share=saved.code)
    return Action("share", saved.code).button(_("Share"))
