"""New Fill and Zip levels, graded by the reasoning that they take.

A seed must give the same level for good. So no choice here may depend on the clock, on the order
of a set, or on which of several solutions the search happens to find.
"""

from solvers.fill.levels.grading import Grade, grade_of
from solvers.fill.levels.make import LevelKind, make_level
from solvers.fill.levels.seeds import plain_seed

__all__ = ["Grade", "LevelKind", "grade_of", "make_level", "plain_seed"]
