"""From a grid to an answer."""

from time import monotonic

from solvers.fill.answer import Answer, Status
from solvers.fill.graph import Graph, Vertex
from solvers.fill.grid import OPEN, Cell, Grid, Path, is_solution
from solvers.fill.reasons import simplest_reason
from solvers.fill.search import finish, walk
from solvers.fill.tour import Tour

SEARCH_SECONDS = 5
OTHER_START_SECONDS = 1
"""Another start is only a courtesy, so a finished proof waits no longer than this for one."""


def solve_grid(grid: Grid, *, seconds: float = SEARCH_SECONDS) -> Answer:
    """A checked path, the simplest reason why there is none, or undecided after `seconds`."""
    deadline = monotonic() + seconds
    try:
        path = _find_path(grid, deadline)
    except TimeoutError:
        return Answer(Status.UNDECIDED)
    if path:
        return Answer(Status.SOLVED, path)
    reason = simplest_reason(grid)
    deadline = min(deadline, monotonic() + OTHER_START_SECONDS)
    return Answer(Status.UNSOLVABLE, reason=reason, other_start=_other_start(grid, deadline))


def _other_start(grid: Grid, deadline: float) -> Cell | None:
    if grid.start is None:
        return None
    try:
        path = _find_path(grid.with_symbol(grid.start, OPEN), deadline)
    except TimeoutError:
        return None
    return path[0] if path else None


def _find_path(grid: Grid, deadline: float) -> Path | None:
    graph = Graph.of(grid)
    line = _find_line(graph, deadline)
    if line is None:
        return None
    if line[0] == graph.end or line[-1] == graph.start:
        line.reverse()
    path = tuple([graph.cells[vertex] for vertex in line])
    if not is_solution(grid, path):
        raise AssertionError(f"The search returned a wrong path for {grid}")
    return path


def _find_line(graph: Graph, deadline: float) -> list[Vertex] | None:
    size = len(graph.cells)
    if size == 1:
        return [0]
    tour = _closed_by_hubs(graph)
    mates = tour and finish(tour, deadline)
    if not mates:
        return None
    return [vertex for vertex in walk(mates, size, mates[size][0]) if vertex < size]


def _closed_by_hubs(graph: Graph) -> Tour | None:
    """Turn the line into a closed tour, which returns from its end to its start through hubs.

    A hub is an extra vertex joined to every cell of one colour where the line may end. Ends of
    one colour share a hub; ends of two colours have one each, and the two are linked. Either way
    the graph stays bipartite. It is extended in place.
    """
    free = graph.free_end_colours()
    if free is None:
        return None
    neighbours, colours, given = graph.neighbours, graph.colours, graph.given_ends
    hubs = {}
    for colour in {*free, *(colours[vertex] for vertex in given)}:
        hubs[colour] = hub = len(neighbours)
        places = range(len(colours)) if colour in free else given
        neighbours.append({vertex for vertex in places if colours[vertex] == colour})
        for vertex in neighbours[hub]:
            neighbours[vertex].add(hub)
    taken = [(hubs[colours[vertex]], vertex) for vertex in given]
    if len(hubs) == 2:
        one, other = hubs.values()
        neighbours[one].add(other)
        neighbours[other].add(one)
        taken.append((one, other))
    tour = Tour(neighbours)
    for edge in taken:
        tour.take(*edge)
    return tour
