"""Two edges at every vertex, loops allowed: a matching problem, since the graph is bipartite."""

from collections.abc import Iterable, Iterator
from sys import maxsize

from solvers.fill.graph import NOWHERE, Adjacency, Vertex
from solvers.fill.tour import TAKEN, Decision


class Cover:
    """Up to two mates for each vertex: all its `links`, and a choice among its `options`."""

    def __init__(self, options: Adjacency, links: list[list[Vertex]]) -> None:
        self.options = options
        self.links = links
        self.mates = list(map(list.copy, links))
        self._maybe_short = set(range(len(links)))

    def join(self, a: Vertex, b: Vertex) -> None:
        self.mates[a].append(b)
        self.mates[b].append(a)

    def part(self, a: Vertex, b: Vertex) -> None:
        self.mates[a].remove(b)
        self.mates[b].remove(a)

    def follow(self, decisions: Iterable[Decision]) -> None:
        """Obey new decisions. Undone ones need nothing: they only give the cover more freedom."""
        mates = self.mates
        for a, b, fate in decisions:
            if fate != TAKEN:
                if b in mates[a]:
                    self._evict(a, b)
            elif b not in mates[a]:
                for vertex in a, b:
                    if len(mates[vertex]) == 2:
                        one, other = mates[vertex]
                        self._evict(vertex, other if one in self.links[vertex] else one)
                self.join(a, b)

    def _evict(self, a: Vertex, b: Vertex) -> None:
        self.part(a, b)
        self._maybe_short.update((a, b))

    def repair(self, largest: int = maxsize) -> Iterator[list[Vertex]]:
        """Give every vertex two mates, or yield for it a group of its colour that has too few.

        A group larger than `largest` is given up on, and not yielded. Going in reading order
        makes few, long loops, and there is nearly always a spare mate just ahead.
        """
        options, mates = self.options, self.mates
        still_short = set()
        for vertex in sorted(self._maybe_short):
            mine = mates[vertex]
            if len(mine) == 2:
                continue
            for other in sorted(options[vertex]):
                if len(mates[other]) < 2 and other not in mine:
                    mine.append(other)
                    mates[other].append(vertex)
                    if len(mine) == 2:
                        break
            while len(mine) < 2:
                if group := self._augment(vertex, largest):
                    still_short.add(vertex)
                    if len(group) <= largest:
                        yield group
                    break
        self._maybe_short = still_short

    def _augment(self, source: Vertex, largest: int) -> list[Vertex] | None:
        """Gain a mate for `source` along the shortest path of unused and used edges in turn.

        If there is no such path, returns the vertices of its colour that the search reached.
        They need more mates than their neighbours can give, so no cover exists (Hall's theorem).
        """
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
            if len(group) > largest:
                break
        return group

    def _flip(self, vertex: Vertex, came_from: dict[Vertex, Vertex]) -> None:
        while vertex != NOWHERE:
            gainer = came_from[vertex]
            self.join(vertex, gainer)
            vertex = came_from[gainer]
            if vertex != NOWHERE:
                self.part(gainer, vertex)
