"""Backtracking on edges, guided by a cover."""

from time import monotonic

from solvers.fill.cover import Cover
from solvers.fill.graph import NOWHERE, Edge, Vertex, splits
from solvers.fill.tour import Tour


def finish(tour: Tour, deadline: float) -> list[list[Vertex]] | None:
    """The two mates of each vertex in a finished tour, or None if there is none."""
    guesses: list[tuple[int, Edge]] = []
    while monotonic() < deadline:
        if tour.propagate() is None:
            if not tour.missing:
                return tour.links
            cover = Cover(tour.options, tour.links)
            if not cover.complete(range(len(tour.links))):
                exits = _merge(cover)
                if exits is None:
                    return cover.mates
                if exits and not _has_gate(tour):
                    guesses.append((len(tour.trail), exits[0]))
                    tour.take(*exits[0])
                    continue
        if not guesses:
            return None
        length, edge = guesses.pop()
        tour.undo(length)
        tour.rule_out(edge)
    raise TimeoutError


def _has_gate(tour: Tour) -> bool:
    order = [0]
    edges = [free.union(taken) for free, taken in zip(tour.options, tour.links, strict=True)]
    return next(splits(edges, order)) != (0, 1) or len(order) < len(edges)


def _merge(cover: Cover) -> list[Edge] | None:
    """Merge loops that run side by side. Returns the fewest exits that a remaining loop has."""
    mates, options = cover.mates, cover.options
    label = [NOWHERE] * len(mates)
    loops = {}
    for first in range(len(mates)):
        if label[first] == NOWHERE:
            loops[first] = walk(mates, first, mates[first][0])
            for vertex in loops[first]:
                label[vertex] = first
    for name in sorted(loops, key=lambda name: len(loops[name])):
        squares = (
            (a, b, c, d)
            for a in loops[name]
            for c in options[a]
            if label[c] != name
            for b in mates[a]
            for d in mates[c]
            if b in options[a] and d in options[c] and d in options[b]
        )
        for a, b, c, d in squares:
            cover.part(a, b)
            cover.part(c, d)
            cover.join(a, c)
            cover.join(b, d)
            for vertex in loops[name]:
                label[vertex] = label[c]
            loops[label[c]] += loops.pop(name)
            break
    if len(loops) == 1:
        return None
    return min(
        ([(a, c) for a in loops[name] for c in options[a] if label[c] != name] for name in loops),
        key=len,
    )


def walk(mates: list[list[Vertex]], first: Vertex, last: Vertex) -> list[Vertex]:
    """The loop through `first`, in the direction that ends at its mate `last`."""
    loop = [first]
    before, vertex = last, first
    while vertex != last:
        one, other = mates[vertex]
        before, vertex = vertex, other if one == before else one
        loop.append(vertex)
    return loop
