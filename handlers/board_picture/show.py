"""The workers' jobs: a picture in, and a question or the answer out, drawn on it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from chat.actions import Action
from chat.conversation import Button, Picture
from chat.kinds import Shown
from chat.translation import _, say
from handlers.board_picture.changes import Change, likeliest_endings, name_of
from handlers.board_picture.saved import Seen, seen_in, typed_in, with_seen
from handlers.snakes import show as snakes
from handlers.snakes.saved import board_of
from readers import Topic, read
from readers.board import Setting, TypedBoard
from readers.board_picture.layout import Jump, with_jumps
from readers.errors import InputError, NotAPuzzleError
from readers.meanings import Unclear
from render.board_picture import draw_reading, draw_route
from render.encoding import encode
from render.snakes import draw_board
from solvers.snakes.board import Board
from solvers.snakes.routes import Route, fewest_rolls
from store.saved_answer import SavedAnswer

MOST_DOUBTS_OFFERED = 4

Rows = tuple[tuple[Button, ...], ...]


def read_with_caption(data: bytes, caption: str) -> tuple[TypedBoard, Seen, list[str]] | None:
    """The board as `caption` changes it, and what the user should know of how it was read.

    None if the picture shows no such board, or the caption gives a whole board of its own.
    """
    from readers.board_picture.reading import read_board_picture

    try:
        reading = read_board_picture(data)
    except NotAPuzzleError:
        return None
    typed, remarks = _as_captioned(reading.board, caption)
    if typed.before and typed.board.size != reading.board.size:
        with suppress(NotAPuzzleError):
            reading = read_board_picture(data, typed.board.size)
            typed, remarks = _as_captioned(reading.board, caption)
    if typed.before is None and typed.board != reading.board:
        return None
    if typed.board.size != reading.board.size:
        remark = _("Your caption is for a board of {size} squares, so I have left it aside.")
        typed, remarks = TypedBoard(reading.board), [remark.format(size=typed.board.size)]
    if not reading.is_legible:
        remarks.append(_("I could not read its numbers, so check that mine match them."))
    if reading.counts_from_zero:
        remarks.append(_("Its numbers start at 0. Mine start at 1, so each is one higher."))
    return replace(typed, before=None), Seen.of(reading).after(reading.board, typed.board), remarks


def read_again(data: bytes, typed: TypedBoard) -> tuple[TypedBoard, Seen] | None:
    """With as many squares as `typed` has, and its rules. None if the picture cannot have them."""
    from readers.board_picture.reading import read_board_picture

    try:
        reading = read_board_picture(data, typed.board.size)
    except NotAPuzzleError:
        return None
    if reading.board.size != typed.board.size:
        return None
    board = with_jumps(typed.board, reading.board.jump_from)
    return replace(typed, board=board, notes=(), before=None), Seen.of(reading)


def _as_captioned(board: Board, caption: str) -> tuple[TypedBoard, list[str]]:
    """A fault is only remarked on: it may lie in the reading, which the user is about to see."""
    try:
        meaning = read(caption, Topic.BOARD, setting=Setting(board, is_expected=True))
    except InputError as error:
        return TypedBoard(board), [say(error.phrase)]
    remarks = []
    if isinstance(meaning, Unclear) and (meaning.readings or meaning.is_about_puzzle):
        remarks = [say(meaning.question)] if meaning.left_over else []
        meaning = meaning.readings[0].value if meaning.readings else meaning
    return meaning if isinstance(meaning, TypedBoard) else TypedBoard(board), remarks


def lists_jumps(caption: str) -> bool:
    meaning = read(caption, Topic.BOARD, setting=Setting(Board(), is_expected=True))
    return isinstance(meaning, TypedBoard) and bool(meaning.board.jumps)


def show_new(
    blank: SavedAnswer, data: bytes, caption: str, extension: str, *, is_for_game: bool
) -> Shown | None:
    if (found := read_with_caption(data, caption)) is None:
        return None
    typed, seen, remarks = found
    saved = with_seen(
        snakes.blank_for(blank, typed, blank.seed), replace(seen, is_for_game=is_for_game)
    )
    return replace(show(saved, extension, data), remarks=tuple(remarks))


def show(saved: SavedAnswer, extension: str, data: bytes | None) -> Shown:
    """Without the picture's `data`, it is shown on the redrawn board."""
    seen, board = seen_in(saved), board_of(saved).board
    if seen is None or seen.is_confirmed:
        return _show_answer(saved, seen, extension, data)
    text, buttons = (
        _ask_for_tail(saved.code, seen) if seen.loose_heads else _ask(saved.code, seen, board)
    )
    picture = reading_picture(seen, board, data, extension)
    asked = replace(saved, caption=text, listed=False)
    return Shown(asked, picture, buttons, follow_up=str(Action(snakes.AMEND, saved.code)))


def reading_picture(seen: Seen, board: Board, data: bytes | None, extension: str) -> Picture:
    if data is None:
        image = draw_board(board)
    else:
        image = draw_reading(seen.pictured(data), board, seen.doubtful, seen.loose_heads)
    return Picture(encode(image, extension), extension, describe(seen, board))


def route_picture(seen: Seen, typed: TypedBoard, data: bytes, extension: str) -> Picture | None:
    """None unless the answer is the plain fastest win. Any other is shown on the redrawn board."""
    route = fewest_rolls(typed.board)
    if not isinstance(route, Route) or typed.questions or typed.simulate:
        return None
    image = draw_route(seen.pictured(data), typed.board, route.moves)
    return Picture(encode(image, extension), extension, _("The fastest win, drawn on your board."))


def describe(seen: Seen, board: Board) -> str:
    lines = [
        _("I see {size} squares.").format(size=board.size),
        *_listed(_("🪜 Ladders: {jumps}"), ((a, b) for a, b in board.jumps if a < b)),
        *_listed(_("🐍 Snakes: {jumps}"), ((a, b) for a, b in board.jumps if a > b)),
        *_listed(_("❓ I am not sure of: {jumps}"), sorted(seen.doubtful)),
    ]
    return "\n".join(lines)


def _listed(line: str, jumps: Iterable[Jump]) -> list[str]:
    names = ", ".join(map(name_of, jumps))
    return [line.format(jumps=names)] if names else []


def _ask(code: str, seen: Seen, board: Board) -> tuple[str, Rows]:
    # Translators: "that is correct", not the direction.
    right = Action("right", code).button(_("Right"))
    if seen.is_for_game:
        right = Action("play", code).button(_("Right, play"))
    doubts = tuple(
        Change(jump[0]).button("jump", code, f"{name_of(jump)}?")
        for jump in seen.doubtful[:MOST_DOUBTS_OFFERED]
    )
    how = _("Is that right? If not, tap Correct it, or reply like this: {start} goes to {end}")
    start, end = seen.example(board)
    text = f"{describe(seen, board)}\n{how.format(start=start, end=end)}"
    return text, ((right, Action("jumps", code).button(_("Correct it"))), doubts)


def _ask_for_tail(code: str, seen: Seen) -> tuple[str, Rows]:
    head = seen.loose_heads[0]
    text = _("I see a snake's head on {square}, but not its tail. Where does it end?")
    endings = tuple(
        Change(head, *jump).button("change", code, str(jump[1]))
        for jump in likeliest_endings(seen, head)
        if jump[1] < head
    )
    others = (
        Change(head, head).button(
            "ends", code, _("Another square") if endings else _("Pick a square")
        ),
        Change(head).button("change", code, _("No snake there")),
    )
    return text.format(square=head), (endings, others)


def _show_answer(
    saved: SavedAnswer, seen: Seen | None, extension: str, data: bytes | None
) -> Shown:
    typed = typed_in(saved)
    own = route_picture(seen, typed, data, extension) if seen and data else None
    shown = snakes.show(saved, None if own else extension)
    *rows, last_row = shown.buttons or [()]
    misread = (Action("jumps", saved.code).button(_("Correct it")),) if seen else ()
    return replace(shown, picture=own or shown.picture, buttons=(*rows, (*last_row, *misread)))
