"""The answer to a settled position, in words and a picture."""

from dataclasses import dataclass

from chat.conversation import Picture
from chat.translation import _
from handlers.fill.canvas import Canvas
from handlers.fill.moves import describe_moves
from handlers.fill.reasons import explain, name_cell
from solvers.fill import SEARCH_SECONDS, Answer, Cell, Path, Status, is_solution, solve_grid

FEWEST_HINT_MOVES = 3
HINTS_IN_A_PATH = 8


@dataclass(frozen=True)
class FillAnswer:
    status: Status
    text: str
    picture: Picture | None
    path: Path = ()
    hint_moves: int | None = None
    """How many moves are shown, or None if all are."""
    reason: str | None = None
    remarks: tuple[str, ...] = ()
    other_start: Cell | None = None


def answer(canvas: Canvas, hint_moves: int | None = None, known_path: Path = ()) -> FillAnswer:
    """`hint_moves` is 0 for a first hint, and None for the whole answer."""
    grid = canvas.position.grid
    found = Answer(Status.SOLVED, known_path) if is_solution(grid, known_path) else solve_grid(grid)
    return _solved(canvas, found.path, hint_moves) if found.path else _unsolved(canvas, found)


def hint_length(path: Path) -> int:
    """How many moves each hint adds. The first never gives away the whole of a short path."""
    return max(1, min(max(FEWEST_HINT_MOVES, len(path) // HINTS_IN_A_PATH), len(path) // 2 - 1))


def _solved(canvas: Canvas, path: Path, hint_moves: int | None) -> FillAnswer:
    shown = path if hint_moves is None else path[: (hint_moves or hint_length(path)) + 1]
    if shown != path:
        text = _("Hint: the first {count} cells of {total}, from {start}.")
    elif len(path) > 1:
        text = _("Solved! {total} cells, from {start}.")
    else:
        text = _("Solved! There is only one cell, so there is no move to make.")
    text = text.format(count=len(shown), total=len(path), start=name_cell(path[0]))
    in_words = f"{text}\n{describe_moves(shown)}".strip()
    picture = canvas.picture(in_words, path=shown)
    moves = len(shown) - 1 if shown != path else None
    return FillAnswer(Status.SOLVED, text if picture else in_words, picture, path, moves)


def _unsolved(canvas: Canvas, found: Answer) -> FillAnswer:
    if found.reason is None:
        text = _(
            "I could not decide this one in {seconds} seconds: it may or may not have a solution. "
            "Giving the start and the end, if you know them, can help."
        ).format(seconds=round(SEARCH_SECONDS))
        return FillAnswer(found.status, text, canvas.picture(text))
    why = explain(found.reason)
    text = _("There is no solution. {reason}").format(reason=why.sentence)
    if found.other_start:
        offer = _("It can be solved from another start: {cell}.")
        text += "\n" + offer.format(cell=name_cell(found.other_start))
    doubt = _("Real levels nearly always have a solution, so check how I read the cells.")
    return FillAnswer(
        found.status,
        text,
        canvas.picture(text, marked=why.marked, noted=why.noted, chessboard=why.chessboard),
        reason=why.sentence,
        remarks=(doubt,) if canvas.position.board_box else (),
        other_start=found.other_start,
    )
