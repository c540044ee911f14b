"""Forms, which stand in for Telegram's forced reply.

Nothing is remembered between opening a form and its answer, so both survive a restart: a form's
id is the follow-up, and a button that opens one carries the rest in its id and its label.
"""

import json

import discord

from chat.conversation import Button, Prompt
from chat.translation import _

OPENER_MARK = "✎"
"""Not ASCII, so the data of a command's own button never starts with it."""
MAX_CUSTOM_ID = 100
MAX_TITLE = 45
MAX_PLACEHOLDER = 100
MAX_TEXT = 4000


def form(prompt: Prompt, follow_up: str) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=prompt.title[:MAX_TITLE], custom_id=follow_up)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        placeholder=prompt.example[:MAX_PLACEHOLDER] or None,
        required=not prompt.takes_picture,
        max_length=MAX_TEXT,
    )
    modal.add_item(discord.ui.Label(text=_("Type or paste it here"), component=box))
    if prompt.takes_picture:
        upload: discord.ui.FileUpload[discord.ui.Modal] = discord.ui.FileUpload(
            custom_id="file", required=False, max_values=1
        )
        modal.add_item(discord.ui.Label(text=_("Or add a screenshot"), component=upload))
    # discord.py keeps a form that is not stopped until it is submitted, which may be never.
    modal.stop()
    return modal


def opener(prompt: Prompt | None, follow_up: str) -> Button:
    """A button that opens the form, for when it cannot be opened at once."""
    prompt = prompt or Prompt(_("Reply"), "")

    def data(example: str) -> str:
        fields = [follow_up, int(prompt.takes_picture), example]
        return OPENER_MARK + json.dumps(fields, ensure_ascii=False, separators=(",", ":"))

    fits = len(data(prompt.example)) <= MAX_CUSTOM_ID
    return Button(prompt.title, data(prompt.example if fits else ""))


def read_opener(data: str, message: discord.Message | None) -> tuple[Prompt, str] | None:
    """The prompt and the follow-up of a pressed button, if it is one of `message`'s openers."""
    if message is None or not data.startswith(OPENER_MARK):
        return None
    for row in message.components:
        for button in row.children if isinstance(row, discord.ActionRow) else ():
            if isinstance(button, discord.Button) and button.custom_id == data:
                follow_up, takes_picture, example = json.loads(data.removeprefix(OPENER_MARK))
                return Prompt(button.label or "", example, bool(takes_picture)), follow_up
    return None
