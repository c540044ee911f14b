"""Running trained nets in OpenCV."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np

from readers.screenshot.pixels import Floats

_LARGE_INPUT = 400_000
"""In numbers. An ordinary screenshot needs less, and so never waits for a net to load again."""

_loaded: dict[Path, cv2.dnn.Net] = {}
_swollen: set[Path] = set()
_ONE_AT_A_TIME = threading.Lock()
"""A net holds its input until it has run, so threads must take turns."""


def run_net(weights: Path, **inputs: Floats) -> Floats:
    with _ONE_AT_A_TIME:
        if weights not in _loaded:
            # From bytes, because OpenCV on Windows cannot open a path with Chinese in it.
            _loaded[weights] = cv2.dnn.readNetFromONNX(np.fromfile(weights, np.uint8))
        for name, values in inputs.items():
            _loaded[weights].setInput(np.ascontiguousarray(values, np.float32), name)
            if values.size > _LARGE_INPUT:
                _swollen.add(weights)
        return np.array(_loaded[weights].forward())


@contextmanager
def giving_back_memory() -> Iterator[None]:
    """A net keeps room for the largest input that it has had, so one that had much is let go."""
    try:
        yield
    finally:
        with _ONE_AT_A_TIME:
            while _swollen:
                del _loaded[_swollen.pop()]
