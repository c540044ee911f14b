"""Fill and Zip levels, as they are drawn, described and corrected."""

from readers.grid.phrases import Moves
from readers.grid.reading import Corrections, TypedLevel
from readers.grid.writing import write_arrows, write_grid, write_moves, write_steps

__all__ = [
    "Corrections",
    "Moves",
    "TypedLevel",
    "write_arrows",
    "write_grid",
    "write_moves",
    "write_steps",
]
