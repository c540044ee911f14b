"""When a reading is unsure: its one doubt, or the likeliest readings, to settle by a tap."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PIL.Image import Image

from chat.conversation import Picture
from chat.translation import _
from handlers.fill.canvas import Canvas
from handlers.fill.reasons import name_cell
from readers.doubt import Doubt, Topic
from render.fill.choices import draw_choices, draw_doubt
from solvers.fill.grid import Cell, Grid, Wall

MOST_DIFFERENCES = 3
"""More than this are left to the pictures."""


class Question(NamedTuple):
    text: str
    picture: Picture | None
    labels: list[str]
    """A button's label for each of the position's choices, or for Yes and for No."""


def ask(canvas: Canvas) -> Question:
    position = canvas.position
    if doubt := position.doubt:
        return _yes_or_no(canvas, doubt)
    if not position.doubtful:
        return _which_start(canvas)
    if len(position.choices) > 1:
        return _which_reading(canvas)
    question = _("I am not sure of the marked cells. Did I read them right?")
    (grid,), cells = position.choices, position.doubtful
    text = "\n".join((question, *_legend([grid], cells)))
    picture = canvas.encoded(partial(_marked, canvas, grid, cells), text)
    return Question(text, picture, [_("That is right")])


def _yes_or_no(canvas: Canvas, doubt: Doubt) -> Question:
    wordings = {
        Topic.OPEN: _("Must the line pass through the framed cell ({cell})?"),
        Topic.NUMBER: _("Is the number {number} in the framed cell ({cell})?"),
        Topic.WALL: _("Is there a wall here, at the arrows (between {cell} and {other})?"),
        Topic.START: _("Is the framed cell the start ({cell})?"),
        Topic.END: _("Must the line end in the framed cell ({cell})?"),
    }
    cell, other = name_cell(doubt.cells[0]), name_cell(doubt.cells[-1])
    text = wordings[doubt.topic].format(cell=cell, other=other, number=doubt.number)

    def draw() -> Image:
        return draw_doubt(doubt.no[0], canvas.as_sent(doubt.no[0]), doubt.cells)

    return Question(text, canvas.encoded(draw, text), [_("Yes"), _("No")])


def _which_start(canvas: Canvas) -> Question:
    starts = [choice.start for choice in canvas.position.choices if choice.start]
    text = _("Which cell is the start?")
    labels = [
        _("{number}: row {row}, col {column}").format(number=place, row=row + 1, column=column + 1)
        for place, (row, column) in enumerate(starts, 1)
    ]
    return Question(text, canvas.picture(text, candidates=starts, labelled=True), labels)


def _which_reading(canvas: Canvas) -> Question:
    choices = canvas.position.choices
    holes = _disputed_holes(choices)
    labels = [_("Picture {number}").format(number=place + 1) for place in range(len(choices))]
    lines = [_("I am not sure of this one. Which picture matches your level?")]
    lines += _legend(choices, holes)
    differences = [list(_differences(choice, choices)) for choice in choices]
    if max(map(len, differences)) <= MOST_DIFFERENCES:
        lines += (f"{place}: {' · '.join(said)}" for place, said in enumerate(differences, 1))
    text = "\n".join(lines)

    def draw() -> Image:
        pictures = [_marked(canvas, choice, holes) for choice in choices]
        return draw_choices(choices[0], pictures, _disputed_cells(choices))

    return Question(text, canvas.encoded(draw, text), labels)


def _marked(canvas: Canvas, grid: Grid, cells: Sequence[Cell]) -> Image:
    holes = [cell for cell in cells if not grid.is_open(cell)]
    return canvas.drawing(grid)(
        marked=holes, noted=list(filter(grid.is_open, cells)), labelled=True
    )


def _legend(choices: Sequence[Grid], cells: Sequence[Cell]) -> list[str]:
    if all(choice.is_open(cell) for choice in choices for cell in cells):
        return []
    return [_("○ is a cell to fill, and ✕ is a hole.")]


def _disputed_cells(choices: Sequence[Grid]) -> list[Cell]:
    beside_walls = (cell for wall in _disputed_walls(choices) for cell in wall)
    marks = *_disputed_numbers(choices), *_disputed_ends(choices)
    return sorted({*_disputed_holes(choices), *marks, *beside_walls})


def _disputed_ends(choices: Sequence[Grid]) -> set[Cell]:
    starts, ends = {choice.start for choice in choices}, {choice.end for choice in choices}
    return {cell for cells in (starts, ends) if len(cells) > 1 for cell in cells if cell}


def _disputed_numbers(choices: Sequence[Grid]) -> list[Cell]:
    numbered = sorted({cell for choice in choices for cell in choice.numbers})
    return [cell for cell in numbered if len({_number_on(choice, cell) for choice in choices}) > 1]


def _disputed_walls(choices: Sequence[Grid]) -> list[Wall]:
    walls = [choice.walls for choice in choices]
    return sorted(frozenset.union(*walls) - frozenset.intersection(*walls))


def _disputed_holes(choices: Sequence[Grid]) -> list[Cell]:
    cells = [set(choice.open_cells) for choice in choices]
    return sorted(set.union(*cells) - set.intersection(*cells))


def _differences(grid: Grid, choices: Sequence[Grid]) -> Iterator[str]:
    """What `grid` says on each point where the choices disagree, as it would be typed."""
    for cell in _disputed_holes(choices):
        yield (_("open {cell}") if grid.is_open(cell) else _("hole {cell}")).format(cell=_at(cell))
    if not grid.numbers and any(other.start != grid.start for other in choices):
        yield _("start {cell}").format(cell=_at(grid.start)) if grid.start else _("any start")
    if not grid.numbers and any(other.end != grid.end for other in choices):
        yield _("end {cell}").format(cell=_at(grid.end)) if grid.end else _("any end")
    for cell in _disputed_numbers(choices):
        number = _number_on(grid, cell)
        said = _("{number} at {cell}") if number else _("no number at {cell}")
        yield said.format(number=number, cell=_at(cell))
    for wall in _disputed_walls(choices):
        said = _("wall {cells}") if wall in grid.walls else _("no wall {cells}")
        yield said.format(cells="-".join(map(_at, wall)))


def _number_on(grid: Grid, cell: Cell) -> int:
    return grid.numbers.index(cell) + 1 if cell in grid.numbers else 0


def _at(cell: Cell) -> str:
    return f"{cell[0] + 1},{cell[1] + 1}"
