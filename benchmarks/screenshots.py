"""How well, how fast and in how much memory screenshots are read.

python -m benchmarks.screenshots [PART ...]
"""

import argparse
import contextlib
import io
import json
import multiprocessing
import random
import resource
import statistics
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch

import cv2
from PIL import Image
from pillow_heif import register_heif_opener

from benchmarks.timing import best_seconds
from readers.errors import NotAPuzzleError, OtherGameError
from readers.picture_limits import MAX_PIXELS
from readers.screenshot import read_screenshot, verdict
from solvers.fill.grid import START, Grid
from training.looks.glyphs import installed_fonts
from training.marking import Outcome, is_question, outcome, recorded_levels, right_levels
from training.screens import HELD_OUT_KINDS, other_picture, photo_of, screenshot

SHARED = Path(__file__).resolve().parents[2] / "shared"
FOLDERS = "screenshots", "looks", "zip", "more-looks"
PHOTOS_OF_EACH = 3
TIMED_PICTURES = 40
LARGEST_SIZE = 5300, MAX_PIXELS // 5300
LARGEST_FILES = {
    "JPEG": ("RGB", "JPEG", {}),
    "progressive JPEG": ("RGB", "JPEG", {"progressive": True, "subsampling": 0}),
    "PNG": ("RGBA", "PNG", {"compress_level": 1}),
    "WebP": ("RGB", "WEBP", {"method": 0}),
    "HEIC": ("RGB", "HEIF", {"enc_params": {"preset": "ultrafast"}, "tile_size": 1024}),
}

Case = tuple[bytes, list[Grid]]
"""A picture, and the levels that count as right."""


def real(_: range) -> None:
    for folder in FOLDERS:
        fresh, played = (
            [outcome(data, *levels) for data, levels in _real_cases(folder, expect)]
            for expect in ("read", "played")
        )
        for name, outcomes in ("fresh", fresh), ("played", played), ("all", fresh + played):
            _report(f"{folder}, {name}", outcomes)


def recent(seeds: range) -> None:
    """Played boards, from a user who has just sent that level, or another of the same shape."""
    real = [case for folder in FOLDERS for case in _real_cases(folder, "played")]
    drawn = (screenshot(seed, kind=_kind(seed), fonts=installed_fonts()) for seed in seeds[::3])
    generated = [(s.data, right_levels(s.shown)) for s in drawn if s.shown.level.line]
    for name, cases in ("real", real), ("generated", generated):
        for sent, levels_sent in (
            ("nothing", lambda _: []),
            ("the level", lambda level: [level]),
            ("its twin", lambda level: [_twin(level)]),
        ):
            outcomes = [outcome(d, *levels, recent=levels_sent(levels[0])) for d, levels in cases]
            _report(f"{name}, played, after {sent}", outcomes)


def _twin(level: Grid) -> Grid:
    """The same cells, with the start elsewhere or the numbers in another order."""
    if level.numbers:
        return replace(level, numbers=(*level.numbers[1:], level.numbers[0]))
    others = [cell for cell in level.open_cells if cell not in (level.start, level.end)]
    return level.with_symbol(random.Random(str(level.rows)).choice(others), START)


def photos(seeds: range) -> None:
    fresh = (case for folder in FOLDERS for case in _real_cases(folder, "read"))
    exact = [(data, levels) for data, levels in fresh if outcome(data, *levels) == Outcome.EXACT]
    cases = enumerate(exact * PHOTOS_OF_EACH, seeds.start)
    _report("photos", [outcome(photo_of(data, seed), *levels) for seed, (data, levels) in cases])


def generated(seeds: range) -> None:
    outcomes = [outcome(data, *levels) for data, levels in _held_out_cases(seeds)]
    for kind in HELD_OUT_KINDS:
        _report(kind, [o for seed, o in zip(seeds, outcomes, strict=True) if _kind(seed) == kind])
    _report("held-out looks", outcomes)


def others(seeds: range) -> None:
    _report_others("real games", [data for data, _ in _real_cases("more-looks", "decline")])
    pictures = [other_picture(seed, installed_fonts()) for seed in seeds[: len(seeds) // 2]]
    _report_others("generated games and other things", pictures)


def _report_others(name: str, pictures: list[bytes]) -> None:
    outcomes: Counter[str] = Counter()
    for data in pictures:
        try:
            outcomes["asked" if is_question(read_screenshot(data)) else "solved"] += 1
        except NotAPuzzleError as error:
            outcomes["another game" if isinstance(error, OtherGameError) else "no board"] += 1
    kinds = "another game", "no board", "asked", "solved"
    print(f"{name}: " + ", ".join(f"{outcomes[kind]} {kind}" for kind in kinds))


def margin(seeds: range) -> None:
    cases = list(_held_out_cases(seeds))
    for shares in (0.75, 0.85), (0.85, 0.9), (0.85, 0.95), (0.98, 0.98):
        with patch.multiple(verdict, SURE_IF_FRESH=shares[0], SURE_IF_PLAYED=shares[1]):
            _report(f"sure at {shares}", [outcome(data, *levels) for data, levels in cases])


def speed(seeds: range) -> None:
    readings, ratios = [], []
    for seed in seeds[:TIMED_PICTURES]:
        data = screenshot(seed).data
        readings.append(best_seconds(partial(_read, data), repeats=3))
        ratios.append(readings[-1] / best_seconds(partial(_decode, data)))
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


def _real_cases(folder: str, expect: str) -> Iterator[Case]:
    for line in (SHARED / folder / "index.jsonl").read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        if record["expect"] == expect:
            levels = [] if expect == "decline" else recorded_levels(record)
            yield (SHARED / folder / record["file"]).read_bytes(), levels


def _held_out_cases(seeds: range) -> Iterator[Case]:
    for seed in seeds:
        shot = screenshot(seed, kind=_kind(seed), fonts=installed_fonts())
        yield shot.data, right_levels(shot.shown)


def _kind(seed: int) -> str:
    return HELD_OUT_KINDS[seed % len(HELD_OUT_KINDS)]


def _report(name: str, outcomes: list[Outcome]) -> None:
    counts = ", ".join(f"{outcomes.count(each)} {each}" for each in Outcome)
    print(f"{name}: of {len(outcomes)}, {counts}", flush=True)


def _read(data: bytes) -> None:
    with contextlib.suppress(NotAPuzzleError):
        read_screenshot(data)


def _decode(data: bytes) -> None:
    Image.open(io.BytesIO(data)).load()


def _write_largest(name: str, path: Path) -> None:
    register_heif_opener()
    mode, file_format, options = LARGEST_FILES[name]
    picture = Image.open(io.BytesIO(screenshot(0).data)).convert(mode)
    picture.resize(LARGEST_SIZE, Image.Resampling.NEAREST).save(path, file_format, **options)


def _peak_megabytes(path: Path) -> int:
    _read(path.read_bytes())
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def main() -> None:
    measures = real, recent, photos, generated, others, margin, speed, memory
    parts = {part.__name__: part for part in measures}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--pictures", type=int, default=1000, help="of generated looks")
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    for name in arguments.parts or parts:
        parts[name](range(arguments.first_seed, arguments.first_seed + arguments.pictures))


if __name__ == "__main__":
    main()
