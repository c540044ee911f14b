"""How well, how fast and in how much memory screenshots are read.

python -m benchmarks.screenshots [accuracy] [others] [speed] [memory]
"""

import argparse
import contextlib
import io
import multiprocessing
import resource
import statistics
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import count, islice
from pathlib import Path

from PIL import Image
from pillow_heif import register_heif_opener

from benchmarks.timing import best_seconds
from readers.errors import NotAPuzzleError
from readers.picture_limits import MAX_PIXELS
from readers.screenshot import read_screenshot
from tests.readers.screenshot.generator import screens, second_family, third_family
from tests.readers.screenshot.generator.others import KINDS, other_picture
from tests.readers.screenshot.generator.outcomes import Outcome, outcome_of

FAMILIES: dict[str, Callable[[int], screens.Screenshot]] = {
    "first": screens.screenshot,
    "second": second_family.screenshot,
    "third": third_family.screenshot,
}
PHONE = 720, 1280
TIMED_PICTURES = 40
LARGEST_SIZE = 5300, MAX_PIXELS // 5300
LARGEST_FILES = {
    "JPEG": ("RGB", "JPEG", {}),
    "progressive JPEG": ("RGB", "JPEG", {"progressive": True, "subsampling": 0}),
    "PNG": ("RGBA", "PNG", {"compress_level": 1}),
    "WebP": ("RGB", "WEBP", {"method": 0}),
    "HEIC": ("RGB", "HEIF", {"enc_params": {"preset": "ultrafast"}, "tile_size": 1024}),
}


def accuracy(seeds: range) -> None:
    for name, screenshot in FAMILIES.items():
        outcomes = Counter(outcome_of(screenshot(seed)) for seed in seeds)
        counts = ", ".join(f"{outcomes[outcome]} {outcome}" for outcome in Outcome)
        print(f"{name} family: {outcomes[Outcome.EXACT] / len(seeds):.1%} exact ({counts})")


def others(seeds: range) -> None:
    outcomes: Counter[str] = Counter()
    for kind in KINDS:
        for seed in seeds[: max(len(seeds) // 25, 1)]:
            try:
                reading = read_screenshot(other_picture(kind, seed))
                outcomes["asked" if reading.doubtful or not reading.grid.start else "solved"] += 1
            except NotAPuzzleError:
                outcomes["declined"] += 1
    counts = ", ".join(f"{outcomes[name]} {name}" for name in ("declined", "asked", "solved"))
    print(f"pictures of other things: {counts}")


def speed(seeds: range) -> None:
    pictures = (Image.open(io.BytesIO(screens.screenshot(n).data)) for n in count(seeds.start))
    readings, ratios = [], []
    for picture in islice((each for each in pictures if each.size == PHONE), TIMED_PICTURES):
        file = io.BytesIO()
        picture.save(file, "JPEG", quality=80)
        readings.append(best_seconds(partial(_read, file.getvalue()), repeats=3))
        ratios.append(readings[-1] / best_seconds(partial(_decode, file.getvalue())))
    print(
        f"720×1280 JPEG: median {statistics.median(readings) * 1000:.0f} ms; times Pillow's "
        f"decoding: median {statistics.median(ratios):.1f}, worst {max(ratios):.1f}"
    )


def memory(_: range) -> None:
    # Each in a fresh process, and none the child of one that has held a large picture.
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, context.Pool(1, maxtasksperchild=1) as pool:
        path = Path(folder, "largest")
        for name in LARGEST_FILES:
            pool.apply(_write_largest, (name, path))
            print(f"{name} of 50 megapixels: peak {pool.apply(_peak_megabytes, (path,))} MB")


def _read(data: bytes) -> None:
    with contextlib.suppress(NotAPuzzleError):
        read_screenshot(data)


def _decode(data: bytes) -> None:
    Image.open(io.BytesIO(data)).load()


def _write_largest(name: str, path: Path) -> None:
    register_heif_opener()
    mode, file_format, options = LARGEST_FILES[name]
    picture = Image.open(io.BytesIO(screens.screenshot(0).data)).convert(mode)
    picture.resize(LARGEST_SIZE, Image.Resampling.NEAREST).save(path, file_format, **options)


def _peak_megabytes(path: Path) -> int:
    _read(path.read_bytes())
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def main() -> None:
    parts = {part.__name__: part for part in (accuracy, others, speed, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--pictures", type=int, default=500, help="of each family of looks")
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        parts[name](range(arguments.first_seed, arguments.first_seed + arguments.pictures))


if __name__ == "__main__":
    main()
