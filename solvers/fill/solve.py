"""From a grid to an answer."""

from time import monotonic

from solvers.fill.answer import Answer, Exhausted, Status
from solvers.fill.graph import Graph
from solvers.fill.grid import OPEN, Cell, Grid, Path, is_solution
from solvers.fill.loops import loop_through
from solvers.fill.reasons import short_proof
from solvers.fill.search import check_time, finish
from solvers.fill.tour import Tour

SEARCH_SECONDS = 5
OTHER_START_SECONDS = 1
"""Another start is only a courtesy, so a finished proof waits no longer than this for one."""


def solve_grid(grid: Grid, *, seconds: float = SEARCH_SECONDS) -> Answer:
    """A checked path, the simplest reason why there is none, or undecided after `seconds`."""
    deadline = monotonic() + seconds
    if len(grid.numbers) > 2:
        # The search does not keep numbers in order, so it can claim nothing.
        return Answer(Status.UNDECIDED)
    try:
        path = _find_path(grid, deadline)
    except TimeoutError:
        return Answer(Status.UNDECIDED)
    if path:
        return Answer(Status.SOLVED, path)
    reason = short_proof(grid) or Exhausted()
    deadline = min(deadline, monotonic() + OTHER_START_SECONDS)
    return Answer(Status.UNSOLVABLE, reason=reason, other_start=_other_start(grid, deadline))


def _other_start(grid: Grid, deadline: float) -> Cell | None:
    if grid.start is None or grid.numbers:
        return None
    try:
        path = _find_path(grid.with_symbol(grid.start, OPEN), deadline)
    except TimeoutError:
        return None
    return path[0] if path else None


def _find_path(grid: Grid, deadline: float) -> Path | None:
    check_time(deadline)
    graph = Graph.of(grid)
    tour = _closed_by_hubs(graph)
    mates = tour and finish(tour, deadline, lambda: short_proof(grid) is not None)
    if not mates:
        return None
    # A hub's first mate is the other hub, so the loop is hub, hub and then the line.
    line = loop_through(len(graph.cells), mates)[2:]
    if line[0] == graph.end or line[-1] == graph.start:
        line.reverse()
    path = tuple([graph.cells[vertex] for vertex in line])
    if not is_solution(grid, path):
        raise AssertionError(f"The search returned a wrong path for {grid}")
    return path


def _closed_by_hubs(graph: Graph) -> Tour | None:
    """Turn the line into a closed tour, which gets from its end to its start through two hubs.

    A hub is an extra vertex for one end of the line, joined to every cell where that end may be.
    Those are all of one colour, so the undecided edges stay bipartite. The tour takes over
    `graph.neighbours`. There is none if the colours allow no line.
    """
    free_colours = graph.free_end_colours()
    if free_colours is None:
        return None
    neighbours = graph.neighbours
    one, other = len(neighbours), len(neighbours) + 1
    neighbours += [{vertex} for vertex in graph.given_ends]
    for wanted in free_colours:
        neighbours.append({v for v, colour in enumerate(graph.colours) if colour == wanted})
    for hub in one, other:
        for vertex in neighbours[hub]:
            neighbours[vertex].add(hub)
    neighbours[one].add(other)
    neighbours[other].add(one)
    tour = Tour(neighbours)
    tour.take(one, other)
    return tour
