"""Levels that people play in the chat, how they fare, and the groups that follow them."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text, false, text

from store.tables.base import metadata

_DAILY = text("day IS NOT NULL")

levels = Table(
    "levels",
    metadata,
    Column("code", Text, primary_key=True),
    Column("puzzle", Text, nullable=False),
    Column("solution", Text, nullable=False),
    # Empty for a challenge.
    Column("grade", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("day", Integer),
    Column("language", Text, nullable=False),
    Column("made_at", Double, nullable=False, index=True),
    Column("kind", Text, nullable=False, server_default=""),
    Index(
        "one_daily_each", "day", "kind", unique=True, sqlite_where=_DAILY, postgresql_where=_DAILY
    ),
)

attempts = Table(
    "attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("level_code", ForeignKey("levels.code", ondelete="CASCADE"), nullable=False),
    Column("platform", Text, nullable=False),
    Column("user_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("line", Text, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("helped", Boolean, nullable=False),
    Column("started_at", Double),
    Column("finished_at", Double),
    Column("active_at", Double, nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("shown", Integer, nullable=False),
    Column("chat_id", Text, nullable=False),
    Column("message_id", Text, nullable=False),
    Column("told", Boolean, nullable=False),
    Column("untimed", Boolean, nullable=False, server_default=false()),
    Index("one_attempt_each", "platform", "user_id", "level_code", unique=True),
    Index("finishes_by_level", "level_code", "finished_at"),
    # Buttons carry an attempt's id, so an id must never be used again.
    sqlite_autoincrement=True,
)

attempt_causes = Table(
    "attempt_causes",
    metadata,
    # `platform:update`, or `platform:chat:message` for moves that were typed.
    Column("cause", Text, primary_key=True),
    Column("attempt_id", ForeignKey("attempts.id", ondelete="CASCADE"), nullable=False, index=True),
)

streaks = Table(
    "streaks",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("user_id", Text, primary_key=True),
    Column("first_day", Integer, primary_key=True),
    Column("last_day", Integer, nullable=False, index=True),
)

posts = Table(
    "posts",
    metadata,
    Column("code", Text, primary_key=True),
    Column("level_code", ForeignKey("levels.code", ondelete="CASCADE"), nullable=False),
    Column("platform", Text, nullable=False),
    Column("chat_id", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("editable", Boolean, nullable=False),
    Column("message_id", Text, nullable=False),
    Column("made_at", Double, nullable=False, index=True),
    Column("announced", Boolean, nullable=False, server_default=false()),
    Index("posts_by_chat", "platform", "chat_id", "made_at"),
    Index("one_post_each", "level_code", "platform", "chat_id", "topic", unique=True),
)

entrants = Table(
    "entrants",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("chat_id", Text, primary_key=True),
    Column("user_id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("entered_at", Double, nullable=False, index=True),
    Index("entrants_by_user", "platform", "user_id", "chat_id"),
)

schedules = Table(
    "schedules",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("chat_id", Text, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("minute", Integer, nullable=False),
    # An IANA name, `UTC`, or an offset such as `UTC+05:30`.
    Column("zone", Text, nullable=False),
    Column("posted_on", Text, nullable=False),
    Column("kind", Text, nullable=False, server_default=""),
    Column("refusals", Integer, nullable=False, server_default="0"),
)
