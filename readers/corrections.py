"""A level, or changes to one, in words: "7x6 start 3,2 holes 2,2 4,5", or the same in Chinese."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from readers.errors import InputError, phrase
from readers.text import normalise, shorten
from solvers.fill.grid import END, HOLE, MAX_SIDE, OPEN, START, Cell, Grid


@dataclass(frozen=True)
class Corrections:
    size: tuple[int, int] | None = None
    """Rows by columns."""
    start: Cell | None = None
    end: Cell | None = None
    holes: tuple[Cell, ...] = ()
    opens: tuple[Cell, ...] = ()

    def __bool__(self) -> bool:
        return self != Corrections()


def _words(english: str, chinese: str) -> str:
    return rf"(?<![a-z])(?:{english})(?![a-z])|{chinese}"


_NUMBER = r"(?<!\d)\d++"
_GAP = r"""[\s,;:=_"']{0,6}(?:(?:and|by|x|×) ?)?"""
_ROWS = r"(?:(?<![a-z])(?:rows|height)|行数|高度?|行(?=[:=]))"
_COLUMNS = r"(?:(?<![a-z])(?:columns|cols|width)|列数|宽度?|列(?=[:=]))"
_ROW = rf"(?:(?<![a-z])r(?:ow)?{_GAP}\d++|第 ?\d++ ?[行排]|{_NUMBER}(?:st|nd|rd|th) row|行\d++)"
_COLUMN = (
    rf"(?:(?<![a-z])c(?:ol(?:umn)?)?{_GAP}\d++|第? ?{_NUMBER} ?[列个]"
    rf"|{_NUMBER}(?:st|nd|rd|th) col(?:umn)?|列\d++)"
)
_HEIGHT = rf"{_NUMBER} ?(?:rows?|high|tall|行)", rf"{_ROWS}{_GAP}\d++"
_WIDTH = rf"{_NUMBER} ?(?:col(?:umn)?s?|wide|列)", rf"{_COLUMNS}{_GAP}\d++"

# Tried in this order at each place. A kind that ends in "_reversed" gives the column first.
_TOKENS = {
    "title": r"(?<![a-z])(?:level|lvl?|stage|puzzle|pack)[ .:#]{0,3}\d++(?:[-.]\d++)?(?! ?[x×*,]\d)"
    r"(?! [x×*] \d)|第 ?\d++(?:-\d++)? ?[关關题]|关卡 ?\d++(?:-\d++)?",
    "size": rf"{_NUMBER} ?(?:[x×✕✖*乘]|by) ?\d++|{_HEIGHT[0]}{_GAP}{_WIDTH[0]}"
    rf"|{_HEIGHT[1]}{_GAP}{_WIDTH[1]}"
    r"|(?:size|大小|尺寸)[ :=(\[\"]{0,4}\d++[, ]{1,2}\d++(?! ?[x×*])",
    "size_reversed": rf"{_WIDTH[0]}{_GAP}{_HEIGHT[0]}|{_WIDTH[1]}{_GAP}{_HEIGHT[1]}",
    "cell": rf"{_ROW}{_GAP}{_COLUMN}|-?{_NUMBER} ?, ?-?\d++",
    "cell_reversed": rf"{_COLUMN}{_GAP}{_ROW}",
    "half": "|".join((*_HEIGHT, *_WIDTH, _ROW)),
    "pair": rf"{_NUMBER}[ ./:-]\d++(?! ?[,x×*] ?\d)",
    "number": _NUMBER,
    "start": _words(
        r"start(?:s|ing)?|begin(?:s|ning)?|origin|(?:s|from)(?=[ :=(]{1,3}\d)",
        r"起[点點始]|开始|開始|出发|入口|从(?=[ (第]{0,2}\d)",
    ),
    "end": _words(
        r"end(?:s|ing|point)?|finish(?:es)?|goal|exit|target|e(?=[ :=(]{1,3}\d)",
        "终点|終點|结束|結束|出口",
    ),
    "hole": _words(
        r"holes?|walls?|block(?:s|ed)?|obstacles?|gaps?|blanks?|missing|closed?",
        "空白|空洞|障碍物?|障礙物?|缺口|[洞墙牆]",
    ),
    "open": _words("opens?|free|tiles?", "可走|能走|通路|空地|开放|打开|可通行"),
    "negation": _words(r"not?|none|isn'?t|aren'?t|remove|delete", "[不没无無]|去掉|删除|取消"),
    "to": r"(?:(?<![a-z])(?:to|through)|[到至~]|-++>?|→|\.\.)(?=[ (第]{0,2}\d)",
    "place": _words(
        "top|bottom|left|right|corner|middle|cent(?:er|re)", "[左右][上下]|中间|[行列]"
    ),
    "link": _words("and|also", "[和与及]|还有"),
    "word": r"[a-z]++|[^\W\d_]",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()))
LEVEL_TITLE = re.compile(_TOKENS["title"])
_SYMBOLS = {"start": START, "end": END, "hole": HOLE, "open": OPEN}
_OPPOSITES = {HOLE: OPEN, OPEN: HOLE}
# A line that only goes on with a list of cells, or with the other half of a size.
_CONTINUATION = re.compile(rf"\n(?=[^\w\n]*+\d[\d\W]*?(?:\n|$)|\W{{0,3}}(?:{_ROWS}|{_COLUMNS}))")
_LONGEST_NUMBER = 9


@dataclass(frozen=True)
class _Token:
    kind: str
    text: str


@dataclass
class _Statement:
    """A word such as "start" or "holes", and the tokens that it governs."""

    symbol: str | None
    tokens: list[_Token] = field(default_factory=list)


def read_corrections(text: str) -> Corrections:
    """What `text` says of a level. Chatter is ignored, and a later line overrides an earlier."""
    size = None
    ends: dict[str, Cell] = {}
    changes: dict[Cell, str] = {}
    for line in _lines(text):
        tokens = [_Token(str(found.lastgroup), found[0]) for found in _TOKEN.finditer(line)]
        said: dict[str, Cell] = {}
        for statement in _statements([token for token in tokens if token.kind != "title"], line):
            size = _size(statement) or size
            for cell, symbol in _marks(statement, line):
                if symbol in _OPPOSITES:
                    changes[cell] = symbol
                elif said.setdefault(symbol, cell) != cell:
                    raise InputError(
                        phrase(
                            "A line has one start and one end, but both {first} and {second} "
                            "are given for the same one. Keep just one.",
                            first=cell_name(said[symbol]),
                            second=cell_name(cell),
                        )
                    )
        ends |= said
    holes = tuple(cell for cell, symbol in changes.items() if symbol == HOLE)
    opens = tuple(cell for cell, symbol in changes.items() if symbol == OPEN)
    return Corrections(size, ends.get(START), ends.get(END), holes, opens)


def apply_corrections(grid: Grid, corrections: Corrections) -> Grid:
    """`grid` as corrected. A start or an end put on one of the grid's holes opens it."""
    _check_fit(grid, corrections)
    rows = [list(row) for row in grid.rows]
    for cells, symbol in (corrections.holes, HOLE), (corrections.opens, OPEN):
        for row, column in cells:
            rows[row][column] = symbol
    grid = Grid(tuple(map("".join, rows)))
    start, end = corrections.start, corrections.end
    # To call the end the start is to turn the line round.
    if start and start == grid.end:
        end = end or grid.start
    elif end and end == grid.start:
        start = start or grid.end
    for cell, symbol in (start, START), (end, END):
        if cell:
            grid = grid.with_symbol(cell, symbol)
    if not grid.open_cells:
        raise InputError(phrase("Every cell is a hole. A level needs at least one open cell."))
    return grid


def names_cells(text: str) -> bool:
    """Whether `text` has a word, such as "start" or "holes", that cells may follow."""
    return any(found.lastgroup in _SYMBOLS for found in _TOKEN.finditer(text.lower()))


def check_size(height: int, width: int) -> None:
    """Refuse a grid that is empty or over the limit."""
    if not (0 < height <= MAX_SIDE and 0 < width <= MAX_SIDE):
        raise InputError(
            phrase(
                "A grid can have from 1 to {limit} rows and columns: the limit is {limit}×{limit}.",
                limit=MAX_SIDE,
            )
        )


def size_mismatch(given: tuple[int, int], found: tuple[int, int]) -> InputError:
    return InputError(
        phrase(
            "The size is given as {given}, but the grid is {size} (rows × columns). "
            "Correct one of them.",
            given="×".join(map(str, given)),
            size="×".join(map(str, found)),
        )
    )


def _lines(text: str) -> list[str]:
    lines = (" ".join(line.split()) for line in normalise(text).lower().split("\n"))
    return _CONTINUATION.sub("; ", "\n".join(filter(None, lines))).split("\n")


def _statements(tokens: list[_Token], line: str) -> list[_Statement]:
    """Group a line's tokens. The word comes before its cells, or after: "2,2 is a hole"."""
    kinds = [token.kind for token in tokens if token.kind in _SYMBOLS or "cell" in token.kind]
    word_last = bool(kinds) and kinds[0] not in _SYMBOLS and kinds[-1] in _SYMBOLS
    statements = [_Statement(None)]
    for token in reversed(tokens) if word_last else tokens:
        current = statements[-1]
        symbol = _SYMBOLS.get(token.kind)
        if token.kind == "to" and current.symbol == START and _has_numbers(current):
            symbol = END
        if symbol is None:
            current.tokens.append(token)
        elif symbol != current.symbol or _has_numbers(current):
            statements.append(_Statement(symbol))
            if not word_last:
                _carry_negation(current, statements[-1])
    if len(tokens) == 1 and kinds and kinds[0] in _SYMBOLS:
        raise _unclear(line)
    return statements[::-1] if word_last else statements


def _has_numbers(statement: _Statement) -> bool:
    return any(token.text[-1].isdigit() or "cell" in token.kind for token in statement.tokens[-3:])


def _carry_negation(previous: _Statement, statement: _Statement) -> None:
    """In "no hole at 2,2" and "not a hole", the negation belongs to the word that follows it."""
    for back, token in enumerate(reversed(previous.tokens[-2:]), 1):
        if token.kind == "negation":
            statement.tokens.append(previous.tokens.pop(-back))
        if token.text not in ("a", "an", "the", "是", "有"):
            return


def _size(statement: _Statement) -> tuple[int, int] | None:
    size = None
    for token in statement.tokens:
        if token.kind.startswith("size") and not _is_cell(token, statement):
            size = _numbers(token)
            check_size(*size)
    return size


def _is_cell(token: _Token, statement: _Statement) -> bool:
    if statement.symbol is None:
        return token.kind.startswith("cell")
    # "3行2列" is a size by itself, but a cell after "起点".
    return token.kind.startswith(("cell", "pair")) or ("size" in token.kind and "列" in token.text)


def _marks(statement: _Statement, line: str) -> Iterator[tuple[Cell, str]]:
    """The cells of a statement, each with what it is to be. Nothing half understood gets by."""
    kinds = ["cell" if _is_cell(token, statement) else token.kind for token in statement.tokens]
    symbol = statement.symbol
    if "half" in kinds or (symbol and "number" in kinds):
        raise _unclear(line)
    if "cell" not in kinds:
        if symbol and "negation" not in kinds and {"place", "size"} & set(kinds):
            raise _unclear(line)
        return
    listing = kinds[kinds.index("cell") : len(kinds) - kinds[::-1].index("cell")]
    if "negation" in kinds[: kinds.index("cell")]:
        symbol = _OPPOSITES.get(symbol or "")
    if symbol is None or set(listing) - {"cell", "link"}:
        raise _unclear(line)
    for token, kind in zip(statement.tokens, kinds, strict=True):
        if kind == "cell":
            yield _cell(token), symbol


def _numbers(token: _Token) -> tuple[int, int]:
    pattern = r"-?\d+" if "," in token.text else r"\d+"
    first, second = (int(digits[:_LONGEST_NUMBER]) for digits in re.findall(pattern, token.text))
    return (second, first) if token.kind.endswith("reversed") else (first, second)


def _cell(token: _Token) -> Cell:
    row, column = _numbers(token)
    if row < 1 or column < 1:
        raise InputError(
            phrase(
                "There is no cell {cell}. Rows and columns count from 1, so the top left is 1,1.",
                cell=shorten(token.text),
            )
        )
    return row - 1, column - 1


def _check_fit(grid: Grid, corrections: Corrections) -> None:
    size = f"{grid.height}×{grid.width}"
    if corrections.size and corrections.size != (grid.height, grid.width):
        raise size_mismatch(corrections.size, (grid.height, grid.width))
    ends = [cell for cell in (corrections.start, corrections.end) if cell]
    for cell in *ends, *corrections.holes, *corrections.opens:
        if not grid.contains(cell):
            raise InputError(
                phrase(
                    "Cell {cell} is off the {size} grid. Give the row first, then the column.",
                    cell=cell_name(cell),
                    size=size,
                )
            )
    for cell in ends:
        if cell in corrections.holes or ends.count(cell) > 1:
            raise InputError(
                phrase(
                    "Cell {cell} can be only one of the start, the end and a hole. Move one.",
                    cell=cell_name(cell),
                )
            )


def cell_name(cell: Cell) -> str:
    return f"{cell[0] + 1},{cell[1] + 1}"


def _unclear(line: str) -> InputError:
    return InputError(
        phrase(
            "I didn't follow “{text}”. Name each cell by its row and column, like this: "
            "7x6 start 3,2 end 1,1 holes 2,2 4,5",
            text=shorten(line),
        )
    )
