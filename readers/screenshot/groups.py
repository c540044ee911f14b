"""Sorting the cells that are not ordinary tiles into groups that must mean the same thing."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from readers.screenshot.board import Board
from readers.screenshot.cells import Cells, beside, cells_of, count_pieces, mask_of, union
from readers.screenshot.colours import Array, distance, families
from readers.screenshot.ink import ASKEW, INK, Figure, beyond, find_figures
from readers.screenshot.line_ends import end_mark
from readers.screenshot.lines import gather_lines, is_fused
from readers.screenshot.links import Link, degrees
from readers.screenshot.marks import Mark, describe
from readers.screenshot.survey import Survey
from readers.screenshot.window import PATCH, PATCH_RADIUS
from solvers.fill.grid import Cell

_MOST_GROUPS = 12
_MOST_ENDS = 12
_STRAY = 0.02
_KINDRED = 13
_TEXTURED = 7


@dataclass(frozen=True)
class Group:
    cells: Cells
    marks: tuple[Mark, ...]
    """A description of its first cell, and of both if there are just two."""
    figure: Figure | None = None
    """What is drawn on each cell, if that is all that sets them apart from others."""
    links: tuple[Link, ...] = ()
    is_fused: bool = False
    end_marks: tuple[Mark, ...] = ()
    """The marks on the ends of a line."""

    @cached_property
    def ends(self) -> Cells:
        """The cells at which a line through the group could stop."""
        if self.links:
            meeting = degrees(self.links)
            return frozenset(cell for cell in self.cells if meeting[cell] < 2)
        return frozenset(cell for cell in self.cells if len(beside(cell) & self.cells) < 2)

    @cached_property
    def lost_links(self) -> int | None:
        """How many links it lacks to be one line, or None if it branches or lies in pieces."""
        lost = len(self.cells) - 1 - len(self.links)
        is_branched = max(degrees(self.links).values()) > 2
        return None if is_branched or lost < 0 or count_pieces(self.cells) > 1 else lost


def find_groups(board: Board) -> list[Group] | None:
    """The groups, or None if there are more than any level has."""
    survey = board.survey
    links = [link for link in survey.links if all(board.cells[cell] for cell in link.cells)]
    linked = mask_of(degrees(links), board.plain)
    kinds = _kinds(survey, board.odd)
    unlinked = [kind & ~linked for kind in kinds]
    if sum(kind.any() for kind in unlinked) > _MOST_GROUPS:
        return None
    # A cell that is like no other has nothing to be compared with, so all of it counts as a mark.
    anchors = np.logical_or.reduce([linked, *(kind for kind in unlinked if kind.sum() == 1)])
    repeated = [board.plain & ~linked, *(kind for kind in unlinked if kind.sum() > 1)]
    figures = find_figures(survey, [kind for kind in repeated if kind.any()], anchors)

    lines = gather_lines(survey, links, [cells_of(kind) for kind in kinds], figures)
    # Stray ink on a block or a tinted tile leaves it what it is.
    figures = {
        cell: figures[cell]
        for cell in figures.keys() - union(lines)
        if board.plain[cell] or not (figures[cell].is_scribble or figures[cell].area < _STRAY)
    }
    figured = _alike_figures(survey, figures)
    coloured = [cells for kind in kinds if (cells := cells_of(kind) - union(lines + figured))]
    if len(lines + figured + coloured) > _MOST_GROUPS:
        return None
    return [
        *(_line(board, cells, links) for cells in lines),
        *(_group(board, cells, figures[min(cells)]) for cells in figured),
        *(_group(board, cells) for cells in coloured),
    ]


def _group(board: Board, cells: Cells, figure: Figure | None = None) -> Group:
    described = sorted(cells) if len(cells) == 2 else [min(cells)]
    marks = [describe(board.survey, cell, board.colour) for cell in described]
    is_scribble = bool(figure and figure.is_scribble)
    return Group(
        cells,
        tuple(
            replace(mark, is_scribble=True, sign=None) if is_scribble else mark for mark in marks
        ),
        figure,
    )


def _line(board: Board, cells: Cells, links: list[Link]) -> Group:
    own = tuple(link for link in links if link.cells[0] in cells)
    first = describe(board.survey, min(cells), board.colour, may_have_sign=False)
    line = Group(cells, (first,), links=own, is_fused=is_fused(board.survey, own))
    marks = [
        end_mark(board.survey, link, end, board.colour, is_fused=line.is_fused)
        for link in own
        for end in link.cells
        if end in line.ends and len(line.ends) <= _MOST_ENDS
    ]
    return replace(line, end_marks=tuple(filter(None, marks)))


def _kinds(survey: Survey, odd: Array) -> list[Array]:
    """The `odd` cells by colour: that of the face, or the mean, which is steadier for a pattern."""
    if not odd.any():
        return []
    labels = families(survey.faces[odd], _KINDRED)
    patches = survey.patches[odd][:, survey.window.inside]
    patterned = np.flatnonzero(patches.std(1).max(-1) > _TEXTURED)
    if len(patterned):
        by_mean = families(
            np.hstack([patches[patterned].mean(1), patches[patterned].std(1)]), _KINDRED
        )
        for family in np.unique(by_mean):
            labels[np.isin(labels, labels[patterned[by_mean == family]])] = labels.max() + 1
    places = np.full(odd.shape, -1)
    places[odd] = labels
    return [places == label for label in np.unique(labels)]


def _alike_figures(survey: Survey, figures: dict[Cell, Figure]) -> list[Cells]:
    """The cells with `figures`, grouped by whether they show the very same thing."""
    groups: list[Cells] = []
    left = sorted(figures)
    # Nearer the edge, neighbours make a difference; unless that is where the figure is.
    is_askew = any(figure.offset > ASKEW for figure in figures.values())
    middle = survey.window.inside & (is_askew | (PATCH_RADIUS < 0.3))
    slack = min(max(1.2 * PATCH * survey.window.pixel, 0.35), 1)
    while left and len(groups) <= _MOST_GROUPS:
        patches = np.array([survey.patches[cell] for cell in left], np.float32)
        differing = (beyond(patches, patches[0], slack) > 1.5 * INK)[:, middle].sum(1)
        areas = np.array([figures[cell].area for cell in left])
        colours = patches[:, survey.window.inside].mean(1)
        alike = (differing <= 1) & (areas > 0.6 * areas[0]) & (areas < 1.6 * areas[0])
        alike &= distance(colours, colours[0]) <= _KINDRED
        cells = frozenset(cell for cell, same in zip(left, alike, strict=True) if same) | {left[0]}
        groups.append(cells)
        left = [cell for cell in left if cell not in cells]
    return groups
