"""Sending a misread picture to whoever runs the bot, if its owner presses the button for that."""

import logging
from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Attachment, Picture, Reply
from chat.intake import fetch, is_huge
from chat.saved import is_senders, recall
from chat.translation import ENGLISH, _
from handlers.fill.position import position_of
from readers.grid import write_grid
from render.encoding import encode
from store import answers, sent_pictures
from store.alarms import Alarm
from store.saved_answer import PuzzleKind, SavedAnswer

VERB = "operator"

log = logging.getLogger(__name__)


def with_offer(context: Context, saved: SavedAnswer, reply: Reply) -> Reply:
    """`reply` with the button, if there is a picture to send and somewhere to send it."""
    if not _may_send(context, saved):
        return reply
    button = Action(VERB, saved.code).button(_("Send this picture to the operator"))
    note = _("You can also send the whole picture, without your name, to whoever runs this bot.")
    return replace(reply, text=f"{reply.text}\n{note}", buttons=(*reply.buttons, (button,)))


async def press(context: Context) -> Reply:
    saved = await recall(context, PuzzleKind.FILL)
    if not is_senders(context, saved):
        raise RefusalError(_("Only the one who sent this picture can pass it on."))
    if not _may_send(context, saved):
        raise RefusalError(_("I can no longer pass this picture on."))
    # If the platform no longer has it, the user is told now and not thanked for nothing.
    await fetch(context, Attachment(saved.screenshot))
    action = str(Action(VERB, saved.code))
    alarm = Alarm(context.operator_chat, "", action, action, context.now(), ENGLISH, private=False)
    picture = context.platform.name, saved.screenshot
    if not await context.database.run(sent_pictures.send_once, *picture, alarm):
        return Reply(notice=_("You have already sent this picture. Thank you!"))
    context.alarms.wake()
    return Reply(notice=_("Thank you! I am passing the picture on."))


async def ring(context: Context) -> Reply:
    """The alarm, in the operator's chat. After /forget there is nothing left to send."""
    saved = await context.database.run(answers.find, context.action.code, context.now())
    if saved is None or not saved.screenshot:
        return Reply()
    data = await fetch(context, Attachment(saved.screenshot))
    if isinstance(data, str):
        return Reply()
    text = _("A user says that I misread this picture. This is the grid that I had for it:")
    extension, position = context.platform.picture_format, position_of(saved)
    copy = await context.work(partial(_bare_copy, data, extension), heavy=is_huge(data))
    return Reply(
        text,
        copyable=write_grid(position.grid, position.line),
        picture=Picture(copy, extension, text),
        on_undelivered=_warn,
    )


def _may_send(context: Context, saved: SavedAnswer) -> bool:
    return bool(context.operator_chat and saved.screenshot) and is_senders(context, saved)


def _bare_copy(data: bytes, extension: str) -> bytes:
    """The pixels that the reader saw, without the metadata, which may say where they were taken."""
    from readers.screenshot import open_picture

    picture = open_picture(data)
    picture.info.clear()
    return encode(picture, extension)


async def _warn() -> None:
    log.warning("A user's picture could not be posted in the operator's chat: check its setting.")
