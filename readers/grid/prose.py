"""Tell the rows of a drawn grid from the words around them: titles, legends and corrections."""

import re
from dataclasses import dataclass
from itertools import groupby

from readers.corrections import LEVEL_TITLE, names_cells
from readers.grid.cells import split_row
from readers.grid.symbols import CELL_LETTERS, Legend, is_cell, is_familiar, split_legend

_SIZE = re.compile(r"(?<![\dx])(?!1x1\b)[1-9]\d*+ ?[x×✕✖*] ?[1-9]\d*+(?! ?[x×*])", re.I)
_TOKEN = re.compile(r"""[^\s,;|/:="'\[\](){}]++""")
_CHUNK = re.compile(r"[^\s:=]*+[:=]|[^\s:=]++")
_PAIRS = re.compile(r"[\W]*+(?:\d++ ?[, ] ?\d++(?!,\d)\W*+)++")
_SMALL_DIGITS = re.compile(r"(?:[012]{3,}+|-1|[012](?!\d)|[^\w.])++")
_FEWEST_SYMBOLS = 3
_FEWEST_DIGITS = 6


@dataclass(frozen=True)
class Message:
    lines: list[str]
    """The drawing."""
    prose: str
    legend: Legend
    """What the user says the symbols mean."""


def split_message(text: str) -> Message:
    """Only a line with words in it is ever set aside, so no faulty row passes for a title."""
    legend: Legend = {}
    lines = []
    for line in text.split("\n"):
        entries, line = split_legend(line)
        legend |= entries
        if line.strip(" "):
            lines.append(line)
    wordy = [_has_words(line) for line in lines]
    model = next((split_row(line) for line, w in zip(lines, wordy, strict=True) if not w), [])
    parts: list[tuple[str, bool]] = []
    listing = False
    for line, has_words in zip(lines, wordy, strict=True):
        if has_words and not _resembles(line, model):
            parts += _peel(line)
            listing = names_cells(line)
        else:
            listing = listing and bool(_PAIRS.fullmatch(line))
            parts.append((line, not listing))
    # Words between two rows are a faulty row.
    drawn = [index for index, (_, is_row) in enumerate(parts) if is_row]
    first, last = (drawn[0], drawn[-1] + 1) if drawn else (0, 0)
    texts = [part for part, _ in parts]
    return Message(texts[first:last], "\n".join(texts[:first] + texts[last:]), legend)


def _has_words(text: str) -> bool:
    tokens = _TOKEN.findall(text)
    if _SIZE.fullmatch(" ".join(tokens)):
        return True
    if len(tokens) > 1 and not re.search(r"\d|\w \w", text) and all(map(is_cell, tokens)):
        return False  # Cells spelt out: "start,open,wall".
    return any(map(_is_word, tokens))


def _is_word(token: str) -> bool:
    """Whether `token` is a word, rather than cells with a slip of the finger among them."""
    token = token.lower()
    strange = {character for character in token if character.isalpha()} - CELL_LETTERS
    if not strange or token in ("true", "false"):
        return False
    drawn = sum(is_familiar(character) and character not in "se" for character in token)
    if len(strange) > 1:
        return drawn <= len(token) / 2
    return len(token) > 1 and drawn < len(token) / 3


def _resembles(line: str, model: list[str]) -> bool:
    """Whether `line`, for all its letters, is as long as the row `model` and drawn like it."""
    cells = split_row(line)
    if len(cells) != len(model) or LEVEL_TITLE.search(line.lower()) or _SIZE.search(line):
        return False
    symbols = set(model)
    shared = [cell for cell in cells if cell and cell in symbols]
    if re.search(r"[^\W\d] ?\d+, ?\d", line):
        return False
    return not all(map(str.isalnum, shared)) or len(shared) > len(cells) * 0.6


def _peel(line: str) -> list[tuple[str, bool]]:
    """Cut a line such as "Level 3: S.. .#. please" into parts, and say which is drawn."""
    spans = [found.span() for found in LEVEL_TITLE.finditer(line.lower())]
    spans += [found.span() for found in _SIZE.finditer(line)]
    titled = {index for span in spans for index in range(*span)}

    def is_prose(chunk: re.Match[str]) -> bool:
        return chunk.start() in titled or chunk[0][-1] in ":=" or _has_words(chunk[0])

    for wordy, group in groupby(_CHUNK.finditer(line), is_prose):
        chunks = list(group)
        first, last = chunks[0].start(), chunks[-1].end()
        if not wordy and _looks_drawn(line[first:last]):
            parts = (line[:first], False), (line[first:last], True), (line[last:], False)
            return [part for part in parts if part[0].strip()]
    return [(line, False)]


def _looks_drawn(text: str) -> bool:
    digits = sum(map(str.isdigit, text))
    if digits:
        matrix = _SMALL_DIGITS.fullmatch(text.lower().replace("s", "2").replace("e", "2"))
        enough = digits >= _FEWEST_DIGITS or (digits >= _FEWEST_SYMBOLS and "," not in text)
        return bool(matrix) and enough and not (_PAIRS.fullmatch(text) and "0" not in text)
    symbols = [character for character in text.lower() if is_familiar(character)]
    return len(symbols) >= _FEWEST_SYMBOLS and text.lower() not in ("see", "soo", "sos")
