"""What can be said about a level, and the moves that can be made in one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from readers.grid.edits import (
    AddNumber,
    Anywhere,
    Corner,
    Mark,
    PutNumber,
    RemoveNumber,
    SetNumbers,
    SetWall,
    SwapNumbers,
    Walled,
)
from readers.words import talk
from readers.words.grammar import HARMLESS, Grammar, Meaning, Words, says
from solvers.fill.grid import END, HOLE, MAX_SIDE, OPEN, START, Cell
from solvers.fill.playing import STEPS

_MOST_MOVES = MAX_SIDE * MAX_SIDE
_DIRECTIONS = {"RIGHT": "R", "DOWN": "D", "LEFT": "L", "UP": "U", "TOP": "U", "BOTTOM": "D"}
EMPTY = ""
"""In a legend, whichever of open and hole has no other symbol."""


class Side(NamedTuple):
    axis: int
    """0 for the height, and 1 for the width."""
    length: int


class Symbol(NamedTuple):
    """One entry of a legend."""

    drawn: str
    meaning: str


@dataclass(frozen=True)
class Moves:
    """A line, or part of one."""

    letters: str = ""
    """R, D, L or U for each move."""
    cells: tuple[Cell, ...] = ()
    """The same, where it was given by the cells that it passes."""
    is_from_start: bool = False


def cells(words: Words) -> list[Cell]:
    return [_cell(each) for each in words.each("cell")]


def _cell(words: Words) -> Cell:
    if len(words.numbers) < 2:
        is_top = next("TOP" in t.kinds for t in words.tokens if t.kinds & {"TOP", "BOTTOM"})
        return Corner(0 if is_top else -1, 0 if words.has("LEFT") else -1)
    row, column = words.numbers
    axes = [token.kinds for token in words.tokens if token.kinds & {"ROW", "COLUMN"}]
    return (column - 1, row - 1) if axes and "COLUMN" in axes[0] else (row - 1, column - 1)


def _size(words: Words) -> list[Side]:
    return [Side(axis, length) for axis, length in enumerate(words.numbers)]


def _marks(symbol: str) -> Meaning:
    def meaning(words: Words) -> list[Mark] | None:
        listed, counted = cells(words.part("where")), words.part("count").numbers
        return [Mark(cell, symbol) for cell in listed] if counted in ([], [len(listed)]) else None

    return meaning


def _from_to(words: Words) -> list[Mark]:
    start, end = cells(words)
    return [Mark(start, START), Mark(end, END)]


def _in_order(words: Words) -> Iterator[object]:
    """Rows, columns, the start and the holes, with no word to say so."""
    yield from _size(words.part("size"))
    for place, cell in enumerate(cells(words.part("where"))):
        yield Mark(cell, HOLE if place else START)


def _walls(words: Words) -> list[SetWall]:
    listed = cells(words)
    pairs = zip(listed[::2], listed[1::2], strict=False)
    return [SetWall(one, other, not words.part("no").tokens) for one, other in pairs]


def _wall_beside(words: Words) -> list[SetWall] | None:
    (cell,), (letter,) = cells(words.part("where")), _letters(words.part("side"))
    other = cell[0] + STEPS[letter][0], cell[1] + STEPS[letter][1]
    return None if isinstance(cell, Corner) else [SetWall(cell, other, not words.part("no").tokens)]


def _number(edit: type[PutNumber | AddNumber]) -> Meaning:
    return lambda words: [edit(words.part("number").numbers[0], *cells(words.part("where")))]


def _symbol(meaning: str) -> Meaning:
    def entry(words: Words) -> list[Symbol] | None:
        drawn, start = words.spelt(words.tokens[0]), words.tokens[0].start
        is_symbol = (len(drawn) == 1 and drawn not in ",\n") or drawn in ("-1", "true", "false")
        is_full_stop = not drawn.isalnum() and words.sentence.text[:start][-1:].isalnum()
        return [Symbol(drawn, meaning)] if is_symbol and not is_full_stop else None

    return entry


def _letters(words: Words) -> list[str]:
    """For each token that is a direction, its move. "RRD" is one token."""
    spelt = {token: words.spelt(token).upper() for token in words.tokens if "MOVES" in token.kinds}
    found = (
        spelt.get(token) or next((_DIRECTIONS[k] for k in _DIRECTIONS if k in token.kinds), "")
        for token in words.tokens
    )
    return list(filter(None, found))


def moves(words: Words) -> list[Moves] | None:
    """Each count follows its direction, unless the first comes before it."""
    is_count_first = bool(words.part("before").tokens)
    letters = ""
    for run in words.each("counted_move" if is_count_first else "move_counted"):
        (said,), (times, *_) = _letters(run), run.numbers or [1]
        if not 0 < times <= MAX_SIDE or len(letters) > _MOST_MOVES:
            return None
        letters += said[0] * times + said[1:] if is_count_first else said[:-1] + said[-1] * times
    return [Moves(letters, is_from_start=bool(words.part("line").tokens))]


SHORTHANDS = talk.SHORTHANDS | {
    "cell": """CELL | corner CORNER? | CORNER corner
        | ROW N COMMA? COLUMN N | COLUMN N COMMA? ROW N
        | N ROW COMMA? (N COLUMN | [NTH] [SQUARE]?) | N COLUMN COMMA? N ROW
        | [N] [COMMA]? [N] [IS AT SQUARE]* | DASH_PAIR""",
    "corner": "(TOP | BOTTOM) (LEFT | RIGHT) | (LEFT | RIGHT) (TOP | BOTTOM)",
    "gap": "[COMMA STOP NEWLINE AND DASH]*",
    "next_cell": "(?> [COMMA STOP NEWLINE AND]* cell)",
    "cells": "cell next_cell*",
    # A list that comes before its verb is tried from each of its cells, so it must be short.
    "some_cells": "cell next_cell{0,30}",
    "size": "[AREA CELL COLON_PAIR] | [N] [COMMA NEWLINE]? [N]",
    # "Is 2,2 a hole" tells nothing, and "3行4列" at the head of a list is a size.
    "told": "(?<! [IS]) (?! (?! [NTH]) N ROWS)",
    "none": "(NOT | REMOVE) [SHOW]?",
    "absent": "NONE (?= break | $)",
    "wall": "cell (DASH | TO) cell",
    "between": "BETWEEN SQUARE? cell AND cell | FROM cell TO cell",
    "side": "[UP DOWN LEFT RIGHT TOP BOTTOM]",
    "direction": "[UP DOWN LEFT RIGHT MOVES]",
    "next": "[COMMA STOP NEWLINE AND DASH GO SQUARE]*",
    "move_counted": "direction ([GO BY]* [N] [ROLL SQUARE TIMES]?)?",
    "counted_move": "([N] [GO BY SQUARE TIMES]*)? direction",
    "moves": """[GO AND]* (move_counted (next move_counted)* [GO]?
        | before=([N] [GO BY SQUARE TIMES]* direction) (next counted_move)*)""",
    "means": "[PLURAL]? [IS]+",
}

_PHRASES: dict[str, Meaning] = {
    """
    AREA | N BY N | SIZE (CELL | N COMMA? N)
    ^ (CODE? INPUT break*)? size (?= [NEWLINE COMMA COLON]* [START HOLE FENCE])
    """: _size,
    "SIZE [N]": lambda words: [Side(axis, *words.numbers) for axis in (0, 1)],
    "(?! [NTH]) N ROWS BY? | ROWS (?! [NTH]) [N]": lambda words: [Side(0, *words.numbers)],
    "(?! [NTH]) N COLUMNS | COLUMNS (?! [NTH]) [N]": lambda words: [Side(1, *words.numbers)],
    "^ size=(size) gap where=(cells) (gap (NONE | [N]))? gap $": lambda words: (
        None if words.numbers[-1] and len(words.numbers) % 2 else _in_order(words)
    ),
    """
    START (FROM | TO)? [NEWLINE]? where=(cell) (COMMA? NOT cell)?
    from where=(cell) START?
    told where=(cell) START (?! [ASKING])
    """: _marks(START),
    """
    END TO? [NEWLINE]? where=(cell) (COMMA? NOT cell)?
    told where=(cell) END (?! [ASKING])
    """: _marks(END),
    "[ANY] START | START MUST? FROM? ANY (?= break | $)": says(Anywhere(START)),
    "[ANY] END | END MUST? ANY (?= break | $)": says(Anywhere(END)),
    "(START FROM? | FROM) cell START? GO? TO cell END?": _from_to,
    """
    (ADD | count=(N))? (HOLE | EMPTY) [NEWLINE]? where=(cells)
    ADD? told where=(some_cells) (ALL | ADD)? (HOLE | NOT OPEN) (?! [ASKING])
    """: _marks(HOLE),
    "HOLE cell COMMA? NOT cell": lambda words: [*map(Mark, cells(words), (HOLE, OPEN))],
    """
    OPEN [NEWLINE]? where=(cells)
    none HOLE where=(cells)
    REMOVE where=(cells) HOLE
    HOLE where=(cells) (WRONG | REMOVE | absent)
    HOLE NONE (?<= [AT]) where=(cells)
    told where=(some_cells) (ALL | ADD)? (OPEN | NOT HOLE) (?! [ASKING])
    """: _marks(OPEN),
    """
    (ADD | no=(none))? WALL [NEWLINE]? (wall (gap wall)* | between (gap between)*)
    (ADD | no=(none))? WALL cell AND cell BETWEEN
    told wall no=(NOT)? WALL (?! [ASKING])
    cell AND cell BETWEEN (AND | no=(NOT))? WALL (?! [ASKING] | REMOVE)
    no=(REMOVE) cell AND cell BETWEEN WALL
    cell AND cell BETWEEN WALL no=(REMOVE)
    WALL (wall | between) no=(WRONG | absent)
    WALL no=(NONE) between
    between COMMA? no=(NOT)? WALL (?! [ASKING NONE])
    between COMMA? WALL no=(absent)
    """: _walls,
    """
    (ADD | no=(none))? WALL TO? side=(side) [AT FROM SQUARE]* where=(cell)
    (ADD | no=(none))? WALL where=(cell) side=(side)
    side=(side) [AT FROM]* where=(cell) no=(NOT)? WALL (?! [ASKING])
    where=(cell) side=(side) [IS]* no=(NOT)? WALL (?! [ASKING])
    """: _wall_beside,
    """
    (ADD | no=(none))? WALL [NEWLINE]? cells
    told some_cells no=(NOT)? WALL (?! [ASKING])
    """: lambda words: [Walled(tuple(cells(words)), not words.part("no").tokens)],
    """
    (NUMBERS [NEWLINE]?)? NUMBER? number=([N]) [IS AT]+ where=(cell)
    told where=(cell) (?<= [IS]) NUMBER? number=([N]) (?! [ASKING])
    CHANGE NUMBER? number=(N) TO where=(cell)
    NUMBER? number=(N) CHANGE TO where=(cell)
    """: _number(PutNumber),
    """
    ADD NUMBER? number=([N]) [IS AT]+ where=(cell)
    told where=(cell) ADD NUMBER? number=([N]) (?= break | $)
    """: _number(AddNumber),
    "NUMBERS [NEWLINE]? cells": lambda words: [SetNumbers(tuple(cells(words)))],
    "REMOVE NUMBER? [N] | NOT NUMBER [N] | (?<= [IS]) NOT [N]": lambda words: [
        RemoveNumber(*words.numbers)
    ],
    """
    none (NUMBER N? | N) (?<= [AT]) where=(cell)
    told where=(cell) NOT NUMBER
    """: lambda words: [RemoveNumber(*cells(words.part("where")))],
    "SWAP N (AND | WITH | BY) N | N AND N SWAP": lambda words: [SwapNumbers(*words.numbers)],
    "line=(LINE+) ([CHAT]{1,2} LINE)? [NEWLINE]? moves": moves,
    "LINE+ [NEWLINE]? cell ((gap | TO) cell)*": lambda words: [
        Moves(cells=tuple(cells(words)), is_from_start=True)
    ],
    ". means OPEN": _symbol(OPEN),
    ". means (HOLE | WALL)": _symbol(HOLE),
    ". means START": _symbol(START),
    ". means END": _symbol(END),
    ". means EMPTY": _symbol(EMPTY),
    # The usual rules, and more of what people tell of their struggle.
    """
    NOT (HOLE | WALL) (?! cell)
    EMPTY GRID? (?= AREA | N BY)
    (HOLE | WALL) NONE
    NOT [CHAT MUST GO LINE]* OTHER_RULE [GO LINE]? | OTHER_RULE [LINE GO IS]* OFF
    (NOT | CANT) CROSS
    ONLY? (GO | LINE)? UP gap DOWN gap LEFT gap OR? RIGHT
    FROM? START TO END
    INPUT | CASE HASH? [N]?
    STUCK cell
    N SQUARE (LEFT | LEFT_OVER) | LEFT_OVER N SQUARE?
    LINE? RIGHTLY ASKING
    COMMENT LEVEL (FILL | ZIP) (EASY | MEDIUM | HARD) ((?! [NEWLINE FENCE]) .)*
    """: HARMLESS,
    "VISIT ALL? OPEN? (EXACT? N)?": lambda words: None if set(words.numbers) - {1} else (),
}

LEVEL = Grammar(
    talk.PHRASES | _PHRASES,
    noise=f"{talk.NOISE} GRID BOARD LINE GO WIN QUICK CLASSIC CHANCE",
    shorthands=SHORTHANDS,
    stands=lambda said: all(talk.is_talk(it) or isinstance(it, Side | Symbol) for it in said),
)

# In play, moves need no word before them.
_PLAY_PHRASES: dict[str, Meaning] = {
    "(line=(LINE+) | SOLUTION)? moves": moves,
    "cell ((gap | TO) cell)+": lambda words: [Moves(cells=tuple(cells(words)))],
}
PLAY = Grammar(talk.PHRASES | _PLAY_PHRASES, noise=f"{talk.NOISE} GO", shorthands=SHORTHANDS)
