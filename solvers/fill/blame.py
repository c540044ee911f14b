"""Which decisions a failure rests on, so that the search can jump over those that played no part.

A decision is named by its step: its place in the tour's trail.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from solvers.fill.graph import NOWHERE, Vertex
from solvers.fill.tour import CLOSES_LOOP, NO_ROOM, RULED_OUT, TAKEN, Decision, Tour

Step = int
THE_FAILURE: Step = -1


@dataclass(frozen=True)
class Failure:
    """No tour is left, because `group` has lost too many of its edges to other vertices."""

    group: Set[Vertex]
    gate: Vertex = NOWHERE
    """The group's only way out. More edges to it would not help."""
    drained: Set[Vertex] = frozenset()
    """Neighbours that give the group all they have. Fewer taken edges elsewhere would help."""


@dataclass(frozen=True)
class Lesson:
    """Keep the first `depth` guesses. Then `decisions` follow from the steps in `cause`."""

    depth: int
    decisions: list[Decision]
    cause: list[Step]
    involved: set[Vertex]


class Inquest:
    """Looks back from one failure. What was decided before the first guess is beyond blame."""

    def __init__(self, tour: Tour, guesses: list[Step], causes: dict[Step, list[Step]]) -> None:
        self._tour = tour
        self._guesses = guesses
        self._causes = causes
        self._taken: dict[Vertex, dict[Vertex, Step]] = defaultdict(dict)
        self._dropped: dict[Vertex, dict[Vertex, Step]] = defaultdict(dict)
        for step in range(guesses[0], len(tour.trail)):
            a, b, fate = tour.trail[step]
            steps = self._taken if fate == TAKEN else self._dropped
            steps[a][b] = steps[b][a] = step

    def lesson(self, failure: Failure) -> Lesson | None:
        """What to decide otherwise, and how far back. None if no guess is to blame.

        The latest suspect is replaced by its own causes until just one, the culprit, is left
        since the latest guess that matters. The older suspects then prove the culprit wrong.
        """
        effects = {step: [THE_FAILURE] for step in self._behind(failure)}
        if not effects:
            return None
        guess = self._guesses[bisect_right(self._guesses, max(effects)) - 1]
        latest_first = [-step for step in effects]
        heapify(latest_first)
        culprit = -heappop(latest_first)
        while latest_first and -latest_first[0] >= guess:
            for step in self._cause(culprit):
                if step not in effects:
                    effects[step] = []
                    heappush(latest_first, -step)
                effects[step].append(culprit)
            culprit = -heappop(latest_first)
        older = [-step for step in latest_first]
        return Lesson(
            depth=bisect_right(self._guesses, max(older)) if older else 0,
            decisions=self._instead_of(culprit, effects[culprit]),
            cause=older,
            involved={vertex for step in effects for vertex in self._tour.trail[step][:2]},
        )

    def _behind(self, failure: Failure) -> Iterator[Step]:
        group, drained = failure.group, failure.drained
        for vertex in self._dropped.keys() & group:
            for other, step in self._dropped[vertex].items():
                if other not in group and other not in drained and other != failure.gate:
                    yield step
        for vertex in self._taken.keys() & drained:
            yield from (step for other, step in self._taken[vertex].items() if other not in group)

    def _cause(self, step: Step) -> list[Step]:
        if step in self._causes:
            return self._causes[step]
        a, b, fate = self._tour.trail[step]
        if fate == CLOSES_LOOP:
            return list(self._chain(a, b))
        at_vertex = self._dropped[a] if fate == TAKEN else self._taken[a]
        return [earlier for earlier in at_vertex.values() if earlier < step]

    def _chain(self, first: Vertex, last: Vertex) -> Iterator[Step]:
        links = self._tour.links
        before, vertex = first, links[first][0]
        while True:
            if vertex in self._taken[before]:
                yield self._taken[before][vertex]
            if vertex == last:
                return
            one, other = links[vertex]
            before, vertex = vertex, other if one == before else one

    def _instead_of(self, culprit: Step, effects: list[Step]) -> list[Decision]:
        """The opposite of the culprit, and of every decision that would do the same harm.

        If an edge did harm only by crowding some others out of a vertex, then so would any
        edge there but those. At a hub, that rules out a whole region as the line's end at once.
        """
        trail = self._tour.trail
        a, b, fate = trail[culprit]
        if fate != TAKEN:
            return [(a, b, TAKEN)]
        if THE_FAILURE not in effects:
            for vertex in a, b:
                crowded_out = {
                    step: other
                    for other, step in self._dropped[vertex].items()
                    if trail[step] == (vertex, other, NO_ROOM)
                }
                if all(step in crowded_out for step in effects):
                    harmless = {crowded_out[step] for step in effects}
                    rivals = {a, b, *crowded_out.values()} - harmless - {vertex}
                    return [(vertex, other, RULED_OUT) for other in rivals]
        return [(a, b, RULED_OUT)]
