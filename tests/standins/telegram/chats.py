"""Private chats, groups and forum topics."""

import itertools
import time
from dataclasses import replace

from tests.standins.server import RefusalError
from tests.standins.telegram.errors import bad_luck
from tests.standins.telegram.limits import entity_text
from tests.standins.transcript import Button, Message, Transcript

SUPERGROUP_BASE = -1_000_000_000_000


class Chat(Transcript):
    """A chat. Set its attributes to change what the bot may do there."""

    thread_id = None

    def __init__(self, telegram, chat_id, kind, *, admins=(), forum=False):
        super().__init__()
        self.id = chat_id
        self.kind = kind
        self.forum = forum
        self.admins = list(admins)
        self.outsiders = set()
        """People who are not in the group. Everyone else is."""
        self.bot_is_admin = False
        """An admin bot hears everything, whatever the privacy mode."""
        self.bot_posted_last = False
        """Whether a bare /command reaches the bot under privacy mode."""
        self.allows_photos = True
        self.blocked = False
        """The person has blocked the bot, or the group has removed it."""
        self.started = True
        """If not, the person has never written to the bot, so it may not write to them."""
        self.actions = []
        """Each "working" signal that the bot has given."""
        self.stored = {}
        """By id, the JSON of everybody's messages in every topic."""
        self.topics = {}
        self._telegram = telegram
        self._message_ids = itertools.count(1)

    @property
    def private(self):
        return self.kind == "private"

    @property
    def whole(self):
        """The chat itself, which for a topic is its forum."""
        return self

    def topic(self):
        assert self.forum, "Only a forum has topics"
        created = {"name": f"Topic {len(self.topics) + 1}", "icon_color": 0x6FB9F0}
        root = self.store({"forum_topic_created": created})
        root.update(message_thread_id=root["message_id"], is_topic_message=True)
        self.topics[root["message_id"]] = topic = Topic(self, root)
        return topic

    def channel_post(self, text):
        """A linked channel's post, as it arrives here. Replies to it are its comments."""
        channel = {"id": SUPERGROUP_BASE - 1, "type": "channel", "title": "News"}
        return self.view(
            self.store({"text": text, "sender_chat": channel, "is_automatic_forward": True})
        )

    def delete(self, message):
        """Somebody other than the bot deletes a message."""
        self.erase(message.id)

    def migrate(self):
        """Upgrades a group to a supergroup. This object follows it to its new id."""
        assert self.kind == "group", "Only a basic group can be upgraded"
        old_id, new_id = self.id, SUPERGROUP_BASE + self.id
        self._telegram.updates.add("message", self.store({"migrate_to_chat_id": new_id}))
        for message_id in list(self.stored):
            self.erase(message_id)
        self.id, self.kind = new_id, "supergroup"
        self._message_ids = itertools.count(1)
        self._telegram.chats[new_id] = self
        self._telegram.updates.add("message", self.store({"migrate_from_chat_id": old_id}))

    def as_json(self):
        named = {"first_name": "Player"} if self.private else {"title": "Players"}
        forum = {"is_forum": True} if self.forum else {}
        return {"id": self.id, "type": self.kind, **named, **forum}

    def check_open(self, addressed_id):
        if addressed_id != self.id:
            raise bad_luck(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=self.id
            )
        if not self.started:
            raise RefusalError(403, "Forbidden: bot can't initiate conversation with a user")
        if self.blocked:
            how = "blocked by the user" if self.private else f"kicked from the {self.kind} chat"
            raise RefusalError(403, f"Forbidden: bot was {how}")

    def place(self, thread_id):
        """The topic with this id, or the chat itself for none."""
        if thread_id is None:
            return self
        if thread_id not in self.topics:
            raise bad_luck("message thread not found")
        return self.topics[thread_id]

    def place_of(self, raw):
        return self.place(raw["message_thread_id"] if raw.get("is_topic_message") else None)

    def store(self, fields):
        answered = fields.get("reply_to_message")
        if answered and self.kind == "supergroup" and not self.forum:
            thread_id = answered.get("message_thread_id", answered["message_id"])
            fields = fields | {"message_thread_id": thread_id}
        message_id = next(self._message_ids)
        basics = {"message_id": message_id, "date": int(time.time()), "chat": self.as_json()}
        self.stored[message_id] = raw = {**basics, **fields}
        return raw

    def erase(self, message_id):
        raw = self.stored.pop(message_id)
        self.place_of(raw).remove(message_id)

    def publish(self, raw, prompts=False, *, silent=True):
        """Shows people a message or an edit of the bot's."""
        message = self.view(raw, prompts)
        entities = raw.get("entities") or raw.get("caption_entities", ())
        named = [one["user"]["id"] for one in entities if one["type"] == "text_mention"]
        people = tuple(self._telegram.people[user_id] for user_id in named)
        notified = () if silent else people
        message.chat.show(replace(message, mentioned=people, notified=notified, silent=silent))

    def view(self, raw, prompts=False):
        place = self.place_of(raw)
        return view(raw, place, self._telegram.files, prompts)


class Topic(Transcript):
    def __init__(self, forum, root):
        super().__init__()
        self.whole = forum
        self.thread_id = root["message_id"]
        self.closed = False
        self.actions = []
        self._root = root

    def delete(self, message):
        self.whole.delete(message)

    def store(self, fields):
        # A message that answers nothing still points to the topic's root.
        implied = {"reply_to_message": self._root, "is_topic_message": True}
        return self.whole.store({"message_thread_id": self.thread_id, **implied, **fields})


def view(raw, place, files, prompts=False):
    """How a message's JSON looks to a person."""
    text = raw.get("text") or raw.get("caption", "")
    entities = raw.get("entities") or raw.get("caption_entities", ())
    blocks = [entity_text(text, one) for one in entities if one["type"] in ("pre", "code")]
    picture = raw["photo"][-1] if "photo" in raw else raw.get("animation")
    document = raw.get("document")
    rows = raw.get("reply_markup", {}).get("inline_keyboard", ())
    return Message(
        id=raw["message_id"],
        chat=place,
        text=text,
        copyable="\n".join(blocks),
        picture=picture and files.data(picture["file_id"]),
        document=document and files.data(document["file_id"]),
        rows=tuple(tuple(map(_button, row)) for row in rows),
        edited="edit_date" in raw,
        prompts=prompts,
        covered="has_media_spoiler" in raw or any(one["type"] == "spoiler" for one in entities),
        raw=raw,
    )


def _button(raw):
    share = raw.get("switch_inline_query")
    if "switch_inline_query_chosen_chat" in raw:
        share = raw["switch_inline_query_chosen_chat"].get("query", "")
    web_app = raw.get("web_app", {}).get("url", "")
    return Button(raw["text"], raw.get("callback_data", ""), raw.get("url", ""), share, web_app)


def quoted(raw):
    """A message as it appears inside a reply to it: quotes do not nest."""
    return {key: value for key, value in raw.items() if key != "reply_to_message"}
