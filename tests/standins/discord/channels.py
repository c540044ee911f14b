"""Direct messages, a server's channels and threads, and the messages in them."""

import re
from dataclasses import replace

from tests.standins.discord.errors import bad_luck, require
from tests.standins.discord.limits import check_message
from tests.standins.discord.markdown import rendered
from tests.standins.transcript import Button, Message, Transcript

TEXT_CHANNEL, DIRECT_MESSAGES, THREAD = 0, 1, 11
IN_SERVER, WITH_BOT, AMONG_PEOPLE = 0, 1, 2
EPHEMERAL, LOADING, SILENT = 1 << 6, 1 << 7, 1 << 12
MAX_UPLOAD_BYTES = 10 * 2**20
MENTION = re.compile(r"(?<!\\)<@(\d+)>")
LONG_AGO = "2026-01-01T00:00:00+00:00"


class Channel(Transcript):
    """A chat. Set its attributes to change what the bot may do there."""

    def __init__(self, discord, context, *, admins=(), bot_is_member=True, parent=None):
        super().__init__()
        self.id = discord.new_id()
        self.context = context
        self.server_id = (parent.server_id if parent else self.id) if context == IN_SERVER else None
        self.admins = list(admins)
        self.bot_is_member = bot_is_member
        """If not, the app is here only because a user has installed it."""
        self.bot_may_post = True
        """If not, it can only answer interactions here."""
        self.bot_may_view = True
        """If not, Discord answers as it does when the server has removed the bot."""
        self.allows_photos = True
        self.blocked = False
        """The person takes no direct messages from the bot, or the channel is deleted."""
        self.last_message_id = None
        self.stored = {}
        self._parent = parent
        self._discord = discord
        self._viewers = {}
        discord.channels[self.id] = self

    @property
    def placeholders(self):
        """The "thinking" messages that are still standing."""
        return [raw for raw in self.stored.values() if raw["flags"] & LOADING]

    def topic(self):
        """A thread."""
        options = {"admins": self.admins, "bot_is_member": self.bot_is_member}
        return Channel(self._discord, IN_SERVER, parent=self, **options)

    def delete(self, message):
        """Somebody other than the bot deletes a message."""
        self.erase(str(message.id))

    def as_json(self):
        if self.context != IN_SERVER:
            return {"id": self.id, "type": DIRECT_MESSAGES}
        common = {"id": self.id, "guild_id": self.server_id, "name": "players"}
        common["last_message_id"] = self.last_message_id
        if self._parent is None:
            return {**common, "type": TEXT_CHANNEL, "position": 0}
        archiving = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": LONG_AGO}
        return common | {
            "type": THREAD,
            "parent_id": self._parent.id,
            "owner_id": self.id,
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": archiving,
        }

    def store(self, author, only_for=None, **fields):
        raw = {
            "id": self._discord.new_id(),
            "type": 0,
            "channel_id": self.id,
            "author": author,
            "content": "",
            "timestamp": LONG_AGO,
            "edited_timestamp": None,
            "attachments": [],
            "embeds": [],
            "components": [],
            "flags": 0,
            **fields,
        }
        self.stored[raw["id"]], self._viewers[raw["id"]] = raw, only_for
        if only_for is None:
            self.last_message_id = raw["id"]
        return raw

    def find(self, message_id):
        if message_id not in self.stored:
            raise bad_luck("Unknown Message")
        return self.stored[message_id]

    def erase(self, message_id):
        del self.stored[self.find(message_id)["id"]]
        self.remove(int(message_id))

    def post(self, body, uploads, person=None):
        """A new message of the bot's, which only `person` sees if it is ephemeral."""
        flags = body.get("flags", 0)
        fields = self._fields({}, body, uploads) if not flags & LOADING else {}
        only_for = person if flags & EPHEMERAL else None
        raw = self.store(self._discord.bot_json(), only_for, flags=flags, **fields)
        if not flags & LOADING:
            message, allowed = self.view(raw), body.get("allowed_mentions", {}).get("users", ())
            notified = [one for one in message.mentioned if one.id in map(str, allowed)]
            self.show(replace(message, notified=tuple(notified), silent=bool(flags & SILENT)))
        return raw

    def edit(self, message_id, body, uploads):
        """Changes what `body` names. Filling in a placeholder does not count as an edit."""
        old = self.find(message_id)
        raw = old | self._fields(old, body, uploads) | {"flags": old["flags"] & ~LOADING}
        if not old["flags"] & LOADING:
            raw["edited_timestamp"] = LONG_AGO
        self.stored[message_id] = raw
        self.show(self.view(raw))
        return raw

    def view(self, raw):
        """How a message's JSON looks to a person."""
        people = self._discord.people
        text, copyable = rendered(MENTION.sub(lambda one: _name(people[one[1]]), raw["content"]))
        files = {
            one["content_type"].startswith("image/"): self._discord.files[one["id"]]
            for one in raw["attachments"]
        }
        return Message(
            id=int(raw["id"]),
            chat=self,
            text=text,
            copyable=copyable,
            picture=files.get(True),
            document=files.get(False),
            rows=tuple(tuple(map(_button, row["components"])) for row in raw["components"]),
            edited=raw["edited_timestamp"] is not None,
            covered=raw["content"].endswith("```||")
            or any(one["filename"].startswith("SPOILER_") for one in raw["attachments"]),
            only_for=self._viewers[raw["id"]],
            mentioned=tuple(people[user_id] for user_id in MENTION.findall(raw["content"])),
            raw=raw,
        )

    def _fields(self, old, body, uploads):
        check_message(body)
        if uploads and not self.allows_photos:
            raise bad_luck("Missing Permissions")
        if any(len(upload.data) > MAX_UPLOAD_BYTES for upload in uploads.values()):
            raise bad_luck("Request entity too large")
        fields = {"content": body["content"] or ""} if "content" in body else {}
        if "components" in body:
            fields["components"] = body["components"] or []
        if "attachments" in body:
            fields["attachments"] = [self._attach(old, one, uploads) for one in body["attachments"]]
        whole = old | fields
        parts = ("content", "attachments", "components")
        require(any(map(whole.get, parts)), "Cannot send an empty message")
        return fields

    def _attach(self, old, listed, uploads):
        if upload := uploads.get(f"files[{listed['id']}]"):
            attachment = self._discord.keep_file(upload.data, upload.name)
            return attachment | {"description": listed.get("description")}
        kept = [one for one in old.get("attachments", ()) if one["id"] == str(listed["id"])]
        require(kept, "an attachment is neither uploaded nor already there")
        return kept[0]


def _name(person):
    return re.sub(r"[^\w\s]|_", r"\\\g<0>", person.name)


def _button(raw):
    return Button(raw["label"], raw.get("custom_id", ""), raw.get("url", ""))
