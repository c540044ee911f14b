"""Whole screenshots: real ones, generated ones, our own, and ones of other things."""

from contextlib import suppress

import pytest
from PIL import Image

from readers.errors import NotAPuzzleError, OtherGameError
from readers.screenshot import read_screenshot
from render.encoding import encode
from render.fill import draw_grid
from solvers.fill import Grid, is_solution, solve_grid
from tests.readers.screenshot.pictures import LEVEL, board, saved, unmarked
from tests.shared_data import SHARED, needs_shared, shared_records
from training.looks.dice import Dice
from training.looks.games import GAMES
from training.looks.levels import fill_level, zip_level
from training.marking import Outcome, is_question, outcome, recorded_levels, right_levels
from training.screens import HELD_OUT_KINDS, OTHER_KINDS, other_picture, photo_of, screenshot


def as_sent(path):
    image = Image.open(path).convert("RGB")
    scale = 1280 / max(image.size)
    size = round(image.width * scale), round(image.height * scale)
    return saved(image.resize(size, Image.Resampling.LANCZOS), "JPEG", quality=80)


def real_outcomes(folder, expect):
    return [
        outcome((SHARED / folder / record["file"]).read_bytes(), *recorded_levels(record))
        for record in shared_records(f"{folder}/index.jsonl")
        if record["expect"] in expect
    ]


def assert_shares(outcomes, *, exact, within_a_tap):
    assert Outcome.WRONG not in outcomes
    assert outcomes.count(Outcome.EXACT) >= exact * len(outcomes) > 0
    assert len(outcomes) - outcomes.count(Outcome.MISSED) >= within_a_tap * len(outcomes)


@needs_shared
@pytest.mark.parametrize("is_recompressed", [False, True])
@pytest.mark.parametrize(
    "record", shared_records("screenshots/index.jsonl"), ids=lambda record: record["file"]
)
def test_real_screenshots(record, is_recompressed):
    path = SHARED / "screenshots" / record["file"]
    reading = read_screenshot(as_sent(path) if is_recompressed else path.read_bytes())
    assert list(reading.grid.rows) == record["grid"]
    assert (reading.played, reading.doubtful) == (record["expect"] == "played", ())


@needs_shared
def test_other_games_looks():
    assert_shares(real_outcomes("looks", ("read", "played")), exact=0.6, within_a_tap=0.9)


@needs_shared
def test_real_zip():
    fresh = real_outcomes("zip", ("read",))
    assert set(fresh) == {Outcome.EXACT}
    assert_shares(fresh + real_outcomes("zip", ("played",)), exact=0.7, within_a_tap=0.92)


@needs_shared
def test_more_looks_of_zip():
    assert_shares(real_outcomes("more-looks", ("read", "played")), exact=0.8, within_a_tap=0.92)


@needs_shared
@pytest.mark.parametrize("game", ["amaze", "patches", "queens", "tango"])
def test_real_pictures_of_other_games_are_declined(game):
    with pytest.raises(OtherGameError):
        read_screenshot((SHARED / "more-looks" / f"{game}.jpg").read_bytes())


def test_related_games_are_mostly_named_as_another_game():
    seeds = [seed for seed, kind in enumerate(OTHER_KINDS * 3) if kind in GAMES]
    named = 0
    for seed in seeds:
        try:
            read_screenshot(other_picture(seed))
        except NotAPuzzleError as error:
            named += isinstance(error, OtherGameError)
    assert named >= 0.7 * len(seeds)


def test_looks_kept_out_of_training():
    shots = [screenshot(seed, kind=kind) for seed, kind in enumerate(HELD_OUT_KINDS * 5)]
    outcomes = [outcome(shot.data, *right_levels(shot.shown)) for shot in shots]
    assert_shares(outcomes, exact=0.5, within_a_tap=0.8)


def test_photos_of_a_screen():
    data = saved(board()[0])
    outcomes = [outcome(photo_of(data, seed), Grid(LEVEL)) for seed in range(20)]
    assert_shares(outcomes, exact=0.8, within_a_tap=0.9)


def test_the_marking_tells_each_outcome():
    data, startless = saved(board()[0]), saved(board(unmarked(LEVEL))[0])
    assert outcome(data, Grid(("#####", *LEVEL))) == Outcome.EXACT
    assert outcome(data, Grid(LEVEL[1:])) == Outcome.WRONG
    assert outcome(data, Grid(LEVEL).with_symbol((0, 0), "S")) == Outcome.WRONG
    assert outcome(startless, Grid(LEVEL)) == Outcome.ONE_TAP
    assert outcome(startless, Grid(LEVEL[1:])) == Outcome.MISSED


def test_other_things_are_never_solved_and_nearly_all_declined():
    readings, count = [], 3 * len(OTHER_KINDS)
    for seed in range(count):
        with suppress(NotAPuzzleError):
            readings.append(read_screenshot(other_picture(seed)))
    assert all(map(is_question, readings))
    assert len(readings) <= count / 10


@pytest.mark.parametrize("size", [(5, 4), (7, 6), (9, 8), (11, 10), (20, 20)])
def test_our_own_pictures_read_back(size):
    dice = Dice(size[0])
    while not (path := solve_grid(grid := fill_level(dice, *size).grid).path):
        pass
    for options in {}, {"labelled": True}, {"path": path[:5]}:
        assert outcome(encode(draw_grid(grid, **options)), grid) == Outcome.EXACT

    # The flag on an answer does not say whether its end was given, but the answer must stand.
    solved = read_screenshot(encode(draw_grid(grid, path=path)))
    assert not is_question(solved)
    assert is_solution(solved.grid, solved.line)
    assert len(solved.line) == len(path)


@pytest.mark.parametrize("side", [5, 7, 10])
def test_our_own_zip_pictures_read_back(side):
    grid = zip_level(Dice(side), side, side).grid
    assert outcome(encode(draw_grid(grid)), grid) == Outcome.EXACT
