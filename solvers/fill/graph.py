"""The grid as a graph: the only place where the search's vertices meet rows and columns."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from solvers.fill.grid import Cell, Grid

Vertex = int
Edge = tuple[Vertex, Vertex]
Adjacency = list[set[Vertex]]
"""The neighbours of each vertex."""

NOWHERE: Vertex = -1
LIGHT, DARK = 0, 1


@dataclass(slots=True)
class Graph:
    """A vertex is an index in `cells`. Every edge joins a light cell to a dark one."""

    cells: list[Cell]
    neighbours: Adjacency
    colours: list[int]
    start: Vertex | None
    end: Vertex | None
    numbered: list[Vertex]

    @classmethod
    def of(cls, grid: Grid) -> Self:
        cells = grid.open_cells
        if not cells:
            raise ValueError("A grid with no open cell cannot be solved.")
        start, end = grid.start, grid.end
        return cls(
            cells,
            grid.adjacency(),
            colours=[(row + column) % 2 for row, column in cells],
            start=None if start is None else bisect_left(cells, start),
            end=None if end is None else bisect_left(cells, end),
            numbered=[bisect_left(cells, cell) for cell in grid.numbers],
        )

    @property
    def given_ends(self) -> list[Vertex]:
        """The start and the end, as far as the grid places them."""
        return [vertex for vertex in (self.start, self.end) if vertex is not None]

    def cells_of(self, vertices: Iterable[Vertex]) -> tuple[Cell, ...]:
        """In reading order."""
        return tuple(self.cells[vertex] for vertex in sorted(vertices))

    def parts(self, without: Collection[Vertex] = ()) -> Iterator[list[Vertex]]:
        """The connected components, once the vertices `without` are taken out."""
        seen = [vertex in without for vertex in range(len(self.cells))]
        for first in range(len(seen)):
            if not seen[first]:
                seen[first] = True
                part = [first]
                for vertex in part:
                    for other in self.neighbours[vertex]:
                        if not seen[other]:
                            seen[other] = True
                            part.append(other)
                yield part

    def free_end_colours(self) -> list[int] | None:
        """The colour of each unplaced end of the line, or None if the colours allow no line.

        A line alternates colours. So with as many light cells as dark it has an end on each,
        with one more of a colour it has both ends on that, and nothing else is possible.
        """
        surplus_of_dark = 2 * sum(self.colours) - len(self.colours)
        ends = {-1: [LIGHT, LIGHT], 0: [LIGHT, DARK], 1: [DARK, DARK]}.get(surplus_of_dark)
        for vertex in self.given_ends:
            if ends is None or self.colours[vertex] not in ends:
                return None
            ends.remove(self.colours[vertex])
        return ends


def splits(neighbours: Sequence[set[Vertex]], order: list[Vertex]) -> Iterator[tuple[Vertex, int]]:
    """Search depth first from `order[0]`, adding to `order` each vertex that is reached.

    Yields (gate, first) whenever the vertices `order[first:]` are a part that only `gate` joins
    to the rest. Every branch of the root is such a part, even if there is only one.
    """
    root = order[0]
    place = [NOWHERE] * len(neighbours)
    place[root] = 0
    stack = []
    vertex, untried, lowest = root, iter(neighbours[root]), 0
    while True:
        for other in untried:
            reached = place[other]
            if reached == NOWHERE:
                stack.append((vertex, untried, lowest))
                vertex, untried, lowest = other, iter(neighbours[other]), len(order)
                place[other] = lowest
                order.append(other)
                break
            if reached < lowest:
                lowest = reached
        else:
            if not stack:
                return
            child, lowest_of_child = vertex, lowest
            vertex, untried, lowest = stack.pop()
            if lowest_of_child >= place[vertex]:
                yield vertex, place[child]
            elif lowest_of_child < lowest:
                lowest = lowest_of_child
