"""All that is known of a player's puzzle, as one value that is corrected and stored."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from readers.doubt import Doubt, doubt_among
from readers.grid import Corrections
from readers.picture_limits import MOST_CHOICES
from solvers.fill import Cell, Grid, Path, dump_grid, load_grid
from solvers.fill.advice import walkable_part
from solvers.fill.grid import START
from store.saved_answer import PuzzleKind, SavedAnswer

if TYPE_CHECKING:
    from readers.screenshot import Reading


@dataclass(frozen=True)
class Position:
    grid: Grid
    seen_line: Path = ()
    """The played line as it was read. It may run backwards, or not fit a corrected grid."""
    played_cells: frozenset[Cell] = frozenset()
    """The played cells, where a picture shows them but not their order."""
    head: Cell | None = None
    is_settled: bool = True
    """False while the user has a question to answer."""
    doubtful: tuple[Cell, ...] = ()
    """The cells that the question is about. With none, it is about the start."""
    choices: tuple[Grid, ...] = ()
    """The readings to choose from, likeliest first."""
    board_box: tuple[float, ...] = ()
    """Where the grid lies in the screenshot, if there is one."""
    straightening: tuple[float, ...] = ()
    contenders: int = 0
    """If so many of the first choices nearly surely include the level, Yes and No will find it."""

    @classmethod
    def of_reading(cls, reading: "Reading") -> Self:
        grid = reading.grid
        position = cls(
            grid,
            reading.line,
            frozenset() if reading.line else reading.played_cells,
            reading.head,
            board_box=tuple(map(float, reading.board_box)),
            straightening=tuple(map(float, reading.straightening)),
        )
        if grid.start and not reading.doubtful:
            return position
        choices = reading.choices or _started_from(grid, reading.start_candidates)
        if reading.doubtful and not choices:
            choices = (grid,)
        return replace(
            position,
            is_settled=False,
            doubtful=reading.doubtful,
            choices=choices[:MOST_CHOICES],
            contenders=len(reading.doubt.yes + reading.doubt.no) if reading.doubt else 0,
        )

    @property
    def doubt(self) -> Doubt | None:
        return doubt_among(self.choices[: self.contenders]) if self.contenders else None

    @property
    def line(self) -> Path:
        """The played line from the start, or nothing if it cannot be played on this grid."""
        grid, line = self.grid, self.seen_line
        if len(line) < 2:
            return ()
        if grid.start == line[-1] or (grid.start is None and grid.end == line[0]):
            line = line[::-1]
        return line if walkable_part(grid, line) == line else ()

    def settled_as(self, grid: Grid) -> Self:
        """With no question left. If `grid` has no start, then any will do from now on."""
        return replace(self, grid=grid, is_settled=True, doubtful=(), choices=(), contenders=0)

    def picked(self, choice: int) -> Self:
        return self.settled_as(self.choices[choice])

    def narrowed_to(self, grids: tuple[Grid, ...]) -> Self:
        if len(grids) == 1:
            return self.settled_as(grids[0])
        return replace(self, grid=grids[0], choices=grids, contenders=len(grids))

    def corrected(self, corrections: Corrections) -> Self:
        return self.changed_to(corrections.made_to(self.grid)).with_typed_line(corrections)

    def with_typed_line(self, corrections: Corrections) -> Self:
        """With the line that `corrections` gives, if it gives one, in place of what was seen."""
        if not corrections.moves:
            return self
        line = corrections.line_on(self.grid)
        return replace(self, seen_line=line, played_cells=frozenset(), head=None)

    def changed_to(self, grid: Grid) -> Self:
        """Whatever is not changed is confirmed, though a missing start is still asked for."""
        if self.is_settled or grid.start:
            return self.settled_as(grid)
        starts = dict.fromkeys(choice.start for choice in self.choices)
        choices = _started_from(grid, starts)
        return replace(self, grid=grid, doubtful=(), choices=choices, contenders=0)

    def without_screenshot(self) -> Self:
        return replace(self, board_box=(), straightening=())


def with_position(saved: SavedAnswer, position: Position) -> SavedAnswer:
    """Stored answers last, so none of these keys may change. Empty ones are left out."""
    details = {
        "line": position.seen_line,
        "played": sorted(position.played_cells),
        "head": position.head,
        "unsettled": not position.is_settled,
        "doubtful": position.doubtful,
        "choices": [dump_grid(choice) for choice in position.choices],
        "box": position.board_box,
        "straightening": position.straightening,
        "contenders": position.contenders,
    }
    kept = {key: value for key, value in details.items() if value}
    reading = json.dumps(kept, separators=(",", ":")) if kept else ""
    return replace(saved, kind=PuzzleKind.FILL, puzzle=dump_grid(position.grid), reading=reading)


def position_of(saved: SavedAnswer) -> Position:
    details = json.loads(saved.reading or "{}")

    def cells(key: str) -> Path:
        return tuple((row, column) for row, column in details.get(key, ()))

    return Position(
        load_grid(saved.puzzle),
        seen_line=cells("line"),
        played_cells=frozenset(cells("played")),
        head=tuple(details.get("head", ())) or None,
        is_settled=not details.get("unsettled"),
        doubtful=cells("doubtful"),
        choices=tuple(map(load_grid, details.get("choices", ()))),
        board_box=tuple(details.get("box", ())),
        straightening=tuple(details.get("straightening", ())),
        contenders=details.get("contenders", 0),
    )


def _started_from(grid: Grid, starts: Iterable[Cell | None]) -> tuple[Grid, ...]:
    possible = (cell for cell in starts if cell and grid.is_open(cell) and cell != grid.end)
    return tuple(grid.with_symbol(cell, START) for cell in possible)
