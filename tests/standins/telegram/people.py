"""What a person can do on Telegram."""

import asyncio
import hmac
import json
import re
import time
from urllib.parse import quote, urlencode

from tests.standins.server import utf16_length
from tests.standins.telegram.chats import quoted
from tests.standins.telegram.limits import MAX_CAPTION, MAX_INLINE_QUERY, MAX_TEXT
from tests.standins.transcript import PATIENCE

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
RIGHTS = (
    *("send_messages", "send_audios", "send_documents", "send_photos", "send_videos"),
    *("send_video_notes", "send_voice_notes", "send_polls", "send_other_messages"),
    *("add_web_page_previews", "change_info", "invite_users", "pin_messages", "manage_topics"),
    *("edit_tag", "react_to_messages"),
)
RESTRICTED = {"status": "restricted", "until_date": 0, **{f"can_{one}": False for one in RIGHTS}}
COMMAND = re.compile(r"(?<![\w/])/[A-Za-z0-9_]{1,64}(?:@(\w+))?(?![\w/])")


class Query:
    """A button press or an inline query, which the bot has to answer."""

    def __init__(self, query_id):
        self.id = query_id
        self.update = None
        self.params = {}
        """The bot's answer, as it sent it."""
        self.results = []
        """For an inline query, the messages on offer."""
        self._answered = asyncio.Event()

    @property
    def notice(self):
        return self.params.get("text", "")

    async def answered(self, within=PATIENCE):
        try:
            await asyncio.wait_for(self._answered.wait(), within)
        except TimeoutError:
            raise AssertionError(f"The bot left a query unanswered for {within} s") from None
        return self

    def answer(self, params, results=()):
        self.params, self.results = params, list(results)
        self._answered.set()


class Person:
    """Whatever sends a message takes `chat`, `reply_to` and `anonymous`, and returns it."""

    def __init__(self, telegram, user_id, name, language, chat):
        self.id = user_id
        self.name = name
        self.language = language
        self.chat = chat
        """The private chat with the bot."""
        self._telegram = telegram

    def as_json(self):
        language = {"language_code": self.language} if self.language else {}
        return {"id": self.id, "is_bot": False, "first_name": self.name, **language}

    async def say(self, text, **where):
        return self._post(_typed(text), **where)

    async def command(self, name, text="", *, picture=None, chat=None, **where):
        """Sends a command in the form that is sure to arrive."""
        address = "" if (chat or self.chat).whole.private else f"@{self._telegram.username}"
        return await self._send(f"/{name}{address} {text}", picture, chat=chat, **where)

    async def answer(self, message, text="", *, picture=None, **where):
        """Replies to a message."""
        return await self._send(text, picture, reply_to=message, **where)

    async def send_photo(self, data, caption="", **where):
        return self._post(self._photo(data, caption), **where)

    async def send_album(self, pictures, caption="", **where):
        album = {"media_group_id": self._telegram.new_id()}
        return [
            self._post(self._photo(data, "" if index else caption) | album, **where)
            for index, data in enumerate(pictures)
        ]

    async def send_document(self, data, name, caption="", *, mime_type=None, **where):
        document = self._telegram.files.document_from_person(data, name, mime_type)
        return self._post({"document": document, **_captioned(caption)}, **where)

    async def send_other(self, content, **where):
        """Sends any other kind of message, given its own fields, such as `{"dice": …}`."""
        return self._post(content, **where)

    async def add_bot(self, group):
        """Adds the bot to a group, which Telegram reports in two ways."""
        group.blocked = False
        self._change_bot(group, "left", "member")
        joined = {"from": self.as_json(), "new_chat_members": [self._telegram.bot_json()]}
        self._telegram.updates.add("message", group.store(joined))

    async def remove_bot(self, chat=None):
        """Puts the bot out of a group, or by default blocks it."""
        chat = chat or self.chat
        chat.blocked = True
        self._change_bot(chat, "member", "kicked" if chat.private else "left")

    async def remove_restricted_bot(self, group):
        """Its restrictions outlast its membership, so its status stays the same."""
        group.blocked = True
        old, new = (RESTRICTED | {"is_member": is_member} for is_member in (True, False))
        self._change("my_chat_member", group, self._telegram.bot_json(), old, new)

    async def leave(self, group, *, announced=True):
        """A large group posts no message about it."""
        group.outsiders.add(self)
        if announced:
            left = {"from": self.as_json(), "left_chat_member": self.as_json()}
            self._telegram.updates.add("message", group.store(left))
        if group.bot_is_admin:
            self._change(
                "chat_member", group, self.as_json(), {"status": "member"}, {"status": "left"}
            )

    async def open_link(self, url):
        """Follows a button's link to the bot, and presses Start."""
        address, _mark, payload = url.partition("?start=")
        assert address == f"https://t.me/{self._telegram.username}", "That leads elsewhere"
        self.chat.started = True
        return await self.say(f"/start {payload}")

    def launch(self, button, theme=None):
        """The address that their client loads when a button opens a Mini App."""
        user = self.as_json() | ({"allows_write_to_pm": True} if self.chat.started else {})
        fields = {"user": json.dumps(user), "auth_date": int(time.time()), "signature": "ed25519"}
        address = button.web_app
        if not address:
            bot, _mark, fields["start_param"] = button.url.partition("?startapp=")
            assert bot == f"https://t.me/{self._telegram.username}", "That opens no Mini App"
            address = f"{self._telegram.main_mini_app}/?tgWebAppStartParam={fields['start_param']}"
        signed = "\n".join(f"{name}={fields[name]}" for name in sorted(fields)).encode()
        secret = hmac.digest(b"WebAppData", self._telegram.token.encode(), "sha256")
        fields["hash"] = hmac.digest(secret, signed, "sha256").hex()
        launch = {
            "tgWebAppData": urlencode(fields, quote_via=quote),
            "tgWebAppVersion": "9.1",
            "tgWebAppPlatform": "android",
            "tgWebAppThemeParams": json.dumps(theme or {}),
        }
        return f"{address}#{urlencode(launch, quote_via=quote)}"

    async def forward(self, message, **where):
        kept = ("text", "entities", "caption", "caption_entities", "photo", "document", "animation")
        content = {key: message.raw[key] for key in kept if key in message.raw}
        origin = {"type": "user", "date": message.raw["date"], "sender_user": message.raw["from"]}
        return self._post({**content, "forward_origin": origin}, **where)

    async def edit(self, message, text):
        chat = message.chat.whole
        old = chat.stored[message.id]
        stale = ("entities", "caption", "caption_entities")
        raw = {key: value for key, value in old.items() if key not in stale}
        raw.update(_typed(text) if "text" in old else _captioned(text), edit_date=int(time.time()))
        chat.stored[message.id] = raw
        return self._announce("edited_message", raw, chat)

    async def press(self, message, label=None, *, data=None, wait=True, expired=False):
        """Presses a button of `message` as it looked then, or forges a press with `data`.

        Returns the `Query`, once answered unless `wait` is false or it is too old to answer.
        """
        data = message.button(label).data if data is None else data
        assert data, "That button sends nothing to the bot"
        chat = message.chat.whole
        gone = {"message_id": message.id, "date": 0, "chat": message.raw["chat"]}
        current = (
            chat.stored.get(message.id, gone) if message.raw["chat"]["id"] == chat.id else gone
        )
        content = {"message": current, "chat_instance": str(chat.id), "data": data}
        return await self._ask("callback_query", content, wait, expired)

    async def inline(self, text="", *, wait=True, expired=False):
        """Types `@bot text`. The `Query` that is returned has the `results`."""
        assert self._telegram.inline, "Inline mode is off"
        content = {"query": text[:MAX_INLINE_QUERY], "offset": ""}
        return await self._ask("inline_query", content, wait, expired)

    def _change_bot(self, chat, old, new):
        after = {"status": new, **({"until_date": 0} if new == "kicked" else {})}
        self._change("my_chat_member", chat, self._telegram.bot_json(), {"status": old}, after)

    def _change(self, kind, chat, user, old, new):
        change = {"chat": chat.as_json(), "from": self.as_json(), "date": int(time.time())}
        change |= {"old_chat_member": old | {"user": user}, "new_chat_member": new | {"user": user}}
        self._telegram.updates.add(kind, change)

    async def _send(self, text, picture, **where):
        if picture is None:
            return await self.say(text, **where)
        return await self.send_photo(picture, text, **where)

    async def _ask(self, kind, content, wait, expired):
        query = Query(self._telegram.new_id())
        if not expired:
            self._telegram.queries[kind, query.id] = query
        update = {"id": query.id, "from": self.as_json(), **content}
        query.update = self._telegram.updates.add(kind, update)
        return await query.answered() if wait and not expired else query

    def _photo(self, data, caption):
        return {"photo": self._telegram.files.photo_from_person(data), **_captioned(caption)}

    def _post(self, content, chat=None, reply_to=None, anonymous=False):
        place = chat or (reply_to.chat if reply_to else self.chat)
        fields = {"from": self.as_json(), **content}
        if anonymous:
            fields |= {"from": ANONYMOUS_ADMIN, "sender_chat": place.whole.as_json()}
        if reply_to is not None:
            fields["reply_to_message"] = quoted(place.whole.stored[reply_to.id])
        return self._announce("message", place.store(fields), place.whole)

    def _announce(self, kind, raw, chat):
        if self._reaches_bot(raw, chat):
            self._telegram.updates.add(kind, raw)
        return chat.view(raw)

    def _reaches_bot(self, raw, chat):
        telegram = self._telegram
        if chat.private or chat.bot_is_admin or not telegram.privacy_mode:
            return True
        if raw.get("reply_to_message", {}).get("from", {}).get("id") == telegram.bot_id:
            return True
        command = COMMAND.match(raw.get("text") or raw.get("caption", ""))
        if command is None:
            return False
        if command[1] is None:
            return chat.bot_posted_last
        return command[1].lower() == telegram.username.lower()


def _typed(text, text_key="text", entities_key="entities", limit=MAX_TEXT):
    """Text as the server passes it on, with its commands marked."""
    text = text.replace("\t", " ").replace("\r", "").strip(" \n")
    assert utf16_length(text) <= limit, "No client can send that much"
    entities = [
        {
            "type": "bot_command",
            "offset": utf16_length(text[: command.start()]),
            "length": utf16_length(command[0]),
        }
        for command in COMMAND.finditer(text)
    ]
    return {key: value for key, value in ((text_key, text), (entities_key, entities)) if value}


def _captioned(caption):
    return _typed(caption, "caption", "caption_entities", MAX_CAPTION)
