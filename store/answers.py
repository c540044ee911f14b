"""Saved answers: what a button, a share code or an inline query leads back to."""

import hashlib
from dataclasses import fields

from sqlalchemy import Connection, Executable, RowMapping, bindparam, delete, select, update

from store.saved_answer import PuzzleKind, SavedAnswer, View
from store.statements import insert_new, matching
from store.tables.answers import answers

INLINE = "inline"
TYPING = f"{INLINE} "
"""An answer to an inline query is `asked_in` this and the query, until its user types no more."""
TYPING_SECONDS = 120

_SELECT = select(answers)
_THEIRS = _SELECT.where(matching(answers, "platform", "user_id")).order_by(answers.c.made_at.desc())
_RECENT = _THEIRS.where(answers.c.listed).limit(bindparam("limit"))
_LAST_IN_CHAT = _THEIRS.where(
    matching(answers, "chat_id"),
    answers.c.made_at >= bindparam("since"),
    answers.c.caption != "",
    answers.c.asked_in != bindparam("other_than"),
).limit(1)
_CHANGE_ONE = update(answers).where(answers.c.code == bindparam("this"))


def save(connection: Connection, answer: SavedAnswer, now: float) -> None:
    row = vars(answer) | {"fingerprint": _fingerprint(answer.view, answer.puzzle)}
    # No answer has both a hint and a seed, so the two share a column.
    row["number"] = row.pop("hint_moves") + row.pop("seed")
    row |= {"corrections": "", "made_at": now, "used_at": now}
    insert_new(connection, answers, row)


def find(connection: Connection, code: str, now: float) -> SavedAnswer | None:
    """The answer with this code. Being used keeps it from being pruned."""
    connection.execute(_CHANGE_ONE, {"this": code, "used_at": now})
    return next(iter(_fetch(connection, _SELECT.where(answers.c.code == code))), None)


def recent(connection: Connection, platform: str, user_id: str, limit: int) -> list[SavedAnswer]:
    return _fetch(connection, _RECENT, platform=platform, user_id=user_id, limit=limit)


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
    whose = {"platform": platform, "chat_id": chat_id, "user_id": user_id}
    found = _fetch(connection, _LAST_IN_CHAT, **whose, since=since, other_than=other_than)
    return next(iter(found), None)


def drop_half_typed(
    connection: Connection, platform: str, user_id: str, query: str, now: float
) -> None:
    """Delete the answers to inline queries that were only the beginning of `query`.

    We are not told which result is sent, so any other query leaves them be from then on.
    """
    mine = _SELECT.filter_by(platform=platform, user_id=user_id, chat_id="")
    lately = mine.where(answers.c.made_at > now - TYPING_SECONDS)
    for row in connection.execute(lately.where(answers.c.asked_in.startswith(TYPING))).all():
        typed, this = row.asked_in.removeprefix(TYPING), answers.c.code == row.code
        if not query.startswith(typed) or row.used_at > row.made_at:
            connection.execute(update(answers).where(this), {"asked_in": INLINE})
        elif query != typed:
            connection.execute(delete(answers).where(this))


def set_file_id(connection: Connection, code: str, file_id: str) -> None:
    connection.execute(_CHANGE_ONE, {"this": code, "file_id": file_id})


def with_picture(connection: Connection, like: SavedAnswer) -> SavedAnswer | None:
    """Anyone's answer that shows the same as `like`, and whose picture has been sent."""
    same = _SELECT.filter_by(
        fingerprint=_fingerprint(like.view, like.puzzle),
        platform=like.platform,
        path=like.path,
        reading=like.reading,
        number=like.hint_moves + like.seed,
    )
    return next(iter(_fetch(connection, same.where(answers.c.file_id != "").limit(1))), None)


def _fetch(connection: Connection, query: Executable, **values: object) -> list[SavedAnswer]:
    return [_answer_in(row) for row in connection.execute(query, values).mappings()]


def _answer_in(row: RowMapping) -> SavedAnswer:
    values = {field.name: row[field.name] for field in fields(SavedAnswer) if field.name in row}
    values |= {"kind": PuzzleKind(row["kind"]), "view": View(row["view"])}
    values["seed" if values["view"] is View.SIMULATION else "hint_moves"] = row["number"]
    return SavedAnswer(**values)


def _fingerprint(view: View, puzzle: str) -> str:
    """Short enough to index, which a large grid is not."""
    return hashlib.blake2s(f"{view}\n{puzzle}".encode(), digest_size=16).hexdigest()
