"""Why a grid has no solution: short proofs, each true of the grid as it was given."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from sys import maxsize

from solvers.fill.answer import (
    Bottleneck,
    ColourCount,
    CutOff,
    DeadEnds,
    Reason,
    TooFewNeighbours,
)
from solvers.fill.cover import Cover
from solvers.fill.graph import DARK, LIGHT, NOWHERE, Graph, Vertex, splits
from solvers.fill.grid import Grid
from solvers.fill.order_reasons import Numbers, cannot_join, crossing, out_of_order

GROUP_SIZES = 8, 64, 512, maxsize
"""Groups with too few neighbours are sought up to each size in turn: small ones draw best."""


def short_proof(grid: Grid, *, first_number: int = 1) -> Reason | None:
    """The simplest reason why `grid` is unsolvable, if it has one that needs no search."""
    graph = Graph.of(grid)
    numbers = {vertex: number for number, vertex in enumerate(graph.numbered, first_number)}
    return (
        _cut_off(graph)
        or _dead_ends(graph)
        or (_order(graph, numbers) if numbers else None)
        or _colour_count(graph)
        or _bottleneck(graph)
        or _too_few_neighbours(graph)
    )


def _order(graph: Graph, numbers: Numbers) -> Reason | None:
    return cannot_join(graph, numbers) or out_of_order(graph, numbers) or crossing(graph, numbers)


def _cut_off(graph: Graph) -> CutOff | None:
    parts = list(graph.parts())
    if len(parts) == 1:
        return None
    main = max(parts, key=lambda part: (graph.start in part, len(part)))
    return CutOff(graph.cells_of(vertex for part in parts if part is not main for vertex in part))


def _dead_ends(graph: Graph) -> DeadEnds | None:
    given = graph.given_ends
    free_ends = 2 - len(given)
    dead = [v for v, beside in enumerate(graph.neighbours) if len(beside) == 1 and v not in given]
    return DeadEnds(graph.cells_of(dead), free_ends) if len(dead) > free_ends else None


def _colour_count(graph: Graph) -> ColourCount | None:
    if graph.free_end_colours() is not None:
        return None
    return ColourCount(light=graph.colours.count(LIGHT), dark=graph.colours.count(DARK))


def _bottleneck(graph: Graph) -> Bottleneck | None:
    """A line that enters a pocket cannot come out, so every pocket uses up one of its ends."""
    order = [0]
    pockets = sorted(_pockets(graph, order), key=lambda pocket: pocket[1].bit_count())
    too_many = 3 - len(graph.given_ends)

    def bottleneck(gate: Vertex, bits: int, others: tuple[Bottleneck, ...] = ()) -> Bottleneck:
        beyond = (vertex for place, vertex in enumerate(order) if bits >> place & 1)
        return Bottleneck(graph.cells[gate], graph.cells_of(beyond), others)

    behind = Counter(gate for gate, _ in pockets)
    for gate, bits in pockets:
        if behind[gate] >= too_many:
            return bottleneck(gate, bits)
    apart, used = [], 0
    for gate, bits in pockets:
        if not bits & used:
            apart.append((gate, bits))
            used |= bits
    if len(apart) < too_many:
        return None
    *others, last = apart[:too_many]
    return bottleneck(*last, others=tuple(bottleneck(*pocket) for pocket in others))


def _pockets(graph: Graph, order: list[Vertex]) -> Iterator[tuple[Vertex, int]]:
    """Each part with no given end that one gate joins to the rest, as bits for `order`'s places."""
    branches = defaultdict(list)
    for gate, first in splits(graph.neighbours, order):
        branches[gate].append((1 << len(order)) - (1 << first))
    place = {vertex: index for index, vertex in enumerate(order)}
    everything = (1 << len(order)) - 1
    given = sum(1 << place[vertex] for vertex in graph.given_ends)
    for gate, parts in branches.items():
        if rest := everything - sum(parts) - (1 << place[gate]):
            parts.append(rest)
        if len(parts) > 1:
            yield from ((gate, bits) for bits in parts if not bits & given)


def _too_few_neighbours(graph: Graph) -> TooFewNeighbours | None:
    """Collect the groups that lack links, until they lack more than the free ends could save."""
    given = graph.given_ends
    links = [[NOWHERE] if vertex in given else [] for vertex in range(len(graph.cells))]
    cover = Cover(graph.neighbours, links)
    gathered: dict[int, set[Vertex]] = {LIGHT: set(), DARK: set()}
    for largest in GROUP_SIZES:
        for group in cover.repair(largest):
            colour = graph.colours[group[0]]
            gathered[colour].update(group)
            for suspects in group, gathered[colour]:
                if proof := _shortage(graph, suspects, colour):
                    return proof
    return None


def _shortage(graph: Graph, group: Collection[Vertex], colour: int) -> TooFewNeighbours | None:
    given = graph.given_ends
    touches = Counter(other for vertex in group for other in graph.neighbours[vertex])
    available = sum(min(count, 1 if other in given else 2) for other, count in touches.items())
    ends = sum(vertex in group for vertex in given) + (graph.free_end_colours() or []).count(colour)
    needed = 2 * len(group) - ends
    if needed <= available:
        return None
    return TooFewNeighbours(graph.cells_of(group), graph.cells_of(touches), needed, available)
