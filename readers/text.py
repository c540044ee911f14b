"""Bytes into text, and text as it was meant before a keyboard or chat client altered it."""

import codecs
import re
import unicodedata
from contextlib import suppress

from readers.errors import InputError, phrase

MAX_TEXT_BYTES = 256 * 1024

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKED_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
)
# Strictest first. GB 18030 contains GBK, and Windows-1252 is what Western Excel saves.
_UNMARKED_ENCODINGS = ("utf-8", "gb18030", "cp1252")
_OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")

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


def decode_text(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or GBK."""
    _check_length(len(data))
    if data.startswith(_OFFICE_SIGNATURES):
        raise InputError(
            phrase("I can't open spreadsheets or documents. Save it as CSV or plain text first.")
        )
    for encoding in _likely_encodings(data):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding).rstrip("\0")
            if not _BINARY.search(text):
                return text
    raise InputError(phrase("That file isn't text that I can read. Save it as UTF-8 text or CSV."))


def normalise(text: str) -> str:
    """`text` with plain punctuation, digits and line ends, and with nothing invisible."""
    _check_length(len(text))
    text = _DASH_AS_MINUS.sub("-", text.replace("\r\n", "\n"))
    # A character at a time: NFKC of a whole text is quadratic in a run of combining marks.
    text = text.translate({ord(character): _respell(character) for character in set(text)})
    _check_length(len(text))  # One character can be respelt as eighteen.
    return text


def shorten(text: str, limit: int = 20) -> str:
    """As much of the user's `text` as a message should quote."""
    return text if len(text) <= limit else text[:limit] + "…"


def _check_length(length: int) -> None:
    if length > MAX_TEXT_BYTES:
        raise InputError(
            phrase("That text is too long. The limit is {limit} KiB.", limit=MAX_TEXT_BYTES // 1024)
        )


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for marks, encoding in _MARKED_ENCODINGS:
        if data.startswith(marks):
            return (encoding,)
    if 0 not in data:
        return _UNMARKED_ENCODINGS
    # In UTF-16 each ASCII character has a zero byte, on the side that gives away the byte order.
    return ("utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le",)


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
