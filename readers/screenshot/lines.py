"""Gathering linked cells into played lines."""

from collections.abc import Sequence

import numpy as np

from readers.screenshot.cells import Cells, cells_of, mask_of, pieces, union, united
from readers.screenshot.colours import Array, distance
from readers.screenshot.ink import INK, Figure
from readers.screenshot.links import Link, degrees
from readers.screenshot.survey import Survey
from readers.screenshot.window import PATCH
from solvers.fill.grid import Cell

_FUSED = 0.8
"""The width, in tiles, from which a line is a body that swallows its tiles."""


def is_fused(survey: Survey, links: Sequence[Link]) -> bool:
    widths = [link.width for link in links]
    return bool(widths) and bool(np.median(widths) >= _FUSED * survey.window.tile)


def gather_lines(
    survey: Survey, links: list[Link], kinds: list[Cells], figures: dict[Cell, Figure]
) -> list[Cells]:
    """The cells of each line: those that `links` join, and what else must go with them."""
    linked = frozenset(degrees(links))
    parts = [frozenset(link.cells) for link in links]
    parts += [kind & linked for kind in kinds if kind & linked]
    thin = [link for link in links if not is_fused(survey, [link])]
    if thin:
        stroked = mask_of(set(degrees(thin)) | _crossed(survey, thin, figures), survey.tiled)
        parts += [cells for cells in map(cells_of, pieces(stroked)) if cells & linked]
        # However often a line is broken, its pieces have its colour.
        usual = _colour(thin)
        parts.append(
            frozenset(degrees([link for link in thin if distance(link.colour, usual) < INK / 2]))
        )
    lines = united(filter(None, parts))
    # Blank cells of a line's colour are more of it; or it is blocks that touch, and these do not.
    for kind in kinds:
        loose = (kind - union(lines)).difference(figures)
        for index, line in enumerate(lines):
            own = [link for link in links if link.cells[0] in line]
            if loose and _is_all(survey, loose, _colour(own)):
                lines[index] |= loose
                break
    return lines


def _crossed(survey: Survey, thin: list[Link], figures: dict[Cell, Figure]) -> set[Cell]:
    """Cells where a faint line has lost its links to compression, but its ink runs on."""
    centres = survey.patches[:, :, PATCH // 2, PATCH // 2]
    is_inked = distance(centres, _colour(thin)) < INK
    return {cell for cell, figure in figures.items() if is_inked[cell] and not figure.is_whole}


def _colour(links: list[Link]) -> Array:
    colour: Array = np.median([link.colour for link in links], axis=0)
    return colour


def _is_all(survey: Survey, cells: Cells, colour: Array) -> bool:
    patches = survey.patches[mask_of(cells, survey.tiled)][:, survey.window.inside]
    return bool((distance(patches, colour) <= INK / 2).mean() > 0.9)
