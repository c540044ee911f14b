"""Trying each lattice that the picture suggests, and keeping the one that is a board."""

from dataclasses import replace

import numpy as np

from readers.screenshot import costs
from readers.screenshot.lanes import line_lattices
from readers.screenshot.lattice import Lattice, tile_lattices
from readers.screenshot.level import Hints
from readers.screenshot.scene import Scene
from readers.screenshot.survey import survey
from readers.screenshot.verdict import Verdict, judge
from readers.screenshot.window import Window

_MOST_LATTICES = 4
_MOST_CELLS = 1600
"""Anything finer is a pattern, and would cost more time and memory than any board."""
_FEWEST_PLAYED = 6
_CONVINCING = 16
_LEAST_EXPLAINED = 0.5
_LEAST_RIVAL = 0.35
"""Of the heaviest lattice's weight: anything lighter is a detail of the picture, not its board."""


def best_verdict(scene: Scene, hints: Hints) -> Verdict | None:
    """The most prominent board, unless only another has the size that the caption gives."""
    best, merit = None, (False, 0.0)
    for lattice in _lattices(scene, keep_details=bool(hints.size))[:_MOST_LATTICES]:
        if merit > (True, 1.5 * lattice.weight):
            break
        verdict = judge(survey(Window.around(scene, lattice)), hints)
        if verdict and _is_borne_out(lattice, verdict):
            own = hints.fits(verdict.guess), _prominence(verdict)
            if own > merit:
                best, merit = verdict, own
    return best


def _lattices(scene: Scene, *, keep_details: bool) -> list[Lattice]:
    """The distinct lattices, the heaviest first."""
    tiles = sorted(filter(_is_board_sized, tile_lattices(scene)), key=lambda each: -each.weight)
    lines = [
        line
        for line in filter(_is_board_sized, line_lattices(scene))
        if not (tiles and _is_gaps(line, tiles[0]))
    ]
    distinct: list[Lattice] = []
    for lattice in sorted(tiles + lines, key=lambda lattice: -lattice.weight):
        for index, other in enumerate(distinct):
            if other.matches(lattice):
                distinct[index] = _joined(other, lattice)
                break
        else:
            distinct.append(lattice)
    least = _LEAST_RIVAL * tiles[0].weight if tiles and not keep_details else 0
    return [lattice for lattice in distinct if lattice.weight >= least]


def _is_board_sized(lattice: Lattice) -> bool:
    return bool(lattice.extent.prod() <= _MOST_CELLS)


def _is_gaps(line: Lattice, tiles: Lattice) -> bool:
    """Whether the `line` is only the network of gaps between the `tiles`."""
    has_pitch = np.allclose(line.pitch, tiles.pitch, 0.04)
    return has_pitch and tiles.weight > line.weight / 2 and not tiles.matches(line)


def _joined(lattice: Lattice, other: Lattice) -> Lattice:
    """`lattice`, stretched over a matching one: the tiles that are left, and the played line."""
    if lattice.line_width and not other.line_width and other.weight > lattice.weight / 3:
        # Tiles give the better fit.
        lattice, other = replace(other, weight=lattice.weight), lattice
    first = lattice.places(other.origin)[0]
    if (first > lattice.extent).any() or (first + other.extent < 0).any():
        return lattice
    low, high = np.minimum(first, 0), np.maximum(first + other.extent, lattice.extent)
    return replace(lattice, origin=lattice.origin + low * lattice.pitch, extent=high - low)


def _is_borne_out(lattice: Lattice, verdict: Verdict) -> bool:
    """Whether the board that was read accounts for what suggested its lattice."""
    guess = verdict.guess
    cells = len(guess.cells | guess.blocks)
    is_clear_line = guess.played and guess.cost < costs.UNLIKELY and cells >= _FEWEST_PLAYED
    fewest_tiles = _FEWEST_PLAYED if lattice.line_width else np.clip(cells / 3, 2, _FEWEST_PLAYED)
    if not is_clear_line and verdict.window.seeds.sum() < fewest_tiles:
        return False
    return bool(cells * lattice.pitch.prod() > _LEAST_EXPLAINED * lattice.weight)


def _prominence(verdict: Verdict) -> float:
    """The board's area, less for a strained reading, and for a board of very few cells."""
    window, guess = verdict.window, verdict.guess
    cells = len(guess.cells | guess.blocks)
    area = cells * window.lattice.pitch.prod() * window.tile**2
    return float(area * min(cells / _CONVINCING, 1) ** 0.5 / (1 + guess.cost / costs.FAR_FETCHED))
