"""The stopwatch that the benchmarks share."""

import io
import time
from collections.abc import Callable

from PIL import Image


def best_seconds(work: Callable[[], object], repeats: int = 7) -> float:
    """The quickest of several runs: the one that the rest of the machine disturbed least."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def png_seconds(image: Image.Image) -> float:
    """What Pillow takes to save `image` as a default PNG: the yardstick for drawing."""
    return best_seconds(lambda: image.save(io.BytesIO(), "PNG"))
