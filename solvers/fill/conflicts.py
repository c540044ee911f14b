"""Conflict analysis, as in a SAT solver: find what caused a conflict, and learn a clause.

A decision is named by its step: its place in the tour's trail.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from solvers.fill.graph import NOWHERE, Vertex
from solvers.fill.tour import CLOSES_LOOP, NO_ROOM, OUT_OF_ORDER, RULED_OUT, TAKEN, Decision, Tour

Step = int
THE_CONFLICT: Step = -1


@dataclass(frozen=True)
class Conflict:
    """No tour is left, because `group` has lost too many of its edges to other vertices."""

    group: Set[Vertex]
    gate: Vertex = NOWHERE
    """The group's only way out. More edges to it would not help."""
    drained: Set[Vertex] = frozenset()
    """Neighbours with no edge left to give the group, because of those they have taken."""


@dataclass(frozen=True)
class LearnedClause:
    """Keep the first `depth` guesses. Then `decisions` follow from the steps in `cause`."""

    depth: int
    decisions: list[Decision]
    cause: list[Step]
    involved: set[Vertex]


class ConflictAnalysis:
    """Analyses one conflict. Decisions from before the first guess always hold, so are left out."""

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

    def learn(self, conflict: Conflict) -> LearnedClause | None:
        """The clause that `conflict` teaches, or None if it depends on no guess.

        The latest step involved is replaced by its own causes, until just one is left since the
        latest guess that matters. That is the culprit (the "first unique implication point"), and
        the older steps prove it wrong.
        """
        effects = {step: [THE_CONFLICT] for step in self._steps_behind(conflict)}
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
        return LearnedClause(
            depth=bisect_right(self._guesses, max(older)) if older else 0,
            decisions=self._negate(culprit, effects[culprit]),
            cause=older,
            involved={vertex for step in effects for vertex in self._tour.trail[step][:2]},
        )

    def _steps_behind(self, conflict: Conflict) -> Iterator[Step]:
        group, drained = conflict.group, conflict.drained
        for vertex in self._dropped.keys() & group:
            for other, step in self._dropped[vertex].items():
                if other not in group and other not in drained and other != conflict.gate:
                    yield step
        for vertex in self._taken.keys() & drained:
            yield from (step for other, step in self._taken[vertex].items() if other not in group)

    def _cause(self, step: Step) -> list[Step]:
        if step in self._causes:
            return self._causes[step]
        a, b, fate = self._tour.trail[step]
        if fate == CLOSES_LOOP:
            return list(self._chain(a, {b}))
        if fate == OUT_OF_ORDER:
            return [*self._chain(a, self._tour.numbered), *self._chain(b, self._tour.numbered)]
        at_vertex = self._dropped[a] if fate == TAKEN else self._taken[a]
        return [earlier for earlier in at_vertex.values() if earlier < step]

    def _chain(self, first: Vertex, stops: Set[Vertex]) -> Iterator[Step]:
        """The steps that took the edges from `first`, once the end of a chain, to a stop."""
        links = self._tour.links
        before, vertex = NOWHERE, first
        while vertex not in stops:
            following = links[vertex][links[vertex][0] == before]
            if following in self._taken[vertex]:
                yield self._taken[vertex][following]
            before, vertex = vertex, following

    def _negate(self, culprit: Step, effects: list[Step]) -> list[Decision]:
        """The opposite of the culprit, and of every decision that would cause the same conflict.

        If the culprit mattered only because it left a vertex no room for certain edges, then any
        other edge at that vertex would too. At a hub, this rules out many ends of the line at once.
        """
        trail = self._tour.trail
        a, b, fate = trail[culprit]
        if fate != TAKEN:
            return [(a, b, TAKEN)]
        if THE_CONFLICT not in effects:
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
