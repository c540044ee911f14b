"""The words and numbers that corrections are made of, in English and Chinese."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto

from solvers.fill.grid import END, HOLE, OPEN, START


class Kind(StrEnum):
    TITLE = auto()  # "level 12", whose number means nothing here
    NONE = auto()  # "holes: none"
    SIZE = auto()
    DENIED_CELL = auto()  # the last part of "start 3,2, not 2,2"
    CELL = auto()
    HALF = auto()  # a row without a column, or a height without a width
    PAIR = auto()  # "3 2" or "3-2": a cell after a keyword, but nothing by itself
    NUMBER = auto()
    NOT_HOLE = auto()
    NOT_OPEN = auto()
    NOT_AN_END = auto()  # "not the start": no keyword, so that its cell is left unexplained
    START = auto()
    END = auto()
    HOLE = auto()
    OPEN = auto()
    FROM = auto()
    TO = auto()
    PLACE = auto()  # "top left": a cell is meant, but not named
    FILLER = auto()
    WORD = auto()


KEYWORDS = {
    Kind.START: START,
    Kind.END: END,
    Kind.HOLE: HOLE,
    Kind.NOT_OPEN: HOLE,
    Kind.OPEN: OPEN,
    Kind.NOT_HOLE: OPEN,
}


def _words(english: str, chinese: str) -> str:
    return rf"(?:(?<![a-z])(?:{english})(?![a-z])|{chinese})"


_NUMBER = r"(?<!\d)\d++"
_BEFORE_CELL = r"(?=[ :=(第]{0,3}(?:row |r)?\d)"
_GAP = r"""[ ,;:=_"']{0,6}(?:(?:and|by|x|×|的) ?)?"""
_TIMES = r" ?(?:[x×✕✖*]|by|乘以?) ?"

ROWS = _words("rows|height", "行数|高度?|行(?=[:=])")
COLUMNS = _words("columns|cols|width", "列数|宽度?|列(?=[:=])")
_HEIGHT = rf"(?:{_NUMBER} ?(?:rows?|high|tall|行)|{ROWS}{_GAP}\d++)"
_WIDTH = rf"(?:{_NUMBER} ?(?:col(?:umn)?s?|wide|列)|{COLUMNS}{_GAP}\d++)"
_ROW = rf"(?:{_words('r|row', '行')}{_GAP}\d++|第 ?\d++ ?[行排]|{_NUMBER}(?:st|nd|rd|th) row)"
_COLUMN = (
    rf"(?:{_words('c|col|column', '列')}{_GAP}\d++|第? ?{_NUMBER} ?[列个格]"
    rf"|{_NUMBER}(?:st|nd|rd|th) col(?:umn)?)"
)
_CELL = rf"(?:{_ROW}{_GAP}{_COLUMN}|{_COLUMN}{_GAP}{_ROW}|(?:(?<!\d)-)?{_NUMBER} ?, ?-?\d++)"
_START = _words(
    f"start(?:s|ing)?|begin(?:s|ning)?|origin|(?<!')s(?!\\d){_BEFORE_CELL}",
    "起[点點始]|[开開]始|出发|入口",
)
_END = _words(
    f"end(?:s|ing|point)?|finish(?:es)?|goal|exit|target|e(?!\\d){_BEFORE_CELL}",
    "终点|終點|[结結]束|出口",
)
_FROM = _words("from", "[从從]") + _BEFORE_CELL
_HOLE = _words(
    "holes?|walls?|block(?:s|ed)?|obstacles?|gaps?|blanks?|missing|closed?",
    r"#(?=[ :=(]{1,3}\d++ ?,)|空[白洞格缺]|障[碍礙]物?|缺口|墙壁|[洞墙牆]",
)
_OPEN = _words("opens?|free|tiles?", "可以?走|能走|可通行|通路|空地|开放|打开")
_NOT = _words("not?|(?:is|are|do|should)n'?t|remove|delete", "不是?|没有|无|去掉|删除|取消")
_NOT_A = rf"{_NOT} ?(?:be )?(?:an? |the )?"

# Tried in this order at each place in a line.
_PATTERNS = {
    Kind.TITLE: _words("level|lvl?|stage|puzzle|pack", "关卡")
    + rf"[ .:#]{{0,3}}\d++(?:[-.]\d++)?(?!{_TIMES}\d|,\d)|第 ?\d++(?:-\d++)? ?[关關题]",
    Kind.NONE: rf"""{_HOLE}[ :="]{{0,4}}(?:none|no\b|[无没]有?|\[ ?\]|0(?![ ,]{{0,3}}\d))""",
    Kind.SIZE: rf"{_NUMBER}{_TIMES}\d++|{_HEIGHT}{_GAP}{_WIDTH}|{_WIDTH}{_GAP}{_HEIGHT}"
    rf"""|{_words("size", "大小|尺寸")}[ :=(\["]{{0,4}}\d++[, ]{{1,2}}\d++(?!{_TIMES})""",
    Kind.DENIED_CELL: rf"{_words('not', '不是|不在')} ?(?:at )?\(?{_CELL}",
    Kind.CELL: _CELL,
    Kind.HALF: f"{_HEIGHT}|{_WIDTH}|{_ROW}",
    Kind.PAIR: rf"{_NUMBER}[ ./:-]\d++(?!{_TIMES}\d| ?, ?\d++(?! \d))",
    Kind.NUMBER: _NUMBER,
    Kind.NOT_HOLE: _NOT_A + _HOLE,
    Kind.NOT_OPEN: _NOT_A + _OPEN,
    Kind.NOT_AN_END: rf"{_NOT_A}(?:{_START}|{_END}|{_FROM})",
    Kind.START: _START,
    Kind.END: _END,
    Kind.HOLE: _HOLE,
    Kind.OPEN: _OPEN,
    Kind.FROM: _FROM,
    Kind.TO: _words("to|through", r"[到至~→]|(?<!-)-++>?|\.\.") + _BEFORE_CELL,
    Kind.PLACE: _words(
        "top|bottom|upper|lower|corner|middle|cent(?:er|re)|the (?:left|right)|rows?|columns?",
        "[左右][上下边]|中间|最后一[行列]",
    ),
    Kind.FILLER: _words(
        "an?|the|is|are|should|be|at|in|on|and|also|really|actually|cells?|squares?|point|pos|position",
        "应该|位于|位置|坐标|格子|还有|改[成为]|[是在为有和与及点也都]",
    ),
    Kind.WORD: r"[a-z]++|[^\W\d_]",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()))
_KEYWORD = re.compile("|".join((_START, _END, _HOLE, _OPEN)))
LEVEL_TITLE = re.compile(_PATTERNS[Kind.TITLE], re.IGNORECASE)

_COLUMN_FIRST = re.compile(rf"{_COLUMN}{_GAP}{_ROW}|{_WIDTH}{_GAP}{_HEIGHT}")
_ORDINALS = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
)
_ORDINAL = re.compile(rf"\b({'|'.join(_ORDINALS)})(?= (?:row|col))")
_CHINESE_DIGITS = "一二三四五六七八九"
_CHINESE_NUMBER = re.compile(
    rf"(?:([{_CHINESE_DIGITS}]?)(十))?([{_CHINESE_DIGITS}]?)(?<=[十{_CHINESE_DIGITS}])"
    r"(?:(?=[行列排])|(?<=第.)(?=[个格]))"
)
# Enough to be over every limit, and far short of what `int` refuses.
_MOST_DIGITS = 9


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str

    @property
    def numbers(self) -> tuple[int, int]:
        """Of a size or a cell: the rows or row first, whichever was written first."""
        number = r"(?:(?<!\d)-)?\d+"
        first, second = (int(digits[:_MOST_DIGITS]) for digits in re.findall(number, self.text))
        return (second, first) if _COLUMN_FIRST.fullmatch(self.text) else (first, second)


def tokenise(line: str) -> list[Token]:
    """The tokens of a normalised line, less its punctuation and words such as "is at"."""
    line = _CHINESE_NUMBER.sub(_in_digits, line.lower())
    line = _ORDINAL.sub(lambda word: f"{_ORDINALS.index(word[0]) + 1}th", line)
    tokens = (Token(Kind(str(found.lastgroup)), found[0]) for found in _TOKEN.finditer(line))
    return [token for token in tokens if token.kind not in (Kind.FILLER, Kind.TITLE, Kind.NONE)]


def has_keyword(text: str) -> bool:
    """Whether `text` has a word, such as "start" or "holes", that cells may follow."""
    return bool(_KEYWORD.search(text.lower()))


def _in_digits(number: re.Match[str]) -> str:
    if not number[0]:
        return ""
    tens, units = (_CHINESE_DIGITS.index(digit) + 1 if digit else 0 for digit in number.group(1, 3))
    return str(10 * (tens or 1) + units if number[2] else units)
