"""Sorting the cells that are not ordinary tiles into groups that must mean the same thing."""

from dataclasses import dataclass

import numpy as np

from readers.screenshot.board import Board
from readers.screenshot.cells import Cells, cells_of, mask_of, pieces, united
from readers.screenshot.colours import Array, distance, families
from readers.screenshot.ink import INK, Figure, beyond, find_figures
from readers.screenshot.links import Link
from readers.screenshot.survey import Survey
from readers.screenshot.window import PATCH
from solvers.fill.grid import Cell

_KINDRED = 13
_TEXTURED = 7
_FUSED = 0.8
"""The width, in tiles, from which a line is a body that swallows its tiles."""


@dataclass(frozen=True)
class Group:
    cells: Cells
    links: tuple[Link, ...] = ()
    is_fused: bool = False
    figure: Figure | None = None
    """What is drawn on each cell, if that is all that sets them apart from others."""


def find_groups(board: Board) -> list[Group]:
    survey = board.survey
    links = [link for link in survey.links if all(board.cells[cell] for cell in link.cells)]
    linked = mask_of((cell for link in links for cell in link.cells), board.plain)
    kinds = _kinds(survey, board.odd)
    lines = _lines(survey, links, linked, kinds)
    kinds = [kind & ~linked for kind in kinds if (kind & ~linked).any()]
    lone = np.any([np.zeros_like(linked), *(kind for kind in kinds if kind.sum() == 1)], axis=0)
    repeated = [kind for kind in kinds if kind.sum() > 1]
    plain = [board.plain & ~linked] if (board.plain & ~linked).any() else []
    figures = find_figures(survey, plain + repeated, lone | linked)

    lines, figures = _mended(survey, lines, figures)
    groups = _alike_figures(survey, figures)
    taken = set(figures).union(*(line.cells for line in lines))
    for kind in kinds:
        cells = cells_of(kind) - taken
        # Blocks that touch fuse as a line does, and the blocks that touch none are their kin.
        kin = next((line for line in lines if _is_kin(survey, line, cells)), None)
        if kin:
            lines[lines.index(kin)] = Group(kin.cells | cells, kin.links, kin.is_fused)
        elif cells:
            groups.append(Group(cells))
    return lines + groups


def _kinds(survey: Survey, odd: Array) -> list[Array]:
    """The `odd` cells by colour: that of the face, or the mean, which is steadier for a pattern."""
    if not odd.any():
        return []
    labels = families(survey.faces[odd], _KINDRED)
    patches = survey.patches[odd][:, survey.window.inside]
    patterned = np.flatnonzero(patches.std(1).max(-1) > _TEXTURED)
    if len(patterned):
        by_mean = families(patches[patterned].mean(1), _KINDRED)
        for family in np.unique(by_mean):
            labels[np.isin(labels, labels[patterned[by_mean == family]])] = labels.max() + 1
    places = np.full(odd.shape, -1)
    places[odd] = labels
    return [places == label for label in np.unique(labels)]


def _lines(survey: Survey, links: list[Link], linked: Array, kinds: list[Array]) -> list[Group]:
    """The linked cells, grouped by their links, and further by colour and by touch."""
    parts = [frozenset(link.cells) for link in links]
    parts += [cells_of(kind & linked) for kind in kinds if (kind & linked).any()]
    thin = [link for link in links if link.width < _FUSED * survey.window.tile]
    thin_cells = mask_of((cell for link in thin for cell in link.cells), linked)
    parts += [cells_of(piece) for piece in pieces(thin_cells)]
    return [
        Group(
            cells,
            tuple(link for link in links if link.cells[0] in cells),
            is_fused=bool(2 * sum(thin_cells[cell] for cell in cells) < len(cells)),
        )
        for cells in united(parts)
    ]


def _mended(
    survey: Survey, lines: list[Group], figures: dict[Cell, Figure]
) -> tuple[list[Group], dict[Cell, Figure]]:
    """A faint line made whole: it loses some links to compression, but its ink runs on."""
    links = tuple(link for line in lines if not line.is_fused for link in line.links)
    if not links:
        return lines, figures
    colour = np.median([link.colour for link in links], axis=0)
    crossed = {
        cell
        for cell, figure in figures.items()
        if not figure.is_whole
        and distance(survey.patches[cell][PATCH // 2, PATCH // 2], colour) < INK
    }
    if not crossed:
        return lines, figures
    cells = frozenset(crossed).union(*(link.cells for link in links))
    rest = {cell: figure for cell, figure in figures.items() if cell not in crossed}
    return [Group(cells, links), *(line for line in lines if line.is_fused)], rest


def _is_kin(survey: Survey, line: Group, cells: Cells) -> bool:
    if not cells or not line.is_fused:
        return False
    patches = survey.patches[mask_of(cells, survey.tiled)][:, survey.window.inside]
    colour = np.median([link.colour for link in line.links], axis=0)
    return bool((distance(patches, colour) <= _KINDRED).mean() > 0.9)


def _alike_figures(survey: Survey, figures: dict[Cell, Figure]) -> list[Group]:
    groups = []
    left = sorted(figures)
    slack = min(max(1.2 * PATCH * survey.window.pixel, 0.35), 1)
    while left:
        patches = np.array([survey.patches[cell] for cell in left], np.float32)
        differing = (beyond(patches, patches[0], slack) > 1.5 * INK)[:, survey.window.inside].sum(1)
        areas = np.array([figures[cell].area for cell in left])
        colours = patches[:, survey.window.inside].mean(1)
        alike = (differing <= 1) & (areas > 0.6 * areas[0]) & (areas < 1.6 * areas[0])
        alike &= distance(colours, colours[0]) <= _KINDRED
        cells = frozenset(cell for cell, same in zip(left, alike, strict=True) if same) | {left[0]}
        groups.append(Group(cells, figure=figures[left[0]]))
        left = [cell for cell in left if cell not in cells]
    return groups
