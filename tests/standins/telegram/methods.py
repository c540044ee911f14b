"""The Bot API's methods: `sendPhoto` is `BotApi.send_photo`, and so on."""

import time

from tests.standins.server import utf16_length
from tests.standins.telegram import limits
from tests.standins.telegram.chats import quoted, view
from tests.standins.telegram.errors import bad_luck, require

NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly "
    "the same as a current content and reply markup of the message"
)
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
TEXT = ("text", "entities")
CAPTION = ("caption", "caption_entities")
MEDIA = ("photo", "animation", "document")
ACTIONS = ("typing", "upload_photo", "upload_video", "upload_document")


class BotApi:
    def __init__(self, telegram):
        self._telegram = telegram

    async def get_me(self, params):
        return {
            **self._telegram.bot_json(),
            "can_join_groups": True,
            "can_read_all_group_messages": not self._telegram.privacy_mode,
            "supports_inline_queries": self._telegram.inline,
            "has_main_web_app": bool(self._telegram.main_mini_app),
        }

    async def get_updates(self, params):
        return await self._telegram.updates.poll(params)

    async def set_webhook(self, params):
        await self._telegram.updates.set_webhook(params)
        return True

    async def delete_webhook(self, params):
        return await self.set_webhook({**params, "url": ""})

    async def get_webhook_info(self, params):
        updates = self._telegram.updates
        return {
            "url": updates.webhook.get("url", ""),
            "has_custom_certificate": False,
            "pending_update_count": len(updates.pending),
        }

    async def set_my_commands(self, params):
        language = params.get("language_code", "")
        limits.check_commands(params["commands"], language)
        self._telegram.menus[language] = {
            command["command"]: command["description"] for command in params["commands"]
        }
        return True

    async def set_my_description(self, params):
        require(len(params["description"]) <= limits.MAX_DESCRIPTION, "BOT_DESC_INVALID")
        self._telegram.descriptions[params.get("language_code", "")] = params["description"]
        return True

    async def set_my_short_description(self, params):
        is_short = len(params["short_description"]) <= limits.MAX_SHORT_DESCRIPTION
        require(is_short, "BOT_SHARETEXT_INVALID")
        language = params.get("language_code", "")
        self._telegram.short_descriptions[language] = params["short_description"]
        return True

    async def get_my_description(self, params):
        return {"description": self._telegram.descriptions.get(params.get("language_code", ""), "")}

    async def get_my_short_description(self, params):
        language = params.get("language_code", "")
        return {"short_description": self._telegram.short_descriptions.get(language, "")}

    async def send_message(self, params):
        return self._send(params, limits.checked_text(params))

    async def send_photo(self, params):
        return self._send(params, self._media("photo", params.get("photo"), params))

    async def send_animation(self, params):
        return self._send(params, self._media("animation", params.get("animation"), params))

    async def send_document(self, params):
        return self._send(params, self._media("document", params.get("document"), params))

    async def edit_message_text(self, params):
        chat, old = self._editable(params)
        require("text" in old, "there is no text in the message to edit")
        return self._edit(chat, old, params, TEXT, limits.checked_text(params))

    async def edit_message_caption(self, params):
        chat, old = self._editable(params)
        require("text" not in old, "there is no caption in the message to edit")
        return self._edit(chat, old, params, CAPTION, limits.checked_caption(params))

    async def edit_message_media(self, params):
        chat, old = self._editable(params)
        media = params["media"]
        source = params.uploads.get(media["media"].removeprefix("attach://"), media["media"])
        content = self._media(media["type"], source, media)
        return self._edit(
            chat, old, params, (*TEXT, *CAPTION, *MEDIA, "has_media_spoiler"), content
        )

    async def edit_message_reply_markup(self, params):
        return self._edit(*self._editable(params), params, (), {})

    async def delete_message(self, params):
        chat = self._chat(params)
        raw = chat.stored.get(params["message_id"])
        if raw is None:
            raise bad_luck("message to delete not found")
        is_old = time.time() - raw["date"] >= limits.DELETABLE_SECONDS
        if is_old or not (self._is_own(raw) or chat.private or chat.bot_is_admin):
            raise bad_luck("message can't be deleted")
        chat.erase(params["message_id"])
        return True

    async def send_chat_action(self, params):
        require(params["action"] in ACTIONS, "wrong parameter action in request")
        self._chat(params).place(params.get("message_thread_id")).actions.append(params["action"])
        return True

    async def answer_callback_query(self, params):
        require(utf16_length(params.get("text", "")) <= limits.MAX_NOTICE, "MESSAGE_TOO_LONG")
        self._take_query("callback_query", params["callback_query_id"]).answer(params)
        return True

    async def answer_inline_query(self, params):
        limits.check_inline_answer(params)
        results = [self._inline_result(result) for result in params["results"]]
        self._take_query("inline_query", params["inline_query_id"]).answer(params, results)
        return True

    async def get_file(self, params):
        return self._telegram.files.describe(params["file_id"])

    async def get_chat_member(self, params):
        chat, person = self._chat(params), self._telegram.people.get(params["user_id"])
        if person is None:
            raise bad_luck("user not found")
        return _member(chat, person)

    async def get_chat_administrators(self, params):
        chat = self._chat(params)
        return [_member(chat, person) for person in chat.admins]

    def _chat(self, params):
        chat = self._telegram.chats.get(params.get("chat_id"))
        if chat is None:
            raise bad_luck("chat not found")
        chat.check_open(params["chat_id"])
        return chat

    def _media(self, kind, source, params):
        cover = {"has_media_spoiler": True} if params.get("has_spoiler") else {}
        return limits.checked_caption(params) | self._telegram.files.from_bot(kind, source) | cover

    def _is_own(self, raw):
        return raw.get("from", {}).get("id") == self._telegram.bot_id

    def _send(self, params, content):
        chat = self._chat(params)
        fields = {"from": self._telegram.bot_json(), **content, **limits.checked_keyboard(params)}
        thread_id = params.get("message_thread_id")
        if reply := params.get("reply_parameters"):
            if answered := chat.stored.get(reply["message_id"]):
                fields["reply_to_message"] = quoted(answered)
                thread_id = thread_id or chat.place_of(answered).thread_id
            elif not reply.get("allow_sending_without_reply"):
                raise bad_luck("message to be replied not found")
        place = chat.place(thread_id)
        if place is not chat and place.closed:
            raise bad_luck("TOPIC_CLOSED")
        self._admit(chat, content)
        raw = place.store(fields)
        chat.bot_posted_last = True
        prompts = self._opens_reply_box(raw, params.get("reply_markup", {}))
        chat.publish(raw, prompts, silent=params.get("disable_notification", False))
        return raw

    def _opens_reply_box(self, raw, markup):
        """A selective one opens only for someone who is mentioned or replied to."""
        entities = raw.get("entities") or raw.get("caption_entities", ())
        answered = raw.get("reply_to_message", {})
        is_aimed = any(one["type"] == "text_mention" for one in entities) or (
            "from" in answered and not self._is_own(answered)
        )
        return "force_reply" in markup and (is_aimed or not markup.get("selective"))

    def _editable(self, params):
        chat = self._chat(params)
        old = chat.stored.get(params.get("message_id"))
        if old is None:
            raise bad_luck("message to edit not found")
        require(self._is_own(old), "message can't be edited")
        return chat, old

    def _edit(self, chat, old, params, replaced, content):
        """Whatever the edit leaves out of `replaced` is cleared, and so is the keyboard."""
        require("force_reply" not in params.get("reply_markup", {}), "inline keyboard expected")
        kept = {key: old[key] for key in old if key not in (*replaced, "reply_markup")}
        raw = kept | content | limits.checked_keyboard(params)
        if raw == old:
            raise bad_luck(NOT_MODIFIED)
        self._admit(chat, content)
        raw["edit_date"] = int(time.time())
        chat.stored[raw["message_id"]] = raw
        chat.publish(raw)
        return raw

    def _admit(self, chat, content):
        for kind in ("photo", "animation"):
            if kind in content and not chat.allows_photos:
                raise bad_luck(f"not enough rights to send {kind}s to the chat")
        if self._telegram.flood_control:
            self._telegram.flood_control.spend(chat)

    def _take_query(self, kind, query_id):
        query = self._telegram.queries.pop((kind, query_id), None)
        if query is None:
            raise bad_luck(TOO_OLD)
        return query

    def _inline_result(self, result):
        if "input_message_content" in result:
            content = limits.checked_text(result["input_message_content"], "message_text")
        elif result["type"] == "gif":
            content = self._media("animation", result.get("gif_file_id"), result)
        else:
            content = self._media("photo", result.get("photo_file_id"), result)
        raw = {**result, "message_id": 0, **content, **limits.checked_keyboard(result)}
        return view(raw, None, self._telegram.files)


def _member(chat, person):
    if person in chat.outsiders:
        return {"status": "left", "user": person.as_json()}
    if person in chat.admins:
        return {"status": "creator", "user": person.as_json(), "is_anonymous": False}
    return {"status": "member", "user": person.as_json()}
