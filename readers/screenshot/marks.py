"""Telling start, end and head apart, where the cell net sees only that there is a mark."""

from dataclasses import replace

import numpy as np

from readers.screenshot import nets
from readers.screenshot.nets import Trait
from readers.screenshot.pixels import Floats, Pyramid, sign_patch
from readers.screenshot.sight import Sight

_MOST_SUSPECTS = 5
_LEAST_SUSPICION = 0.02
_SIGN_WEIGHT = 100
"""How much a plain sign multiplies the odds of its mark."""
_MASCOT_WEIGHT = 1
"""For a creature at one end of a line, which in some games stays behind on the start."""
_MISTAKEN = 0.3
"""How often the cell net sees that there is a mark, but takes it for another."""


def with_marks_told_apart(pyramid: Pyramid, sight: Sight) -> Sight:
    traits = sight.traits.copy()
    marks = traits[Trait.START : Trait.PUZZLE]
    if sight.is_played:
        _find_the_end(sight, marks[0], marks[1])
    nowhere = (1 - marks.sum(axis=(1, 2))).clip(1e-3)
    _read_signs(pyramid, sight, marks)
    marks /= (nowhere + marks.sum(axis=(1, 2)))[:, None, None]
    return replace(sight, traits=traits)


def _find_the_end(sight: Sight, start: Floats, end: Floats) -> None:
    """What looks like a start, but lies off the played line, is the end."""
    unplayed = start * (sight.traits[Trait.PLAYED] < 0.1)
    start -= unplayed
    end += unplayed * (1 - end.sum()) / max(unplayed.sum(), 0.6)
    start *= (start.sum() + unplayed.sum()) / (start.sum() + 1e-3)


def _read_signs(pyramid: Pyramid, sight: Sight, marks: Floats) -> None:
    """Weigh `marks` by a closer look, for letters that are too small for the cell net."""
    suspicion = marks.sum(axis=0)
    *cells, plainest = sorted(sight.cells(Trait.OPEN), key=lambda cell: (-suspicion[cell], cell))
    suspects = [cell for cell in cells[:_MOST_SUSPECTS] if suspicion[cell] > _LEAST_SUSPICION]
    if not suspects:
        return
    # What is also on the plainest cell is an ornament, and no sign.
    patches = [sign_patch(pyramid, sight.lattice.to_pixels, *c) for c in (*suspects, plainest)]
    *signs, ornament = nets.probability(nets.run("signs", np.stack(patches)))
    has_line = sight.is_played and (sight.cells(Trait.LINK_RIGHT) or sight.cells(Trait.LINK_DOWN))
    weights = np.array([_SIGN_WEIGHT, _SIGN_WEIGHT, _MASCOT_WEIGHT if has_line else _SIGN_WEIGHT])
    for (row, column), sign in zip(suspects, signs, strict=True):
        plainness = (sign - ornament).clip(0) ** 2
        marks[:, row, column] += _MISTAKEN * suspicion[row, column] * plainness
        start, end, creature = 1 + weights * plainness
        # Until the first move, the player's creature stands on the start.
        start, head = (start, creature) if sight.is_played else (start * creature, 1)
        marks[:, row, column] *= start / end / head, end / start / head, head / start
