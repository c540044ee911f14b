"""Where a played line crosses from one cell to the next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from readers.screenshot.cells import Cells, united
from readers.screenshot.colours import ALIKE, DISTINCT, Array, distance
from readers.screenshot.window import PATCH_RADIUS, Window
from solvers.fill.grid import Cell

_ACROSS = np.linspace(-0.6, 0.6, 37)
"""The places along a boundary at which it is crossed, in cells from its middle."""
_STEP = _ACROSS[1] - _ACROSS[0]
_MIDDLE = 0.2
"""Arrows and dashes on a line keep this near to its middle."""
_OFF_CENTRE = 0.1
_SMOOTH = 14
_FLANKS = 9, -10
_BLEED = 0.35
_WIDEST_STUB = 0.35
_FEW = 4


@dataclass(frozen=True)
class Link:
    cells: tuple[Cell, Cell]
    width: float
    """In cells."""
    colour: Array


def find_links(window: Window, present: Array) -> tuple[list[Link], Cells]:
    """The links between `present` cells, and the cells that merely run into each other.

    A gap or a hairline breaks every crossing from a tile to the next. A line leaves a band of
    crossings unbroken, midway along the boundary.
    """
    pairs, crossings = _crossings(window, present)
    if not pairs:
        return [], frozenset()
    breaks = (crossings.max(1) - crossings.min(1)).max(-1)
    # Faint gaps between tiles call for a stricter test than compression would.
    between_seeds = [window.seeds[first] and window.seeds[second] for first, second in pairs]
    middle = abs(_ACROSS) <= _MIDDLE
    gaps = breaks[between_seeds][:, middle]
    strict = min(_SMOOTH, 0.5 * np.median(gaps)) if gaps.size else _SMOOTH
    # A thin line takes a little of the colour behind it, the more so the more it stands out.
    ends = crossings[:, [0, -1]]
    standing_out = np.minimum(*(distance(ends, ends[:, :, [flank]]) for flank in _FLANKS)).min(1)
    smooth = breaks <= np.maximum(strict, _BLEED * standing_out * middle)
    links: list[Link] = []
    merged: set[Cell] = set()
    for index in np.flatnonzero(smooth[:, middle].any(1) & ~np.array(between_seeds)):
        colours = crossings[index, crossings.shape[1] // 2].astype(np.float32)
        low, high, colour = _band(smooth[index], colours)
        if abs(low + high) / 2 <= _OFF_CENTRE and high - low < 1.1:
            links.append(Link(pairs[index], high - low + _STEP, colour))
        elif high - low > 0.5:
            merged.update(pairs[index])
    return links, frozenset(merged)


def true_links(links: list[Link], patches: Array, faces: Array, seeds: Array) -> list[Link]:
    """The `links` that are of a piece with the rest of their line."""
    kept = []
    for cells in united(frozenset(link.cells) for link in links):
        line = [link for link in links if link.cells[0] in cells]
        # A link or two in the colour of untouched tiles is only a gap that something has hidden.
        if len(line) <= 2 and (distance(faces[seeds], line[0].colour) < ALIKE).sum() > 2:
            continue
        # Among tinted tiles under a line, a link of the tiles' colour is a gap too faint to see.
        drawn = [link for link in line if _is_drawn_over(link, faces)]
        if len(drawn) > max(0.7 * len(line), _FEW):
            line = drawn
        # A line has one width. A tail across a gap is thinner.
        usual = np.median([link.width for link in line])
        line = [link for link in line if 0.45 * usual < link.width < 1.5 * usual + 0.15]
        line = _untangled(line, float(usual))
        kept += [link for link in line if not _is_stub(link, line, patches, faces)]
    return kept


def degrees(links: Sequence[Link]) -> Counter[Cell]:
    """How many of the `links` meet at each cell."""
    return Counter(cell for link in links for cell in link.cells)


def _untangled(line: list[Link], usual: float) -> list[Link]:
    """`line` without the link of odd width by which a head or a tail touches its own body."""
    meeting = degrees(line)
    forks = [link for link in line if max(meeting[cell] for cell in link.cells) > 2]
    suspects = forks or (line if len(line) == len(meeting) else [])
    if not suspects:
        return line
    oddest = max(suspects, key=lambda link: abs(link.width - usual))
    is_odd = abs(oddest.width - usual) > 0.1 * usual
    return [link for link in line if not (is_odd and link is oddest)]


def _is_drawn_over(link: Link, faces: Array) -> bool:
    return any(distance(link.colour, faces[cell]) > 2 * ALIKE for cell in link.cells)


def _is_stub(link: Link, line: list[Link], patches: Array, faces: Array) -> bool:
    """Whether `link` stops short in a blank tile, as a sprite's tail or ear does."""
    is_lone_thread = len(line) == 1 and link.width <= _WIDEST_STUB
    for cell in link.cells:
        middle = patches[cell][PATCH_RADIUS < 0.1]
        is_blank = (distance(middle, faces[cell]) < DISTINCT).mean() > 0.85
        is_short = is_lone_thread or (distance(middle, link.colour) > DISTINCT / 2).mean() > 0.85
        if is_blank and is_short and sum(cell in other.cells for other in line) == 1:
            return True
    return False


def _crossings(window: Window, present: Array) -> tuple[list[tuple[Cell, Cell]], Array]:
    """Each pair of neighbours, and its colours by step over the boundary and place along it."""
    reach = (1 - window.tile) / 2 + max(0.04, 2.5 * window.pixel)
    steps = np.linspace(0.5 - reach, 0.5 + reach, min(2 * int(reach / window.pixel) + 1, 21))
    offsets = np.stack(np.meshgrid(steps, _ACROSS, indexing="ij"), -1)
    pairs: list[tuple[Cell, Cell]] = []
    crossings = [np.zeros((0, *offsets.shape[:2], 3), np.uint8)]
    for both, (down, right), turned in (
        (present[:, :-1] & present[:, 1:], (0, 1), offsets),
        (present[:-1] & present[1:], (1, 0), offsets[..., ::-1]),
    ):
        if both.any():
            pairs += [((r, c), (r + down, c + right)) for r, c in np.argwhere(both).tolist()]
            centres = window.centres[np.nonzero(both)]
            crossings.append(window.sample(window.scene.pixels, turned, centres))
    return pairs, np.concatenate(crossings)


def _band(smooth: Array, colours: Array) -> tuple[float, float, Array]:
    """Where the unbroken crossings around the middle begin and end, and their colour."""
    central = smooth & (abs(_ACROSS) <= _MIDDLE)
    nearest = np.flatnonzero(central)[abs(_ACROSS[central]).argmin()]
    same = smooth & (distance(colours, colours[nearest]) <= 3 * ALIKE)
    low, high = np.flatnonzero(same & central)[[0, -1]]
    while low > 0 and same[low - 1]:
        low -= 1
    while high + 1 < len(same) and same[high + 1]:
        high += 1
    return _ACROSS[low], _ACROSS[high], colours[nearest]
