"""Work out what the symbols of one grid mean, from which are there and how often."""

from collections import Counter

from readers.grid.symbols import BLANK, CERTAIN, LIKELY, Legend, is_picture, is_usable
from solvers.fill.grid import END, HOLE, OPEN, START

_SIGNED_DIGITS = {"0": OPEN, "-1": HOLE, "1": START, "2": END}
_OTHER = {OPEN: HOLE, HOLE: OPEN}


def possible_legends(counts: Counter[str], given: Legend, *, start_named: bool) -> list[Legend]:
    """One legend for the symbols in `counts`, or two if it could go either way.

    A symbol that can be given no meaning is left out.
    """
    legend = {symbol: meaning for symbol in counts if (meaning := (CERTAIN | given).get(symbol))}
    started = start_named or START in legend.values()
    rest = Counter({symbol: count for symbol, count in counts.items() if symbol not in legend})
    if _has_signed_digits(rest, started=started, alone=set(legend.values()) <= {END}):
        return [
            legend | {digit: _SIGNED_DIGITS[digit] for digit in rest if digit in _SIGNED_DIGITS}
        ]
    legend |= _markers(rest, legend, started=started)
    return _fill(counts, legend, given)


def _has_signed_digits(rest: Counter[str], *, started: bool, alone: bool) -> bool:
    """Whether this is the convention of 0 open, -1 a hole, 1 the start and 2 the end."""
    if "-1" in rest:
        return True
    among_zeros = alone and set(rest) <= {"0", "1", "2"}
    return among_zeros and not started and rest["1"] == 1 and rest["2"] <= 1


def _markers(rest: Counter[str], legend: Legend, *, started: bool) -> Legend:
    """The symbols that mark the start and the end, known by their standing alone."""
    meanings = set(legend.values()) | {LIKELY.get(symbol) for symbol in rest}
    lone = [
        symbol
        for symbol, count in rest.items()
        if count == 1 and _may_mark(symbol, drawn_fully={OPEN, HOLE} <= meanings)
    ]
    vacant = [START] * (START not in legend.values()) + [END] * (END not in legend.values())
    markers = {}
    for symbol in lone:
        if LIKELY.get(symbol) in vacant and (started or len(lone) > 1 or symbol.isalpha()):
            markers[symbol] = LIKELY[symbol]
            vacant.remove(markers[symbol])
    for symbol in lone:
        if symbol in markers or not vacant:
            continue
        # Beside a start, a lone emoji is the end only if the holes have a symbol of their own.
        if vacant[0] == START or (is_picture(symbol) and HOLE in meanings):
            markers[symbol] = vacant.pop(0)
    if START in vacant and not started:
        # Twice is a slip, to be reported as two starts; more often, it is a colour like any other.
        markers |= {s: START for s, count in rest.items() if count == 2 and _is_usual_start(s)}
    return markers


def _may_mark(symbol: str, *, drawn_fully: bool) -> bool:
    if symbol in LIKELY:
        return LIKELY[symbol] in (START, END)
    if symbol in ("*", "+", "1"):
        return drawn_fully
    return is_picture(symbol) or (len(symbol) == 1 and symbol in "23456789")


def _is_usual_start(symbol: str) -> bool:
    return symbol == "2" or LIKELY.get(symbol) == START


def _fill(counts: Counter[str], legend: Legend, given: Legend) -> list[Legend]:
    """Share out the other symbols between open cells and holes."""
    kinds = [
        s
        for s, _ in counts.most_common()
        if legend.get(s) not in (START, END) and (s in legend or is_usable(s))
    ]
    leanings = {s: meaning for s in kinds if (meaning := legend.get(s) or LIKELY.get(s)) in _OTHER}
    if len(kinds) == 1 and kinds[0] not in leanings:
        return [legend | {kinds[0]: OPEN}]
    if len(kinds) != 2:
        return [legend | leanings]
    common, rare = kinds
    either = [legend | {common: OPEN, rare: HOLE}, legend | {common: HOLE, rare: OPEN}]
    if set(kinds) == {".", "o"} and not given:
        return either
    if all(symbol in legend for symbol in kinds) or [*leanings.values()] == [HOLE, HOLE]:
        return [legend | leanings]
    fitting = [one for one in either if all(one[s] == m for s, m in leanings.items())]
    if len(fitting) != 1:
        return either
    # A leaning is trusted if it makes most cells open, or if it comes from a symbol beyond doubt.
    beyond_doubt = any(s in given or legend.get(s) == HOLE for s in kinds) or BLANK in kinds
    return (
        fitting
        if beyond_doubt or counts[common] == counts[rare] or fitting[0][common] == OPEN
        else either
    )
