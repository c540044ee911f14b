"""What the commands may ask of Telegram."""

import asyncio
from contextlib import suppress
from itertools import islice

from telegram import Bot, ChatMember, File
from telegram.constants import ChatID
from telegram.error import BadRequest, RetryAfter, TelegramError

from chat.conversation import Attachment, Button, Chat, DownloadError, Request, User
from platforms.page import Page
from platforms.telegram.connection import pauses, seconds_to_wait
from platforms.telegram.incoming import is_inside
from platforms.telegram.transport import Transport

DOWNLOAD_ATTEMPTS = 5


class TelegramPlatform:
    name = "telegram"
    picture_format = "jpg"
    hears_bare_messages = True
    can_post = True

    def __init__(self, bot: Bot, name: str = name, page: Page | None = None) -> None:
        self.name = name
        self._bot, self._page = bot, page
        self.shares_inline = bool(bot.bot.supports_inline_queries)

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        for pause in islice(pauses(), DOWNLOAD_ATTEMPTS):
            try:
                file = await self._bot.get_file(attachment.ref)
                return await self._fetch(file, limit)
            except BadRequest as error:
                if "temporarily" not in error.message:
                    break
                await asyncio.sleep(pause)
            except RetryAfter as error:
                await asyncio.sleep(seconds_to_wait(error))
            except TelegramError:
                await asyncio.sleep(pause)
        raise DownloadError

    async def is_admin(self, request: Request) -> bool:
        if request.user.anonymous:
            return request.user.id == str(ChatID.ANONYMOUS_ADMIN.value)
        chat_id, user_id = int(request.chat.id), int(request.user.id)
        with suppress(TelegramError):
            member = await self._bot.get_chat_member(chat_id, user_id)
            return member.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)
        # Telegram promises to answer that only if the bot is an admin itself.
        with suppress(TelegramError):
            admins = await self._bot.get_chat_administrators(chat_id)
            return any(admin.user.id == user_id for admin in admins)
        return False

    async def is_member(self, chat_id: str, user_id: str) -> bool | None:
        try:
            return is_inside(await self._bot.get_chat_member(int(chat_id), int(user_id)))
        except TelegramError as error:
            # Telegram promises an answer only to an admin, so any other refusal proves nothing.
            return False if "user_not_participant" in error.message.lower() else None

    def spell(self, command: str, chat: Chat, text: str = "") -> str:
        # Under privacy mode, a bare command reaches only the bot that spoke last.
        addressee = "" if chat.private else f"@{self._bot.username}"
        return f"/{command}{addressee} {text}".rstrip()

    def link(self, code: str) -> str:
        return f"https://t.me/{self._bot.username}?start={code}"

    def page_button(self, label: str, level_code: str, user: User) -> Button | None:
        return Button(label, web_app=self._page.link(level_code)) if self._page else None

    def page_link(self, code: str) -> str:
        is_direct = self._page and self._bot.bot.has_main_web_app
        return f"https://t.me/{self._bot.username}?startapp={code}" if is_direct else ""

    async def _fetch(self, file: File, limit: int) -> bytes:
        path, transport = file.file_path or "", self._bot.request
        if isinstance(transport, Transport) and path.startswith("http"):
            return await transport.fetch(path, limit)
        # A Bot API server on this machine gives the path of a file.
        return bytes(await file.download_as_bytearray())
