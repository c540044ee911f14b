"""Bytes into text, and text as it was meant before a keyboard, a chat or a program altered it."""

import re
import unicodedata

from readers.errors import InputError, phrase

MAX_TEXT_BYTES = 256 * 1024

_ENCODINGS = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"
_GARBLED_CELLS = {cell.encode("gbk").decode("cp1252"): cell for cell in "口墙起终□■○●·×"}
"""A grid in GBK has too few different characters to be recognised as Chinese."""
_GARBLED_CELL = re.compile("|".join(_GARBLED_CELLS))
_RESPELLINGS = {
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\u2800\u3164\uffa0", " "),  # Blanks that Unicode does not call spaces.
    **dict.fromkeys("‐‑‒–−⁻➖", "-"),
    **dict.fromkeys("—―", "--"),
    **dict.fromkeys("。｡", "."),
    **dict.fromkeys("、､", ","),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”„「」", '"'),
    **dict.fromkeys("🏻🏼🏽🏾🏿", ""),
    "⋯": "...",
    "«": "<<",
    "»": ">>",
    "【": "[",
    "】": "]",
    "\n": "\n",
    "\t": "\t",
}
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Mn", "Me")
_DASH_AS_MINUS = re.compile(r"[—―](?=\d)")
_WIDE_GAP = re.compile("( {40}) ++")
_FLOAT = re.compile(r"(?<![\d.])(?:\d(?:\.\d{1,20})?[eE]\+0[0-3]|\d{1,9}\.0{1,20})(?![\d.])")


def decode_text(data: bytes) -> str:
    import chardet  # Only a file needs it.

    _check_length(len(data))
    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError(
            phrase("That file isn't text that I can read. Save it as CSV or plain text first.")
        )
    text = data.decode(encoding, errors="replace")
    return _GARBLED_CELL.sub(lambda cell: _GARBLED_CELLS[cell[0]], text)


def normalise(text: str) -> str:
    """`text` with plain punctuation, numbers and line ends, and with nothing invisible."""
    _check_length(len(text))
    text = _DASH_AS_MINUS.sub("-", text.replace("\r\n", "\n"))
    # A character at a time: NFKC of a whole text is quadratic in a run of combining marks.
    text = text.translate({ord(character): _respell(character) for character in set(text)})
    _check_length(len(text))  # One character can be respelt as eighteen.
    text = _WIDE_GAP.sub(r"\1", text)
    return _FLOAT.sub(lambda number: f"{float(number[0]):.9g}", text)


def shorten(text: str, limit: int = 20) -> str:
    """As much of the user's `text` as a message should quote."""
    return text if len(text) <= limit else text[:limit] + "…"


def _check_length(length: int) -> None:
    if length > MAX_TEXT_BYTES:
        raise InputError(
            phrase("That text is too long. The limit is {limit} KiB.", limit=MAX_TEXT_BYTES // 1024)
        )


def _respell(character: str) -> str:
    if character in _RESPELLINGS:
        return _RESPELLINGS[character]
    category = unicodedata.category(character)
    if category in _INVISIBLE_CATEGORIES:
        return ""
    if category == "Cs":  # Half of a surrogate pair, which could not be quoted in a reply.
        return "\N{REPLACEMENT CHARACTER}"
    if category == "Nd":
        return str(unicodedata.decimal(character))
    plain = unicodedata.normalize("NFKC", character)
    return character if plain == character else "".join(map(_respell, plain))
