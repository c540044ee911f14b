"""The schema as it is today. A change here needs a migration in `migrations/versions/`.

Times are seconds since 1970. Ids that belong to a platform are text.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("chat_id", Text, nullable=False),
    Column("topic", Text, nullable=False),
    # True while the game lasts and NULL after it, so the unique index allows one live game.
    Column("live", Boolean),
    Column("board", Text, nullable=False),
    Column("six_again", Boolean, nullable=False),
    Column("clock", Boolean, nullable=False),
    Column("starter_id", Text, nullable=False),
    Column("cause", Text, nullable=False, index=True),
    Column("active_at", Double, nullable=False),
    Column("shown", Integer, nullable=False),
    Column("message_id", Text, nullable=False),
    Column("noticed_turn", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("winner", Integer),
    Index("one_live_game", "platform", "chat_id", "topic", "live", unique=True),
    # Buttons carry a game's id, so an id must never be used again.
    sqlite_autoincrement=True,
)

players = Table(
    "players",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("user_id", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("player", Integer, nullable=False),
    Column("roll", Integer, nullable=False),
    Column("cause", Text, nullable=False, index=True),
    Column("at", Double, nullable=False),
)

answers = Table(
    "answers",
    metadata,
    Column("code", Text, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("chat_id", Text, nullable=False),
    Column("user_id", Text, nullable=False),
    Column("view", Text, nullable=False),
    Column("puzzle", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("path", Text, nullable=False),
    Column("caption", Text, nullable=False),
    Column("screenshot", Text, nullable=False),
    # Only release 1.0 wrote these, and `puzzle` already includes them.
    Column("corrections", Text, nullable=False),
    Column("file_id", Text, nullable=False),
    Column("fingerprint", Text, nullable=False, index=True),
    Column("listed", Boolean, nullable=False),
    Column("asked_in", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("used_at", Double, nullable=False),
    Column("kind", Text, nullable=False, server_default="fill"),
    Column("reading", Text, nullable=False, server_default=""),
    Index("answers_by_user", "platform", "user_id", "made_at"),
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

follow_ups = Table(
    "follow_ups",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("chat_id", Text, primary_key=True),
    Column("message_id", Text, primary_key=True),
    Column("follow_up", Text, nullable=False),
    Column("at", Double, nullable=False),
)

updates = Table(
    "updates",
    metadata,
    Column("id", Text, primary_key=True),
    Column("sequence", BigInteger, nullable=False),
    # Both NULL once answered: the bare id stays for a while, to recognise a redelivery.
    Column("payload", Text),
    Column("held_until", Double, index=True),
    Column("attempts", Integer, nullable=False),
    Column("at", Double, nullable=False),
)
