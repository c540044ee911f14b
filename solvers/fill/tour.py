"""A closed tour in the making: the edges decided so far, what follows from them, and undo."""

from collections.abc import Set

from solvers.fill.graph import Adjacency, Vertex

TAKEN, NO_ROOM, CLOSES_LOOP, OUT_OF_ORDER, RULED_OUT = range(5)
"""What became of an edge: it was taken, or dropped for one of four causes."""

Decision = tuple[Vertex, Vertex, int]
"""An edge and what became of it. If one of its vertices forced that, it comes first."""


class Tour:
    """Every edge is undecided, taken or dropped. A finished tour takes two at each vertex.

    Edges that would be a third at a vertex, or close a loop too soon, are dropped at once.
    So any undecided edge can be taken, and a tour that misses no edges is one single loop.
    """

    def __init__(self, neighbours: Adjacency) -> None:
        self.options = neighbours
        """The undecided edges at each vertex."""
        self.links: list[list[Vertex]] = [[] for _ in neighbours]
        """The taken edges at each vertex, oldest first."""
        self.missing = len(neighbours)
        """How many edges are still to be taken."""
        self.trail: list[Decision] = []
        """Every decision so far, oldest first."""
        self.numbered: Set[Vertex] = frozenset()
        """The vertices that must be passed in order. Only an `OrderedTour` has any."""
        # For a vertex at one end of a chain of taken edges, the vertex at the other.
        self._far_end = list(range(len(neighbours)))
        self._unchecked = [vertex for vertex, beside in enumerate(neighbours) if len(beside) <= 2]

    def take(self, a: Vertex, b: Vertex) -> None:
        options, links, far_end = self.options, self.links, self._far_end
        options[a].discard(b)
        options[b].remove(a)
        links[a].append(b)
        links[b].append(a)
        self.trail.append((a, b, TAKEN))
        self.missing -= 1
        far_a, far_b = far_end[a], far_end[b]
        far_end[far_a], far_end[far_b] = far_b, far_a
        # A vertex that was already the end of a chain now has both its edges.
        if far_a != a and options[a]:
            self._drop_rest(a)
        if far_b != b and options[b]:
            self._drop_rest(b)
        if far_b in options[far_a] and self.missing > 1:
            self.drop(far_a, far_b, CLOSES_LOOP)

    def drop(self, a: Vertex, b: Vertex, cause: int = RULED_OUT) -> None:
        self.options[a].remove(b)
        self.options[b].remove(a)
        self.trail.append((a, b, cause))
        self._unchecked += a, b

    def _drop_rest(self, vertex: Vertex) -> None:
        options = self.options
        for other in options[vertex]:
            options[other].remove(vertex)
            self.trail.append((vertex, other, NO_ROOM))
            self._unchecked.append(other)
        options[vertex].clear()

    def propagate(self) -> Vertex | None:
        """Take every edge that a vertex cannot do without. Returns a vertex left short, if any."""
        options, links, unchecked = self.options, self.links, self._unchecked
        while unchecked:
            vertex = unchecked.pop()
            choices = options[vertex]
            left = len(choices) + len(links[vertex])
            if left == 2:
                while choices:
                    self.take(vertex, choices.pop())
            elif left < 2:
                unchecked.clear()
                return vertex
        return None

    def undo(self, length: int) -> None:
        """Go back to when the trail had this length."""
        options, links, far_end, trail = self.options, self.links, self._far_end, self.trail
        while len(trail) > length:
            a, b, fate = trail.pop()
            options[a].add(b)
            options[b].add(a)
            if fate == TAKEN:
                self.missing += 1
                for vertex in a, b:
                    links[vertex].pop()
                    # Inside a chain, a vertex still remembers the far end that it last had.
                    far_end[far_end[vertex] if links[vertex] else vertex] = vertex
