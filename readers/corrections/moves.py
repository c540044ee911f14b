"""The line that a player has drawn so far, typed as moves: "line R2 D1" or "路线 →→↓"."""

import re
from itertools import accumulate, groupby, pairwise

from readers.corrections.refusals import name_cell
from readers.corrections.value import Corrections
from readers.errors import InputError, phrase
from readers.text import shorten
from solvers.fill import walkable_part
from solvers.fill.grid import MAX_SIDE, Grid, Path

_STEPS = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
_SPELLINGS = {
    spelling: letter
    for letter, spellings in {
        "R": ["right", "r", *"→➡⇒⮕👉右"],
        "D": ["down", "d", *"↓⬇⇓👇下"],
        "L": ["left", "l", *"←⬅⇐👈左"],
        "U": ["up", "u", *"↑⬆⇑👆上"],
    }.items()
    for spelling in spellings
}

LINE_WORDS = (
    r"(?<![a-z])(?:line|moves|played|so far)(?![a-z])|路线|线路|连线|已经?走了?|走了|线(?=[ :])"
)
_DIRECTION = "[向往]?(" + "|".join(sorted(_SPELLINGS, key=len, reverse=True)) + ")"
_COUNT = r"(\d{1,9}+)(?!,\d++(?![ ]?[rdlu]))[步格]?"
_BETWEEN = r"(?:[ \t,;.>/-]|then\b|and\b|然后|再)*+"
_COUNT_AFTER = re.compile(rf"{_DIRECTION}(?: ?[x×*走]? ?{_COUNT})?{_BETWEEN}", re.I)
_COUNT_BEFORE = re.compile(rf"(?:{_COUNT} ?[x×*]? ?)?{_DIRECTION}{_BETWEEN}", re.I)
_KEYWORD = re.compile(rf"""(?:{LINE_WORDS})(?: so far| is|是)?[\s:="'\[(]*+""", re.I)
# What follows the moves if they are only the beginning of a word, or of a cell such as "r1c1".
_GOES_ON = re.compile(r"(?<=[a-z])[a-z]|c\d", re.I)
_MISTYPED = re.compile(r"[a-bd-qt-z]\d|\w\b(?![ :(]*+(?:is |at )*+\(?\d++,)|\d++[a-z]|[←-⇿…]", re.I)


def split_moves(text: str) -> tuple[str, str]:
    """The moves in `text`, a letter for each, and the text without them."""
    for keyword in _KEYWORD.finditer(text):
        runs, end = _runs(text, keyword.end())
        if _are_moves(text, keyword, runs, end):
            if _MISTYPED.match(text, end) or _GOES_ON.match(text, end):
                raise _not_followed(text[keyword.start() :])
            if sum(count for _, count in runs) > MAX_SIDE**2 or not all(n for _, n in runs):
                raise _not_followed(text[keyword.start() :])
            rest = text[: keyword.start()] + text[end:].lstrip("\"'])")
            return "".join(letter * count for letter, count in runs), rest
        if not runs and _begins_line(text, keyword) and re.match(r"[a-z]\d++\b", text[end:], re.I):
            raise _not_followed(text[keyword.start() :])
    return "", text


def write_moves(line: Path) -> str:
    """Such as "R2 D1"."""
    letters = {step: letter for letter, step in _STEPS.items()}
    moves = (letters[r2 - r1, c2 - c1] for (r1, c1), (r2, c2) in pairwise(line))
    return " ".join(f"{letter}{len(list(run))}" for letter, run in groupby(moves))


def corrected_line(grid: Grid, corrections: Corrections, line: Path = ()) -> Path:
    """The line played on the corrected `grid`: as typed, or else what still fits of `line`."""
    if corrections.moves:
        if grid.start is None:
            raise InputError(
                phrase("To follow your moves I need the start. Mark it S, or add: start 1,1")
            )
        steps = map(_STEPS.__getitem__, corrections.moves)
        line = tuple(accumulate(steps, lambda a, b: (a[0] + b[0], a[1] + b[1]), initial=grid.start))
    elif corrections.line:
        line = corrections.line
        if grid.start and line[0] in grid.neighbours(grid.start) and grid.start not in line:
            line = (grid.start, *line)
    else:
        return max(walkable_part(grid, line), walkable_part(grid, line[::-1]), key=len)
    _check_walkable(grid, line)
    return line


def _runs(text: str, position: int) -> tuple[list[tuple[str, int]], int]:
    """Each direction from `position` on with its count, and where they stop."""
    pattern = _COUNT_BEFORE if text[position : position + 1].isdigit() else _COUNT_AFTER
    runs = []
    whole_words = 0, position
    while run := pattern.match(text, position):
        direction, count = run.groups() if pattern is _COUNT_AFTER else run.groups()[::-1]
        runs.append((_SPELLINGS[direction.lower()], int(count or 1)))
        position = run.end()
        if not _GOES_ON.match(text, position):
            whole_words = len(runs), position
    # The "l" of a following "level" is no move, but "RRDX" is a slip.
    if re.match(r"[A-Z]{1,2}(?![a-z])|[a-z]?\d", text[position : position + 3]):
        return runs, position
    return runs[: whole_words[0]], whole_words[1]


def _are_moves(text: str, keyword: re.Match[str], runs: list[tuple[str, int]], end: int) -> bool:
    """Not so in "line up please" or "is my line right?", nor in "moves: up down left right"."""
    if not runs or re.match(r"c\d", text[end : end + 2], re.I):
        return False
    if keyword[0].lower().startswith("moves") and sorted(runs) == [(s, 1) for s in sorted(_STEPS)]:
        return False
    said = text[keyword.end() : end]
    is_one_word = len(runs) == 1 and re.fullmatch(r"(?:[a-z]{2,}|[上下左右])\W*", said, re.I)
    return not is_one_word or (_begins_line(text, keyword) and text[end : end + 1] in ("", "\n"))


def _begins_line(text: str, keyword: re.Match[str]) -> bool:
    return text[max(keyword.start() - 1, 0) : keyword.start()] in ("", "\n")


def _not_followed(text: str) -> InputError:
    return InputError(
        phrase(
            "I didn't follow the moves in “{text}”. Use arrows or R, D, L and U, "
            "like this: line R2 D1",
            text=shorten(text.partition("\n")[0], limit=60),
        )
    )


def _check_walkable(grid: Grid, line: Path) -> None:
    move = len(walkable_part(grid, line))
    if move == len(line):
        return
    if move == 0:
        raise InputError(
            phrase("Your line begins at {cell}, which is not the start.", cell=name_cell(line[0]))
        )
    before, cell = line[move - 1 : move + 1]
    if not grid.contains(cell):
        fault = phrase("goes off the grid")
    elif not grid.is_open(cell):
        fault = phrase("goes into a hole")
    elif cell in line[:move]:
        fault = phrase("goes to a cell that it has already covered")
    elif abs(before[0] - cell[0]) + abs(before[1] - cell[1]) == 1:
        fault = phrase("crosses a wall")
    else:
        fault = phrase("skips a cell")
    raise InputError(
        phrase(
            "Move {move} of your line, from {cell}, {fault}. Check the moves and send them again.",
            move=move,
            cell=name_cell(before),
            fault=fault,
        )
    )
