"""Where a board's squares are, and which way their printed numbers run."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import product
from typing import NamedTuple

import numpy as np

from readers.board_picture import nets
from readers.board_picture.layout import Layout
from readers.screenshot.lattice import Lattice, find_lattices, refitted
from readers.screenshot.pixels import Floats, Pyramid, features, moved

SQUARE_PIXELS = 48
FEWEST_A_SIDE, MOST_A_SIDE = 4, 16

_ZOOMS = 1, 0.55, 1.8
_BEST_PITCH = 21
"""For the squares net, in pixels."""
_MISREAD = 0.15
"""The share of digits that the net gets wrong however sure it is."""
_CLEAR = 0.8
_MOVED_EDGE = 10
"""The evidence that it takes to move an edge of the squares, in nats."""
_MOST_MISCOUNTED = 2
"""Rows and columns, in all."""
_TOLL = 0.4
"""The share of the usual evidence that a square must give to be worth including."""
_LEGIBLE = 0.4
"""Evidence for each square, in nats. Perfect numbers give 4.3, and no numbers 0."""


@dataclass(frozen=True)
class Numbering:
    lattice: Lattice
    """The right way up."""
    layout: Layout
    first: int
    """The number that is printed on the first square: 1, or now and then 0."""
    evidence: float
    """How much better it explains what is printed than chance does, in nats."""
    misfits: int
    """How many clearly printed numbers say otherwise."""

    @property
    def is_legible(self) -> bool:
        return self.evidence > _LEGIBLE * self.layout.size

    @property
    def is_belied(self) -> bool:
        """Whether the squares are numbered in some other way, as along a free-form track."""
        return self.misfits > 0.3 * self.layout.size


def find_numbering(pyramid: Pyramid) -> Numbering | None:
    """The best there is, which on a board with no legible numbers is the usual one."""
    found = []
    for lattice in _lattices(pyramid):
        found.append(_numbering_of(pyramid, lattice))
        if found[-1].is_legible and not found[-1].is_belied:
            return found[-1]
    if not found:
        return None
    # A phone that points down at a table cannot tell which way is up.
    lattice = found[0].lattice
    for _ in range(3):
        lattice = _quarter_turned(lattice)
        if (turned := _numbering_of(pyramid, lattice)).is_legible:
            found.append(turned)
    return max(found, key=lambda one: one.evidence if one.is_legible else -_rarity(one.layout))


def recounted(pyramid: Pyramid, numbering: Numbering, size: int) -> Numbering | None:
    """For someone who says that there are `size` squares. None if that is no near miss."""
    printed = _printed_on(pyramid, numbering.lattice, ring=_MOST_MISCOUNTED)
    frames = {
        frame
        for frame in printed.found.near(_MOST_MISCOUNTED)
        if frame.moves_from(printed.found) <= _MOST_MISCOUNTED
        and math.prod(frame.shape) == size
        and min(frame.shape) >= FEWEST_A_SIDE
    }
    return printed.best_or_usual(frames, frames) if frames else None


def _lattices(pyramid: Pyramid) -> Iterator[Lattice]:
    net = partial(nets.run, "squares")
    seen: list[Lattice] = []
    for zoom in _ZOOMS:
        for rough in filter(_could_be_board, find_lattices(pyramid, zoom, net)):
            for lattice in filter(_could_be_board, refitted(pyramid, rough, _BEST_PITCH, net)):
                if not any(_are_alike(lattice, old) for old in seen):
                    seen.append(lattice)
                    yield lattice


def _are_alike(one: Lattice, other: Lattice) -> bool:
    """Large squares may be seen as four each, within the very same corners."""
    is_same_size = (one.rows, one.columns) == (other.rows, other.columns)
    return is_same_size and bool(abs(one.corners - other.corners).max() < one.pitch / 4)


def _could_be_board(lattice: Lattice) -> bool:
    sides = lattice.rows, lattice.columns
    return min(sides) >= FEWEST_A_SIDE and max(sides) <= MOST_A_SIDE and lattice.pitch > 8


def _quarter_turned(lattice: Lattice) -> Lattice:
    turn = np.array([[0, -1, lattice.columns - 1], [1, 0, 0], [0, 0, 1]])
    return Lattice(lattice.to_pixels @ turn, lattice.columns, lattice.rows)


def _numbering_of(pyramid: Pyramid, lattice: Lattice) -> Numbering:
    """The lattice may take in a frame or a background, or miss a row. Legible numbers tell."""
    printed = _printed_on(pyramid, lattice, ring=1)
    return printed.best_or_usual({*printed.found.near(), *printed.numbered.near()}, {printed.found})


def _printed_on(pyramid: Pyramid, lattice: Lattice, ring: int) -> "_Printed":
    wider = lattice.part(-ring, -ring, lattice.rows + 2 * ring, lattice.columns + 2 * ring)
    odds = np.exp(nets.run("numbers", number_patches(pyramid, wider)).clip(-40, 40))
    odds = odds.reshape(wider.rows, wider.columns, 2, 10)
    return _Printed(wider, odds / odds.sum(axis=3, keepdims=True), ring)


class _Frame(NamedTuple):
    """Some of a lattice's rows and columns. The last two are just beyond them."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.bottom - self.top, self.right - self.left

    def moves_from(self, other: "_Frame") -> int:
        return sum(abs(edge - its) for edge, its in zip(self, other, strict=True))

    def near(self, reach: int = 1) -> Iterator["_Frame"]:
        """Itself, and itself with any of its edges moved by up to `reach`."""
        for moves in product(range(-reach, reach + 1), repeat=4):
            yield _Frame(*(edge + move for edge, move in zip(self, moves, strict=True)))


class _Printed:
    """What the numbers net made of a lattice: the squares that were found, and a ring around."""

    def __init__(self, lattice: Lattice, digits: Floats, ring: int) -> None:
        """`digits` are chances, by row, column, tens or units, and digit."""
        self.lattice = lattice
        self.found = _Frame(ring, ring, lattice.rows - ring, lattice.columns - ring)
        self.likeliest = digits.argmax(axis=3) @ (10, 1)
        self.is_clear = digits.max(axis=3).min(axis=2) > _CLEAR
        support = np.log(10 * digits * (1 - _MISREAD) + _MISREAD)
        self.support = (support[..., 0, :, None] + support[..., 1, None, :]).reshape(-1, 100)
        self.indices = np.arange(len(self.support)).reshape(digits.shape[:2])

    @property
    def numbered(self) -> _Frame:
        """Around the rows and columns that have several clear numbers."""
        rows, columns = (np.flatnonzero(self.is_clear.sum(axis) > 2).tolist() for axis in (1, 0))
        return (
            _Frame(rows[0], columns[0], rows[-1] + 1, columns[-1] + 1)
            if rows and columns
            else self.found
        )

    def best_or_usual(self, frames: set[_Frame], if_illegible: set[_Frame]) -> Numbering:
        best = self.best(frames)
        if best.is_legible:
            return best
        best = replace(self.best(if_illegible), first=1)
        return best if best.evidence > 0 else replace(best, layout=best.layout.rivals[0])

    def best(self, frames: set[_Frame]) -> Numbering:
        guesses = list(filter(None, map(self._guess, sorted(frames))))
        # Where numbers are clear, a row or a column without any is not part of the board.
        toll = _TOLL * max(0, *(evidence / layout.size for evidence, _, layout, _ in guesses))
        evidence, frame, layout, first = max(guesses, key=lambda one: one[0] - toll * one[2].size)
        window = np.s_[frame.top : frame.bottom, frame.left : frame.right]
        differs = self.likeliest[window] != _last_digits(layout, first)
        lattice = self.lattice.part(frame.top, frame.left, layout.rows, layout.columns)
        return Numbering(
            lattice, layout, first, evidence, int(self.is_clear[window][differs].sum())
        )

    def _guess(self, frame: _Frame) -> tuple[float, _Frame, Layout, int] | None:
        indices = self.indices[max(0, frame.top) : frame.bottom, max(0, frame.left) : frame.right]
        size = frame.shape
        if indices.shape != size or min(size) < FEWEST_A_SIDE:
            return None
        moves = sum(edge != found for edge, found in zip(frame, self.found, strict=True))
        ways, digits, rarities = _numberings(*size)
        evidence = self.support[indices, digits].sum(axis=(1, 2)) - rarities - _MOVED_EDGE * moves
        layout, first = ways[int(evidence.argmax())]
        return float(evidence.max()), frame, layout, first


@cache
def _numberings(rows: int, columns: int) -> tuple[list[tuple[Layout, int]], np.ndarray, Floats]:
    """Each layout with its first number, the digits that it prints, and how rare it is."""
    ways = list(product(Layout(rows, columns).rivals, (1, 0)))
    digits = np.array([_last_digits(layout, first) for layout, first in ways])
    return ways, digits, np.array([_rarity(layout) + 4 * (first == 0) for layout, first in ways])


def _last_digits(layout: Layout, first: int) -> np.ndarray:
    return np.asarray((np.array(layout.squares) + first - 1) % 100, np.uint8)


def _rarity(layout: Layout) -> float:
    """In nats, against a board of ten by ten that winds up from the bottom left."""
    shape = 3 * (layout.rows != layout.columns) + 3 * (layout.size != 100)
    return shape + 3 * (not layout.winds) + 5 * layout.from_right + 6 * layout.from_top


def number_patches(pyramid: Pyramid, lattice: Lattice) -> Floats:
    """The net's input for each square, row by row."""
    side, (rows, columns) = SQUARE_PIXELS, (lattice.rows, lattice.columns)
    corner = 0.5 / side - 0.5
    to_pixels = moved(lattice.to_pixels, corner, corner, 1 / side)
    planes, _ = features(*pyramid.cut(to_pixels, columns * side, rows * side))
    patches = planes.reshape(-1, rows, side, columns, side).transpose(1, 3, 0, 2, 4)
    return patches.reshape(rows * columns, -1, side, side)
