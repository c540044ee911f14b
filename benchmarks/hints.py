"""How many of the choices in our levels a hint can give a reason for, and how long that takes.

python -m benchmarks.hints [--seeds 40] [--first 0]
"""

import argparse
import time
from itertools import product

from solvers.fill import Grade, LevelKind, make_level, solve_grid
from solvers.fill.levels.hints import hint_for
from solvers.fill.playing import Line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=40)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    arguments = parser.parse_args()
    for kind, grade in product(LevelKind, Grade):
        has_reason, slowest = [], 0.0
        for seed in range(arguments.first, arguments.first + arguments.seeds):
            level = make_level(kind, grade, seed)
            solution = solve_grid(level).path
            line = Line(level, solution[:1])
            while not line.is_finished:
                began = time.process_time()
                hint = hint_for(line, solution)
                slowest = max(slowest, time.process_time() - began)
                line = Line(level, hint.line)
                if not line.is_finished:
                    has_reason.append(bool(hint.wrong_moves))
        share = sum(has_reason) / len(has_reason)
        print(f"{kind} {grade}: {share:.1%} of {len(has_reason)} choices, {slowest:.3f} s at most")


if __name__ == "__main__":
    main()
