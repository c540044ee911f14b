"""From words to corrections. Chatter is ignored, but nothing half understood is dropped."""

import re
from dataclasses import dataclass, field

from readers.corrections.moves import split_moves
from readers.corrections.refusals import check_size, repeated_number, second_end
from readers.corrections.statements import Statement, has_dangling_keyword, split_statements
from readers.corrections.tokens import COLUMNS, ROWS, SYMBOLS, Token, TokenKind, tokenise
from readers.corrections.value import Corrections
from readers.corrections.walls import has_oriented_wall, possible_walls, read_walls
from readers.errors import InputError, phrase
from readers.text import normalise, shorten
from solvers.fill.grid import END, HOLE, OPEN, START, Cell, Wall

# The break before a line that only goes on with a list of cells, or with the rest of a size.
_CONTINUATION = re.compile(rf"\n(?=[^\w\n]*+\d[\d\W]*?(?:\n|$)|\W{{0,3}}(?:{ROWS}|{COLUMNS}))")


def read_corrections(text: str) -> Corrections:
    """What `text` says of a level. Where two lines disagree, the later holds."""
    moves, text = split_moves(normalise(text))
    said = _Said()
    for line in split_lines(text):
        said.read(line)
    return said.as_corrections(moves)


def split_lines(text: str) -> list[str]:
    """The lines of a normalised text, with each list of cells on one."""
    lines = (" ".join(line.split()) for line in text.lower().split("\n"))
    return _CONTINUATION.sub("; ", "\n".join(filter(None, lines))).split("\n")


@dataclass
class _Said:
    """All that the lines so far have said."""

    size: tuple[int, int] | None = None
    ends: dict[str, Cell] = field(default_factory=dict)
    symbols: dict[Cell, str] = field(default_factory=dict)
    is_wall: dict[Wall, bool] = field(default_factory=dict)
    walls_if_zip: list[Wall] = field(default_factory=list)
    numbers: dict[int, Cell] = field(default_factory=dict)
    added: dict[int, Cell] = field(default_factory=dict)
    removed: list[int | Cell] = field(default_factory=list)
    swapped: list[tuple[int, int]] = field(default_factory=list)
    lists: dict[TokenKind, tuple[Cell, ...]] = field(default_factory=dict)

    def read(self, line: str) -> None:
        tokens = tokenise(line)
        statements = split_statements(tokens)
        for statement in statements:
            self._read_complete_tokens(statement.tokens)
        if has_dangling_keyword(statements):
            raise _not_followed(line)
        kinds = {token.kind for token in tokens}
        is_oriented = has_oriented_wall(line) and TokenKind.CELL in kinds
        ends: dict[str, Cell] = {}
        for statement in statements:
            if walls := read_walls(statement):
                is_removal = TokenKind.REMOVE in kinds
                if TokenKind.DOUBT in kinds or (is_removal and len(statements) > 2):
                    raise _not_followed(line)
                is_wall = not is_removal and _symbol(statement) == HOLE
                self.is_wall |= dict.fromkeys(walls, is_wall)
            elif statement.is_clear() and not (is_oriented and _symbol(statement) == HOLE):
                self._read_cells(statement, ends)
            else:
                raise _not_followed(line)
        self.ends |= ends

    def _read_complete_tokens(self, tokens: list[Token]) -> None:
        """Those that need no cell."""
        for token in tokens:
            if token.kind is TokenKind.SIZE:
                check_size(*token.pair)
                self.size = token.pair
            elif token.kind is TokenKind.SWAP:
                self.swapped.append(token.pair)
            elif token.kind is TokenKind.REMOVE_NUMBER:
                self.removed.append(token.number)

    def _read_cells(self, statement: Statement, ends: dict[str, Cell]) -> None:
        keyword, symbol = statement.keyword, _symbol(statement)
        if keyword is None:
            return
        cells = tuple(token.cell for token in statement.tokens if token.kind is TokenKind.CELL)
        if symbol in (START, END):
            for cell in cells:
                if ends.setdefault(symbol, cell) != cell:
                    raise second_end(symbol, ends[symbol], cell)
        elif symbol:
            self.symbols |= dict.fromkeys(cells, symbol)
            self.walls_if_zip += possible_walls(statement)
        elif keyword.kind is TokenKind.NO_NUMBER:
            self.removed += cells
        elif keyword.kind in (TokenKind.NUMBERS, TokenKind.LINE):
            self.lists[keyword.kind] = cells
        else:
            numbers = self.numbers if keyword.kind is TokenKind.NUMBER_AT else self.added
            for cell in cells:
                if numbers.setdefault(keyword.number, cell) != cell:
                    raise repeated_number(keyword.number, numbers[keyword.number], cell)

    def as_corrections(self, moves: str) -> Corrections:
        return Corrections(
            self.size,
            self.ends.get(START),
            self.ends.get(END),
            holes=tuple(sorted(cell for cell, symbol in self.symbols.items() if symbol == HOLE)),
            opens=tuple(sorted(cell for cell, symbol in self.symbols.items() if symbol == OPEN)),
            walls=tuple(sorted(wall for wall, is_wall in self.is_wall.items() if is_wall)),
            no_walls=tuple(sorted(wall for wall, is_wall in self.is_wall.items() if not is_wall)),
            walls_if_zip=tuple(self.walls_if_zip),
            numbers=tuple(sorted(self.numbers.items())),
            added_numbers=tuple(sorted(self.added.items())),
            removed_numbers=tuple(self.removed),
            swapped_numbers=tuple(self.swapped),
            all_numbers=self.lists.get(TokenKind.NUMBERS, ()),
            moves=moves,
            line=self.lists.get(TokenKind.LINE, ()),
        )


def _symbol(statement: Statement) -> str | None:
    return SYMBOLS.get(statement.keyword.kind) if statement.keyword else None


def _not_followed(line: str) -> InputError:
    return InputError(
        phrase(
            "I didn't follow “{text}”. Name each cell by its row and column, like this: "
            "start 3,2 holes 2,2 4,5, or for Zip: 5 is at 3,1 wall 2,3-2,4",
            text=shorten(line, limit=60),
        )
    )
