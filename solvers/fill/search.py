"""Backtracking on edges, with backjumping. Subclasses choose which edge to guess."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from sys import maxsize
from time import thread_time

from solvers.fill.conflicts import Conflict, ConflictAnalysis, Step
from solvers.fill.cover import Cover
from solvers.fill.graph import Edge, Vertex
from solvers.fill.tour import TAKEN, Tour

CONFLICTS_BEFORE_PROOFS = 20
"""The short proofs cost several walks over the graph, so they wait for signs of trouble."""
SMALL_GROUP = 100
"""Most shortages show in a group of this size, without a walk over the whole graph."""


def deadline_in(seconds: float) -> float:
    """Deadlines are in processor time, so that a busy machine gives the same answers."""
    return thread_time() + seconds


def check_time(deadline: float) -> None:
    if thread_time() >= deadline:
        raise TimeoutError


class Search(ABC):
    """Finishes a tour that has been propagated as far as it goes.

    `is_hopeless` may know of a proof that there is no tour, and is asked once if the search drags.
    """

    def __init__(self, tour: Tour, deadline: float, is_hopeless: Callable[[], bool]) -> None:
        self._tour = tour
        self._cover = Cover(tour.options, tour.links)
        self._deadline = deadline
        self._is_hopeless = is_hopeless
        self._guesses: list[Step] = []
        # For each step that a learned clause forced, the earlier steps in that clause.
        self._causes: dict[Step, list[Step]] = {}
        # How much of the trail the cover obeys.
        self._followed = len(tour.trail)
        self._conflicts = 0

    def finish(self) -> list[list[Vertex]] | None:
        """The two mates of each vertex in a finished tour, or None if there is no tour.

        Raises TimeoutError if it is still guessing at the deadline.
        """
        return None if any(self._cover.repair()) or not self._run() else self._cover.mates

    @abstractmethod
    def _run(self) -> bool:
        """Whether a tour exists. If so, the cover is left as one."""

    @abstractmethod
    def _note_conflict(self, involved: set[Vertex]) -> None:
        """Remember where the latest conflict was, to guess there next."""

    def _guess(self, edge: Edge) -> Conflict | None:
        self._guesses.append(len(self._tour.trail))
        self._tour.take(*edge)
        return self._settle()

    def _recover(self, conflict: Conflict | None) -> bool:
        """Jump back until there is no conflict. False if the guesses run out first."""
        while conflict:
            if not self._jump_back(conflict):
                return False
            conflict = self._settle()
        return True

    def _settle(self) -> Conflict | None:
        """Work out what the latest decisions force, and bring the cover into line with it."""
        check_time(self._deadline)
        tour, cover = self._tour, self._cover
        if (vertex := tour.propagate()) is not None:
            return Conflict({vertex})
        cover.follow(tour.trail[self._followed :])
        self._followed = len(tour.trail)
        # Each colour has a group that shows the shortage. The smaller involves fewer guesses.
        for largest in SMALL_GROUP, maxsize:
            if group := min(cover.repair(largest), key=len, default=None):
                drained = {b for a in group for b in tour.options[a] if b not in cover.mates[a]}
                return Conflict(set(group), drained=drained)
        return None

    def _jump_back(self, conflict: Conflict) -> bool:
        """Learn a clause from `conflict`, undo guesses and obey it. False if there is no tour."""
        tour, guesses = self._tour, self._guesses
        clause = ConflictAnalysis(tour, guesses, self._causes).learn(conflict) if guesses else None
        if clause is None:
            return False
        self._conflicts += 1
        if self._conflicts == CONFLICTS_BEFORE_PROOFS and self._is_hopeless():
            return False
        self._note_conflict(clause.involved)
        self._undo_guesses(keep=clause.depth)
        for a, b, fate in clause.decisions:
            self._causes[len(tour.trail)] = clause.cause
            if fate == TAKEN:
                tour.take(a, b)
            else:
                tour.drop(a, b)
        return True

    def _undo_guesses(self, keep: int) -> None:
        length = self._guesses[keep]
        del self._guesses[keep:]
        self._tour.undo(length)
        self._followed = min(self._followed, length)
        self._causes = {step: cause for step, cause in self._causes.items() if step < length}
