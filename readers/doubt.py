"""A point on which readings of a picture differ, as a question to answer with Yes or No."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from solvers.fill.grid import Cell, Grid


class Topic(StrEnum):
    """What Yes says is there. Where readings differ in several, the first is asked about."""

    OPEN = "open"
    NUMBER = "number"
    WALL = "wall"
    START = "start"
    END = "end"


@dataclass(frozen=True)
class Doubt:
    topic: Topic
    cells: tuple[Cell, ...]
    """The cell, or the two that a wall would part."""
    yes: tuple[Grid, ...]
    no: tuple[Grid, ...]
    """The readings that each answer leaves, likeliest first. Mostly there is one."""
    number: int = 0
    """For `Topic.NUMBER`, the one that Yes puts there."""


_Fact = tuple[Topic, tuple[Cell, ...], int]


def doubt_among(readings: Sequence[Grid]) -> Doubt:
    """What parts the first two of `readings`, which are all different, and of one size."""
    facts = {grid: set(_facts(grid)) for grid in readings}
    first, second = readings[:2]
    # One number more shifts all that follow it, so it is the one to look at.
    extra = {(cell,) for cell in set(first.numbers) ^ set(second.numbers)}
    topic, cells, number = fact = min(
        facts[first] ^ facts[second],
        key=lambda f: (list(Topic).index(f[0]), f[1] not in extra, f not in facts[first], f),
    )
    yes = tuple(grid for grid in readings if fact in facts[grid])
    return Doubt(topic, cells, yes, tuple(grid for grid in readings if grid not in yes), number)


def _facts(grid: Grid) -> Iterator[_Fact]:
    yield from ((Topic.OPEN, (cell,), 0) for cell in grid.open_cells)
    yield from ((Topic.NUMBER, (cell,), number) for number, cell in enumerate(grid.numbers, 1))
    yield from ((Topic.WALL, wall, 0) for wall in grid.walls)
    marks = (Topic.START, grid.start), (Topic.END, grid.end)
    yield from ((topic, (cell,), 0) for topic, cell in marks if cell)
