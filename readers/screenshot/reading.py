"""From a file and its caption to a level."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from readers.corrections import Corrections, apply_corrections, read_corrections
from readers.errors import NotAPuzzleError, phrase
from readers.screenshot.cells import Cells
from readers.screenshot.decode import decode
from readers.screenshot.guesses import span
from readers.screenshot.lanes import line_lattices
from readers.screenshot.lattice import Lattice, tile_lattices
from readers.screenshot.scene import Scene, look_at
from readers.screenshot.survey import survey
from readers.screenshot.verdict import Verdict, judge
from readers.screenshot.window import Window
from solvers.fill.grid import Cell, Grid

_MOST_LATTICES = 4
_FEWEST_PLAYED = 6
_LEAST_EXPLAINED = 0.5
_LEAST_RIVAL = 0.4
"""Of the heaviest lattice's weight: anything lighter is a detail of the picture, not its board."""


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


def read_screenshot(data: bytes, caption: str = "") -> Reading:
    """The level in the picture file `data`, corrected by `caption`."""
    corrections = read_corrections(caption)
    picture = decode(data)
    verdict = next(_verdicts(look_at(picture)), None)
    if verdict is None:
        raise NotAPuzzleError(
            phrase(
                "I can't see a one-line fill level in that picture. I solve boards of plain tiles "
                "with a start, but no numbers or walls. Send a screenshot of the whole board, or "
                "type the grid."
            )
        )
    return _corrected(_reading(picture, verdict), corrections)


def _verdicts(scene: Scene) -> Iterator[Verdict]:
    """The boards in the picture, the most prominent first."""
    tiles = list(tile_lattices(scene))
    least = _LEAST_RIVAL * max((lattice.weight for lattice in tiles), default=0)
    lines = [line for line in line_lattices(scene) if not any(_is_gaps(line, t) for t in tiles)]
    tried: list[Lattice] = []
    for lattice in sorted(tiles + lines, key=lambda lattice: -lattice.weight):
        if len(tried) == _MOST_LATTICES or lattice.weight < least:
            return
        if not any(other.matches(lattice) for other in tried):
            verdict = judge(survey(Window.around(scene, lattice)))
            if verdict and _is_borne_out(lattice, verdict):
                yield verdict
            tried.append(lattice)


def _is_gaps(line: Lattice, tiles: Lattice) -> bool:
    """Whether the `line` is only the network of gaps between the `tiles`."""
    has_pitch = np.allclose(line.pitch, tiles.pitch, 0.04)
    return has_pitch and tiles.extent.prod() > 3 and not tiles.matches(line)


def _is_borne_out(lattice: Lattice, verdict: Verdict) -> bool:
    """Whether the board that was read accounts for what suggested its lattice."""
    cells = len(verdict.guess.cells | verdict.guess.blocks)
    if lattice.line_width and cells < _FEWEST_PLAYED:
        return False
    return bool(cells * lattice.pitch.prod() > _LEAST_EXPLAINED * lattice.weight)


def _reading(picture: Image.Image, verdict: Verdict) -> Reading:
    guess = replace(verdict.guess, start=None) if verdict.start_candidates else verdict.guess
    (top, left), size = span(guess.cells)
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
        on_grid(verdict.doubtful),
        guess.played,
    )


def _corrected(reading: Reading, corrections: Corrections) -> Reading:
    grid = reading.grid
    if corrections.size == (grid.width, grid.height):
        corrections = replace(corrections, size=None)
    settled = {corrections.start, corrections.end, *corrections.holes, *corrections.opens}
    grid = apply_corrections(grid, corrections)
    candidates = [c for c in reading.start_candidates if grid.is_open(c) and c != grid.end]
    return replace(
        reading,
        grid=grid,
        start_candidates=() if grid.start else tuple(candidates),
        doubtful=tuple(cell for cell in reading.doubtful if cell not in settled),
    )
