"""Attempts to defeat the fill solver, and the worst board that each finds.

python -m benchmarks.fill_hard_boards [--effort N] [--seed N] [--show]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from unittest import mock

from benchmarks.fill_boards import MAKERS, beside, buried, colour, lace, square, thicket
from solvers.fill import Exhausted, Grid, search, solve_grid
from solvers.fill.grid import END, HOLE, OPEN, START


def search_steps(grid: Grid) -> int:
    """Guesses and failures, each of which reads the clock. Unlike time, this repeats exactly.

    A board with a short proof counts for nothing, so that climbing does not settle on those.
    """
    with mock.patch.object(search, "check_time", wraps=search.check_time) as clock:
        reason = solve_grid(grid).reason
    return clock.call_count if reason in (None, Exhausted()) else 0


def mutated(random: Random, grid: Grid) -> Grid:
    """`grid` with its start moved, or two cells toggled in a way that keeps the colours level."""
    if grid.start and random.random() < 0.1:
        return grid.with_symbol(random.choice(grid.open_cells), START)
    cells = sorted(square(grid.width) - {grid.start})
    first = random.choice(cells)
    partners = [
        cell
        for cell in (sorted(set(beside(first)) & set(cells)) if random.random() < 0.5 else cells)
        if (colour(cell) == colour(first)) != (grid.is_open(cell) == grid.is_open(first))
    ]
    for cell in (first, random.choice(partners)) if partners else ():
        grid = grid.with_symbol(cell, HOLE if grid.is_open(cell) else OPEN)
    return grid


def climbed(random: Random, side: int, budget: int) -> Grid:
    """Keep every mutation that does not shorten the search, until `budget` steps are spent."""
    grid = max((lace(random, side) for _ in range(20)), key=search_steps)
    steps = search_steps(grid)
    while budget > 0:
        rival = mutated(random, grid)
        rival_steps = search_steps(rival)
        budget -= rival_steps + 1
        if rival_steps >= steps:
            grid, steps = rival, rival_steps
    return grid


def impossible_patches(random: Random, count: int) -> list[Grid]:
    """Small boards that stay unsolvable, for no short reason, in the corner of open ground."""
    patches: list[Grid] = []
    while len(patches) < count:
        patch = thicket(random, random.randint(6, 10))
        trial = buried(random, patch.width + 6, [patch])
        if solve_grid(trial).reason == Exhausted():
            patches.append(patch)
    return patches


def with_other_ends(random: Random, grids: Iterable[Grid]) -> Iterator[Grid]:
    """Each grid as it is, with no start, and with an end that the colours allow."""
    for grid in grids:
        start, cells = grid.start or (0, 0), grid.open_cells
        end_colour = (colour(start) + len(cells) - 1) % 2
        ends = [cell for cell in cells if colour(cell) == end_colour and cell != start]
        yield grid
        yield grid.with_symbol(start, OPEN)
        yield from (grid.with_symbol(end, END) for end in random.sample(ends, min(1, len(ends))))


def report(name: str, grids: Iterable[Grid], show: bool) -> None:
    outcomes: Counter[str] = Counter()
    times = {}
    for grid in grids:
        began = time.process_time()
        answer = solve_grid(grid)
        times[grid] = time.process_time() - began
        outcomes["exhausted" if answer.reason == Exhausted() else answer.status] += 1
    worst = max(times, key=lambda grid: times[grid])
    counts = ", ".join(f"{count} {outcome}" for outcome, count in sorted(outcomes.items()))
    print(f"{name:<24} worst {times[worst] * 1000:7.1f} ms   {counts}", flush=True)
    if show:
        print(*worst.rows, "", sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Try to defeat the fill solver.")
    parser.add_argument(
        "--effort", type=int, default=1, help="multiplies the work of every attempt"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print the worst board of each kind")
    options = parser.parse_args()
    random, effort = Random(options.seed), options.effort

    for side in 10, 14, 20:
        grids = [climbed(random, side, 15_000 * effort) for _ in range(2)]
        report(f"hill-climbed {side}×{side}", with_other_ends(random, grids), options.show)
    patches = impossible_patches(random, 12 * effort)
    for side, count in (30, 40 * effort), (100, 6 * effort):
        chosen = [random.sample(patches, random.randint(1, 3)) for _ in range(count)]
        grids = [buried(random, side, some) for some in chosen]
        report(f"buried corners {side}×{side}", with_other_ends(random, grids), options.show)
    for name, maker in MAKERS.items():
        for side, count in (28, 12 * effort), (52, 3 * effort), (100, 2 * effort):
            grids = [maker(random, side) for _ in range(count)]
            report(f"{name} {side}×{side}", with_other_ends(random, grids), options.show)


if __name__ == "__main__":
    main()
