"""Fill boards made from a seed, from the everyday to the spiteful."""

from collections.abc import Callable, Iterable
from itertools import product
from random import Random

from solvers.fill import Cell, Grid
from solvers.fill.grid import END, HOLE, OPEN, START

Maker = Callable[[Random, int], Grid]
"""Makes a square board with the given side."""


def drawn(side: int, cells: Iterable[Cell], start: Cell | None, end: Cell | None = None) -> Grid:
    symbols = dict.fromkeys(cells, OPEN) | {start: START, end: END}
    return Grid(tuple("".join(symbols.get((r, c), HOLE) for c in range(side)) for r in range(side)))


def beside(cell: Cell) -> list[Cell]:
    row, column = cell
    return [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]


def square(side: int, top: int = 0, left: int = 0) -> set[Cell]:
    return set(product(range(top, top + side), range(left, left + side)))


def colour(cell: Cell) -> int:
    return sum(cell) % 2


def random_line(random: Random, side: int, share: float) -> list[Cell]:
    """A line over up to `share` of a square: a short walk, with detours added."""
    free = square(side)
    first = last = random.randrange(side), random.randrange(side)
    free.remove(first)
    after: dict[Cell, Cell] = {}
    while len(after) < 2 * side and (steps := [cell for cell in beside(last) if cell in free]):
        after[last] = random.choice(steps)
        last = after[last]
        free.remove(last)
    return _inflated(random, first, after, free, spare=(1 - share) * side * side)


def _inflated(
    random: Random, first: Cell, after: dict[Cell, Cell], free: set[Cell], spare: float
) -> list[Cell]:
    """Turn steps a→b into detours a→c→d→b through `free` cells, until `spare` are left."""
    untried = list(after)
    while untried and len(free) > spare:
        a = untried.pop(random.randrange(len(untried)))
        b = after[a]
        for turn in random.sample([1, -1], 2):
            down, right = turn * (b[1] - a[1]), turn * (b[0] - a[0])
            c, d = (a[0] + down, a[1] + right), (b[0] + down, b[1] + right)
            if c in free and d in free:
                free -= {c, d}
                after.update({a: c, c: d, d: b})
                untried += a, c, d
                break
    line = [first]
    while line[-1] in after:
        line.append(after[line[-1]])
    return line


def walk(random: Random, side: int) -> Grid:
    """Solvable, with holes wherever a random line did not go."""
    line = random_line(random, side, share=random.uniform(0.8, 0.95))
    return drawn(side, line, line[0])


def lace(random: Random, side: int) -> Grid:
    """Solvable, but full of narrow corridors: a line that wanders between scattered holes."""
    free = {cell for cell in sorted(square(side)) if random.random() > 0.12}
    first, second = next(
        (cell, other)
        for cell in random.sample(sorted(free), len(free))
        for other in beside(cell)
        if other in free and all(near in free for near in beside(cell) + beside(other))
    )
    line = _inflated(random, first, {first: second}, free - {first, second}, spare=0)
    return drawn(side, line, first)


def balanced(random: Random, side: int, cells: set[Cell]) -> Grid:
    """A board of `cells`, less what it takes to pass the dead-end and colour checks."""
    cells = set(cells)

    def degree(cell: Cell) -> int:
        return len(cells.intersection(beside(cell)))

    while tips := [cell for cell in cells if degree(cell) < 2]:
        cells.difference_update(tips)
    surplus = sum(2 * colour(cell) - 1 for cell in cells)
    for cell in random.sample(sorted(cells), len(cells)):
        is_spare = surplus != 0 and colour(cell) == (surplus > 0)
        if is_spare and all(near in cells and degree(near) == 4 for near in beside(cell)):
            cells.remove(cell)
            surplus -= 2 * colour(cell) - 1
    return drawn(side, cells, random.choice(sorted(cells) or [(0, 0)]))


def holes(random: Random, side: int) -> Grid:
    """Open ground with holes dropped in pairs."""
    cells = square(side)
    for cell in random.sample(sorted(cells), round(side * side * random.uniform(0.02, 0.06))):
        cells -= {cell, random.choice(beside(cell))}
    return balanced(random, side, cells)


def rooms(random: Random, side: int) -> Grid:
    """Rooms joined by doors two cells wide."""
    pitch = random.randint(5, 9)
    cells = {cell for cell in square(side) if pitch - 1 not in (cell[0] % pitch, cell[1] % pitch)}
    for wall, along in product(range(pitch - 1, side - 2, pitch), range(0, side - 2, pitch)):
        for turned in False, True:
            door = along + random.randrange(pitch - 2)
            if random.random() < 0.9:
                cells |= {(at, wall) if turned else (wall, at) for at in (door, door + 1)}
    return balanced(random, side, cells & square(side))


def maze(random: Random, side: int) -> Grid:
    """Corridors two cells wide that branch like a tree, with a few short cuts."""
    junctions = square((side + 1) // 3)
    reached, frontier, cells = set(), [((0, 0), (0, 0))], set()
    while frontier:
        a, b = frontier.pop(random.randrange(max(0, len(frontier) - 4), len(frontier)))
        if b in junctions and (b not in reached or random.random() < 0.05):
            cells |= square(2, 3 * b[0], 3 * b[1]) | square(2, 2 * a[0] + b[0], 2 * a[1] + b[1])
            frontier += [] if b in reached else [(b, other) for other in beside(b)]
            reached.add(b)
    return balanced(random, side, cells)


def pillars(random: Random, side: int) -> Grid:
    """Corridors three cells wide between pillars, where levelling the colours takes many holes."""
    cells = {(row, column) for row, column in square(side) if row % 6 < 3 or column % 6 < 3}
    return balanced(random, side, cells)


def thicket(random: Random, side: int) -> Grid:
    """So many single holes that most are unsolvable, some for no short reason."""
    cells = {cell for cell in sorted(square(side)) if random.random() > 0.13}
    return balanced(random, side, cells)


def buried(random: Random, side: int, patches: list[Grid]) -> Grid:
    """Open ground with the holes of up to four small boards in its corners."""
    cells = square(side)
    corners = random.sample(list(product((False, True), repeat=2)), len(patches))
    for patch, (at_bottom, at_right) in zip(patches, corners, strict=True):
        for row, column in square(patch.width).difference(patch.open_cells):
            cells.discard(
                (side - 1 - row if at_bottom else row, side - 1 - column if at_right else column)
            )
    return balanced(random, side, cells)


MAKERS: dict[str, Maker] = {
    maker.__name__: maker for maker in (walk, lace, holes, rooms, maze, thicket, pillars)
}
