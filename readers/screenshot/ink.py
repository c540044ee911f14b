"""Finding what is drawn on tiles, and which cell each drawing belongs to.

A sprite's ears and a scribbled circle reach into other cells, so ink is joined up across the
whole board before it is given to the cell at its centre.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from readers.screenshot.cells import cells_of, grown, mask_of
from readers.screenshot.colours import Array, distance, length, off_blend
from readers.screenshot.survey import Survey
from readers.screenshot.window import PATCH, PATCH_RADIUS, PATCH_X, PATCH_Y
from solvers.fill.grid import Cell

INK = 24
"""How far a colour must be from what the tile would show, to be ink."""
_LEAST_INK = 4
"""In samples."""
_WIDEST_FIGURE = 2.3
"""In cells."""
_MIDDLE = PATCH_RADIUS < 0.2
_RAYS = np.exp(2j * np.pi * np.arange(24) / 24)[:, None] * np.linspace(0.2, 0.8, 16)
_ENCIRCLED = 0.65
ASKEW = 0.25
_NEAT = 0.07


@dataclass(frozen=True)
class Figure:
    area: float
    """In cells."""
    offset: float
    """How far its centre is from the cell's, in cells."""
    is_whole: bool
    """False if it is joined to something else, and may be only a part of that."""
    is_scribble: bool = False
    """Whether it is a ring that no game would draw: wider than its tile, or off its centre."""


def beyond(patches: Array, model: Array, slack: float = 1) -> Array:
    """How far each sample is from all that `model` shows within `slack` samples of its place."""
    square = np.ones((3, 3))
    low = model + slack * (cv2.erode(model, square) - model)
    high = model + slack * (cv2.dilate(model, square) - model)
    return length(patches - np.minimum(np.maximum(patches, low), high))


def find_figures(survey: Survey, kinds: list[Array], anchors: Array) -> dict[Cell, Figure]:
    """The figures on cells of the `kinds`. Ink that touches one of the `anchors` is its spill."""
    board: Array = np.logical_or.reduce([anchors, *kinds], axis=0)
    ink = survey.salient & (grown(board) & ~board)[..., None, None]
    for kind in kinds:
        ink[kind] = _ink_on(survey, kind)
    on_tiles = ink & (board & ~anchors)[..., None, None]
    ink[anchors] = survey.salient[anchors] | survey.window.inside
    inked = on_tiles[:, :, survey.window.inside].sum(-1) >= _LEAST_INK

    figures = _whole_figures(ink, on_tiles, anchors, inked)
    for cell in _circled(_mosaic(ink & ~anchors[..., None, None]), on_tiles, board & ~anchors):
        for other in cells_of(grown(mask_of([cell], board))):
            if other in figures and figures[other].offset > 0.2:
                del figures[other]
        figures.setdefault(cell, Figure(0.1, 0, is_whole=True, is_scribble=True))
    for cell in cells_of(inked) - figures.keys():
        if on_tiles[cell][_MIDDLE].mean() > 0.25:
            figures[cell] = Figure(float(on_tiles[cell].mean()), 0, is_whole=False)
    return {
        cell: figure
        for cell, figure in figures.items()
        if figure.offset < ASKEW or not _is_stray(cell, figures, anchors, on_tiles)
    }


def _is_stray(cell: Cell, figures: dict[Cell, Figure], anchors: Array, ink: Array) -> bool:
    """Whether the ink on `cell` leans towards a neighbour, which it has then strayed from."""
    if not ink[cell].any():
        return True
    lean = np.array([PATCH_Y[ink[cell]].mean(), PATCH_X[ink[cell]].mean()])
    towards = np.where(abs(lean) > 0.5 * abs(lean).max(), np.sign(lean), 0).astype(int).tolist()
    others = {
        (cell[0] + down, cell[1] + right) for down in (0, towards[0]) for right in (0, towards[1])
    }
    sources = cells_of(anchors).union(c for c in figures if figures[c].offset < ASKEW)
    return bool(others & sources)


def _ink_on(survey: Survey, kind: Array) -> Array:
    """Where each cell of a kind departs from the plainest cells of that kind."""
    window = survey.window
    patches, faces = survey.patches[kind], survey.faces[kind]
    relief = patches - faces[:, None, None] * (window.depth > 0)[..., None]
    busyness = abs(relief[:, window.inside]).reshape(len(relief), -1).sum(1)
    plainest = np.argsort(busyness, kind="stable")[: max(len(patches) // 2, 1)]
    plainest = plainest[:: 1 + len(plainest) // 7]
    model = np.sort(relief[plainest], axis=0)[(len(plainest) - 1) // 2]
    departure = beyond(relief, model)
    # A texture differs from tile to tile right up to the edge, which digits and sprites do not.
    grain = np.median(np.percentile(departure[:40, window.rim], 90, axis=1))
    roughness = np.percentile(length(relief[plainest[0]][window.rim]), 90)
    ink: Array = (departure > max(INK, 2.5 * min(grain, 1.5 * roughness))) & window.inside

    at_edge = np.nonzero(~window.inside & survey.salient[kind] & (length(relief - model) > INK))
    colours, behind = patches[at_edge], faces[at_edge[0]]
    ink[at_edge] = (distance(colours, behind) > INK) & (departure[at_edge] > 2 * INK)
    # There a thin stroke is mixed with the gap, and only its hue gives it away.
    hued = np.zeros_like(ink)
    hued[at_edge] = off_blend(colours, behind, survey.gap_colour) > INK * 0.7
    return ink | hued if hued[plainest].mean((1, 2)).max() < 0.02 else ink


def _whole_figures(ink: Array, on_tiles: Array, anchors: Array, tiles: Array) -> dict[Cell, Figure]:
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(_mosaic(ink))
    spill = set(labels[PATCH // 2 :: PATCH, PATCH // 2 :: PATCH][anchors].tolist())
    parts: dict[Cell, list[Array]] = {}
    for label in np.unique(labels[_mosaic(on_tiles) > 0]).tolist():
        box = boxes[label]
        column, row = ((box[:2] + box[2:4] / 2) // PATCH).astype(int).tolist()
        if label not in spill and box[2:4].max() <= _WIDEST_FIGURE * PATCH and tiles[row, column]:
            parts.setdefault((row, column), []).append(box)
    figures = {}
    for cell, found in parts.items():
        box = np.array(found)
        low, high = box[:, :2].min(0) / PATCH, (box[:, :2] + box[:, 2:4]).max(0) / PATCH
        offset = abs((low + high) / 2 - cell[::-1] - 0.5).max()
        if box[:, 4].sum() >= _LEAST_INK and offset < 0.42:
            area = box[:, 4].sum() / PATCH**2
            is_ring = (high - low).min() > 0.45 and not ink[cell][_MIDDLE].any()
            is_loose = (high - low).max() > 1 or offset > _NEAT
            figures[cell] = Figure(area, offset, is_whole=True, is_scribble=is_ring and is_loose)
    return figures


def _circled(mosaic: Array, on_tiles: Array, tiles: Array) -> list[Cell]:
    """The cells with ink all around them and none in the middle, even if the ring is broken."""
    rows, columns = np.nonzero(tiles)
    if not on_tiles.any():
        return []
    points = ((columns + 0.5 + 1j * (rows + 0.5))[:, None, None] + _RAYS) * PATCH
    x = np.clip(points.real.astype(int), 0, mosaic.shape[1] - 1)
    y = np.clip(points.imag.astype(int), 0, mosaic.shape[0] - 1)
    surrounded = mosaic[y, x].any(-1).mean(-1)
    # The tiles' own borders may pass for ink, but they are there on every cell.
    surrounded -= surrounded.min()
    best = int(surrounded.argmax())
    return [(int(rows[best]), int(columns[best]))] if surrounded[best] >= _ENCIRCLED else []


def _mosaic(masks: Array) -> Array:
    rows, columns = masks.shape[:2]
    return masks.transpose(0, 2, 1, 3).reshape(rows * PATCH, columns * PATCH).astype(np.uint8)
