"""Whole screenshots: real ones, generated ones, our own, and ones of other things."""

import random

import pytest
from PIL import Image

from readers.errors import NotAPuzzleError
from readers.screenshot import read_screenshot
from render.encoding import encode
from render.fill import draw_grid
from solvers.fill import is_solution, solve_grid
from tests.readers.screenshot.generator import screens, second_family, third_family
from tests.readers.screenshot.generator.levels import grid_of, random_line
from tests.readers.screenshot.generator.others import KINDS, other_picture
from tests.readers.screenshot.generator.outcomes import Outcome, outcome, outcome_of
from tests.readers.screenshot.pictures import saved
from tests.shared_data import SHARED, needs_shared, shared_records


def as_sent(path):
    image = Image.open(path).convert("RGB")
    scale = 1280 / max(image.size)
    size = round(image.width * scale), round(image.height * scale)
    return saved(image.resize(size, Image.Resampling.LANCZOS), "JPEG", quality=80)


@needs_shared
@pytest.mark.parametrize("is_recompressed", [False, True])
@pytest.mark.parametrize(
    "record", shared_records("screenshots/index.jsonl"), ids=lambda record: record["file"]
)
def test_real_screenshots(record, is_recompressed):
    path = SHARED / "screenshots" / record["file"]
    data = as_sent(path) if is_recompressed else path.read_bytes()
    if record["expect"] == "decline":
        with pytest.raises(NotAPuzzleError):
            read_screenshot(data)
    else:
        reading = read_screenshot(data)
        assert list(reading.grid.rows) == record["grid"]
        assert (reading.played, reading.doubtful) == (record["expect"] == "played", ())


@pytest.mark.parametrize(
    ("family", "count", "exact"),
    [(screens, 50, 48), (second_family, 20, 16), (third_family, 20, 17)],
)
def test_generated_looks_are_read_and_none_is_wrong(family, count, exact):
    outcomes = [outcome_of(family.screenshot(seed)) for seed in range(count)]
    assert Outcome.WRONG not in outcomes
    assert outcomes.count(Outcome.EXACT) >= exact


def test_the_marking_can_fail():
    shot = screens.screenshot(0)
    assert outcome(shot.data, shot.grid.rows[1:]) == Outcome.WRONG


@pytest.mark.parametrize("kind", KINDS)
def test_other_things_are_declined(kind):
    for seed in range(2):
        with pytest.raises(NotAPuzzleError):
            read_screenshot(other_picture(kind, seed))


@pytest.mark.parametrize("seed", range(4))
def test_our_own_pictures_read_back(seed):
    rng = random.Random(seed)
    grid = grid_of(random_line(rng, 5 + 2 * seed, 4 + 2 * seed), with_end=seed % 2)
    path = solve_grid(grid).path
    for options in {}, {"labelled": True}, {"path": path[:5]}:
        assert outcome(encode(draw_grid(grid, **options)), grid.rows) == Outcome.EXACT

    # The flag on an answer does not say whether its end was given, but the answer must stand.
    solved = read_screenshot(encode(draw_grid(grid, path=path))).grid
    assert solved.start == grid.start
    assert is_solution(grid, solve_grid(solved).path)
    assert grid.end or solved == grid
