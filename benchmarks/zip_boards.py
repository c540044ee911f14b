"""Zip boards made from a seed, or read from a file."""

import json
from itertools import pairwise
from pathlib import Path
from random import Random

from solvers.fill import Cell, Grid, wall_between
from solvers.fill.grid import HOLE, OPEN

SHUFFLES_A_CELL = 30


def full_line(random: Random, height: int, width: int) -> list[Cell]:
    """A random line through a whole rectangle, made from a zigzag by "backbite" moves."""
    line = [(r, c) for r in range(height) for c in range(width)[:: -1 if r % 2 else 1]]
    grid = Grid((OPEN * width,) * height)
    for _ in range(SHUFFLES_A_CELL * len(line)):
        if random.random() < 0.5:
            line.reverse()
        bitten = line.index(random.choice(grid.neighbours(line[-1])))
        line[bitten + 1 :] = line[:bitten:-1]
    return line


def planted(
    random: Random, height: int, width: int, numbers: int, walls: int = 0, holes: int = 0
) -> Grid:
    """Solvable: the numbers lie along a random line, which crosses no wall."""
    line = full_line(random, height, width)[holes:]
    steps = [0, *sorted(random.sample(range(1, len(line) - 1), numbers - 2)), -1]
    rows = ("".join(OPEN if (r, c) in line else HOLE for c in range(width)) for r in range(height))
    grid = Grid(tuple(rows))
    sides = {wall_between(cell, other) for cell in line for other in grid.neighbours(cell)}
    uncrossed = sorted(sides - {wall_between(*step) for step in pairwise(line)})
    chosen = random.sample(uncrossed, min(walls, len(uncrossed)))
    return Grid(grid.rows, tuple(line[step] for step in steps), frozenset(chosen))


def from_record(record: dict) -> Grid:
    """From "rows" and "columns", and lists of "numbers", "walls" and "holes" counted from 0."""
    grid = Grid((OPEN * record["columns"],) * record["rows"], record["numbers"], record["walls"])
    for row, column in record.get("holes", ()):
        grid = grid.with_symbol((row, column), HOLE)
    return grid


def read_records(file: Path) -> list[dict]:
    return [json.loads(line) for line in file.read_text("utf-8").splitlines() if line]
