"""Where each square lies: rows that wind left and right, from the bottom left corner up."""

import math
from dataclasses import dataclass

WIDEST = 1.3
"""To end on a full row, a board may be this much wider than a square one of its size."""


@dataclass(frozen=True)
class Winding:
    columns: int
    rows: int

    def place(self, square: int) -> tuple[int, int]:
        """The column from the left and the row from the bottom, both from 0."""
        row, along = divmod(square - 1, self.columns)
        return (self.columns - 1 - along if row % 2 else along), row


def winding_of(size: int) -> Winding:
    """The squarest winding whose rows are all full; failing that, one with a short top row."""
    narrowest = math.isqrt(size - 1) + 1
    widths = range(narrowest, int(WIDEST * math.sqrt(size)) + 1)
    columns = next((width for width in widths if size % width == 0), narrowest)
    return Winding(columns, math.ceil(size / columns))
