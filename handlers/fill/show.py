"""The workers' jobs: a puzzle in, and its answer or a question out, with buttons."""

from collections.abc import Sequence
from dataclasses import replace

from chat.actions import Action
from chat.conversation import Button, Picture
from chat.kinds import Shown
from chat.translation import _, say
from handlers.fill.answer import FillAnswer, answer, hint_length
from handlers.fill.canvas import Canvas
from handlers.fill.moves import pack_cell
from handlers.fill.position import Position, position_of, with_position
from handlers.fill.question import ask
from handlers.fill.unclear import position_in, show_unclear
from readers.grid import Corrections, TypedLevel, write_arrows, write_steps
from readers.meanings import Unclear
from readers.picture_limits import MOST_CHOICES
from solvers.fill import Cell, Grid, load_grid
from solvers.fill.grid import START
from solvers.fill.stored_path import read_path, write_path
from store.saved_answer import SavedAnswer, View


def show_typed(
    blank: SavedAnswer, level: TypedLevel | Unclear[TypedLevel], extension: str | None
) -> Shown:
    if isinstance(level, Unclear):
        return show_unclear(blank, Canvas(position_in(level), extension), level)
    shown = _show(blank, Canvas(Position(level.grid, level.line), extension))
    return replace(shown, remarks=(*shown.remarks, *map(say, filter(None, [level.legend]))))


def show_screenshot(
    blank: SavedAnswer,
    data: bytes,
    caption: Corrections,
    unclear: Unclear[object] | None,
    extension: str,
    *,
    earlier: Sequence[SavedAnswer],
) -> Shown:
    """The picture may show the level of an `earlier` answer again."""
    recent = [_level_of(saved) for saved in earlier]
    return _show_unless(unclear, blank, Canvas.read(data, caption, extension, recent=recent))


def draw_for_editing(
    saved: SavedAnswer, screenshot: bytes | None, extension: str, text: str, ringed: Sequence[Cell]
) -> Picture | None:
    canvas = Canvas.reopen(position_of(saved), extension, screenshot)
    return canvas.picture(text, noted=ringed, labelled=True)


def _level_of(saved: SavedAnswer) -> Grid:
    """Where any start would do, the player has most likely taken ours."""
    grid, path = load_grid(saved.puzzle), read_path(saved.path)
    return grid.with_symbol(path[0], START) if path and not grid.start else grid


def read_anyway(blank: SavedAnswer, data: bytes, caption: Corrections) -> SavedAnswer:
    """The level in what looks like another game, kept unsolved in case the sender insists."""
    position = Canvas.read(data, caption, None, insist=True).position
    return replace(with_position(blank, position), listed=False)


def show(saved: SavedAnswer, extension: str | None, screenshot: bytes | None = None) -> Shown:
    return show_unsolved(saved, None, extension, screenshot)


def show_unsolved(
    saved: SavedAnswer,
    unclear: Unclear[object] | None,
    extension: str | None,
    screenshot: bytes | None,
) -> Shown:
    """If nothing is `unclear`, it is solved after all."""
    position = position_of(saved)
    if not saved.screenshot:
        position = position.without_screenshot()
    return _show_unless(unclear, saved, Canvas.reopen(position, extension, screenshot))


def _show_unless(unclear: Unclear[object] | None, saved: SavedAnswer, canvas: Canvas) -> Shown:
    """Words that were not understood never lead to the solution, even by way of a question."""
    if unclear is None:
        return _show(saved, canvas)
    if canvas.position.is_settled:
        return show_unclear(saved, canvas, unclear)
    shown = _show(replace(saved, view=View.HINT) if unclear.left_over else saved, canvas)
    return replace(shown, remarks=(*shown.remarks, say(unclear.question)))


def write_out(saved: SavedAnswer) -> tuple[str, str, str]:
    """What a saved answer shows: a heading, its moves, and the grid with the way through it."""
    position = position_of(saved)
    grid, answered = position.grid, _answer(saved, Canvas(position, None))
    # Step numbers would be taken for Zip's own.
    if grid.numbers:
        return _("Follow the arrows:"), answered.moves, write_arrows(grid, answered.shown)
    return _("Visit the cells in this order:"), answered.moves, write_steps(grid, answered.shown)


def _answer(saved: SavedAnswer, canvas: Canvas) -> FillAnswer:
    hint_moves = saved.hint_moves if saved.view is View.HINT else None
    return answer(canvas, hint_moves, read_path(saved.path))


def _show(saved: SavedAnswer, canvas: Canvas) -> Shown:
    saved = with_position(saved, canvas.position)
    if not canvas.position.is_settled:
        return _show_question(saved, canvas)
    answered = _answer(saved, canvas)
    saved = replace(
        saved,
        view=View.SOLUTION if answered.path and answered.hint_moves is None else saved.view,
        hint_moves=answered.hint_moves or 0,
        path=write_path(answered.path),
        caption=answered.text if answered.picture else answered.in_words,
    )
    misread = (Action("misread", saved.code).button(_("Misread?")),) if saved.screenshot else ()
    return Shown(
        saved,
        answered.picture,
        (_ways_on(answered, saved.code), misread),
        answered.remarks,
        follow_up=str(Action("correct", saved.code)),
        helps=not (answered.advice.finished and canvas.position.line),
    )


def _ways_on(answered: FillAnswer, code: str) -> tuple[Button, ...]:
    as_text = Action("steps", code).button(_("As text"))
    if answered.hint_moves is not None:
        further = answered.hint_moves + hint_length(answered.path)
        return (
            Action("more", code, detail=further).button(_("More")),
            Action("more", code, detail=max(further + 1, len(answered.path))).button(_("Show all")),
            *([as_text] if answered.moves else []),
        )
    if answered.path:
        return as_text, Action("challenge", code).button(_("Challenge a friend"))
    if cell := answered.advice.answer.other_start:
        label = _("Start at row {row}, column {column}").format(row=cell[0] + 1, column=cell[1] + 1)
        return (Action("from", code, detail=pack_cell(cell)).button(label),)
    return ()


def _show_question(saved: SavedAnswer, canvas: Canvas) -> Shown:
    question = ask(canvas)
    verb, details = ("doubt", (1, 0)) if canvas.position.doubt else ("pick", range(MOST_CHOICES))
    picks = [
        Action(verb, saved.code, detail=detail).button(label)
        for detail, label in zip(details, question.labels, strict=False)
    ]
    others: tuple[Button, ...] = (Action("misread", saved.code).button(_("Correct it")),)
    if not canvas.position.doubtful:
        others = (
            Action("anywhere", saved.code).button(_("Any start will do")),
            Action("misread", saved.code).button(_("Pick a cell")),
        )
    return Shown(
        replace(saved, caption=question.text, listed=False),
        question.picture,
        (tuple(picks[:2]), tuple(picks[2:]), others),
        follow_up=str(Action("asked", saved.code)),
    )
