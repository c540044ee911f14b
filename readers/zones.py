"""Time zones as people name them: by city or country, by abbreviation, or as an offset."""

import re
import unicodedata
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones, reset_tzpath

from babel import Locale
from babel.core import get_global

from readers.errors import InputError, phrase
from readers.language import ENGLISH
from readers.text import shorten
from readers.words.vocabulary import languages, listed, section, table_names

# The host's own data would come first, and may be years older than the tzdata that we pin.
reset_tzpath([])

_WIDEST_OFFSET = timedelta(hours=14)
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?([0-5]\d)|(\.5))?")


def read_zone(text: str) -> str:
    """The zone's stored name, such as `Europe/London` or `UTC+05:30`. `text` is in lower case."""
    if offset := _OFFSET.fullmatch(_filler().sub("", text).strip()):
        sign, hours, minutes, half = offset.groups()
        ahead = timedelta(hours=int(hours), minutes=30 if half else int(minutes or 0))
        if ahead <= _WIDEST_OFFSET:
            return str(timezone(-ahead if sign == "-" else ahead))
    names, typed = _names(), shorten(text, 40)
    # "Paris, France" and "Asia/Beijing" have a part that we know.
    parts = text, *text.split(",")[:1], text.rpartition("/")[2]
    zone = next((names[_key(part)] for part in parts if _key(part) in names), None)
    if zone:
        return zone
    if zone == "":
        raise InputError(
            phrase(
                "“{text}” could be several time zones. Name a city, such as Chicago.", text=typed
            )
        )
    for close in get_close_matches(_key(text), filter(names.get, names), 1, 0.8):
        raise InputError(
            phrase("I don't know “{word}”. Did you mean {meant}?", word=typed, meant=names[close])
        )
    raise InputError(
        phrase(
            "I don't know “{text}” as a time or a time zone. Give a time and a large city or an "
            "offset, like this: 9:00 London or 8pm UTC+8",
            text=typed,
        )
    )


def is_zone(name: str) -> bool:
    return _key(name) in _names()


def zone_named(name: str) -> tzinfo:
    """The zone that `read_zone` gave this name."""
    if not name.startswith("UTC"):
        return ZoneInfo(name)
    return datetime.strptime(name.removeprefix("UTC") or "Z", "%z").tzinfo or UTC


@cache
def _names() -> dict[str, str]:
    """Each name's zone, or "" if it has several."""
    zones = {zone for zone in available_timezones() if "/" in zone}
    names: dict[str, str] = {}
    places = sorted(zone for zone in zones if not zone.startswith("Etc/"))
    # Of two places with one name, that which has it in English wins.
    for locale in map(Locale.parse, sorted(table_names(), key=ENGLISH.__eq__)):
        if locale.language == ENGLISH:
            names |= {_key(zone): zone for zone in zones}
            names |= {_key(zone.rpartition("/")[2]): zone for zone in places}
        for zone, said in locale.time_zones.items():
            if zone in places and "city" in said:
                names[_key(said["city"])] = zone
        for country, its_zones in get_global("territory_zones").items():
            known = sorted(zones.intersection(its_zones))
            if known and country in locale.territories:
                is_one = len(set(map(_offsets, known))) == 1
                names[_key(locale.territories[country])] = known[0] if is_one else ""
    for language in languages():
        names |= {_key(name): zone for zone, name in section(language, "zones")}
    names.pop("", None)
    return names


@cache
def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    """In winter and in summer."""
    year = datetime.now(UTC).year
    return tuple(ZoneInfo(zone).utcoffset(datetime(year, month, 15)) for month in (1, 7))


@cache
def _filler() -> re.Pattern[str]:
    """Words such as "time". In a script with no spaces, they need none around them."""
    words = [word for language in languages() for word in listed(language, "zone_words")]
    is_wide = {word: unicodedata.east_asian_width(word[0]) == "W" for word in words}
    return re.compile("|".join(word if is_wide[word] else rf"\b{word}\b" for word in words))


def _key(name: str) -> str:
    """With no case, accents, spaces or words such as "time"."""
    letters = unicodedata.normalize("NFKD", _filler().sub("", name.lower().replace("_", " ")))
    return "".join(letter for letter in letters if letter.isalnum() or letter == "+")
