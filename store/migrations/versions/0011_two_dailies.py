"""A Fill and a Zip each day, times that cannot be trusted, paused schedules, and play's indexes."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Text, false, text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("levels", Column("kind", Text, nullable=False, server_default=""))
    # Until now the two took turns.
    op.execute(
        "UPDATE levels SET kind = CASE WHEN day % 2 = 0 THEN 'fill' ELSE 'zip' END "
        "WHERE day IS NOT NULL"
    )
    op.drop_index("ix_levels_day", "levels")
    daily = text("day IS NOT NULL")
    op.create_index(
        "one_daily_each",
        "levels",
        ["day", "kind"],
        unique=True,
        sqlite_where=daily,
        postgresql_where=daily,
    )

    op.add_column("attempts", Column("untimed", Boolean, nullable=False, server_default=false()))
    op.add_column("posts", Column("announced", Boolean, nullable=False, server_default=false()))
    op.add_column("schedules", Column("kind", Text, nullable=False, server_default=""))
    op.add_column("schedules", Column("refusals", Integer, nullable=False, server_default="0"))

    op.drop_index("ix_attempts_level_code", "attempts")
    op.create_index("finishes_by_level", "attempts", ["level_code", "finished_at"])
    op.drop_index("ix_entrants_user_id", "entrants")
    op.create_index("entrants_by_user", "entrants", ["platform", "user_id", "chat_id"])
    op.create_index("posts_by_chat", "posts", ["platform", "chat_id", "made_at"])
    for table, column in (
        ("attempts", "active_at"),
        ("entrants", "entered_at"),
        ("posts", "made_at"),
        ("streaks", "last_day"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
