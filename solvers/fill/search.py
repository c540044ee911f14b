"""Backtracking on edges, guided by a cover."""

from time import monotonic

from solvers.fill.blame import Failure, Inquest, Step
from solvers.fill.cover import Cover
from solvers.fill.graph import Edge, Vertex, splits
from solvers.fill.loops import merge_loops
from solvers.fill.tour import TAKEN, Tour


def check_time(deadline: float) -> None:
    if monotonic() >= deadline:
        raise TimeoutError


def finish(tour: Tour, deadline: float) -> list[list[Vertex]] | None:
    """The two mates of each vertex in a finished tour, or None if there is none.

    Raises TimeoutError if it is still guessing at the deadline.
    """
    if tour.propagate() is not None:
        return None
    if not tour.missing:
        return tour.links
    cover = Cover(tour.options, tour.links)
    if any(cover.repair()):
        return None
    return cover.mates if Search(tour, cover, deadline).run() else None


class Search:
    """Turns a cover into a single loop. A tour has to leave every smaller one, so guess where."""

    def __init__(self, tour: Tour, cover: Cover, deadline: float) -> None:
        self._tour = tour
        self._cover = cover
        self._deadline = deadline
        self._guesses: list[Step] = []
        # For each step that a failure taught us, the earlier steps that it rests on.
        self._causes: dict[Step, list[Step]] = {}
        # How much of the trail the cover obeys.
        self._followed = len(tour.trail)
        self._failures = 0
        self._last_failure: dict[Vertex, int] = {}

    def run(self) -> bool:
        """Whether a tour exists. If so, the cover is left as one."""
        in_trouble = False
        while loops := merge_loops(self._cover):
            # Looking for a gate costs a walk over everything, so it waits for a sign of trouble.
            failure = (in_trouble and self._find_gate()) or self._open(loops)
            in_trouble = failure is not None
            while failure:
                if not self._jump_back(failure):
                    return False
                failure = self._settle()
        return True

    def _open(self, loops: list[set[Vertex]]) -> Failure | None:
        """Guess an exit from each loop, those with the fewest first."""
        mates = self._cover.mates
        for loop in sorted(loops, key=lambda loop: len(self._exits(loop))):
            if not all(loop.issuperset(mates[vertex]) for vertex in loop):
                continue  # An earlier guess has opened it.
            exits = self._exits(loop)
            if not exits:
                return Failure(loop)
            self._guesses.append(len(self._tour.trail))
            self._tour.take(*max(exits, key=self._urgency))
            if failure := self._settle():
                return failure
        return None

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
        if group := min(cover.repair(), key=len, default=None):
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
