"""Saved answers, and what chats and users have chosen."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, text

from store.tables.base import metadata, partial_index

HAS_SCREENSHOT = text("screenshot != ''")
NEVER_OPENED = text("substr(asked_in, 1, 6) = 'inline' AND used_at = made_at")

answers = Table(
    "answers",
    metadata,
    Column("code", Text, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("chat_id", Text, nullable=False),
    Column("user_id", Text, nullable=False),
    Column("view", Text, nullable=False),
    Column("puzzle", Text, nullable=False),
    # A hint's moves, or a simulation's seed, which must go on giving the same game.
    Column("number", Integer, nullable=False),
    Column("path", Text, nullable=False),
    Column("caption", Text, nullable=False),
    Column("screenshot", Text, nullable=False),
    # Only release 1.0 wrote these, and `puzzle` already includes them.
    Column("corrections", Text, nullable=False),
    Column("file_id", Text, nullable=False),
    # A hash of the view and the puzzle.
    Column("fingerprint", Text, nullable=False, index=True),
    Column("listed", Boolean, nullable=False),
    # For an inline query: `inline`, and then the query while it is being typed.
    Column("asked_in", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("used_at", Double, nullable=False, index=True),
    Column("kind", Text, nullable=False, server_default="fill"),
    # JSON, from `handlers/fill/position.py` or `handlers/snakes/saved.py`.
    Column("reading", Text, nullable=False, server_default=""),
    Index("answers_by_user", "platform", "user_id", "made_at"),
    Index("answers_by_chat", "chat_id", "platform"),
    partial_index("answers_with_screenshot", "used_at", HAS_SCREENSHOT),
    partial_index("answers_never_opened", "used_at", NEVER_OPENED),
)

chats = Table(
    "chats",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("chat_id", Text, primary_key=True),
    Column("language", Text, nullable=False),
)

preferences = Table(
    "preferences",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("user_id", Text, primary_key=True),
    Column("hints_first", Boolean, nullable=False),
)
