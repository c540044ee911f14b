"""People's names, made safe to set among our own words."""

import re
import unicodedata

from chat.lengths import cut
from chat.translation import _

LONGEST_NAME = 32
LONGEST_STORED_NAME = 128
_RIGHT_TO_LEFT = {"R", "AL"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_LINK_JOINTS = re.compile(r"[.。．｡](?=[^\s.\u2060])|:(?=/)|/(?=\w)")


def tidy_name(name: str) -> str:
    """A name that keeps to one line, is no link, and cannot turn the words around it backwards."""
    name = "".join(
        character
        for character in " ".join(name.split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and unicodedata.bidirectional(character) not in _DIRECTION_CONTROLS
    )
    # The platforms make links of what looks like an address or a command, but not across this.
    name = _LINK_JOINTS.sub("\\g<0>\N{WORD JOINER}", cut(name, LONGEST_NAME))
    if any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name or _("Someone")
