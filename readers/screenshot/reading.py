"""From a file and its caption to a level."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from readers.corrections import Corrections, apply_corrections, read_corrections
from readers.errors import NotAPuzzleError, phrase
from readers.screenshot.cells import Cells
from readers.screenshot.decode import decode
from readers.screenshot.framing import frame
from readers.screenshot.level import Hints
from readers.screenshot.picture import Straightening
from readers.screenshot.scene import look_at
from readers.screenshot.search import best_verdict
from readers.screenshot.verdict import Verdict
from solvers.fill.grid import START, Cell, Grid, Path


@dataclass(frozen=True)
class Reading:
    grid: Grid
    picture: Image.Image
    """The screenshot, upright and in RGB."""
    board_box: tuple[float, float, float, float]
    """The left, top, right and bottom of the grid's cells in `picture`."""
    start_candidates: tuple[Cell, ...] = ()
    """If there are any, the grid has no start, and the user should choose one of these."""
    doubtful: tuple[Cell, ...] = ()
    """If there are any, the user should confirm the reading; these are the unsure cells."""
    played: bool = False
    """Whether part of a line was already drawn."""
    line: Path = ()
    """The played line in order, if the picture shows that. It begins at the start, if known."""
    played_cells: frozenset[Cell] = frozenset()
    """The cells of the played line, known even where their order is not."""
    head: Cell | None = None
    """The cell that the player has reached."""
    choices: tuple[Grid, ...] = ()
    """If the user must be asked, the readings to offer: likeliest first, all of `grid`'s size."""
    straightening: Straightening = ()
    """For a tilted photo, what `open_picture` needs to make `picture` again."""


def read_screenshot(data: bytes, caption: str = "") -> Reading:
    """The level in the picture file `data`, corrected by `caption`."""
    corrections = read_corrections(caption)
    picture = decode(data)
    verdict = best_verdict(look_at(picture), Hints(corrections.size, bool(corrections.start)))
    if verdict is None:
        raise NotAPuzzleError(
            phrase(
                "I can't see a one-line fill level in that picture. I solve boards of plain tiles "
                "with a start, but no numbers or walls. Send a screenshot of the whole board, or "
                "type the grid."
            )
        )
    return _corrected(_reading(picture, verdict, corrections.size), corrections)


def _reading(picture: Image.Image, verdict: Verdict, given: tuple[int, int] | None) -> Reading:
    guess = replace(verdict.guess, start=None) if verdict.start_candidates else verdict.guess
    (top, left), size, unseen = frame(verdict.window, guess, given)
    lattice = verdict.window.lattice
    corners = np.array([[left, top], [left + size[1], top + size[0]]]) - 0.5
    scale = picture.size / verdict.window.scene.size
    x1, y1, x2, y2 = ((lattice.origin + corners * lattice.pitch + 0.5) * scale).ravel().tolist()

    def on_grid(cells: Cells) -> tuple[Cell, ...]:
        moved = np.clip(np.reshape(list(cells), (-1, 2)) - (top, left), 0, np.subtract(size, 1))
        return tuple(sorted({(row, column) for row, column in moved.astype(int).tolist()}))

    return Reading(
        guess.grid((top, left), size),
        picture,
        (x1, y1, x2, y2),
        on_grid(verdict.start_candidates),
        on_grid(verdict.doubtful | unseen),
        guess.played,
    )


def _corrected(reading: Reading, corrections: Corrections) -> Reading:
    grid = reading.grid
    if corrections.size == (grid.width, grid.height):
        corrections = replace(corrections, size=None)
    settled = {corrections.start, corrections.end, *corrections.holes, *corrections.opens}
    # With one of two marks struck out, the other is the start.
    if grid.end and grid.start in (*corrections.holes, *corrections.opens):
        grid = grid.with_symbol(grid.end, START)
    grid = apply_corrections(grid, corrections)
    candidates = [c for c in reading.start_candidates if grid.is_open(c) and c != grid.end]
    return replace(
        reading,
        grid=grid,
        start_candidates=() if grid.start else tuple(candidates),
        doubtful=tuple(cell for cell in reading.doubtful if cell not in settled),
    )
