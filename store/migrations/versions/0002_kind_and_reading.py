"""An answer's kind of puzzle, which was implied by its view, and what was read besides its grid."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("answers", Column("kind", Text, nullable=False, server_default="fill"))
    op.add_column("answers", Column("reading", Text, nullable=False, server_default=""))
    op.execute(
        "UPDATE answers SET kind = 'snakes' "
        "WHERE \"view\" IN ('route', 'odds', 'animation', 'simulation')"
    )
    # An answer to a screenshot that is not listed is a question.
    op.execute(
        """UPDATE answers SET reading = '{"unsettled": true}' """
        "WHERE screenshot <> '' AND NOT listed"
    )
