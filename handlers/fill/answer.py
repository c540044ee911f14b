"""The answer to a fill puzzle, typed or in a screenshot."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PIL.Image import Image

from chat.conversation import Picture
from chat.translation import _, ngettext, say
from chat.weight import HEAVY_CELLS, HEAVY_PIXELS, leave_fast_lane
from handlers.fill.moves import describe_moves
from handlers.fill.reasons import explain, name_cell
from readers.corrections import apply_corrections, read_corrections
from readers.grid import read_typed_grid
from render.encoding import encode
from render.fill import draw_grid, draw_over
from solvers.fill import SEARCH_SECONDS, Answer, Cell, Grid, Path, Status, is_solution, solve_grid

NEEDS_INPUT = "needs_input"
FEWEST_HINT_MOVES = 3
HINTS_IN_A_PATH = 8

Draw = Callable[..., Image]
"""Draws one grid, given the keywords of `draw_grid`."""


@dataclass(frozen=True)
class Wanted:
    extension: str | None
    """The picture's format, or None for no picture."""
    hint: bool = False
    hint_moves: int = 0
    """How many moves the hint shows, or 0 for the first few."""


@dataclass(frozen=True)
class FillAnswer:
    grid: Grid
    status: str
    text: str
    picture: Picture | None = None
    path: Path = ()
    hint_moves: int = 0
    """How many moves are shown, or 0 if all are."""
    reason: str | None = None
    remarks: tuple[str, ...] = ()
    """For the one who asked, and left out when the answer is shared."""
    other_start: Cell | None = None
    start_candidates: tuple[Cell, ...] = ()
    doubtful: bool = False

    @property
    def full_text(self) -> str:
        return "\n".join((self.text, *self.remarks))


def answer_text(text: str, wanted: Wanted, caption: str = "") -> FillAnswer:
    """The answer to a typed grid. If it came as a file, its caption may correct it."""
    typed = read_typed_grid(text)
    grid = apply_corrections(typed.grid, read_corrections(caption)) if caption else typed.grid
    answer = answer_grid(grid, wanted)
    return replace(answer, remarks=(*answer.remarks, say(typed.legend))) if typed.legend else answer


def answer_screenshot(
    data: bytes, caption: str, wanted: Wanted, *, confirmed: bool = False, any_start: bool = False
) -> FillAnswer:
    """The answer drawn on the user's own picture, or a question where the reading is unsure."""
    from readers.screenshot import pixel_count, read_screenshot

    if pixel_count(data) > HEAVY_PIXELS:
        leave_fast_lane()
    reading = read_screenshot(data, caption)
    grid = reading.grid
    draw = partial(draw_over, reading.picture, reading.board_box, grid)
    if reading.doubtful and not confirmed:
        question = _(
            "I am not sure that I read the cells marked ○ correctly. If the grid below is wrong, "
            "correct it like this: hole 2,2 or open 4,5 (row, then column)."
        )
        picture = _picture(partial(draw, noted=reading.doubtful, labelled=True), wanted, question)
        return FillAnswer(grid, NEEDS_INPUT, question, picture, doubtful=True)
    if grid.start is None and not any_start:
        question = _("Which cell is the start? Tell me like this: start 3,2 (row, then column).")
        starts = reading.start_candidates
        picture = _picture(partial(draw, candidates=starts, labelled=True), wanted, question)
        return FillAnswer(grid, NEEDS_INPUT, question, picture, start_candidates=starts)
    answer = answer_grid(grid, wanted, draw=draw)
    if answer.reason:
        remark = _("Real levels nearly always have a solution, so check how I read the cells.")
        return replace(answer, remarks=(*answer.remarks, remark))
    if reading.played and answer.path:
        remark = _("This starts afresh, so undo your line back to where the two differ.")
        return replace(answer, remarks=(*answer.remarks, remark))
    return answer


def answer_grid(
    grid: Grid, wanted: Wanted, known_path: Path = (), *, draw: Draw | None = None
) -> FillAnswer:
    if grid.height * grid.width > HEAVY_CELLS:
        leave_fast_lane()
    draw = draw or partial(draw_grid, grid)
    known = is_solution(grid, known_path)
    answer = Answer(Status.SOLVED, known_path) if known else solve_grid(grid)
    if answer.path:
        return _solved(grid, answer.path, wanted, draw)
    if answer.reason is None:
        text = _(
            "I could not decide this one in {seconds} seconds: it may or may not have a solution. "
            "Giving the start and the end, if you know them, can help."
        ).format(seconds=round(SEARCH_SECONDS))
        return FillAnswer(grid, answer.status, text, _picture(draw, wanted, text))

    why = explain(answer.reason)
    text = _("There is no solution. {reason}").format(reason=why.sentence)
    if answer.other_start:
        offer = _("It can be solved from another start: {cell}.")
        text += "\n" + offer.format(cell=name_cell(answer.other_start))
    draw = partial(draw, marked=why.marked, noted=why.noted, chessboard=why.chessboard)
    picture = _picture(draw, wanted, text)
    return FillAnswer(
        grid, answer.status, text, picture, reason=why.sentence, other_start=answer.other_start
    )


def unsolved_picture(grid: Grid, extension: str, *, labelled: bool = False) -> Picture:
    description = _("The unsolved {rows}×{columns} grid")
    image = draw_grid(grid, labelled=labelled)
    return Picture(
        encode(image, extension),
        extension,
        description.format(rows=grid.height, columns=grid.width),
    )


def hint_length(path: Path) -> int:
    """How many moves each hint adds. The first never gives away the whole of a short path."""
    return max(1, min(max(FEWEST_HINT_MOVES, len(path) // HINTS_IN_A_PATH), len(path) // 2 - 1))


def _solved(grid: Grid, path: Path, wanted: Wanted, draw: Draw) -> FillAnswer:
    total = len(path) - 1
    moves = (wanted.hint_moves or hint_length(path)) if wanted.hint else total
    shown = path[: moves + 1]
    if moves < total:
        text = ngettext(
            "The first move of {total}, from {start}:",
            "The first {count} moves of {total}, from {start}:",
            moves,
        ).format(count=moves, total=total, start=name_cell(path[0]))
    elif total:
        text = _("Solved! {count} cells, from {start}:")
        text = text.format(count=len(path), start=name_cell(path[0]))
    else:
        text = _("Solved! There is only one cell, so there is no move to make.")
    text = f"{text}\n{describe_moves(shown)}".strip()
    picture = _picture(partial(draw, path=shown), wanted, text)
    return FillAnswer(grid, Status.SOLVED, text, picture, path, moves if moves < total else 0)


def _picture(draw: Draw, wanted: Wanted, description: str) -> Picture | None:
    if wanted.extension is None:
        return None
    return Picture(encode(draw(), wanted.extension), wanted.extension, description)
