"""From a seed to a level: make drafts to a plan until one passes.

The seed picks one of the grade's plans. If that keeps failing, the first two take over. Theirs are
the drafts that pass most often, so no seed takes long.
"""

from collections.abc import Sequence
from enum import StrEnum
from itertools import chain, cycle, repeat

from solvers.fill.grid import Grid
from solvers.fill.levels.fill_levels import FillPlan
from solvers.fill.levels.grading import Grade
from solvers.fill.levels.seeds import Chance, plain_seed
from solvers.fill.levels.symmetry import Symmetry
from solvers.fill.levels.zip_levels import ZipPlan


class LevelKind(StrEnum):
    FILL = "fill"
    ZIP = "zip"


def _figures(symmetry: Symmetry, *sizes: tuple[int, int]) -> list[FillPlan]:
    return [FillPlan(height, width, symmetry) for height, width in sizes]


def _boards(*sides_and_runs: tuple[int, int]) -> list[ZipPlan]:
    return [ZipPlan(side, runs) for side, runs in sides_and_runs]


PLANS: dict[tuple[LevelKind, Grade], Sequence[FillPlan | ZipPlan]] = {
    (LevelKind.FILL, Grade.EASY): (
        *_figures(Symmetry.LEFT_RIGHT, (6, 6), (7, 6), (5, 6), (8, 5), (5, 8)),
        *_figures(Symmetry.TOP_BOTTOM, (6, 6), (6, 7)),
    ),
    (LevelKind.FILL, Grade.MEDIUM): (
        *_figures(Symmetry.LEFT_RIGHT, (7, 6), (6, 6), (8, 6), (6, 8), (7, 7)),
        *_figures(Symmetry.TOP_BOTTOM, (6, 7)),
        *_figures(Symmetry.HALF_TURN, (7, 6)),
    ),
    (LevelKind.FILL, Grade.HARD): (
        *_figures(Symmetry.HALF_TURN, (8, 6), (6, 8), (7, 6), (6, 7), (8, 7), (7, 8)),
        *_figures(Symmetry.LEFT_RIGHT, (7, 6), (8, 6), (6, 8), (7, 8)),
        *_figures(Symmetry.TOP_BOTTOM, (6, 7)),
    ),
    (LevelKind.ZIP, Grade.EASY): _boards((5, 1), (6, 1), *[(6, 0), (6, 1), (6, 2)] * 2),
    (LevelKind.ZIP, Grade.MEDIUM): _boards((6, 1), (6, 0), (6, 2), (7, 1), (7, 2)),
    (LevelKind.ZIP, Grade.HARD): _boards((6, 0), (6, 1), (7, 0), (7, 1), (7, 2), (8, 2)),
}
PATIENCE = {
    LevelKind.FILL: {Grade.EASY: 70, Grade.MEDIUM: 70, Grade.HARD: 70},
    LevelKind.ZIP: {Grade.EASY: 130, Grade.MEDIUM: 40, Grade.HARD: 40},
}
"""How many drafts the seed's own plan gets. Easy Zip waits longer, as 5×5 levels are few."""


def make_level(kind: LevelKind, grade: Grade, seed: int | str) -> Grid:
    """A level of that grade, with a start and exactly one solution.

    The seed is any number, word or secret, and always gives the same level.
    """
    kind, grade = LevelKind(kind), Grade(grade)
    chance = Chance(f"{kind} {grade} {plain_seed(seed)}")
    plans = PLANS[kind, grade]
    attempts = chain(repeat(chance.pick(plans), PATIENCE[kind][grade]), cycle(plans[:2]))
    return next(filter(None, (plan.draft(grade, chance) for plan in attempts)))
