"""Indexes for requests and pruning, the last trusted time, and keys that sign links."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text, text

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "keys", Column("name", Text, primary_key=True), Column("secret", Text, nullable=False)
    )
    op.create_table(
        "trusted_time",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("answers_by_chat", "answers", ["chat_id", "platform"])
    for table, column in (
        ("answers", "used_at"),
        ("follow_ups", "at"),
        ("games", "active_at"),
        ("games", "starter_id"),
        ("sent_pictures", "at"),
        ("updates", "at"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
    for name, table, column, condition in (
        ("answers_with_screenshot", "answers", "used_at", "screenshot != ''"),
        (
            "answers_never_opened",
            "answers",
            "used_at",
            "substr(asked_in, 1, 6) = 'inline' AND used_at = made_at",
        ),
        ("live_games", "games", "active_at", "live IS NOT NULL"),
    ):
        where = text(condition)
        op.create_index(name, table, [column], sqlite_where=where, postgresql_where=where)
