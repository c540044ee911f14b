"""The tables in `tables/`, one for each language. A further language needs only a further file.

`[words]` lists the spellings of each kind of word. The longest spelling wins, and one that is
listed under several kinds may be any of them. Case, apostrophes, hyphens and accents do not matter,
except that a word typed with its accent is never taken for another that has none.

`SILENT` words are dropped, and `CHAT` is passed over between phrases. List there only what cannot
change a meaning: never "not", "only", "but", "extra", "wrong", "why" or "without". A `HEDGE`, such
as "maybe", is harmless except beside a phrase, which it puts in doubt. So is any `EVERYDAY` word.

An `EVERYDAY` word, or any with a `*` after it, may take one of the table's `endings`, and before
that may lose one of its `dropped` endings: drive, driving.
"""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from readers.words.units import key_of, units_of

TABLES = Path(__file__).parent / "tables"
_SIGNS = "signs"

Kinds = frozenset[str]


def kinds_named(names: str) -> Kinds:
    return frozenset(names.split())


NUMBER, ORDINAL = kinds_named("N"), kinds_named("N NTH")
_EVERYDAY = kinds_named("EVERYDAY CHAT HEDGE")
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
            if not keys[1:] and (word != text or entry.kinds == _EVERYDAY):
                for stem in {keys[0].removesuffix(ending) for ending in dropped}:
                    stems[stem] |= entry.kinds
        for keys, found in kinds.items():
            # "I am" begins a phrase about a board, and is harmless anywhere else.
            parts = (kinds.get((key,), frozenset()) & _SMALL_WORDS for key in keys)
            if keys[1:] and "SILENT" not in found and all(parts):
                kinds[keys] |= {"CHAT"}
        self._words = {it: Entry(kinds[it], numbers.get(it, ()), len(it)) for it in kinds}
        self._prefixes = {keys[:end] for keys in kinds for end in range(1, len(keys) + 1)}
        self._stems = dict(stems)
        self._endings = frozenset(map(key_of, listed(language, "endings")))
        self._longest_ending = max(map(len, self._endings), default=0)
        self.kinds = frozenset((*kinds.values(), *stems.values()))
        """Whatever `Entry.kinds` can be."""

    def longest(self, keys: Sequence[str], first: int, typed: str) -> Entry | None:
        """The spelling that begins at `keys[first]`, which is `typed` with no case or accents."""
        entry, end = None, first + 1
        while end <= len(keys) and (spelling := tuple(keys[first:end])) in self._prefixes:
            entry = self._words.get(spelling, entry)
            end += 1
        if entry and entry.length == 1:
            return self._words.get((typed.lower(),), entry)
        return entry or self._inflected(keys[first])

    def _inflected(self, word: str) -> Entry | None:
        for cut in range(1, min(self._longest_ending + 1, len(word))):
            if word[-cut:] in self._endings and word[:-cut] in self._stems:
                return Entry(self._stems[word[:-cut]])
        return None


@cache
def languages() -> tuple[str, ...]:
    """`zh.toml` and `zh_Hant.toml` are one language."""
    return tuple(sorted({name.partition("_")[0] for name in table_names()}))


@cache
def table_names() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in TABLES.glob("*.toml") if file.stem != _SIGNS))


@cache
def vocabulary(language: str) -> Vocabulary:
    return Vocabulary(language)


def listed(language: str, name: str) -> list[str]:
    """One of the lists at the head of a table."""
    return [item for table in _tables(language) for item in _items(table.get(name, []))]


def section(language: str, name: str) -> Iterator[tuple[str, str]]:
    """Each item of each list in one part of a table, after the name of its list."""
    for table in _tables(language):
        for key, items in table.get(name, {}).items():
            yield from ((key, item) for item in _items(items))


def _entries(language: str) -> Iterator[tuple[str, Entry]]:
    for kind, text in section(language, "words"):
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
