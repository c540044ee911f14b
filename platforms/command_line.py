"""`snakeline solve` and `snakeline snakes`: one puzzle in, one answer out."""

import io
import json
import secrets
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from chat.codes import read_code
from chat.conversation import Picture
from chat.translation import say
from handlers.fill import answer as fill
from handlers.snakes import answer as snakes
from readers.board import read_typed_board
from readers.errors import AmbiguousInputError, InputError, phrase
from readers.grid import write_steps
from readers.picture_limits import MAX_PICTURE_BYTES, is_picture
from readers.text import decode_text
from solvers.snakes.routes import Route, fewest_rolls

EXIT_STATUS = {"error": 2, "needs_input": 2, "undecided": 3}
STANDARD_INPUT = Path("-")
KEYS = {
    "solve": ("grid", "path", "reason"),
    "snakes": (
        *("size", "start", "jumps", "min_rolls", "rolls", "squares"),
        *("mean_rolls", "median_rolls"),
    ),
}

Report = dict[str, object]


@dataclass(frozen=True)
class Question:
    command: str
    text: str = ""
    file: Path | None = None
    image: Path | None = None
    out: Path | None = None
    as_json: bool = False
    find_saved: Callable[[str], str | None] = lambda _code: None
    """Looks up a share code."""


def run(question: Question) -> int:
    """Print the answer, and return the exit status."""
    try:
        report = _solve(question) if question.command == "solve" else _snakes(question)
    except AmbiguousInputError as error:
        choices = (f"{say(one.label)}: {one.text}".replace("\n", "/") for one in error.choices)
        report = {"status": "needs_input", "message": "\n".join((say(error.phrase), *choices))}
    except InputError as error:
        report = {"status": "error", "message": say(error.phrase)}
    return print_report(question, report)


def print_report(question: Question, report: Report) -> int:
    if question.as_json:
        blank = dict.fromkeys(("status", "message", *KEYS.get(question.command, ())))
        print(json.dumps(blank | report))
    else:
        parts = (report.get(key) for key in ("message", "steps", "picture"))
        stream = sys.stderr if report["status"] == "error" else sys.stdout
        print(*filter(None, parts), sep="\n\n", file=stream)
    return EXIT_STATUS.get(str(report["status"]), 0)


def _solve(question: Question) -> Report:
    wanted = fill.Wanted("png" if question.out else None)
    source = question.image or question.file
    if source is None and not question.text.strip():
        if sys.stdin.isatty():
            raise InputError(phrase("Give a grid such as S..../.#.../..... or --file or --image."))
        source = STANDARD_INPUT
    if source is None:
        answer = fill.answer_text(_puzzle_in(question), wanted)
    elif is_picture(data := _read(source)) or question.image:
        answer = fill.answer_screenshot(data, question.text, wanted)
    else:
        answer = fill.answer_text(decode_text(data), wanted, question.text)
    message = answer.full_text
    if answer.status == fill.NEEDS_INPUT:
        message = "\n".join((message, *answer.grid.rows))
    return {
        "status": answer.status,
        "message": message,
        "grid": answer.grid.rows,
        "path": [[row + 1, column + 1] for row, column in answer.path] or None,
        "reason": answer.reason,
        "steps": write_steps(answer.grid, answer.path) if answer.path else None,
        "picture": _save(answer.picture, question.out),
    }


def _snakes(question: Question) -> Report:
    from solvers.snakes.odds import odds

    text = _puzzle_in(question)
    if question.file:
        text = snakes.board_in_file(decode_text(_read(question.file)), text)
    seed = secrets.randbelow(snakes.SEEDS)
    typed = read_typed_board(text, fresh_seed=seed)
    board, extension = typed.board, "png" if question.out else None
    if typed.simulate:
        answer = snakes.answer_simulation(board, extension, seed)
    elif question.out and question.out.suffix.lower() == ".gif":
        answer = snakes.answer_animation(board, extension)
    else:
        answer = snakes.answer_route(board, extension)
    report: Report = {
        "status": "unreachable",
        "message": "\n".join(
            (answer.text, *snakes.remarks_on(typed, "snakeline snakes {}".format))
        ),
        "size": board.size,
        "start": board.start,
        "jumps": board.jump_from,
        "picture": _save(answer.picture, question.out),
    }
    if isinstance(route := fewest_rolls(board), Route):
        figures = odds(board)
        report |= {
            "status": "solved",
            "min_rolls": len(route.moves),
            "rolls": [move.roll for move in route.moves],
            "squares": [move.target for move in route.moves],
            "mean_rolls": figures.mean,
            "median_rolls": figures.median,
        }
    return report


def _puzzle_in(question: Question) -> str:
    """The text, or the saved puzzle if it is a share code."""
    code = read_code(question.text)
    if code is None:
        return question.text
    if puzzle := question.find_saved(code[0]):
        return puzzle
    raise InputError(
        phrase("I have no answer with that code. It may be mistyped, or its owner deleted it.")
    )


def _read(file: Path) -> bytes:
    """No more than it takes to tell that the file is over the limit."""
    try:
        with sys.stdin.buffer if file == STANDARD_INPUT else file.open("rb") as stream:
            return stream.read(MAX_PICTURE_BYTES + 1)
    except OSError as error:
        raise InputError(
            phrase("I cannot read {file}: {cause}.", file=str(file), cause=error.strerror)
        ) from None


def _save(picture: Picture | None, file: Path | None) -> str | None:
    if picture is None or file is None:
        return None
    try:
        if file.suffix.lower() in ("", f".{picture.extension}"):
            file.write_bytes(picture.data)
        else:
            Image.open(io.BytesIO(picture.data)).save(file, quality=90)
    except (OSError, ValueError, KeyError):
        raise InputError(
            phrase(
                "I cannot write {file}. Name a .png or .jpg file in a folder that exists.",
                file=str(file),
            )
        ) from None
    return str(file)
