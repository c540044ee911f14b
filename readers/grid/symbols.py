"""The symbols that people draw cells with, and what each most likely means."""

import re
import unicodedata
from collections.abc import Iterable

from solvers.fill.grid import END, HOLE, OPEN, START

Legend = dict[str, str]
"""From a symbol as typed, in lower case, to `.`, `#`, `S` or `E`."""

BLANK = ""


def _table(symbols: dict[str, Iterable[str]]) -> Legend:
    return {symbol: meaning for meaning, listed in symbols.items() for symbol in listed}


_NAMES = _table(
    {
        START: ["start", "起点"],
        END: ["end", "finish", "goal", "终点"],
        HOLE: ["hole", "wall", "block", "blocked", "obstacle", "空白", "障碍", "墙", "洞"],
        OPEN: ["open", "free", "tile", "path", "可走", "通路", "空地"],
    }
)
CERTAIN = _NAMES | _table(
    {START: "sѕ起始", END: "eе终終🏁", HOLE: "#xхχ×✕✖✗✘❌❎井🧱🕳🚫⛔", OPEN: ".oоο·•∙⋅・"}
)
"""Symbols that need no remark in the reply."""
LIKELY = _table(
    {
        START: "🟩🟢💚⭐★☆🌟▶@🐱🐈😺",
        END: "🟥🔴❤🎯🚩g",
        HOLE: "⬛◼◾▪■█▓●⚫⬤🖤黑wbh",
        OPEN: "⬜◻◽▫□☐▢░○◯〇⚪⭕🤍口白空",
    }
)
"""Symbols that people also use the other way round, or as mere colours."""
_NEUTRAL = set("-_*+01🟦🟨🟧🟪🟫🔵🟡🟠🟣🟤🔲🔳") | {"true", "false", BLANK}

CELL_LETTERS = {symbol for symbol in CERTAIN | LIKELY if symbol.isalpha()} - set("gwbh")

_LEGEND_ENTRY = re.compile(
    r"""(?:[a-z]{3,8}: ?)?[\s,;(]{0,4}(?:and )?["']?(-1|\S)["']? ?"""
    rf"(?:=|:|is |are |means |是|表示|代表|为) ?(?:an? |the )?({'|'.join(_NAMES)})s?(?![a-z])"
    r"(?![ :(]{0,2}\d+ ?,)",
    re.I,
)


def is_cell(token: str) -> bool:
    """Whether `token` is just one cell: a character, or a name such as "wall"."""
    return len(token) <= 1 or token.lower() in (*_NAMES, "-1", "true", "false")


def is_familiar(symbol: str) -> bool:
    """Whether `symbol` suggests a grid, as opposed to being merely possible in one."""
    if symbol.isascii() and symbol.isalpha() and len(symbol) == 1:
        return symbol in CERTAIN
    return symbol in CERTAIN or symbol in LIKELY or symbol in _NEUTRAL or symbol == "-1"


def is_usable(symbol: str) -> bool:
    """Whether a meaning may be inferred for `symbol`. Any emoji will do; "?" will not."""
    return is_familiar(symbol) or symbol in LIKELY or is_picture(symbol)


def is_picture(symbol: str) -> bool:
    return len(symbol) == 1 and unicodedata.category(symbol) == "So" and symbol not in "❓❔\ufffd"


def lacks_open_symbol(table: list[list[str]]) -> bool:
    """Whether every cell that is not blank is plainly a start, an end or a hole."""
    return all(_usual_meaning(cell) in (START, END, HOLE) for cell in _symbols(table))


def lacks_symbol(table: list[list[str]]) -> bool:
    """Whether blanks are needed to stand for either the open cells or the holes."""
    return len([cell for cell in _symbols(table) if _usual_meaning(cell) not in (START, END)]) < 2


def split_legend(line: str) -> tuple[Legend, str]:
    """A legend such as "1 = open, 0 = hole" at the head of `line`, and the rest of the line."""
    legend, position = {}, 0
    while entry := _LEGEND_ENTRY.match(line, position):
        legend[entry[1].lower()] = _NAMES[entry[2].lower()]
        position = entry.end()
    return legend, line[position:].strip(".,;) ") if legend else line


def _symbols(table: list[list[str]]) -> set[str]:
    return {cell.lower() for row in table for cell in row} - {BLANK}


def _usual_meaning(symbol: str) -> str | None:
    return CERTAIN.get(symbol) or {"2": START, "-1": HOLE, "⬛": HOLE}.get(symbol)
