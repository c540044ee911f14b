"""What a player types at a level in play: moves, the cells of a line, or a grid of step numbers."""

import re
from itertools import pairwise
from math import dist

from readers.grid.phrases import PLAY, Moves
from readers.meanings import Talk, Unclear
from readers.words.grammar import Parse
from readers.words.talk import as_talk
from solvers.fill.grid import Cell

_LONGEST = 4096


def read_moves(text: str) -> Moves | Talk | Unclear[Moves]:
    if len(text) > _LONGEST:
        return Unclear(left_over=(text,))
    if _is_a_line(cells := _numbered_cells(text)):
        return Moves(cells=cells)
    # At a level, "right" is a move before it is praise.
    parse = max(PLAY.parse(text), key=lambda it: any(isinstance(s, Moves) for s in it.statements))
    said = [statement for statement in parse.statements if isinstance(statement, Moves)]
    if len(said) == 1 and _is_only_talk(parse, said[0]):
        return Unclear(left_over=(text,))
    if len(said) == 1 and not parse.strays and (said[0].letters or _is_a_line(said[0].cells)):
        return said[0]
    if any(len(moves.letters) > 1 for moves in said):
        return Unclear(left_over=parse.left_over or (text,), is_about_puzzle=True)
    return Unclear(left_over=(text,)) if said else as_talk(parse)


def _is_only_talk(parse: Parse, moves: Moves) -> bool:
    """Such as "can I go left?", "under 10" or "what's up"."""
    if parse.mentions("ASKING", "UNDER"):
        return True
    is_a_word = len(moves.letters) == 1 and not parse.mentions("N", "LINE", "MOVES")
    return is_a_word and (
        parse.mentions("HEDGE") or (parse.mentions("CHAT") and not parse.mentions("GO"))
    )


def _numbered_cells(text: str) -> tuple[Cell, ...]:
    """A grid with 1, 2, 3 and so on along the line, in at least half of its cells."""
    rows = [row.replace(",", " ").split() for row in re.split("[/\n]", text.strip("`\n "))]
    entries = [(entry, (r, c)) for r, row in enumerate(rows) for c, entry in enumerate(row)]
    steps = sorted((int(entry), cell) for entry, cell in entries if entry.isdecimal())
    is_counted = [step for step, _cell in steps] == [*range(1, len(steps) + 1)]
    is_grid = len(rows) > 1 and 2 * len(steps) > len(entries)
    return tuple(cell for _step, cell in steps) if is_counted and is_grid else ()


def _is_a_line(cells: tuple[Cell, ...]) -> bool:
    return {dist(*pair) for pair in pairwise(cells)} == {1}
