"""Telegram's updates as requests."""

import asyncio
from dataclasses import replace

import telegram
from cachetools import LRUCache, TTLCache
from telegram import ChatMember, ChatMemberRestricted, ChatMemberUpdated, Message, Update

from chat.conversation import Attachment, Chat, Quote, Request, User
from chat.memory import REMEMBERED
from platforms.telegram.rich_text import rich_blocks, rich_photo
from platforms.telegram.typed_text import split_command, typed_text
from store import chats
from store.database import Database

UPDATE_KINDS = (
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CALLBACK_QUERY,
    Update.INLINE_QUERY,
    Update.MY_CHAT_MEMBER,
    Update.CHAT_MEMBER,
)
ALBUM_SECONDS = 1.0
"""How long a picture of an album waits for the one that has the caption."""
JOINING_SECONDS = 30
"""Being added to a group is told twice within this time: as a change of status, and a message."""


class Incoming:
    def __init__(self, bot: telegram.Bot, database: Database, name: str) -> None:
        self._name = name
        self._bot = bot
        self._database = database
        self._contents: LRUCache[tuple[int, int], int] = LRUCache(REMEMBERED)
        self._album_captions: LRUCache[str, tuple[str, str]] = LRUCache(REMEMBERED)
        self._just_joined: TTLCache[str, bool] = TTLCache(REMEMBERED, JOINING_SECONDS)
        self._prompts: LRUCache[str, str] = LRUCache(REMEMBERED)

    def expect_answer(self, chat: Chat, follow_up: str) -> None:
        """In a private chat the next message answers a prompt, whether or not it is a reply."""
        if chat.private:
            self._prompts[chat.id] = follow_up

    def note_album(self, message: Message) -> None:
        """An album has one caption, whose command is for all of its pictures."""
        if album := message.media_group_id:
            command, addressee, text = split_command(typed_text(message))
            is_ours = addressee in ("", self._bot.username.lower())
            if is_ours and (command or (text and album not in self._album_captions)):
                self._album_captions[album] = command, text

    async def request(self, update: Update, update_id: str) -> Request | None:
        if query := update.inline_query:
            chat = Chat(str(query.from_user.id), private=True)
            return Request(update_id, chat, _user(query.from_user), text=query.query, inline=True)
        if press := update.callback_query:
            alone = Chat(str(press.from_user.id), private=True)
            chat = chat_of(press.message) if press.message else alone
            return Request(update_id, chat, _user(press.from_user), button=press.data or "?")
        if change := update.my_chat_member or update.chat_member:
            return self._change_of_member(change, update_id)
        message = update.message or update.edited_message
        if message is None:
            return None
        user = User("", "", anonymous=True)
        if message.from_user:
            user = _user(message.from_user, anonymous=message.sender_chat is not None)
        request = Request(update_id, chat_of(message), user)
        if message.migrate_to_chat_id:
            moved = Chat(str(message.migrate_to_chat_id), private=False)
            return replace(request, chat=moved, moved_from=request.chat.id)
        if message.migrate_from_chat_id:
            return replace(request, moved_from=str(message.migrate_from_chat_id))
        if (leaver := message.left_chat_member) and not leaver.is_bot:
            return replace(request, user=_user(leaver), member_left=True)
        if message.group_chat_created or self._bot.bot in message.new_chat_members:
            return self._joining(request)
        return await self._said(message, request, edited=update.edited_message is not None)

    def _change_of_member(self, change: ChatMemberUpdated, update_id: str) -> Request | None:
        """Only an admin bot hears of others, and in a large group only in this way."""
        chat = Chat(str(change.chat.id), change.chat.type == telegram.Chat.PRIVATE)
        old, new = change.old_chat_member, change.new_chat_member
        is_group = change.chat.type in (telegram.Chat.GROUP, telegram.Chat.SUPERGROUP)
        if new.user.id != self._bot.id:
            has_left = is_group and is_inside(old) and not (is_inside(new) or new.user.is_bot)
            return Request(update_id, chat, _user(new.user), member_left=True) if has_left else None
        request = Request(update_id, chat, _user(change.from_user))
        if not is_inside(new):
            self._just_joined.pop(chat.id, None)
            return replace(request, bot_was_removed=True)
        return self._joining(request) if is_group and not is_inside(old) else None

    def _joining(self, request: Request) -> Request | None:
        if request.chat.id in self._just_joined:
            return None
        self._just_joined[request.chat.id] = True
        return replace(request, bot_was_added=True)

    async def _said(self, message: Message, request: Request, *, edited: bool) -> Request | None:
        command, addressee, text = split_command(typed_text(message))
        attachment = _attachment(message)
        if not (command or text or attachment):
            has_content = message.effective_attachment is not None or rich_blocks(message)
            return replace(request, unreadable=True) if has_content and not edited else None
        if addressee not in ("", self._bot.username.lower()):
            return None
        if message.via_bot and message.via_bot.id == self._bot.id:
            return None
        if not self._is_news(message, (command, text, _file_identity(message))) and edited:
            return None
        album_caption = ""
        if message.media_group_id:
            self.note_album(message)
            command, album_caption = await self._album_caption(message.media_group_id)
        return replace(
            request,
            command=command,
            text=text,
            attachment=attachment,
            quote=self._quote(message) if command else Quote(),
            message_id=str(message.id),
            answering=await self._answering(message, request.chat, command),
            second_hand=edited or message.forward_origin is not None,
            names_the_bot=bool(addressee),
            album_caption=album_caption,
        )

    def _quote(self, message: Message) -> Quote:
        quoted = _quoted(message)
        if quoted is None:
            return Quote()
        is_ours = quoted.from_user is not None and quoted.from_user.id == self._bot.id
        return Quote(split_command(typed_text(quoted))[2], _attachment(quoted), is_ours)

    def _is_news(self, message: Message, contents: tuple[str, ...]) -> bool:
        """Telegram also reports edits that change nothing that can be seen."""
        key = message.chat_id, message.id
        before = self._contents.get(key, 0)
        self._contents[key] = hash(contents)
        return before != hash(contents)

    async def _album_caption(self, album: str) -> tuple[str, str]:
        if album not in self._album_captions:
            await asyncio.sleep(ALBUM_SECONDS)
        return self._album_captions.setdefault(album, ("", ""))

    async def _answering(self, message: Message, chat: Chat, command: str) -> str:
        prompt = self._prompts.get(chat.id, "")
        if prompt:
            self._prompts[chat.id] = ""
        if message.media_group_id:
            album = f"album {message.media_group_id}"
            prompt = self._prompts[album] = self._prompts.get(album, prompt)
        if command:
            return ""
        if quoted := _quoted(message):
            return await self._database.run(chats.follow_up, self._name, chat.id, str(quoted.id))
        return prompt


def is_inside(member: ChatMember) -> bool:
    """Restrictions stay with someone who leaves, so that status alone does not tell."""
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def _user(user: telegram.User, *, anonymous: bool = False) -> User:
    return User(str(user.id), user.full_name, user.language_code or "", anonymous)


def chat_of(message: telegram.MaybeInaccessibleMessage) -> Chat:
    in_topic = isinstance(message, Message) and message.is_topic_message
    topic = str(message.message_thread_id) if isinstance(message, Message) and in_topic else ""
    return Chat(str(message.chat.id), message.chat.type == telegram.Chat.PRIVATE, topic)


def _quoted(message: Message) -> Message | None:
    """What the user replied to. All of a topic or of a post's comments "reply" to its root."""
    quoted = message.reply_to_message
    if quoted is None or quoted.is_automatic_forward:
        return None
    return None if message.is_topic_message and quoted.id == message.message_thread_id else quoted


def _attachment(message: Message) -> Attachment | None:
    if photo := message.photo or rich_photo(message):
        largest = max(photo, key=lambda size: size.width * size.height)
        return Attachment(largest.file_id, largest.file_size or 0)
    if (document := message.document) and not message.animation:
        is_picture = (document.mime_type or "").startswith("image/")
        return Attachment(document.file_id, document.file_size or 0, is_picture)
    return None


def _file_identity(message: Message) -> str:
    photo = message.photo or rich_photo(message)
    file = photo[-1] if photo else message.document
    return file.file_unique_id if file else ""
