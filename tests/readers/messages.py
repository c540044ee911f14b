"""Messages in each language, with what they mean in plain English.

A file in `said/` is named for its language. Under the name of a scene in brackets, each line is
`message => meaning`. A meaning of `?` must be asked about or refused, and one that begins with `~`
may be. `¶` is a line break.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from chat.translation import ENGLISH, speaking
from readers import InputError, Topic, read
from readers.board import Setting, TypedBoard
from readers.grid import Corrections, TypedLevel
from readers.meanings import Talk, Unclear, Wish
from solvers.snakes.named import DEFAULT

FOLDER = Path(__file__).parent / "said"
_ANY = Topic.LEVEL, Topic.BOARD
SCENES = {
    "alone": ("", _ANY, Setting()),
    "under a grid": ("S....\n.#...\n.....\n.....\n", _ANY, Setting()),
    "/snakes": ("", (Topic.BOARD,), Setting(is_expected=True)),
    "after jumps": ("2:38 16:6\n", (Topic.BOARD,), Setting(is_expected=True)),
    "reply to a board": ("", (Topic.BOARD, Topic.LEVEL), Setting(DEFAULT, is_expected=True)),
    "in play": ("", (Topic.COMMAND, Topic.MOVES), Setting()),
    "/puzzle": ("", (Topic.NEW_PUZZLE,), Setting()),
    "/daily": ("", (Topic.DAILY,), Setting()),
}


class Message(NamedTuple):
    language: str
    scene: str
    text: str
    meaning: str

    def outcome(self, user: str) -> str:
        """For someone whose app is in this language: at once, tap, asked, refused or wrong."""
        meant = None if self.meaning == "?" else self._read(self.meaning.lstrip("~ "), ENGLISH)
        assert not isinstance(meant, Unclear | InputError), meant
        match self._read(self.text, user):
            case InputError():
                return "refused"
            case Unclear(readings):
                return "tap" if meant in [_gist(it.value) for it in readings] else "asked"
            case understood:
                return "at once" if understood == meant else "wrong"

    def allows(self, outcome: str) -> bool:
        return outcome != "wrong" if self.meaning.startswith(("?", "~")) else outcome == "at once"

    def _read(self, text: str, user: str) -> object:
        before, topics, setting = SCENES[self.scene]
        with speaking(user):
            try:
                return _gist(read(before + text.replace("¶", "\n"), *topics, setting=setting))
            except InputError as error:
                return error


def messages_in(file: Path) -> Iterator[Message]:
    scene = ""
    for line in filter(None, file.read_text(encoding="utf-8").splitlines()):
        if line.strip("[]") in SCENES:
            scene = line.strip("[]")
        else:
            text, _, meaning = line.rpartition(" =>")
            yield Message(file.stem, scene, text, meaning.strip())


def _gist(meaning: object) -> object:
    """Without what makes no difference to the reply."""
    match meaning:
        case TypedLevel(wish=Wish.SOLUTION) | Corrections(wish=Wish.SOLUTION):
            return _gist(replace(meaning, wish=None))
        case Corrections(size=size) if size and meaning.edits:
            return meaning.as_level()
        case TypedBoard():
            return meaning.board, set(meaning.questions), meaning.simulate
        case Talk(wish=wish) if wish:
            return wish
    return meaning
