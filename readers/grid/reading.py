"""From a text to a level: its drawing, if it has one, as its words complete and correct it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import accumulate

from readers.errors import InputError, Phrase, phrase
from readers.grid import legend as legends
from readers.grid.code import rewritten
from readers.grid.drawing import check_shape, find_drawing, without_labels
from readers.grid.edits import (
    AddNumber,
    Corner,
    Edit,
    Mark,
    PutNumber,
    SetNumbers,
    SetWall,
    Walled,
    check_size,
    edited,
    name_cell,
    on_a_hole,
    twice,
)
from readers.grid.legend import Legend, Rows
from readers.grid.phrases import EMPTY, LEVEL, Moves, Side, Symbol
from readers.meanings import Reading, Talk, Unclear, Wish, settled
from readers.words.grammar import Parse
from readers.words.talk import as_talk, is_talk, refuse_other_rules, wish_in
from solvers.fill.advice import walkable_part
from solvers.fill.grid import END, HOLE, OPEN, START, Cell, Grid, Path
from solvers.fill.playing import STEPS


@dataclass(frozen=True)
class TypedLevel:
    grid: Grid
    line: Path = ()
    """The cells that have been played, from the start."""
    wish: Wish | None = None
    legend: Phrase | None = field(default=None, compare=False)
    """What the symbols were taken to mean, if they could have meant something else."""


@dataclass(frozen=True)
class Corrections:
    """Words about a level that is not drawn beside them. With a size, they make one."""

    edits: tuple[Edit, ...] = ()
    size: tuple[int, int] | None = None
    moves: Moves | None = None
    wish: Wish | None = None

    def made_to(self, grid: Grid, numbers: dict[int, Cell] | None = None) -> Grid:
        if self.size not in (None, (grid.height, grid.width)):
            raise InputError(
                phrase(
                    "The size is given as {given}, but the grid is {size} (rows × columns). "
                    "Correct one of them.",
                    given="×".join(map(str, self.size or ())),
                    size="×".join(map(str, (grid.height, grid.width))),
                )
            )
        return edited(grid, self.edits, numbers)

    def line_on(self, grid: Grid) -> Path:
        return line_of(self.moves, grid) if self.moves else ()

    def as_level(self) -> TypedLevel:
        if self.size is None:
            raise InputError(
                phrase(
                    "I need the size too, as rows × columns. For example: 3x4 start 1,1 holes 2,2"
                )
            )
        grid = self.made_to(Grid((OPEN * self.size[1],) * self.size[0]))
        return TypedLevel(grid, self.line_on(grid), self.wish)

    @property
    def cells(self) -> set[Cell]:
        """Those that are given a role by their row and column."""
        named = (edit.cell for edit in self.edits if isinstance(edit, Mark | PutNumber | AddNumber))
        walled = (cell for edit in self.edits if isinstance(edit, Walled) for cell in edit.cells)
        return {cell for cell in (*named, *walled) if not isinstance(cell, Corner)}

    def marked(self, *symbols: str) -> list[Cell]:
        return [it.cell for it in self.edits if isinstance(it, Mark) and it.symbol in symbols]


class FaultyLevelError(InputError):
    """An attempt at a whole level. The next try should be no more spoilt than this was to be."""

    def __init__(self, phrase: Phrase, wants_hint: bool = False) -> None:
        super().__init__(phrase)
        self.wants_hint = wants_hint


Level = TypedLevel | Corrections


def read_level(text: str) -> Level | Talk | Unclear[Level]:
    code = rewritten(text)
    readings: list[Reading[Level]] = []
    parses: list[Parse] = []
    errors: list[InputError] = []
    labels = (phrase("Counted from 1"), phrase("Counted from 0")) if code.texts[1:] else (None,)
    for words, label in zip(code.texts, labels, strict=True):
        drawing = None if code.rows else find_drawing(words)
        for parse in LEVEL.parse(drawing.words if drawing else words):
            rows = without_labels(drawing, is_zip=_says_zip(parse)) if drawing else code.rows
            refuse_other_rules(parse)
            parses.append(parse)
            try:
                levels = _levels(parse, rows, is_code=bool(label))
                readings += [replace(level, label=level.label or label) for level in levels]
            except InputError as error:
                errors.append(error)
        # A bare size with a start and holes counts from 1, if it can.
        if readings and not rows and not parses[0].mentions("WALL", "NUMBERS", "LINE"):
            break
    if rows and parses[0].strays and not readings:
        # The fault may lie in words that were only half understood, and not in the drawing.
        with suppress(InputError):
            drawn = _levels(parses[0]._replace(phrases=[]), rows, is_code=False)
            return Unclear(tuple(drawn), parses[0].left_over, errors[0].phrase)
    if readings:
        return settled(readings, parses[0].left_over, _doubt(readings))
    if errors and rows:
        wish = wish_in(parses[0])
        raise FaultyLevelError(errors[0].phrase, bool(wish and wish.is_hint))
    if errors and not parses[0].strays:
        raise errors[0]
    talk = as_talk(parses[0])
    return replace(talk, doubt=errors[0].phrase) if errors and isinstance(talk, Unclear) else talk


def line_of(moves: Moves, grid: Grid) -> Path:
    """The cells of a line from the start. A move that cannot be made is an error."""
    line = moves.cells
    if line and grid.start and line[0] in grid.neighbours(grid.start) and grid.start not in line:
        line = (grid.start, *line)
    if not line and grid.start is None:
        raise InputError(
            phrase("To follow your moves I need the start. Mark it S, or add: start 1,1")
        )
    if not line and grid.start:
        steps = map(STEPS.__getitem__, moves.letters)
        line = tuple(accumulate(steps, lambda a, b: (a[0] + b[0], a[1] + b[1]), initial=grid.start))
    if (move := len(walkable_part(grid, line))) < len(line):
        raise _cannot_be_made(grid, line, move)
    return line


def _levels(parse: Parse, rows: Rows | None, *, is_code: bool) -> list[Reading[Level]]:
    corrections = _corrections(parse)
    if rows is None:
        if all(is_talk(said) or isinstance(said, Symbol) for said in parse.statements):
            return []
        return [Reading(corrections.as_level() if is_code and corrections.size else corrections)]
    rows = _folded(rows, corrections.size)
    check_shape(rows)
    if corrections.size == (len(rows[0]), len(rows)):
        # Beside a drawing, a size only confirms it, and may as well be width by height.
        corrections = replace(corrections, size=None)
    return _drawn_levels(rows, _given_legend(parse), corrections, is_zip=_says_zip(parse))


def _says_zip(parse: Parse) -> bool:
    """Whether the words name Zip, or add walls or later numbers to those that are drawn."""
    said = parse.statements
    if any(
        isinstance(it, SetNumbers) or (isinstance(it, PutNumber) and it.number == 1) for it in said
    ):
        return False
    return parse.mentions("ZIP") or any(
        isinstance(it, SetWall | PutNumber | AddNumber) for it in said
    )


def _corrections(parse: Parse) -> Corrections:
    statements = parse.statements
    sides = {said.axis: said.length for said in statements if isinstance(said, Side)}
    if len(sides) == 1:
        raise InputError(phrase("Give both the rows and the columns, like this: 7x6"))
    size = (sides[0], sides[1]) if sides else None
    if size:
        check_size(*size)
    _check_each_line(parse)
    edits = tuple(said for said in statements if isinstance(said, Edit))
    lines = [said for said in statements if isinstance(said, Moves)]
    return Corrections(edits, size, lines[-1] if lines else None, wish_in(parse))


def _check_each_line(parse: Parse) -> None:
    """A later line corrects an earlier one, but one line may not put a thing in two places."""
    places: dict[str | int, Cell] = {}
    done = 0
    for said in parse.phrases:
        if "\n" in parse.text[done : said.start]:
            places = {}
        done = said.end
        for edit in said.statements:
            if isinstance(edit, PutNumber) or (
                isinstance(edit, Mark) and edit.symbol in (START, END)
            ):
                what = edit.symbol if isinstance(edit, Mark) else edit.number
                if places.setdefault(what, edit.cell) != edit.cell:
                    raise twice(what, places[what], edit.cell)


def _given_legend(parse: Parse) -> Legend:
    given = {said.drawn: said.meaning for said in parse.statements if isinstance(said, Symbol)}
    empty = HOLE if OPEN in given.values() else OPEN
    return {symbol: empty if meaning == EMPTY else meaning for symbol, meaning in given.items()}


def _folded(rows: Rows, size: tuple[int, int] | None) -> Rows:
    (row, *others) = rows
    if not others and size and size[0] * size[1] == len(row):
        return [row[first : first + size[1]] for first in range(0, len(row), size[1])]
    if not others and not size and len(row) > 5 and "#" in row[1:-1]:
        raise InputError(
            phrase(
                "That came as one line of {count} cells, and I can't tell where its rows end. "
                "Put a / between the rows, or the size in front, like 3x4.",
                count=len(row),
            )
        )
    return rows


def _drawn_levels(
    rows: Rows, given: Legend, corrections: Corrections, *, is_zip: bool
) -> list[Reading[Level]]:
    counts = Counter(cell.lower() for row in rows for cell in row)
    is_ground = any(legends.number_in(it) and given[it] in (OPEN, HOLE) for it in given)
    if (
        legends.is_numbered(counts) or (is_zip and counts["1"] == counts["2"] == 1)
    ) and not is_ground:
        level = _level(rows, legends.zip_legend(counts, given), corrections, _numbers(rows))
        return [Reading(level, phrase("From 1 to 2")), *_one_as_a_hole(rows, level, is_zip=is_zip)]
    start_named = bool(corrections.marked(START))
    levels, errors = [], []
    for legend in legends.fill_legends(counts, given, start_named=start_named):
        try:
            levels.append((legend, _level(rows, legend, corrections)))
        except InputError as error:
            errors.append(error)
    if not levels:
        raise errors[0]
    return [
        Reading(
            level,
            phrase("{symbol} is open", symbol=legends.symbols_for(OPEN, legend))
            if levels[1:]
            else None,
        )
        for legend, level in _likeliest(levels)
    ]


def _one_as_a_hole(rows: Rows, level: TypedLevel, *, is_zip: bool) -> Iterator[Reading[Level]]:
    """Among dots, a 2 and a later 1 may as well be Fill's start and a hole."""
    if "".join(map("".join, rows)).replace(".", "") == "21" and not is_zip:
        grid = Grid(legends.translated(rows, {".": OPEN, "2": START, "1": HOLE}))
        yield Reading(replace(level, grid=grid, line=()), phrase("1 is a hole"))


def _likeliest(levels: list[tuple[Legend, TypedLevel]]) -> list[tuple[Legend, TypedLevel]]:
    """The usual legend, or with none such, the only one that leaves the grid in one piece."""
    connected = [each for each in levels if len(levels) > 1 and _is_connected(each[1].grid)]
    usual = [each for each in levels if legends.is_usual(each[0])]
    # Against the usual meaning of both symbols, being in one piece only earns a question.
    if usual:
        return usual if usual[0] in connected or not connected else levels
    return connected if len(connected) == 1 else levels


def _level(
    rows: Rows, legend: Legend, corrections: Corrections, numbers: dict[int, Cell] | None = None
) -> TypedLevel:
    numbered = {rows[row][column]: OPEN for row, column in (numbers or {}).values()}
    plain = legends.translated(rows, legend | numbered)
    for symbol in START, END:
        cells = [(r, c) for r, row in enumerate(plain) for c, it in enumerate(row) if it == symbol]
        if len(cells) > 1:
            raise twice(symbol, *cells[:2])
    drawn = Grid(plain)
    _check_ends(drawn, corrections)
    grid = corrections.made_to(drawn, numbers)
    return TypedLevel(grid, corrections.line_on(grid), corrections.wish, legends.describe(legend))


def _check_ends(drawn: Grid, corrections: Corrections) -> None:
    """A screenshot's hole may be a misreading, but one that was typed is meant."""
    for cell in set(corrections.marked(START, END)) - set(corrections.marked(OPEN)):
        if drawn.contains(cell) and not drawn.is_open(cell) and not isinstance(cell, Corner):
            raise on_a_hole(cell)


def _numbers(rows: Rows) -> dict[int, Cell]:
    numbers: dict[int, Cell] = {}
    for row, cells in enumerate(rows):
        for column, number in enumerate(map(legends.number_in, cells)):
            if number and numbers.setdefault(number, (row, column)) != (row, column):
                raise twice(number, numbers[number], (row, column))
    return numbers


def _is_connected(grid: Grid) -> bool:
    unseen = set(grid.open_cells)
    frontier = [unseen.pop()]
    while frontier:
        reached = unseen.intersection(grid.neighbours(frontier.pop()))
        unseen -= reached
        frontier += reached
    return not unseen


def _doubt(readings: list[Reading[Level]]) -> Phrase:
    labels = [reading.label for reading in readings if reading.label]
    if labels and "symbol" in labels[0].values and labels[1:]:
        first, second = (label.values.get("symbol") for label in labels[:2])
        return phrase(
            "Which are the open cells, {first} or {second}? Choose one, or send your grid again "
            "with “{first} = open” or “{second} = open” on a line under it.",
            first=first,
            second=second,
        )
    return phrase("I can read that in more than one way. Which do you mean?")


def _cannot_be_made(grid: Grid, line: Path, move: int) -> InputError:
    if move == 0:
        return InputError(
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
    return InputError(
        phrase(
            "Move {move} of your line, from {cell}, {fault}. Check the moves and send them again.",
            move=move,
            cell=name_cell(before),
            fault=fault,
        )
    )
