"""Corrections made to the numbers of a Zip level, which must then run from 1 with no gap."""

from itertools import count

from readers.corrections.refusals import check_on_grid, name_cell, second_end
from readers.corrections.value import Corrections
from readers.errors import InputError, phrase
from solvers.fill.grid import END, OPEN, START, Cell, Grid

Numbering = dict[int, Cell]
"""The cell of each number."""


def renumber(grid: Grid, numbering: Numbering, corrections: Corrections) -> Grid:
    """`grid`, which has no numbers, with the corrected `numbering`. Its S and E become numbers."""
    if corrections.all_numbers:
        numbering = {}
    numbering = _without(numbering, corrections)
    for one, other in corrections.swapped_numbers:
        numbering |= {one: _cell_of(other, numbering), other: _cell_of(one, numbering)}
    placed = [*enumerate(corrections.all_numbers, 1), *corrections.numbers]
    _check_cells(grid, [*placed, *corrections.added_numbers], corrections.holes)
    for number, cell in sorted(corrections.added_numbers):
        numbering = {old + (old >= number): place for old, place in numbering.items()}
        numbering[number] = cell
    for number, cell in placed:
        _move(numbering, number, cell)
    if not numbering:
        return grid
    _add_ends(numbering, grid, corrections)
    _check_distinct(sorted(numbering.items()))
    missing = next(number for number in count(1) if number not in numbering)
    if missing < max(numbering):
        raise InputError(
            phrase(
                "Number {number} is missing: the numbers must run from 1 to {last} with no gap. "
                "Put it in, or say where it is, like this: {number} is at 2,3",
                number=missing,
                last=max(numbering),
            )
        )
    rows = [list(row.replace(START, OPEN).replace(END, OPEN)) for row in grid.rows]
    for row, column in numbering.values():
        rows[row][column] = OPEN
    numbers = tuple(numbering[number] for number in sorted(numbering))
    return Grid(tuple(map("".join, rows)), numbers, grid.walls)


def _cell_of(number: int, numbering: Numbering) -> Cell:
    if number not in numbering:
        raise InputError(phrase("This level has no number {number}.", number=number))
    return numbering[number]


def _without(numbering: Numbering, corrections: Corrections) -> Numbering:
    """A cell that is made a hole or a plain cell loses its number too."""
    cleared = {*corrections.holes, *corrections.opens}
    for removed in corrections.removed_numbers:
        cell = _cell_of(removed, numbering) if isinstance(removed, int) else removed
        if cell not in numbering.values():
            raise InputError(phrase("There is no number at {cell}.", cell=name_cell(cell)))
        cleared.add(cell)
    # A number that is being put elsewhere leaves no gap to close.
    moving = {number for number, _ in corrections.numbers} | ({1} if corrections.start else set())
    gone = [n for n, cell in numbering.items() if cell in cleared and n not in moving]
    return {
        number - sum(earlier < number for earlier in gone): cell
        for number, cell in numbering.items()
        if cell not in cleared
    }


def _move(numbering: Numbering, number: int, cell: Cell) -> None:
    vacated = numbering.pop(number, None)
    for other in [other for other in numbering if numbering[other] == cell]:
        del numbering[other]
        if vacated:
            numbering[other] = vacated
    numbering[number] = cell


def _add_ends(numbering: Numbering, grid: Grid, corrections: Corrections) -> None:
    """The start is number 1. The end is the last number, or follows it if it is drawn as E."""
    if corrections.start:
        _move(numbering, 1, corrections.start)
    elif grid.start and grid.start not in numbering.values():
        given = {number for number, _ in (*corrections.numbers, *corrections.added_numbers)}
        if 1 in numbering and 1 not in given and not corrections.all_numbers:
            raise second_end(START, *sorted((grid.start, numbering[1])))
        numbering.setdefault(1, grid.start)
    if grid.end and grid.end not in numbering.values() and not corrections.all_numbers:
        numbering[max(numbering) + 1] = grid.end
    if corrections.end:
        # "2 is at 1,3, end 3,3" names an end that comes after the numbers.
        follows = corrections.numbers and corrections.end not in numbering.values()
        last = max(numbering)
        _move(numbering, last + 1 if follows or last == 1 else last, corrections.end)


def _check_cells(grid: Grid, placed: list[tuple[int, Cell]], holes: tuple[Cell, ...]) -> None:
    for number, cell in placed:
        check_on_grid(cell, grid)
        if cell in holes:
            raise InputError(
                phrase(
                    "Cell {cell} can't be both a hole and number {number}.",
                    cell=name_cell(cell),
                    number=number,
                )
            )
    _check_distinct(placed)


def _check_distinct(placed: list[tuple[int, Cell]]) -> None:
    seen: dict[Cell, int] = {}
    for number, cell in placed:
        if seen.setdefault(cell, number) != number:
            raise InputError(
                phrase(
                    "Numbers {first} and {second} are both at {cell}. Give each its own cell.",
                    first=seen[cell],
                    second=number,
                    cell=name_cell(cell),
                )
            )
