"""A grid's answer as `snakeline solve --json` gives it, with rows and columns counted from 1.

Questions are imported on use, since they bring the renderer with them.
"""

from collections.abc import Iterable
from dataclasses import replace

from chat.conversation import Picture
from chat.kinds import Given, Report
from chat.translation import _, say
from handlers.fill.answer import answer
from handlers.fill.canvas import Canvas
from handlers.fill.position import Position, position_of
from readers import Topic, as_caption, as_level, read
from readers.board import TypedBoard
from readers.errors import InputError, phrase
from readers.grid import TypedLevel, write_grid, write_steps
from readers.meanings import Unclear
from readers.picture_limits import MOST_CHOICES, is_picture
from solvers.fill import Cell, Grid

LEVEL_KEYS = "grid", "numbers", "walls", "line", "keep", "path", "reason", "steps", "choices"


def report(given: Given) -> tuple[Report, Picture | None]:
    canvas, unclear, remarks = _read(given)
    if given.accepts:
        position = canvas.position
        canvas = replace(
            canvas,
            position=position.picked(0) if position.choices else position.settled_as(position.grid),
        )
    elif unclear and (canvas.position.is_settled or not canvas.screenshot):
        return _unclear(canvas, unclear)
    position = canvas.position
    if not position.is_settled:
        return _question(canvas, *([say(unclear.question)] if unclear else []))
    answered = answer(canvas)
    advice = answered.advice
    line = advice.line if advice.order_known else ()
    return {
        "status": advice.answer.status,
        "message": "\n".join((answered.in_words, *answered.remarks, *remarks)),
        **_level(position.grid),
        "line": _cells(line),
        "keep": advice.keep if line and answered.path else None,
        "path": _cells(answered.path),
        "reason": answered.reason,
        "steps": write_steps(position.grid, answered.path) if answered.path else None,
    }, answered.picture


def _read(given: Given) -> tuple[Canvas, Unclear[object] | None, tuple[str, ...]]:
    """The level, what is unclear in its words, and any remark on how it was read."""
    extension = given.extension and "png"
    if given.saved:
        return Canvas(position_of(given.saved).without_screenshot(), extension), None, ()
    if given.file is not None and (given.is_image or is_picture(given.file)):
        caption, unclear = as_caption(read(given.text, Topic.LEVEL))
        return Canvas.read(given.file, caption, extension), unclear, ()
    if given.file is None and not given.text.strip():
        raise InputError(phrase("Give a grid such as S..../.#.../..... or --file or --image."))
    level = _typed_level(given.all_text())
    if isinstance(level, Unclear):
        from handlers.fill.unclear import position_in

        return Canvas(position_in(level), extension), level, ()
    remarks = (say(level.legend),) if level.legend else ()
    return Canvas(Position(level.grid, level.line), extension), None, remarks


def _typed_level(text: str) -> TypedLevel | Unclear[TypedLevel]:
    try:
        return as_level(read(text, Topic.LEVEL))
    except InputError:
        if not isinstance(read(text), TypedBoard):
            raise
    raise InputError(phrase("That is a Snakes and Ladders board. Give it to: snakeline snakes"))


def _unclear(canvas: Canvas, unclear: Unclear[object]) -> tuple[Report, Picture | None]:
    from handlers.fill.unclear import ask_about_words

    position = canvas.position
    grids = position.choices or (position.grid,)
    readings = "\n\n".join(write_grid(grid, position.line) for grid in grids)
    cure = _("Add --yes to go on with the first reading:")
    return {
        "status": "needs_input",
        "message": "\n".join((say(unclear.question), cure, readings)),
        **_level(position.grid),
        "line": _cells(position.line),
        "choices": [_level(grid) for grid in grids],
    }, ask_about_words(canvas, unclear).picture


def _question(canvas: Canvas, *remarks: str) -> tuple[Report, Picture | None]:
    from handlers.fill.question import ask

    position, question = canvas.position, ask(canvas)
    # Where only the start is in question, to leave it free is on offer too.
    offered = position.choices if position.doubtful else (*position.choices, position.grid)
    cure = _("Say what is right in the caption, like this: start 3,2 hole 2,2 open 4,5")
    return {
        "status": "needs_input",
        "message": "\n".join((*remarks, question.text, cure, write_grid(position.grid))),
        **_level(position.grid),
        "line": _cells(position.line),
        "choices": [_level(choice) for choice in offered[:MOST_CHOICES]],
    }, question.picture


def _level(grid: Grid) -> Report:
    walls = [_cells(wall) for wall in sorted(grid.walls)]
    return {
        "grid": grid.rows,
        "numbers": _cells(grid.numbers),
        "walls": walls if walls or grid.numbers else None,
    }


def _cells(cells: Iterable[Cell]) -> list[list[int]] | None:
    return [[row + 1, column + 1] for row, column in cells] or None
