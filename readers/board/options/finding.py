"""Picks the options out of a text, and settles what they come to together."""

import re
from dataclasses import dataclass, replace
from typing import Any

from readers.board.options.denials import denials_of
from readers.board.options.spellings import END_AS_SIZE, SPELLINGS, Spelling
from readers.board.options.terms import any_of
from readers.board.words import END, LABEL, USED
from readers.errors import InputError, phrase
from readers.text import shorten
from solvers.snakes.board import Board, Dice, Overshoot


@dataclass(frozen=True)
class Options:
    """What a text asks for. None is for what it leaves unsaid."""

    name: str | None = None
    seed: int | None = None
    size: int | None = None
    start: int | None = None
    die: int | None = None
    overshoot: Overshoot | None = None
    dice: Dice | None = None
    entry: tuple[int, ...] | None = None
    chain: bool | None = None
    three_sixes: bool | None = None
    six_again: bool | None = None
    bump: bool | None = None
    clock: bool | None = None
    simulate: bool = False
    two_of_something: bool = False
    """"dice 2", which may count the dice or the sides."""
    removed: tuple[str, ...] = ()
    """The jumps to take off, as they were written: "16", "16:6 46:25" or "all snakes"."""
    overruled: tuple[str, ...] = ()
    """Words for the usual board, such as "100 squares", beside an option that changes it."""


@dataclass(frozen=True)
class _Said:
    option: str
    value: object
    words: str
    start: int
    is_denied: bool = False


_END_FIELD = re.compile(rf"{END}[^\d\n]{{0,12}}\d")
_START_AND_END = r"""(?<!["'{\(])start(s at)? <square><is>[01][_,;\n]{1,3}<end>"""
_NAMES_A_BOARD = r"<pair> | <digits> , \d+ | classic | default | random"
_HURRY = "quick,? (please|pls|thanks) | be quick"
_EXACT = re.compile("(?:[a-z]+ )?exact|正好|刚好|恰好")


def split_options(text: str) -> tuple[Options, str]:
    """The options in a plain text, and that text with each of their characters marked as `USED`."""
    sayings: list[_Said] = []
    unused = _without_hurry(text)
    for spelling in _spellings_for(text):
        # Beside "end 38", "start 2" is one end of a jump.
        if spelling.option != "start" or not _END_FIELD.search(unused):
            found = [_said(spelling, one) for one in any_of(spelling.phrases).finditer(unused)]
            sayings, unused = sayings + found, _marked(unused, found)
    sayings = _with_denials(sorted(sayings, key=lambda said: said.start), text, unused)
    return _agreed(sayings), _marked(unused, sayings)


def _without_hurry(text: str) -> str:
    """Beside a board, "quick please" names no other."""
    if not (any_of(_HURRY).search(text) and any_of(_NAMES_A_BOARD).search(text)):
        return text
    return any_of(_HURRY).sub(lambda found: USED * len(found[0]), text)


def _spellings_for(text: str) -> tuple[Spelling, ...]:
    has_one_end = len(_END_FIELD.findall(text)) == 1
    found = any_of(_START_AND_END).search(text) if has_one_end else None
    is_about_board = found and not LABEL.search(text, 0, found.start())
    return (END_AS_SIZE, *SPELLINGS) if is_about_board else SPELLINGS


def _said(spelling: Spelling, found: re.Match[str]) -> _Said:
    option, _, value = spelling
    words, groups = found[0].strip(), list(filter(None, found.groups()))
    start = found.start() + found[0].index(words)
    if callable(value):
        return _Said(option, value(*groups), words, start)
    return _Said(option, words if value is None else value, words, start, is_denied=bool(groups))


def _marked(text: str, sayings: list[_Said]) -> str:
    characters = list(text) if sayings else [text]
    for said in sayings:
        characters[said.start : said.start + len(said.words)] = USED * len(said.words)
    return "".join(characters)


def _with_denials(sayings: list[_Said], text: str, unused: str) -> list[_Said]:
    """Each option as the words around it leave it."""
    settled: list[_Said] = []
    for said in sayings:
        follows_denial = bool(settled) and settled[-1].is_denied
        end = said.start + len(said.words)
        start, end, count, is_unclear = denials_of(
            unused, said.start, end, follows_denial=follows_denial
        )
        count += said.is_denied
        opposite = _opposite(said)
        # What has no opposite is denied by nothing far off: "I don't know it for size 30".
        if count > 1 or (count if opposite is None else is_unclear):
            raise _unclear(text, start, end)
        value = opposite if count else said.value
        settled.append(_Said(said.option, value, text[start:end], start, is_denied=bool(count)))
    return settled


def _unclear(text: str, start: int, end: int) -> InputError:
    clause = re.split(r"[\n\d,;.]", text[:start])[-1] + text[start:end]
    return InputError(
        phrase(
            "I didn't follow “{text}”. Write just the rules that you want, like this: "
            "size 30 two dice",
            text=shorten(clause.strip(), limit=60),
        )
    )


def _opposite(said: _Said) -> object:
    """What is meant by "not" that, or None if it leaves the question open."""
    if said.value is Overshoot.STAY:
        return Overshoot.WIN if _EXACT.match(said.words) else None
    usual = {"overshoot": Overshoot.STAY, "dice": Dice.ONE, "entry": ()}
    opposite = False if said.value is True else usual.get(said.option)
    return None if opposite == said.value else opposite


def _agreed(sayings: list[_Said]) -> Options:
    sayings += [replace(s, option="name", value="random") for s in sayings if s.option == "seed"]
    values: dict[str, Any] = {"removed": tuple(s.value for s in sayings if s.option == "removed")}
    overruled = []
    for option in sorted({said.option for said in sayings} - {"removed"}):
        about = [said for said in sayings if said.option == option]
        rivals = {said.value for said in about}
        about = [said for said in about if not _gives_way(said, rivals)] or about
        first, *others = [said for said in about if not _describes_usual_board(said)] or about
        if second := next((said for said in others if said.value != first.value), None):
            raise InputError(
                phrase(
                    "“{first}” and “{second}” disagree. Keep one of them.",
                    first=shorten(first.words),
                    second=shorten(second.words),
                )
            )
        values[option] = first.value
        overruled += [said.words for said in about if said.value != first.value]
    return Options(**values, overruled=tuple(overruled))


def _describes_usual_board(said: _Said) -> bool:
    """As a pasted question does, with "100 squares" or "a six-sided die"."""
    return said.words.startswith((f"{Board().size} squares", f"{Board().rules.die}-sided"))


def _gives_way(said: _Said, values: set[object]) -> bool:
    """As a side does to its square, "two dice" to "choose", and "an exact roll" to "bounce"."""
    if said.option == "size" and isinstance(said.value, int):
        return said.value**2 in values
    if said.value is Dice.TWO:
        return Dice.CHOOSE in values
    is_vague = said.is_denied or (_EXACT.match(said.words) and Overshoot.WIN not in values)
    return said.option == "overshoot" and bool(is_vague)
