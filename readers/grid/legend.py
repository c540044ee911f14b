"""The symbols that people draw cells with, and what those of one drawing mean."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from readers.errors import InputError, Phrase, phrase
from readers.text import shorten
from solvers.fill.grid import END, HOLE, OPEN, START

Rows = list[list[str]]
"""Rows of cells, each the symbol as it was typed."""
Legend = dict[str, str]
"""From a symbol, in lower case, to `.`, `#`, `S` or `E`."""


def _legend(symbols: dict[str, Iterable[str]]) -> Legend:
    return {symbol: meaning for meaning, listed in symbols.items() for symbol in listed}


BLANK = ""
# The letters include their Cyrillic and Greek look-alikes.
CERTAIN = _legend(
    {
        START: "sѕ起始",
        END: "eе终終🏁",
        HOLE: [*"#xхχ×✕✖✗✘❌❎井墙洞🧱🕳🚫⛔", "##"],
        OPEN: [*"oоο.·•∙⋅・", ".."],
    }
)
"""Symbols that need no remark in the reply."""
_LIKELY = _legend(
    {
        START: "🟩🟢💚⭐★☆🌟▶@🐱🐈😺",
        END: "🟥🔴❤🎯🚩gf",
        HOLE: [*"⬛◼◾▪■█▓●⚫⬤🖤黑wbh", "-1", "false"],
        OPEN: [*"⬜◻◽▫□☐▢░○◯〇⚪⭕🤍口白空", "true"],
    }
)
"""Symbols that people also use the other way round, or as mere colours."""
_USUAL = CERTAIN | _LIKELY
_NEUTRAL = {*"-_*+01", "__", BLANK, "none", "null", "nan"}
_SIGNED_DIGITS = {"0": OPEN, "-1": HOLE, "1": START, "2": END}
_FACES_AND_HANDS = re.compile("[😀-🙏👀-👐🤐-🤯🥰-🥺❓❔💪🎉\N{REPLACEMENT CHARACTER}]")
_MOST_ONES = 2
"""More often than this, a 1 is the symbol for open cells or for holes."""


def is_cell(text: str) -> bool:
    return (
        len(text) <= 1 or text.lower() in _USUAL or text.lower() in _NEUTRAL or number_in(text) > 0
    )


def is_familiar(symbol: str) -> bool:
    """Whether it suggests a grid. A small letter that is only likely is likelier in a word."""
    is_in_words = len(symbol) == 1 and symbol.islower() and symbol in _LIKELY
    return (_is_usable(symbol.lower()) or symbol.isdigit()) and not is_in_words


def number_in(cell: str) -> int:
    """0 if it has none."""
    return int(cell) if cell.isascii() and cell.isdigit() and len(cell) < 5 else 0


def is_numbered(counts: Counter[str]) -> bool:
    """Whether the digits are Zip's numbers, rather than a start, an end or holes."""
    numbers = Counter({number_in(cell): count for cell, count in counts.items() if number_in(cell)})
    others = {cell for cell in counts if not number_in(cell)}
    if len(numbers) > 2:
        return numbers[1] <= _MOST_ONES or max(numbers) > 3
    if len(numbers) < 2 or numbers[1] > _MOST_ONES:
        return False
    if numbers == {1: _MOST_ONES, 2: 1} and HOLE not in map(_USUAL.get, others):
        return False  # Two holes and a start.
    if others <= {"0", "-1", "e"} and 1 in numbers:
        return numbers[1] == 1 and numbers.total() > 2
    return any(CERTAIN.get(cell) in (OPEN, None) for cell in others)


def zip_legend(counts: Counter[str], given: Legend) -> Legend:
    """What each symbol but the numbers means. One that could mean two things is left out."""
    plain = [symbol for symbol, _count in counts.most_common() if not number_in(symbol)]
    known = CERTAIN | {"0": OPEN, "-1": HOLE if "0" in counts else OPEN} | given
    legend = {symbol: known[symbol] for symbol in plain if symbol in known}
    if OPEN not in legend.values():
        # Any level has plain cells, so the commonest symbol that is free to mean that does.
        free = [s for s in plain if s not in legend and _is_usable(s)] or list({"x"} & {*plain})
        legend |= dict.fromkeys(free[:1], OPEN)
    return {s: _USUAL[s] for s in plain if _USUAL.get(s) in (OPEN, HOLE)} | legend


def fill_legends(counts: Counter[str], given: Legend, *, start_named: bool) -> list[Legend]:
    """One legend, or two if it could go either way. A symbol with no meaning is left out."""
    known = CERTAIN | given
    legend = {symbol: known[symbol] for symbol in counts if symbol in known}
    started = start_named or START in legend.values()
    among_zeros = set(counts) <= {"0", "1", "2", BLANK} and counts["1"] == 1 and counts["2"] <= 1
    if "-1" in counts or (among_zeros and not started and not given.keys() & {"1", "0"}):
        return [{it: meaning for it, meaning in _SIGNED_DIGITS.items() if it in counts} | legend]
    lone = [
        s for s in counts if counts[s] == 1 and s not in given and _may_mark(s, counts, started)
    ]
    return _shared_out(counts, legend | _marks(lone, counts, legend, started=started), given)


def is_usual(legend: Legend) -> bool:
    return all(_USUAL.get(it) == legend[it] for it in legend if legend[it] in (OPEN, HOLE))


def translated(rows: Rows, legend: Legend) -> tuple[str, ...]:
    unknown = Counter(cell for row in rows for cell in row if cell.lower() not in legend)
    if not unknown:
        return tuple("".join(legend[cell.lower()] for cell in row) for row in rows)
    symbol = min(unknown, key=unknown.__getitem__)  # The rarest is the likeliest slip.
    row = next(index for index, cells in enumerate(rows) if symbol in cells)
    place = {"row": row + 1, "column": rows[row].index(symbol) + 1}
    if symbol == BLANK:
        raise InputError(
            phrase(
                "The cell at row {row}, column {column} is empty. "
                "Put . there for an open cell or # for a hole.",
                **place,
            )
        )
    raise InputError(
        phrase(
            "I don't know what “{symbol}” at row {row}, column {column} means. "
            "Use . for an open cell, # for a hole, S for the start and E for the end.",
            symbol=shorten(symbol),
            **place,
        )
    )


def describe(legend: Legend) -> Phrase | None:
    """What was taken for what, unless there was never any doubt."""
    meanings = set(legend.values())
    if legend.items() <= CERTAIN.items() and len(meanings) == len(legend):
        return None
    entries = {
        OPEN: phrase("{symbol} = open", symbol=symbols_for(OPEN, legend)),
        HOLE: phrase("{symbol} = hole", symbol=symbols_for(HOLE, legend)),
        START: phrase("{symbol} = start", symbol=symbols_for(START, legend)),
        END: phrase("{symbol} = end", symbol=symbols_for(END, legend)),
    }
    *earlier, listed = (entry for meaning, entry in entries.items() if meaning in meanings)
    for entry in reversed(earlier):
        listed = phrase("{first}, {rest}", first=entry, rest=listed)
    return phrase("I read your grid with this legend: {legend}.", legend=listed)


def symbols_for(meaning: str, legend: Legend) -> str:
    return shorten(" ".join(it.upper() or "␣" for it in legend if legend[it] == meaning))


def _is_usable(symbol: str) -> bool:
    """Whether a meaning may be inferred for it. An emoji will do; "?" will not."""
    return symbol in _USUAL or symbol in _NEUTRAL or _is_emoji(symbol)


def _is_emoji(symbol: str) -> bool:
    is_picture = len(symbol) == 1 and unicodedata.category(symbol) == "So"
    return is_picture and not _FACES_AND_HANDS.match(symbol)


def _may_mark(symbol: str, counts: Counter[str], started: bool) -> bool:
    """Whether `symbol`, of which there is just one, may be the start or the end."""
    if symbol in _USUAL and _USUAL[symbol] in (START, END):
        return symbol in _LIKELY
    if number_in(symbol) in range(2, 10) or (symbol not in _USUAL and _is_emoji(symbol)):
        return True
    # A "*" or a "●" is a start only where open cells and holes have symbols of their own.
    is_spare = {OPEN, HOLE} <= {_USUAL.get(other) for other in counts if other != symbol}
    return is_spare and not started and _is_usable(symbol) and symbol not in (*".#x0", BLANK)


def _marks(lone: list[str], counts: Counter[str], legend: Legend, *, started: bool) -> Legend:
    """Which of the `lone` symbols is the start, and which the end."""
    vacant = [meaning for meaning in (START, END) if meaning not in legend.values()]
    marks: Legend = {}
    for symbol in lone:
        # Red is the end beside a start, but by itself it is the start.
        if _LIKELY.get(symbol) in vacant and (started or len(lone) > 1 or symbol.isalpha()):
            marks[symbol] = _LIKELY[symbol]
            vacant.remove(_LIKELY[symbol])
    has_holes = HOLE in map(_USUAL.get, counts)
    for symbol, meaning in zip([it for it in lone if it not in marks], vacant, strict=False):
        # Beside a start, a lone emoji is taken for a hole unless the holes have another symbol.
        if meaning == START or (has_holes and _is_emoji(symbol)):
            marks[symbol] = meaning
    if not started and START not in marks.values():
        # Twice is a slip, to be reported as two starts. More often, it is a colour like any other.
        twice = [symbol for symbol in counts if counts[symbol] == 2 and symbol not in legend]
        marks |= {it: START for it in twice if it == "2" or _LIKELY.get(it) == START}
    return marks


def _shared_out(counts: Counter[str], legend: Legend, given: Legend) -> list[Legend]:
    """Share the symbols that mark no start or end between open cells and holes."""
    kinds = [
        symbol
        for symbol, _count in counts.most_common()
        if legend.get(symbol) not in (START, END) and (symbol in legend or _is_usable(symbol))
    ]
    if len(kinds) == 1 and kinds[0] not in legend:
        return [legend | {kinds[0]: OPEN}]
    usual = _LIKELY | legend
    leanings = {symbol: usual[symbol] for symbol in kinds if usual.get(symbol) in (OPEN, HOLE)}
    firm = {symbol: given[symbol] for symbol in kinds if symbol in given}
    if len(kinds) == 2 and firm:
        leanings = firm
    if len(kinds) != 2 or ([*leanings.values()] == [OPEN, OPEN] and set(kinds) != {".", "o"}):
        return [legend | leanings]
    common, rare = kinds
    either = [legend | {common: OPEN, rare: HOLE}, legend | {common: HOLE, rare: OPEN}]
    fitting = [option for option in either if leanings.items() <= option.items()]
    # A leaning settles it if it is beyond doubt, or if it makes most of the cells open.
    is_sure = firm or BLANK in kinds or HOLE in map(legend.get, kinds)
    return fitting if len(fitting) == 1 and (is_sure or fitting[0][common] == OPEN) else either
