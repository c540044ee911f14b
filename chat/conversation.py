"""What passes between an adapter and the commands: a request in, a reply out."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import Protocol, runtime_checkable


@dataclass(frozen=True)
class User:
    id: str
    name: str
    language: str = ""
    """The client's language tag, such as `en-GB` or `zh-hans`."""
    anonymous: bool = False
    """Posting as the group or as a channel, so `id` is shared with other people."""


@dataclass(frozen=True)
class Chat:
    id: str
    private: bool
    """Whether the user is alone with the bot."""
    topic: str = ""


@dataclass(frozen=True)
class Attachment:
    """A picture or a text file that came with a request, not yet downloaded."""

    ref: str
    """What the platform needs to download it, now or later."""
    size: int = 0
    is_picture: bool = True


@dataclass(frozen=True)
class Quote:
    """The message that a command was sent in reply to."""

    text: str = ""
    attachment: Attachment | None = None
    is_ours: bool = False


@dataclass(frozen=True)
class Request:
    """A command, a button press, an answer to a prompt, or a bare message."""

    id: str
    """Unique on the platform, and the same if the event is delivered again."""
    chat: Chat
    user: User
    command: str = ""
    """In lower case, without the slash."""
    text: str = ""
    attachment: Attachment | None = None
    quote: Quote = field(default_factory=Quote)
    message_id: str = ""
    """The same for a message and its edits."""
    button: str = ""
    """The data of the button that was pressed."""
    answering: str = ""
    """The `follow_up` of the reply that this message answers."""
    second_hand: bool = False
    """Edited or forwarded, so it must not change a game."""
    inline: bool = False
    """A search for something to share, to be answered with `Reply.results`."""
    moved_from: str = ""
    """Not from a user: the chat used to have this id."""
    bot_was_added: bool = False
    """Not a message: the user has just added the bot to this group."""
    names_the_bot: bool = False
    """The command was addressed to this bot, as in `/roll@bot`."""
    unreadable: bool = False
    """The message is a sticker, a voice note, a video or the like."""
    album_caption: str = ""
    """The caption of the album that this picture is part of."""
    alarm: str = ""
    """Not from a user: the action of an alarm that has rung. See `Context.set_alarm`."""
    member_left: bool = False
    """Not a message: `user` has left this group, or was put out of it."""
    bot_was_removed: bool = False
    """Not a message: the bot was put out of this group, or blocked in this private chat."""

    @property
    def is_event(self) -> bool:
        """Nobody sent it, so nobody is waiting for an answer or an apology."""
        return bool(self.alarm or self.member_left or self.bot_was_removed or self.moved_from)


@dataclass(frozen=True)
class Picture:
    data: bytes
    extension: str
    """`jpg`, `png`, or `gif` for an animation."""
    description: str
    """Alt text."""
    as_text: str = ""
    """The same in characters, for where a picture cannot be shown."""


@dataclass(frozen=True)
class Button:
    """A button with exactly one of `data`, `url`, `share` and `web_app`."""

    label: str
    data: str = ""
    """Comes back as `Request.button`. At most 64 ASCII characters."""
    url: str = ""
    share: str = ""
    """An inline query to take to another chat. Only where `Platform.shares_inline`."""
    web_app: str = ""
    """A page to open inside the app. Only from `Platform.page_button`."""


@dataclass(frozen=True)
class Mention:
    """A name that points to its user. Format it into a reply's text, and list it in `mentions`."""

    user_id: str
    name: str
    notifies: bool = False
    """Only a new message can notify; an edit never does."""

    def __str__(self) -> str:
        """The name between two invisible marks, by which an adapter finds it."""
        return f"\N{INVISIBLE SEPARATOR}{self.name}\N{INVISIBLE PLUS}"


@dataclass(frozen=True)
class Prompt:
    """Asks for an answer: by a form on Discord, and by a forced reply on Telegram."""

    title: str
    example: str
    takes_picture: bool = False


@dataclass(frozen=True)
class Receipt:
    """What the platform calls a reply that it has delivered."""

    message_id: str = ""
    file_id: str = ""


@dataclass(frozen=True)
class Shareable:
    """One result of an inline search: a picture that was sent before, or else just the text."""

    id: str
    title: str
    text: str
    buttons: tuple[tuple[Button, ...], ...]
    file_id: str = ""
    animated: bool = False


@dataclass(frozen=True)
class Reply:
    """What to show. All text is plain: an adapter must keep it from being taken as markup."""

    text: str = ""
    copyable: str = ""
    """Shown after the text in a fixed-width block. An adapter sends a file if it is too long."""
    picture: Picture | None = None
    buttons: tuple[tuple[Button, ...], ...] = ()
    follow_up: str = ""
    """Comes back as `Request.answering` with an answer. At most 64 ASCII characters."""
    prompt: Prompt | None = None
    notice: str = ""
    """A line for the one who pressed a button, shown at once. It may be the whole reply."""
    private: bool = False
    """Only the sender need see it, where the platform allows: a refusal, or their own puzzle."""
    in_place: bool = False
    """Takes the place of the message whose button was pressed."""
    latest: Callable[[], Awaitable["Reply"]] | None = None
    """For what keeps changing. The adapter calls it when ready to send, and sends the result."""
    supersedes: str = ""
    """The id of an older message to remove, where that is possible."""
    on_sent: Callable[[Receipt], Awaitable[None]] | None = None
    """The adapter calls it once the reply is delivered."""
    results: tuple[Shareable, ...] = ()
    spoiler: bool = False
    """The picture and `copyable` go under a cover, where the platform has one."""
    mentions: tuple[Mention, ...] = ()
    """In the order of the text. Nobody else is ever pinged."""
    edits: str = ""
    """The id of our message that this takes the place of. If that is gone, this is posted anew."""
    stays_in_view: bool = False
    """If the message to be edited is buried, it is removed and this is posted at the bottom."""
    then: tuple["Reply", ...] = ()
    """Further messages for the same chat, delivered in order after this one."""
    on_undelivered: Callable[[], Awaitable[None]] | None = None
    """The adapter calls it if the chat will not take the reply, as when a permission is missing.

    If the chat is gone for good, a request with `bot_was_removed` follows.
    """
    silent: bool = False
    """It arrives without a sound, where the platform has that."""
    language: str = field(default="", compare=False)
    """The router sets it, for any words that the adapter has to add."""

    @property
    def awaits_answer(self) -> bool:
        """A prompt, or a refusal that invites another try."""
        return bool(self.follow_up and (self.prompt or self.private))

    @property
    def has_message(self) -> bool:
        return bool(self.text or self.copyable or self.picture or self.latest)

    @property
    def notifies(self) -> bool:
        return any(mention.notifies for mention in self.mentions)

    def in_words(self, remark: str) -> "Reply":
        """For when the picture cannot be sent. The `remark` says so."""
        copyable = self.copyable or (self.picture.as_text if self.picture else "")
        text = f"{self.text}\n\n{remark}".lstrip()
        return replace(self, text=text, copyable=copyable, picture=None)

    def after(self, shown: "Reply") -> tuple["Reply", ...]:
        """What is left to deliver once this reply, or the `latest` form of it, has been shown."""
        return shown.then + self.then if self.latest else self.then


class DownloadError(Exception):
    """The platform would not hand over an attachment."""


class Platform(Protocol):
    """What the commands may ask of an adapter."""

    name: str
    picture_format: str
    """`jpg` or `png`."""
    shares_inline: bool
    hears_bare_messages: bool
    """Whether, in a private chat, a message with no command arrives."""

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        """The attachment's bytes, or any more than `limit` of them. Raises `DownloadError`."""

    async def is_admin(self, request: Request) -> bool:
        """Whether the sender administers the chat."""

    def spell(self, command: str, chat: Chat, text: str = "") -> str:
        """What to type in `chat` so that `command` is sure to arrive, such as `/roll@bot`."""

    def link(self, code: str) -> str:
        """An address that opens the saved answer `code`, or "" if the platform has none."""

    def page_button(self, label: str, level_code: str, user: User) -> Button | None:
        """Opens a level on the web page as `user`, for whose eyes only it is. None if it is off."""

    def page_link(self, code: str) -> str:
        """Opens a post or a challenge on the web page for anyone, or "" if no address does."""


@runtime_checkable
class PostingPlatform(Platform, Protocol):
    """A platform that rings alarms, and so can speak unprompted."""

    can_post: bool
    """Whether it can in the request's own chat."""


@runtime_checkable
class KnowsMembers(Protocol):
    """A platform where a group's links can reach outsiders, and which can be asked about them."""

    async def is_member(self, chat_id: str, user_id: str) -> bool | None:
        """Whether the user is in that group. None if the platform cannot say."""


@dataclass(frozen=True)
class MenuEntry:
    """A command as a platform's menu lists it."""

    name: str
    descriptions: dict[str, str]
    """By language, such as `en` or `zh_CN`."""
    options: tuple["MenuOption", ...] = ()


@dataclass(frozen=True)
class MenuOption:
    """A named, optional argument, for platforms that have them."""

    name: str
    descriptions: dict[str, str]
    is_attachment: bool = False
    choices: dict[str, dict[str, str]] = field(default_factory=dict)
    """The only values that it takes, if they are few, each with its name by language."""
