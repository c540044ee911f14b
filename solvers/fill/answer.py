"""What the solver says of a grid: a path, or the reason why there is none."""

from dataclasses import dataclass
from enum import StrEnum

from solvers.fill.grid import Cell, Path


class Status(StrEnum):
    SOLVED = "solved"
    UNSOLVABLE = "unsolvable"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class CutOff:
    """These cells cannot be reached from the start (or, with no start, from the largest part)."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class DeadEnds:
    """Cells with one neighbour, other than the start and end: more than the line has ends for.

    With both the start and the end given, a single one is too many.
    """

    cells: tuple[Cell, ...]
    free_ends: int
    """How many of the line's two ends the grid leaves unplaced."""


@dataclass(frozen=True)
class ColourCount:
    """The line alternates chessboard colours, which these counts, start and end do not allow.

    Counts two or more apart allow no line. If they are one apart, both ends must be on the
    commoner colour. If they are equal, the two ends must be on different colours.
    """

    light: int
    """Open cells whose row and column add up to an even number."""
    dark: int


@dataclass(frozen=True)
class Bottleneck:
    """The line would have to pass `cell` twice to cover `beyond` as well as the rest.

    `cell`, which may be the start or the end, is the only way in and out of `beyond`.
    """

    cell: Cell
    beyond: tuple[Cell, ...]
    others: tuple["Bottleneck", ...] = ()
    """Empty if `cell` is proof enough. Otherwise the line could end in `beyond`, were it not for
    these one or two other pockets: it must end in each, and has too few unplaced ends for all."""


@dataclass(frozen=True)
class TooFewNeighbours:
    """`cells` need more links to other cells than their `neighbours` can give.

    A group of one is a dead end whose chessboard colour is wrong for an end of the line.
    """

    cells: tuple[Cell, ...]
    """All of one chessboard colour, so none touches another."""
    neighbours: tuple[Cell, ...]
    needed: int
    """Two a cell, less one for each end of the line that is, or by its colour could be, there."""
    available: int
    """From each neighbour, one for each of `cells` that it touches: at most two, or at most one
    from the start or the end."""


@dataclass(frozen=True)
class CannotJoin:
    """Every way from the number `first` to the next, `second`, passes some other number."""

    first: int
    second: int
    cells: tuple[Cell, ...]
    """Where the two are."""
    blockers: tuple[Cell, ...]
    """The numbered cells that shut one of the two in."""


@dataclass(frozen=True)
class OutOfOrder:
    """The line has to run straight between `first` and `second`, which are not consecutive."""

    first: int
    second: int
    cells: tuple[Cell, ...]
    """That stretch of the line, from `first` to `second`."""


@dataclass(frozen=True)
class Crossing:
    """The line from `first` to the next number would cross that from `second` to the next."""

    first: int
    second: int
    cells: tuple[Cell, ...]
    """Where the four numbers are, in order."""


@dataclass(frozen=True)
class EndedEarly:
    """A player's line has reached the end, `cell`, with cells still to cover."""

    cell: Cell


@dataclass(frozen=True)
class Exhausted:
    """No short proof was found, but every possibility was tried."""


Reason = (
    CutOff
    | DeadEnds
    | CannotJoin
    | OutOfOrder
    | Crossing
    | ColourCount
    | Bottleneck
    | TooFewNeighbours
    | EndedEarly
    | Exhausted
)


@dataclass(frozen=True)
class Answer:
    status: Status
    path: Path = ()
    reason: Reason | None = None
    other_start: Cell | None = None
    """A start from which an unsolvable grid can be solved, if one was found in time."""
