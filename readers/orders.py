"""What follows /puzzle and /daily: which level is wanted, and when it is to be posted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from difflib import get_close_matches
from typing import Any, NamedTuple

from readers.errors import InputError, phrase
from readers.meanings import Reading, Unclear
from readers.text import shorten
from readers.words.grammar import Grammar, Meaning, Parse, Words, says
from readers.words.units import units_of
from solvers.fill import Grade, LevelKind
from solvers.fill.levels import plain_seed

LONGEST_SEED = 40
_PUNCTUATION = " \t\n,.;:=|/#[]<>()\"'!?"
_WORD = re.compile(r"[ :=]*(\S+)")


@dataclass(frozen=True)
class Order:
    """What is not given is None, or empty."""

    kind: LevelKind | None = None
    grade: Grade | None = None
    seed: str = ""


@dataclass(frozen=True)
class DailyOrder:
    kind: LevelKind | None = None
    day: date | int | None = None
    """A date, or how many days ago."""
    number: int | None = None
    """That of the day's puzzle."""
    posting: bool | None = None
    minute: int | None = None
    """Counted from midnight."""
    zone: str = ""


class _Field(NamedTuple):
    name: str
    value: object


_ON = _Field("posting", value=True)
_SEEDED = _Field("is_seeded", value=True)
_KINDS: dict[str, Meaning] = {"[FILL]": says(LevelKind.FILL), "[ZIP]": says(LevelKind.ZIP)}
_PUZZLE = Grammar(
    _KINDS
    | {
        "[EASY]": says(Grade.EASY),
        "[MEDIUM]": says(Grade.MEDIUM),
        "[HARD]": says(Grade.HARD),
        "[SEED]": says(_SEEDED),
        "[ANY_LEVEL THANKS SHOW] | [AT] (?= [LEVEL ANY_LEVEL])": says(None),
    },
    noise="",
    shorthands={},
)


def read_order(text: str) -> Order | Unclear[Order]:
    """What is neither a kind nor a grade is the seed. A word may be either of those, unknown.

    The word after "seed" is the seed, whatever else it could mean.
    """
    parse, named_seed = _PUZZLE.parse(text)[0], []
    for said in parse.phrases:
        if said.statements == (_SEEDED,) and (word := _WORD.match(text, said.end)):
            rest = text[: said.end] + text[word.end() :]
            parse, named_seed = _PUZZLE.parse(rest)[0], [word[1]]
    if parse.mentions("AREA"):
        raise InputError(
            phrase("A puzzle's size follows from its grade. Ask like this: zip hard 123")
        )
    kinds = {said for said in parse.statements if isinstance(said, LevelKind)}
    grades = {said for said in parse.statements if isinstance(said, Grade)}
    words = *named_seed, *_rest(parse).split()
    seeds = [seed for word in words if (seed := word.strip(_PUNCTUATION))]
    if (
        max(len(kinds), len(grades), len(seeds)) > 1
        or len("".join(seeds)) > LONGEST_SEED
        or parse.leaves("NOT")
    ):
        raise InputError(
            phrase(
                "I didn't follow “{text}”. Give fill or zip, then easy, medium or hard, then any "
                "short seed, like this: zip hard 123",
                text=shorten(" ".join(text.split()), LONGEST_SEED),
            )
        )
    order = Order(next(iter(kinds), None), next(iter(grades), None), plain_seed("".join(seeds)))
    is_sure = (kinds and grades) or _SEEDED in parse.statements
    if is_sure or not any(map(str.isalpha, order.seed)):
        return order
    wanting = [*(() if kinds else LevelKind), *(() if grades else Grade)]
    for meant in get_close_matches(order.seed, [each.value for each in wanting], 1, 0.74):
        raise InputError(
            phrase("I don't know “{word}”. Did you mean {meant}?", word=order.seed, meant=meant)
        )
    return Unclear((Reading(order),), left_over=(order.seed,))


def _time(words: Words) -> list[_Field] | None:
    hour, minute, *_ = *words.numbers, 0, 0
    if words.has("NOON") and not words.numbers:
        return [_Field("minute", 12 * 60), _ON]
    if hour > 99:
        hour, minute = divmod(hour, 100)
    if words.has("HALF_TO"):
        hour = hour - 1 or 12
    is_half = words.has("HALF") or words.has("HALF_TO")
    minute = 30 if is_half else 15 * minute if words.has("QUARTER") else minute
    if minute > 59 or not 0 <= hour * 60 + minute <= 24 * 60 or (words.has("AM") and hour > 12):
        return [_Field("no_time", " ".join(map(words.spelt, words.tokens)))]
    if words.has("AM") or words.has("MIDNIGHT") or (words.has("NIGHT") and hour % 12 < 5):
        hour %= 12
    elif words.has("PM") or words.has("NIGHT") or (words.has("NOON") and hour < 3):
        hour = hour % 12 + 12
    is_surely_a_time = words.tokens[1:] or not words.has("N")
    return [_Field("minute", hour % 24 * 60 + minute), *[_ON][: bool(is_surely_a_time)]]


def _date(words: Words) -> list[_Field] | None:
    try:
        return [_Field("day", date(*words.numbers))]
    except ValueError:
        return None


_DAILY = Grammar(
    _KINDS
    | {
        "[ON START REMIND]": says(_ON),
        "[OFF CANCEL] | [NOT CANCEL OFF] [REMIND]": says(_Field("posting", value=False)),
        "[TODAY EVERY_DAY LEVEL THANKS SHOW WHEN]": says(None),
        "[YESTERDAY]": says(_Field("day", 1)),
        "[N] [DAYS_AGO]": lambda words: [_Field("day", *words.numbers)],
        "[DATE]": _date,
        "[HASH NUMBER] [N]": lambda words: [_Field("number", *words.numbers)],
        "part? clock ([AT WHEN]* part)? | [NOON]": _time,
        "[EAST] [N] [ZONE]": lambda words: [_Field("zone", f"+{words.numbers[0]}")],
        "[WEST] [N] [ZONE]": lambda words: [_Field("zone", f"-{words.numbers[0]}")],
        "[MIDNIGHT]": says(_Field("minute", 0), _ON),
    },
    noise="",
    shorthands={
        "part": "[AM PM NIGHT NOON MIDNIGHT]",
        "clock": """[COLON_PAIR DECIMAL] | [HALF HALF_TO] [N]
            | [N] ([HOUR]? [HALF] | [HOUR] ([N] [MINUTE QUARTER]?)?)?""",
    },
)
_OFFSET = re.compile(r"(?i)(?:(?:etc/)?(?:utc|gmt) ?[+-] ?|[+-])\d[\d:.]*")


def read_daily(text: str) -> DailyOrder | Unclear[DailyOrder]:
    """What is neither a level nor a time is the time zone."""
    offsets = _OFFSET.findall(re.sub(r"\d{4}-\d\d?-\d\d?", "", text))
    for offset in offsets:
        text = text.replace(offset, " ")
    parse = _DAILY.parse(text[:200])[0]
    said: dict[str, Any] = {}
    for statement in filter(None, parse.statements):
        name, value = statement if isinstance(statement, _Field) else ("kind", statement)
        if said.setdefault(name, value) != value or name == "no_time":
            raise InputError(
                phrase(
                    "“{text}” is not a time of day. Write it like this: 9:00, 21:30 or 8pm",
                    text=shorten(str(said.get("no_time", text.strip()))),
                )
            )
    order = DailyOrder(**said)
    zone = " ".join((", ".join(_places(parse)), order.zone, *offsets)).strip().lower()
    if (zone or order.minute is not None) and not order.posting:
        return Unclear(left_over=(text.strip(),))
    if not zone:
        return order
    from readers.zones import read_zone  # With it come the tables of zones and their names.

    return replace(order, zone=read_zone(zone))


def _places(parse: Parse) -> Iterator[str]:
    """What is left over, with any article before it: "Los Angeles"."""
    for stray in parse.strays:
        start = max((it.end for it in parse.tokens if it.end <= stray[0].start), default=0)
        yield parse.text[start : stray[-1].end].strip(_PUNCTUATION)


def _rest(parse: Parse) -> str:
    """The text less its phrases and its silent words.

    One that is only part of a word stays, unless it is a phrase and a number follows: "hard7".
    """
    text = parse.text
    heard = {place for token in parse.tokens for place in range(token.start, token.end)}
    silent = (it for it in units_of(text) if it.start() not in heard and it[0].isalpha())
    spans = [(*unit.span(), r"\w") for unit in silent]
    spans += [(said.start, said.end, r"\d+[a-zA-Z]") for said in parse.phrases]
    for start, end, glued in sorted(spans, reverse=True):
        before = text[start - 1 : start]
        is_glued = (before.isascii() and before.isalnum()) or re.match(glued, text[end:], re.ASCII)
        if not (is_glued and text[start].isascii()):
            text = text[:start] + " " * (end - start) + text[end:]
    return text
