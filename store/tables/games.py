"""Live games of Snakes and Ladders."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text, false, text

from store.tables.base import metadata, partial_index

IS_LIVE = text("live IS NOT NULL")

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
    Column("starter_id", Text, nullable=False, index=True),
    # `platform:update`, here and in `events`. It marks that update as applied.
    Column("cause", Text, nullable=False, index=True),
    Column("active_at", Double, nullable=False, index=True),
    Column("shown", Integer, nullable=False),
    Column("message_id", Text, nullable=False),
    Column("noticed_turn", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("winner", Integer),
    Column("bump", Boolean, nullable=False, server_default=false()),
    # JSON: the game after `checkpoint_at` events. Both can always be cleared.
    Column("checkpoint", Text, nullable=False, server_default=""),
    Column("checkpoint_at", Integer, nullable=False, server_default="0"),
    # Before any button changed the rules. Empty if that is `board`.
    Column("first_board", Text, nullable=False, server_default=""),
    # 2 × the event count at which a turn began, + 1 once nudged or + 2 once ⏰ is offered.
    Column("reminded", Integer, nullable=False, server_default="0"),
    Index("one_live_game", "platform", "chat_id", "topic", "live", unique=True),
    partial_index("live_games", "active_at", IS_LIVE),
    # Buttons carry a game's id, so an id must never be used again.
    sqlite_autoincrement=True,
)

players = Table(
    "players",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    # `bot` for the bot, and empty for someone who has been forgotten.
    Column("user_id", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("left_chat", Boolean, nullable=False, server_default=false()),
)

# A game is replayed from these, so the rules must go on giving the same result.
events = Table(
    "events",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("player", Integer, nullable=False),
    # With `other_die`, the dice's faces. After a choice, this is the one picked.
    Column("roll", Integer, nullable=False),
    Column("cause", Text, nullable=False, index=True),
    Column("at", Double, nullable=False),
    Column("other_die", Integer, nullable=False, server_default="0"),
)
