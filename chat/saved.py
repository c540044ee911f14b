"""Saving an answer under a code, and finding it again from a button."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.codes import new_code
from chat.context import Context, RefusalError
from chat.conversation import Button, Receipt, Reply
from chat.translation import _, say
from readers.errors import AmbiguousInputError
from store import answers
from store.answers import SavedAnswer, View

ANYONE = ""
"""The owner of an answer that was asked for anonymously."""


def draft(context: Context, view: View, puzzle: str = "") -> SavedAnswer:
    """A new answer that belongs to this user in this chat."""
    request = context.request
    owner = ANYONE if request.user.anonymous else request.user.id
    place = context.platform.name, request.chat.id
    return SavedAnswer(new_code(), *place, owner, view, puzzle, asked_in=request.message_id)


def is_senders(context: Context, saved: SavedAnswer) -> bool:
    return saved.user_id in (context.request.user.id, ANYONE)


async def save(context: Context, answer: SavedAnswer) -> SavedAnswer:
    await context.database.run(answers.save, answer, context.now())
    return answer


async def ask_which(
    context: Context,
    error: AmbiguousInputError,
    view: View,
    read_to_store: Callable[[str], str],
    verb: str = "choose",
) -> Reply:
    """Offer each reading of an ambiguous puzzle as a button."""
    rows = []
    for choice in error.choices:
        puzzle = await context.work(partial(read_to_store, choice.text))
        saved = await save(context, replace(draft(context, view, puzzle), listed=False))
        rows.append((Action(verb, saved.code).button(say(choice.label)),))
    return Reply(say(error.phrase), buttons=tuple(rows), private=not rows)


async def recall(context: Context) -> SavedAnswer:
    """The answer that the pressed button belongs to, which must have been given in this chat."""
    saved = await context.database.run(answers.find, context.action.code, context.now())
    here = context.platform.name, context.request.chat.id
    if saved is None or (saved.platform, saved.chat_id) != here:
        raise RefusalError(_("I no longer have that answer. Please send the puzzle again."))
    return saved


async def recall_grid(context: Context) -> SavedAnswer:
    return _expect(await recall(context), of_grid=True)


async def recall_board(context: Context) -> SavedAnswer:
    return _expect(await recall(context), of_grid=False)


def _expect(saved: SavedAnswer, *, of_grid: bool) -> SavedAnswer:
    if saved.view.of_grid != of_grid:
        raise RefusalError(_("That button does not belong to this answer."))
    return saved


def share_button(context: Context, saved: SavedAnswer) -> Button:
    """Straight to the chat picker if this very picture may travel, or else by way of `share`."""
    if context.platform.shares_inline and not saved.screenshot:
        return Button(_("Share"), share=saved.code)
    return Action("share", saved.code).button(_("Share"))


def keep_file_id(context: Context, saved: SavedAnswer) -> Callable[[Receipt], Awaitable[None]]:
    async def on_sent(receipt: Receipt) -> None:
        if receipt.file_id and not saved.screenshot:
            await context.database.run(answers.set_file_id, saved.code, receipt.file_id)

    return on_sent
