"""The tables in `tables/`, one for each language. A further language needs only a further file.

`[words]` lists the spellings of each kind of word. The longest spelling wins, and one that is
listed under several kinds may be any of them. Case, apostrophes, hyphens and accents do not matter,
except where an accent that was typed tells two words apart: "é" is not "e".

`SILENT` words are dropped, and `CHAT` is passed over between phrases. List there only what cannot
change a meaning: never "not", "only", "but", "extra", "wrong", "why" or "without". A `HEDGE`, such
as "maybe", is harmless except beside a phrase, which it puts in doubt. So is any `EVERYDAY` word.

A harmless word, or any with a `*` after it, may take one of the table's `beginnings` and one of its
`endings`, and before that may lose one of its `dropped` endings: drive, driving.

`[zones]` adds names of time zones, and `zone_words` are dropped from any such name. `[turned]`
lists, for a region, the words for row and column that may there mean each other.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from readers.language import ENGLISH, LANGUAGE
from readers.words.units import key_of, units_of

TABLES = Path(__file__).parent / "tables"
_SIGNS = "signs"
_ROW_LETTERS = re.compile("[soxerdlu]")
_REPEATS = re.compile(r"(..??)\1{2,}")

Kinds = frozenset[str]


def kinds_named(names: str) -> Kinds:
    return frozenset(names.split())


NUMBER, ORDINAL = kinds_named("N"), kinds_named("N NTH")
_EVERYDAY = kinds_named("EVERYDAY CHAT HEDGE")
_INFLECTED = kinds_named("CHAT SHOW SOLVE STUCK")
_SMALL_WORDS = kinds_named("CHAT IS AT SHOW MUST TO WITH SOLVE")


class Entry(NamedTuple):
    kinds: Kinds
    numbers: tuple[int, ...] = ()
    length: int = 1
    """In units."""


class Vocabulary:
    """The words of one language, with the signs that all share."""

    def __init__(self, language: str) -> None:
        kinds: defaultdict[tuple[str, ...], Kinds] = defaultdict(frozenset)
        stems: defaultdict[str, Kinds] = defaultdict(frozenset)
        numbers: dict[tuple[str, ...], tuple[int, ...]] = {}
        dropped = ["", *map(key_of, listed(language, "dropped"))]
        for text, entry in (*_entries(_SIGNS), *_entries(language)):
            word = text.removesuffix("*") if text[:-1].isalpha() else text
            keys = _spelling(word)
            for spelling in {keys, (word.lower(),) if word.isalpha() and not keys[1:] else keys}:
                kinds[spelling] |= entry.kinds
                numbers |= {spelling: entry.numbers} if entry.numbers else {}
            is_plain = entry.kinds == _EVERYDAY or (entry.kinds <= _INFLECTED and len(word) > 3)
            if not keys[1:] and (word != text or is_plain):
                for stem in {keys[0].removesuffix(ending) for ending in dropped}:
                    stems[stem] |= _EVERYDAY if entry.kinds == {"CHAT"} else entry.kinds
        for keys, found in kinds.items():
            # "I am" begins a phrase about a board, and is harmless anywhere else.
            parts = (kinds.get((key,), _EVERYDAY) for key in keys)
            is_small = (it & _SMALL_WORDS and "EVERYDAY" not in it for it in parts)
            if keys[1:] and found.isdisjoint(("SILENT", "DOUBT")) and all(is_small):
                kinds[keys] |= {"CHAT"}
        self._words = {it: Entry(kinds[it], numbers.get(it, ()), len(it)) for it in kinds}
        self._prefixes = {keys[:end] for keys in kinds for end in range(1, len(keys) + 1)}
        self._stems = dict(stems)
        self._endings = {"", *map(key_of, listed(language, "endings"))}
        self._beginnings = ["", *listed(language, "beginnings")]
        self._longest_ending = max(map(len, self._endings))
        self.kinds = frozenset((*kinds.values(), *stems.values()))
        """Whatever `Entry.kinds` can be."""

    def longest(self, keys: Sequence[str], first: int, typed: str) -> Entry | None:
        """The spelling that begins at `keys[first]`, which is `typed` with no case or accents."""
        entry, end = None, first + 1
        while end <= len(keys) and (spelling := tuple(keys[first:end])) in self._prefixes:
            entry = self._words.get(spelling, entry)
            end += 1
        if entry and entry.length == 1:
            is_accented = len(typed) < 3 and typed.isalpha() and typed.lower() != keys[first]
            return self._words.get((typed.lower(),), None if is_accented else entry)
        return entry or self._inflected(keys[first]) or self._drawn_out(keys[first])

    def _drawn_out(self, word: str) -> Entry | None:
        """Such as "pleeease" and "jajajaja". But "sooo" may be a row, and "rrrd" moves."""
        if not (word.isalpha() and _REPEATS.search(word) and _ROW_LETTERS.sub("", word)[1:]):
            return None
        shorter = (self._words.get((_REPEATS.sub(times, word),)) for times in (r"\1", r"\1\1"))
        return next(filter(None, shorter), None)

    def _inflected(self, word: str) -> Entry | None:
        for rest in (word.removeprefix(it) for it in self._beginnings if word.startswith(it)):
            for cut in range(rest == word, min(self._longest_ending + 1, len(rest))):
                stem, ending = rest[: len(rest) - cut], rest[len(rest) - cut :]
                if ending in self._endings and stem in self._stems:
                    return Entry(self._stems[stem])
        return None


@cache
def languages() -> tuple[str, ...]:
    """`zh.toml` and `zh_Hant.toml` are one language."""
    return tuple(sorted({name.partition("_")[0] for name in table_names()}))


def own_language() -> str:
    """That of the user's table."""
    language = LANGUAGE.get().partition("_")[0]
    return language if language in languages() else ENGLISH


@cache
def table_names() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in TABLES.glob("*.toml") if file.stem != _SIGNS))


LOADED: dict[str, Vocabulary] = {}


def vocabulary(language: str) -> Vocabulary:
    return LOADED.get(language) or LOADED.setdefault(language, Vocabulary(language))


@cache
def letters_of(language: str) -> frozenset[str]:
    """Far quicker to find than its words, and enough to rule out a text in another script."""
    return frozenset("".join(text for _kind, text in section(language, "words")))


def listed(language: str, name: str) -> list[str]:
    """One of the lists at the head of a table."""
    return [item for table in _tables(language) for item in _items(table.get(name, []))]


def section(language: str, name: str) -> Iterator[tuple[str, str]]:
    """Each item of each list in one part of a table, after the name of its list."""
    for table in _tables(language):
        for key, items in table.get(name, {}).items():
            yield from ((key, item) for item in _items(items))


def _entries(language: str) -> Iterator[tuple[str, Entry]]:
    for kind, text in dict.fromkeys(section(language, "words")):
        yield text, Entry(_EVERYDAY if kind == "EVERYDAY" else frozenset((kind,)))
    for name, kinds in ("numbers", NUMBER), ("ordinals", ORDINAL):
        for number, text in section(language, name):
            yield text, Entry(kinds, (int(number),))


def _spelling(text: str) -> tuple[str, ...]:
    if text.isascii() and text.isalpha():
        return (text.lower(),)
    return tuple(key_of(unit[0]) for unit in units_of(text))


def _items(items: str | list[str]) -> list[str]:
    return [" ".join(it.split()) for it in items.split(",")] if isinstance(items, str) else items


@cache
def _tables(language: str) -> list[dict[str, Any]]:
    names = (name for name in (_SIGNS, *table_names()) if name.partition("_")[0] == language)
    return [tomllib.loads((TABLES / f"{name}.toml").read_text(encoding="utf-8")) for name in names]
