"""What words can say about a level."""

from dataclasses import dataclass, field
from typing import NamedTuple

from solvers.fill.grid import Cell, Wall


class Corner(NamedTuple):
    """A cell named as "top right", before the size is known: 0 is the first, and -1 the last."""

    row: int
    column: int


@dataclass(frozen=True)
class Corrections:
    size: tuple[int, int] | None = None
    """Rows by columns."""
    start: Cell | None = None
    end: Cell | None = None
    holes: tuple[Cell, ...] = ()
    opens: tuple[Cell, ...] = ()

    walls: tuple[Wall, ...] = ()
    no_walls: tuple[Wall, ...] = ()
    walls_if_zip: tuple[Wall, ...] = field(default=(), compare=False)
    """Pairs of `holes` or `opens` that were called walls. In Zip, the wall between is meant."""

    numbers: tuple[tuple[int, Cell], ...] = ()
    """Each number moves to its cell, and changes places with any number that is there."""
    added_numbers: tuple[tuple[int, Cell], ...] = ()
    """Each is new, so the numbers from it onwards go up by one."""
    removed_numbers: tuple[int | Cell, ...] = ()
    """By number or by cell. The later numbers go down by one."""
    swapped_numbers: tuple[tuple[int, int], ...] = ()
    all_numbers: tuple[Cell, ...] = ()
    """Every numbered cell in order, in place of those that the grid had."""

    moves: str = ""
    """The line played so far, as a letter for each move from the start: R, D, L or U."""
    line: tuple[Cell, ...] = ()
    """The same, given as cells."""

    def __bool__(self) -> bool:
        return self != Corrections()
