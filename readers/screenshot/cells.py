"""Sets of cells, as masks over a window and as sets of (row, column)."""

from collections.abc import Iterable

import cv2
import numpy as np

from readers.screenshot.colours import Array
from solvers.fill.grid import Cell

Cells = frozenset[Cell]


def cells_of(mask: Array) -> Cells:
    return frozenset((row, column) for row, column in np.argwhere(mask).tolist())


def mask_of(cells: Iterable[Cell], like: Array) -> Array:
    mask = np.zeros(like.shape[:2], bool)
    for cell in cells:
        mask[cell] = True
    return mask


def beside(cell: Cell) -> Cells:
    row, column = cell
    return frozenset({(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)})


def union(parts: Iterable[Cells]) -> Cells:
    return frozenset().union(*parts)


def count_pieces(cells: Cells) -> int:
    """How many parts `cells` fall into, that hang together by their sides."""
    left, count = set(cells), 0
    while left:
        frontier, count = [left.pop()], count + 1
        while frontier:
            reached = beside(frontier.pop()) & left
            left -= reached
            frontier += reached
    return count


def united(parts: Iterable[Cells]) -> list[Cells]:
    """The `parts`, with all that overlap made one."""
    owners: dict[Cell, set[Cell]] = {}
    for part in parts:
        *smaller, whole = sorted((owners.setdefault(cell, {cell}) for cell in part), key=len)
        for other in smaller:
            if other is not whole:
                whole |= other
                owners |= dict.fromkeys(other, whole)
    return sorted(map(frozenset, {id(each): each for each in owners.values()}.values()), key=min)


def grown(mask: Array, steps: int = 1) -> Array:
    """`mask` and all that a king's `steps` reach from it."""
    return cv2.dilate(mask.astype(np.uint8), np.ones((2 * steps + 1,) * 2)).astype(bool)


def touching(mask: Array) -> Array:
    """`mask` and all that shares a side with it."""
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    return cv2.dilate(mask.astype(np.uint8), cross).astype(bool)


def rectangle(mask: Array) -> Array:
    """The smallest rectangle that holds `mask`."""
    left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
    filled = np.zeros_like(mask)
    filled[top : top + height, left : left + width] = True
    return filled


def pieces(mask: Array, *, corners: bool = False) -> list[Array]:
    """The parts of `mask` that hang together by their sides, or by their `corners` too."""
    count, labels = cv2.connectedComponents(mask.astype(np.uint8), connectivity=8 if corners else 4)
    return [labels == label for label in range(1, count)]
