"""Saved answers: what a button, a share code or an inline query leads back to."""

import hashlib
from dataclasses import asdict, dataclass, fields
from enum import StrEnum

from sqlalchemy import Connection, Executable, select, update

from store.database import insert
from store.tables import answers


class View(StrEnum):
    """What an answer shows of its puzzle."""

    SOLUTION = "solution"
    HINT = "hint"
    CHALLENGE = "challenge"
    ROUTE = "route"
    ODDS = "odds"
    ANIMATION = "animation"
    SIMULATION = "simulation"

    @property
    def of_grid(self) -> bool:
        return self in (View.SOLUTION, View.HINT, View.CHALLENGE)


@dataclass(frozen=True)
class SavedAnswer:
    code: str
    platform: str
    chat_id: str
    user_id: str
    view: View
    puzzle: str
    """The grid or the board, as its reader's writer writes it."""
    number: int = 0
    """How many moves a hint shows, or a simulation's seed."""
    path: str = ""
    """The path that was shown, so that a later hint continues that one and no other."""
    caption: str = ""
    screenshot: str = ""
    """The platform's reference to the user's picture. The picture itself is never stored."""
    corrections: str = ""
    file_id: str = ""
    """The platform's id for our picture, once it has been sent. Never that of a screenshot."""
    asked_in: str = ""
    """The id of the user's message."""
    listed: bool = True
    """Whether it is among its user's recent answers, as opposed to the mere target of a button."""


_SELECT = select(*(answers.c[field.name] for field in fields(SavedAnswer)))


def save(connection: Connection, answer: SavedAnswer, now: float) -> None:
    row = asdict(answer) | {"fingerprint": _fingerprint(answer.view, answer.puzzle)}
    row |= {"made_at": now, "used_at": now}
    connection.execute(insert(connection, answers).on_conflict_do_nothing(), row)


def find(connection: Connection, code: str, now: float) -> SavedAnswer | None:
    """The answer with this code. Being used keeps it from being pruned."""
    connection.execute(update(answers).where(answers.c.code == code), {"used_at": now})
    return next(iter(_fetch(connection, _SELECT.where(answers.c.code == code))), None)


def recent(connection: Connection, platform: str, user_id: str, limit: int) -> list[SavedAnswer]:
    mine = _SELECT.where(answers.c.platform == platform, answers.c.user_id == user_id)
    newest = mine.where(answers.c.listed).order_by(answers.c.made_at.desc()).limit(limit)
    return _fetch(connection, newest)


def last_in_chat(
    connection: Connection,
    platform: str,
    chat_id: str,
    user_id: str,
    *,
    since: float,
    other_than: str,
) -> SavedAnswer | None:
    """The last answer shown to a user here, leaving out those to the message `other_than`."""
    mine = _SELECT.where(answers.c.platform == platform, answers.c.user_id == user_id)
    here = mine.where(answers.c.chat_id == chat_id, answers.c.made_at >= since)
    shown = here.where(answers.c.caption != "", answers.c.asked_in != other_than)
    return next(iter(_fetch(connection, shown.order_by(answers.c.made_at.desc()).limit(1))), None)


def set_file_id(connection: Connection, code: str, file_id: str) -> None:
    connection.execute(update(answers).where(answers.c.code == code), {"file_id": file_id})


def with_picture(
    connection: Connection, platform: str, view: View, puzzle: str
) -> SavedAnswer | None:
    """Anyone's answer to the same puzzle whose picture has been sent."""
    same = _SELECT.where(answers.c.fingerprint == _fingerprint(view, puzzle))
    sent = same.where(answers.c.platform == platform, answers.c.file_id != "").limit(1)
    return next(iter(_fetch(connection, sent)), None)


def _fetch(connection: Connection, query: Executable) -> list[SavedAnswer]:
    rows = connection.execute(query).mappings()
    return [SavedAnswer(**{**row, "view": View(row["view"])}) for row in rows]


def _fingerprint(view: View, puzzle: str) -> str:
    """Short enough to index, which a large grid is not."""
    return hashlib.blake2s(f"{view}\n{puzzle}".encode(), digest_size=16).hexdigest()
