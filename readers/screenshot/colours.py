"""Colours as YCrCb triples from 0 to 255, in which plain distance is close to what eyes see."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

ALIKE = 8
"""Colours no farther apart than this are the same, give or take compression."""
DISTINCT = 30
"""Colours farther apart than this were meant to be told apart."""
VIVID = 22
"""The chroma from which a colour is no longer a grey, a slate or a beige."""

NEUTRAL = 128
"""The Cr and Cb of a grey."""

_BIN = 4
_BINS = 256 // _BIN


def length(differences: Array) -> Array:
    lengths: Array = np.sqrt(np.einsum("...i,...i->...", differences, differences))
    return lengths


def distance(first: Array, second: Array) -> Array:
    return length(np.subtract(first, second, dtype=np.float32))


def chroma(colour: Array) -> float:
    return float(np.hypot(colour[1] - NEUTRAL, colour[2] - NEUTRAL))


def off_blend(colours: Array, first: Array, second: Array) -> Array:
    """How far `colours` are from every mixture of two others, such as a soft edge shows."""
    span = second - first
    share = np.einsum("...i,...i->...", colours - first, span) / np.maximum(length(span) ** 2, 1)
    return distance(colours, first + np.clip(share, 0, 1)[..., None] * span)


def families(colours: Array, step: float) -> Array:
    """A label for each colour, shared by those that small steps lead between."""
    distinct, inverse = np.unique(np.round(colours / 2), axis=0, return_inverse=True)
    near = distance(distinct[:, None], distinct[None]) <= step / 2
    labels = np.full(len(distinct), -1)
    for first in range(len(distinct)):
        if labels[first] < 0:
            reached = near[first]
            while reached.any():
                labels[reached] = first
                reached = near[reached].any(0) & (labels < 0)
    labelled: Array = labels[inverse.ravel()]
    return labelled


class Palette:
    """The colours within a tolerance of some samples, as a table for whole pictures."""

    def __init__(self, samples: Array, tolerance: float) -> None:
        self._table = np.zeros((_BINS,) * 3, bool)
        # Compression and themes both vary chroma less than brightness.
        reach = np.round(np.array([1, 0.6, 0.6]) * tolerance / _BIN).astype(int)
        for sample in np.unique(samples.astype(int) // _BIN, axis=0):
            (y, r, b), (y2, r2, b2) = np.maximum(sample - reach, 0), sample + reach + 1
            self._table[y:y2, r:r2, b:b2] = True

    def holds(self, colours: Array) -> Array:
        bins = (colours.astype(np.uint8) // _BIN).astype(np.int32)
        held: Array = self._table.take((bins[..., 0] * _BINS + bins[..., 1]) * _BINS + bins[..., 2])
        return held
