"""Bare answers to the usual questions, in order: rows, columns, the start, then any holes."""

import re

from readers.corrections.tokens import has_keyword

_SIZE = re.compile(r"\s*+\(?(\d++)([\s,/;x×*]{1,4})(\d++)\)?[\s/;,]++(.*)", re.DOTALL | re.I)
_SIZE_AND_RUN = re.compile(r"\s*+([2-9]|[1-9]\d)[:, ]([2-9]|[1-9]\d)[:, ]([\w.#]++)\s*+")
_PAIR = re.compile(r"(?<!\d)\d++ ?, ?\d++|^\d++ \d++ ?$|\(\d++ \d++\)", re.MULTILINE)
_ANY_PAIR = re.compile(r"(?<!\d)\d++[ ,]{1,3}\d++")
_NO_HOLES = re.compile(r"\n(?:none|no|0|无|没有)\s*+$", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[\s,;/()\[\]]*+")
_AFTER_BLANK_CELL = re.compile(r"^[,;]++\d|\d[,;]{2,}+\d", re.MULTILINE)
_MATRIX_ROW = re.compile(r"\d,\d++,\d")


def spell_out_answers(text: str) -> str:
    """Answers such as "3 4 1,1 2,2" in the words of a correction. Other text is left as it is."""
    run = _SIZE_AND_RUN.fullmatch(text)
    if run and int(run[1]) * int(run[2]) == len(run[3]):
        return f"{run[1]}x{run[2]} {run[3]}"
    found = _SIZE.fullmatch(text)
    if not found or _AFTER_BLANK_CELL.search(text) or not _could_be_size(*found.group(1, 2, 3)):
        return text
    height, gap, width, rest = found.groups()
    if rest[:1].isalpha() and has_keyword(rest.split(maxsplit=1)[0]):
        return f"{height}x{width} {rest}"
    rest = _NO_HOLES.sub("", rest)
    # With the size and the start a line each, this is no matrix, however the holes are listed.
    one_a_line = "\n" in gap and _ANY_PAIR.fullmatch(rest.partition("\n")[0].strip("() "))
    pattern = _ANY_PAIR if one_a_line else _PAIR
    pairs = pattern.findall(rest)
    if not pairs or not _PUNCTUATION.fullmatch(pattern.sub("", rest)):
        return text
    two_columns = (height, width) == (str(len(pairs)), "2") and not re.search("[3-9]", rest)
    if not one_a_line and (two_columns or _MATRIX_ROW.search(rest)):
        return text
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
