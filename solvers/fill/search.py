"""Backtracking on edges, guided by a cover."""

from collections.abc import Callable
from sys import maxsize
from time import monotonic

from solvers.fill.blame import Failure, Inquest, Step
from solvers.fill.cover import Cover
from solvers.fill.graph import Edge, Vertex, splits
from solvers.fill.loops import merge_loops
from solvers.fill.tour import TAKEN, Tour

FAILURES_BEFORE_GATES = 6
"""Looking for a gate costs a walk over the whole graph, so it waits for signs of trouble."""
FAILURES_BEFORE_PROOFS = 20
"""Likewise for the short proofs, which cost several walks."""
TRIES_A_LOOP = 16
"""Enough to exhaust a small loop, without grinding through a hub's thousands of edges."""
SMALL_GROUP = 100
"""Most shortages show in a group of this size, without a walk over the whole graph."""


def check_time(deadline: float) -> None:
    if monotonic() >= deadline:
        raise TimeoutError


def finish(
    tour: Tour, deadline: float, is_hopeless: Callable[[], bool]
) -> list[list[Vertex]] | None:
    """The two mates of each vertex in a finished tour, or None if there is none.

    `is_hopeless` may know of a proof that there is none, and is asked once if the search drags.
    Raises TimeoutError if it is still guessing at the deadline.
    """
    if tour.propagate() is not None:
        return None
    if not tour.missing:
        return tour.links
    cover = Cover(tour.options, tour.links)
    if any(cover.repair()):
        return None
    return cover.mates if Search(tour, cover, deadline, is_hopeless).run() else None


class Search:
    """Turns a cover into a single loop. A tour has to leave every smaller one, so guess where."""

    def __init__(
        self, tour: Tour, cover: Cover, deadline: float, is_hopeless: Callable[[], bool]
    ) -> None:
        self._tour = tour
        self._cover = cover
        self._deadline = deadline
        self._is_hopeless = is_hopeless
        self._guesses: list[Step] = []
        # For each step that a failure taught us, the earlier steps that it rests on.
        self._causes: dict[Step, list[Step]] = {}
        # How much of the trail the cover obeys.
        self._followed = len(tour.trail)
        self._failures = 0
        self._last_failure: dict[Vertex, int] = {}

    def run(self) -> bool:
        """Whether a tour exists. If so, the cover is left as one."""
        while loops := merge_loops(self._cover):
            if self._failures >= FAILURES_BEFORE_GATES and (gate := self._find_gate()):
                possible = self._recover(gate)
            else:
                loops.sort(key=lambda loop: len(self._exits(loop)))
                possible = all(map(self._open, loops))
            if not possible:
                return False
        return True

    def _open(self, loop: set[Vertex]) -> bool:
        """Guess exits until the cover leaves `loop`. False if it turns out that no tour exists."""
        mates = self._cover.mates
        for _ in range(TRIES_A_LOOP):
            if not all(loop.issuperset(mates[vertex]) for vertex in loop):
                break
            exits = self._exits(loop)
            failure = self._guess(max(exits, key=self._urgency)) if exits else Failure(loop)
            if not self._recover(failure):
                return False
        return True

    def _guess(self, edge: Edge) -> Failure | None:
        self._guesses.append(len(self._tour.trail))
        self._tour.take(*edge)
        return self._settle()

    def _recover(self, failure: Failure | None) -> bool:
        """Jump back until nothing fails. False if the guesses run out first."""
        while failure:
            if not self._jump_back(failure):
                return False
            failure = self._settle()
        return True

    def _exits(self, loop: set[Vertex]) -> list[Edge]:
        return [(a, b) for a in loop for b in self._tour.options[a] if b not in loop]

    def _urgency(self, edge: Edge) -> tuple[int, int]:
        """Go back to where the last failure was, and otherwise to where there is least choice."""
        a, b = edge
        last, options = self._last_failure, self._tour.options
        return min(last.get(a, 0), last.get(b, 0)), -len(options[a]) - len(options[b])

    def _settle(self) -> Failure | None:
        """Work out what the latest decisions force, and bring the cover into line with it."""
        check_time(self._deadline)
        tour, cover = self._tour, self._cover
        if (vertex := tour.propagate()) is not None:
            return Failure({vertex})
        cover.follow(tour.trail[self._followed :])
        self._followed = len(tour.trail)
        # Each colour has a group to show for a shortage. The smaller blames fewer guesses.
        for largest in SMALL_GROUP, maxsize:
            if group := min(cover.repair(largest), key=len, default=None):
                drained = {b for a in group for b in tour.options[a] if b not in cover.mates[a]}
                return Failure(set(group), drained=drained)
        return None

    def _find_gate(self) -> Failure | None:
        """A part with one way in, or none: a closed tour needs two."""
        tour = self._tour
        edges = [free.union(taken) for free, taken in zip(tour.options, tour.links, strict=True)]
        order = [0]
        gate, first = next(splits(edges, order))
        part = set(order[first:])
        return Failure(part, gate) if len(part) < len(edges) - 1 else None

    def _jump_back(self, failure: Failure) -> bool:
        """Undo the guesses as far as the failure allows, and act on it. False if none is left."""
        tour, guesses = self._tour, self._guesses
        lesson = Inquest(tour, guesses, self._causes).lesson(failure) if guesses else None
        if lesson is None:
            return False
        self._failures += 1
        if self._failures == FAILURES_BEFORE_PROOFS and self._is_hopeless():
            return False
        self._last_failure.update(dict.fromkeys(lesson.involved, self._failures))
        length = guesses[lesson.depth]
        del guesses[lesson.depth :]
        tour.undo(length)
        self._followed = min(self._followed, length)
        self._causes = {step: cause for step, cause in self._causes.items() if step < length}
        for a, b, fate in lesson.decisions:
            self._causes[len(tour.trail)] = lesson.cause
            if fate == TAKEN:
                tour.take(a, b)
            else:
                tour.drop(a, b)
        return True
