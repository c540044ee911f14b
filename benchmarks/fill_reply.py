"""A whole reply to a typed 8×8 grid, beside Pillow's default PNG save of the same picture."""

import sys

from PIL import Image

from benchmarks.timing import best_seconds, png_seconds
from readers import read_grid
from render.encoding import encode
from render.fill import draw_grid
from solvers.fill import solve_grid

TARGET_RATIO = 2.5
LEVEL = """
S#...#..
........
........
.......#
......##
.#......
........
........
"""


def picture_of(text: str) -> Image.Image:
    grid = read_grid(text)
    return draw_grid(grid, path=solve_grid(grid).path)


def main() -> int:
    # Before anything else is drawn, so that no sprite is cached yet.
    first = best_seconds(lambda: encode(picture_of(LEVEL)), repeats=1)
    grid = read_grid(LEVEL)
    path = solve_grid(grid).path
    if not path:
        sys.exit("The level was not solved, so there is no line to time.")
    picture = picture_of(LEVEL)
    whole = best_seconds(lambda: encode(picture_of(LEVEL)))
    yardstick = png_seconds(picture)
    timings = {
        "read": best_seconds(lambda: read_grid(LEVEL)),
        "solve": best_seconds(lambda: solve_grid(grid)),
        "draw": best_seconds(lambda: draw_grid(grid, path=path)),
        "encode": best_seconds(lambda: encode(picture)),
        f"whole reply (target {TARGET_RATIO}×)": whole,
        "whole reply, as PNG": best_seconds(lambda: encode(picture_of(LEVEL), "png")),
        "first reply of a process": first,
        f"default PNG save, {picture.width}×{picture.height}": yardstick,
    }
    for name, seconds in timings.items():
        print(f"{name:32}{seconds * 1000:7.1f} ms{seconds / yardstick:7.2f}×")
    return int(whole > TARGET_RATIO * yardstick)


if __name__ == "__main__":
    sys.exit(main())
