"""The Zip solver beside OR-Tools CP-SAT.

python -m benchmarks.zip_solver [LEVELS.jsonl] [--boards N] [--limit SECONDS] [--only-ours]

A level is a line of JSON with "rows", "columns", "numbers", "walls" and "holes", counted from 0;
those with "real": false are left out. With no file, boards from 10×10 to 14×14 are generated.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import mean, median

from ortools.sat.python import cp_model

from benchmarks.fill_solver import CP_SAT_WORKERS
from benchmarks.zip_boards import from_record, planted, read_records
from solvers.fill import SEARCH_SECONDS, Cell, Grid, is_solution, solve_grid

Solver = Callable[[Grid, float], list[Cell]]
"""Gives a path, or none if the seconds run out."""

SIDES = 10, 12, 14
FEWEST_NUMBERS = 5


def ours(grid: Grid, seconds: float) -> list[Cell]:
    return list(solve_grid(grid, seconds=seconds).path)


def cp_sat(grid: Grid, seconds: float) -> list[Cell]:
    """A circuit closed from the end to the start. Each cell has the last number passed."""
    model = cp_model.CpModel()
    node = {cell: index for index, cell in enumerate(grid.open_cells)}
    number = {cell: index for index, cell in enumerate(grid.numbers, 1)}
    last = {cell: number.get(cell) or model.new_int_var(1, len(number) - 1, "") for cell in node}
    steps = {
        (cell, other): model.new_bool_var("")
        for cell in node
        for other in grid.neighbours(cell)
        if cell != grid.end and other != grid.start
    }
    for (cell, other), is_taken in steps.items():
        model.add(last[other] == last[cell] + (other in number)).only_enforce_if(is_taken)
    arcs = [(node[cell], node[other], is_taken) for (cell, other), is_taken in steps.items()]
    model.add_circuit([*arcs, (node[grid.end], node[grid.start], True)])
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = CP_SAT_WORKERS
    solver.parameters.max_time_in_seconds = seconds
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return []
    following = dict(step for step, is_taken in steps.items() if solver.value(is_taken))
    path = [grid.start]
    while path[-1] in following:
        path.append(following[path[-1]])
    return path


def compare(title: str, grids: list[Grid], solvers: list[Solver], seconds: float) -> None:
    """Time each solver over the whole list in turn. A level given up on counts at its limit."""
    our_mean = 0.0
    for solver in solvers:
        times, undecided = [], 0
        for grid in grids:
            began = time.perf_counter()
            path = solver(grid, seconds)
            times.append((time.perf_counter() - began) * 1000)
            undecided += not path
            assert not path or is_solution(grid, path), grid
        our_mean = our_mean or mean(times)
        print(
            f"{title:<24}{solver.__name__:<8}{mean(times):10.2f}{median(times):10.2f}"
            f"{max(times):10.1f}{mean(times) / our_mean:8.1f}{undecided:6} of {len(grids)}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the Zip solver beside CP-SAT.")
    parser.add_argument("file", nargs="?", type=Path, help="levels, as JSON Lines")
    parser.add_argument("--boards", type=int, default=10, help="generated boards of each kind")
    parser.add_argument("--limit", type=float, default=SEARCH_SECONDS, help="seconds a level")
    parser.add_argument("--only-ours", action="store_true", help="leave CP-SAT out")
    options = parser.parse_args()
    solvers = [ours] if options.only_ours else [ours, cp_sat]
    print(f"{'':<32}{'mean ms':>10}{'median':>10}{'worst':>10}{'× ours':>8}  undecided")
    if options.file:
        records = [record for record in read_records(options.file) if record.get("real", True)]
        compare(options.file.name, list(map(from_record, records)), solvers, options.limit)
        return
    random = Random(0)
    for side in SIDES:
        for numbers in FEWEST_NUMBERS, side, side * side // 4:
            grids = [planted(random, side, side, numbers) for _ in range(options.boards)]
            compare(f"{side}×{side}, {numbers} numbers", grids, solvers, options.limit)


if __name__ == "__main__":
    main()
