"""Text into tokens: numbers by their shapes, and words by the tables."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from readers.errors import InputError, phrase
from readers.language import LANGUAGE
from readers.words.mixing import UNKNOWN, entries_of
from readers.words.units import FENCE, SHAPES, Unit, units_of
from readers.words.vocabulary import (
    NUMBER,
    ORDINAL,
    Entry,
    Kinds,
    kinds_named,
    own_language,
    section,
    vocabulary,
)

__all__ = ["FENCE", "Token", "all_kinds", "kinds_in", "senses_of", "tokens_of", "too_many_words"]

MOST_UNITS, MOST_WORDS = 30_000, 6000
_SHAPE_KINDS = {kind: kinds_named(kind) for kind in SHAPES}
_MOVES, _EMOJI = kinds_named("MOVES"), kinds_named("EMOJI")
_TURNED = {"ROW": "COLUMN", "ROWS": "COLUMNS", "COLUMN": "ROW", "COLUMNS": "ROWS"}
_NUMERAL = frozenset("零〇一二两兩三四五六七八九十百千")
_SQUARES_AND_DISCS = re.compile("[■-◿⚪⚫⬛⬜🔲-🔵🟠-🟫]")


class Token(NamedTuple):
    kinds: Kinds
    """All that it could be."""
    start: int
    end: int
    numbers: tuple[int, ...] = ()


def tokens_of(text: str) -> list[Token]:
    units = units_of(text, MOST_UNITS + 1)
    if len(units) > MOST_UNITS or sum(unit[0].isalpha() for unit in units) > MOST_WORDS:
        raise too_many_words()
    tokens: list[Token] = []
    for token in _looked_up(units):
        # An article that is also a word for "to" is that after a number: "2 a 38".
        is_to = "TO" in token.kinds and tokens and tokens[-1].numbers
        if tokens and (number := _as_one_number(text, tokens[-1], token)):
            tokens[-1] = number
        elif is_to or "SILENT" not in token.kinds:
            if token.kinds & {"TO", "CLIMB"} and _ends_one_and_begins_another(tokens[-3:]):
                tokens[-1:] = _in_two(tokens[-1])
            tokens.append(token)
    return tokens


def senses_of(text: str) -> list[list[Token]]:
    """Its tokens; and again with rows for columns, where the user's region may mean that."""
    tokens = tokens_of(text)
    words = {word for region, word in section(own_language(), "turned") if region == LANGUAGE.get()}
    turned = [
        it._replace(kinds=frozenset(_TURNED.get(kind, kind) for kind in it.kinds))
        if text[it.start : it.end] in words
        else it
        for it in tokens
    ]
    return [tokens] if turned == tokens else [tokens, turned]


def kinds_in(name: str) -> list[Kinds]:
    """What each word of a name such as `startRow` could be."""
    return _kinds_in(name[:100], LANGUAGE.get())


@lru_cache(maxsize=256)
def _kinds_in(name: str, _language: str) -> list[Kinds]:
    return [token.kinds for token in tokens_of(name)]


def too_many_words() -> InputError:
    return InputError(phrase("That is more words than I can follow. Send just the puzzle."))


@cache
def all_kinds(*languages: str) -> frozenset[Kinds]:
    """Whatever `Token.kinds` can be in these languages."""
    made = frozenset((NUMBER, ORDINAL, _MOVES, _EMOJI, *_SHAPE_KINDS.values()))
    return made.union(*(vocabulary(language).kinds for language in languages))


def _looked_up(units: list[Unit]) -> Iterator[Token]:
    entries, first = entries_of(units), 0
    while first < len(units):
        kinds, numbers, length = entries[first] or _unlisted(units[first : first + 10])
        yield Token(kinds, units[first].start(), units[first + length - 1].end(), numbers)
        first += length


def _unlisted(units: list[Unit]) -> Entry:
    """The token that `units` begin with."""
    text, shape = units[0][0], units[0].lastgroup or ""
    if text in _NUMERAL:
        return _chinese_number("".join(takewhile(_NUMERAL.__contains__, (it[0] for it in units))))
    if shape == "N":
        return Entry(NUMBER, (int(text[:12]),))
    if shape in ("STOP", "NEWLINE", "UNKNOWN"):
        return Entry(_SHAPE_KINDS[shape])
    if shape != "word":
        return Entry(_SHAPE_KINDS[shape], tuple(int(it[:12]) for it in re.findall(r"\d+", text)))
    if not text.lower().strip("rdlu"):
        return Entry(_MOVES)
    is_emoji = unicodedata.category(text[0]) == "So" and not _SQUARES_AND_DISCS.match(text)
    return Entry(_EMOJI if is_emoji else UNKNOWN)


def _as_one_number(text: str, first: Token, second: Token) -> Token | None:
    """Such as "第3", "3rd" and "thirty three"."""
    if "NTH_MARK" in first.kinds and "N" in second.kinds:
        return Token(ORDINAL, first.start, second.end, second.numbers)
    if "N" not in first.kinds:
        return None
    if "NTH_SIGN" in second.kinds and first.end == second.start:
        return Token(ORDINAL, first.start, second.end, first.numbers)
    if "N" in second.kinds and text[first.start].isalpha() and text[second.start].isalpha():
        (tens,), (units,) = first.numbers, second.numbers
        if tens in range(20, 100, 10) and units in range(1, 10):
            return Token(NUMBER, first.start, second.end, (tens + units,))
    return None


def _ends_one_and_begins_another(last: list[Token]) -> bool:
    """In "3到40,9到33", "40,9" is no cell."""
    wanted = {"N", "CLIMB"}, {"TO"}, {"CELL"}
    return len(last) == 3 and all(it.kinds & kinds for it, kinds in zip(last, wanted, strict=True))


def _in_two(cell: Token) -> list[Token]:
    return [cell._replace(kinds=NUMBER, numbers=(number,)) for number in cell.numbers]


def _chinese_number(numeral: str) -> Entry:
    import cn2an  # It takes longer to load than all the rest.

    try:
        number = int(cn2an.cn2an(numeral.replace("兩", "两"), "normal"))
    except (ValueError, KeyError):
        return Entry(UNKNOWN, (), len(numeral))
    return Entry(NUMBER, (number,), len(numeral))
