"""Two edges at every vertex, loops allowed: a matching problem, since the graph is bipartite."""

from collections.abc import Iterable

from solvers.fill.graph import NOWHERE, Adjacency, Vertex


class Cover:
    """A choice of up to two mates for each vertex. Only edges among `options` ever change."""

    def __init__(self, options: Adjacency, links: list[list[Vertex]]) -> None:
        self.options = options
        self.mates = mates = [list(linked) for linked in links]
        for vertex, mine in enumerate(mates):
            if len(mine) < 2:
                for other in sorted(options[vertex]):
                    if other > vertex and len(mates[other]) < 2:
                        mine.append(other)
                        mates[other].append(vertex)
                        if len(mine) == 2:
                            break

    def join(self, a: Vertex, b: Vertex) -> None:
        self.mates[a].append(b)
        self.mates[b].append(a)

    def part(self, a: Vertex, b: Vertex) -> None:
        self.mates[a].remove(b)
        self.mates[b].remove(a)

    def complete(self, vertices: Iterable[Vertex]) -> list[Vertex] | None:
        """Give each of `vertices` two mates. Returns a group that cannot have them, if any."""
        mates = self.mates
        for vertex in vertices:
            while len(mates[vertex]) < 2:
                if group := self.augment(vertex):
                    return group
        return None

    def augment(self, source: Vertex) -> list[Vertex] | None:
        """Gain a mate for `source` along the shortest path of unused and used edges in turn."""
        options, mates = self.options, self.mates
        came_from = {source: NOWHERE}
        group = [source]
        for vertex in group:
            mine = mates[vertex]
            for other in options[vertex]:
                if other in came_from or other in mine:
                    continue
                came_from[other] = vertex
                theirs = mates[other]
                if len(theirs) < 2:
                    self._flip(other, came_from)
                    return None
                for rival in theirs:
                    if rival not in came_from and rival in options[other]:
                        came_from[rival] = other
                        group.append(rival)
        return group

    def _flip(self, vertex: Vertex, came_from: dict[Vertex, Vertex]) -> None:
        while vertex != NOWHERE:
            gainer = came_from[vertex]
            self.join(vertex, gainer)
            vertex = came_from[gainer]
            if vertex != NOWHERE:
                self.part(gainer, vertex)
