"""What a button, a follow-up or an alarm carries: `verb:code:game:detail`.

Sent buttons stay in people's chats, so neither this format nor a verb's meaning may change.
"""

import re
from typing import NamedTuple

from chat.conversation import Button

_WRITTEN = re.compile(r"([a-z]{1,12}):([a-z0-9_]{0,24}):([0-9]{1,9}):([0-9]{1,9})")


class Action(NamedTuple):
    """Anyone can forge one, so it names what is wanted and proves nothing."""

    verb: str = ""
    code: str = ""
    game: int = 0
    detail: int = 0
    """What else the verb needs, such as a cell. The routes say what, beside each verb."""

    def __str__(self) -> str:
        return f"{self.verb}:{self.code}:{self.game}:{self.detail}"

    def button(self, label: str) -> Button:
        return Button(label, data=str(self))


def read_action(text: str) -> Action:
    """The action that `text` spells, or one with no verb."""
    if match := _WRITTEN.fullmatch(text):
        return Action(match[1], match[2], int(match[3]), int(match[4]))
    return Action()
