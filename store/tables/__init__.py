"""The schema as it is today. A change here needs a migration in `migrations/versions/`.

Rows outlive releases, so a column's form may gain something, and may lose or redefine nothing.

- Times are seconds since 1970, and days are UTC days since then.
- Ids that belong to a platform are text.
- `platform` is `telegram`, `discord` or `terminal`, with `/<bot id>` for any bot but the first.
- A kind, a view or a grade is its enum's value.
- Grids, paths and boards are spelt by `solvers/fill/stored.py`, `solvers/fill/stored_path.py` and
  `solvers/snakes/stored.py`, which share nothing with the forgiving readers.
"""

from store.tables import answers, delivery, games, operator, play
from store.tables.base import metadata

__all__ = ["answers", "delivery", "games", "metadata", "operator", "play"]
