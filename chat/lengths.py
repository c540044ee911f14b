"""Lengths as the platforms count them: in UTF-16 units, of which an emoji takes two."""


def length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def cut(text: str, limit: int) -> str:
    """`text`, or as much of it as fits in `limit` with an ellipsis."""
    if length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (limit - 1)]
    return kept.decode("utf-16-le", "ignore") + "…"
