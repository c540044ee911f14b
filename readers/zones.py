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
from readers.text import shorten

# The host's own data would come first, and may be years older than the tzdata that we pin.
reset_tzpath([])

_LANGUAGES = "en", "zh", "zh_Hant"
_WIDEST_OFFSET = timedelta(hours=14)
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?([0-5]\d)|(\.5))?")
_CHINESE_OFFSET = re.compile(r"([东東西])(\d\d?)[区區]")
_FILLER = re.compile(
    r"\b(?:time ?zone|standard|daylight|summer|time|zone|the)\b|标准|时间|時間|时区"
)
# What the time zone database lacks. "EST" is how people write New York's time, in summer too.
_OTHER_NAMES = {
    "UTC": "utc, gmt, z, 世界, 协调世界时",
    "America/New_York": "et, est, edt, eastern, nyc, ny, new york city, boston, washington, dc, "
    "miami, atlanta, philadelphia, 美东, 美国东部, 华盛顿",
    "America/Chicago": "ct, cdt, central, dallas, houston, austin, texas, 美中, 美国中部",
    "America/Denver": "mt, mst, mdt, mountain",
    "America/Los_Angeles": "pt, pst, pdt, pacific, la, sf, san francisco, seattle, california, "
    "美西, 美国西部, 太平洋, 旧金山, 洛杉矶, 西雅图",
    "America/Sao_Paulo": "brt, rio, rio de janeiro, brasilia",
    "Europe/London": "bst, uk, britain, british, england, scotland, manchester, edinburgh",
    "Europe/Berlin": "cet, cest, central european, munich, hamburg, frankfurt",
    "Europe/Madrid": "spain, barcelona, 西班牙",
    "Europe/Lisbon": "wet, portugal, 葡萄牙",
    "Europe/Rome": "milan",
    "Europe/Athens": "eet, eest",
    "Europe/Kyiv": "ukraine, 乌克兰",
    "Europe/Moscow": "msk, st petersburg",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai, bangalore, bengaluru, chennai, hyderabad",
    "Asia/Shanghai": "china, beijing, peking, shenzhen, guangzhou, hangzhou, chengdu, 中国, 中國, "
    "北京, 深圳, 广州, 杭州, 成都, 国内",
    "Asia/Hong_Kong": "hk, hkt, 香港",
    "Asia/Singapore": "sgt",
    "Asia/Jakarta": "wib",
    "Asia/Ho_Chi_Minh": "hanoi",
    "Asia/Tokyo": "jst, osaka",
    "Asia/Seoul": "kst, korea",
    "Australia/Sydney": "aest, aedt",
    "Pacific/Auckland": "nz, nzst, nzdt, new zealand, wellington, 新西兰",
    "": "cst, us, usa, america",
}


def read_zone(text: str) -> str:
    """The zone's stored name, such as `Europe/London` or `UTC+05:30`. `text` is in lower case."""
    if chinese := _CHINESE_OFFSET.fullmatch(text):
        text = ("-" if chinese[1] == "西" else "+") + chinese[2]
    if offset := _OFFSET.fullmatch(_FILLER.sub("", text).strip()):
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


def zone_named(name: str) -> tzinfo:
    """The zone that `read_zone` gave this name."""
    if not name.startswith("UTC"):
        return ZoneInfo(name)
    return datetime.strptime(name.removeprefix("UTC") or "Z", "%z").tzinfo or UTC


@cache
def _names() -> dict[str, str]:
    """Each name's zone, or "" if it has several."""
    zones = {zone for zone in available_timezones() if "/" in zone}
    names = {_key(zone): zone for zone in zones}
    places = sorted(zone for zone in zones if not zone.startswith("Etc/"))
    names |= {_key(zone.rpartition("/")[2]): zone for zone in places}
    for locale in map(Locale.parse, _LANGUAGES):
        for zone, said in locale.time_zones.items():
            if zone in places and "city" in said:
                names[_key(said["city"])] = zone
        for country, its_zones in get_global("territory_zones").items():
            known = sorted(zones.intersection(its_zones))
            if known and country in locale.territories:
                is_one = len(set(map(_offsets, known))) == 1
                names[_key(locale.territories[country])] = known[0] if is_one else ""
    for zone, others in _OTHER_NAMES.items():
        names |= dict.fromkeys(map(_key, others.split(",")), zone)
    names.pop("", None)
    return names


@cache
def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    """In winter and in summer."""
    year = datetime.now(UTC).year
    return tuple(ZoneInfo(zone).utcoffset(datetime(year, month, 15)) for month in (1, 7))


def _key(name: str) -> str:
    """With no case, accents, spaces or words such as "time"."""
    letters = unicodedata.normalize("NFKD", _FILLER.sub("", name.lower()))
    return "".join(letter for letter in letters if letter.isalnum() or letter == "+")
