"""A rich message, which has blocks in place of `text`, as the words and photo that people see."""

from collections.abc import Iterator, Mapping
from typing import Any

from telegram import Message, PhotoSize

Json = Mapping[str, Any]


def rich_blocks(message: Message) -> list[Json]:
    """Every block, in reading order. The library leaves them as JSON."""
    return list(_flattened(message.api_kwargs.get("rich_message", {})))


def rich_text(message: Message) -> str:
    return "\n".join(filter(None, map(_lines, rich_blocks(message))))


def rich_photo(message: Message) -> tuple[PhotoSize, ...]:
    photos = [block["photo"] for block in rich_blocks(message) if "photo" in block]
    return PhotoSize.de_list(photos[0]) if photos else ()


def _flattened(parent: Json) -> Iterator[Json]:
    for item in parent.get("items", ()):
        # A list's marks may have been typed as cells or as numbers, so they are kept.
        first, *rest = list(_flattened(item)) or [{}]
        yield from ({**first, "text": [item.get("label", ""), " ", first.get("text", "")]}, *rest)
    for block in parent.get("blocks", ()):
        yield block
        yield from _flattened(block)


def _lines(block: Json) -> str:
    rows = (f"| {' | '.join(map(_words, row))} |" for row in block.get("cells", ()))
    parts = block.get("summary", ""), block, block.get("caption", "")
    return "\n".join(filter(None, (*map(_words, parts), *rows)))


def _words(text: str | list[Any] | Json) -> str:
    if isinstance(text, str):
        return text
    if isinstance(text, list):
        return "".join(map(_words, text))
    return _words(text.get("text") or text.get("alternative_text") or text.get("expression") or "")
