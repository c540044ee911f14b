"""A tour that passes numbered vertices in order."""

from solvers.fill.graph import Adjacency, Vertex
from solvers.fill.tour import OUT_OF_ORDER, Tour


class OrderedTour(Tour):
    """Also drops each edge that would join two numbers that do not follow one another.

    So the numbers along a chain of taken edges are always consecutive, and a finished tour has
    them all in order. The last number counts as next to the first, because the hubs join them.
    """

    def __init__(self, neighbours: Adjacency, numbered: list[Vertex]) -> None:
        super().__init__(neighbours)
        self.numbered = frozenset(numbered)
        # For the end of a chain, the first number along that chain, or 0 if it has none.
        self._nearest = [0] * len(neighbours)
        self._allowed_gaps = 1, len(numbered) - 1
        # For undoing: the length of the trail when each vertex got its nearest number.
        self._labelled: list[tuple[int, Vertex]] = []
        for number, vertex in enumerate(numbered, 1):
            self._label(vertex, number)

    def take(self, a: Vertex, b: Vertex) -> None:
        nearest = self._nearest
        near_a, near_b, far_a, far_b = nearest[a], nearest[b], self._far_end[a], self._far_end[b]
        super().take(a, b)
        if near_a and not near_b:
            self._label(far_b, near_a)
        elif near_b and not near_a:
            self._label(far_a, near_b)

    def undo(self, length: int) -> None:
        super().undo(length)
        while self._labelled and self._labelled[-1][0] > length:
            self._nearest[self._labelled.pop()[1]] = 0

    def _label(self, vertex: Vertex, number: int) -> None:
        nearest = self._nearest
        nearest[vertex] = number
        self._labelled.append((len(self.trail), vertex))
        for other in tuple(self.options[vertex]):
            if nearest[other] and abs(nearest[other] - number) not in self._allowed_gaps:
                self.drop(vertex, other, OUT_OF_ORDER)
