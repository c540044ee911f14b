"""Telegram's limits on text, keyboards, menus and inline results."""

import re

from tests.standins.server import utf16_length
from tests.standins.telegram.errors import require

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_DESCRIPTION, MAX_SHORT_DESCRIPTION = 512, 120
DELETABLE_SECONDS = 48 * 60 * 60
MAX_NOTICE = 200
MAX_CALLBACK_BYTES = 64
MAX_INLINE_QUERY = 256
MAX_RESULTS = 50
MAX_RESULT_ID_BYTES = 64
MAX_BUTTONS = 100
MAX_BUTTONS_IN_ROW = 8
MAX_PLACEHOLDER = 64
MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256
COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")
START_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")


def checked_text(params, key="text"):
    """The `text` and `entities` of a message."""
    text = params.get(key, "")
    require(text.strip(), "message text is empty")
    require(utf16_length(text) <= MAX_TEXT, "message is too long")
    return _formatted(params, text, "text", "entities")


def checked_caption(params):
    """The `caption` and `caption_entities` of a message, if it has any."""
    caption = params.get("caption", "")
    require(utf16_length(caption) <= MAX_CAPTION, "message caption is too long")
    return _formatted(params, caption, "caption", "caption_entities") if caption else {}


def _formatted(params, text, text_key, entities_key):
    require("parse_mode" not in params, "can't parse entities: the stand-in reads no markup")
    entities = params.get(entities_key)
    for entity in entities or ():
        require(
            entity["offset"] >= 0 and entity["length"] > 0 and _covers_whole(text, entity),
            "can't parse entities: an entity is outside the text or splits a character",
        )
    return {text_key: text, entities_key: entities} if entities else {text_key: text}


def _covers_whole(text, entity):
    try:
        return utf16_length(entity_text(text, entity)) == entity["length"]
    except UnicodeDecodeError:
        return False


def entity_text(text, entity):
    start, end = entity["offset"], entity["offset"] + entity["length"]
    return text.encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le")


def checked_keyboard(params):
    """The `reply_markup` that stays with a message, which is only an inline keyboard."""
    markup = params.get("reply_markup", {})
    placeholder = markup.get("input_field_placeholder", "")
    require(len(placeholder) <= MAX_PLACEHOLDER, "the placeholder is too long")
    rows = markup.get("inline_keyboard", ())
    require(sum(map(len, rows)) <= MAX_BUTTONS, "reply markup is too long")
    for row in rows:
        require(len(row) <= MAX_BUTTONS_IN_ROW, "reply markup is too long")
        for button in row:
            _check_button(button, is_private=params.get("chat_id", 0) > 0)
    return {"reply_markup": markup} if any(rows) else {}


def _check_button(button, is_private):
    actions = button.keys() - {"text", "style", "icon_custom_emoji_id"}
    require(button.get("text") and len(actions) == 1, "a button needs a label and one action")
    if "callback_data" in button:
        size = len(button["callback_data"].encode())
        require(1 <= size <= MAX_CALLBACK_BYTES, "BUTTON_DATA_INVALID")
    if "url" in button:
        require(button["url"].startswith(("https://", "http://", "tg://")), "BUTTON_URL_INVALID")
        if payload := re.match(r"https://t\.me/\w+\?start=(.*)", button["url"]):
            require(START_PAYLOAD.fullmatch(payload[1]), "BUTTON_URL_INVALID")
    if "web_app" in button:
        require(button["web_app"]["url"].startswith("https://"), "Only HTTPS links are allowed")
        require(is_private, "BUTTON_TYPE_INVALID")
    require(len(button.get("switch_inline_query", "")) <= MAX_INLINE_QUERY, "BUTTON_DATA_INVALID")


def check_commands(commands, language):
    require(len(commands) <= MAX_COMMANDS, "BOT_COMMANDS_TOO_MUCH")
    require(re.fullmatch("([a-z]{2})?", language), "invalid language code specified")
    for command in commands:
        require(COMMAND_NAME.fullmatch(command["command"]), "BOT_COMMAND_INVALID")
        length = len(command["description"])
        require(1 <= length <= MAX_COMMAND_DESCRIPTION, "BOT_COMMAND_DESCRIPTION_INVALID")


def check_inline_answer(params):
    ids = [result["id"] for result in params["results"]]
    require(len(ids) <= MAX_RESULTS, "RESULTS_TOO_MUCH")
    require(len(set(ids)) == len(ids), "RESULT_ID_DUPLICATE")
    require(all(1 <= len(one.encode()) <= MAX_RESULT_ID_BYTES for one in ids), "RESULT_ID_INVALID")
    payload = params.get("button", {}).get("start_parameter")
    require(payload is None or START_PAYLOAD.fullmatch(payload), "START_PARAM_INVALID")
