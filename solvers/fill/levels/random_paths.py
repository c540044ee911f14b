"""Random paths through every cell of a board: the solutions that levels are built around."""

from collections.abc import Iterator

from solvers.fill.graph import Adjacency, Vertex
from solvers.fill.levels.seeds import Chance

MOVES_PER_CELL = 2
"""A board that is not covered after this many moves probably cannot be."""

_Neighbours = list[list[Vertex]]


def random_paths(adjacency: Adjacency, chance: Chance) -> Iterator[list[Vertex]]:
    """An endless series of paths, each one move from the last. Empty if no first one turns up."""
    neighbours = [sorted(beside) for beside in adjacency]
    path = _first_path(neighbours, chance)
    while path:
        yield path
        path = _backbite(path, neighbours, chance)


def _first_path(neighbours: _Neighbours, chance: Chance) -> list[Vertex] | None:
    """Always steps to the cell with the fewest ways on, which is Warnsdorff's rule."""
    path = [chance.below(len(neighbours))]
    left = set(range(len(neighbours))) - {path[0]}
    for _ in range(MOVES_PER_CELL * len(neighbours)):
        if ahead := [cell for cell in neighbours[path[-1]] if cell in left]:
            path.append(min(ahead, key=lambda cell: len(left.intersection(neighbours[cell]))))
            left.remove(path[-1])
        else:
            path = _backbite(path, neighbours, chance)
        if not left:
            return path
    return None


def _backbite(path: list[Vertex], neighbours: _Neighbours, chance: Chance) -> list[Vertex]:
    """Link one end to a neighbour on the path, and open the resulting loop at that neighbour."""
    if chance.below(2):
        path = path[::-1]
    bitten = chance.pick(neighbours[path[-1]])
    if bitten not in path:
        return path
    kept = path.index(bitten) + 1
    return path[:kept] + path[: kept - 1 : -1]
