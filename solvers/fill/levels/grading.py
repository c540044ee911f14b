"""Solving as a person does, with no guessing. A grade names the hardest technique that is needed.

A *forced link* is one that a cell cannot do without, once the links are ruled out that would be a
third at a cell, close a loop, or join two numbers out of order. `Tour` knows those rules.

Knowing more never stops a technique from working. So the order of the deductions is of no
consequence, and a level has the same grade whichever way up it is.
"""

from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from itertools import cycle
from math import inf

from solvers.fill.graph import Adjacency, Edge, Vertex
from solvers.fill.grid import Grid
from solvers.fill.ordered_tour import OrderedTour
from solvers.fill.paths import find_path
from solvers.fill.tour import TAKEN, Tour

NEARBY = 3
"""How many steps from the line an easy level makes the player look."""
TRIAL_ROUNDS = 3
"""How many rounds of forced links a hard level makes the player think ahead."""
LEAST_UNFORCED = 0.3
"""The share of a new hard level that is still to be found when the forced links run out."""
MOST_FORCED_OPENING = 3
"""How many moves from the start of a new hard level can be drawn before its first trial."""


class Grade(StrEnum):
    EASY = "easy"
    """Forced links near the line are enough, so it can be drawn straight from the start."""
    MEDIUM = "medium"
    """Forced links are enough, but some must first be worked out far ahead of the line."""
    HARD = "hard"
    """Forced links run out, and it takes a trial: "if the line went here, that would fail"."""


def grade_of(grid: Grid) -> Grade | None:
    """The lowest grade that solves a level with a start, which proves that it has one solution.

    None if it has several or none, or takes deeper reasoning than a hard level. It searches for
    the solution with no deadline, so it is meant for levels of a size that people play.
    """
    if grid.start is None:
        raise ValueError("Only a level with a start has a grade.")
    path = find_path(grid, deadline=inf)
    # A line whose free end has a second neighbour can also be drawn with its tail reversed.
    if path is None or (grid.end is None and len(grid.neighbours(path[-1])) > 1):
        return None
    if len(path) == 1:
        return Grade.EASY
    vertices = {cell: vertex for vertex, cell in enumerate(grid.open_cells)}
    steps = by_step([vertices[cell] for cell in path], grid.adjacency())
    numbered = [path.index(cell) for cell in grid.numbers] if grid.end else []
    return next((grade for grade in Grade if solves(grade, steps, numbered)), None)


def by_step(path: Sequence[Vertex], neighbours: Sequence[Iterable[Vertex]]) -> Adjacency:
    """The neighbours of each cell, with every cell named by its step along the solution."""
    step = {cell: index for index, cell in enumerate(path)}
    return [{step[other] for other in neighbours[cell]} for cell in path]


def solves(grade: Grade, steps: Adjacency, numbered: Collection[Vertex] = ()) -> bool:
    """Whether the techniques of `grade` finish a level whose start and end are known."""
    if grade is Grade.EASY:
        return solves_within(NEARBY, steps, numbered)
    tour = unsolved_tour(steps, numbered)
    tour.propagate()
    if grade is Grade.HARD and not _stumbles_on_second(tour):
        _make_trials(tour)
    return not tour.missing


def solves_within(sight: int, steps: Adjacency, numbered: Collection[Vertex] = ()) -> bool:
    """Whether the line can be drawn with only the forced links within `sight` steps of it."""
    tour = unsolved_tour(steps, numbered)
    in_sight: set[Vertex] = set()
    for head in range(len(steps) - 1):
        around = {head}
        for _ in range(sight):
            around = around.union(*[steps[cell] for cell in around])
        in_sight |= around
        while head + 1 not in tour.links[head]:
            forced = _forced_links(tour, in_sight)
            if not forced:
                return False
            _take_all(tour, forced)
    return True


def is_typical(grade: Grade, steps: Adjacency, numbered: Collection[Vertex] = ()) -> bool:
    """Whether a level is of `grade`. A hard one must be so from the outset, and not in a corner."""
    if grade is not Grade.HARD:
        return solves(Grade.MEDIUM, steps, numbered) and (
            solves(Grade.EASY, steps, numbered) == (grade is Grade.EASY)
        )
    tour = unsolved_tour(steps, numbered)
    tour.propagate()
    return (
        tour.missing >= LEAST_UNFORCED * len(steps)
        and any(step + 1 not in tour.links[step] for step in range(MOST_FORCED_OPENING + 1))
        and solves(grade, steps, numbered)
    )


def unsolved_tour(steps: Adjacency, numbered: Collection[Vertex]) -> Tour:
    """One extra vertex leads from the end back to the start, and so makes the line a tour."""
    end, hub = len(steps) - 1, len(steps)
    options = [*map(set, steps), {0, end}]
    options[0].add(hub)
    options[end].add(hub)
    tour = OrderedTour(options, sorted(numbered)) if numbered else Tour(options)
    tour.take(hub, 0)
    tour.take(hub, end)
    return tour


def _stumbles_on_second(tour: Tour) -> bool:
    """A quick try for another solution, which saves making trials that cannot succeed."""
    before = len(tour.trail)
    for step in range(len(tour.options) - 1):
        for other in tuple(tour.options[step]):
            if other > step + 1 and other in tour.options[step]:
                guess = len(tour.trail)
                tour.take(step, other)
                if tour.propagate() is not None:
                    tour.undo(guess)
                elif not tour.missing:
                    tour.undo(before)
                    return True
    tour.undo(before)
    return False


def _make_trials(tour: Tour) -> None:
    """Settle each link whose wrong choice soon fails, until there is none.

    The right choice can never fail, so time is saved by not trying it.
    """
    links = [(a, b) for a, options in enumerate(tour.options) for b in options if a < b]
    tried_in_vain = 0
    for a, b in cycle(links):
        if tried_in_vain == len(links):
            return
        tried_in_vain += 1
        if b not in tour.options[a]:
            continue
        right, wrong = (tour.take, tour.drop) if b == a + 1 else (tour.drop, tour.take)
        before = len(tour.trail)
        wrong(a, b)
        failed = _fails_soon(tour, before)
        tour.undo(before)
        if failed:
            right(a, b)
            tour.propagate()
            tried_in_vain = 0


def _fails_soon(tour: Tour, since: int) -> bool:
    """Whether the decisions after the first `since` leave a cell short within a few rounds."""
    for rounds_left in range(TRIAL_ROUNDS, -1, -1):
        narrowed = {cell for a, b, fate in tour.trail[since:] if fate != TAKEN for cell in (a, b)}
        if any(len(tour.options[cell]) + len(tour.links[cell]) < 2 for cell in narrowed):
            return True
        since = len(tour.trail)
        if not (rounds_left and (forced := _forced_links(tour, narrowed))):
            break
        if not _take_all(tour, forced):
            return True
    return False


def _forced_links(tour: Tour, cells: Iterable[Vertex]) -> list[Edge]:
    options, links = tour.options, tour.links
    return [(a, b) for a in cells if len(options[a]) + len(links[a]) == 2 for b in options[a]]


def _take_all(tour: Tour, links: Iterable[Edge]) -> bool:
    """False if some of them rule out another."""
    for a, b in links:
        if b in tour.options[a]:
            tour.take(a, b)
        elif b not in tour.links[a]:
            return False
    return True
