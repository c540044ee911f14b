"""A message's text as it was typed, before the client took some of its cells for formatting."""

import re
from collections import defaultdict

from telegram import Message, MessageEntity

from platforms.telegram.rich_text import rich_text

MARKERS: dict[str, str] = {
    MessageEntity.BOLD: "**",
    MessageEntity.ITALIC: "__",
    MessageEntity.STRIKETHROUGH: "~~",
    MessageEntity.SPOILER: "||",
}
_COMMAND = re.compile(r"\s*/([a-z][a-z0-9_]*)(?:@(\w+))?(?![a-z0-9_])", re.IGNORECASE | re.ASCII)
_PROSE = re.compile(r"[^\W_sexo]", re.IGNORECASE)


def split_command(text: str) -> tuple[str, str, str]:
    """The command, the bot that it names, and the rest. Captions carry commands too."""
    if match := _COMMAND.match(text):
        return match[1].lower(), (match[2] or "").lower(), text[match.end() :].lstrip(" ")
    return "", "", text


def typed_text(message: Message) -> str:
    """With `**`, `__` and the like put back, unless the formatting looks as if it was meant."""
    text = message.text or message.caption or rich_text(message)
    restored = _with_markers(text, message.entities or message.caption_entities)
    return text if _is_even(text) and not _is_even(restored) else restored


def _with_markers(text: str, entities: tuple[MessageEntity, ...]) -> str:
    # Entities count in UTF-16 units, of two bytes each.
    units = text.encode("utf-16-le", "surrogatepass")

    def between(first: int, last: int) -> str:
        return units[2 * first : 2 * last].decode("utf-16-le", "replace")

    everything = split_command(text)[2].strip()
    insertions: defaultdict[int, str] = defaultdict(str)
    for entity in entities:
        end = entity.offset + entity.length
        inside = between(entity.offset, end)
        if entity.type in MARKERS and not _PROSE.search(inside) and inside.strip() != everything:
            insertions[entity.offset] += MARKERS[entity.type]
            insertions[end] += MARKERS[entity.type]
        elif entity.language and _is_first_row(entity.language, inside):
            insertions[entity.offset] += f"{entity.language}\n"
    cuts = sorted(insertions)
    pieces = zip([0, *cuts], [*cuts, len(units)], strict=True)
    return "".join(between(first, last) + insertions[last] for first, last in pieces)


def _is_first_row(language: str, block: str) -> bool:
    """A row typed straight after ``` is taken for the name of a programming language."""
    same_length = len(language) == len(block.partition("\n")[0])
    return same_length and not _PROSE.search(re.sub(r"\d", "", language))


def _is_even(text: str) -> bool:
    rows = re.split(r"[\s/]+", split_command(text)[2].strip())
    return len(set(map(len, rows))) == 1 and len(rows) > 1
