"""What the commands may ask of Discord."""

from http import HTTPStatus

import aiohttp
import discord

from chat.conversation import Attachment, Button, Chat, DownloadError, Request, User
from handlers.menu import menu
from platforms.discord.failures import CALL_SECONDS, NETWORK_ERRORS, describe
from platforms.page import Page

DOWNLOAD_TRIES = 2


class DiscordPlatform:
    """Made for one interaction, which brings its sender's permissions with it."""

    name = "discord"
    picture_format = "png"
    shares_inline = False
    hears_bare_messages = False

    def __init__(
        self,
        permissions: discord.Permissions,
        downloads: aiohttp.ClientSession,
        *,
        can_post: bool = False,
        name: str = name,
        page: Page | None = None,
    ) -> None:
        self.name = name
        self.can_post = can_post
        self._permissions = permissions
        self._downloads = downloads
        self._page = page

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        for _try in range(DOWNLOAD_TRIES):
            try:
                return await self._fetch(attachment.ref, limit)
            except NETWORK_ERRORS as error:
                cause = describe(error)
        raise DownloadError(cause)

    async def is_admin(self, request: Request) -> bool:
        granted = self._permissions
        moderates = granted.administrator or granted.manage_guild or granted.manage_messages
        return request.chat.private or moderates

    def spell(self, command: str, chat: Chat, text: str = "") -> str:
        if not text:
            return f"/{command}"
        option = next(entry.options[0] for entry in menu() if entry.name == command)
        return f"/{command} {option.name}:{text}"

    def link(self, code: str) -> str:
        return ""

    def page_button(self, label: str, level_code: str, user: User) -> Button | None:
        page = self._page
        return Button(label, url=page.personal_link(level_code, self, user)) if page else None

    def page_link(self, code: str) -> str:
        return ""

    async def _fetch(self, url: str, limit: int) -> bytes:
        timeout = aiohttp.ClientTimeout(total=CALL_SECONDS)
        async with self._downloads.get(url, timeout=timeout, allow_redirects=False) as response:
            response.raise_for_status()
            if response.status != HTTPStatus.OK:
                raise DownloadError(f"status {response.status}")
            data = bytearray()
            while len(data) <= limit and (chunk := await response.content.readany()):
                data += chunk
            return bytes(data)
