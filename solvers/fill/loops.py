"""The loops that a cover falls into, and how to make them fewer."""

from heapq import heapify, heappop, heapreplace

from solvers.fill.cover import Cover
from solvers.fill.graph import NOWHERE, Vertex


def loop_through(first: Vertex, mates: list[list[Vertex]]) -> list[Vertex]:
    loop = [first]
    before, vertex = first, mates[first][0]
    while vertex != first:
        loop.append(vertex)
        one, other = mates[vertex]
        before, vertex = vertex, other if one == before else one
    return loop


def merge_loops(cover: Cover) -> list[set[Vertex]]:
    """Merge loops that run side by side. Returns all the remaining loops but one."""
    labels = [NOWHERE] * len(cover.mates)
    loops = {}
    for first, label in enumerate(labels):
        if label == NOWHERE:
            loops[first] = loop_through(first, cover.mates)
            for vertex in loops[first]:
                labels[vertex] = first

    # Always taking the smallest loop means that no vertex is looked at or relabelled often.
    queue = [(len(loop), label) for label, loop in loops.items()]
    heapify(queue)
    stuck = []
    while len(queue) > 1:
        size, label = queue[0]
        loop = loops[label]
        if size < len(loop):
            heapreplace(queue, (len(loop), label))
            continue
        heappop(queue)
        host = _splice(cover, loop, labels)
        if host is None:
            stuck.append(loop)
        else:
            loops[host] += loop
            for vertex in loop:
                labels[vertex] = host
    return [set(loop) for loop in stuck]


def _splice(cover: Cover, loop: list[Vertex], labels: list[Vertex]) -> Vertex | None:
    """Merge `loop` into another across a square, and return the other's label.

    a───b        a   b
             →   │   │
    c───d        c   d
    """
    mates, options = cover.mates, cover.options
    label = labels[loop[0]]
    for a in loop:
        for c in options[a]:
            if labels[c] == label:
                continue
            for b in mates[a]:
                for d in mates[c]:
                    if d in options[b] and b in options[a] and d in options[c]:
                        cover.part(a, b)
                        cover.part(c, d)
                        cover.join(a, c)
                        cover.join(b, d)
                        return labels[c]
    return None
