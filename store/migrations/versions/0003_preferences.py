"""The users who want a hint before a whole answer."""

from alembic import op
from sqlalchemy import Boolean, Column, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "preferences",
        Column("platform", Text, primary_key=True),
        Column("user_id", Text, primary_key=True),
        Column("hints_first", Boolean, nullable=False),
    )
