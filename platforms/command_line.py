"""`snakeline solve`, `puzzle` and `snakes`: one question in, one answer out.

Each imports only its own reporter, since loading takes far longer than solving.
"""

import io
import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from chat.codes import read_code
from chat.conversation import Picture
from chat.kinds import Given, Report
from chat.translation import say
from readers.errors import InputError, phrase
from readers.picture_limits import MAX_PICTURE_BYTES
from store.saved_answer import SavedAnswer

EXIT_STATUS = {"error": 2, "needs_input": 2, "undecided": 3}
STANDARD_INPUT = Path("-")

Reporter = Callable[[Given], tuple[Report, Picture | None]]


@dataclass(frozen=True)
class Question:
    command: str
    text: str = ""
    file: Path | None = None
    image: Path | None = None
    out: Path | None = None
    as_json: bool = False
    find_saved: Callable[[str], SavedAnswer | None] = lambda _code: None
    """Looks up a share code."""
    accepts: bool = False


def run(question: Question) -> int:
    """Print the answer, and return the exit status."""
    try:
        report, picture = _reporter(question)(_given(question))
        report["picture"] = _save(picture, question.out)
    except InputError as error:
        report = {"status": "error", "message": say(error.phrase)}
    return print_report(question, report)


def print_report(question: Question, report: Report) -> int:
    if question.as_json:
        blank = dict.fromkeys(("status", "message", *_keys(question.command), "picture"))
        print(json.dumps(blank | report))
    else:
        steps = None if question.command == "puzzle" else report.get("steps")  # No spoiler.
        parts = report.get("message"), steps, report.get("picture")
        stream = sys.stderr if report["status"] == "error" else sys.stdout
        print(*filter(None, parts), sep="\n\n", file=stream)
    return EXIT_STATUS.get(str(report["status"]), 0)


def _reporter(question: Question) -> Reporter:
    if question.command == "solve":
        from handlers.fill.report import report
    elif question.command == "puzzle":
        from handlers.fill.new_level import report
    elif question.image:
        from handlers.board_picture.report import report
    else:
        from handlers.snakes.report import report
    return report


def _keys(command: str) -> tuple[str, ...]:
    if command == "snakes":
        from handlers.snakes.report import BOARD_KEYS

        return BOARD_KEYS
    from handlers.fill.report import LEVEL_KEYS

    return LEVEL_KEYS if command in ("solve", "puzzle") else ()


def _given(question: Question) -> Given:
    source, out = question.image or question.file, question.out
    extension = None if out is None else "gif" if out.suffix.lower() == ".gif" else "png"
    if question.command == "puzzle":
        return Given(question.text, extension=extension)
    if source is None and (code := read_code(question.text)):
        return Given("", saved=_saved(question, code[0]), extension=extension)
    # With no text, `snakes` means the default board, but `solve` has nothing to go on.
    if question.command == "solve" and not (source or question.text.strip() or sys.stdin.isatty()):
        source = STANDARD_INPUT
    data = _read(source) if source else None
    return Given(question.text, data, question.image is not None, None, extension, question.accepts)


def _saved(question: Question, code: str) -> SavedAnswer:
    from handlers.sharing.kinds import KINDS

    saved = question.find_saved(code)
    if saved is None:
        raise InputError(
            phrase("I have no answer with that code. It may be mistyped, or its owner deleted it.")
        )
    if KINDS[saved.kind].command != question.command:
        raise InputError(phrase("That code is for another kind of puzzle."))
    return saved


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
    from PIL import Image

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
