"""The terminal adapter: a private chat on standard input and output."""

import asyncio
import getpass
import io
import os
import re
import shlex
import sys
import threading
import uuid
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from chat.chores import doing
from chat.conversation import (
    Attachment,
    Button,
    Chat,
    DownloadError,
    Receipt,
    Reply,
    Request,
    User,
)
from chat.mentions import unmarked
from chat.translation import _, speaking, system_language
from handlers.router import Router
from platforms.page import Page

PICTURES = Path("pictures")
PASTE_SECONDS = 0.05
"""Lines that come this close together were pasted, and are one message."""
CHAT = Chat("terminal", private=True)
_FILE_NAME = re.compile(r"^.+\.(?:png|jpe?g|webp|heic|txt|csv)\b", re.IGNORECASE)
_COMMAND = re.compile(r"/(\w+)(?:@\w+)?(?:\s|$)")


class Terminal:
    name = "terminal"
    picture_format = "png"
    shares_inline = False
    hears_bare_messages = True

    def __init__(self, router: Router, pictures: Path = PICTURES, page: Page | None = None) -> None:
        self._router, self._pictures, self._page = router, pictures, page
        if page:
            page.welcome(self)
        self._user = User("terminal", _user_name(), system_language())
        self._buttons: list[Button] = []
        self._follow_up = ""

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        try:
            return await asyncio.to_thread(read_file, Path(attachment.ref), limit)
        except OSError:
            raise DownloadError from None

    async def is_admin(self, request: Request) -> bool:
        return True

    def spell(self, command: str, chat: Chat, text: str = "") -> str:
        return f"/{command} {text}".rstrip()

    def link(self, code: str) -> str:
        return ""

    def page_button(self, label: str, level_code: str, user: User) -> Button | None:
        page = self._page
        return Button(label, url=page.personal_link(level_code, self, user)) if page else None

    def page_link(self, code: str) -> str:
        return ""

    async def chat(self) -> None:
        with speaking(await self._router.language_for(self._request(""), self)):
            print(
                _(
                    "Try /solve S..../.#.../..... or /snakes or /roll or /help, or give the path "
                    "of a screenshot. An empty line ends a grid typed after /solve. "
                    "/quit leaves."
                )
            )
            if draw := self.page_button("", "daily", self._user):
                print(_("Or draw today's puzzle in your browser:"), draw.url, sep="\n", flush=True)
        async with doing(partial(self._router.alarms.ring, self.name, self._announce)):
            async for message in self._messages():
                if message.lower() in ("/quit", "/exit"):
                    return
                print(await self.say(message), end="\n\n", flush=True)

    async def say(self, message: str) -> str:
        """What the bot answers to `message`, with any picture saved and named."""
        request = self._request(message)
        if request.attachment is None and (path := _FILE_NAME.search(request.text)):
            with speaking(await self._router.language_for(request, self)):
                return _("There is no file at {path}.").format(path=path[0])
        reply = await self._router.handle(request, self)
        self._follow_up = ""
        return await self._show(reply)

    async def _announce(self, alarm: Request) -> None:
        """Such as a finish on the page."""
        if text := await self._show(await self._router.handle(alarm, self)):
            print(f"\n{text}\n\n", end="> " if sys.stdin.isatty() else "", flush=True)

    async def _show(self, reply: Reply) -> str:
        shown = await reply.latest() if reply.latest else reply
        lines = [unmarked(shown.text or reply.notice), shown.copyable]
        if shown.picture:
            self._pictures.mkdir(exist_ok=True)
            file = self._pictures / f"{_new_name()}.{shown.picture.extension}"
            file.write_bytes(shown.picture.data)
            lines += [shown.picture.as_text, f"🖼  {file.resolve()}"]
        if shown.on_sent:
            await shown.on_sent(Receipt())
        if shown.awaits_answer:
            self._follow_up = shown.follow_up
        lines.append(self._offer(shown))
        lines += [await self._show(further) for further in reply.after(shown)]
        return "\n".join(filter(None, lines))

    def _offer(self, reply: Reply) -> str:
        """The reply's buttons, which stay good until others are offered."""
        offered = [button for row in reply.buttons for button in row]
        buttons = [button for button in offered if button.data]
        self._buttons = buttons or self._buttons
        # A link is long, and was shown with the board that this one replaces.
        lines = [f"{each.label}: {each.url}" for each in offered if each.url and not reply.in_place]
        presses = (f"/{number} {button.label}" for number, button in enumerate(buttons, 1))
        return "\n".join((*lines, "   ".join(presses)))

    def _request(self, message: str) -> Request:
        name = _new_name()
        request = Request(name, CHAT, self._user, message_id=name)
        presses = {str(number): button for number, button in enumerate(self._buttons, 1)}
        if button := presses.get(message.removeprefix("/")):
            return replace(request, button=button.data)
        command = _COMMAND.match(message)
        attachment, text = _split_file(message[command.end() :] if command else message)
        request = replace(request, text=text, attachment=attachment)
        if command:
            return replace(request, command=command[1].lower())
        return replace(request, answering=self._follow_up)

    async def _messages(self) -> AsyncIterator[str]:
        lines = _read_lines()
        gathered: list[str] = []
        while True:
            if not gathered and sys.stdin.isatty():
                print("> ", end="", flush=True)
            line: str | None = ""
            # A prompt's answer is typed a row at a time, so it waits for the empty line.
            patient = not gathered or (self._follow_up and not _stands_alone(gathered[0]))
            with suppress(TimeoutError):
                line = await asyncio.wait_for(lines.get(), None if patient else PASTE_SECONDS)
            if gathered and (not line or _stands_alone(line)):
                yield "\n".join(gathered)
                gathered = []
            if line is None:
                return
            if line:
                gathered.append(line)


def read_file(file: Path, limit: int) -> bytes:
    """No more than it takes to tell that the file is over `limit`."""
    with file.open("rb") as opened:
        return opened.read(limit + 1)


def _new_name() -> str:
    return uuid.uuid4().hex[:12]


def _stands_alone(line: str) -> bool:
    return line.startswith("/") or _split_file(line)[0] is not None


def _split_file(text: str) -> tuple[Attachment | None, str]:
    """A file's path, bare or quoted as a terminal drops it, and the caption after it."""
    attempts = [(text.strip(), "")]
    # Only the path is read as a shell would: a caption may have an apostrophe in it.
    rest = io.StringIO(text)
    words = shlex.shlex(rest, posix=os.name != "nt")
    words.whitespace_split, words.commenters = True, ""
    with suppress(ValueError):
        attempts.append((words.get_token() or "", rest.read().strip()))
    for path, caption in attempts:
        with suppress(OSError, ValueError, RuntimeError):
            if (file := Path(path.strip('"')).expanduser()).is_file():
                attachment = Attachment(str(file.resolve()), file.stat().st_size, is_picture=False)
                return attachment, caption
    return None, text


def _read_lines() -> asyncio.Queue[str | None]:
    """Standard input, then None. A thread of its own, so that Ctrl-C need not wait for it."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()

    def read() -> None:
        # A stream of its own too: Python cannot exit while a thread holds `sys.stdin`'s lock.
        with suppress(RuntimeError), open(0, errors="replace", closefd=False) as stream:
            for line in stream:
                loop.call_soon_threadsafe(lines.put_nowait, line.strip())
            loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    return lines


def _user_name() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return ""
