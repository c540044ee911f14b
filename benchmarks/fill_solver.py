"""The fill solver beside OR-Tools CP-SAT and plain backtracking, and how it scales.

python -m benchmarks.fill_solver [LEVELS.jsonl ...] [--side N] [--every N] [--limit SECONDS]

A level is a line of JSON with "grid", a list of rows, and optionally "solvable". With no files,
boards are generated, and the time and memory from 30×30 to 100×100 are measured as well.
"""

import argparse
import json
import time
import tracemalloc
from collections.abc import Callable
from itertools import islice, repeat
from pathlib import Path
from random import Random

from ortools.sat.python import cp_model

from benchmarks.fill_boards import holes, lace, walk
from benchmarks.timing import best_seconds
from solvers.fill import SEARCH_SECONDS, Cell, Grid, Status, solve_grid

Level = tuple[Grid, Status | None]
"""A grid and, if it is known, the right status."""

CP_SAT_WORKERS = 2
SCALING_KINDS = (
    (walk, Status.SOLVED),
    (lace, Status.SOLVED),
    (holes, Status.SOLVED),
    (holes, Status.UNSOLVABLE),
)
SCALING_SIDES = 30, 60, 100
SCALING_CELLS = 50_000
"""About how many cells of each size are timed: many small boards, or a few large."""


def ours(grid: Grid, seconds: float) -> Status:
    return solve_grid(grid, seconds=seconds).status


def cp_sat(grid: Grid, seconds: float) -> Status:
    """One circuit through every cell and a depot, which leads to the start and from the end."""
    cells, depot = grid.open_cells, 0
    node = {cell: number for number, cell in enumerate(cells, 1)}
    arcs = [(node[cell], node[other]) for cell in cells for other in grid.neighbours(cell)]
    arcs += [(depot, node[cell]) for cell in ([grid.start] if grid.start else cells)]
    arcs += [(node[cell], depot) for cell in ([grid.end] if grid.end else cells)]
    model = cp_model.CpModel()
    model.add_circuit([(tail, head, model.new_bool_var("")) for tail, head in arcs])
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = CP_SAT_WORKERS
    solver.parameters.max_time_in_seconds = seconds
    result = solver.solve(model)
    if result in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return Status.SOLVED
    return Status.UNSOLVABLE if result == cp_model.INFEASIBLE else Status.UNDECIDED


def plain_backtracking(grid: Grid, seconds: float) -> Status:
    """Extend the path up, down, left or right, and step back when it is stuck."""
    deadline = time.monotonic() + seconds
    cells, end = grid.open_cells, grid.end
    moves = {
        (r, c): [to for to in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if grid.is_open(to)]
        for r, c in cells
    }
    path: dict[Cell, None] = {}
    untried = [iter([grid.start] if grid.start else cells)]
    while time.monotonic() < deadline:
        for cell in untried[-1]:
            if cell not in path:
                path[cell] = None
                if len(path) == len(cells) and end in (None, cell):
                    return Status.SOLVED
                untried.append(iter(moves[cell]))
                break
        else:
            if not path:
                return Status.UNSOLVABLE
            path.popitem()
            untried.pop()
    return Status.UNDECIDED


def compare(title: str, levels: list[Level], plain_seconds: float) -> None:
    """Time each solver over the whole list in turn. A level given up on counts at its limit."""
    print(f"\n{title}: {len(levels):,} levels")
    print(f"{'':<20}{'total s':>9}{'mean ms':>10}{'worst ms':>10}{'× ours':>9}  undecided  wrong")
    solvers: list[tuple[str, Callable[[Grid, float], Status], float]] = [
        ("ours", ours, SEARCH_SECONDS),
        ("CP-SAT", cp_sat, SEARCH_SECONDS),
        ("plain backtracking", plain_backtracking, plain_seconds),
    ]
    expected = [status for _, status in levels]
    our_total = 0.0
    for name, solver, seconds in solvers:
        times, statuses = [], []
        for grid, _ in levels:
            began = time.perf_counter()
            statuses.append(solver(grid, seconds))
            times.append(time.perf_counter() - began)
        # Where the file does not say, the later solvers are held against ours.
        expected = [known or status for known, status in zip(expected, statuses, strict=True)]
        wrong = sum(
            {status, known} == {Status.SOLVED, Status.UNSOLVABLE}
            for status, known in zip(statuses, expected, strict=True)
        )
        total = sum(times)
        our_total = our_total or total
        print(
            f"{name:<20}{total:9.3f}{total / len(times) * 1000:10.3f}{max(times) * 1000:10.1f}"
            f"{total / our_total:9.1f}{statuses.count(Status.UNDECIDED):11}{wrong:7}",
            flush=True,
        )


def scaling() -> None:
    """Solved and unsolvable boards are kept apart: a proof and another start are extra work."""
    print(f"\n{'':<28}{'µs a cell':>10}{'× smallest':>12}{'peak MB':>9}")
    for maker, status in SCALING_KINDS:
        smallest = 0.0
        for side in SCALING_SIDES:
            made = map(maker, repeat(Random(side)), repeat(side))
            wanted = (grid for grid in made if solve_grid(grid).status is status)
            grids = list(islice(wanted, SCALING_CELLS // side**2))
            per_cell = _seconds_a_cell(grids)
            smallest = smallest or per_cell
            print(
                f"{f'{maker.__name__}, {status}, {side}×{side}':<28}{per_cell * 1e6:10.2f}"
                f"{per_cell / smallest:12.2f}{max(map(_peak_bytes, grids[:3])) / 1e6:9.1f}",
                flush=True,
            )


def _seconds_a_cell(grids: list[Grid]) -> float:
    seconds = best_seconds(lambda: [solve_grid(grid).status for grid in grids], repeats=3)
    return seconds / sum(len(grid.open_cells) for grid in grids)


def _peak_bytes(grid: Grid) -> int:
    tracemalloc.start()
    solve_grid(grid)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def read_levels(file: Path) -> list[Level]:
    known = {True: Status.SOLVED, False: Status.UNSOLVABLE, None: None}
    records = [json.loads(line) for line in file.read_text("utf-8").splitlines() if line]
    return [(Grid(tuple(record["grid"])), known[record.get("solvable")]) for record in records]


def generated_levels(side: int, count: int) -> list[Level]:
    random = Random(side)
    solvable: list[Level] = [(walk(random, side), Status.SOLVED) for _ in range(count // 2)]
    return solvable + [(holes(random, side), None) for _ in range(count // 2)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the fill solver beside two others.")
    parser.add_argument("files", nargs="*", type=Path, help="levels, as JSON Lines")
    parser.add_argument("--side", type=int, help="only the levels with this many rows")
    parser.add_argument("--every", type=int, default=1, help="only every Nth level")
    parser.add_argument(
        "--limit", type=float, default=0.1, help="seconds a level for plain backtracking"
    )
    options = parser.parse_args()
    lists = {file.name: read_levels(file) for file in options.files} or {
        f"generated {side}×{side}": generated_levels(side, count)
        for side, count in ((7, 200), (14, 16))
    }
    for title, levels in lists.items():
        if chosen := [level for level in levels if options.side in (None, level[0].height)]:
            compare(title, chosen[:: options.every], options.limit)
    if not options.files:
        scaling()


if __name__ == "__main__":
    main()
