"""A line's tokens, grouped into statements: each a keyword and the cells that it applies to."""

import re
from dataclasses import dataclass

from readers.corrections.tokens import KEYWORDS, Token, TokenKind

_NOT_A_CELL = re.compile(r"\d{3}")  # As in "1,000 coins" or "May 3, 2024".
_TELLING = {*KEYWORDS, TokenKind.FROM, TokenKind.NOT_AN_END, TokenKind.CELL}
_NEEDS_A_CELL = {
    TokenKind.CELL,
    TokenKind.PAIR,
    TokenKind.NUMBER,
    TokenKind.DENIED_CELL,
    TokenKind.PLACE,
    TokenKind.CORNER,
}
_NUMBERING = TokenKind.NUMBER_AT, TokenKind.NEW_NUMBER_AT


@dataclass(frozen=True)
class Statement:
    """A keyword, and the tokens from it to the next. The first of a line has no keyword."""

    keyword: Token | None
    tokens: list[Token]

    @property
    def kinds(self) -> list[TokenKind]:
        return [token.kind for token in self.tokens]

    def is_clear(self) -> bool:
        """Whether it is a keyword and then its cells, or else plain chatter."""
        kinds = self.kinds
        if TokenKind.HALF in kinds:
            return False
        if self.keyword is None:
            cells = [token for token in self.tokens if token.kind is TokenKind.CELL]
            denies_number = kinds[-2:] == [TokenKind.NUMBER, TokenKind.DENIED_CELL]
            return all(_NOT_A_CELL.search(cell.text) for cell in cells) and not denies_number
        count = kinds.count(TokenKind.CELL)
        if not count:
            return not _NEEDS_A_CELL.intersection(kinds) and kinds[:1] != [TokenKind.SIZE]
        return set(kinds[:count]) == {TokenKind.CELL} and TokenKind.NUMBER not in kinds


def split_statements(tokens: list[Token]) -> list[Statement]:
    if _is_backwards(tokens):
        tokens = tokens[::-1]
    statements = [Statement(None, [])]
    for token in tokens:
        current = statements[-1]
        keyword = current.keyword and current.keyword.kind
        if token.kind is TokenKind.FROM and keyword and not current.tokens:
            continue
        if token.kind is TokenKind.FROM:
            token = Token(TokenKind.START, token.text)
        elif token.kind is TokenKind.TO and keyword is TokenKind.START:
            token = Token(TokenKind.END, token.text)
        elif keyword and _is_cell(token, current):
            token = Token(TokenKind.CELL, token.text)
        if token.kind in KEYWORDS:
            statements.append(Statement(token, []))
        else:
            current.tokens.append(token)
    return statements


def has_dangling_keyword(statements: list[Statement]) -> bool:
    """Whether a keyword lacks its cell: as the whole line, or straight after another's cell."""
    for index, statement in enumerate(statements):
        keyword, previous = statement.keyword, statements[index - 1].kinds
        if not keyword or statement.tokens:
            continue
        # The 1 of "hole 1: 2,2" is not Zip's.
        if any(
            s.keyword and s.keyword.kind in _NUMBERING for s in statements[index + 1 : index + 2]
        ):
            return keyword.kind is not TokenKind.NOT_HOLE
        if not previous and len(statements) == 2 and keyword.kind is not TokenKind.NOT_HOLE:
            return True
        # "No holes" is complete as it stands, and so is 从3,2开始.
        is_complete = keyword.text.startswith(("no ", "没有", "无", "开始", "出发", "结束"))
        if previous[-1:] == [TokenKind.CELL] and not is_complete:
            return True
    return False


def _is_backwards(tokens: list[Token]) -> bool:
    """As in "2,2 is a hole", or "top right is the start"."""
    kinds = [token.kind for token in tokens]
    telling = [kind for kind in kinds if kind in _TELLING]
    if not telling or telling[-1] not in KEYWORDS:
        return False
    return telling[0] is TokenKind.CELL or kinds[-2:-1] == [TokenKind.CORNER] == kinds[:1]


def _is_cell(token: Token, statement: Statement) -> bool:
    """After a keyword, "3 2" and "top right" are cells. So is "3行2列", by itself a size."""
    if token.kind is TokenKind.CORNER:
        # After "start 3,2" it can only be a remark.
        return all(earlier.corner for earlier in statement.tokens[-1:])
    return token.kind is TokenKind.PAIR or (
        token.kind is TokenKind.SIZE and token.text[-1] in "行列"
    )
