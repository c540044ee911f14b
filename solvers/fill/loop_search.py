"""The search for Fill, where any cover that is one single loop will do."""

from collections.abc import Callable

from solvers.fill.conflicts import Conflict
from solvers.fill.graph import Edge, Vertex, splits
from solvers.fill.loops import merge_loops
from solvers.fill.search import Search
from solvers.fill.tour import Tour

CONFLICTS_BEFORE_GATES = 6
"""Looking for a gate costs a walk over the whole graph, so it waits for signs of trouble."""
GUESSES_PER_LOOP = 16
"""Enough to exhaust a small loop, without going through a hub's thousands of edges."""


class LoopSearch(Search):
    """Turns a cover into a single loop. A tour has to leave every smaller one, so guess where."""

    def __init__(self, tour: Tour, deadline: float, is_hopeless: Callable[[], bool]) -> None:
        super().__init__(tour, deadline, is_hopeless)
        self._last_conflict: dict[Vertex, int] = {}

    def _run(self) -> bool:
        while loops := merge_loops(self._cover):
            if self._conflicts >= CONFLICTS_BEFORE_GATES and (gate := self._find_gate()):
                possible = self._recover(gate)
            else:
                loops.sort(key=lambda loop: len(self._exits(loop)))
                possible = all(map(self._open, loops))
            if not possible:
                return False
        return True

    def _note_conflict(self, involved: set[Vertex]) -> None:
        self._last_conflict.update(dict.fromkeys(involved, self._conflicts))

    def _open(self, loop: set[Vertex]) -> bool:
        """Guess exits until the cover leaves `loop`. False if it turns out that no tour exists."""
        mates = self._cover.mates
        for _ in range(GUESSES_PER_LOOP):
            if not all(loop.issuperset(mates[vertex]) for vertex in loop):
                break
            exits = self._exits(loop)
            conflict = self._guess(max(exits, key=self._urgency)) if exits else Conflict(loop)
            if not self._recover(conflict):
                return False
        return True

    def _exits(self, loop: set[Vertex]) -> list[Edge]:
        return [(a, b) for a in loop for b in self._tour.options[a] if b not in loop]

    def _urgency(self, edge: Edge) -> tuple[int, int]:
        """Go back to where the last conflict was, and otherwise to where there is least choice."""
        a, b = edge
        last, options = self._last_conflict, self._tour.options
        return min(last.get(a, 0), last.get(b, 0)), -len(options[a]) - len(options[b])

    def _find_gate(self) -> Conflict | None:
        """A part with one way in, or none: a closed tour needs two."""
        tour = self._tour
        edges = [free.union(taken) for free, taken in zip(tour.options, tour.links, strict=True)]
        order = [0]
        gate, first = next(splits(edges, order))
        part = set(order[first:])
        return Conflict(part, gate) if len(part) < len(edges) - 1 else None
