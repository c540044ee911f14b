"""Text into tokens, by the tables in `tables/`. All tables apply to everyone.

A table lists the spellings of each kind of word. The longest spelling wins, and one that is listed
under several kinds may be any of them. Case, apostrophes and hyphens do not matter.

`SILENT` words are dropped, and `CHAT` is passed over between phrases. List there only what cannot
change a meaning: never "not", "only", "but", "extra", "wrong", "why" or "without". A `HEDGE`, such
as "maybe", is harmless except beside a phrase, which it puts in doubt. So is any `EVERYDAY` word.
"""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from readers.errors import InputError, phrase

TABLES = Path(__file__).parent / "tables"
MOST_UNITS = 30_000
FENCE = "\0"
"""Parts two texts so that no phrase runs from one into the other. No user can type it."""

Kinds = frozenset[str]


class Token(NamedTuple):
    kinds: Kinds
    """All that it could be."""
    start: int
    end: int
    numbers: tuple[int, ...] = ()


class _Entry(NamedTuple):
    kinds: Kinds
    numbers: tuple[int, ...] = ()


def _kinds(names: str) -> Kinds:
    return frozenset(names.split())


_DIGITS = r"\d{1,9}+(?!\d)"
_HAN = "\u3400-\u9fff"
# What is told by its shape, and is in no table. The first to match is taken.
_SHAPES = {
    "STOP": r"^1[.)] (?=\S)",
    "DATE": r"\d{4}[-/.]\d\d?[-/.]\d\d?(?!\d)",
    "AREA": r"\d++ ?[xX×*] ?\d++",
    "CELL": rf"{_DIGITS},{_DIGITS}(?!\.\d|:\d)|[(\[] ?{_DIGITS}, {_DIGITS} ?[)\]]",
    "COLON_PAIR": rf"{_DIGITS}:{_DIGITS}(?!\.\d)",
    "DASH_PAIR": rf"{_DIGITS}-{_DIGITS}(?!\.\d)",
    "DECIMAL": rf"{_DIGITS}(?:\.{_DIGITS})+",
    "N": r"(?:(?<![\w)\]])-)?\d++",
    "NEWLINE": r"\n\s*+(?:\d\d?[.)] (?=\S))?",
    "FENCE": FENCE,
    # A row of a grid that was not taken as one must not pass for punctuation.
    "UNKNOWN": r"(?<![^\s,/])\.[.#]*+|#[.#]*\.|#{2,}+(?! \w)|\b[Ss][.#]{2,}",
}
_WORD = rf"[A-Z]?[a-z]++(?![^\W\d_A-Z{_HAN}])|[^\W\d_{_HAN}]++"
_UNIT = re.compile(
    "|".join(f"(?P<{kind}>{shape})" for kind, shape in _SHAPES.items())
    + rf"|(?<=[^\W\d_])-(?=[^\W\d_])|(?P<word>(?:{_WORD})(?:'[a-zA-Z]{{1,2}}\b)?|\S)"
)
_SHAPE_KINDS = {kind: _kinds(kind) for kind in _SHAPES}
_NUMBER, _ORDINAL, _MOVES = _kinds("N"), _kinds("N NTH"), _kinds("MOVES")
_UNKNOWN, _EMOJI, _SILENT = _kinds("UNKNOWN"), _kinds("EMOJI"), _kinds("SILENT")
_EVERYDAY = _kinds("EVERYDAY CHAT HEDGE")
_HARMLESS = _kinds("CHAT IS AT SHOW MUST TO WITH SOLVE")
_NUMERAL = frozenset("零〇一二两兩三四五六七八九十百千")
_SQUARES_AND_DISCS = re.compile("[■-◿⚪⚫⬛⬜🔲-🔵🟠-🟫]")


def tokens_of(text: str) -> list[Token]:
    units = [unit for unit in _UNIT.finditer(text) if unit.lastgroup]
    if len(units) > MOST_UNITS:
        raise too_many_words()
    tokens: list[Token] = []
    for token in _looked_up(units):
        if tokens and (number := _as_one_number(text, tokens[-1], token)):
            tokens[-1] = number
        elif token.kinds != _SILENT:
            if token.kinds & {"TO", "CLIMB"} and _ends_one_and_begins_another(tokens[-3:]):
                tokens[-1:] = _in_two(tokens[-1])
            tokens.append(token)
    return tokens


def kinds_in(name: str) -> list[Kinds]:
    """What each word of a name such as `startRow` could be."""
    return [token.kinds for token in tokens_of(name[:100])]


def too_many_words() -> InputError:
    return InputError(phrase("That is more words than I can follow. Send just the puzzle."))


@cache
def all_kinds() -> frozenset[Kinds]:
    """Whatever `Token.kinds` can be."""
    made = _NUMBER, _ORDINAL, _MOVES, _UNKNOWN, _EMOJI, *_SHAPE_KINDS.values()
    return frozenset((*made, *(entry.kinds for entry in _vocabulary().values())))


def _looked_up(units: list[re.Match[str]]) -> Iterator[Token]:
    vocabulary, prefixes = _vocabulary(), _prefixes()
    keys = ["" if unit["UNKNOWN"] else _key(unit[0]) for unit in units]
    first = 0
    while first < len(units):
        last, entry, end = first, None, first + 1
        while end <= len(keys) and (spelling := tuple(keys[first:end])) in prefixes:
            if spelling in vocabulary:
                last, entry = end - 1, vocabulary[spelling]
            end += 1
        if entry is None and keys[first] in _NUMERAL:
            while keys[last + 1 : last + 2] and keys[last + 1] in _NUMERAL and last < first + 9:
                last += 1
            entry = _chinese_number("".join(keys[first : last + 1]))
        kinds, numbers = entry or _unlisted(units[first])
        yield Token(kinds, units[first].start(), units[last].end(), numbers)
        first = last + 1


def _unlisted(unit: re.Match[str]) -> _Entry:
    text, shape = unit[0], unit.lastgroup or ""
    if shape == "N":
        return _Entry(_NUMBER, (int(text[:12]),))
    if shape in ("STOP", "NEWLINE", "UNKNOWN"):
        return _Entry(_SHAPE_KINDS[shape])
    if shape != "word":
        return _Entry(_SHAPE_KINDS[shape], tuple(int(it[:12]) for it in re.findall(r"\d+", text)))
    if _is_everyday(_key(text)):
        return _Entry(_EVERYDAY)
    if not text.lower().strip("rdlu"):
        return _Entry(_MOVES)
    is_emoji = unicodedata.category(text[0]) == "So" and not _SQUARES_AND_DISCS.match(text)
    return _Entry(_EMOJI if is_emoji else _UNKNOWN)


def _is_everyday(word: str) -> bool:
    """Whether it is an everyday word with an ending, such as "waiting" or "driving"."""
    stems = (word.removesuffix(ending) for ending in _endings() if word.endswith(ending))
    entries = (_vocabulary().get((form,)) for stem in stems for form in (stem, f"{stem}e"))
    return any(entry and "EVERYDAY" in entry.kinds for entry in entries)


def _as_one_number(text: str, first: Token, second: Token) -> Token | None:
    """Such as "第3", "3rd" and "thirty three"."""
    if "NTH_MARK" in first.kinds and "N" in second.kinds:
        return Token(_ORDINAL, first.start, second.end, second.numbers)
    if "N" not in first.kinds:
        return None
    if "NTH_SIGN" in second.kinds and first.end == second.start:
        return Token(_ORDINAL, first.start, second.end, first.numbers)
    if "N" in second.kinds and text[first.start].isalpha() and text[second.start].isalpha():
        (tens,), (units,) = first.numbers, second.numbers
        if tens in range(20, 100, 10) and units in range(1, 10):
            return Token(_NUMBER, first.start, second.end, (tens + units,))
    return None


def _ends_one_and_begins_another(last: list[Token]) -> bool:
    """In "3到40,9到33", "40,9" is no cell."""
    wanted = {"N", "CLIMB"}, {"TO"}, {"CELL"}
    return len(last) == 3 and all(it.kinds & kinds for it, kinds in zip(last, wanted, strict=True))


def _in_two(cell: Token) -> list[Token]:
    return [cell._replace(kinds=_NUMBER, numbers=(number,)) for number in cell.numbers]


def _chinese_number(numeral: str) -> _Entry:
    import cn2an  # It takes longer to load than all the rest.

    try:
        return _Entry(_NUMBER, (int(cn2an.cn2an(numeral.replace("兩", "两"), "normal")),))
    except (ValueError, KeyError):
        return _Entry(_UNKNOWN)


def _key(unit: str) -> str:
    return unit.casefold().replace("'", "") or unit


def _spelling(text: str) -> tuple[str, ...]:
    return tuple(_key(unit[0]) for unit in _UNIT.finditer(text.strip()) if unit.lastgroup)


def _items(listed: str | list[str]) -> list[str]:
    return [" ".join(it.split()) for it in listed.split(",")] if isinstance(listed, str) else listed


@cache
def _tables() -> list[dict[str, Any]]:
    files = sorted(TABLES.glob("*.toml"))
    return [tomllib.loads(file.read_text(encoding="utf-8")) for file in files]


@cache
def _endings() -> frozenset[str]:
    return frozenset(ending for table in _tables() for ending in _items(table.get("endings", [])))


@cache
def _vocabulary() -> dict[tuple[str, ...], _Entry]:
    kinds: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
    numbers = {}
    for table in _tables():
        for kind, listed in table["words"].items():
            for text in _items(listed):
                kinds[_spelling(text)] |= _EVERYDAY if kind == "EVERYDAY" else {kind}
        for section, number_kinds in ("numbers", _NUMBER), ("ordinals", _ORDINAL):
            for text, number in table.get(section, {}).items():
                kinds[_spelling(text)] |= number_kinds
                numbers[_spelling(text)] = (number,)
    for key, found in kinds.items():
        # "I am" begins a phrase about a board, and is harmless anywhere else.
        if (
            key[1:]
            and "SILENT" not in found
            and all(kinds.get((unit,), set()) & _HARMLESS for unit in key)
        ):
            found.add("CHAT")
    return {key: _Entry(frozenset(found), numbers.get(key, ())) for key, found in kinds.items()}


@cache
def _prefixes() -> frozenset[tuple[str, ...]]:
    return frozenset(key[:end] for key in _vocabulary() for end in range(1, len(key) + 1))
