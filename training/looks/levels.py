"""Random levels, fresh or partly played."""

from dataclasses import dataclass, replace
from itertools import pairwise, product

from solvers.fill.grid import END, HOLE, OPEN, START, Cell, Grid, Path, Wall, beside
from training.looks.dice import Dice


@dataclass(frozen=True)
class Level:
    rows: int
    columns: int
    cells: tuple[Cell, ...]
    start: Cell | None
    end: Cell | None
    line: Path = ()
    """What has been played."""
    numbers: tuple[Cell, ...] = ()
    walls: tuple[Wall, ...] = ()

    @property
    def grid(self) -> Grid:
        symbols: dict[Cell | None, str] = dict.fromkeys(self.cells, OPEN)
        if not self.numbers:
            symbols |= {self.end: END, self.start: START}
        rows = (
            "".join(symbols.get((row, column), HOLE) for column in range(self.columns))
            for row in range(self.rows)
        )
        return Grid(tuple(rows), self.numbers, frozenset(self.walls))

    @property
    def is_finished(self) -> bool:
        return len(self.line) == len(self.cells)


def fill_level(dice: Dice, rows: int, columns: int) -> Level:
    solution = _solution(dice, rows, columns, holes=dice.triangular(0, 0.45, 0.15))
    if dice.chance(0.13) and min(rows, columns) > 3 and max(rows, columns) < 9:
        solution = _ramble(dice, rows, columns) or solution
    cells = set(solution)
    if dice.chance(0.1):
        # Some games put holes down at random, and so make levels that have no solution.
        spare = sorted(set(product(range(rows), range(columns))) - cells)
        cells.update(dice.sample(spare, min(len(spare), dice.randint(1, 3))))
    if (
        dice.chance(0.15 if len(cells) < 13 else 0.03)
        and len(inner := solution[len(solution) // 2 + 1 : -1]) > 2
    ):
        cells -= set(dice.sample(inner, dice.randint(1, min(4, len(inner) - 1))))
        solution = solution[: len(solution) // 2 + 1]
    end = solution[-1] if dice.chance(0.3) else None
    walls = _walls(dice, solution) if dice.chance(0.03) else ()
    level = Level(rows, columns, tuple(sorted(cells)), solution[0], end, walls=walls)
    return _played(dice, level, solution, finished=0.1) if dice.chance(0.58) else level


def zip_level(dice: Dice, rows: int, columns: int, numbered: float = 0) -> Level:
    """`numbered` is the share of the cells that have a number, if that is not left to chance."""
    solution = _solution(dice, rows, columns, holes=0.12 if dice.chance(0.1) else 0)
    numbered = numbered or dice.triangular(0, 0.55, 0.18)
    count = min(round(len(solution) * numbered), len(solution) - 2, 60)
    steps = 0, *sorted(dice.sample(range(1, len(solution) - 1), count)), -1
    numbers = tuple(solution[step] for step in steps)
    walls = _walls(dice, solution) if dice.chance(0.55) else ()
    cells = tuple(sorted(solution))
    level = Level(rows, columns, cells, numbers[0], numbers[-1], (), numbers, walls)
    return _played(dice, level, solution, finished=0.3) if dice.chance(0.62) else level


def _solution(dice: Dice, rows: int, columns: int, holes: float) -> Path:
    """A line that grows at its ends, and bites into itself where it cannot."""
    free = set(product(range(rows), range(columns)))
    for cell in dice.sample(sorted(free), round(holes * len(free))):
        # A hole that makes a dead end would soon trap the line, and leave the holes in clumps.
        if all(len(free & beside(other)) > 2 for other in free & beside(cell)):
            free.remove(cell)
    near = {cell: free & beside(cell) for cell in sorted(free)}
    line = [dice.choice(list(near))]
    wanted = len(free) * (dice.uniform(0.6, 1) if holes and dice.chance(0.15) else 1)
    free.remove(line[0])
    for _ in range((5 if holes else 40) * len(near)):
        if len(line) >= max(3, wanted):
            break
        if ways := sorted(near[line[-1]] & free):
            line.append(min(dice.choices(ways, k=2), key=lambda cell: len(near[cell] & free)))
            free.remove(line[-1])
        else:
            bitten = line.index(dice.choice(sorted(near[line[-1]])))
            line[bitten + 1 :] = line[:bitten:-1]
            if dice.chance(0.3):
                line.reverse()
    if len(line) < max(3, 0.5 * rows * columns):
        return _solution(dice, rows, columns, holes / 2)
    return tuple(line)


def _ramble(dice: Dice, rows: int, columns: int) -> Path:
    """The longest of a few walks at random, which leaves corridors. Nothing if it is short."""
    cells = tuple(product(range(rows), range(columns)))
    field = Level(rows, columns, cells, None, None)
    walks = (wandered(dice, field, (dice.choice(cells),), len(cells)) for _ in range(4))
    walk = max(walks, key=len)
    return walk if len(walk) > 0.35 * len(cells) else ()


def _walls(dice: Dice, solution: Path) -> tuple[Wall, ...]:
    cells, crossed = set(solution), {tuple(sorted(step)) for step in pairwise(solution)}
    share = dice.triangular(0.03, 1, 0.2)
    return tuple(
        (cell, other)
        for cell in solution
        for other in sorted(beside(cell))
        if cell < other and other in cells and (cell, other) not in crossed and dice.chance(share)
    )


def _played(dice: Dice, level: Level, solution: Path, finished: float) -> Level:
    """`level` with a line that goes right for a while, and perhaps at random after that."""
    if dice.chance(finished):
        return replace(level, line=solution)
    length = dice.randint(2, len(solution) - 1)
    right = solution[: length if dice.chance(0.55) else dice.randint(1, length)]
    line = wandered(dice, level, right, length)
    return replace(level, line=line if len(line) > 1 else ())


def wandered(dice: Dice, level: Level, begun: Path, length: int) -> Path:
    """The line `begun`, taken on at random until it has that `length` or is stuck."""
    line, free = list(begun), set(level.cells) - {*begun, level.end}
    while len(line) < length:
        ways = sorted(beside(line[-1]) & free)
        ways = [cell for cell in ways if tuple(sorted((cell, line[-1]))) not in level.walls]
        if not ways:
            break
        line.append(dice.choice(ways))
        free.remove(line[-1])
    return tuple(line)
