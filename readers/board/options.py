"""Picks the board's name, its rules and the game's settings out of a text, in any order."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from readers.board.listing import whole_number
from readers.board.words import END, LABEL, LINK, TO, word
from readers.errors import InputError, phrase
from readers.text import shorten
from solvers.snakes.board import Overshoot

MAX_SEED_DIGITS = 20


@dataclass(frozen=True)
class Options:
    """What a text asks for. None is for what it leaves unsaid."""

    name: str | None = None
    seed: int | None = None
    size: int | None = None
    start: int | None = None
    die: int | None = None
    overshoot: Overshoot | None = None
    simulate: bool = False
    six_again: bool = False
    clock: bool | None = None


_IS = rf"[\"']?[ \t]?(?:[:=,;|]|- |{word('is|of|at|on|from|为|是')})?[ \t]?[\"']?"
_VALUE = r"(-?\d++(?:\.\d++)?)"
_ALONE = r"(?<![\d.:>→第到至-])(?<![:>→-] )(?<!to )"
_NOT_A_VARIABLE = r"(?![a-z ]{0,20}= ?[\[{(])"
_SIZE = word(
    "(?:board ?)?size|(?:num|number of|total) (?:squares|cells)|(?:last|final) square|goal|"
    "(?:棋盘)?(?:大小|尺寸)|格子?[数數]"
)
_START = word("start(?:s|ing)?(?: (?:at|on|from))?(?: square| position| pos)?|起点|起點|起始|开始")
_DIE = word("(?:die|dice)(?: sides?| faces?| size)?|sides|faces|(?:骰子|色子)(?:面数)?|面数")
_OVERSHOOT = word(
    "over-? ?shoot(?:ing|s)?(?: rule)?|(?:超出|超过|超過|越界|过头)(?:终点)?(?:规则|时|后)?"
)
_RULES = {
    Overshoot.STAY: "stays?|exact|停留|原地不动|原地|不动|不動",
    Overshoot.WIN: "wins?|获胜|獲勝|胜利|算赢|赢",
    Overshoot.BOUNCE: "bounces?(?: ?back)?|反弹|反彈|回弹|弹回|折返",
    Overshoot.RESTART: "restarts?|重来|重來|重新开始|回到起点|回起点",
}
_NAMES = {
    "default": "default|standard|默认|默認|预设|預設",
    "classic": "classic|milton bradley|经典|經典",
    "random": "random|随机|隨機",
    "empty": "no jumps|no snakes,? (?:or|and no|no) ladders|empty|blank|空白|空棋盘|无跳转",
}
_CLOCK = word("clock|timer|计时器?|計時器?|时钟")
_OFF, _ON = word("off|no|false|关闭?|關閉?"), word("on|yes|true|开启?|開啟?")
_SIX_AGAIN = word(
    "(?:six(?:es)?|(?<![\\d:>→-])6)[ -]?(?:rolls? )?again|[掷擲]?[六6]点?再[掷擲来投](?:一次)?"
)
_END_FIELD = re.compile(rf"{END}[^\d\n]{{0,12}}\d")
_START_AND_END = re.compile(rf"(?<![\"'{{(]){_START}{_IS}([01])[ ,;\n]{{1,3}}{END}{_IS}(\d+)")


def _seed(written: str) -> int:
    if not written.isdigit() or len(written) > MAX_SEED_DIGITS:
        raise InputError(
            phrase(
                "A seed is a whole number of up to {limit} digits, as in: random 42",
                limit=MAX_SEED_DIGITS,
            )
        )
    return int(written)


def _one_die(count: str, sides: str = "6") -> int:
    if whole_number(count) != 1:
        raise InputError(phrase("I play with one die. To give it more sides, write: die 12"))
    return whole_number(sides)


def _always(value: object) -> Callable[[], object]:
    return lambda: value


# Each is an option, a way to write it, and what makes its value from the pattern's groups.
# A spelling comes before any other that would match a part of it.
_SPELLINGS: tuple[tuple[str, str, Callable[..., object]], ...] = (
    ("simulate", word("simulate|simulation|模拟|模擬"), _always(True)),
    ("six_again", rf"{_SIX_AGAIN}{_IS}{_OFF}|{word('no')} {_SIX_AGAIN}", _always(False)),
    ("six_again", rf"{_SIX_AGAIN}(?:{_IS}{_ON})?", _always(True)),
    ("clock", rf"{_CLOCK}{_IS}{_OFF}|{word('no|without|不|关闭?')} ?{_CLOCK}", _always(False)),
    ("clock", rf"(?:开启)?{_CLOCK}(?:{_IS}{_ON})?", _always(True)),
    *(
        ("overshoot", rf"{_OVERSHOOT}{_IS}则?{word(words)}", _always(rule))
        for rule, words in _RULES.items()
    ),
    # On its own "win" is no rule, as in "the fewest rolls to win".
    *(
        ("overshoot", word(words), _always(rule))
        for rule, words in _RULES.items()
        if rule is not Overshoot.WIN
    ),
    (
        "size",
        rf"(?:{_SIZE}{_IS})?(?<!\d)(\d++) ?[x×] ?(\d++)",
        lambda across, up: whole_number(across) * whole_number(up),
    ),
    ("size", rf"{_SIZE}{_IS}([1-3]|10)[, '](\d{{3}})(?!\d)", lambda *parts: int("".join(parts))),
    ("size", rf"{_SIZE}{_IS}{_VALUE}(?: ?{word('squares|cells|格')})?", whole_number),
    ("size", rf"{_ALONE}(\d++)[ -]?{word('squares|cells|square board|个格子')}", whole_number),
    (
        "size",
        rf"(?:^|(?<=[\s共盘机]))(\d++) ?格(?=[\s,;:]|$|棋盘|的)(?! ?{LINK} ?\d+格)",
        whole_number,
    ),
    ("die", rf"{_ALONE}(\d++)[ -]?(?:sided(?: di(?:c?e))?|面的?(?:骰子?|色子)?)", whole_number),
    ("die", r"(?<![\w.])(\d++)d(\d++)", _one_die),
    ("die", rf"(?:{_DIE}{_IS})?(?<![a-z])d(\d++)", whole_number),
    ("die", rf"{_DIE}{_IS}1 ?(?:-|to|\.\.) ?(\d++)", whole_number),
    ("die", rf"{_DIE}{_IS}{_VALUE}(?! ?{LINK} ?\d)", whole_number),
    ("die", rf"{_ALONE}(\d++) ?{word('dice|个骰子')}", _one_die),
    ("seed", rf"{word('seed|种子|種子')}{_IS}{_VALUE}", _seed),
    (
        "seed",
        rf"(?:(?<=random)|(?<=random board)|(?<=随机|隨機)|(?<=随机棋盘))"
        rf"{_IS}{_VALUE}(?! ?{LINK} ?\d)",
        _seed,
    ),
    *(("name", word(words) + _NOT_A_VARIABLE, _always(name)) for name, words in _NAMES.items()),
)
_START_SPELLINGS: tuple[tuple[str, str, Callable[..., object]], ...] = (
    ("start", rf"{_START}{_IS}{_VALUE}(?![a-z ]{{0,16}}{TO} ?\d| ?{LINK} ?\d)", whole_number),
    ("start", r"从第? ?(\d++) ?格?(?:开始|出发)", whole_number),
)


def split_options(text: str) -> tuple[Options, str]:
    """The options in a tidied text, and the rest of it."""
    if len(_END_FIELD.findall(text)) == 1 and not LABEL.search(text.partition("start")[0]):
        text = _START_AND_END.sub(r"start \1 size \2", text)
    # Beside "end 38", "start 2" is one end of a jump.
    spellings = _SPELLINGS if _END_FIELD.search(text) else _SPELLINGS + _START_SPELLINGS
    values: dict[str, Any] = {}
    wording: dict[str, str] = {}
    for option, pattern, make_value in spellings:
        matches = list(re.finditer(pattern, text))
        for found in matches:
            value, written = make_value(*found.groups()), shorten(found[0].strip())
            if values.setdefault(option, value) != value:
                raise InputError(
                    phrase(
                        "“{first}” and “{second}” disagree. Keep one of them.",
                        first=wording[option],
                        second=written,
                    )
                )
            wording[option] = written
        if matches:
            text = re.sub(pattern, " ; ", text)
    _refuse_unfinished(text)
    if "seed" in values:
        values.setdefault("name", "random")
    return Options(**values), text


def _refuse_unfinished(rest: str) -> None:
    if re.search(_OVERSHOOT, rest):
        raise InputError(phrase("After “overshoot”, write stay, win, bounce or restart."))
    if found := re.search(rf"{_SIZE}|{word('die|start|seed')}(?=[ :=;]*+$)", rest):
        raise InputError(
            phrase(
                "“{option}” needs a number after it, as in: size 30 start 0 die 4", option=found[0]
            )
        )
