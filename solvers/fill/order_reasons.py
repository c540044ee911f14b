"""Why a line cannot pass the numbers in order: short proofs, as in `reasons.py`."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from solvers.fill.answer import CannotJoin, Crossing, OutOfOrder
from solvers.fill.graph import Edge, Graph, Vertex

Numbers = dict[Vertex, int]
"""Each numbered vertex with its number, in order."""


def cannot_join(graph: Graph, numbers: Numbers) -> CannotJoin | None:
    """Two consecutive numbers that have no way between them but through other numbers."""
    # For each number, the regions of plain cells beside it, each named by one of its vertices.
    regions: dict[Vertex, set[Vertex]] = {vertex: set() for vertex in numbers}
    for part in graph.parts(without=numbers):
        for vertex in part:
            for numbered in numbers.keys() & graph.neighbours[vertex]:
                regions[numbered].add(part[0])

    def reached_from(a: Vertex) -> list[Vertex]:
        return [b for b in numbers if b != a and is_joinable(a, b)]

    def is_joinable(a: Vertex, b: Vertex) -> bool:
        return b in graph.neighbours[a] or not regions[a].isdisjoint(regions[b])

    for a, b in pairwise(numbers):
        if not is_joinable(a, b):
            fewest = min(reached_from(a), reached_from(b), key=len)
            blockers = graph.cells_of(fewest)
            return CannotJoin(numbers[a], numbers[b], (graph.cells[a], graph.cells[b]), blockers)
    return None


def out_of_order(graph: Graph, numbers: Numbers) -> OutOfOrder | None:
    """A corridor that the line cannot avoid, between two numbers that are not consecutive."""

    def has_no_choice(vertex: Vertex) -> bool:
        return len(graph.neighbours[vertex]) == (1 if vertex in graph.given_ends else 2)

    for first in numbers:
        for second in sorted(graph.neighbours[first]):
            corridor = [first, second]
            while corridor[-1] not in numbers and has_no_choice(corridor[-1]):
                corridor += graph.neighbours[corridor[-1]] - {corridor[-2]}
            last = corridor[-1]
            if numbers.get(last, 0) > numbers[first] + 1 and any(map(has_no_choice, corridor)):
                cells = tuple(graph.cells[vertex] for vertex in corridor)
                return OutOfOrder(numbers[first], numbers[last], cells)
    return None


def crossing(graph: Graph, numbers: Numbers) -> Crossing | None:
    """Two pairs of consecutive numbers that alternate round the edge of the board, or of a hole."""
    cell_of = {number: graph.cells[vertex] for vertex, number in numbers.items()}
    for face in _faces(graph):
        place = {numbers[vertex]: index for index, vertex in enumerate(face) if vertex in numbers}
        pairs = sorted(number for number in place if number + 1 in place)
        for one, other in combinations(pairs, 2):
            low, high = sorted((place[one], place[one + 1]))
            if other > one + 1 and (low < place[other] < high) != (low < place[other + 1] < high):
                cells = tuple(cell_of[number] for number in (one, one + 1, other, other + 1))
                return Crossing(one, other, cells)
    return None


def _faces(graph: Graph) -> Iterator[list[Vertex]]:
    """The vertices round each area that no edge crosses, found by always turning left."""
    unwalked = {(a, b) for a, beside in enumerate(graph.neighbours) for b in beside}
    for edge in sorted(unwalked):
        face = []
        while edge in unwalked:
            unwalked.remove(edge)
            face.append(edge[0])
            edge = _leftmost_turn(graph, edge)
        yield face


def _leftmost_turn(graph: Graph, edge: Edge) -> Edge:
    before, vertex = edge
    row, column = graph.cells[vertex]
    down, right = row - graph.cells[before][0], column - graph.cells[before][1]
    onward = {graph.cells[other]: other for other in graph.neighbours[vertex]}
    left_to_right = (
        (row - right, column + down),
        (row + down, column + right),
        (row + right, column - down),
    )
    return vertex, next((onward[cell] for cell in left_to_right if cell in onward), before)
