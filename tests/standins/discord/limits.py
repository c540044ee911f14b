"""Discord's limits on messages, forms and commands."""

import re

from tests.standins.discord.errors import require
from tests.standins.server import utf16_length

MAX_CONTENT = 2000
MAX_ALT_TEXT = 1024
MAX_ROWS = 5
MAX_IN_ROW = 5
MAX_LABEL = 80
MAX_CUSTOM_ID = 100
MAX_TITLE = 45
MAX_PLACEHOLDER = 100
MAX_FORM_TEXT = 4000
MAX_OPTION_TEXT = 6000
MAX_NAME = 32
MAX_DESCRIPTION = 100
MAX_CHOICES = 25
SLASH_COMMAND, ENTRY_POINT = 1, 4
SLASH_NAME = re.compile(r"[-_a-z0-9]{1,32}")
MENTION = re.compile(r"@everyone|@here|<@[!&]?\d+>")


def check_message(body):
    content = body.get("content") or ""
    require(utf16_length(content) <= MAX_CONTENT, "the content is too long")
    silenced = body.get("allowed_mentions", {}).get("parse") == []
    require(silenced or not MENTION.search(content), "the message would ping someone")
    for attachment in body.get("attachments") or ():
        require(len(attachment.get("description", "")) <= MAX_ALT_TEXT, "alt text is too long")
    rows = [row["components"] for row in body.get("components") or ()]
    require(len(rows) <= MAX_ROWS, "too many rows")
    require(all(1 <= len(row) <= MAX_IN_ROW for row in rows), "a row holds 1 to 5 buttons")
    buttons = [button for row in rows for button in row]
    for button in buttons:
        _check_length(button.get("label", ""), MAX_LABEL, "a label")
        require(("url" in button) != ("custom_id" in button), "a button needs one action")
        require(len(button.get("url", "")) <= 512, "a button's address is too long")
    _check_custom_ids([button for button in buttons if "custom_id" in button])


def check_form(form):
    _check_length(form["title"], MAX_TITLE, "a title")
    _check_custom_ids([form])
    require(1 <= len(form["components"]) <= MAX_ROWS, "a form holds 1 to 5 components")
    _check_custom_ids(form_fields(form))
    for label in form["components"]:
        _check_length(label["label"], MAX_TITLE, "a field's label")
    for field in form_fields(form):
        require(len(field.get("placeholder", "")) <= MAX_PLACEHOLDER, "a placeholder is too long")


def form_fields(form):
    return [label["component"] for label in form["components"]]


def check_commands(commands):
    names = [(command["type"], command["name"]) for command in commands]
    require(len(set(names)) == len(names), "two commands have the same name")
    for command in commands:
        for name in _in_every_locale(command, "name"):
            _check_length(name, MAX_NAME, "a name")
        if command["type"] not in (SLASH_COMMAND, ENTRY_POINT):
            require(not command.get("description"), "a context command has no description")
            continue
        for named in (command, *command.get("options", ())):
            require(SLASH_NAME.fullmatch(named["name"]), f"{named['name']} is no valid name")
            for description in _in_every_locale(named, "description"):
                _check_length(description, MAX_DESCRIPTION, "a description")
            require(len(named.get("choices", ())) <= MAX_CHOICES, "too many choices")
            for choice in named.get("choices", ()):
                for name in _in_every_locale(choice, "name"):
                    _check_length(name, MAX_DESCRIPTION, "a choice")


def _in_every_locale(named, field):
    return named.get(field, ""), *(named.get(f"{field}_localizations") or {}).values()


def _check_custom_ids(components):
    ids = [component["custom_id"] for component in components]
    require(len(set(ids)) == len(ids), "a custom id is used twice")
    for custom_id in ids:
        _check_length(custom_id, MAX_CUSTOM_ID, "a custom id")


def _check_length(text, limit, what):
    require(1 <= len(text) <= limit, f"{what} must have 1 to {limit} characters: {text!r}")
