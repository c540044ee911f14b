"""From a grid to a tour, and from the finished tour to a checked path."""

from collections.abc import Callable
from itertools import pairwise

from solvers.fill.graph import Graph
from solvers.fill.grid import Grid, Path, is_solution
from solvers.fill.loop_search import LoopSearch
from solvers.fill.loops import loop_through
from solvers.fill.order_search import OrderSearch
from solvers.fill.ordered_tour import OrderedTour
from solvers.fill.reasons import short_proof
from solvers.fill.search import check_time
from solvers.fill.tour import Tour

ALWAYS_IN_ORDER = 3
"""Any line from the first number to the last passes this many in order."""


def find_path(grid: Grid, deadline: float) -> Path | None:
    """A solution, or None if there is none. Raises TimeoutError at the deadline."""
    check_time(deadline)
    graph = Graph.of(grid)
    tour = _closed_by_hubs(graph)
    if tour is None:
        return None
    return _finish(grid, graph, tour, deadline, lambda: short_proof(grid) is not None)


def find_other_path(grid: Grid, path: Path, deadline: float) -> Path | None:
    """Like `find_path`, but neither the solution `path` nor its reverse.

    Another solution leaves out some first edge of `path`, so each is tried as that edge.
    """
    check_time(deadline)
    graph = Graph.of(grid)
    tour = _closed_by_hubs(graph)
    assert tour, "The colours allow a line, because `path` is one"
    vertices = {cell: vertex for vertex, cell in enumerate(graph.cells)}
    for a, b in pairwise(vertices[cell] for cell in path):
        tour.propagate()
        if b in tour.options[a]:
            length = len(tour.trail)
            tour.drop(a, b)
            if other := _finish(grid, graph, tour, deadline, lambda: False):
                return other
            tour.undo(length)
            tour.take(a, b)
    return None


def _finish(
    grid: Grid, graph: Graph, tour: Tour, deadline: float, is_hopeless: Callable[[], bool]
) -> Path | None:
    if tour.propagate() is not None:
        return None
    search = OrderSearch if isinstance(tour, OrderedTour) else LoopSearch
    mates = search(tour, deadline, is_hopeless).finish() if tour.missing else tour.links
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
    ordered = len(graph.numbered) > ALWAYS_IN_ORDER
    tour = OrderedTour(neighbours, graph.numbered) if ordered else Tour(neighbours)
    tour.take(one, other)
    return tour
