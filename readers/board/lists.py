"""Reads a list of jumps, and accounts for every number and word in it that is not one."""

import difflib
import re
from collections.abc import Sequence
from dataclasses import replace

from readers.board.counted import counted_listings
from readers.board.gaps import Gap, Number, scan
from readers.board.listing import Jump, JumpKind, Listing, ignored, not_a_board, whole_number
from readers.board.pairs import label_pairs, pair_up
from readers.board.words import FILLER, JUMP_END, LABEL, LINK, word
from readers.errors import InputError, Phrase, phrase
from readers.text import shorten

_KEYWORDS = ("default", "classic", "random", "overshoot", "bounce", "restart", "simulate")
_WORDS_CHECKED_FOR_TYPOS = 20
_WORD = re.compile(r"[^\W\d]++")
_NAME_IN_CODE = re.compile(r"(?<![^\n\d])[^\d\n]*[=:({\[]")
_NAME_WITH_DIGITS = re.compile(r"(?<![a-z])([a-z]++)\d++(?= ?[=(\[{.]|: |:\n|\n|$)")
_INDEX = re.compile(r"(?<!\d)\d{1,4}[\"']? ?[:=] ?(?=[\[{(](?! ?\d++ ?[\]})]))")
_SETTING = re.compile(
    r"(?<![a-z])([a-z]++)[\"']? ?[=:] ?(\d++)(?= ?(?:[;}\n]|$|,\s?[\"'a-z])| [a-z\[\] ]{1,12}=)"
)
_THOUSANDS = re.compile(
    rf"(?<=[:>→-])( ?[12]),(\d{{3}})(?!\d| ?{LINK})|(?<![\d:>→-])([12]),(\d{{3}})(?= ?{LINK})"
)
_TWO_FLAT_LISTS = re.compile(r"\D*+(?<=[\[{( \n])([\d,\s]++)[\]})]\D*+([\d,\s]++)[\]})]\D*+")
_SERIAL_NAME = word("id|index|no|number")


def list_listings(text: str, *, is_expected: bool) -> tuple[Listing, ...]:
    """The ways to read `text` as a list of jumps.

    `is_expected` says that other signs, such as an option, show it to be meant as a board.
    """
    text, settings = _without_settings(text)
    numbers, last_gap = scan(text)
    unknown = _unknown_words(text)
    if not (listings := counted_listings(numbers) or _two_flat_lists(text)):
        pairing = pair_up(numbers)
        is_expected = is_expected or bool(numbers and LABEL.search(text))
        _check_is_a_board(len(pairing.pairs), unknown, is_expected)
        jumps = tuple(label_pairs(numbers, last_gap, pairing.pairs))
        for place in pairing.left_over:
            _check_left_over(numbers, last_gap, place, jumps)
        listings = (Listing(jumps),)
    _check_for_typos(unknown)
    return tuple(_with_remarks(listing, settings, unknown) for listing in listings)


def _two_flat_lists(text: str) -> tuple[Listing, ...]:
    """Two unlabelled lists of equal length may each hold pairs, or hold the starts and the ends."""
    found = _TWO_FLAT_LISTS.fullmatch(text)
    if not found or LABEL.search(text) or JUMP_END.search(text):
        return ()
    first, second = ([*map(whole_number, re.findall(r"\d+", part))] for part in found.groups())
    if len(first) != len(second) or len(first) % 2 or len(first) == 2:
        return ()
    both = first + second
    return (
        Listing(tuple(map(Jump, both[::2], both[1::2])), label=phrase("Each list holds pairs")),
        Listing(tuple(map(Jump, first, second)), label=phrase("Starts first, then ends")),
    )


def _without_settings(text: str) -> tuple[str, dict[str, int]]:
    """Take out the numbers that belong to names: `board2 = …`, `1: (2, 38)`, `players = 2`."""
    settings = {}

    def setting(found: re.Match[str]) -> str:
        if LABEL.fullmatch(found[1]) or JUMP_END.fullmatch(found[1]) or found[1] == "square":
            return found[0]
        if not re.fullmatch(_SERIAL_NAME, found[1]):
            settings[found[1]] = whole_number(found[2])
        return ""

    def name(found: re.Match[str]) -> str:
        return found[0] if JUMP_END.fullmatch(found[1]) else found[1]

    text = _THOUSANDS.sub(r"\1\2\3\4", text)
    text = _INDEX.sub("=", _NAME_WITH_DIGITS.sub(name, text))
    return _SETTING.sub(setting, text), settings


def _unknown_words(text: str) -> list[str]:
    if re.search(r"\d", text):
        text = _NAME_IN_CODE.sub(" ", text)
    for known in (LABEL, JUMP_END, FILLER):
        text = known.sub(" ", text)
    return [found for found in _WORD.findall(text) if found not in ("l", "none", "无")]


def _check_is_a_board(pairs: int, unknown: Sequence[str], is_expected: bool) -> None:
    # A Chinese sentence has no spaces, and about two characters to a word.
    words = sum(1 if found.isascii() else (len(found) + 1) // 2 for found in unknown)
    if unknown and not is_expected and words > 2 * pairs - 1 + (pairs > 1) * 2:
        _check_for_typos(unknown if pairs or len(unknown) == 1 else [])
        raise not_a_board()


def _check_for_typos(unknown: Sequence[str]) -> None:
    for typed in unknown[:_WORDS_CHECKED_FOR_TYPOS]:
        for keyword in difflib.get_close_matches(shorten(typed), _KEYWORDS, n=1, cutoff=0.82):
            if keyword != typed:
                raise InputError(
                    phrase(
                        "I don't know “{word}”. Did you mean “{keyword}”?",
                        word=shorten(typed),
                        keyword=keyword,
                    )
                )


def _check_left_over(
    numbers: Sequence[Number], last_gap: Gap, place: int, jumps: Sequence[Jump]
) -> None:
    """Refuse a number without a partner, unless it numbers an item or counts a labelled list."""
    value, before = numbers[place]
    after = numbers[place + 1].gap if place + 1 < len(numbers) else last_gap
    mark = after.text.strip() if after is not last_gap else ""
    if mark == ":" or (mark in (".", ")") and 0 < value <= len(jumps)):
        return
    for label in (*before.labels[-1:], *after.labels[:1]):
        if label.kind and value == _count(jumps, label.kind):
            return
    if place == 0 and jumps and after.text == "\n" and "," not in before.text:
        raise InputError(
            phrase(
                "The first line says {number}, but that doesn't match the pairs below it. Check "
                "the counts, or leave them out. If it is the board's size, write: size {number}",
                number=value,
            )
        )
    raise InputError(
        phrase(
            "The number {number} is left over. Each snake or ladder needs two squares, like 2:38, "
            "and the board's size is written like size 30.",
            number=value,
        )
    )


def _count(jumps: Sequence[Jump], kind: JumpKind) -> int:
    return sum((jump.target > jump.source) == (kind is JumpKind.LADDER) for jump in jumps)


def _with_remarks(listing: Listing, settings: dict[str, int], unknown: Sequence[str]) -> Listing:
    """Apply `N = 30`, which programs use for the size or for the count, and note what is unused."""
    notes: list[Phrase] = []
    size = None
    highest = max((max(jump.source, jump.target) for jump in listing.jumps), default=0)
    unused = list(unknown)
    for name, value in settings.items():
        if name == "n" and value == len(listing.jumps) < highest:
            continue
        if name == "n" and value >= highest:
            size = value
            notes.append(phrase("I took N = {size} as the number of squares.", size=value))
        else:
            unused.append(f"{name} = {value}")
    return replace(listing, size=size, notes=(*listing.notes, *notes, *ignored(unused)))
