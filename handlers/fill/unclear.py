"""When words about a level were not all understood: the level unsolved, and one tap to go on."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from PIL.Image import Image

from chat.actions import Action
from chat.conversation import Button, Picture
from chat.kinds import Shown
from chat.translation import _, say
from handlers.fill.canvas import Canvas
from handlers.fill.position import Position, with_position
from readers.grid import TypedLevel
from readers.meanings import Unclear
from render.fill.choices import draw_choices
from solvers.fill import Grid
from store.saved_answer import SavedAnswer, View

VIEWS = View.HINT, View.SOLUTION
"""A button names one by its place here."""


class Question(NamedTuple):
    text: str
    picture: Picture | None


def position_in(unclear: Unclear[TypedLevel]) -> Position:
    """The best reading, with any rivals as its choices."""
    best = unclear.readings[0].value
    return with_choices(Position(best.grid, best.line), (it.value.grid for it in unclear.readings))


def with_choices(position: Position, rivals: Iterable[Grid]) -> Position:
    grids = tuple(dict.fromkeys(rivals))
    if len(grids) == 1:
        return position
    return replace(
        position, is_settled=False, doubtful=tuple(position.grid.open_cells[:1]), choices=grids
    )


def ask_about_words(canvas: Canvas, unclear: Unclear[object]) -> Question:
    position, text = canvas.position, say(unclear.question)
    if position.is_settled:
        text += "\n" + _("This is the level as I read it. Shall I go on?")
        line = {"line": position.line, "keep": len(position.line)} if position.line else {}
        return Question(text, canvas.picture(text, labelled=True, **line))
    return Question(text, canvas.encoded(lambda: _side_by_side(canvas, position.choices), text))


def show_unclear(blank: SavedAnswer, canvas: Canvas, unclear: Unclear[object]) -> Shown:
    question, position = ask_about_words(canvas, unclear), canvas.position
    # Words that were not understood may have asked not to see the solution.
    view = View.HINT if unclear.left_over else blank.view
    saved = replace(with_position(blank, position), view=view, caption=question.text, listed=False)
    rows = _ways_on(saved.code) if position.is_settled else _picks(saved.code, unclear, position)
    return Shown(saved, question.picture, rows, follow_up=str(Action("asked", saved.code)))


def _ways_on(code: str) -> tuple[tuple[Button, ...], ...]:
    labels = _("Hint"), _("Solution")
    ways = tuple(Action("goon", code, detail=place).button(it) for place, it in enumerate(labels))
    return ways, (Action("misread", code).button(_("Correct it")),)


def _picks(
    code: str, unclear: Unclear[object], position: Position
) -> tuple[tuple[Button, ...], ...]:
    labels = [say(reading.label) if reading.label else "" for reading in unclear.readings]
    return tuple(
        (Action("pick", code, detail=place).button(f"{place + 1}: {label}".rstrip(": ")),)
        for place, label in enumerate(labels[: len(position.choices)])
    )


def _side_by_side(canvas: Canvas, grids: Sequence[Grid]) -> Image:
    alike = [it for it in grids if (it.height, it.width) == (grids[0].height, grids[0].width)]
    return draw_choices(alike[0], [canvas.drawing(grid)(labelled=True) for grid in alike], ())
