"""What every table is registered with."""

from sqlalchemy import Index, MetaData, TextClause

metadata = MetaData()


def partial_index(name: str, column: str, where: TextClause) -> Index:
    """It serves only a query that has the very same condition, with no parameter in it."""
    return Index(name, column, sqlite_where=where, postgresql_where=where)
