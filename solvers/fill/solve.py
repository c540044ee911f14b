"""From a grid to an answer."""

from solvers.fill.answer import Answer, Exhausted, Status
from solvers.fill.grid import OPEN, Cell, Grid, Path, is_solution
from solvers.fill.paths import find_other_path, find_path
from solvers.fill.reasons import short_proof
from solvers.fill.search import deadline_in

SEARCH_SECONDS = 5
OTHER_START_SECONDS = 1
"""Another start is only a suggestion, so a finished proof waits no longer than this for one."""


def solve_grid(grid: Grid, *, seconds: float = SEARCH_SECONDS) -> Answer:
    """A checked path, the simplest reason why there is none, or undecided after `seconds`."""
    deadline = deadline_in(seconds)
    try:
        path = find_path(grid, deadline)
    except TimeoutError:
        return Answer(Status.UNDECIDED)
    return Answer(Status.SOLVED, path) if path else explain_unsolvable(grid, deadline)


def find_second(grid: Grid, path: Path, *, seconds: float = SEARCH_SECONDS) -> Answer:
    """A solution other than `path`. Unsolvable means that `path` is the only one.

    The same line drawn backwards does not count as another.
    """
    if not is_solution(grid, path):
        raise ValueError("The path must be a solution of the grid.")
    try:
        second = find_other_path(grid, path, deadline_in(seconds))
    except TimeoutError:
        return Answer(Status.UNDECIDED)
    return Answer(Status.SOLVED, second) if second else Answer(Status.UNSOLVABLE, (), Exhausted())


def explain_unsolvable(grid: Grid, deadline: float) -> Answer:
    """The answer for a grid that is known to have no solution."""
    reason = short_proof(grid) or Exhausted()
    deadline = min(deadline, deadline_in(OTHER_START_SECONDS))
    return Answer(Status.UNSOLVABLE, reason=reason, other_start=_other_start(grid, deadline))


def _other_start(grid: Grid, deadline: float) -> Cell | None:
    if grid.start is None or grid.numbers:
        return None
    try:
        path = find_path(grid.with_symbol(grid.start, OPEN), deadline)
    except TimeoutError:
        return None
    return path[0] if path else None
