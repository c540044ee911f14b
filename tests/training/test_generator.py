"""The generator tells the truth, and keeps its held-out kinds out of training."""

from itertools import pairwise

import numpy as np
import pytest

from readers.screenshot.nets import UNDOING, Trait, turned_traits
from solvers.fill import Status, solve_grid
from training.looks.dice import Dice
from training.looks.glyphs import BUILT_IN
from training.looks.levels import fill_level, zip_level
from training.looks.scenes import choose_subject, paint_scene
from training.screens import HELD_OUT_KINDS, screenshot


def test_a_seed_always_gives_the_same_picture():
    assert screenshot(3) == screenshot(3) != screenshot(4)


def test_held_out_kinds_are_drawn_only_on_request():
    dice = Dice(0)
    for _ in range(300):
        paint_scene(dice, BUILT_IN, choose_subject(dice, 0.1), (4, 4), 12, [1] * 4)
    assert {"hatched", "body", "discs"} <= dice.picked
    assert not dice.picked & set(HELD_OUT_KINDS)


@pytest.mark.parametrize("make", [fill_level, zip_level])
def test_played_lines_are_legal_and_levels_mostly_solvable(make):
    levels = [make(Dice(seed), 6, 5) for seed in range(100)]
    for level in levels:
        grid, line = level.grid, level.line
        assert all(second in grid.neighbours(first) for first, second in pairwise(line))
        assert len(set(line)) == len(line)
        assert line[:1] in ((), (grid.start,))
    assert sum(bool(level.line) for level in levels) > 30
    assert sum(solve_grid(level.grid).status == Status.SOLVED for level in levels) > 85


@pytest.mark.parametrize("turn", range(8))
def test_a_turned_wall_stays_between_its_two_cells(turn):
    traits = np.zeros((len(Trait), 4, 5))
    traits[Trait.OPEN, 1, 1:3] = traits[Trait.WALL_RIGHT, 1, 1] = 1
    turned = turned_traits(traits, turn)
    first, second = np.argwhere(turned[Trait.OPEN]).tolist()
    wall = Trait.WALL_RIGHT if first[0] == second[0] else Trait.WALL_DOWN
    assert np.argwhere(turned[wall]).tolist() == [first]
    assert np.array_equal(turned_traits(turned, UNDOING[turn]), traits)
