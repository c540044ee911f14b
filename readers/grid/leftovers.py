"""Whatever could change the answer must be used or refused, never passed over as a remark."""

import re
from itertools import groupby

from readers.corrections.reading import split_lines
from readers.corrections.statements import split_statements
from readers.corrections.tokens import TokenKind, tokenise
from readers.errors import InputError, phrase
from readers.text import shorten

_NUMBERS = TokenKind.NUMBER, TokenKind.PAIR
# As in "Stage 2 - 10" and "Day 3, 2024-05-01".
_WITHIN_TITLE = TokenKind.TO, TokenKind.CELL
_OTHER_RULE = re.compile(
    r"(?P<denied>(?:\b(?:no|not|never|without|cannot)\b|n't)[a-z ]{0,24}?"
    r"|(?:不|禁止|无需)\w{0,3}?)?"
    r"(?P<rule>diagonal\w*|wrap(?:s|ping)?[ -]?a?round|closed (?:loop|tour|path)"
    r"|round trip|hamiltonian (?:cycle|circuit)|(?:come|comes|returns?|get|loop)(?: back)? to"
    r" (?:the )?(?:start|beginning)|ends? where it (?:start|beg)\w*|revisit\w*|portals?\b"
    r"|teleport\w*|斜着?走|斜向|对角线|回到起点|闭环|传送门)"
    r"(?P<denied_after>(?: move\w*| steps?)?:?(?: (?:is|are))?(?: ?not|n't| forbidden| disallowed"
    r"| banned| (?:no|off|false)\W*+$)|[^\W\d]{0,3}?(?:不行|不可以|不允许|禁止))?"
)
_UNKNOWN_MEANING = re.compile(r"(?:^|[\s,;])([\d.#*-]|-1) ?(?:=|means |as |表示|代表) ?[^\W\d]++")


def check_leftovers(prose: str) -> None:
    """Refuse the words around a grid if they hold a stray number, or a rule of another game."""
    for index, line in enumerate(split_lines(prose)):
        for found in _OTHER_RULE.finditer(line):
            if not (found["denied"] or found["denied_after"]):
                raise InputError(
                    phrase(
                        "I can't solve with “{rule}”. My line moves up, down, left or right, "
                        "and covers each cell once. To solve it that way, leave those words out.",
                        rule=found["rule"],
                    )
                )
        if stray := _stray_number(line, is_first=index == 0):
            raise InputError(
                phrase(
                    "I don't know what “{text}” is for. Take it out, or say what it is, "
                    "like this: 7x6 start 3,2 holes 2,2 4,5",
                    text=shorten(stray),
                )
            )


def check_meanings(prose: str, symbols: set[str]) -> None:
    """Refuse a legend such as "1 = lava", if the reader would otherwise guess what 1 means."""
    for found in _UNKNOWN_MEANING.finditer(prose):
        if found[1] in symbols:
            raise InputError(
                phrase(
                    "I didn't follow “{text}”. Say “{symbol} = open” or “{symbol} = hole”.",
                    text=shorten(found[0].strip(" ,;\n")),
                    symbol=found[1],
                )
            )


def _stray_number(line: str, *, is_first: bool) -> str | None:
    """One that is not beside a word, not a title and not a count of the holes or the cells."""
    first, *rest = split_statements(tokenise(line))
    tokens, kinds = first.tokens, first.kinds
    if not rest and TokenKind.SIZE not in kinds:
        return None
    counts = {len(statement.tokens) for statement in rest[:1]}
    counts |= {token.pair[0] * token.pair[1] for token in tokens if token.kind is TokenKind.SIZE}
    runs = [list(run) for _, run in groupby(tokens, lambda token: token.kind in _NUMBERS)]
    for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        is_title = is_first and all(t.kind in _WITHIN_TITLE for t in before[-1:])
        is_explained = is_title or any(t.kind is TokenKind.WORD for t in before[-1:] + after[:1])
        is_count = len(run) == 1 and run[0].text in map(str, counts)
        if run[0].kind in _NUMBERS and not (is_explained or is_count):
            return run[0].text
    return None
