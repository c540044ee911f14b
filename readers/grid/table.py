"""From the lines of a drawing to a rectangle of cells, less its borders, labels and padding."""

import re
from collections import Counter
from string import ascii_lowercase

from readers.corrections import check_size, size_mismatch
from readers.errors import InputError, phrase
from readers.grid.cells import Table, split_aligned, split_row, split_rows, unwrap
from readers.grid.symbols import BLANK, lacks_open_symbol, lacks_symbol

_BARS = str.maketrans(dict.fromkeys("│┃║┆┊¦", "|"))
_RULE = re.compile(r"[-=+_~:| \u2500-\u257f]{3,}")
_WALLS_BETWEEN_CELLS = re.compile(r"\+ {2,}\+")
_DASH_AS_CELL = re.compile(r"[-_](?!\d)")
_BULLET = re.compile(r"\s*+[-*•] (?=\S{2,}\s*+$)")
_LABEL = re.compile(r"[\s|\"]*+(\d{1,3}|[a-z])\"?(?:[.):]? ++\|?|[|,;:)\t])", re.I)
_HEADING = re.compile(r"\w++")
_NUMBERS_ONLY = re.compile(r"[\s#\"(\[]*+\d++(?:[-\s,.]{1,3}\d++)?[\s,;:\")\]]*+")
# Labels that count up to this cannot be the cells of a matrix.
_SURE_LABEL = 3


def read_tables(lines: list[str]) -> list[Table]:
    """The rectangle of cells that `lines` draw; two, if spaces may or may not be cells."""
    rows = split_rows(_strip_borders(lines))
    rows, numbers = _strip_heading(rows)
    rows = _strip_labels(rows)
    table = _trim([split_row(row) for row in rows])
    aligned = split_aligned(rows)
    tables = [table] if len(set(map(len, table))) == 1 else []
    if aligned and lacks_symbol(aligned) and not (tables and _is_evenly_spaced(rows)):
        tables.append(aligned)
    if len(numbers) == 2 and tables and sorted(numbers) != sorted(_shape(tables[0])):
        raise size_mismatch((numbers[0], numbers[1]), _shape(tables[0]))
    return tables or [table]


def check_shape(table: Table) -> None:
    check_size(len(table), max(map(len, table)))
    widths = [len(row) for row in table]
    usual = Counter(widths).most_common(1)[0][0]
    for number, width in enumerate(widths, 1):
        if width != usual:
            raise InputError(
                phrase(
                    "Row {row} has a length of {length}, but row {other} has {usual}. Every row "
                    "needs the same number of cells. If the chat swallowed some, put ``` on a "
                    "line before and after the grid.",
                    row=number,
                    length=width,
                    other=widths.index(usual) + 1,
                    usual=usual,
                )
            )


def _shape(table: Table) -> tuple[int, int]:
    return len(table), len(table[0])


def _is_evenly_spaced(rows: list[str]) -> bool:
    return all(len(token) == 1 for row in rows for token in unwrap(row).split()) and not any(
        "   " in row.strip() for row in rows
    )


def _strip_borders(lines: list[str]) -> list[str]:
    lines = [line.translate(_BARS) for line in lines]
    drawn = [line for line in lines if not _is_rule(line)]
    dashes_are_cells = any(_DASH_AS_CELL.search(line) for line in drawn)
    lines = [line for line in lines if not _is_rule(line) or _is_row(line, drawn, dashes_are_cells)]
    if all(map(_BULLET.match, lines)):
        return [_BULLET.sub("", line, count=1) for line in lines]
    if len(lines) > 1:
        return [_unframed(line) for line in lines]
    return lines


def _is_rule(line: str) -> bool:
    return bool(
        _RULE.fullmatch(line) and line.strip("| ") and not _WALLS_BETWEEN_CELLS.search(line)
    )


def _is_row(rule: str, drawn: list[str], dashes_are_cells: bool) -> bool:
    """Whether a line of dashes is a row of open cells after all."""
    if not drawn or set(rule) - set("-_| ") or re.search(r"--.*\|.*--", rule[:20]):
        return False
    if "|" in rule and " " not in rule and "| " in drawn[0]:
        return False  # The line under the head of a Markdown table.
    return dashes_are_cells or not re.search(r"[^sexSEX#|\s]", drawn[0])


def _unframed(line: str) -> str:
    inner = line.strip(" ")
    return inner[1:-1] if len(inner) > 1 and inner[0] == inner[-1] == "|" else line


def _strip_heading(rows: list[str]) -> tuple[list[str], list[int]]:
    """Take off the size or the level's number above the rows; return a size to be checked."""
    for count in 2, 1:
        head, body = " ".join(rows[:count]), rows[count:]
        if not body or len(head) > 20 or not _NUMBERS_ONLY.fullmatch(head):
            continue
        numbers = [int(digits) for digits in re.findall(r"\d+", head)]
        shape = len(body), len(list(filter(None, split_row(body[-1]))))
        if set(numbers) == set(shape) and max(numbers) > 1 and not _is_binary(head):
            return body, []
        is_matrix = any(map(str.isdigit, body[-1]))
        if count == 1 and not is_matrix and not _is_binary(head) and not _counts_up(head):
            return body, numbers if re.search(r"\d[ ,]+\d", head) else []
    return rows, []


def _is_binary(text: str) -> bool:
    return bool(re.fullmatch(r"[01]{3,}|[01][ ,][01]", text.strip()))


def _strip_labels(rows: list[str]) -> list[str]:
    """Take off column labels above the rows, and row labels before them."""
    headed = len(rows) > 1 and _counts_up(rows[0])
    body = rows[1:] if headed else rows
    labels = [_LABEL.match(row) for row in body]
    names = [label[1] for label in labels if label]
    rests = [row[label.end() :] for row, label in zip(body, labels, strict=True) if label]
    is_matrix = any(map(str.isdigit, "".join(rests) or "".join(body)))
    if len(names) == len(body) and _counts_up(" ".join(names)):
        cornered = headed and len(_headings(rows[0])) == len(split_row(rests[0]))
        if cornered or not is_matrix or _is_sure(names) or ":" in body[0]:
            return rests
    if headed and (not is_matrix or _is_sure(_headings(rows[0]))):
        return body
    return rows


def _headings(row: str) -> list[str]:
    headings = _HEADING.findall(row.lower())
    return list(headings[0]) if len(headings) == 1 else headings


def _counts_up(row: str) -> bool:
    headings = _headings(row)
    if len(headings) < 2 or re.search(r"[^\w\s,;|\"]", row):
        return False
    counts = ([str(first + index) for index in range(len(headings))] for first in (0, 1))
    return headings in (*counts, list(ascii_lowercase[: len(headings)]))


def _is_sure(labels: list[str]) -> bool:
    return labels[-1].isalpha() or int(labels[-1]) >= _SURE_LABEL


def _trim(table: Table) -> Table:
    """Drop the blank rows and columns that a spreadsheet leaves, unless blank means open."""
    filled = [row for row in table if any(row)]
    if not filled or (lacks_open_symbol(filled) and max(map(len, filled)) > 2):
        return table
    firsts = [next(index for index, cell in enumerate(row) if cell) for row in filled]
    lasts = [max(index for index, cell in enumerate(row) if cell) + 1 for row in filled]
    first, last = min(firsts), max(lasts)
    trimmed = [row[first:last] for row in filled]
    if any(BLANK in row[first:end] for row, end in zip(filled, lasts, strict=True)):
        return trimmed
    # With a symbol for both open cells and holes, a blank at the end is only a missing cell.
    return trimmed if lacks_symbol(filled) else [list(filter(None, row)) for row in trimmed]
