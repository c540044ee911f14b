"""Advice on a line that a player has begun: how much of it can stay, and the way on from there."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from time import thread_time

from solvers.fill.answer import Answer, EndedEarly, OutOfOrder, Reason, Status
from solvers.fill.grid import END, HOLE, OPEN, START, Cell, Grid, Path, is_solution
from solvers.fill.paths import find_other_path, find_path
from solvers.fill.reasons import short_proof
from solvers.fill.search import deadline_in
from solvers.fill.solve import SEARCH_SECONDS, explain_unsolvable, solve_grid


@dataclass(frozen=True)
class Advice:
    answer: Answer
    """For the whole grid. Its path begins with the cells that can stay."""
    line: Path = ()
    """What has been played. Empty if its order is unknown and it cannot be finished."""
    keep: int = 0
    """The most cells of `line` that a solution begins with."""
    mistake: Reason | None = None
    """Why `line` cannot be finished as it stands, if there is a short reason."""
    order_known: bool = True
    """If not, `line` is only one of several ways through the played cells."""

    @property
    def undo(self) -> int:
        """How many moves to take back."""
        return max(len(self.line) - max(self.keep, 1), 0)

    @property
    def finished(self) -> bool:
        return 0 < self.keep == len(self.answer.path)


def advise(grid: Grid, line: Sequence[Cell], *, seconds: float = SEARCH_SECONDS) -> Advice:
    """The solution that keeps the most of `line`, which is the cells played so far, in order."""
    line = tuple(line)
    if is_solution(grid, line):
        return Advice(Answer(Status.SOLVED, line), line, len(line))
    deadline = deadline_in(seconds)
    legal = _within_the_rules(grid, line)
    try:
        path = _closest_solution(grid, legal, deadline)
    except TimeoutError:
        return Advice(Answer(Status.UNDECIDED), line)
    if not path:
        return Advice(explain_unsolvable(grid, deadline), line)
    keep = _shared_length(line, path)
    mistake = _mistake(grid, line, legal) if keep < len(line) else None
    return Advice(Answer(Status.SOLVED, path), line, keep, mistake)


def advise_unordered(
    grid: Grid, cells: Collection[Cell], head: Cell | None, *, seconds: float = SEARCH_SECONDS
) -> Advice:
    """Like `advise`, where only the played `cells` are known, and perhaps the last of them.

    If they fit in several orders and cannot be finished, the grid is solved from its start.
    """
    deadline = deadline_in(seconds)
    cells = {*cells, *filter(None, (grid.start, head))}
    line, is_only_order = _trace(_played_part(grid, cells, head), deadline)
    if line:
        advice = advise(grid, line, seconds=deadline - thread_time())
        # With neither end known, even the only line could have been drawn either way.
        if is_only_order and (grid.start or head):
            return advice
        # Every order that leads to the head leaves the same cells to cover.
        if advice.finished or (advice.keep == len(line) and line[-1] == head):
            return replace(advice, order_known=False)
    return Advice(solve_grid(grid, seconds=deadline - thread_time()), order_known=False)


def walkable_part(grid: Grid, line: Sequence[Cell]) -> Path:
    """`line` as far as it goes from the start, from neighbour to neighbour and never back."""
    if not line or not grid.is_open(line[0]) or grid.start not in (None, line[0]):
        return ()
    walked = {line[0]: None}
    for cell, following in pairwise(line):
        if following in walked or following not in grid.neighbours(cell):
            break
        walked[following] = None
    return tuple(walked)


def _within_the_rules(grid: Grid, line: Path) -> Path:
    """The walkable part of an unfinished line, until it meets the end or a number out of turn."""
    walkable = walkable_part(grid, line)
    numbered = set(grid.numbers)
    passed = [cell for cell in walkable if cell in numbered]
    too_soon = {grid.end, *passed[_shared_length(passed, grid.numbers) :]}
    return tuple(takewhile(lambda cell: cell not in too_soon, walkable))


def _closest_solution(grid: Grid, line: Path, deadline: float) -> Path | None:
    """Whatever can be finished can be finished from earlier on too, so bisect."""
    if line and (path := _finish(grid, line, deadline)):
        return path
    best = find_path(grid, deadline)
    if not best:
        return None
    possible, impossible = _shared_length(line, best), len(line)
    # Many levels have just one solution, and then the very next cell is already wrong.
    length = possible + 1
    while possible + 1 < impossible:
        if path := _finish(grid, line[:length], deadline):
            best, possible = path, _shared_length(line, path)
        else:
            impossible = length
        length = (possible + impossible) // 2
    return best


def _finish(grid: Grid, line: Path, deadline: float) -> Path | None:
    rest = find_path(_unplayed_part(grid, line), deadline)
    return rest and line[:-1] + rest


def _mistake(grid: Grid, line: Path, legal: Path) -> Reason | None:
    passed = len(set(legal).intersection(grid.numbers))
    if legal == line:
        return short_proof(_unplayed_part(grid, line), first_number=passed)
    if len(walkable_part(grid, line)) == len(legal):
        return None
    cell = line[len(legal)]
    if cell in grid.numbers[passed + 1 :]:
        stretch = line[line.index(grid.numbers[passed - 1]) : len(legal) + 1]
        return OutOfOrder(passed, grid.numbers.index(cell) + 1, stretch)
    return EndedEarly(cell)


def _trace(played: Grid | None, deadline: float) -> tuple[Path | None, bool]:
    """One line through the played cells, and whether it is the only one."""
    try:
        if played and (line := find_path(played, deadline)):
            return line, not find_other_path(played, line, deadline)
    except TimeoutError:
        pass
    return None, False


def _unplayed_part(grid: Grid, line: Path) -> Grid:
    """What is left to solve: a grid that starts at the head of `line`."""
    played = set(line)
    symbols = dict.fromkeys(line, HOLE) | {line[-1]: START}
    ahead = [cell for cell in grid.numbers if cell not in played]
    return _redrawn(grid, symbols, (line[-1], *ahead) if ahead else ())


def _played_part(grid: Grid, cells: set[Cell], head: Cell | None) -> Grid | None:
    """A grid whose solutions are the lines through `cells` to `head`. None if there can be none."""
    numbers = tuple(cell for cell in grid.numbers if cell in cells)
    if not cells or not all(map(grid.is_open, cells)) or head in numbers[:-1]:
        return None
    if head is None and grid.end in cells:
        head = grid.end
    symbols = {cell: OPEN if cell in cells else HOLE for cell in grid.open_cells}
    if head:
        symbols[head] = END
    if grid.start:
        symbols[grid.start] = START
    if numbers and head and head not in numbers:
        numbers += (head,)
    return _redrawn(grid, symbols, numbers)


def _redrawn(grid: Grid, symbols: dict[Cell, str], numbers: tuple[Cell, ...]) -> Grid:
    rows = [list(row) for row in grid.rows]
    for (row, column), symbol in symbols.items():
        rows[row][column] = symbol
    return Grid(tuple(map("".join, rows)), numbers, grid.walls)


def _shared_length(one: Sequence[Cell], other: Sequence[Cell]) -> int:
    """How many cells the two begin with alike."""
    differences = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
