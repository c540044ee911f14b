"""A closed tour in the making: the edges decided so far, what follows from them, and undo."""

from solvers.fill.graph import NOWHERE, Adjacency, Edge, Vertex


class Tour:
    """Every edge is undecided, taken or dropped. A finished tour takes two at each vertex."""

    def __init__(self, neighbours: Adjacency) -> None:
        size = len(neighbours)
        self.options = neighbours
        """The undecided edges at each vertex."""
        self.links: list[list[Vertex]] = [[] for _ in range(size)]
        """The taken edges at each vertex."""
        self.far_end = list(range(size))
        """For a vertex at one end of a chain of taken edges, the vertex at the other."""
        self.missing = size
        """How many edges are still to be taken."""
        self.trail: list[tuple[Vertex, Vertex, Vertex, Vertex]] = []
        """Each decided edge in turn and, if it was taken, the far ends that it joined."""
        self._unchecked = [vertex for vertex in range(size) if len(neighbours[vertex]) <= 2]

    def take(self, a: Vertex, b: Vertex) -> None:
        options, links, far_end = self.options, self.links, self.far_end
        options[a].remove(b)
        options[b].remove(a)
        links[a].append(b)
        links[b].append(a)
        far_a, far_b = far_end[a], far_end[b]
        far_end[far_a], far_end[far_b] = far_b, far_a
        self.trail.append((a, b, far_a, far_b))
        self.missing -= 1
        # A vertex that was already the end of a chain now has both its edges.
        if far_a != a:
            while options[a]:
                self.drop(a, options[a].pop())
        if far_b != b:
            while options[b]:
                self.drop(b, options[b].pop())
        # Only the very last edge may close a chain into a loop.
        if far_b in options[far_a] and self.missing > 1:
            self.drop(far_a, far_b)
            self._unchecked.append(far_a)

    def drop(self, a: Vertex, b: Vertex) -> None:
        self.options[a].discard(b)
        self.options[b].remove(a)
        self.trail.append((a, b, NOWHERE, NOWHERE))
        self._unchecked.append(b)

    def rule_out(self, edge: Edge) -> None:
        self.drop(*edge)
        self._unchecked.append(edge[0])

    def propagate(self) -> Vertex | None:
        """Take every edge that a vertex cannot do without. Returns a vertex left short, if any."""
        options, links, unchecked = self.options, self.links, self._unchecked
        while unchecked:
            vertex = unchecked.pop()
            choices = options[vertex]
            left = len(choices) + len(links[vertex])
            if left < 2:
                unchecked.clear()
                return vertex
            if left == 2:
                for other in choices:
                    unchecked.append(vertex)
                    self.take(vertex, other)
                    break
        return None

    def undo(self, length: int) -> None:
        """Go back to when the trail had this length."""
        options, links, far_end, trail = self.options, self.links, self.far_end, self.trail
        while len(trail) > length:
            a, b, far_a, far_b = trail.pop()
            options[a].add(b)
            options[b].add(a)
            if far_a != NOWHERE:
                links[a].pop()
                links[b].pop()
                far_end[far_a], far_end[far_b] = a, b
                self.missing += 1
