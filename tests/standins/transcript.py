"""What people see in a chat, in the same shape on every platform."""

import asyncio
import time
from dataclasses import dataclass, field

PATIENCE = 15
"""Seconds to wait for the bot. Generous, because only a failing test waits that long."""


@dataclass(frozen=True)
class Button:
    label: str
    data: str = ""
    url: str = ""
    share: str | None = None
    web_app: str = ""


@dataclass(frozen=True)
class Message:
    """A message as it looked at one moment. Each edit is a new `Message` with the same `id`."""

    id: int
    chat: "Transcript" = field(repr=False)
    text: str = ""
    """The text or caption as a reader sees it, `copyable` included."""
    copyable: str = ""
    """What is in fixed-width blocks."""
    picture: bytes | None = field(default=None, repr=False)
    """A photo or an animation. Empty when the stand-in forgets pictures."""
    document: bytes | None = field(default=None, repr=False)
    rows: tuple[tuple[Button, ...], ...] = ()
    edited: bool = False
    prompts: bool = False
    """A forced reply on Telegram, a form on Discord."""
    covered: bool = False
    """Whether its picture or part of its text is under a spoiler cover."""
    only_for: object = field(default=None, repr=False)
    """The one person who sees it, if it is ephemeral."""
    mentioned: tuple = ()
    """The people whose names in it point to them."""
    notified: tuple = ()
    """Those of them whom it has pinged."""
    silent: bool = False
    """Whether it arrived without a sound."""
    raw: dict = field(default_factory=dict, repr=False)
    """The platform's own JSON."""
    shown_at: float = field(default_factory=time.time, repr=False, compare=False)

    @property
    def buttons(self):
        return [button for row in self.rows for button in row]

    @property
    def labels(self):
        return [button.label for button in self.buttons]

    def button(self, label):
        """The button with this label, or else the only one whose label contains it."""
        exact = [button for button in self.buttons if button.label == label]
        found = exact or [button for button in self.buttons if label in button.label]
        assert len(found) == 1, f"No single {label!r} button among {self.labels}"
        return found[0]


class Transcript:
    """The bot's side of one chat."""

    def __init__(self):
        self.history = []
        """Every message and edit of the bot's, in order."""
        self._standing = {}
        self._unread = asyncio.Queue()

    @property
    def messages(self):
        """The bot's messages that have not been deleted, as they look now."""
        return list(self._standing.values())

    async def next_message(self, within=PATIENCE):
        """The bot's first message or edit that the test has not yet taken."""
        try:
            return await asyncio.wait_for(self._unread.get(), within)
        except TimeoutError:
            raise AssertionError(
                f"The bot said nothing in {within} s. Before that: {self.history[-3:]}"
            ) from None

    async def message_where(self, wanted, within=PATIENCE):
        """Skips messages and edits until `wanted(message)` holds."""
        while not wanted(message := await self.next_message(within)):
            pass
        return message

    def skip_unread(self):
        while not self._unread.empty():
            self._unread.get_nowait()

    async def expect_silence(self, seconds=0.3):
        await asyncio.sleep(seconds)
        assert self._unread.empty(), f"The bot said {self._unread.get_nowait()}"

    def show(self, message):
        self.history.append(message)
        self._standing[message.id] = message
        self._unread.put_nowait(message)

    def remove(self, message_id):
        self._standing.pop(message_id, None)


async def until(condition, within=PATIENCE):
    """Waits for something that no message announces, such as a deletion."""
    loop = asyncio.get_running_loop()
    deadline = loop.time() + within
    while not (result := condition()):
        assert loop.time() < deadline, f"Still not so after {within} s"
        await asyncio.sleep(0.01)
    return result
