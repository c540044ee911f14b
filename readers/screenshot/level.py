"""A guess at the level in a picture."""

from dataclasses import dataclass

from readers.screenshot.cells import Cells
from solvers.fill import Status, solve_grid
from solvers.fill.grid import END, HOLE, OPEN, START, Cell, Grid

_SOLVING_SECONDS = 0.3


@dataclass(frozen=True)
class Guess:
    """A level, in the rows and columns of the window."""

    cost: float
    cells: Cells
    start: Cell | None = None
    end: Cell | None = None
    played: bool = False
    blocks: Cells = frozenset()
    strained: Cells = frozenset()
    """The cells whose role it had to pay most for."""
    unsure: Cells = frozenset()
    """Cells with ink that could not be made out."""

    def grid(self, corner: Cell, size: tuple[int, int]) -> Grid:
        symbols = dict.fromkeys(self.cells, OPEN) | {self.end: END, self.start: START}
        rows, columns = (range(first, first + n) for first, n in zip(corner, size, strict=True))
        return Grid(tuple("".join(symbols.get((r, c), HOLE) for c in columns) for r in rows))

    def found_end(self) -> Cell | None:
        """Where the solver's path stops."""
        (top, left), size = span(self.cells)
        path = solve_grid(self.grid((top, left), size), seconds=_SOLVING_SECONDS).path
        return (path[-1][0] + top, path[-1][1] + left) if path else None

    def is_solvable(self) -> bool:
        grid = self.grid(*span(self.cells))
        return solve_grid(grid, seconds=_SOLVING_SECONDS).status != Status.UNSOLVABLE


def span(cells: Cells) -> tuple[Cell, tuple[int, int]]:
    """The top left corner and the size of the rectangle around `cells`."""
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows), min(columns)
    return (top, left), (max(rows) - top + 1, max(columns) - left + 1)


@dataclass(frozen=True)
class Hints:
    """What the caption says that bears on which guess is right."""

    size: tuple[int, int] | None = None
    has_start: bool = False

    def fits(self, guess: Guess) -> bool:
        """Whether `guess` has the size given. People say both "7x6" and "6x7" of one board."""
        if self.size is None:
            return True
        sizes = {span(cells)[1] for cells in (guess.cells, guess.cells | guess.blocks)}
        return bool({self.size, self.size[::-1]} & sizes)
