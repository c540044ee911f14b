"""What is kept for whoever runs the bot. None of it names a person or a chat."""

from sqlalchemy import Column, Double, Integer, Table, Text

from store.tables.base import metadata

counts = Table(
    "counts",
    metadata,
    Column("day", Integer, primary_key=True),
    # A series of `/metrics`, and its labels as JSON.
    Column("name", Text, primary_key=True),
    Column("labels", Text, primary_key=True),
    Column("amount", Double, nullable=False),
)

sent_pictures = Table(
    "sent_pictures",
    metadata,
    # A hash of the platform and its reference to the picture.
    Column("fingerprint", Text, primary_key=True),
    Column("at", Double, nullable=False, index=True),
)

# It has one row. See `service/clock.py`.
trusted_time = Table(
    "trusted_time",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)
