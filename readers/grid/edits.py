"""The changes that can be made to a level, by words and by taps alike."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from math import dist
from typing import NamedTuple

from readers.errors import InputError, phrase
from solvers.fill.grid import END, HOLE, MAX_SIDE, OPEN, START, Cell, Grid, wall_between


class Corner(NamedTuple):
    """A cell named as "top right", before the size is known: 0 is the first, and -1 the last."""

    row: int
    column: int


@dataclass(frozen=True)
class Mark:
    cell: Cell
    symbol: str
    """Open, a hole, the start or the end."""


@dataclass(frozen=True)
class Anywhere:
    symbol: str
    """The start or the end, which is no longer fixed."""


@dataclass(frozen=True)
class SetWall:
    one: Cell
    other: Cell
    is_there: bool = True


@dataclass(frozen=True)
class Walled:
    """Cells that were called walls. They are holes, but in Zip pairs of them may have walls."""

    cells: tuple[Cell, ...]
    is_there: bool = True


@dataclass(frozen=True)
class PutNumber:
    """It changes places with any number that is there."""

    number: int
    cell: Cell


@dataclass(frozen=True)
class AddNumber:
    """The numbers from it onwards go up by one."""

    number: int
    cell: Cell


@dataclass(frozen=True)
class RemoveNumber:
    """By number or by cell. The later numbers go down by one."""

    which: int | Cell


@dataclass(frozen=True)
class SwapNumbers:
    one: int
    other: int


@dataclass(frozen=True)
class SetNumbers:
    """Every numbered cell in order, in place of those that the level had."""

    cells: tuple[Cell, ...]


NumberEdit = PutNumber | AddNumber | RemoveNumber | SwapNumbers | SetNumbers
Edit = Mark | Anywhere | SetWall | Walled | NumberEdit


def edited(grid: Grid, edits: Iterable[Edit], numbers: Mapping[int, Cell] | None = None) -> Grid:
    """`grid` after `edits`, of which the later holds. They may fill gaps in its `numbers`."""
    draft = _Draft(grid, dict(numbers or enumerate(grid.numbers, 1)))
    # Numbers go first, so that one which is being moved leaves no gap to close.
    for edit in sorted(edits, key=lambda edit: not isinstance(edit, NumberEdit)):
        draft.apply(edit)
    return draft.finished()


def name_cell(cell: Cell) -> str:
    return f"{cell[0] + 1},{cell[1] + 1}"


def check_size(height: int, width: int) -> None:
    if not (0 < height <= MAX_SIDE and 0 < width <= MAX_SIDE):
        raise InputError(
            phrase("A grid must be from 1×1 up to the limit of {limit}×{limit}.", limit=MAX_SIDE)
        )


def twice(what: str | int, first: Cell, second: Cell) -> InputError:
    """The error for two starts, two ends, or one number in two cells."""
    cells = {"first": name_cell(first), "second": name_cell(second)}
    if what == START:
        cause = phrase("There are two starts, at {first} and {second}. Keep just one.", **cells)
    elif what == END:
        cause = phrase("There are two ends, at {first} and {second}. Keep just one.", **cells)
    else:
        cause = phrase(
            "Number {number} is there twice, at {first} and {second}. Keep just one.",
            number=what,
            **cells,
        )
    return InputError(cause)


def on_a_hole(cell: Cell) -> InputError:
    return InputError(
        phrase(
            "Cell {cell} is a hole, so the line can't start or end there, or find a number on it. "
            "Choose another cell, or add “open {cell}”.",
            cell=name_cell(cell),
        )
    )


class _Draft:
    """A level that is being edited, and need not make sense until it is finished."""

    def __init__(self, grid: Grid, numbers: dict[int, Cell]) -> None:
        self.grid, self.numbers, self.walls = grid, numbers, set(grid.walls)
        cells = {(r, c): it for r, row in enumerate(grid.rows) for c, it in enumerate(row)}
        self.holes = {cell for cell, symbol in cells.items() if symbol == HOLE}
        self.ends = {symbol: cell for cell, symbol in cells.items() if symbol in (START, END)}
        self.named: dict[Cell, str | int] = {}
        """What these edits have made of each cell."""
        if START in self.ends and 1 in numbers:
            raise twice(START, *sorted((self.ends[START], numbers[1])))

    def apply(self, edit: Edit) -> None:
        match edit:
            case Mark(cell, symbol):
                self.mark(self.claim(cell, symbol), symbol)
            case Anywhere(symbol):
                self.ends.pop(symbol, None)
            case SetWall(one, other, is_there):
                self.set_wall(self.place(one), self.place(other), is_there=is_there)
            case Walled():
                for each in self.walls_or_holes(edit):
                    self.apply(each)
            case PutNumber(number, cell):
                self.put(number, self.claim(cell, number))
            case AddNumber(number, cell):
                self.number_the_ends()
                self.numbers = {n + (n >= number): place for n, place in self.numbers.items()}
                self.numbers[number] = self.claim(cell, number)
            case RemoveNumber(which):
                self.remove(self.cell_of(which))
            case SwapNumbers(one, other):
                self.number_the_ends()
                self.numbers |= {one: self.cell_of(other), other: self.cell_of(one)}
            case SetNumbers(cells):
                self.ends = {}
                self.numbers = {n: self.claim(cell, n) for n, cell in enumerate(cells, 1)}

    def place(self, cell: Cell) -> Cell:
        height, width = self.grid.height, self.grid.width
        if isinstance(cell, Corner):
            return cell.row % height, cell.column % width
        if min(cell) < 0:
            raise InputError(
                phrase(
                    "There is no cell {cell}: rows and columns count from 1.", cell=name_cell(cell)
                )
            )
        if not self.grid.contains(cell):
            raise InputError(
                phrase(
                    "Cell {cell} is off the {size} grid. Give the row first, then the column.",
                    cell=name_cell(cell),
                    size="×".join(map(str, (height, width))),
                )
            )
        return cell

    def claim(self, named: Cell, role: str | int) -> Cell:
        """The cell that is `named`, once it is clear that it can have this role."""
        cell = self.place(named)
        before, self.named[cell] = self.named.get(cell, OPEN), role
        if OPEN not in (before, role) and before != role and HOLE in (before, role):
            raise on_a_hole(cell)
        if {before, role} == {START, END}:
            raise InputError(
                phrase("Cell {cell} can't be both the start and the end.", cell=name_cell(cell))
            )
        if isinstance(before, int) and isinstance(role, int) and before != role:
            raise _both_at(before, role, cell)
        if isinstance(named, Corner) and cell in self.holes and role not in (OPEN, HOLE):
            raise InputError(
                phrase(
                    "I have a hole in that corner, at {cell}, so I can't tell which cell you mean. "
                    "Give its row and column, like this: start {cell}",
                    cell=name_cell(cell),
                )
            )
        (self.holes.add if role == HOLE else self.holes.discard)(cell)
        return cell

    def mark(self, cell: Cell, symbol: str) -> None:
        if symbol in (OPEN, HOLE):
            self.ends = {end: place for end, place in self.ends.items() if place != cell}
            if cell in self.numbers.values():
                self.remove(cell)
        elif not self.numbers:
            # To call the end the start is to turn the line round.
            other = END if symbol == START else START
            if self.ends.get(other) == cell and self.ends.pop(other) and symbol in self.ends:
                self.ends[other] = self.ends[symbol]
            self.ends[symbol] = cell
        elif symbol == START:
            self.put(1, cell)
        else:
            # "2 is at 1,3, end 3,3" names an end that comes after the numbers.
            last = max(self.numbers)
            is_given = last == 1 or self.named.get(self.numbers[last]) == last
            self.ends.pop(END, None)
            self.put(last + (is_given and cell not in self.numbers.values()), cell)

    def set_wall(self, one: Cell, other: Cell, *, is_there: bool) -> None:
        if dist(one, other) != 1:
            raise InputError(
                phrase(
                    "Cells {first} and {second} don't share a side, so no wall can be between "
                    "them. Give each wall by the row and column of its two cells, like this: "
                    "wall 2,3-2,4",
                    first=name_cell(one),
                    second=name_cell(other),
                )
            )
        (self.walls.add if is_there else self.walls.discard)(wall_between(one, other))

    def walls_or_holes(self, walled: Walled) -> Iterator[Edit]:
        cells = walled.cells
        pairs = list(zip(cells[::2], cells[1::2], strict=False))
        if self.numbers and len(cells) % 2 == 0 and any(dist(*pair) == 1 for pair in pairs):
            return (SetWall(*pair, walled.is_there) for pair in pairs)
        return (Mark(cell, HOLE if walled.is_there else OPEN) for cell in cells)

    def put(self, number: int, cell: Cell) -> None:
        vacated = self.numbers.pop(number, None)
        for other in [other for other, place in self.numbers.items() if place == cell]:
            del self.numbers[other]
            if vacated:
                self.numbers[other] = vacated
        self.numbers[number] = cell

    def remove(self, cell: Cell) -> None:
        gone = next(number for number, place in self.numbers.items() if place == cell)
        self.numbers = {n - (n > gone): place for n, place in self.numbers.items() if n != gone}

    def cell_of(self, which: int | Cell) -> Cell:
        if isinstance(which, int):
            if which not in self.numbers:
                raise InputError(phrase("This level has no number {number}.", number=which))
            return self.numbers[which]
        if (cell := self.place(which)) not in self.numbers.values():
            raise InputError(phrase("There is no number at {cell}.", cell=name_cell(cell)))
        return cell

    def number_the_ends(self) -> None:
        """In Zip the start is number 1, and an end that is drawn as E follows the last."""
        ends = {end: cell for end, cell in self.ends.items() if cell not in self.numbers.values()}
        if START in ends:
            self.numbers.setdefault(1, ends[START])
        if END in ends:
            self.numbers[max(self.numbers, default=1) + 1] = ends[END]
        self.ends = {}

    def finished(self) -> Grid:
        if self.numbers:
            self.number_the_ends()
            _check_numbers(self.numbers)
        symbols = dict.fromkeys(self.holes, HOLE) | {cell: end for end, cell in self.ends.items()}
        height, width = self.grid.height, self.grid.width
        if len(self.holes) == height * width:
            raise InputError(phrase("Every cell is a hole. A level needs at least one open cell."))
        rows = ("".join(symbols.get((r, c), OPEN) for c in range(width)) for r in range(height))
        numbers = (self.numbers[number] for number in sorted(self.numbers))
        return Grid(tuple(rows), tuple(numbers), frozenset(self.walls))


def _check_numbers(numbers: Mapping[int, Cell]) -> None:
    seen: dict[Cell, int] = {}
    for number, cell in sorted(numbers.items()):
        if seen.setdefault(cell, number) != number:
            raise _both_at(seen[cell], number, cell)
    missing = next(number for number in count(1) if number not in numbers)
    if missing <= len(numbers):
        raise InputError(
            phrase(
                "Number {number} is missing: the numbers must run from 1 to {last} with no gap. "
                "Put it in, or say where it is, like this: {number} is at 2,3",
                number=missing,
                last=max(*numbers, missing),
            )
        )


def _both_at(first: int, second: int, cell: Cell) -> InputError:
    return InputError(
        phrase(
            "Numbers {first} and {second} are both at {cell}. Give each its own cell.",
            first=first,
            second=second,
            cell=name_cell(cell),
        )
    )
