"""The search for Zip, where every edge must be decided to be sure of the numbers' order."""

from collections.abc import Callable

from solvers.fill.graph import Vertex
from solvers.fill.search import Search
from solvers.fill.tour import Tour

RESTART_CONFLICTS = 5
"""The shortest run between restarts. Every 2nd is twice as long, every 4th four times, and so on,
so that some run is long enough for any proof."""
ACTIVITY_GROWTH = 1.1
"""How much more each conflict counts than the one before."""
LARGEST_ACTIVITY = 1e100


class OrderSearch(Search):
    """Guesses the cover's edges, first where conflicts have been most frequent of late.

    An early guess can send the line round the wrong side of a number, which takes very long to
    refute. So it restarts often, keeping the cover and what it knows of where the conflicts are.
    """

    def __init__(self, tour: Tour, deadline: float, is_hopeless: Callable[[], bool]) -> None:
        super().__init__(tour, deadline, is_hopeless)
        # Until there are conflicts, begin where there is least choice.
        self._activity = [-len(options) / 100 for options in tour.options]
        self._bump = 1.0

    def _run(self) -> bool:
        runs, restart_at = 1, RESTART_CONFLICTS
        while self._tour.missing:
            if self._conflicts >= restart_at and self._guesses:
                self._undo_guesses(keep=0)
                runs += 1
                restart_at = self._conflicts + RESTART_CONFLICTS * (runs & -runs)
            if not self._guess_until_conflict():
                return False
        return True

    def _guess_until_conflict(self) -> bool:
        """False if it turns out that no tour exists."""
        options, mates, activity = self._tour.options, self._cover.mates, self._activity
        for vertex in sorted(range(len(options)), key=activity.__getitem__, reverse=True):
            while options[vertex]:
                mate = max(options[vertex].intersection(mates[vertex]), key=activity.__getitem__)
                if conflict := self._guess((vertex, mate)):
                    return self._recover(conflict)
        return True

    def _note_conflict(self, involved: set[Vertex]) -> None:
        for vertex in involved:
            self._activity[vertex] += self._bump
        self._bump *= ACTIVITY_GROWTH
        if self._bump > LARGEST_ACTIVITY:
            self._activity = [activity / self._bump for activity in self._activity]
            self._bump = 1.0
