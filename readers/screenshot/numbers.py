"""Zip's numbers. They run from 1 with none missing, so they are read all together."""

import math
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

import numpy as np

from readers.screenshot import nets
from readers.screenshot.pixels import Floats, Pyramid, digit_patch
from readers.screenshot.sight import Cells, Sight
from solvers.fill.grid import Cell, Path

Digits = dict[Cell, Floats]
"""For each cell that may be numbered, the log-odds of each number to 99. 0 stands for none."""

_LARGEST = 99
_CLEAR_MISFIT = math.log(0.003)
_LEGIBLE = math.log(0.6)
"""For each number of a board, on average."""
_PLAIN, _CLOSER = math.log(0.9), 1.3
"""A number less plain than this is read again, at that zoom."""
_MAYBE = 0.2
_MOST_SAY = 3
"""How far the digit net may move the log-odds that a cell has a number."""
_MOST_RIVALS = 3
_IN_ORDER = math.log(20)
"""For a number that is the next along the played line."""


@dataclass(frozen=True)
class Numbering:
    odds: float
    """Against each number being what it looks most like."""
    cells: Path
    misfits: Cells
    """The cells that clearly show another number than they are given here."""


def read_digits(pyramid: Pyramid, sight: Sight) -> Digits:
    cells = sorted(sight.cells(nets.Trait.NUMBERED, 0.01))
    if not cells:
        return {}
    numbered = sight.cells(nets.Trait.NUMBERED)

    @cache
    def view(turn: int, zoom: float = 1) -> Digits:
        patches = [digit_patch(pyramid, sight.lattice.to_pixels, *cell, zoom) for cell in cells]
        return dict(zip(cells, _read(nets.turned(np.stack(patches), turn)), strict=True))

    def fit(turn: int) -> float:
        return _score(view(turn), numberings(view(turn), numbered, ())[0].cells) / len(numbered)

    turn = 0
    if 1 < len(numbered) <= _LARGEST and (upright := fit(0)) < _LEGIBLE:
        # The picture may lie on its side, which changes nothing but how the numbers look.
        best = max((*nets.QUARTER_TURNS, nets.HALF_TURN), key=fit)
        turn = best if fit(best) > max(upright / 2, 3 * _LEGIBLE) else 0
    digits = view(turn)
    if any(digits[cell].max() < _PLAIN for cell in numbered):
        digits = {cell: np.logaddexp(digits[cell], view(turn, _CLOSER)[cell]) for cell in cells}
    return {cell: fits - fits.max() for cell, fits in digits.items()}


def with_numbers_checked(sight: Sight, digits: Digits) -> Sight:
    """The digit net looks closer, so it has a say in which cells have a number at all."""
    if len(sight.cells(nets.Trait.NUMBERED, _MAYBE)) < 2:
        return sight
    traits = sight.traits.copy()
    chances = traits[nets.Trait.NUMBERED]
    for cell, fits in digits.items():
        evidence = fits[1 : len(digits) + 2].max() - fits[0]
        weight = math.exp(np.clip(evidence, -_MOST_SAY, _MOST_SAY))
        chances[cell] *= weight / (1 + chances[cell] * (weight - 1))
    return replace(sight, traits=traits)


def _read(patches: Floats) -> Floats:
    odds = nets.run("digits", patches).reshape(-1, 2, 10).astype(float)
    odds -= np.logaddexp.reduce(odds, axis=2, keepdims=True)
    return np.asarray(odds[:, 0, :, None] + odds[:, 1, None, :]).reshape(-1, _LARGEST + 1)


def numberings(digits: Digits, numbered: Cells, line: Path) -> list[Numbering]:
    """The best way to number these cells, and the nearest rivals, in which two are swapped."""
    if len(numbered) > _LARGEST:
        return []
    digits = _helped_by(digits, tuple(cell for cell in line if cell in numbered))
    order: list[Cell | None] = [None] * len(numbered)
    guesses = ((digits[cell][n + 1], n, cell) for cell in numbered for n in range(len(order)))
    for _, index, cell in sorted(guesses, reverse=True):
        if order[index] is None and cell not in order:
            order[index] = cell
    best = tuple(filter(None, order))
    while (swaps := _swaps(digits, best)) and _score(digits, swaps[0]) > _score(digits, best):
        best = swaps[0]
    return [numbering_of(digits, cells) for cells in (best, *swaps)]


def numbering_of(digits: Digits, cells: Path) -> Numbering:
    """A cell whose digits were not read suits any number."""
    fits = {cell: digits[cell][n] for n, cell in enumerate(cells[:_LARGEST], 1) if cell in digits}
    misfits = frozenset(cell for cell, fit in fits.items() if fit < _CLEAR_MISFIT)
    return Numbering(math.exp(max(sum(fits.values()), -200)), cells, misfits)


def _helped_by(digits: Digits, passed: Path) -> Digits:
    """A line mostly takes the numbers in order, which tells those that it hides."""
    way = max(passed, passed[::-1], key=lambda way: _score(digits, way))
    helped = dict(digits)
    for number, cell in enumerate(way if len(way) > 1 else (), 1):
        fits = digits[cell] + _IN_ORDER * (np.arange(_LARGEST + 1) == number)
        helped[cell] = fits - fits.max()
    return helped


def _swaps(digits: Digits, order: Path) -> list[Path]:
    def loss(pair: tuple[int, int]) -> float:
        i, j = pair
        first, second = digits[order[i]], digits[order[j]]
        return float(first[i + 1] + second[j + 1] - first[j + 1] - second[i + 1])

    pairs = sorted(combinations(range(len(order)), 2), key=loss)[:_MOST_RIVALS]
    return [(*order[:i], order[j], *order[i + 1 : j], order[i], *order[j + 1 :]) for i, j in pairs]


def _score(digits: Digits, order: Path) -> float:
    return float(sum(digits[cell][number] for number, cell in enumerate(order, 1)))
