"""The answer to a settled position, in words and a picture."""

from dataclasses import dataclass, replace

from chat.conversation import Picture
from chat.translation import _, ngettext
from handlers.fill.canvas import Canvas
from handlers.fill.moves import describe_moves
from handlers.fill.position import Position
from handlers.fill.reasons import Explanation, explain, explain_mistake, name_cell
from solvers.fill import SEARCH_SECONDS, Answer, Path, Status, is_solution, solve_grid
from solvers.fill.advice import Advice, advise, advise_unordered

FEWEST_HINT_MOVES = 3
HINTS_IN_A_PATH = 8


@dataclass(frozen=True)
class FillAnswer:
    advice: Advice
    text: str
    picture: Picture | None
    shown: Path = ()
    """The part of the path that is given away."""
    hint_moves: int | None = None
    """How many moves are shown beyond the player's own, or None if all are."""
    reason: str | None = None
    remarks: tuple[str, ...] = ()

    @property
    def path(self) -> Path:
        return self.advice.answer.path

    @property
    def moves(self) -> str:
        """The moves that are shown and have yet to be made."""
        return describe_moves(self.shown[max(self.advice.keep - 1, 0) :])

    @property
    def in_words(self) -> str:
        """For where there is no picture."""
        return f"{self.text}\n{self.moves}".strip()


def answer(canvas: Canvas, hint_moves: int | None = None, known_path: Path = ()) -> FillAnswer:
    """`hint_moves` is 0 for a first hint, and None for the whole answer."""
    position = canvas.position
    advice = _advise(position, known_path)
    if not advice.answer.path:
        return _unsolved(canvas, advice)
    if advice.keep:
        return _continued(canvas, advice, hint_moves)
    solved = _from_the_start(canvas, advice, hint_moves)
    if advice.line:
        remark = _("Your line cannot be finished from where it begins, so start again.")
    elif not advice.order_known:
        remark = _("I cannot see in which order you played, so this is from the start.")
    elif len(position.seen_line) > 1:
        remark = _("Your line does not fit this grid, so this is from the start.")
    else:
        return solved
    return replace(solved, remarks=(remark,))


def hint_length(path: Path) -> int:
    """How many moves each hint adds. The first never gives away the whole of a short path."""
    return max(1, min(max(FEWEST_HINT_MOVES, len(path) // HINTS_IN_A_PATH), len(path) // 2 - 1))


def _advise(position: Position, known_path: Path) -> Advice:
    grid = position.grid
    if position.line:
        return advise(grid, position.line)
    if len(position.played_cells) > 1:
        return advise_unordered(grid, position.played_cells, position.head)
    is_known = is_solution(grid, known_path)
    return Advice(Answer(Status.SOLVED, known_path) if is_known else solve_grid(grid))


def _from_the_start(canvas: Canvas, advice: Advice, hint_moves: int | None) -> FillAnswer:
    path = advice.answer.path
    shown = path if hint_moves is None else path[: (hint_moves or hint_length(path)) + 1]
    if shown != path:
        text = _("Hint: the first {count} cells of {total}, from {start}.")
    elif len(path) > 1:
        text = _("Solved! {total} cells, from {start}.")
    else:
        text = _("Solved! There is only one cell, so there is no move to make.")
    text = text.format(count=len(shown), total=len(path), start=name_cell(path[0]))
    answered = FillAnswer(advice, text, None, shown, len(shown) - 1 if shown != path else None)
    return replace(answered, picture=canvas.picture(answered.in_words, path=shown))


def _continued(canvas: Canvas, advice: Advice, hint_moves: int | None) -> FillAnswer:
    """A first hint on a played board says only whether to go on or to undo."""
    path, keep = advice.answer.path, advice.keep
    if advice.finished:
        text = _("You have finished it: every cell is covered. 🎉")
        return FillAnswer(advice, text, canvas.picture(text, path=path), path)
    shown = path if hint_moves is None else path[: keep + hint_moves]
    why = Explanation("")
    if advice.mistake and hint_moves != 0:
        why = explain_mistake(advice.mistake)
    lines = _verdict(advice), why.sentence, _way_on(advice, shown)
    text = "\n".join(filter(None, lines))
    answered = FillAnswer(advice, text, None, shown, hint_moves if shown != path else None)
    picture = canvas.picture(
        answered.in_words,
        path=shown,
        line=advice.line,
        keep=keep,
        marked=why.marked,
        noted=why.noted,
    )
    return replace(answered, picture=picture)


def _verdict(advice: Advice) -> str:
    if not advice.undo:
        return _("You are on track!")
    return ngettext(
        "Undo {count} move, back to the green dot ({cell}).",
        "Undo {count} moves, back to the green dot ({cell}).",
        advice.undo,
    ).format(count=advice.undo, cell=name_cell(advice.line[advice.keep - 1]))


def _way_on(advice: Advice, shown: Path) -> str:
    moves = len(shown) - advice.keep
    if not moves:
        return ""
    if shown != advice.answer.path:
        return _("The arrow shows which way to go next.")
    return ngettext(
        "Follow the new line: {count} move to go.",
        "Follow the new line: {count} moves to go.",
        moves,
    ).format(count=moves)


def _unsolved(canvas: Canvas, advice: Advice) -> FillAnswer:
    found = advice.answer
    if found.reason is None:
        text = _(
            "This one is too hard for me: after {seconds} seconds I still cannot tell whether it "
            "has a solution. If you know the start and the end, adding them may help."
        ).format(seconds=round(SEARCH_SECONDS))
        return FillAnswer(advice, text, canvas.picture(text))
    why = explain(found.reason, canvas.position.grid)
    text = _("There is no solution. {reason}").format(reason=why.sentence)
    if found.other_start:
        offer = _("It can be solved from another start: {cell}.")
        text += "\n" + offer.format(cell=name_cell(found.other_start))
    doubts = (
        _("I may have misread your picture. If so, press “Misread?”."),
        _("Or it may be another game: I solve those in which one line fills every cell once."),
    )
    return FillAnswer(
        advice,
        text,
        canvas.picture(text, marked=why.marked, noted=why.noted, chessboard=why.chessboard),
        reason=why.sentence,
        remarks=doubts if canvas.position.board_box else (),
    )
