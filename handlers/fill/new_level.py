"""A new level as `snakeline puzzle` gives it: the keys of `solve`, and an unsolved picture."""

import random

from chat.conversation import Picture
from chat.kinds import Given, Report
from handlers.fill.report import report as report_solved
from readers.grid import write_grid
from readers.meanings import Unclear
from readers.orders import read_order
from readers.text import normalise
from render.encoding import encode
from render.fill import draw_grid
from solvers.fill import Grade, LevelKind, make_level

LARGEST_RANDOM_SEED = 999_999


def report(given: Given) -> tuple[Report, Picture | None]:
    order = read_order(normalise(given.text))
    if isinstance(order, Unclear):
        order = order.readings[0].value  # A program means its seed, whatever word it is.
    kind, grade = order.kind or LevelKind.FILL, order.grade or Grade.MEDIUM
    seed = order.seed or random.randint(1, LARGEST_RANDOM_SEED)
    level = make_level(kind, grade, seed)
    typed = write_grid(level)
    solved, _no_picture = report_solved(Given(typed))
    # A comment, so that the whole message can be given to `snakeline solve`.
    message = f"// puzzle {kind} {grade} {seed}\n{typed}"
    picture = Picture(encode(draw_grid(level), "png"), "png", message) if given.extension else None
    return solved | {"message": message}, picture
