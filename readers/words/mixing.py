"""Which language each word of a text is in. All tables apply to everyone, as people mix languages.

A word that several languages have goes with its neighbours: "no" denies in "no hay pared", and is
"at the" in "buraco no canto". If the neighbours do not tell, the user's language wins, and then
English. If that does not settle it, and it matters, the word is not understood.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from readers.language import ENGLISH
from readers.words.units import Unit, key_of
from readers.words.vocabulary import (
    Entry,
    Kinds,
    kinds_named,
    languages,
    letters_of,
    own_language,
    vocabulary,
)

UNKNOWN = kinds_named("UNKNOWN")
_HARMLESS = kinds_named("SILENT CHAT EVERYDAY HEDGE IS AT SHOW MUST TO WITH SOLVE AND CODE")


class _Claim(NamedTuple):
    """What one language makes of a word, and the stretch around it in which it knows every word."""

    language: str
    entry: Entry
    stretch: range


def entries_of(units: Sequence[Unit]) -> list[Entry | None]:
    """For each unit, the spelling that begins there, if any."""
    keys = ["" if unit["UNKNOWN"] else key_of(unit[0]) for unit in units]
    own = own_language()
    # Runs of R, D, L and U are moves, in any language.
    words = {place for place, key in enumerate(keys) if key.isalpha() and key.strip("rdlu")}
    entries = {own: _looked_up(own, units, keys)}
    # No table is loaded that could not help.
    if not (foreign := {keys[place] for place in words - _known(entries[own])}):
        return entries[own]
    for language in (it for it in languages() if it != own):
        if language == ENGLISH or any(map(letters_of(language).issuperset, foreign)):
            entries[language] = _looked_up(language, units, keys)
    known = {language: _known(found) & words for language, found in entries.items()}
    anyones, familiar = set[int]().union(*known.values()), known[own] | known[ENGLISH]
    claims: list[list[_Claim]] = [[] for _unit in units]
    for language, found in entries.items():
        missed = anyones - known[language]
        # Among English words, "red" is not Spanish for a network, nor "Lima" Indonesian for 5.
        is_trusted = language in (own, ENGLISH) or len(known[language] - familiar) > 1
        for is_missed, run in groupby(range(len(units)), missed.__contains__):
            places = list(run)
            stretch = range(places[0], places[-1] + 1)
            for place in () if is_missed else stretch:
                entry = found[place]
                if entry and (is_trusted or _is_no_accident(entry, units[place][0], not missed)):
                    claims[place].append(_Claim(language, entry, stretch))
    return [_settled(each, own) if each else None for each in claims]


def _looked_up(language: str, units: Sequence[Unit], keys: list[str]) -> list[Entry | None]:
    longest = vocabulary(language).longest
    return [longest(keys, place, unit[0]) for place, unit in enumerate(units)]


def _known(entries: list[Entry | None]) -> set[int]:
    spans = (range(place, place + it.length) for place, it in enumerate(entries) if it)
    return set[int]().union(*spans)


def _settled(claims: list[_Claim], own: str) -> Entry:
    if all(claim.entry == claims[0].entry for claim in claims):
        return claims[0].entry
    # The stretch that runs on furthest, and the one that reaches furthest back.
    ahead = max((it.stretch for it in claims), key=lambda it: (it.stop, len(it)))
    behind = max((it.stretch for it in claims), key=lambda it: (-it.start, len(it)))
    rivals: list[Entry] = []
    for stretch in ahead, behind:
        found = {it.language: it.entry for it in claims if it.stretch == stretch}
        rivals += [found[it] for it in (own, ENGLISH) if it in found][:1] or found.values()
    best = max(rivals, key=lambda it: it.length)
    rivals = [it for it in rivals if it.length == best.length]
    meanings = list(map(_what_matters, rivals))
    is_agreed = frozenset.intersection(*meanings) or not any(meanings)
    is_agreed = is_agreed or all("CHAT" in it.kinds for it in rivals)
    return best if is_agreed and len({it.numbers for it in rivals}) == 1 else Entry(UNKNOWN)


def _is_no_accident(entry: Entry, typed: str, is_alone: bool) -> bool:
    """Whether a text's only word of some language may be taken as that."""
    return not typed.isascii() or (not entry.numbers and (is_alone or bool(_what_matters(entry))))


def _what_matters(entry: Entry) -> Kinds:
    return entry.kinds - _HARMLESS
