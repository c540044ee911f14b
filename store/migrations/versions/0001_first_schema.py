"""Games, answers, chat settings and pending updates."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        Column("id", Integer, primary_key=True),
        Column("platform", Text, nullable=False),
        Column("chat_id", Text, nullable=False),
        Column("topic", Text, nullable=False),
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
        sqlite_autoincrement=True,
    )
    op.create_table(
        "players",
        Column("game_id", Integer, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("user_id", Text, nullable=False, index=True),
        Column("name", Text, nullable=False),
    )
    op.create_table(
        "events",
        Column("game_id", Integer, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("player", Integer, nullable=False),
        Column("roll", Integer, nullable=False),
        Column("cause", Text, nullable=False, index=True),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "answers",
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
        Column("corrections", Text, nullable=False),
        Column("file_id", Text, nullable=False),
        Column("fingerprint", Text, nullable=False, index=True),
        Column("listed", Boolean, nullable=False),
        Column("asked_in", Text, nullable=False),
        Column("made_at", Double, nullable=False),
        Column("used_at", Double, nullable=False),
        Index("answers_by_user", "platform", "user_id", "made_at"),
    )
    op.create_table(
        "chats",
        Column("platform", Text, primary_key=True),
        Column("chat_id", Text, primary_key=True),
        Column("language", Text, nullable=False),
    )
    op.create_table(
        "follow_ups",
        Column("platform", Text, primary_key=True),
        Column("chat_id", Text, primary_key=True),
        Column("message_id", Text, primary_key=True),
        Column("follow_up", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "updates",
        Column("id", Text, primary_key=True),
        Column("sequence", BigInteger, nullable=False),
        Column("payload", Text),
        Column("held_until", Double, index=True),
        Column("attempts", Integer, nullable=False),
        Column("at", Double, nullable=False),
    )
