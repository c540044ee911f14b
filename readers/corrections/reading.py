"""From words to corrections. Chatter is ignored, but nothing half understood is dropped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from readers.corrections.applying import Corrections, check_size, second_end
from readers.corrections.tokens import COLUMNS, KEYWORDS, ROWS, Kind, Token, tokenise
from readers.errors import InputError, phrase
from readers.text import normalise, shorten
from solvers.fill.grid import END, HOLE, OPEN, START, Cell

# The break before a line that only goes on with a list of cells, or with the rest of a size.
_CONTINUATION = re.compile(rf"\n(?=[^\w\n]*+\d[\d\W]*?(?:\n|$)|\W{{0,3}}(?:{ROWS}|{COLUMNS}))")
_NOT_A_CELL = re.compile(r"\d{3}")  # As in "1,000 coins" or "May 3, 2024".
_TELLING = {*KEYWORDS, Kind.FROM, Kind.NOT_AN_END, Kind.CELL}
_NEEDS_A_CELL = {Kind.CELL, Kind.PAIR, Kind.NUMBER, Kind.DENIED_CELL, Kind.PLACE}


@dataclass(frozen=True)
class _Statement:
    """A keyword, and the tokens from it to the next. The first of a line has no keyword."""

    keyword: Token | None
    tokens: list[Token]


def read_corrections(text: str) -> Corrections:
    """What `text` says of a level. Where two lines disagree, the later holds."""
    size = None
    ends: dict[str, Cell] = {}
    changes: dict[Cell, str] = {}
    for line in _lines(text):
        statements = _statements(tokenise(line))
        for statement in statements:
            size = _size(statement) or size
        marks = list(_marks(statements, line))
        changes |= {cell: symbol for cell, symbol in marks if symbol in (HOLE, OPEN)}
        ends |= _ends(marks)
    holes = tuple(sorted(cell for cell in changes if changes[cell] == HOLE))
    opens = tuple(sorted(cell for cell in changes if changes[cell] == OPEN))
    return Corrections(size, ends.get(START), ends.get(END), holes, opens)


def _lines(text: str) -> list[str]:
    lines = (" ".join(line.split()) for line in normalise(text).lower().split("\n"))
    return _CONTINUATION.sub("; ", "\n".join(filter(None, lines))).split("\n")


def _statements(tokens: list[Token]) -> list[_Statement]:
    telling = [token.kind for token in tokens if token.kind in _TELLING]
    if telling and telling[0] is Kind.CELL and telling[-1] in KEYWORDS:
        # "2,2 is a hole" is "hole 2,2" backwards.
        return _statements(tokens[::-1])
    statements = [_Statement(None, [])]
    for token in tokens:
        current = statements[-1]
        if token.kind is Kind.FROM and current.keyword and not current.tokens:
            continue
        if token.kind is Kind.FROM:
            token = Token(Kind.START, token.text)
        elif token.kind is Kind.TO and current.keyword and current.keyword.kind is Kind.START:
            token = Token(Kind.END, token.text)
        elif _is_cell(token, current):
            token = Token(Kind.CELL, token.text)
        if token.kind in KEYWORDS:
            statements.append(_Statement(token, []))
        else:
            current.tokens.append(token)
    return statements


def _is_cell(token: Token, statement: _Statement) -> bool:
    """After a keyword, "3 2" is a cell, and so is "3行2列", which by itself is a size."""
    could_be = token.kind is Kind.PAIR or (token.kind is Kind.SIZE and token.text[-1] in "行列")
    return could_be and statement.keyword is not None


def _size(statement: _Statement) -> tuple[int, int] | None:
    sizes = [token.numbers for token in statement.tokens if token.kind is Kind.SIZE]
    for size in sizes:
        check_size(*size)
    return sizes[-1] if sizes else None


def _marks(statements: list[_Statement], line: str) -> Iterator[tuple[Cell, str]]:
    """Each cell that a line names, with the symbol that it is to have."""
    previous: list[Token] = []
    for statement in statements:
        if not _is_clear(statement) or _is_dangling(statement, previous, len(statements)):
            raise InputError(
                phrase(
                    "I didn't follow “{text}”. Name each cell by its row and column, like this: "
                    "7x6 start 3,2 end 1,1 holes 2,2 4,5",
                    text=shorten(line, limit=60),
                )
            )
        previous = statement.tokens
        for token in statement.tokens:
            if statement.keyword and token.kind is Kind.CELL:
                yield _cell(token), KEYWORDS[statement.keyword.kind]


def _is_clear(statement: _Statement) -> bool:
    """Whether a statement is a keyword and then its cells, or else plain chatter."""
    kinds = [token.kind for token in statement.tokens]
    if Kind.HALF in kinds:
        return False
    if statement.keyword is None:
        cells = [token for token in statement.tokens if token.kind is Kind.CELL]
        return all(_NOT_A_CELL.search(cell.text) for cell in cells)
    count = kinds.count(Kind.CELL)
    if not count:
        return not _NEEDS_A_CELL.intersection(kinds) and kinds[:1] != [Kind.SIZE]
    return set(kinds[:count]) == {Kind.CELL} and Kind.NUMBER not in kinds


def _is_dangling(statement: _Statement, previous: list[Token], statements: int) -> bool:
    """Whether a keyword lacks its cell: as the whole line, or straight after another's cell."""
    keyword = statement.keyword
    if not keyword or statement.tokens:
        return False
    if not previous:
        return statements == 2 and keyword.kind is not Kind.NOT_HOLE
    # "No holes" is complete as it stands, and so is 从3,2开始.
    complete = keyword.text.startswith(("no ", "没有", "无", "开始", "出发", "结束"))
    return previous[-1].kind is Kind.CELL and not complete


def _cell(token: Token) -> Cell:
    row, column = token.numbers
    if row < 1 or column < 1:
        raise InputError(
            phrase(
                "There is no cell {cell}. Rows and columns count from 1, so the top left is 1,1.",
                cell=shorten(token.text),
            )
        )
    return row - 1, column - 1


def _ends(marks: list[tuple[Cell, str]]) -> dict[str, Cell]:
    ends: dict[str, Cell] = {}
    for cell, symbol in marks:
        if symbol in (START, END) and ends.setdefault(symbol, cell) != cell:
            raise second_end(symbol, ends[symbol], cell)
    return ends
