"""A hint for a line in play, with the reason that a person could have found for it."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from math import dist
from typing import NamedTuple

from solvers.fill.graph import Graph, Vertex
from solvers.fill.grid import Cell, Path
from solvers.fill.levels.grading import by_step, unsolved_tour
from solvers.fill.playing import Line
from solvers.fill.tour import Tour

CELLS_IN_SIGHT = 81
"""How many of the nearest cells a reason may draw on: all of a level that we make."""
MOST_FORCED_CELLS = 8
"""A longer argument is no easier to follow than the puzzle."""


class Fault(Enum):
    """What is wrong with a move."""

    SKIPS_CORNER = auto()
    """It passes by a cell that has only one other way in or out."""
    CUTS_OFF = auto()
    RUNS_INTO_DEAD_END = auto()
    LEAVES_NO_WAY_THROUGH = auto()


class WrongMove(NamedTuple):
    to: Cell
    fault: Fault
    cells: Path
    """Those that the fault is about."""
    forced: Path = ()
    """Cells with only one way through them, from which the fault follows."""


class Hint(NamedTuple):
    line: Path
    """The line after the hint."""
    fork: Cell
    """Where the line had a choice."""
    wrong_moves: tuple[WrongMove, ...] = ()
    """From `fork`: the move that was taken back, or else all but the right one. May be unknown."""


def hint_for(played: Line, solution: Path) -> Hint:
    """Take back what strays from `solution`, or else make the next choice."""
    cells = played.cells
    kept = next((step for step, cell in enumerate(cells) if cell != solution[step]), len(cells))
    line = Line(played.grid, cells[:kept])
    if kept < len(cells):
        return Hint(line.cells, line.head, _refute_all(line, [cells[kept]], solution))
    line.run_on()
    if line.is_finished:
        return Hint(line.cells, line.head)
    longer = solution[: len(line.cells) + 1]
    others = [cell for cell in line.ways_on() if cell != longer[-1]]
    return Hint(longer, line.head, _refute_all(line, others, solution))


def _refute_all(line: Line, moves: Iterable[Cell], solution: Path) -> tuple[WrongMove, ...]:
    found = [_refute(line, move, solution) for move in moves]
    return tuple(filter(None, found)) if all(found) else ()


def _refute(line: Line, move: Cell, solution: Path) -> WrongMove | None:
    """The reason that is easiest to see."""
    strayed = Line(line.grid, (*line.cells, move))
    by_links = _by_forced_links(line, move, solution)
    if by_links and by_links.fault is Fault.SKIPS_CORNER:
        return by_links
    if cut_off := _cut_off(strayed):
        return WrongMove(move, Fault.CUTS_OFF, cut_off)
    strayed.run_on()
    if not (strayed.is_finished or strayed.ways_on()):
        return WrongMove(move, Fault.RUNS_INTO_DEAD_END, (strayed.head,))
    return by_links


def _cut_off(line: Line) -> Path:
    """The smallest part of what is left of the grid, if the line has split that."""
    graph, covered = Graph.of(line.grid), set(line.cells)
    used = {vertex for vertex, cell in enumerate(graph.cells) if cell in covered}
    parts = sorted(graph.parts(without=used), key=len)
    return graph.cells_of(parts[0]) if len(parts) > 1 else ()


def _by_forced_links(line: Line, move: Cell, solution: Path) -> WrongMove | None:
    """Suppose `move`, and find the few cells whose forced links then leave another short."""
    tour = _tour_so_far(line, solution)
    head, wrong = len(line.cells) - 1, solution.index(move)
    if tour is None or wrong not in tour.options[head]:
        return None
    tour.take(head, wrong)
    ahead = sorted(range(head + 1, len(solution)), key=lambda step: dist(solution[step], move))
    in_sight = needed = ahead[:CELLS_IN_SIGHT]
    if (short := _left_short(tour, needed, in_sight)) is None:
        return None
    for cell in reversed(in_sight):
        fewer = [other for other in needed if other != cell]
        if (still_short := _left_short(tour, fewer, in_sight)) is not None:
            needed, short = fewer, still_short
    if len(needed) > MOST_FORCED_CELLS:
        return None
    is_corner = short == head + 1 and not needed
    fault = Fault.SKIPS_CORNER if is_corner else Fault.LEAVES_NO_WAY_THROUGH
    forced = tuple(solution[step] for step in needed if step != short)
    return WrongMove(move, fault, (solution[short],), forced)


def _tour_so_far(line: Line, solution: Path) -> Tour | None:
    """Its vertices are the solution's steps. None if a player cannot know where the line ends."""
    grid = line.grid
    if grid.end is None and len(grid.neighbours(solution[-1])) > 1:
        return None
    vertices = {cell: vertex for vertex, cell in enumerate(grid.open_cells)}
    steps = by_step([vertices[cell] for cell in solution], grid.adjacency())
    tour = unsolved_tour(steps, [solution.index(cell) for cell in grid.numbers] if grid.end else [])
    for step in range(len(line.cells) - 1):
        tour.take(step, step + 1)
    return tour


def _left_short(tour: Tour, forcing: Sequence[Vertex], watched: Sequence[Vertex]) -> Vertex | None:
    """One of `watched` that the forced links of `forcing` leave with no way through."""

    def ways(cell: Vertex) -> int:
        return len(tour.options[cell]) + len(tour.links[cell])

    before = len(tour.trail)
    while (short := next((cell for cell in watched if ways(cell) < 2), None)) is None:
        forced = next((cell for cell in forcing if ways(cell) == 2 and tour.options[cell]), None)
        if forced is None:
            break
        tour.take(forced, min(tour.options[forced]))
    tour.undo(before)
    return short
