"""Bare answers to the usual questions, in order: rows, columns, the start, then any holes."""

import re

from readers.corrections.tokens import has_keyword

_SIZE = re.compile(r"\s*+\(?(\d++)([\s,/;x×*]{1,4})(\d++)\)?[\s/;,]++(.*)", re.DOTALL | re.I)
_PAIR = re.compile(r"(?<!\d)\d++ ?, ?\d++(?!, ?\d++(?:,|$))|^\d++ \d++ ?$|\(\d++ \d++\)", re.M)
_BETWEEN = re.compile(r"(?:[\s,;/()\[\]]|none|no|无|没有)*+", re.I)


def spell_out_answers(text: str) -> str:
    """Answers such as "3, 4, 1,1" in the words of a correction. Other text is left as it is."""
    found = _SIZE.fullmatch(text)
    if not found:
        return text
    height, gap, width, rest = found.groups()
    if not _could_be_size(height, gap, width):
        return text
    if rest[:1].isalpha() and has_keyword(rest.split(maxsplit=1)[0]):
        return f"{height}x{width} {rest}"
    pairs = _PAIR.findall(rest)
    if not pairs or not _BETWEEN.fullmatch(_PAIR.sub("", rest)) or re.search(r"\d,\d+,\d", rest):
        return text
    if width == "2" and height == str(len(pairs)) and "\n" not in gap:
        return text  # A matrix of two columns, under its size.
    return f"{height}x{width} start {pairs[0]} holes {'; '.join(pairs[1:]) or 'none'}"


def _could_be_size(height: str, gap: str, width: str) -> bool:
    """Whether these are not rather the first cells or rows of a matrix."""
    if height.startswith("0") or width.startswith("0"):
        return False
    if re.search("[x×*]", gap, re.I):
        return True
    if "\n" in gap:
        return len(height) < 3 or len(width) < 3 or height == width == "100"
    return "1" not in (height, width) and max(len(height), len(width)) < 3
