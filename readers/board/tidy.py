"""Clears away what surrounds a board: markup, comments, headings and a judge's expected output."""

import re

from readers.board.listing import first_of, ignored, not_a_board
from readers.board.words import LABEL, LINK, word
from readers.errors import InputError, Phrase, phrase
from readers.text import MAX_TEXT_BYTES, normalise

END_OF_LABEL = "\x01"
"""Marks where a label such as "snakes" stops applying. Users' text never contains it."""

MAX_NUMBERS = 20_000
MAX_PROSE = 2000
"""More characters than this without a number are no part of a board."""

# Separators between pairs that `normalise` would turn into a decimal point or a digit.
_SEPARATORS = dict.fromkeys([ord("。"), *range(ord("①"), ord("⒛") + 1)], ";")
_SPREADSHEET_ERROR = re.compile(r"#(?:n/a|div/0!|[a-z]{3,5}[!?])")
_PAIR = re.compile(rf"\d[\"']? ?(?:{LINK}|,) ?\d")
_CHAT_MARKUP = re.compile(r"```(?:[a-z+]{1,12}(?=\n))?|`|\*\*|^\s*/\w+(?:@\w+)?|^sep=.$", re.M)
_COMMENT = re.compile(
    r"/\*.*?(?:\*/|\Z)|\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z)|(?:#|//)[^\n]*", re.S
)
_NUMBER_SIGN = re.compile(r"((?:ladder|snake|board|case|square|example|random|seed) ?)#(?=\d)")
_PROGRAM = re.compile(r"^ ?(?:def \w+ ?\(|while ?\(|while true)|rand(?:int|range) ?\(", re.M)
_IMPORT = re.compile(r"^ ?(?:from [\w.]+ )?import .*", re.M)
_OUTPUT = re.compile(
    rf"(?:sample |expected |样例|예제 )?{word('output|explanation|输出|解释|출력')}(?= ?\d? ?[:\n])"
)
_BOARD_HEADING = re.compile(
    rf"{word('board|case|test|example|input|level|game|棋盘|示例|样例|输入')} ?\d{{1,2}} ?"
    r"(?::(?= |\n|\D)|(?=\n))"
)
_RESPELLINGS = (
    (r"(?<=[a-z])(?=[\u4e00-\u9fff])|(?<=[\u4e00-\u9fff])(?=[a-z])", " "),
    (r"(?<![\w-])--(?=[a-z])", ""),  # --size 30
    (r"\d{4}[-/]\d\d[-/]\d\d(?:[ t]\d\d:\d\d(?::\d\d)?)?", ""),  # The date of an export.
    (r"(?<=\w)(?: ?\[\d{0,9}\]){1,2}(?= ?=? ?\n?\{)", ""),  # int jumps[8][2] = {
    (r"(?m)^ ?(?:\d{1,3}[.)]|\(\d{1,3}\))(?=[ \t]|[^\W\d])", ""),  # 1. 2-38
    (r"(?<=[^\W\d]) ?\(\d{1,3}\)(?= ?[:\n])", ""),  # Ladders (9):
    (r"(?m)^ ?[-*+•·] ", ""),
)
_TIGHT_BULLET = re.compile(rf"^ ?(?:-|\d{{1,3}}[.)])(?=\d{{1,4}} ?(?!-1\b){LINK})", re.M)


def tidy(text: str) -> tuple[str, tuple[Phrase, ...]]:
    """The first board in `text`, in lower case and single spaces, and notes on what was cut."""
    text = normalise(text.translate(_SEPARATORS) if len(text) <= MAX_TEXT_BYTES else text)
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text).lower()
    text = _CHAT_MARKUP.sub(" ", _squeeze(text)).replace("_", " ")
    text, skipped = _without_comments(_SPREADSHEET_ERROR.sub("?", text))
    text, notes = _first_board(_IMPORT.sub("", _squeeze(text)))
    _check_could_be_a_board(text)
    for pattern, replacement in _RESPELLINGS:
        text = re.sub(pattern, replacement, text)
    if len(_TIGHT_BULLET.findall(text)) > 1:  # One alone is a minus sign or a decimal.
        text = _TIGHT_BULLET.sub("", text)
    return _squeeze(text), notes + ignored(skipped)


def _check_could_be_a_board(text: str) -> None:
    between_numbers = re.split(r"\d+", text)
    if max(map(len, between_numbers)) > MAX_PROSE:
        raise not_a_board()
    if len(between_numbers) > MAX_NUMBERS:
        raise InputError(
            phrase("That is too many numbers for a board. The limit is {limit}.", limit=MAX_NUMBERS)
        )
    if _PROGRAM.search(text):
        raise InputError(
            phrase("That looks like a whole program. Send only its snakes and ladders.")
        )


def _squeeze(text: str) -> str:
    return re.sub(r" ?\n\s*", "\n", re.sub(" +", " ", text)).strip(" \n")


def _without_comments(text: str) -> tuple[str, list[str]]:
    """The text, and any comment that may have been meant as part of the board."""
    text = _NUMBER_SIGN.sub(r"\1 ", text)
    skipped = []
    mark = None if "\n" in text else re.search("#|//", text)
    if mark and "/*" not in text and _PAIR.search(tail := text[mark.start() :]):
        # Some chat clients turn line breaks into spaces, and then a comment has lost its end.
        if re.search(r"[\]}]", tail) or not _PAIR.search(text[: mark.start()]):
            return re.sub(r"(?:#|//)(?:(?!snake|ladder|chute)[^\d\[\]{}(#])*+", " ", text), []
        skipped.append(tail)

    def remains(comment: re.Match[str]) -> str:
        """A heading such as "# Snakes" labels what follows it, up to the next heading."""
        is_own_line = comment.start() == 0 or text[comment.start() - 1] == "\n"
        content = comment[0].strip("#/*:-= ")
        if not is_own_line:
            return " "
        return f"{content}:" if LABEL.fullmatch(content) else END_OF_LABEL

    return _COMMENT.sub(remains, text), skipped


def _first_board(text: str) -> tuple[str, tuple[Phrase, ...]]:
    preamble, *boards = _BOARD_HEADING.split(text)
    boards = [board for board in boards if re.search(r"\d", board)]
    text, *outputs = _OUTPUT.split("\n".join([preamble, *boards[:1]]), maxsplit=1)
    notes = first_of(len(boards))
    if outputs:
        notes += (phrase("I skipped the expected output and everything after it."),)
    return text, notes
