"""What it takes to receive and send messages."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text

from store.tables.base import metadata

follow_ups = Table(
    "follow_ups",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("chat_id", Text, primary_key=True),
    Column("message_id", Text, primary_key=True),
    Column("follow_up", Text, nullable=False),
    Column("at", Double, nullable=False, index=True),
)

updates = Table(
    "updates",
    metadata,
    # `update:event:date`, after the `platform` for any bot but the first.
    Column("id", Text, primary_key=True),
    Column("sequence", BigInteger, nullable=False),
    # Both NULL once answered: the bare id stays for a while, to recognise a redelivery.
    Column("payload", Text),
    Column("held_until", Double, index=True),
    Column("attempts", Integer, nullable=False),
    Column("at", Double, nullable=False, index=True),
    Column("platform", Text, nullable=False, server_default="telegram"),
)

alarms = Table(
    "alarms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("chat_id", Text, nullable=False),
    Column("topic", Text, nullable=False),
    # NULL while it rings, and `due` is then when its ringer is taken to be dead.
    Column("key", Text),
    Column("action", Text, nullable=False),
    Column("due", Double, nullable=False),
    Column("language", Text, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("user_id", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Index("alarms_by_key", "platform", "chat_id", "topic", "key", unique=True),
    Index("alarms_by_time", "platform", "due"),
)

moved_chats = Table(
    "moved_chats",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("old_id", Text, primary_key=True),
    Column("new_id", Text, nullable=False),
)

bots = Table(
    "bots",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("bot_id", Text, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)
