"""The units of a text, before any table is opened: words, signs, and numbers in their shapes."""

import re
import unicodedata
from functools import lru_cache
from itertools import islice

FENCE = "\0"
"""Parts two texts so that no phrase runs from one into the other. No user can type it."""

Unit = re.Match[str]

_DIGITS = r"\d{1,9}+(?!\d)"
_HAN = "\u3400-\u9fff"
# What is told by its shape, and is in no table. The first to match is taken.
SHAPES = {
    "STOP": r"^1[.)] (?=\S)",
    "DATE": r"\d{4}[-/.]\d\d?[-/.]\d\d?(?!\d)",
    "AREA": r"\d++ ?[xX×*\u0445\u0425] ?\d++",
    "CELL": rf"{_DIGITS},{_DIGITS}(?!\.\d|:\d)|[(\[] ?{_DIGITS}, {_DIGITS} ?[)\]]",
    "COLON_PAIR": rf"{_DIGITS}:{_DIGITS}(?!\.\d)",
    "DASH_PAIR": rf"{_DIGITS}-{_DIGITS}(?!\.\d)",
    "DECIMAL": rf"{_DIGITS}(?:\.{_DIGITS})+",
    "N": r"(?:(?<![\w)\]])-)?\d++",
    "NEWLINE": r"\n\s*+(?:\d\d?[.)] (?=\S))?",
    "FENCE": FENCE,
    # A row of a grid that was not taken as one must not pass for punctuation.
    "UNKNOWN": r"(?<![^\s,/])\.[.#]*+|#[.#]*\.|#{2,}+(?! \w)|\b[Ss][.#]{2,}"
    r"|\bo(?:[ ,]o\b|(?= *(?:\n|$)))",
}
_WORD = rf"[A-Z]?[a-z]++(?![^\W\d_A-Z{_HAN}])|[^\W\d_{_HAN}]++"
_UNIT = re.compile(
    "|".join(f"(?P<{kind}>{shape})" for kind, shape in SHAPES.items())
    + rf"|(?<=[^\W\d_])-(?=[^\W\d_])|(?P<word>(?:{_WORD})(?:'[a-zA-Z]{{1,2}}\b)?|\S)"
)


def units_of(text: str, most: int | None = None) -> list[Unit]:
    return list(islice((unit for unit in _UNIT.finditer(text) if unit.lastgroup), most))


@lru_cache(maxsize=1024)
def key_of(unit: str) -> str:
    """With no case, apostrophes or accents."""
    key = unit.casefold().replace("'", "") or unit
    if key.isascii() or not key.isalpha():
        return key
    return "".join(it for it in unicodedata.normalize("NFD", key) if not unicodedata.combining(it))
