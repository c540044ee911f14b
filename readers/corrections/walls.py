"""Walls in words. "Wall" with a pair of cells is a wall between them; with lone cells, holes."""

import re
from math import dist

from readers.corrections.refusals import name_cell
from readers.corrections.statements import Statement
from readers.corrections.tokens import TokenKind
from readers.errors import InputError, phrase
from solvers.fill.grid import Cell, Wall, wall_between

_WALL_WORD = re.compile("wall|barrier|[墙牆]")
_ORIENTATION = re.compile(
    r"(?:horizontal|vertical|\b[hv]|横向?|竖向?|水平|垂直)[ _的]?(?:wall|barrier|[墙牆])"
    r"|\d[ ),]{1,2}(?:horizontal|vertical|[hv])\b(?! (?:and|or|move))"
)
_LETTERS = {
    TokenKind.CELL: "c",
    TokenKind.TO: "-",
    TokenKind.BETWEEN: "b",
    TokenKind.SIDE: "s",
    TokenKind.WORD: "w",
    TokenKind.REMOVE: "w",
    TokenKind.SIZE: "w",
}
"""A statement's shape is one of these for each token."""
_PAIRS = re.compile(r"(?:b?c-cb?)++w*+|(?=.*b)(?:b?ccb?)++w*+")
_SIDES = re.compile(r"(?:(?:sc)++|(?:cs)++)w*+")
_STEPS = {
    r"right|east|\br\b|右": (0, 1),
    r"left|west|\bl\b|左": (0, -1),
    r"above|top|up|north|\bu\b|上": (-1, 0),
    r"below|under|beneath|bottom|down|south|\bd\b|下": (1, 0),
}


def read_walls(statement: Statement) -> list[Wall]:
    """The walls that a statement names beyond doubt, if it does."""
    if not _says_wall(statement):
        return []
    shape = "".join(_LETTERS.get(kind, "?") for kind in statement.kinds)
    cells = _cells(statement)
    if _PAIRS.fullmatch(shape):
        return list(map(checked_wall, cells[::2], cells[1::2]))
    if _SIDES.fullmatch(shape):
        sides = [token.text for token in statement.tokens if token.kind is TokenKind.SIDE]
        return list(map(wall_between, cells, map(_beside, cells, sides)))
    return []


def has_oriented_wall(line: str) -> bool:
    """As in "vertical wall 1,2", which is no hole, but does not say on which side it is."""
    return bool(_WALL_WORD.search(line) and _ORIENTATION.search(line))


def possible_walls(statement: Statement) -> list[Wall]:
    """What "walls 1,2 2,2" means if it does not mean two holes."""
    cells = _cells(statement) if _says_wall(statement) else []
    pairs = list(map(wall_between, cells[::2], cells[1::2]))
    return pairs if len(cells) % 2 == 0 and any(dist(*pair) == 1 for pair in pairs) else []


def _says_wall(statement: Statement) -> bool:
    has_corner = any(token.corner for token in statement.tokens)
    return bool(statement.keyword and _WALL_WORD.search(statement.keyword.text)) and not has_corner


def _cells(statement: Statement) -> list[Cell]:
    return [token.cell for token in statement.tokens if token.kind is TokenKind.CELL]


def _beside(cell: Cell, side: str) -> Cell:
    down, right = next(step for words, step in _STEPS.items() if re.search(words, side))
    return cell[0] + down, cell[1] + right


def checked_wall(one: Cell, other: Cell) -> Wall:
    if dist(one, other) != 1:
        raise InputError(
            phrase(
                "Cells {first} and {second} don't share a side, so no wall can be between them. "
                "Give each wall by the row and column of its two cells, like this: wall 2,3-2,4",
                first=name_cell(one),
                second=name_cell(other),
            )
        )
    return wall_between(one, other)
