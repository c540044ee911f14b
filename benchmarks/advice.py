"""What advice costs, in solves of the same level.

python -m benchmarks.advice LEVELS.jsonl ...

The files are as for `benchmarks.fill_solver` or `benchmarks.zip_solver`.
"""

import argparse
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.timing import best_seconds
from benchmarks.zip_boards import from_record, read_records
from solvers.fill import Cell, Grid, advise, advise_unordered, solve_grid

MOST_RANDOM_MOVES = 12
REPEATS = 3


def strayed(random: Random, grid: Grid, solution: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """A line that follows `solution` for a while, and then goes at random."""
    line = list(solution[: random.randint(1, len(solution))])
    for _ in range(random.randint(0, MOST_RANDOM_MOVES)):
        if steps := [cell for cell in grid.neighbours(line[-1]) if cell not in line]:
            line.append(random.choice(steps))
    return tuple(line)


def measure(title: str, grids: list[Grid]) -> None:
    random = Random(0)
    solves, in_order, unordered = [], [], []
    for grid in grids:
        line = strayed(random, grid, solve_grid(grid).path)
        solves.append(best_seconds(partial(solve_grid, grid), REPEATS))
        in_order.append(best_seconds(partial(advise, grid, line), REPEATS))
        unordered.append(best_seconds(partial(advise_unordered, grid, line, line[-1]), REPEATS))
    print(f"{title}: {len(grids):,} levels")
    for name, times in ("in order", in_order), ("order unknown", unordered):
        ratios = [time / solve for time, solve in zip(times, solves, strict=True)]
        print(
            f"  {name:<14} {sum(times) / sum(solves):.1f} in all, {max(ratios):.1f} at worst,"
            f" {sum(ratio > 10 for ratio in ratios)} over 10; slowest {max(times) * 1000:.1f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time advice beside solving.")
    parser.add_argument("files", nargs="+", type=Path, help="levels, as JSON Lines")
    for file in parser.parse_args().files:
        records = [r for r in read_records(file) if r.get("real", True) and r.get("solvable", True)]
        measure(file.name, [Grid(r["grid"]) if "grid" in r else from_record(r) for r in records])


if __name__ == "__main__":
    main()
