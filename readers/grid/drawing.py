"""Finds the rows of cells that are drawn in a text. What the cells mean is `legend`'s business.

Whatever is not taken for a row goes on to the grammar, which will ask about a row that was missed.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from readers.errors import InputError, phrase
from readers.grid.edits import check_size
from readers.grid.legend import BLANK, CERTAIN, Rows, is_cell, is_familiar, number_in
from readers.words.tokens import FENCE
from solvers.fill.grid import MAX_SIDE

# A row a line comes first. A text with no such rows may part them in another way.
_ROW_ENDS = [
    re.compile(rf"(?:{end}) *\n|[\n{FENCE}]|{end}")
    for end in ("\n", "/", r"\\n?|<br>", ";", r"\|", "  ", r",(?!\d\d?(?!\d))", "[ \t:=]")
]
_CELL_ENDS = "\t", "|", ";", ","
_MOST_LINES = 1500
_LONGEST_LINE = 12 * MAX_SIDE
_FEWEST_LETTERS = 6
"""Fewer letters or digits than this are a word, such as "so" or "100"."""

_BARS = str.maketrans("│║┃", "|||")
_FRAME = re.compile(r"(?m)```(?:[a-z]{4,12}$)??|^ *+(?:[─-╿=]{3,}+|[+|][-:+| ]*[-:]-[-:+| ]*+)$")
_DRAWN_WALL = re.compile(
    r"(?m)^ *+\+[-+ ]*\+ +\+|[.\d#] *\n +-{2,} *\n *[.\d]|^[ .#S\d]*\. ?\| ?\.[ .]"
)
_WRAPPING = re.compile(r"^ *[>•] |^ *- (?=\S{3,}$)|[`\"']|^ *[\[(]+|[\])]+[,;]? *$|\\(?=[#*_.])")
_ROW_LABEL = re.compile(
    r"^ *(?:[^\W\d]{1,3} ?\d{1,3}[^\W\d]? ?[:)]|\d+[:)]|\d+\. |\d+ (?=\S\S+$)) *"
)
_TITLE = re.compile(r" *(?:#\d{1,3}|\d+ ?[-x×] ?\d+|\d+\.\d\d+|[A-Za-z][a-z]+[.!]* ?\d*) *")
_SIZE_AND_RUN = re.compile(
    r"(?m)^ *(?P<rows>\d{1,3})(?P<by> ?[xX×*: ] ?)(?P<columns>\d{1,3})[ :]+(?P<run>.+)"
)
_SPACED_CELL = re.compile(r"(\(\d++,) (\d++\))")
_CELL = re.compile(r"\d, ?[1-9]|[1-9],\d|[1-9] [1-9]")


class Drawing(NamedTuple):
    rows: Rows
    words: str
    """The rest of the text."""
    is_table: bool = False
    """Its cells are set apart, so the first of each row may be a label."""


class _Line(NamedTuple):
    text: str
    start: int
    cells: tuple[str, ...]
    """Nothing, if the line is not all cells."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def find_drawing(text: str) -> Drawing | None:
    """The first way of parting rows that finds several, or else a single row."""
    text = text.translate(_BARS)
    if _DRAWN_WALL.search(text[: MAX_SIDE * _LONGEST_LINE]) and ". | . | ." not in text:
        raise InputError(
            phrase(
                "I can't read walls that are drawn between the cells. Draw only the cells, and "
                "list the walls under them, like this: walls 1,2-2,2 2,3-2,4"
            )
        )
    text = _SPACED_CELL.sub(r"\1\2", _FRAME.sub("", text))
    blocks = []
    for row_end in _ROW_ENDS:
        blocks.append(block := _block(_lines(text, row_end)))
        if len(block) > 1 and _is_a_grid(block, text):
            return _drawing(block, text)
    if folded := _run_after_a_size(text):
        return folded
    lone_rows = (block for block in blocks if len(block) == 1 and _is_a_lone_row(block[0], text))
    return next((_drawing(block, text) for block in lone_rows), None)


def without_labels(drawing: Drawing, *, is_zip: bool) -> Rows:
    """Its rows, less a heading or a margin that only counts the columns or the rows."""
    heading, *body = rows = drawing.rows
    width = max(map(len, body), default=0)
    has_corner = len(heading) == width - 1 or (len(heading) == width and heading[0] == BLANK)
    if has_corner and _count_up(heading[1 - width :]) and _count_up([row[0] for row in body]):
        return [row[1:] for row in body]
    margin = [row[0] for row in rows], [row[1:] for row in rows]
    for labels, rest in ((heading, body), margin)[: 1 + drawing.is_table]:
        others = {cell for row in rest for cell in row}
        # Among zeros, a 1 and a 2 are the start and the end.
        are_cells = ("0" in others and max(labels) < "3") or any(number_in(it) > 2 for it in others)
        are_numbers = is_zip and labels[0] == "1" and "S" not in others
        if others and _count_up(labels) and (labels[0] == "A" or not (are_cells or are_numbers)):
            return rest
    return rows


def check_shape(rows: Rows) -> None:
    check_size(len(rows), max(map(len, rows)))
    width = _usual_width(rows)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(
                phrase(
                    "Row {row} has {count} cells, but the others have {expected}. If your chat app "
                    "swallowed some symbols, send the grid between lines of ```.",
                    row=number,
                    count=len(row),
                    expected=width,
                )
            )


@lru_cache(maxsize=1024)
def cells_of(line: str) -> tuple[str, ...]:
    """A line's cells, each as it was typed. Nothing, if the line is more like words."""
    cells = _split(_WRAPPING.sub("", line))
    marked = [cell for cell in cells if cell != BLANK]
    is_row = 3 * sum(map(is_familiar, marked)) >= 2 * len(marked) and all(map(is_cell, marked))
    return tuple(cells) if is_row or _count_up(marked) else ()


def _split(line: str) -> list[str]:
    if line.strip().startswith("|"):
        line = line.strip().removeprefix("|").removesuffix("|")
    unended = line.rstrip(" ,;/")
    for cell_end in _CELL_ENDS:
        if cell_end in unended or (cell_end in line and len(unended) < 3):
            return [_plain(cell) for cell in line.split(cell_end)]
    pieces = list(map(_plain, unended.split()))
    if pieces[1:] and all(map(is_cell, pieces)):
        return pieces
    if pieces[1:] and re.search(r"\w\w", unended):
        return [unended]
    # Among cells that touch, a space is a cell too.
    return [cell.strip() for cell in re.findall("-1|." if "0" in line else ".", unended.strip())]


def _plain(cell: str) -> str:
    """In a table, "07" and NumPy's "7." are 7."""
    cell = cell.strip()
    return str(int(cell.rstrip("."))) if re.fullmatch(r"-?\d{1,2}\.?", cell) else cell


def _lines(text: str, row_end: re.Pattern[str]) -> list[_Line]:
    lines, start = [], 0
    for found in row_end.finditer(f"{text}\n"):
        line = text[start : found.start()]
        if line.strip(" `\"'[]()"):
            lines.append(_Line(line, start, cells_of(_ROW_LABEL.sub("", line[:_LONGEST_LINE]))))
        if len(lines) > _MOST_LINES:
            break
        start = found.end()
    return _with_slips(lines) if row_end in _ROW_ENDS[:2] else lines


def _block(lines: list[_Line]) -> list[_Line]:
    """The longest run of rows, with the rows that share a line with the words on either side."""
    runs = re.finditer("r+", "".join("r" if line.cells else " " for line in lines))
    first, last = max(
        (run.span() for run in runs),
        key=lambda run: _counts(lines[slice(*run)]).total(),
        default=(0, 0),
    )
    while 1 < last - first <= MAX_SIDE + 9 and not _belongs(lines[first], lines[first + 1 : last]):
        first += 1
    while 1 < last - first <= MAX_SIDE + 9 and not _belongs(
        lines[last - 1], lines[first : last - 1]
    ):
        last -= 1
    run = lines[first:last]
    # A line of dashes is a table's rule, unless the rows have dashes for cells.
    has_dashes = any("-" in line.cells and set(line.cells) != {"-"} for line in run)
    block = [line for line in run if has_dashes or set(line.cells) != {"-"}]
    above = _row_beside_words(lines[first - 1], block, is_tail=True) if block and first else []
    below = _row_beside_words(lines[last], block, is_tail=False) if block and lines[last:] else []
    return above + block + below


def _with_slips(lines: list[_Line]) -> list[_Line]:
    """A line beside a row is a row with a slip in it, if it is much like that one."""
    mended = list(lines)
    for place, line in enumerate(lines):
        beside = [row for row in lines[max(place - 1, 0) : place + 2] if row.cells[1:]]
        if beside and not line.cells:
            cells, model = _split(line.text[:_LONGEST_LINE]), beside[0].cells
            is_between = len(beside) == 2 and len(cells) == len(model) == len(beside[1].cells)
            shared = sum(cell in model or cell in (".", "#", "S") for cell in cells)
            is_alike = abs(len(cells) - len(model)) <= 1 and 2 * shared >= len(cells) > 1
            if is_between or (is_alike and not _TITLE.fullmatch(line.text)):
                mended[place] = line._replace(cells=tuple(cells))
    return mended


def _belongs(edge: _Line, others: list[_Line]) -> bool:
    """Whether a first or last line is a row, rather than a title, a size or a cell's place."""
    own, symbols = set(_counts([edge])), set(_counts(others))
    width = _usual_width([line.cells for line in others])
    is_foreign = not own <= {*symbols, *CERTAIN, "1", "2"}
    if len(edge.cells) == width:
        is_size = edge.text.split() == [str(len(others)), str(width)] and len(others) > 2
        return not is_size and not (is_foreign and _TITLE.fullmatch(edge.text))
    if len(edge.cells) == width - 1 > 1 and _count_up(edge.cells):
        return True
    is_number = len(edge.cells) < 3 and all(map(str.isdigit, own))
    is_title = _TITLE.fullmatch(edge.text) and (is_foreign or not edge.text.isalpha())
    strange = {symbol for symbol in own - symbols if not symbol.isdigit()} - {*".#s"}
    return bool(own & symbols - {BLANK}) and len(strange) < 2 and not (is_number or is_title)


def _row_beside_words(line: _Line, block: list[_Line], *, is_tail: bool) -> list[_Line]:
    """The row that `line` ends or begins with, if it is laid out as the others are."""
    model, symbols = block[0 if is_tail else -1], {*_counts(block), "#"} - {"s", "e"}
    gaps = list(re.finditer(r"[\s:=]+|(?<=[.#])(?=[^\W\da-zA-Z])", line.text[:_LONGEST_LINE]))
    for gap in gaps[-MAX_SIDE - 1 :] if is_tail else gaps[: MAX_SIDE + 1]:
        start, end = (gap.end(), len(line.text)) if is_tail else (0, gap.start())
        part = line.text[start:end]
        is_title = is_tail and part.removeprefix("#").isdigit() and gap[0].isspace()
        if len(part.split()) == len(model.text.split()) and not is_title:
            row = _Line(part, line.start + start, cells_of(part[:_LONGEST_LINE]))
            if len(row.cells) == len(model.cells) and symbols & set(_counts([row])):
                return [row]
    return []


def _is_a_grid(block: list[_Line], text: str) -> bool:
    """Words, lists of cells and smiles are often made of the same characters as rows."""
    counts, width = _counts(block), _usual_width([line.cells for line in block])
    between = text[block[0].end : block[-1].start]
    is_by_lines = between.count("\n") >= len(block) - 1
    if "\n" in between and not is_by_lines:
        return False
    if width == 1:
        return _has_shapes(counts) and (is_by_lines or "/" in between)
    if 2 * sum(len(it.cells) <= 2 and bool(_CELL.search(it.text)) for it in block) >= len(block):
        return False
    if _has_shapes(counts):
        return len(counts) > 1 or counts.total() > 3
    ground = sum(count for cell, count in counts.items() if number_in(cell) < 2)
    is_large = counts.total() >= _FEWEST_LETTERS or (is_by_lines and "s" in counts)
    is_zip = is_by_lines and not all(map(number_in, counts)) and min(width, len(block)) > 2
    return is_zip or (is_large and 2 * ground > counts.total())


def _run_after_a_size(text: str) -> Drawing | None:
    """As in "3 4 S..#.#......", where the size could pass for cells."""
    for found in _SIZE_AND_RUN.finditer(text):
        cells = cells_of(found["run"][:_LONGEST_LINE])
        is_one_row = found["by"].isspace() and " " in found["run"].strip()
        area = int(found["rows"]) * int(found["columns"])
        if len(cells) == area >= _FEWEST_LETTERS and not is_one_row:
            size = f"{found['rows']}x{found['columns']}"
            return Drawing(
                [list(cells)], FENCE.join((text[: found.start()], size, text[found.end() :]))
            )
    return None


def _is_a_lone_row(line: _Line, text: str) -> bool:
    """One run of cells after a size, or a row that is all of its line."""
    counts, before = _counts([line]), text[: line.start]
    if re.search(r"\d\D{1,12}\d\D{0,12}$", before[-40:]):
        return counts.total() >= _FEWEST_LETTERS and "," not in line.text
    if line.text.strip() not in map(str.strip, text.split("\n")):
        return False
    if set(counts) <= {"0", "1", "2", "-1"}:
        return len(line.text.split()) == len(line.cells) and counts["0"] > 1
    is_word = re.search(r"[a-z]{2}|[a-df-rt-z]\.\.\.|^[^ .]*(?:\.\d+)+ *$", line.text)
    has_cells = counts.keys() & set(".⬜□") and len(counts.keys() - {BLANK}) > 1
    return text.strip() == "S" or bool(has_cells and not is_word)


def _has_shapes(counts: Counter[str]) -> bool:
    shapes = sum(counts[it] for it in counts if it in (".", "#", "..") or not it.isascii())
    return 4 * shapes >= counts.total()


def _drawing(block: list[_Line], text: str) -> Drawing:
    """Rows that are not equally long may become so with their spaces or last commas put right."""
    as_split = [list(line.cells) for line in block]
    if any(end in line.text for line in block for end in _CELL_ENDS):
        ways = [as_split, [row if row[-1] else row[:-1] for row in as_split]]
    else:
        as_typed = [[symbol.strip() for symbol in line.text] for line in block]
        squeezed = [list(filter(None, row)) for row in as_split]
        ways = [as_split, *[as_typed][: any(re.search(r"\S\S", it.text) for it in block)], squeezed]
    rows = next((way for way in ways if len(set(map(len, way))) == 1), None)
    words = f"{text[: block[0].start]}{FENCE}{text[block[-1].end :]}"
    is_table = all(len(line.text.strip()) > len(line.cells) for line in block)
    return Drawing(_without_padding(rows) if rows else as_split, words, is_table)


def _without_padding(rows: Rows) -> Rows:
    """A spreadsheet's empty rows and columns are none, unless its cells may be empty too."""
    columns = filter(any, zip(*filter(any, rows), strict=True))
    trimmed = [list(row) for row in zip(*columns, strict=True)]
    symbols = {cell for row in trimmed for cell in row}
    has_ground = any(cell not in "SE" and number_in(cell) < 2 for cell in symbols - {"1"})
    return trimmed if BLANK not in symbols and has_ground else rows


def _count_up(labels: Sequence[str]) -> bool:
    """Whether they are 1, 2, 3, or the like from 0 or from A."""
    places = range(len(labels))
    ways = [str(n + 1) for n in places], [str(n) for n in places], [chr(65 + n) for n in places]
    return len(labels) > 1 and list(labels) in ways


def _counts(lines: Iterable[_Line]) -> Counter[str]:
    return Counter(cell.lower() for line in lines for cell in line.cells)


def _usual_width(rows: Iterable[Sequence[str]]) -> int:
    return Counter(map(len, rows)).most_common(1)[0][0]
