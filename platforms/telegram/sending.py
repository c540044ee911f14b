"""One reply as one call to the Bot API."""

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from cachetools import LRUCache
from telegram import Bot, ForceReply, InputMediaPhoto, Message, ReplyParameters
from telegram.error import BadRequest

from chat.conversation import Chat, Receipt, Reply
from chat.memory import REMEMBERED
from platforms.telegram.outgoing import NO_PREVIEW, keyboard, words_of


@dataclass(frozen=True)
class Address:
    chat: Chat
    asked_in: int | None = None
    """The user's message, which the reply quotes."""
    pressed: int | None = None
    """Our message whose button was pressed."""
    thread_root: int | None = None
    """Such as a channel's post: only a reply appears among its comments."""
    can_wait: bool = False
    """Nobody there is waiting, as for a daily post, so other chats' replies go first."""

    @property
    def chat_id(self) -> int:
        return int(self.chat.id)

    @property
    def thread_id(self) -> int | None:
        return int(self.chat.topic) if self.chat.topic else None

    @property
    def quote(self) -> ReplyParameters | None:
        quoted = self.asked_in or self.thread_root
        return ReplyParameters(quoted, allow_sending_without_reply=True) if quoted else None


class Uploads:
    """Pictures that Telegram already has, which can be sent by their file ids."""

    def __init__(self) -> None:
        self._file_ids: LRUCache[bytes, str] = LRUCache(REMEMBERED)

    async def send(self, call: Callable[[Reply, str], Awaitable[Receipt]], reply: Reply) -> Receipt:
        """`call` takes the reply and a file id, which is empty if it has to upload."""
        if reply.picture is None:
            return await call(reply, "")
        digest = hashlib.sha256(reply.picture.data).digest()
        if file_id := self._file_ids.get(digest):
            try:
                return await call(reply, file_id)
            except BadRequest as error:
                if "file" not in error.message.lower():
                    raise
        receipt = await call(reply, "")
        self._file_ids[digest] = receipt.file_id
        return receipt


async def send(bot: Bot, address: Address, reply: Reply, file_id: str = "") -> Receipt:
    """With a `file_id`, the picture is not uploaded again."""
    words = words_of(reply)
    # Selective, so that in a group only the one who asked has the reply box opened for them.
    force = ForceReply(selective=not address.chat.private) if reply.prompt else None
    markup = keyboard(reply.buttons) or force
    is_routine = bool(reply.mentions or reply.stays_in_view) and not reply.notifies
    quiet = reply.silent or is_routine or None
    if reply.picture is None:
        message = await bot.send_message(
            address.chat_id,
            words.text,
            entities=words.entities,
            link_preview_options=NO_PREVIEW,
            reply_markup=markup,
            disable_notification=quiet,
            message_thread_id=address.thread_id,
            reply_parameters=address.quote,
        )
    else:
        method = bot.send_animation if reply.picture.extension == "gif" else bot.send_photo
        message = await method(
            address.chat_id,
            file_id or reply.picture.data,
            filename=f"snakeline.{reply.picture.extension}",
            caption=words.text,
            caption_entities=words.entities,
            has_spoiler=reply.spoiler or None,
            reply_markup=markup,
            disable_notification=quiet,
            message_thread_id=address.thread_id,
            reply_parameters=address.quote,
        )
    return _receipt(message)


async def edit(bot: Bot, chat_id: int, message_id: int, reply: Reply, file_id: str = "") -> Receipt:
    words, markup = words_of(reply), keyboard(reply.buttons)
    if reply.picture is None:
        message = await bot.edit_message_text(
            words.text, chat_id, message_id, entities=words.entities, reply_markup=markup
        )
    else:
        photo = InputMediaPhoto(
            file_id or reply.picture.data,
            words.text,
            caption_entities=words.entities,
            filename=f"snakeline.{reply.picture.extension}",
            has_spoiler=reply.spoiler or None,
        )
        message = await bot.edit_message_media(photo, chat_id, message_id, reply_markup=markup)
    return _receipt(message) if isinstance(message, Message) else Receipt(str(message_id))


async def send_as_file(bot: Bot, address: Address, text: str) -> Receipt:
    message = await bot.send_document(
        address.chat_id,
        text.encode(),
        filename="grid.txt",
        message_thread_id=address.thread_id,
        reply_parameters=address.quote,
    )
    return Receipt(str(message.id))


async def remove_buttons(bot: Bot, chat_id: int, message_id: int) -> Receipt:
    await bot.edit_message_reply_markup(chat_id, message_id)
    return Receipt(str(message_id))


def _receipt(message: Message) -> Receipt:
    file = message.photo[-1] if message.photo else message.animation
    return Receipt(str(message.id), file.file_id if file else "")
